#include "engine/segment/adaptive/AdaptiveDetector.h"

#include "engine/core/Parallel.h"
#include "engine/segment/adaptive/Scene.h"

#include <QObject>

#include <atomic>

namespace tymbal {
namespace {

constexpr int revision = 2;
constexpr double sceneSeconds = 20;
constexpr Frame mostSceneFrames = 2'500'000;
constexpr int marginsPerScene = 32;
constexpr Frame memoryBytes = 130'000'000;

Frame sceneFrames(int sampleRate)
{
    return std::min(toFrames(sceneSeconds, sampleRate), mostSceneFrames);
}

struct ScenePlace {
    FrameRange own;
    FrameRange withMargins; ///< with enough of its neighbours to see a syllable whole that lies across its border
};

/// The scenes that `range` touches. Those of a stretch have one length, but for the last, which takes up what is left
/// if that is under half a scene.
std::vector<ScenePlace> scenesOf(std::span<const FrameRange> stretches, FrameRange range, Frame length)
{
    const Frame margin = length / marginsPerScene;
    std::vector<ScenePlace> scenes;
    for (const FrameRange stretch : stretches) {
        const Frame count = std::max<Frame>((stretch.length() + length / 2) / length, 1);
        for (Frame i = 0; i < count; ++i) {
            const Frame start = stretch.start + i * length;
            const FrameRange own{start, i + 1 == count ? stretch.end : start + length};
            if (own.overlaps(range))
                scenes.push_back({own, FrameRange{own.start - margin, own.end + margin}.within(stretch)});
        }
    }
    return scenes;
}

/// The share of the narrower band that the other covers, less a little for a difference in width.
double overlap(Band a, Band b)
{
    const double shared = std::min(a.highHz, b.highHz) - std::max(a.lowHz, b.lowHz);
    return 0.8 * shared / std::min(a.widthHz(), b.widthHz()) + 0.2 * shared / a.joined(b).widthHz();
}

/// Follows singers from scene to scene by their bands.
class SingerTracker {
public:
    /// Scenes overlap by `margin` on each side.
    explicit SingerTracker(Frame margin) : m_margin(margin) {}

    void add(std::vector<Singer> found)
    {
        std::vector<bool> taken(m_singers.size() + found.size());
        for (Singer& singer : found) {
            std::size_t match = m_singers.size();
            double best = 0.4;
            for (std::size_t i = 0; i < m_singers.size(); ++i) {
                if (!taken[i] && overlap(m_singers[i].band, singer.band) > best) {
                    best = overlap(m_singers[i].band, singer.band);
                    match = i;
                }
            }
            taken[match] = true;
            if (match == m_singers.size())
                m_singers.push_back(std::move(singer));
            else
                extend(m_singers[match], singer);
        }
    }

    std::vector<Singer> take() { return std::move(m_singers); }

private:
    void extend(Singer& singer, const Singer& later) const
    {
        // The band is a mean over syllables, so that one odd scene cannot stretch it.
        const double share =
            later.syllables.size() / std::max<double>(singer.syllables.size() + later.syllables.size(), 1);
        singer.band = {std::lerp(singer.band.lowHz, later.band.lowHz, share),
                       std::lerp(singer.band.highHz, later.band.highHz, share)};
        singer.trace.raise(later.trace);
        std::span<const FrameRange> rest = later.syllables;
        if (!singer.syllables.empty() && !rest.empty()) {
            // Both scenes report the syllable that lies across their border.
            FrameRange& last = singer.syllables.back();
            const Frame shared = rest.front().within(last).length();
            if (2 * shared > std::min({last.length(), rest.front().length(), m_margin})) {
                last.end = rest.front().end;
                rest = rest.subspan(1);
            }
        }
        singer.syllables.insert(singer.syllables.end(), rest.begin(), rest.end());
    }

    Frame m_margin;
    std::vector<Singer> m_singers;
};

/// Joins syllables with under `shortestGap` between them, parts those that touch, and drops those under `shortest`.
void tidy(std::vector<FrameRange>& syllables, Frame shortestGap, Frame shortest)
{
    std::vector<FrameRange> tidied;
    for (const FrameRange syllable : syllables) {
        if (!tidied.empty() && (syllable.start <= tidied.back().start + 1 ||
                                (shortestGap > 0 && syllable.start - tidied.back().end < shortestGap))) {
            tidied.back().end = std::max(tidied.back().end, syllable.end);
        } else if (!syllable.empty()) {
            if (!tidied.empty())
                tidied.back().end = std::min(tidied.back().end, syllable.start - 1);
            tidied.push_back(syllable);
        }
    }
    std::erase_if(tidied, [&](FrameRange syllable) { return syllable.length() < shortest; });
    syllables = std::move(tidied);
}

} // namespace

MethodInfo AdaptiveDetector::info()
{
    const QString milliseconds = QObject::tr("ms");
    return {"adaptive",
            QObject::tr("Adaptive"),
            QObject::tr("Finds each singer's band, background and rhythm by itself, and marks its syllables."),
            {{"sensitivity",
              QObject::tr("Sensitivity"),
              {},
              QObject::tr("Raise it to find fainter syllables and singers; lower it if noise or echoes are marked."),
              5,
              0,
              10,
              1},
             {"smoothing", QObject::tr("Smoothing"), milliseconds,
              QObject::tr("The time over which the sound is averaged to tell syllables apart. Raise it where they fall "
                          "into tooth impacts; lower it where they run together."),
              0, 0, 200, 1, true},
             {"shortest_gap", QObject::tr("Shortest gap"), milliseconds,
              QObject::tr("Sounds closer together than this are one syllable."), 0, 0, 1000, 1},
             {"shortest_syllable", QObject::tr("Shortest syllable"), milliseconds,
              QObject::tr("Shorter sounds are dropped."), 0, 0, 1000, 1}},
            revision};
}

std::vector<Singer> AdaptiveDetector::listen(AudioReader& audio, const Span& where, const LevelTrace& blank,
                                             const Progress& progress) const
{
    return listenToSongs(audio, where, {{audio.format().whole()}}, blank, progress);
}

std::vector<Singer> AdaptiveDetector::listenToSongs(AudioReader& audio, const Span& where, const SongHearing& hearing,
                                                    const LevelTrace& blank, const Progress& progress) const
{
    const AudioFormat& format = audio.format();
    const FrameRange range = where.range.within(format.whole());
    std::optional<Band> band = where.band;
    if (band)
        band->highHz = std::min(band->highHz, format.fullBand().highHz);
    const Frame length = sceneFrames(format.sampleRate);
    const std::vector<ScenePlace> scenes = scenesOf(hearing.stretches, range, length);
    if (range.empty() || scenes.empty() || (band && band->widthHz() <= 0)) {
        progress.advance(1);
        return {};
    }

    const Frame count = std::ssize(scenes);
    const Frame atOnce = std::max<Frame>(memoryBytes / (length * 11 / 10 * Scene::bytesPerFrame), 1);
    const DetectorChoices choices{band, static_cast<float>(std::pow(2, (5 - m_settings.at("sensitivity")) / 5)),
                                  m_settings.at("smoothing") / 1000, hearing.convention.syllablePeriodSeconds};
    std::vector<std::vector<Singer>> found(count);
    std::atomic<Frame> next = 0;
    parallelFor(std::min({count, atOnce, Frame{threadCount()}}), [&](std::size_t worker) {
        std::optional<AudioReader> own;
        AudioReader& reader = worker == 0 ? audio : own.emplace(audio.path(), audio.format().sampleRate);
        Scene scene(where.channel, choices);
        for (Frame i = next++; i < count; i = next++) {
            progress.check();
            found[i] = scene.findSingers(reader, scenes[i].withMargins, scenes[i].own, blank);
            progress.advance(1.0 / count);
        }
    });

    SingerTracker tracker(length / marginsPerScene);
    for (std::vector<Singer>& singers : found)
        tracker.add(std::move(singers));
    std::vector<Singer> singers = tracker.take();
    const auto frames = [&](const char* key) { return toFrames(m_settings.at(key) / 1000, format.sampleRate); };
    for (Singer& singer : singers) {
        tidy(singer.syllables, frames("shortest_gap"), frames("shortest_syllable"));
        cutTo(singer.syllables, range);
    }
    return singers;
}

} // namespace tymbal
