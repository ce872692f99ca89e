#include "engine/compare/Probabilities.h"

#include <QtEndian>

#include <cmath>

namespace tymbal {

void Probabilities::append(std::vector<std::uint16_t>& table, std::span<const double> probabilities)
{
    // Rounding the running total keeps the sum exact.
    double total = 0;
    long given = 0;
    for (const double probability : probabilities) {
        total += probability;
        table.push_back(static_cast<std::uint16_t>(std::lround(steps * total) - given));
        given += table.back();
    }
}

Probabilities Probabilities::pack(std::span<const std::uint16_t> table)
{
    QByteArray bytes(static_cast<qsizetype>(table.size_bytes()), 0);
    qToLittleEndian<quint16>(table.data(), std::ssize(table), bytes.data());
    return {qCompress(bytes, 1)};
}

std::vector<std::uint16_t> Probabilities::unpack(std::size_t count) const
{
    // Compressed bytes begin with the length that they claim.
    if (packed.size() <= 4 || qFromBigEndian<quint32>(packed.constData()) != 2 * count)
        return {};
    const QByteArray bytes = qUncompress(packed);
    std::vector<std::uint16_t> table(bytes.size() / 2);
    qFromLittleEndian<quint16>(bytes.constData(), std::ssize(table), table.data());
    return table.size() == count ? table : std::vector<std::uint16_t>();
}

} // namespace tymbal
