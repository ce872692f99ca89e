#include "engine/segment/Background.h"

#include "engine/dsp/Levels.h"

#include <utility>

namespace tymbal {
namespace {

constexpr std::size_t cellsPerReading = 2;
constexpr float digitalSilence = Background::quietest / 100;

} // namespace

void Background::add(const EnergyContour::Stretch& stretch, int cellGroups)
{
    const std::size_t step = cellsPerReading * cellGroups;
    std::vector<float>& readings = m_readings.emplace_back();
    for (std::size_t i = step - 1; i < stretch.smoothed.size(); i += step)
        readings.push_back(stretch.smoothed[i]);
}

Background::Levels Background::levels(std::size_t ahead)
{
    while (m_readings.size() > reach + 1 + ahead)
        m_readings.pop_front();
    const float lasting = lastingLevel();
    return {lasting, std::clamp(quantileOf(m_readings[m_readings.size() - 1 - ahead], 0.1), lasting, 4 * lasting)};
}

float Background::lastingLevel()
{
    m_sounding.clear();
    std::size_t total = 0;
    int silences = 0;
    bool silent = false;
    for (const std::vector<float>& readings : m_readings) {
        total += readings.size();
        for (const float reading : readings) {
            const bool wasSilent = std::exchange(silent, reading <= digitalSilence);
            if (!silent)
                m_sounding.push_back(reading);
            else if (!wasSilent)
                ++silences;
        }
    }
    const float level = std::max(quantileOf(m_sounding, 0.1), quietest);
    if (m_sounding.size() > total * 9 / 10)
        return level;

    // Digital silence is the background of a song that is clean or gated. But one or two blocks of it, beside a second
    // or more that has quiet and loud parts of its own, are padding, and say nothing about the noise.
    const bool padded = silences <= 2 && m_sounding.size() >= EnergyContour::cellsPerStretch / cellsPerReading &&
                        std::ranges::max(m_sounding) > 10 * level;
    return padded ? level : quietest;
}

} // namespace tymbal
