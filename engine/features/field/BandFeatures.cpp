#include "engine/features/field/BandFeatures.h"

#include "engine/core/numeric/Vectorised.h"

namespace tymbal::field {
namespace {

constexpr int groupCount = bandCount / lanes;

constexpr Vectorised loudestMean = [](const float* powers, int steps) -> float {
    BandValues sums{};
    for (int step = 0; step < steps; ++step, powers += bandCount) {
        for (int band = 0; band < bandCount; band += lanes)
            writableLanesAt(&sums[band]) += lanesAt(powers + band);
    }
    return *std::max_element(sums.begin(), sums.end()) / steps;
};

/// The fourth root of power, so that neither a knock nor a loud neighbour drowns the rest of a band's rhythm.
constexpr Vectorised compress = [](const float* __restrict powers, float unit, std::span<float> envelope) {
    for (std::size_t i = 0; i < envelope.size(); i += lanes, powers += bandCount)
        writableLanesAt(&envelope[i]) = lanesAt(powers) * unit + 1e-6F;
    for (float& value : envelope)
        value = std::sqrt(std::sqrt(value));
};

/// Each band's correlations with bands above and below, which tell one broad singer from several narrow ones.
void describeCompany(const std::array<BandPulses::Kept, groupCount>& envelopes, std::span<float> features, int place)
{
    for (std::size_t scale = 0; scale < BandPulses::keptScales.size(); ++scale) {
        std::array<Values, bandCount> series;
        BandValues variances{};
        for (int band = 0; band < bandCount; ++band) {
            const Values& group = envelopes[band / lanes][scale];
            series[band].resize(group.size() / lanes);
            for (std::size_t step = 0; step < series[band].size(); ++step)
                series[band][step] = group[step * lanes + band % lanes];
            variances[band] = meanProduct(series[band], series[band]) + 1e-5F;
        }
        for (const int apart : neighbours) {
            for (int band = 0; band < bandCount; ++band) {
                const int other = (band + apart) % bandCount;
                features[band * featuresInBand + place] = features[other * featuresInBand + place + 1] =
                    other < band
                        ? 0
                        : meanProduct(series[band], series[other]) / std::sqrt(variances[band] * variances[other]);
            }
            place += 2;
        }
    }
}

} // namespace

void centre(std::span<float> series)
{
    Vectorised([=] {
        Lanes sums[4]{};
        const std::size_t steps = series.size() / lanes;
        std::size_t step = 0;
        for (; step + 4 <= steps; step += 4) {
            for (std::size_t i = 0; i < 4; ++i)
                sums[i] += lanesAt(&series[(step + i) * lanes]);
        }
        for (; step < steps; ++step)
            sums[0] += lanesAt(&series[step * lanes]);
        const Lanes unit = static_cast<float>(steps) / ((sums[0] + sums[1]) + (sums[2] + sums[3]));
        for (std::size_t i = 0; i < series.size(); i += lanes)
            writableLanesAt(&series[i]) = lanesAt(&series[i]) * unit - 1;
    })();
}

void BandDescriber::describe(const BandPowers& powers, Cells core, std::span<float> features)
{
    const int steps = core.count() * stepsInCell;
    const float* bands = &powers.bands[std::ptrdiff_t{core.first} * valuesInCell];
    const float unit = 1 / (loudestMean(bands, steps) + 1e-30F);
    const std::span envelope = std::span(m_envelope).first(steps * lanes);
    std::array<BandPulses::Kept, groupCount> kept;
    for (int group = 0; group < groupCount; ++group) {
        compress(bands + group * lanes, unit, envelope);
        centre(envelope);
        Values own;
        own.reserve(featuresInBand * lanes);
        kept[group] = m_pulses.describe(envelope, own);
        m_rhythm.describe(m_envelope, steps, own);
        for (std::size_t i = 0; i < own.size(); ++i)
            features[(group * lanes + i % lanes) * featuresInBand + i / lanes] = own[i];
    }
    constexpr int place = BandPulses::featureCount + BandRhythm::featureCount;
    const Values levels = m_levels.describe(powers, core);
    for (std::size_t i = 0; i < levels.size(); ++i)
        features[i % bandCount * featuresInBand + place + i / bandCount] = levels[i];
    describeCompany(kept, features, place + BandLevels::featureCount);
}

} // namespace tymbal::field
