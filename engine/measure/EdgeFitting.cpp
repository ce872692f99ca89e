#include "engine/measure/EdgeFitting.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"
#include "engine/dsp/BandEnvelopes.h"
#include "engine/dsp/Levels.h"
#include "engine/measure/MeasureCarrier.h"
#include "engine/measure/MeasureSpectrum.h"
#include "engine/segment/levels/EdgeRule.h"

namespace tymbal {
namespace {

constexpr double longestReachSeconds = 2;
constexpr double usualReachSeconds = 0.05;
/// Of a long span, this much at each end stands for the sound there.
constexpr double endSeconds = 0.5;
/// What is read beyond an edge's reach, for the rule's own search and for the noise.
constexpr double marginSeconds = 0.15;
/// A band that is found from the sound is wider by this on each side, so that its ringing does not blunt an onset.
constexpr double spareHz = 1000;
constexpr double rumbleHz = 500;
constexpr double skirtHz = 100;
constexpr double stepSeconds = 0.0001;
/// The search for a sound smooths over this share of its length, up to a limit, so that no pulse or noise stops it.
constexpr double searchSmoothingShare = 0.12;
constexpr double longestSearchSmoothingSeconds = 0.003;
constexpr double peakReachSeconds = 0.1;
constexpr double leastContrastDb = 10;
/// This share of an envelope is its quiet, and the search takes nothing within 6 dB of that for a sound.
constexpr double quietShare = 0.1;
constexpr float leastOverQuiet = 2;

Passband passbandOf(AudioReader& reader, const Span& span)
{
    const double topHz = reader.format().fullBand().highHz;
    Band band = span.band.value_or(Band{std::min(rumbleHz, topHz / 2), topHz});
    if (const auto carrier = span.band ? std::nullopt : findCarrier(spectrumOf(reader, span), {}))
        band = {std::max(carrier->band.lowHz - spareHz, carrier->band.lowHz / 2), carrier->band.highHz + spareHz};
    Passband passband{skirtHz, std::vector<float>(static_cast<std::size_t>(topHz / skirtHz) + 2)};
    const auto indexOf = [&](double hz) { return std::lround(std::clamp(hz, 0.0, topHz) / skirtHz); };
    std::fill(passband.gains.begin() + indexOf(band.lowHz), passband.gains.begin() + indexOf(band.highHz) + 1, 1.0F);
    return passband;
}

/// The nearest place, within `reach` of `edge`, where a sound starts (`inwards` is 1) or ends (-1). Its peak is sought
/// up to `depth` inside the edge.
std::optional<Frame> nearestEdge(const PowerCurve& curve, Frame edge, int inwards, Frame reach, Frame depth)
{
    const auto valuesBetween = [&](Frame one, Frame other) {
        return std::vector(curve.values.begin() + curve.indexAt(std::min(one, other)),
                           curve.values.begin() + curve.indexAt(std::max(one, other)) + 1);
    };
    const float peak = std::ranges::max(valuesBetween(edge, edge + inwards * depth));
    const float quiet = quantileOf(valuesBetween(edge - reach, edge + reach), quietShare);
    if (reach == 0 || peak <= quiet * powerRatio(leastContrastDb))
        return std::nullopt;
    const float amplitude =
        std::max(std::lerp(std::sqrt(quiet), std::sqrt(peak), edgeShareOfPeak), leastOverQuiet * std::sqrt(quiet));
    const auto sounds = [&](int i) { return curve.values[i] >= amplitude * amplitude; };
    const int here = curve.indexAt(edge);
    const int step = sounds(here) ? -inwards : inwards;
    for (int i = here, last = curve.indexAt(edge + step * reach); i != last; i += step) {
        if (sounds(i + step) != sounds(here))
            return std::llround(curve.frameAt(i + step / 2.0));
    }
    return std::nullopt;
}

FrameRange fitted(AudioReader& reader, const Span& span, SnapReach reach)
{
    const int rate = reader.format().sampleRate;
    const Frame margin = toFrames(marginSeconds, rate);
    const FrameRange drawn = span.range;
    const FrameRange heard =
        FrameRange{drawn.start - reach.start - margin, drawn.end + reach.end + margin}.within(reader.format().whole());
    if (drawn.empty() || drawn.within(heard) != drawn)
        return drawn;
    const Passband passband = passbandOf(reader, span);
    BandEnvelopes envelopes;
    envelopes.load(reader.read(heard, span.channel), rate);
    PowerCurve curve = envelopes.envelope(passband, stepSeconds);
    curve.firstCentre += static_cast<double>(heard.start);
    SongPower power{curve, rate, passband.freedomHz()};
    const PowerCurve smooth =
        power.smoothed(std::min(searchSmoothingShare * drawn.length(), longestSearchSmoothingSeconds * rate));
    power.noise = quantileOf(smooth.values, quietShare);

    const auto search = [&](Frame edge, int inwards, Frame own) {
        return nearestEdge(smooth, edge, inwards, own,
                           std::min(drawn.length(), std::max(own, toFrames(peakReachSeconds, rate))));
    };
    const std::optional<Frame> start = search(drawn.start, 1, reach.start);
    const std::optional<Frame> end = search(drawn.end, -1, reach.end);
    const FrameRange rough{start.value_or(drawn.start), end.value_or(drawn.end)};
    if (rough.empty())
        return drawn;
    std::vector sounds{rough};
    placeEdges(power, edgeSmoothingFor(static_cast<double>(rough.length()), rate), sounds);
    const FrameRange placed = sounds.at(0).within(heard);
    return {start ? placed.start : drawn.start, end ? placed.end : drawn.end};
}

} // namespace

Span snapToSound(AudioReader& reader, Span span, SnapReach reach)
{
    const int rate = reader.format().sampleRate;
    const Frame longest = toFrames(longestReachSeconds, rate);
    reach = {std::min(reach.start, longest), std::min(reach.end, longest)};
    const auto fit = [&](FrameRange range, SnapReach own) {
        return fitted(reader, {range, span.channel, span.band}, own);
    };
    const auto [start, end] = span.range;
    const Frame part = toFrames(endSeconds, rate) + std::max(reach.start, reach.end);
    const FrameRange snapped = span.range.length() <= 2 * part
                                   ? fit(span.range, reach)
                                   : FrameRange{fit({start, start + part}, {reach.start, 0}).start,
                                                fit({end - part, end}, {0, reach.end}).end};
    if (!snapped.empty())
        span.range = snapped;
    return span;
}

std::vector<Span> snapToSound(AudioReader& reader, std::vector<Span> spans, const Progress& progress)
{
    for (Span& span : spans) {
        const Frame reach = std::min(span.range.length() / 2, toFrames(usualReachSeconds, reader.format().sampleRate));
        span = snapToSound(reader, span, {reach, reach});
        progress.advance(1.0 / spans.size());
    }
    return spans;
}

} // namespace tymbal
