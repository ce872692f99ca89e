#pragma once

#include "engine/core/numeric/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/Studio.h"

namespace tymbal::test {

/// Two invented species that sing in different bands, to train on and to find in field recordings.
class Meadow {
public:
    static constexpr int rate = 16000;
    static constexpr QLatin1StringView low{"Gryllus humilis"};
    static constexpr QLatin1StringView high{"Oecanthus altus"};

    struct Call {
        QString species;
        double startSeconds = 0;
        double seconds = 6;
    };

    explicit Meadow(const Scratch& scratch) : m_scratch(scratch) {}

    /// A folder with a sub-folder of six individuals for each species.
    QString collection()
    {
        for (const QString species : {low, high}) {
            for (const char* individual : {"anna", "bert", "cleo", "dirk", "emma", "finn"})
                record(QString("taught/%1/%2.wav").arg(species, individual), 5, {{species, 0, 5}});
        }
        return m_scratch.path("taught");
    }

    /// Pink noise with these calls in it, each by another individual.
    QString record(const QString& name, double seconds, const std::vector<Call>& calls)
    {
        std::vector<float> samples(toFrames(seconds, rate));
        addNoise(samples, rate, {-3, m_random.next()}, {0, rate / 2.0}, 2e-5);
        for (const Call& call : calls) {
            // Those in the field are typical of those that are taught.
            const double spread = name.startsWith("taught") ? 0.06 : 0.01;
            const double pitch = 1 + m_random.uniform(-spread, spread);
            const Song song = varied(songOf(call.species), pitch, 1 + m_random.uniform(-spread, spread));
            const auto from = samples.begin() + toFrames(call.startSeconds, rate);
            const std::vector<float> sung = synthesise(song, rate, call.seconds, m_random.next(), 0.1).samples;
            std::transform(sung.begin(), sung.end(), from, from, std::plus());
        }
        writeWav(m_scratch.write(name, {}), samples, rate);
        return m_scratch.path(name);
    }

private:
    static Song songOf(const QString& species)
    {
        Song song = species == low ? Song::chirp() : Song::trill();
        song.voice.carrierHz = species == low ? 2600 : 5600;
        song.voice.harmonicsDb.clear();
        song.rhythm.pauseSeconds = 0.15;
        return song;
    }

    const Scratch& m_scratch;
    Random m_random{7};
};

} // namespace tymbal::test
