#pragma once

#include "engine/segment/EnergyContour.h"

#include <deque>

namespace tymbal {

/// The level of the background along an energy contour: what the energy stays below for a tenth of the time nearby.
class Background {
public:
    static constexpr int reach = 10;          ///< what is nearby, in stretches on either side
    static constexpr float quietest = 1e-10F; ///< the rounding noise of 16 bits; no background counts as lower

    struct Levels {
        float lasting = 0; ///< over all that is nearby
        float current = 0; ///< within the stretch, as in a gust; at most 6 dB higher, since more is taken for song
    };

    /// Takes the contour's next stretch.
    void add(const EnergyContour::Stretch& stretch, int cellGroups);
    /// Of the stretch that came `ahead` before the last one added. Calls go in the stretches' order.
    Levels levels(std::size_t ahead);

private:
    float lastingLevel();

    std::deque<std::vector<float>> m_readings; ///< of each stretch, one in every second cell
    std::vector<float> m_sounding;
};

} // namespace tymbal
