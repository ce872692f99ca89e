#pragma once

#include <QByteArrayList>
#include <QtEndian>

#include <vector>

class QFile;
class QIODevice;

/// Looking into a file; for use inside this module only. These move the file's position.
namespace tymbal {

struct ByteRange {
    qint64 start = 0;
    qint64 end = 0;

    qint64 size() const { return end - start; }
};

/// Throws FileError, with the cause in plain words, unless it is an ordinary file that holds something.
void openForReading(QFile& file);

/// Fewer than `size` where the file ends.
QByteArray bytesAt(QIODevice& file, qint64 offset, qint64 size);

/// Zero where the bytes end before the number does.
template <class Integer>
Integer bigEndianAt(const QByteArray& bytes, qsizetype offset)
{
    return offset + qsizetype{sizeof(Integer)} <= bytes.size() ? qFromBigEndian<Integer>(bytes.constData() + offset)
                                                               : 0;
}

/// Where any of `marks` starts within `range`, in order. It reads the range through.
std::vector<qint64> findMarks(QIODevice& file, ByteRange range, const QByteArrayList& marks);

/// Where a seek by C's rules leads, in a file of `size` bytes; negative where that is nowhere.
qint64 seekTarget(qint64 position, qint64 size, qint64 offset, int whence);

} // namespace tymbal
