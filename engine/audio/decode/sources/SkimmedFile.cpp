#include "engine/audio/decode/sources/SkimmedFile.h"

#include <algorithm>

namespace tymbal {

bool SkimmedFile::open(OpenMode mode)
{
    const bool opened = QFile::open(mode | Unbuffered);
    m_size = opened ? QFile::size() : 0;
    m_systemPosition = 0;
    m_piece.clear();
    return opened;
}

qint64 SkimmedFile::readData(char* bytes, qint64 most)
{
    constexpr qint64 pieceBytes = 8192;
    most = std::min(most, m_size - pos());
    if (most <= 0)
        return 0;
    if (pos() < m_pieceStart || pos() + most > m_pieceStart + m_piece.size()) {
        if (most > pieceBytes / 2)
            return fetch(bytes, most);
        m_pieceStart = pos();
        m_piece.resize(std::min(pieceBytes, m_size - pos()));
        m_piece.resize(std::max<qint64>(fetch(m_piece.data(), m_piece.size()), 0));
        most = std::min<qint64>(most, m_piece.size());
    }
    std::copy_n(m_piece.constData() + (pos() - m_pieceStart), most, bytes);
    return most > 0 ? most : -1;
}

qint64 SkimmedFile::fetch(char* bytes, qint64 most)
{
    const qint64 got = m_systemPosition == pos() || QFile::seek(pos()) ? QFile::readData(bytes, most) : -1;
    m_systemPosition = got < 0 ? -1 : pos() + got;
    return got;
}

} // namespace tymbal
