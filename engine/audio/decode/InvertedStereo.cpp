#include "engine/audio/decode/InvertedStereo.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/FileMemory.h"
#include "engine/core/Error.h"

#include <numbers>
#include <numeric>
#include <set>

namespace tymbal {
namespace {

constexpr Frame stretchFrames = 4096;
constexpr int stretchesInRound = 64;
constexpr int mostRounds = 4;
/// Wind and hum below this would drown what the song has to say.
constexpr double rumbleHz = 300;
/// Independent noises stay well under this correlation.
constexpr double leastCorrelation = 0.1;
/// A sum of squared correlations: that of one clear stretch, or of many faint ones.
constexpr double enoughEvidence = 0.25;
/// The tangent of 20 degrees. A tone that is further than this from opposite phase loses under 15 dB in the mean.
constexpr double mostSkew = 0.36;
/// Of two amplitudes. A channel that is any weaker takes little from the other.
constexpr double mostImbalance = 3;

double dot(std::span<const float> a, std::span<const float> b)
{
    return std::transform_reduce(a.begin(), a.begin() + std::min(std::ssize(a), std::ssize(b)), b.begin(), 0.0F);
}

/// Both channels of a stretch, through two high-pass filters of one pole each.
struct Stretch {
    Stretch(std::span<const float> frames, int sampleRate) : left(frames.size() / 2), right(frames.size() / 2)
    {
        const double pace = std::min(2 * std::numbers::pi * rumbleHz / sampleRate, 0.25);
        std::array<double, 2> slow{frames[0], frames[1]};
        std::array<double, 2> slower{};
        const auto filtered = [&](std::size_t frame, std::size_t channel) {
            const double once = frames[2 * frame + channel] - slow[channel];
            const double twice = once - slower[channel];
            slow[channel] += pace * once;
            slower[channel] += pace * twice;
            return static_cast<float>(twice);
        };
        for (std::size_t i = 0; i < left.size(); ++i) {
            left[i] = filtered(i, 0);
            right[i] = filtered(i, 1);
        }
    }

    /// How lopsided the cross-correlation is. Microphones that stand apart may hear a tone in opposite phase too, but
    /// one of them hears it later. Reversed wires delay nothing.
    double skew() const
    {
        double most = 0;
        for (std::size_t lag = 1; lag <= 64 && lag < left.size(); lag *= 2) {
            const double ahead = dot(std::span(left).subspan(lag), right);
            const double behind = dot(std::span(right).subspan(lag), left);
            most = std::max(most, std::abs(ahead - behind) / 2);
        }
        return most;
    }

    std::vector<float> left;
    std::vector<float> right;
};

/// Stretches vote with the amplitude of what their channels share: so a song outvotes the hiss in its pauses, and one
/// bump does not outvote the song.
class Votes {
public:
    void add(const Stretch& stretch)
    {
        const double shared = dot(stretch.left, stretch.right);
        const double left = std::sqrt(dot(stretch.left, stretch.left));
        const double right = std::sqrt(dot(stretch.right, stretch.right));
        if (left * right == 0 || std::abs(shared) < leastCorrelation * left * right)
            return;
        m_evidence += std::pow(shared / (left * right), 2);
        const bool balanced = std::max(left, right) < mostImbalance * std::min(left, right);
        const bool inverted = shared < 0 && balanced && stretch.skew() < mostSkew * -shared;
        (inverted ? m_inverted : m_ordinary) += std::sqrt(std::abs(shared));
        m_left += left;
        m_right += right;
    }

    bool areEnough() const { return m_evidence >= enoughEvidence; }

    int channel() const
    {
        constexpr double clearlyLouder = 1.1;
        if (!areEnough() || m_inverted <= m_ordinary)
            return allChannels;
        return m_right > clearlyLouder * m_left ? 1 : 0;
    }

private:
    double m_evidence = 0;
    double m_inverted = 0;
    double m_ordinary = 0;
    double m_left = 0;
    double m_right = 0;
};

/// Steps of the golden ratio spread evenly however many are taken, and keep in step with no song's rhythm.
std::set<Frame> startsOfRound(int round, Frame frames)
{
    const Frame places = (frames + stretchFrames - 1) / stretchFrames;
    std::set<Frame> starts;
    for (int i = round * stretchesInRound; i < (round + 1) * stretchesInRound; ++i)
        starts.insert(static_cast<Frame>(std::fmod(i * std::numbers::phi, 1) * places) * stretchFrames);
    return starts;
}

int examine(const QString& path)
{
    // A reader of its own, since what a lossy decoder gives depends a little on where it has been.
    AudioReader audio(path);
    if (audio.format().channels != 2)
        return allChannels;
    Votes votes;
    std::set<Frame> heard;
    std::vector<float> frames(2 * stretchFrames);
    for (int round = 0; round < mostRounds && !votes.areEnough(); ++round) {
        for (const Frame start : startsOfRound(round, audio.format().frames)) {
            if (!heard.insert(start).second)
                continue;
            const auto part = std::span(frames).first(2 * std::min(stretchFrames, audio.format().frames - start));
            try {
                audio.readInterleaved(start, part);
            } catch (const FileError&) {
                continue; // whoever wants the damaged part will be told
            }
            votes.add(Stretch(part, audio.headerRate()));
        }
    }
    return votes.channel();
}

} // namespace

int channelForMix(const QString& path)
{
    constexpr qsizetype mostFiles = 20'000;
    static FileMemory<int> memory(mostFiles);
    return memory.recall(path, [&] { return std::pair(examine(path), 1); });
}

} // namespace tymbal
