#pragma once

#include "app/gui/playback/AudioOutput.h"

#include <QElapsedTimer>

#include <mutex>
#include <vector>

namespace tymbal::test {

/// Stands in for a sound device: `player.setOutput(speaker.output())`. It takes mono sound at 48 kHz, `speed` times
/// as fast as a device would, and keeps all of it. The player may outlive it.
class FakeSpeaker {
public:
    static constexpr int rate = 48000;

    explicit FakeSpeaker(double speed = 1) : m_speed(speed) {}

    OutputFactory output() const
    {
        return [tape = m_tape, speed = m_speed] { return std::make_unique<Output>(tape, speed); };
    }

    /// Every sample written so far, with the silence that follows each sound.
    std::vector<float> heard() const
    {
        const std::scoped_lock lock(m_tape->mutex);
        return m_tape->samples;
    }

private:
    struct Tape {
        std::mutex mutex;
        std::vector<float> samples;
    };

    class Output : public AudioOutput {
    public:
        Output(std::shared_ptr<Tape> tape, double speed) : m_tape(std::move(tape)), m_speed(speed) { m_clock.start(); }

        int sampleRate() const override { return rate; }
        int channels() const override { return 1; }
        Frame room() override { return toFrames(0.05 * m_speed, rate) - (m_written - played()); }
        Frame played() override { return std::min(m_written, toFrames(1e-9 * m_speed * m_clock.nsecsElapsed(), rate)); }

        void write(std::span<const float> samples) override
        {
            const std::scoped_lock lock(m_tape->mutex);
            m_tape->samples.insert(m_tape->samples.end(), samples.begin(), samples.end());
            m_written += std::ssize(samples);
        }

    private:
        std::shared_ptr<Tape> m_tape;
        double m_speed;
        QElapsedTimer m_clock;
        Frame m_written = 0;
    };

    std::shared_ptr<Tape> m_tape = std::make_shared<Tape>();
    double m_speed;
};

} // namespace tymbal::test
