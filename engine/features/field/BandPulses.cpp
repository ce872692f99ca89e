#include "engine/features/field/BandPulses.h"

#include "engine/core/numeric/Vectorised.h"

namespace tymbal::field {
namespace {

/// A swell is followed in this many values a core.
constexpr int swellLength = 256;
constexpr int stepsInSwell = cellsInCore * stepsInCell / swellLength;

/// The means of an envelope's second and third powers; of its slope's size, and second and third powers; and of the
/// squared slope times the level.
using Moments = std::array<std::array<float, lanes>, 6>;

/// It also sums the slope's size over each `pooled` steps into `swell`, and puts the mean of each two in `halved`,
/// which may be `envelope`.
constexpr Vectorised momentsOf = [](const float* envelope, int steps, int pooled, float* swell,
                                    float* halved) -> Moments {
    Lanes sums[6]{};
    Lanes before = lanesAt(envelope);
    for (int first = 0; first < steps; first += pooled, swell += lanes) {
        Lanes sizes{};
        for (int step = first; step < first + pooled; ++step) {
            const Lanes value = lanesAt(envelope + step * lanes);
            const Lanes slope = value - before;
            const Lanes both = value + before;
            const Lanes valueSquared = value * value;
            const Lanes slopeSquared = slope * slope;
            sums[0] += valueSquared;
            sums[1] += valueSquared * value;
            sizes += slope > -slope ? slope : -slope;
            sums[3] += slopeSquared;
            sums[4] += slopeSquared * slope;
            sums[5] += slopeSquared * both;
            writableLanesAt(halved + (step >> 1) * lanes) = both * 0.5F;
            before = value;
        }
        writableLanesAt(swell) = sizes + 1e-4F;
        sums[2] += sizes;
    }
    Moments moments{};
    for (std::size_t i = 0; i < moments.size(); ++i)
        writableLanesAt(moments[i].data()) = sums[i] / static_cast<float>(std::max(steps, 1));
    return moments;
};

/// Depth, the briefness of peaks, attack, suddenness, and whether the loud parts are the rough ones.
Values formOf(const Moments& moments)
{
    const auto& [variance, third, slopeSize, slopeVariance, slopeThird, byLevel] = moments;
    const auto soft = [](float skew) { return skew / std::sqrt(std::abs(skew) + 0.5F); };
    Values form(BandPulses::formsInScale * lanes);
    for (int lane = 0; lane < lanes; ++lane) {
        const float depth = std::sqrt(variance[lane] + 1e-5F);
        const float slope = std::sqrt(slopeVariance[lane] + 1e-5F);
        form[lane] = std::log(depth);
        form[lane + lanes] = soft(third[lane] / (depth * depth * depth));
        form[lane + 2 * lanes] = soft(slopeThird[lane] / (slope * slope * slope));
        form[lane + 3 * lanes] = (slopeSize[lane] + 2.5e-3F) / slope;
        form[lane + 4 * lanes] = soft(byLevel[lane] / (slope * slope * depth));
    }
    return form;
}

} // namespace

BandPulses::BandPulses()
    : m_fft(Values(swellLength, 1), swellLength),
      m_swells(TriangleBank::between(geometricCorners(swellsInScale, 1.5, swellLength / 2.5), m_fft.bins())),
      m_halved(lanes * cellsInCore * stepsInCell / 2)
{
}

BandPulses::Kept BandPulses::describe(std::span<const float> envelope, Values& features)
{
    Kept kept;
    const int allSteps = static_cast<int>(envelope.size() / lanes);
    const float* series = envelope.data();
    for (int scale = 0; scale < scaleCount; ++scale, series = m_halved.data()) {
        const int steps = allSteps >> scale;
        if (const auto* place = std::ranges::find(keptScales, scale); place != keptScales.end())
            kept[place - keptScales.begin()].assign(series, series + steps * lanes);
        Values swell(swellLength * lanes);
        append(features,
               formOf(momentsOf(series, steps, std::max(stepsInSwell >> scale, 1), swell.data(), m_halved.data())));
        if (scale % 2 == 0 && scale / 2 < swellScales) {
            const int length = allSteps / stepsInSwell;
            centre(std::span(swell).first(length * lanes));
            append(features,
                   logsOf(scaled(meansOf(m_swells, m_fft.powersSideBySide(swell.data())), 1.0F / length), 1e-3F));
        }
    }
    return kept;
}

} // namespace tymbal::field
