#include "engine/model/field/scenes/Clip.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"

namespace tymbal::field {
namespace {

std::vector<std::uint16_t> packed(const Values& powers, float unit)
{
    std::vector<std::uint16_t> codes(powers.size() + 2 * std::size_t{Clip::margin});
    std::ranges::transform(powers, codes.begin() + Clip::margin, [unit](float power) {
        return static_cast<std::uint16_t>((std::bit_cast<std::uint32_t>(std::max(1e-12F, power * unit)) + 0x8000) >>
                                          16);
    });
    return codes;
}

constexpr Vectorised sumPowers = [](std::span<const BandValues> cells, BandValues& sums, BandValues& squares) {
    BandValues own{};
    BandValues ownSquares{};
    for (const BandValues& cell : cells) {
        for (int band = 0; band < bandCount; ++band) {
            own[band] += cell[band];
            ownSquares[band] += cell[band] * cell[band];
        }
    }
    sums = own;
    squares = ownSquares;
};

} // namespace

Clip::Clip(const BandPowers& powers, int singer) : cells(powers.cells()), marks{{singer, {0, powers.cells()}}}
{
    unit = largestOf(powers.rows) + 1e-30F;
    bands = packed(powers.bands, 1 / unit);
    rows = packed(powers.rows, 1 / unit);
    const float* power = powers.bands.data();
    for (BandValues& cell : cells) {
        cell.fill(1e-12F);
        for (int step = 0; step < stepsInCell; ++step) {
            for (float& sum : cell)
                sum += *power++ * (1 / unit / stepsInCell);
        }
    }
    Values rowMeans(rowCount);
    for (std::size_t first = 0; first < powers.rows.size(); first += rowCount)
        addTo(rowMeans, std::span(powers.rows).subspan(first, rowCount), 1 / unit / cells.size());
    const BandValues means = Loudness(*this, {0, length()}).mean;
    for (std::size_t band = 0; band < purity.size(); ++band) {
        const float strongest = largestOf(std::span(rowMeans).subspan(band * rowsInBand, rowsInBand));
        purity[band] = std::clamp<float>(strongest / means[band], 1, rowsInBand);
    }
    // Noise falls with frequency. So whatever rises above a lower band's quiet level is a sound, even if it is steady.
    float least = std::numeric_limits<float>::max();
    Values levels(cells.size());
    for (int band = 0; band < bandCount; ++band) {
        std::ranges::transform(cells, levels.begin(), [band](const BandValues& cell) { return cell[band]; });
        quiet[band] = quantileOf(levels, 0.3);
        floor[band] = least = std::min(least, quiet[band]);
    }
}

BandValues Clip::songPower(const ClipMark& mark, Cells within) const
{
    BandValues power = Loudness(*this, mark.cells.within(within)).loud;
    // A song that is too faint to show is still there, or it would not have been labelled.
    for (int band = 0; band < bandCount; ++band)
        power[band] = mark.bands[band] ? purity[band] * std::max(power[band] - floor[band], 0.1F * power[band]) : 0;
    return power;
}

float Clip::strengthAt(int cell) const
{
    float sum = 0;
    for (int band = 0; band < bandCount; ++band)
        sum += marks.front().bands[band] ? std::max(cells[cell][band] - floor[band], 0.0F) : 0;
    return sum;
}

float Clip::strength() const
{
    Values strengths;
    strengths.reserve(cells.size());
    for (int cell = marks.front().cells.first; cell < marks.front().cells.end; ++cell)
        strengths.push_back(strengthAt(cell));
    return quantileOf(std::move(strengths), 0.99);
}

void Clip::findSinging(float least)
{
    singing.clear();
    for (int cell = marks.front().cells.first; cell < marks.front().cells.end; ++cell) {
        if (strengthAt(cell) >= least)
            singing.push_back(cell);
    }
}

BandPowers Clip::powersOf(std::span<const int> chosen) const
{
    BandPowers powers;
    for (const std::ptrdiff_t cell : chosen) {
        std::ranges::transform(std::span(bands).subspan(margin + cell * valuesInCell, valuesInCell),
                               std::back_inserter(powers.bands), unpacked);
        std::ranges::transform(std::span(rows).subspan(margin + cell * rowCount, rowCount),
                               std::back_inserter(powers.rows), unpacked);
    }
    return powers;
}

Loudness::Loudness(const Clip& clip, Cells cells)
{
    sumPowers(std::span(clip.cells).subspan(cells.first, cells.count()), mean, loud);
    for (int band = 0; band < bandCount; ++band) {
        loud[band] /= mean[band] + 1e-30F;
        mean[band] /= std::max(cells.count(), 1);
    }
}

} // namespace tymbal::field
