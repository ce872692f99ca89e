#include "engine/learn/ModelStream.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Matrices.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace tymbal {
namespace {

constexpr float greatestNumber = 1e15F;
constexpr qsizetype digestBytes = 32;
constexpr std::size_t longestText = 100;

QByteArray digest(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

ModelWriter::ModelWriter() : m_stream(&m_bytes, QIODevice::WriteOnly)
{
    m_stream.setByteOrder(QDataStream::LittleEndian);
}

void ModelWriter::integer(std::size_t value)
{
    m_stream << static_cast<quint32>(value);
}

// A QDataStream has one precision for all floating-point numbers, so they go as their bits.
void ModelWriter::number(float value)
{
    m_stream << std::bit_cast<quint32>(value);
}

void ModelWriter::precise(double value)
{
    m_stream << std::bit_cast<quint64>(value);
}

void ModelWriter::text(const QString& value)
{
    bytes(value.toUtf8());
}

void ModelWriter::bytes(const QByteArray& value)
{
    m_stream.writeBytes(value.constData(), value.size());
}

void ModelWriter::matrix(const arma::fmat& values)
{
    QByteArray bytes(values.n_elem * sizeof(float), Qt::Uninitialized);
    qToLittleEndian<quint32>(values.memptr(), values.n_elem, bytes.data());
    m_stream.device()->write(bytes);
}

QByteArray ModelWriter::finish() const
{
    return m_bytes + digest(m_bytes);
}

ModelReader::ModelReader(const QByteArray& bytes) : m_stream(bytes.left(bytes.size() - digestBytes))
{
    require(bytes.size() > digestBytes && bytes.endsWith(digest(QByteArrayView(bytes).chopped(digestBytes))));
    m_stream.setByteOrder(QDataStream::LittleEndian);
}

void ModelReader::require(bool sound)
{
    if (!sound)
        throw Error(QObject::tr("the model is damaged"));
}

template <class Value>
Value ModelReader::read()
{
    Value value{};
    m_stream >> value;
    require(m_stream.status() == QDataStream::Ok);
    return value;
}

std::size_t ModelReader::wordsLeft() const
{
    return m_stream.device()->bytesAvailable() / sizeof(quint32);
}

std::size_t ModelReader::integerBelow(std::size_t limit)
{
    const std::size_t value = read<quint32>();
    require(value < limit);
    return value;
}

std::size_t ModelReader::count(std::size_t wordsEach)
{
    const std::size_t value = read<quint32>();
    require(value <= wordsLeft() / wordsEach);
    return value;
}

float ModelReader::number()
{
    const auto value = std::bit_cast<float>(read<quint32>());
    require(std::abs(value) <= greatestNumber);
    return value;
}

double ModelReader::precise()
{
    const auto value = std::bit_cast<double>(read<quint64>());
    require(std::isfinite(value));
    return value;
}

QString ModelReader::text()
{
    return QString::fromUtf8(m_stream.device()->read(integerBelow(longestText)));
}

QByteArray ModelReader::bytes()
{
    const std::size_t size = read<quint32>();
    require(std::cmp_less_equal(size, m_stream.device()->bytesAvailable()));
    return m_stream.device()->read(size);
}

arma::fmat ModelReader::matrix(std::size_t rows, std::size_t columns)
{
    require(rows == 0 || columns <= wordsLeft() / rows);
    arma::fmat values(rows, columns);
    if (!values.empty())
        qFromLittleEndian<quint32>(m_stream.device()->read(values.n_elem * sizeof(float)).data(), values.n_elem,
                                   values.memptr());
    require(std::ranges::all_of(values, [](float value) { return std::abs(value) <= greatestNumber; }));
    return values;
}

} // namespace tymbal
