#include "engine/segment/EnergyContour.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"

#include <numeric>

namespace tymbal {
namespace {

constexpr int groupFrames = EnergyContour::groupFrames;

int toGroups(double seconds, int sampleRate)
{
    return static_cast<int>(std::max<Frame>(1, toFrames(seconds / groupFrames, sampleRate)));
}

constexpr Vectorised measureGroups = [](const float* samples, float* energies, std::size_t count) {
    for (std::size_t group = 0; group < count; ++group) {
        float sum = 0;
        for (int i = 0; i < groupFrames; ++i)
            sum += samples[group * groupFrames + i] * samples[group * groupFrames + i];
        // A float file may hold any number, and one infinite energy would spoil every sum after it.
        energies[group] = sum < 1e30F ? sum * (1.0F / groupFrames) : 0;
    }
};

/// `energies` starts with the `width` that come before the first result's own.
constexpr Vectorised smooth = [](const float* energies, std::size_t width, float* means, std::size_t count) {
    const double share = 1.0 / width;
    double sum = std::accumulate(energies, energies + width, 0.0);
    for (std::size_t i = 0; i < count; ++i) {
        sum += double{energies[i + width]} - energies[i];
        means[i] = static_cast<float>(sum * share);
    }
};

} // namespace

EnergyContour::EnergyContour(AudioReader& audio, int channel, Band band, double smoothingSeconds)
    : m_audio(audio),
      m_channel(channel),
      m_filter(band, audio.format().sampleRate),
      m_smoothingGroups(toGroups(smoothingSeconds, audio.format().sampleRate)),
      m_cellGroups(toGroups(cellSeconds, audio.format().sampleRate))
{
}

EnergyContour::Stretch EnergyContour::read(Frame index)
{
    const Frame start = index * stretchFrames();
    const Frame frames = std::min(stretchFrames(), m_audio.format().frames - start);
    const std::size_t count = (frames + groupFrames - 1) / groupFrames;
    m_samples.resize(count * groupFrames);
    const std::span samples = std::span(m_samples).first(frames);
    std::fill(m_samples.begin() + frames, m_samples.end(), 0.0F);
    m_audio.read(start, m_channel, samples);
    if (m_lastGroups.empty()) {
        m_filter.settle(samples.first(std::min(frames, stretchFrames() / 10)));
        m_lastGroups.resize(m_smoothingGroups);
    }
    m_filter.process(samples);

    Stretch stretch{start / groupFrames, m_lastGroups, std::vector<float>(count)};
    stretch.groups.resize(m_smoothingGroups + count);
    measureGroups(m_samples.data(), stretch.groups.data() + m_smoothingGroups, count);
    m_lastGroups.assign(stretch.groups.end() - m_smoothingGroups, stretch.groups.end());
    smooth(stretch.groups.data(), m_smoothingGroups, stretch.smoothed.data(), count);
    for (std::size_t cell = 0; cell < count; cell += m_cellGroups)
        stretch.peaks.push_back(
            largestOf(std::span(stretch.smoothed).subspan(cell, std::min<std::size_t>(m_cellGroups, count - cell))));
    return stretch;
}

} // namespace tymbal
