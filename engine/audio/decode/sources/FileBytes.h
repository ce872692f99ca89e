#pragma once

#include "engine/core/Bytes.h"

#include <QByteArrayList>

#include <vector>

class QFile;

/// Looking into a file; for use inside this module only. These move the file's position.
namespace tymbal {

struct ByteRange {
    qint64 start = 0;
    qint64 end = 0;

    qint64 size() const { return end - start; }
};

/// Throws FileError, with the cause in plain words, unless it is an ordinary file that holds something.
void openForReading(QFile& file);

/// Where the ID3 tags that begin at `start` end; `start` if there are none.
qint64 offsetAfterId3(QIODevice& file, qint64 start);

/// Where any of `marks` starts within `range`, in order. It reads the range through.
std::vector<qint64> findMarks(QIODevice& file, ByteRange range, const QByteArrayList& marks);

/// Where a seek by C's rules leads, in a file of `size` bytes; negative where that is nowhere.
qint64 seekTarget(qint64 position, qint64 size, qint64 offset, int whence);

} // namespace tymbal
