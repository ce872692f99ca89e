#include "engine/features/cepstra/MfccFrames.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"
#include "engine/features/cepstra/MfccAnalyser.h"

#include <QDir>
#include <QTemporaryFile>

#include <mutex>

namespace tymbal {
namespace {

constexpr Frame frameSize = MfccAnalyser::librosaFrame;
constexpr Frame hop = frameSize / 4;
constexpr Frame bands = MfccAnalyser::melBands;
constexpr Frame blockFrames = 128;
constexpr Frame framesAtOnce = 32 * blockFrames;
constexpr double measuringShare = 0.85;

/// A level in steps of 1/160 dB, up from that of leastPower; that of mostPower still fits.
using Level = std::uint16_t;
constexpr float stepsPerDb = 160;
constexpr float lowestDb = -100;
constexpr float floorDepthDb = 80;

/// The levels of one frame after another. Safe on several threads at once.
class LevelFile {
public:
    explicit LevelFile(const QString& folder) : m_folder(folder), m_file(QDir(folder).filePath("tymbal-XXXXXX.tmp"))
    {
        check(m_file.open());
    }

    void write(Frame firstFrame, std::span<const Level> levels)
    {
        const std::scoped_lock lock(m_mutex);
        const auto bytes = static_cast<qint64>(levels.size_bytes());
        check(seek(firstFrame) && m_file.write(reinterpret_cast<const char*>(levels.data()), bytes) == bytes);
    }

    void read(Frame firstFrame, std::span<Level> levels)
    {
        const std::scoped_lock lock(m_mutex);
        const auto bytes = static_cast<qint64>(levels.size_bytes());
        check(seek(firstFrame) && m_file.read(reinterpret_cast<char*>(levels.data()), bytes) == bytes);
    }

private:
    bool seek(Frame frame) { return m_file.seek(frame * bands * Frame{sizeof(Level)}); }
    void check(bool done) const
    {
        if (!done)
            throw FileError(m_folder, QObject::tr("cannot hold a temporary file (%1)").arg(m_file.errorString()));
    }

    QString m_folder;
    QTemporaryFile m_file;
    std::mutex m_mutex;
};

constexpr Vectorised quantise = [](std::span<const float> decibels, Level* levels) {
    for (std::size_t i = 0; i < decibels.size(); ++i)
        levels[i] = static_cast<Level>(decibels[i] * stepsPerDb + (0.5F - lowestDb * stepsPerDb));
};

/// Writes the levels of `frames`, reading the audio straight through, and returns the highest power.
float measure(AudioReader& audio, FrameRange frames, LevelFile& file, const Progress& progress)
{
    const AudioFormat& format = audio.format();
    const MelBank bank(bands, format.fullBand(), format.sampleRate, frameSize, MelBank::Narrow::StaysEmpty);
    const std::vector<float> window = hannWindow(frameSize);
    Fft fft(frameSize);
    std::vector<float> power(fft.bins());
    std::vector<float> energies(blockFrames * bands);
    std::vector<Level> levels(energies.size());
    constexpr Frame shared = frameSize - hop;
    std::vector<float> samples(shared + blockFrames * hop);
    audio.read(frames.start * hop - frameSize / 2, allChannels, std::span(samples).last(shared));

    float highest = 0;
    for (Frame first = frames.start; first < frames.end; first += blockFrames) {
        const Frame count = std::min(blockFrames, frames.end - first);
        std::copy(samples.end() - shared, samples.end(), samples.begin());
        audio.read(first * hop - frameSize / 2 + shared, allChannels, std::span(samples).subspan(shared, count * hop));
        for (Frame i = 0; i < count; ++i) {
            fft.power(&samples[i * hop], window, power);
            bank.apply(power, std::span(energies).subspan(i * bands, bands));
        }
        const std::span made = std::span(energies).first(count * bands);
        highest = std::max(highest, largestOf(made));
        toDecibels(made);
        quantise(made, levels.data());
        file.write(first, std::span(levels).first(made.size()));
        progress.advance(static_cast<double>(count) / frames.length());
    }
    return highest;
}

constexpr Vectorised toFlooredDecibels = [](const Level* levels, float floorDb, std::span<float, bands> decibels) {
    for (std::size_t band = 0; band < decibels.size(); ++band)
        decibels[band] = std::max(levels[band] * (1 / stepsPerDb) + lowestDb, floorDb);
};

arma::fmat featuresOf(FrameRange frames, float floorDb, LevelFile& file)
{
    static const CosineTransform transform(bands);
    arma::fmat features(MfccAnalyser::coefficients, frames.length());
    parallelFor((frames.length() + blockFrames - 1) / blockFrames, [&](std::size_t block) {
        const Frame first = static_cast<Frame>(block) * blockFrames;
        const Frame count = std::min(blockFrames, frames.length() - first);
        std::vector<Level> levels(count * bands);
        file.read(frames.start + first, levels);
        std::array<float, bands> decibels{};
        for (Frame i = 0; i < count; ++i) {
            toFlooredDecibels(&levels[i * bands], floorDb, decibels);
            std::ranges::copy(transform(decibels), features.colptr(first + i));
        }
    });
    return features;
}

} // namespace

Frame mfccFrameCount(const AudioFormat& format)
{
    return 1 + format.frames / hop;
}

void mfccFrames(const Recording& recording, const QString& scratchFolder,
                const std::function<void(const arma::fmat&)>& take, const Progress& progress)
{
    AudioReader audio(recording);
    const Frame count = mfccFrameCount(audio.format());
    LevelFile file(scratchFolder);
    // One part a thread, since a compressed file is slow to open and to seek in.
    const Frame parts = std::clamp<Frame>(count / blockFrames, 1, threadCount());
    std::vector<float> highest(parts);
    parallelFor(parts, [&](std::size_t index) {
        std::optional<AudioReader> own;
        const auto part = static_cast<Frame>(index);
        highest[index] =
            measure(part == 0 ? audio : own.emplace(recording), {count * part / parts, count * (part + 1) / parts},
                    file, progress.part(measuringShare / parts));
    });

    const float floorDb = inDecibels(std::clamp(std::ranges::max(highest), leastPower, mostPower)) - floorDepthDb;
    for (Frame first = 0; first < count; first += framesAtOnce) {
        const FrameRange frames{first, std::min(first + framesAtOnce, count)};
        take(featuresOf(frames, floorDb, file));
        progress.advance((1 - measuringShare) * frames.length() / count);
    }
}

} // namespace tymbal
