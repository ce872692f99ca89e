#include "engine/segment/EnergyDetector.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/Background.h"

#include <QObject>

#include <deque>
#include <utility>

namespace tymbal {
namespace {

using Stretch = EnergyContour::Stretch;

constexpr double attackDbPerSecond = 300; ///< how fast the gain falls ahead of a loud sound
constexpr double releaseDbPerSecond = 40; ///< how fast it recovers after one
constexpr double hysteresisDb = 3;
constexpr double openingClickSeconds = 0.002;
/// Smoothing lasts at least this many times the inverse of the bandwidth, or the swings of noise would pass for song.
constexpr double leastTimeBandwidth = 6;

/// The level that an automatic gain control would bring to 1. Scaling the threshold by it does the same as dividing
/// the signal by it.
class GainControl {
public:
    /// The level in each cell of the stretch at the front of `stretches`, which follows the one of the last call.
    std::vector<float> levels(const std::deque<Stretch>& stretches)
    {
        std::vector<float> levels = stretches.front().peaks;
        const std::size_t cells = levels.size();
        if (stretches.size() > 1)
            levels.insert(levels.end(), stretches[1].peaks.begin(), stretches[1].peaks.end());
        for (std::size_t cell = levels.size() - 1; cell > 0; --cell)
            levels[cell - 1] = std::max({levels[cell - 1], levels[cell] * m_attack, Background::quietest});
        levels.resize(cells);
        for (float& level : levels)
            m_level = level = std::max(level, m_level * m_release);
        return levels;
    }

private:
    float m_attack = powerRatio(-attackDbPerSecond * EnergyContour::cellSeconds);
    float m_release = powerRatio(-releaseDbPerSecond * EnergyContour::cellSeconds);
    float m_level = 0;
};

/// Turns the contour into syllables. A sound lasts while the smoothed energy stays above an edge, and counts if
/// it also passes a higher threshold.
class Gate {
public:
    Gate(const EnergyContour& contour, Frame shortestGap)
        : m_cellGroups(contour.cellGroups()), m_smoothingGroups(contour.smoothingGroups()), m_shortestGap(shortestGap)
    {
    }

    void scan(const Stretch& stretch, std::size_t cell, float edge, float threshold)
    {
        if (!m_open && stretch.peaks[cell] <= edge)
            return;
        const std::size_t end = std::min((cell + 1) * m_cellGroups, stretch.smoothed.size());
        for (std::size_t i = cell * m_cellGroups; i < end; ++i) {
            const float energy = stretch.smoothed[i];
            if (m_open != (energy > edge)) {
                const Frame frame = border(stretch, i, edge);
                if (m_open)
                    close(frame);
                else
                    m_start = frame;
                m_open = !m_open;
            }
            m_counts |= energy > threshold;
        }
    }

    /// All that was found, with a sound that is still going on cut off at `end`.
    std::vector<FrameRange> finish(Frame end)
    {
        close(end);
        return std::move(m_found);
    }

private:
    /// Smoothing blurs a border, so it is put back on the group, among those that made the mean cross `edge` at
    /// `index`, that best parts energies above `edge` from those below.
    Frame border(const Stretch& stretch, std::size_t index, float edge) const
    {
        float sum = 0;
        float best = 0;
        std::size_t bestLength = 0;
        for (std::size_t length = 1; length <= m_smoothingGroups; ++length) {
            const float excess = stretch.groups[index + m_smoothingGroups + 1 - length] - edge;
            sum += m_open ? -excess : excess;
            if (sum > best) {
                best = sum;
                bestLength = length;
            }
        }
        return (stretch.firstGroup + static_cast<Frame>(index + 1 - bestLength)) * EnergyContour::groupFrames;
    }

    void close(Frame end)
    {
        if (!std::exchange(m_counts, false) || end <= m_start)
            return;
        if (!m_found.empty() && m_start - m_found.back().end < m_shortestGap)
            m_found.back().end = std::max(m_found.back().end, end);
        else
            m_found.push_back({m_start, end});
    }

    std::size_t m_cellGroups;
    std::size_t m_smoothingGroups;
    Frame m_shortestGap;
    bool m_open = false;
    bool m_counts = false;
    Frame m_start = 0;
    std::vector<FrameRange> m_found;
};

} // namespace

MethodInfo EnergyDetector::info()
{
    const QString decibels = QObject::tr("dB");
    const QString milliseconds = QObject::tr("ms");
    return {"energy",
            QObject::tr("Energy"),
            QObject::tr("Marks every burst that stands out from the background, after Potamitis and others (2006)."),
            {{"above_background", QObject::tr("Above background"), decibels,
              QObject::tr("How far a syllable must rise above the background. Lower it to find fainter song, or to 0 "
                          "for a song that never pauses."),
              10, 0, 60, 1},
             {"below_peak", QObject::tr("Below peak"), decibels,
              QObject::tr("How far below the loudest sound nearby a syllable may be. Lower it to part syllables that "
                          "run together; raise it to keep soft ones."),
              10, 1, 60, 1},
             {"smoothing", QObject::tr("Smoothing"), milliseconds,
              QObject::tr("The time over which energy is averaged. Raise it where syllables fall apart into tooth "
                          "impacts."),
              2, 0.1, 100, 1},
             {"shortest_gap", QObject::tr("Shortest gap"), milliseconds,
              QObject::tr("Sounds closer together than this are one syllable."), 3, 0.1, 1000, 1},
             {"shortest_syllable", QObject::tr("Shortest syllable"), milliseconds,
              QObject::tr("Shorter sounds are dropped."), 0.5, 0, 1000, 1},
             {"ignore_below", QObject::tr("Ignore below"), QObject::tr("Hz"),
              QObject::tr("Wind, traffic and hum below this frequency are filtered out. A selection's own band takes "
                          "its place."),
              1000, 10, 200000, 0}}};
}

std::vector<Singer> EnergyDetector::listen(AudioReader& audio, const Span& where, const LevelTrace& blank,
                                           const Progress& progress) const
{
    const AudioFormat& format = audio.format();
    const auto frames = [&](const char* key) { return toFrames(m_settings.at(key) / 1000, format.sampleRate); };
    const FrameRange range = where.range.within(format.whole());
    Band band = where.band.value_or(Band{m_settings.at("ignore_below"), format.fullBand().highHz});
    band = {std::max(band.lowHz, 10.0), std::min(band.highHz, format.fullBand().highHz)};
    if (range.empty() || band.widthHz() <= 0) {
        progress.advance(1);
        return {};
    }

    EnergyContour contour(audio, where.channel, band,
                          std::clamp(leastTimeBandwidth / band.widthHz(), m_settings.at("smoothing") / 1000, 0.1));
    // Judging starts and ends early and late enough for the gain and the gate to be as in a run over everything.
    const Frame stretches = (format.frames - 1) / contour.stretchFrames() + 1;
    const Frame first = std::max<Frame>(range.start / contour.stretchFrames() - 2, 0);
    const Frame end = std::min((range.end - 1) / contour.stretchFrames() + 2, stretches);
    const Frame readEnd = std::min(end + Background::reach, stretches);
    Frame next = std::max<Frame>(first - Background::reach, 0);
    const double share = 1.0 / (readEnd - next);

    const float aboveBackground = powerRatio(m_settings.at("above_background"));
    const float belowPeak = powerRatio(-m_settings.at("below_peak"));
    const float hysteresis = powerRatio(-hysteresisDb);
    std::deque<Stretch> waiting;
    Background background;
    GainControl gain;
    LevelTrace trace = blank;
    const Frame cellFrames = contour.stretchFrames() / EnergyContour::cellsPerStretch;
    Gate gate(contour, std::max<Frame>(frames("shortest_gap"), 1));
    for (Frame index = first; index < end; ++index) {
        for (; next < std::min(index + Background::reach + 1, stretches); ++next) {
            Stretch stretch = contour.read(next);
            background.add(stretch, contour.cellGroups());
            if (next >= first)
                waiting.push_back(std::move(stretch));
            progress.advance(share);
        }
        const auto [lasting, current] = background.levels(waiting.size() - 1);
        const std::vector<float> levels = gain.levels(waiting);
        for (std::size_t cell = 0; cell < levels.size(); ++cell) {
            const float ofPeak = levels[cell] * belowPeak;
            const float threshold = std::max(ofPeak, current * aboveBackground);
            gate.scan(waiting.front(), cell, std::max(ofPeak, lasting * aboveBackground) * hysteresis, threshold);
            const Frame start = index * contour.stretchFrames() + static_cast<Frame>(cell) * cellFrames;
            trace.raise({start, start + cellFrames}, waiting.front().peaks[cell], threshold);
        }
        waiting.pop_front();
    }

    std::vector<FrameRange> syllables = gate.finish(end * contour.stretchFrames());
    const Frame shortest = frames("shortest_syllable");
    // Many recordings open with a click, where a recorder or an editor stepped from zero to the signal's offset.
    const Frame openingClick = toFrames(openingClickSeconds, format.sampleRate);
    std::erase_if(syllables, [&](FrameRange found) { return found.length() < shortest || found.end < openingClick; });
    cutTo(syllables, range);
    return {{band, std::move(syllables), std::move(trace)}};
}

} // namespace tymbal
