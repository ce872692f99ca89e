#pragma once

#include <QIODevice>
#include <QtEndian>

/// Reading binary files that may be cut short or damaged.
namespace tymbal {

/// Fewer than `size` where the file ends. It moves the file's position.
inline QByteArray bytesAt(QIODevice& file, qint64 offset, qint64 size)
{
    // Qt prints a warning for a place that the file system cannot hold.
    const auto reach = [&] { return file.pos() == offset || (offset < file.size() && file.seek(offset)); };
    return offset >= 0 && size > 0 && reach() ? file.read(size) : QByteArray();
}

/// Zero where the bytes end before the number does.
template <class Integer>
Integer bigEndianAt(const QByteArray& bytes, qsizetype offset)
{
    return offset + qsizetype{sizeof(Integer)} <= bytes.size() ? qFromBigEndian<Integer>(bytes.constData() + offset)
                                                               : 0;
}

} // namespace tymbal
