#include "engine/segment/adaptive/bands/SongEnvelope.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/bands/BroadNoise.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr double finestStepSeconds = 0.00017;
constexpr double widestSeconds = 0.1;
constexpr double widestForEdgesSeconds = 0.002;
constexpr double floorStepSeconds = 0.2;
constexpr double freedomPerCell = 7;

/// How far the noise stands above `lowest`, in steps of `step`. It follows the quiet moments in the band, but only as
/// far as the frequencies beside it rise too: otherwise a long sound would be taken for a change in the background.
PowerCurve followFloor(const PowerCurve& cells, float spread, float lowest, Frame step, const SongBand& song)
{
    const std::vector<float> beside = song.summary->powersBeside(song.band);
    const float usuallyBeside = roughQuantileOf(beside, 0.1);
    std::vector<float> rises;
    std::vector<bool> hidden;
    for (Frame start = 0; start < cells.size() * cells.step; start += step) {
        const auto around = [&](const std::vector<float>& values, Frame valueStep) {
            const FrameRange near =
                FrameRange{(start - step) / valueStep, (start + 2 * step) / valueStep}.within({0, std::ssize(values)});
            return std::span(values).subspan(near.start, near.length());
        };
        const std::span<const float> own = around(cells.values, cells.step);
        const auto riseBeside = [&](double share) {
            return roughQuantileOf(around(beside, song.summary->cellFrames()), share) / usuallyBeside;
        };
        const float limit = beside.empty() ? HUGE_VALF : 1.2F * riseBeside(0.1);
        const float quiet = noiseIn(own, spread) / lowest;
        rises.push_back(std::max(std::min(quiet, limit), 1.0F));
        // A loud song lifts the sides and its own gaps alike, and hides the noise. A gust lifts them less evenly.
        // And what pulses in the band when even its gaps are 20 dB up is no noise at all.
        const float loud = roughQuantileOf(own, 0.8) / lowest;
        hidden.push_back(rises.back() > 1.5F && (quiet > (limit < 4 ? 2.5F : 5) * limit ||
                                                 loud > 30 * (beside.empty() ? rises.back() : riseBeside(0.8)) ||
                                                 (quiet > 100 && loud > 1.6F * quiet)));
    }
    const std::size_t count = rises.size();
    for (const bool backwards : {false, true}) {
        float held = HUGE_VALF;
        for (std::size_t n = 0; n < count; ++n) {
            const std::size_t i = backwards ? count - 1 - n : n;
            held = rises[i] = hidden[i] ? std::min(rises[i], held) : rises[i];
        }
    }
    // Quiet moments hold the estimate down for a step on either side of a rise.
    PowerCurve floor{step, step / 2.0, rises};
    for (std::size_t i = 0; i < count; ++i)
        floor.values[i] = std::max({rises[i - (i > 0 ? 1 : 0)], rises[i], rises[std::min(i + 1, count - 1)]});
    return floor;
}

} // namespace

SongEnvelope::SongEnvelope(const BandEnvelopes& sound, const SongBand& song, Use use)
    : m_sampleRate(sound.sampleRate()), m_freedomHz(song.passband.freedomHz())
{
    PowerCurve curve =
        sound.envelope(song.passband, std::max(finestStepSeconds, 0.5 / song.passband.reach().widthHz()));
    findFloor(curve, song);
    PowerCurve floor = m_floorRise;
    for (float& value : floor.values)
        value *= m_lowestFloor;
    curve.divide(floor);
    if (use == Use::Finding)
        cancelBroadNoise(curve, m_floorRise, sound, song);

    PowerCurve coarser = curve.halved();
    const Frame step = curve.step;
    m_scales.push_back({std::move(curve), step, spreadOver(step)});
    for (;; coarser = coarser.halved()) {
        m_scales.push_back({coarser.blurred(), 3 * coarser.step, spreadOver(3.0 * coarser.step)});
        if (seconds(m_scales.back().width) >= (use == Use::Edges ? widestForEdgesSeconds : widestSeconds) ||
            coarser.size() <= 8)
            break;
    }
}

void SongEnvelope::findFloor(const PowerCurve& power, const SongBand& song)
{
    PowerCurve cells = power.halved();
    while (seconds(2.0 * cells.step) < std::clamp(freedomPerCell / m_freedomHz, 0.002, 0.05) && cells.size() > 40)
        cells = cells.halved();
    const float spread = spreadOver(1.8 * cells.step);
    const float lasting = std::max(noiseIn(cells.values, spread), song.noise / 4);

    // A sound that stands further above its sides than it ever rises above itself is a song with no pauses.
    m_ceaseless = lasting / song.noise > std::max(0.6F * roughQuantileOf(cells.values, 0.95) / lasting, 2.5F);
    m_lowestFloor = m_ceaseless ? song.noise : lasting;

    const Frame step = std::max<Frame>(toFrames(floorStepSeconds, m_sampleRate) / cells.step, 1) * cells.step;
    m_floorRise = followFloor(cells, spread, m_lowestFloor, step, song);
}

float SongEnvelope::spreadOver(double frames) const
{
    const auto freedom = static_cast<float>(m_freedomHz * seconds(frames));
    return 0.5F / std::sqrt(std::sqrt(1 + freedom * freedom));
}

std::size_t SongEnvelope::scaleNear(double wantedSeconds) const
{
    const auto distance = [&](const Scale& scale) { return std::abs(std::log(seconds(scale.width) / wantedSeconds)); };
    return std::ranges::min_element(m_scales.begin() + 1, m_scales.end(), {}, distance) - m_scales.begin();
}

} // namespace tymbal
