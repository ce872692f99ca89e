#include "engine/segment/adaptive/Scene.h"

#include "engine/segment/adaptive/bands/Announcement.h"

namespace tymbal {
namespace {

constexpr std::size_t fewestFrames = 64;
constexpr int piecesPerColumn = 4;

/// Without the digital silence that pads it, which says nothing about the noise. A little is left of it, so that a
/// clean sound still has an onset.
std::span<const float> unpadded(std::span<const float> samples, int sampleRate)
{
    const auto sounds = [](float sample) { return sample != 0; };
    const std::ptrdiff_t first = std::ranges::find_if(samples, sounds) - samples.begin();
    const std::ptrdiff_t end = std::find_if(samples.rbegin(), samples.rend(), sounds).base() - samples.begin();
    if (end - first < std::max<std::ptrdiff_t>(sampleRate, fewestFrames))
        return samples;
    const FrameRange kept =
        FrameRange{first - sampleRate / 100, end + sampleRate / 100}.within({0, std::ssize(samples)});
    return samples.subspan(kept.start, kept.length());
}

/// Brings float samples up or down to full scale, and whole numbers up as far as their rounding is finer than that of
/// 16 bits, so that the level at which a sound was saved changes nothing. Gives the gain.
float levelled(std::span<float> samples, SampleType type)
{
    constexpr float gainOf24Bits = 256;
    if (type == SampleType::Int8 || type == SampleType::Int16)
        return 1;
    float peak = 0;
    for (float& sample : samples) {
        sample = std::isfinite(sample) ? sample : 0;
        peak = std::max(peak, std::abs(sample));
    }
    if (!std::isnormal(peak))
        return 1;
    const float gain = type == SampleType::Int24 ? std::min(1 / peak, gainOf24Bits) : 1 / peak;
    for (float& sample : samples)
        sample *= gain;
    return gain;
}

/// Draws the envelope that the sounds were read in, and the threshold that a lone one had to pass. The scene starts at
/// the frame `origin`, and its samples were multiplied by `gain`.
void trace(const SongCandidate& candidate, LevelTrace& trace, FrameRange shown, Frame origin, float gain)
{
    if (!trace.covers(shown))
        return;
    shown = shown.within(trace.range);
    const Reading reading =
        candidate.readings.empty() ? readBursts(candidate.envelope, 0, 1) : candidate.readings[candidate.chosen];
    const Scale& scale = candidate.envelope.scales[reading.scale];
    const float noise = candidate.envelope.noise / gain / gain;
    const Frame step = std::max<Frame>(trace.range.length() / std::ssize(trace.envelopeDb) / piecesPerColumn, 1);
    for (Frame start = shown.start; start < shown.end; start += step) {
        const FrameRange piece{start, std::min(start + step, shown.end)};
        float highest = scale.at(piece.start - origin);
        for (int i = scale.indexAt(piece.start - origin) + 1;
             i <= scale.indexAt(piece.end - origin) && step >= scale.step; ++i)
            highest = std::max(highest, scale.values[i]);
        trace.raise(piece, highest * highest * noise, reading.threshold * reading.threshold * noise);
    }
}

} // namespace

std::vector<Singer> Scene::findSingers(AudioReader& audio, FrameRange range, FrameRange own, const LevelTrace& blank)
{
    const int rate = audio.format().sampleRate;
    m_samples.resize(range.length());
    audio.read(range.start, m_channel, m_samples);
    const float gain = levelled(m_samples, audio.sampleType());
    const std::span<const float> samples = unpadded(m_samples, rate);
    if (samples.size() < fewestFrames)
        return {};
    const Frame origin = range.start + (samples.data() - m_samples.data());
    m_spectra.load(samples, rate);
    std::vector<Singer> singers = hear(origin, own, blank, gain);
    const FrameRange left = withoutAnnouncement(m_spectra);
    if (left.length() == m_spectra.frames)
        return singers;

    // The song is heard again by itself, so that the voice cannot sway it. What it sings under the voice is kept.
    m_spectra.load(samples.subspan(left.start, left.length()), rate);
    std::vector<Singer> alone = hear(origin + left.start, own, blank, gain);
    if (alone.empty() || alone.front().syllables.empty() || alone.front().band.highHz < 2 * flightToneHz)
        return singers;
    for (Singer& singer : alone) {
        const auto same = std::ranges::find_if(
            singers, [&](const Singer& other) { return sharedShare(other.band, singer.band) > 0; });
        if (same == singers.end())
            continue;
        singer.trace.raise(same->trace);
        std::ranges::copy_if(same->syllables, std::back_inserter(singer.syllables), [&](FrameRange syllable) {
            return !syllable.overlaps({origin + left.start, origin + left.end});
        });
        std::ranges::sort(singer.syllables);
    }
    return alone;
}

std::vector<Singer> Scene::hear(Frame origin, FrameRange own, const LevelTrace& blank, float gain) const
{
    const FrameRange heard{origin, origin + m_spectra.frames};
    const std::vector<SongCandidate> candidates = candidatesIn(m_spectra, m_choices);

    std::vector<Singer> singers;
    const auto addSinger = [&](const SongCandidate& candidate) -> Singer& {
        singers.push_back({m_choices.band.value_or(candidate.envelope.song.band), {}, blank});
        trace(candidate, singers.back().trace, own.within(heard), origin, gain);
        return singers.back();
    };
    for (const SongCandidate* candidate : singersAmong(candidates, m_choices)) {
        Singer& singer = addSinger(*candidate);
        for (const FrameRange syllable : syllablesOf(*candidate, m_spectra, m_choices)) {
            const FrameRange placed = FrameRange{origin + syllable.start, origin + syllable.end}.within(heard);
            if (placed.overlaps(own))
                singer.syllables.push_back(placed);
        }
    }
    if (singers.empty() && !candidates.empty())
        addSinger(candidates.front());
    return singers;
}

} // namespace tymbal
