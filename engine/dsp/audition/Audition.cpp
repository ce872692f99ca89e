#include "engine/dsp/audition/Audition.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/Resampler.h"
#include "engine/dsp/audition/AuditionSource.h"

#include <numbers>

namespace tymbal {
namespace {

constexpr double fadeSeconds = 0.004;
constexpr double releaseSeconds = 0.1;
constexpr double ceiling = 0.98;
constexpr double heterodyneReachHz = 10000; // to either side of the tuning
constexpr double heardPeakHz = 2500;        // where automatic tuning puts the sound's peak
constexpr double ultrasoundHz = 15000;

/// From 0 to 1 as `position` goes from 0 to `length`.
float rise(Frame position, Frame length)
{
    return position >= length ? 1.0F : static_cast<float>(0.5 - 0.5 * std::cos(std::numbers::pi * position / length));
}

double amplitude(double decibels)
{
    return std::pow(10.0, decibels / 20);
}

} // namespace

/// The span at the output's rate, from one frame on, under options that do not change.
class Audition::Voice {
public:
    Voice(const Audition& audition, const Leg& leg, Band band, double shiftHz)
        : m_source(audition.m_reader, audition.m_span.channel, band, shiftHz, audition.m_filter),
          m_resampler(leg.speed, 1),
          m_range(audition.m_span.range),
          m_next(leg.recordingStart),
          // A selected click may be no longer than two fades.
          m_fadeFrames(std::min<Frame>(std::llround(fadeSeconds * audition.m_rate * leg.speed), m_range.length() / 8)),
          m_feedFrames(std::llround(std::ceil(1024 * leg.speed))),
          m_loop(leg.loop)
    {
    }

    /// Fills `samples`, with silence after the end, and returns how many were sound.
    Frame render(std::span<float> samples)
    {
        while (m_ready.size() < samples.size() && !m_ended)
            feed();
        const Frame count = std::min(std::ssize(samples), std::ssize(m_ready));
        std::fill(std::copy_n(m_ready.begin(), count, samples.begin()), samples.end(), 0.0F);
        m_ready.erase(m_ready.begin(), m_ready.begin() + count);
        return count;
    }

private:
    void feed()
    {
        if (m_next >= m_range.end && m_loop)
            m_next = m_range.start;
        if (m_next >= m_range.end) {
            m_resampler.finish(m_ready);
            m_ended = true;
            return;
        }
        const std::span<const float> samples = m_source.from(m_next);
        m_faded.resize(std::min<Frame>({std::ssize(samples), m_range.end - m_next, m_feedFrames}));
        for (std::size_t i = 0; i < m_faded.size(); ++i, ++m_next)
            m_faded[i] = samples[i] * rise(std::min(m_next - m_range.start, m_range.end - 1 - m_next), m_fadeFrames);
        m_resampler.process(m_faded, m_ready);
    }

    AuditionSource m_source;
    Resampler m_resampler;
    FrameRange m_range;
    Frame m_next;
    Frame m_fadeFrames;
    Frame m_feedFrames;
    bool m_loop;
    bool m_ended = false;
    std::vector<float> m_faded;
    std::vector<float> m_ready;
};

Audition::Audition(AudioReader& reader, const Span& span, const AuditionOptions& options, int outputRate,
                   int outputChannels, const SoundFilter& filter)
    : m_reader(reader),
      m_span{span.range.within(reader.format().whole()), span.channel, span.band},
      m_filter(filter),
      m_options(options),
      m_rate(outputRate),
      m_channels(outputChannels),
      m_gain(amplitude(options.gainDb)),
      m_wantedGain(m_gain)
{
    if (!m_span.range.empty())
        startVoice(m_span.range.start);
}

Audition::~Audition() = default;

Frame Audition::render(std::span<float> interleaved)
{
    std::ranges::fill(interleaved, 0.0F);
    if (!m_voice)
        return 0;
    m_mono.resize(interleaved.size() / m_channels);
    const Frame count = m_voice->render(m_mono);
    for (Frame i = 0; i < count; ++i) {
        const Frame inLeg = m_rendered + i - m_legs.back().outputStart;
        if (inLeg < std::ssize(m_previous))
            m_mono[i] = std::lerp(m_previous[inLeg], m_mono[i], rise(inLeg, std::ssize(m_previous)));
        std::fill_n(interleaved.begin() + i * m_channels, m_channels, amplify(m_mono[i]));
    }
    m_rendered += count;
    if (count < std::ssize(m_mono))
        m_voice.reset();
    return count;
}

void Audition::setOptions(const AuditionOptions& options)
{
    m_wantedGain = amplitude(options.gainDb);
    m_options.gainDb = options.gainDb;
    if (options == m_options || !m_voice)
        return;
    m_options = options;
    // Of changes with no output between them, the first has the sound that was being heard.
    if (m_legs.back().outputStart < m_rendered) {
        m_previous.resize(toFrames(fadeSeconds, m_rate));
        m_voice->render(m_previous);
    }
    startVoice(recordingFrame(m_rendered));
}

std::vector<float> Audition::fadeOut()
{
    const Frame frames = toFrames(fadeSeconds, m_rate);
    std::vector<float> tail(frames * m_channels);
    tail.resize(render(tail) * m_channels);
    for (Frame i = 0; i < std::ssize(tail); ++i)
        tail[i] *= rise(frames - 1 - i / m_channels, frames);
    m_voice.reset();
    return tail;
}

Frame Audition::recordingFrame(Frame outputFrame) const
{
    const FrameRange range = m_span.range;
    if (outputFrame <= 0 || m_legs.empty())
        return range.start;
    const Leg& leg = *std::prev(std::ranges::upper_bound(m_legs, outputFrame, {}, &Leg::outputStart));
    const Frame frame =
        leg.recordingStart + std::llround(static_cast<double>(outputFrame - leg.outputStart) * leg.speed);
    return leg.loop ? range.start + (frame - range.start) % range.length() : std::min(frame, range.end);
}

void Audition::startVoice(Frame recordingStart)
{
    const AudioFormat& format = m_reader.format();
    Band band = m_options.bandOnly ? m_span.band.value_or(format.fullBand()) : format.fullBand();
    const double shiftHz = m_options.heterodyne ? heterodyneHz() : 0;
    if (m_options.heterodyne)
        band = {std::max(band.lowHz, shiftHz - heterodyneReachHz), std::min(band.highHz, shiftHz + heterodyneReachHz)};
    const double slowdown = std::clamp(m_options.slowdown, 1, AuditionOptions::mostSlowdown);
    m_legs.push_back({m_rendered, recordingStart, format.sampleRate / (slowdown * m_rate), m_options.loop});
    m_voice = std::make_unique<Voice>(*this, m_legs.back(), band, shiftHz);
}

double Audition::heterodyneHz()
{
    if (m_options.heterodyneHz)
        return *m_options.heterodyneHz;
    if (!m_automaticHz) {
        // Wind and traffic are often louder than the song. Without a band, look only where a detector is of use.
        const double nyquistHz = m_reader.format().fullBand().highHz;
        const Band likely{nyquistHz > 2 * ultrasoundHz ? ultrasoundHz : nyquistHz / 8, nyquistHz};
        m_automaticHz = std::max(0.0, loudestFrequency(m_reader, m_span, m_span.band.value_or(likely)) - heardPeakHz);
    }
    return *m_automaticHz;
}

// The limiter turns down at once and recovers slowly, so a loud tone keeps its shape.
float Audition::amplify(float sample)
{
    m_gain += (m_wantedGain - m_gain) / (fadeSeconds * m_rate);
    const double loud = sample * m_gain;
    m_peak = std::max({std::abs(loud), m_peak * (1 - 1 / (releaseSeconds * m_rate)), ceiling});
    return static_cast<float>(loud * (ceiling / m_peak));
}

} // namespace tymbal
