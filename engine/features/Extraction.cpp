#include "engine/features/Extraction.h"

#include "engine/audio/Resampler.h"
#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "engine/features/Description.h"
#include "engine/features/Pulses.h"
#include "engine/features/augment/PitchAndTempo.h"

#include <QObject>

namespace tymbal {
namespace {

/// A passage is at most this many times as long as its first instance.
constexpr Frame passageLengths = 4;
constexpr float faintestShare = 0.1F;
/// Of reading, mixing and resampling, of the pieces of a long recording, and of the rule for pauses.
constexpr int extractionRevision = 1;

void check(const Analysis& analysis)
{
    const Band band = analysis.band;
    const bool fits = band.lowHz >= 0 && band.lowHz < band.highHz && band.highHz <= analysis.sampleRate / 2.0;
    if (!fits)
        throw UsageError(QObject::tr("the analysis band must lie between 0 Hz and half of the sample rate"));
}

/// The frames, at the rate of `format`, from which the features of `instance` come. They stay within `room` if they
/// fit.
FrameRange framesToRead(FrameRange instance, FrameRange room, int fileRate, const AudioFormat& format,
                        double shortestSeconds)
{
    const auto converted = [&](Frame frames) { return toFrames(toSeconds(frames, fileRate), format.sampleRate); };
    const Frame own = converted(instance.length());
    const Frame wanted = std::max(own, toFrames(shortestSeconds, format.sampleRate));
    const Frame length = std::clamp<Frame>(wanted, 1, format.frames);
    Frame start = converted(instance.start) - (length - own) / 2;
    if (room.start > 0)
        start = std::max(start, converted(room.start));
    if (room.end < std::numeric_limits<Frame>::max())
        start = std::min(start, converted(room.end) - length);
    start = std::clamp<Frame>(start, 0, format.frames - length);
    return {start, start + length};
}

/// Reads ranges that may overlap, each frame once where they come in order.
class SlidingReader {
public:
    SlidingReader(AudioReader& audio, int sampleRate) : m_reader(audio, sampleRate) {}

    const AudioFormat& format() const { return m_reader.format(); }

    std::span<const float> read(FrameRange range, int channel)
    {
        const bool goesOn = channel == m_channel && m_held.contains(range.start) && m_held.end <= range.end;
        const Frame kept = goesOn ? m_held.end - range.start : 0;
        std::copy(m_samples.end() - kept, m_samples.end(), m_samples.begin());
        m_samples.resize(range.length());
        m_reader.read(range.start + kept, channel, std::span(m_samples).subspan(kept));
        m_held = range;
        m_channel = channel;
        return m_samples;
    }

private:
    ResampledReader m_reader;
    std::vector<float> m_samples;
    FrameRange m_held;
    int m_channel = allChannels;
};

Description describeVariant(const Recipe& recipe, Passage passage, const Variant& variant, const Analysis& analysis,
                            std::uint64_t seed)
{
    // New recordings come with no boxes, so a model must also meet a boxed song amid noise of every frequency.
    std::vector<float> alone;
    if (passage.box && variant.noiseSnrDb) {
        const Band kept = bandWithin(*passage.box, analysis.band).value_or(Band());
        alone = withPitchAndTempo(passage.samples, analysis.sampleRate, kept, 1, 1);
        passage = {alone, passage.instances};
    }
    const std::vector<float> samples = altered(passage.samples, passage.box, variant, analysis, seed);
    const double scale = static_cast<double>(samples.size()) / passage.samples.size();
    std::vector<FrameRange> instances;
    for (const FrameRange range : passage.instances) {
        const Frame start = std::min<Frame>(std::llround(range.start * scale), std::ssize(samples) - 1);
        instances.push_back({start, std::max<Frame>(std::llround(range.end * scale), start + 1)});
    }
    return recipe.describe({samples, instances, alteredBox(passage.box, variant)}, analysis);
}

} // namespace

Instances extract(const Recipe& recipe, AudioReader& audio, std::vector<Span> spans, const Analysis& analysis,
                  const Progress& progress, std::span<const Variant> variants, std::uint64_t seed,
                  const Exclusions& excluded, std::span<const std::size_t> copies)
{
    check(analysis);
    SlidingReader reader(audio, analysis.sampleRate);
    const auto framesOf = [&](const Span& span) {
        const FrameRange room = excluded.roomAround(span.range.start, {0, std::numeric_limits<Frame>::max()});
        return framesToRead(span.range, room, audio.format().sampleRate, reader.format(), recipe.shortestSeconds());
    };
    Instances result{.features = arma::fmat(recipe.featureNames().size(), spans.size())};
    result.variants.assign(variants.size(), result.features);
    result.copies.assign(copies.begin(), copies.end());

    // Instances that overlap are read, and altered, as one passage.
    std::vector<FrameRange> instances;
    for (std::size_t first = 0; first < spans.size(); first += instances.size()) {
        const Span& lead = spans[first];
        instances = {framesOf(lead)};
        FrameRange whole = instances.front();
        for (const Span& span : std::span(spans).subspan(first + 1)) {
            const FrameRange next = framesOf(span);
            if (span.channel != lead.channel || span.band != lead.band || !whole.contains(next.start) ||
                next.end - whole.start > passageLengths * instances.front().length())
                break;
            instances.push_back(next);
            whole = whole.joined(next);
        }
        for (FrameRange& range : instances)
            range = {range.start - whole.start, range.end - whole.start};

        const Passage passage{reader.read(whole, lead.channel), instances, lead.band};
        const Description description = recipe.describe(passage, analysis);
        putColumns(description.features, result.features, first);
        result.powers.insert(result.powers.end(), description.powers.begin(), description.powers.end());
        const auto alter = [&](const Passage& part, std::size_t count, std::size_t column) {
            for (std::size_t i = 0; i < count; ++i) {
                progress.check();
                putColumns(describeVariant(recipe, part, variants[i], analysis, Random::derive(seed, i)).features,
                           result.variants[i], column);
            }
        };
        if (copies.empty())
            alter(passage, variants.size(), first);
        for (std::size_t i = 0; i < instances.size() && !copies.empty(); ++i) {
            const FrameRange alone{0, instances[i].length()};
            alter({passage.samples.subspan(instances[i].start, alone.end), {&alone, 1}, lead.band}, copies[first + i],
                  first + i);
        }
        progress.advance(static_cast<double>(instances.size()) / spans.size());
    }
    if (spans.empty()) {
        progress.advance(1);
        return result;
    }
    recipe.normalise(result.features);
    for (arma::fmat& features : result.variants)
        recipe.normalise(features);
    result.spans = std::move(spans);
    return result;
}

std::vector<std::size_t> loudOnes(std::span<const float> powers)
{
    std::vector<std::size_t> loud;
    const float least = powers.empty() ? 0 : faintestShare * std::ranges::max(powers);
    for (std::size_t i = 0; i < powers.size(); ++i) {
        if (powers[i] >= least)
            loud.push_back(i);
    }
    return loud;
}

void keepOnly(Instances& instances, std::span<const std::size_t> indices)
{
    const auto keep = [&](auto& items) {
        if (items.empty())
            return;
        for (std::size_t i = 0; i < indices.size(); ++i)
            items[i] = items[indices[i]];
        items.resize(indices.size());
    };
    keep(instances.spans);
    keep(instances.powers);
    keep(instances.copies);
    instances.features = selectColumns(instances.features, indices);
    for (arma::fmat& features : instances.variants)
        features = selectColumns(features, indices);
}

void dropPauses(Instances& instances)
{
    if (!instances.powers.empty())
        keepOnly(instances, loudOnes(instances.powers));
}

Revisions revisionsOf(const MethodChoice& recipe)
{
    Revisions revisions{{"extraction", extractionRevision},
                        {"recipe " + recipe.id, recipes().info(recipe.id).revision}};
    if (const QString detector = recipes().make(recipe)->traits().detector; !detector.isEmpty())
        revisions["detector " + detector] = detectors().info(detector).revision;
    return revisions;
}

} // namespace tymbal
