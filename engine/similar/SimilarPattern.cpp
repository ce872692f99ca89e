#include "engine/similar/SimilarPattern.h"

#include "engine/audio/AudioReader.h"
#include "engine/measure/MeasureCarrier.h"
#include "engine/measure/MeasureSpectrum.h"

namespace tymbal {
namespace {

/// A match is at most this many times as long as its example.
constexpr double longestStretch = 5;
/// This bounds the memory for long examples at high rates.
constexpr Frame widestMargin = 1 << 22;
constexpr double continuousPieceSeconds = 0.5;
/// A shorter example is a sound of its own, however loosely its edges were drawn.
constexpr double shortestContinuousSeconds = 0.08;
constexpr double longestClickSeconds = 0.008;

/// The longest run of cells, between loud ones, that is well below them.
Frame longestGap(std::span<const float> levels)
{
    const float loud = std::ranges::max(levels) / 6;
    Frame longest = 0;
    Frame lastLoud = -1;
    for (Frame cell = 0; cell < std::ssize(levels); ++cell) {
        if (levels[cell] < loud)
            continue;
        if (lastLoud >= 0)
            longest = std::max(longest, cell - lastLoud - 1);
        lastLoud = cell;
    }
    return longest;
}

double overlapOf(FrameRange left, FrameRange right)
{
    return static_cast<double>(left.within(right).length()) / static_cast<double>(left.joined(right).length());
}

FrameRange cellsOf(FrameRange frames, const Excerpt& excerpt, const BandEnvelope& envelope)
{
    const auto cellAt = [&](Frame frame) {
        return (frame - excerpt.start + envelope.cellFrames() - 1) / envelope.cellFrames();
    };
    return FrameRange{cellAt(frames.start), cellAt(frames.end)}.within(envelope.whole());
}

FrameRange framesOf(FrameRange cells, const Excerpt& excerpt, const BandEnvelope& envelope)
{
    return {excerpt.start + cells.start * envelope.cellFrames(), excerpt.start + cells.end * envelope.cellFrames()};
}

/// How loud it is just before and after a sound, against the sound.
double crowdingDb(const BandEnvelope& envelope, FrameRange cells)
{
    const Frame reach = std::max(cells.length(), envelope.cellsIn(longestClickSeconds));
    const double before = envelope.excess(FrameRange{cells.start - reach, cells.start}.within(envelope.whole()));
    const double after = envelope.excess(FrameRange{cells.end, cells.end + reach}.within(envelope.whole()));
    const double own = envelope.excess(cells);
    return own > 0 ? 10 * std::log10((before + after) / 2 / own + 1e-3) : 0;
}

/// 0 up to `from`, 1 from `to` on.
double ramp(double value, double from, double to)
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

} // namespace

std::optional<Pattern> Pattern::learn(AudioReader& reader, const Span& span, const Exclusions& excluded)
{
    const AudioFormat& format = reader.format();
    const std::vector<FrameRange> pieces = excluded.leftOf(span.range.within(format.whole()));
    if (pieces.empty())
        return std::nullopt;
    FrameRange range = std::ranges::max(pieces, {}, &FrameRange::length);
    const Frame excess = std::max<Frame>(0, range.length() - toFrames(longestSeconds, format.sampleRate));
    range = {range.start + excess / 2, range.end - excess / 2};
    const std::optional<Carrier> carrier =
        findCarrier(spectrumOf(reader, {range, span.channel}, excluded.ranges()), span.band);
    if (!carrier)
        return std::nullopt;

    const double peakHz = carrier->peakHz;
    const Band limits = span.band.value_or(format.fullBand());
    const Band clear{std::max({carrier->band.lowHz, limits.lowHz, peakHz / 4}),
                     std::min(carrier->band.highHz, limits.highHz)};
    Pattern pattern;
    SearchTarget& target = pattern.m_target;
    target = {clear.joined({0.96 * peakHz, 1.04 * peakHz}), toSeconds(range.length(), format.sampleRate)};
    const Frame margin = pattern.margin(format.sampleRate);
    const FrameRange context =
        FrameRange{range.start - margin, range.end + margin}.within(excluded.roomAround(range.start, format.whole()));
    const Excerpt excerpt{format.sampleRate, context.start, reader.read(context, span.channel)};

    // The user's edges may be loose, and the envelope's detail should suit the sound within them.
    const BandEnvelope rough(excerpt, target.searchBand(), target.seconds);
    const FrameRange marked = cellsOf(range, excerpt, rough);
    if (marked.empty())
        return std::nullopt;
    range = framesOf(rough.sounding(marked, marked.length()).front(), excerpt, rough);
    target.seconds = toSeconds(range.length(), format.sampleRate);
    const BandEnvelope envelope(excerpt, target.searchBand(), target.seconds);
    FrameRange cells = cellsOf(range, excerpt, envelope);
    if (cells.empty())
        return std::nullopt;

    if (const std::optional<Swell> own = pattern.fitToExample(envelope, cells)) {
        cells = own->cells;
        pattern.m_seconds = static_cast<double>(cells.length()) * envelope.cellSeconds();
        pattern.m_prominenceDb = own->prominenceDb;
        pattern.m_crowdingDb = crowdingDb(envelope, cells);
    } else if (target.seconds < shortestContinuousSeconds) {
        return std::nullopt;
    } else {
        const auto gap = static_cast<double>(longestGap(envelope.smoothed(cells)));
        pattern.m_bridgeSeconds = std::max(2 * gap * envelope.cellSeconds(), shortestContinuousSeconds);
        pattern.m_continuous = true;
        target.seconds = continuousPieceSeconds;
    }
    TraitMeter meter(excerpt, envelope, target);
    pattern.m_timbre = meter.timbre(cells, !pattern.m_continuous);
    pattern.m_rhythm = meter.rhythm(cells);
    return pattern;
}

/// Chooses a bridge that holds the example together, with room for slower singers, yet apart from its neighbours.
std::optional<Swell> Pattern::fitToExample(const BandEnvelope& envelope, FrameRange cells)
{
    const double gap = static_cast<double>(longestGap(envelope.smoothed(cells))) * envelope.cellSeconds();
    const double widest = std::min(std::max(2 * gap, m_target.seconds / 12), m_target.seconds);
    std::optional<Swell> best;
    double bestOverlap = m_target.seconds < shortestContinuousSeconds ? 0.1 : 0.5;
    for (const double share : {1.0, 0.7, 0.5, 0.3, 0.1}) {
        const Frame bridge = envelope.cellsIn(share * widest);
        const std::vector<Swell> swells = envelope.swells(bridge, envelope.cellsIn(longestStretch * m_target.seconds));
        const auto overlap = [&](const Swell& swell) { return overlapOf(swell.cells, cells); };
        const auto closest = std::ranges::max_element(swells, {}, overlap);
        if (closest != swells.end() && overlap(*closest) > bestOverlap + (best ? 0.15 : 0)) {
            best = *closest;
            bestOverlap = overlap(*closest);
            m_bridgeSeconds = share * widest;
        }
    }
    return best;
}

bool Pattern::fits(int sampleRate) const
{
    return m_target.carrier.lowHz + m_target.carrier.highHz < sampleRate;
}

Frame Pattern::margin(int sampleRate) const
{
    return std::min(widestMargin, toFrames(std::max(2.0, (longestStretch + 1) * m_target.seconds), sampleRate));
}

std::vector<Swell> Pattern::candidates(const BandEnvelope& envelope, FrameRange cells) const
{
    std::vector<Swell> found;
    if (!m_continuous) {
        found = envelope.swells(envelope.cellsIn(m_bridgeSeconds), envelope.cellsIn(longestStretch * m_target.seconds));
        std::erase_if(found, [&](const Swell& swell) { return !cells.contains(swell.peak); });
        return found;
    }
    const Frame piece = envelope.cellsIn(m_target.seconds);
    for (Frame start = cells.start; start < cells.end; start += piece / 2) {
        const FrameRange heard = FrameRange{start, start + piece}.within(envelope.whole());
        for (const FrameRange part : envelope.sounding(heard, envelope.cellsIn(m_bridgeSeconds))) {
            if (3 * part.length() >= piece)
                found.push_back({part, start});
        }
    }
    return found;
}

/// How well a swell matches in length and in standing apart, and how surely it is more than noise.
double Pattern::outlineLikeness(const BandEnvelope& envelope, const Swell& swell) const
{
    if (m_continuous)
        return 1;
    // Echemes vary in length far more than syllables do, and a click's length is mostly its echo's.
    const double tolerance = 0.4 + 0.9 * ramp(m_seconds, 0.05, 0.6);
    const double slack = 0.002;
    const double seconds = static_cast<double>(swell.cells.length()) * envelope.cellSeconds();
    const double stretch = std::log((seconds + slack) / (m_seconds + slack)) / tolerance;
    const double expectedDb = std::min({m_prominenceDb, swell.heightDb, 15.0});
    // A click among others is a tooth impact, and a sound beside a far louder one is its echo or its opening stroke.
    const bool isClick = m_seconds < longestClickSeconds;
    const double tooCrowdedDb = crowdingDb(envelope, swell.cells) - std::max(m_crowdingDb + 3, isClick ? -9.0 : 4.0);
    return std::exp(-stretch * stretch / 2) * ramp(swell.prominenceDb / expectedDb, 0, 0.6) *
           (1 - ramp(tooCrowdedDb, 0, isClick ? 6 : 12)) * ramp(envelope.significance(swell.cells), 2.5, 5.5);
}

std::vector<Match> Pattern::find(const Excerpt& excerpt, FrameRange where, double leastSimilarity) const
{
    const BandEnvelope envelope(excerpt, m_target.searchBand(), m_target.seconds);
    TraitMeter meter(excerpt, envelope, m_target);
    // A pure tone stays one through any microphone, whereas a broad spectrum takes the microphone's colour.
    const double strictness = 2 - 1.25 * ramp(m_target.carrier.highHz / m_target.carrier.lowHz, 1.2, 2);
    std::vector<Match> matches;
    for (const Swell& swell : candidates(envelope, cellsOf(where, excerpt, envelope))) {
        double similarity = outlineLikeness(envelope, swell);
        const auto passes = [&] { return similarity > 0 && similarity >= leastSimilarity; };
        if (passes())
            similarity *= std::pow(timbreLikeness(m_timbre, meter.timbre(swell.cells, !m_continuous)), strictness);
        if (passes())
            similarity *= rhythmLikeness(m_rhythm, meter.rhythm(swell.cells));
        if (passes())
            matches.push_back({framesOf(swell.cells, excerpt, envelope), similarity});
    }
    return matches;
}

} // namespace tymbal
