// The work of the peer's "augment" and "mfcc", best of three: FeaturesBench augment|mfcc AUDIO [THREADS]
#include "engine/audio/AudioReader.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Parallel.h"
#include "engine/features/Description.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/features/cepstra/MfccFrames.h"

#include <QDir>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace tymbal;

namespace {

constexpr std::size_t windows = 200;

/// The MFCCs of the six narrow variants of 200 windows of 0.1 s, with the recording repeated as often as needed.
std::function<void()> augmenting(const QString& path)
{
    AudioReader audio(path);
    const AudioFormat format = audio.format();
    const std::size_t length = format.sampleRate / 10;
    std::vector<float> samples = audio.read({0, std::min<Frame>(format.frames, windows * length)});
    for (std::size_t i = 0; samples.size() < windows * length; ++i)
        samples.push_back(samples[i]);
    return [=] {
        const Analysis analysis{format.sampleRate, format.fullBand()};
        const auto recipe = recipes().make({"mfcc"});
        const std::vector<Variant> variants = augmentations().make({"narrow"})->variants();
        parallelFor(windows, [&](std::size_t i) {
            for (const Variant& variant : variants) {
                const auto made = altered(std::span(samples).subspan(i * length, length), {}, variant, analysis, i);
                const FrameRange whole{0, std::ssize(made)};
                recipe->describe({made, {&whole, 1}}, analysis);
            }
        });
    };
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 3) {
        std::puts("Usage: FeaturesBench augment|mfcc AUDIO [THREADS]");
        return 2;
    }
    const QString path = argv[2];
    if (argc > 3)
        setThreadCount(QString(argv[3]).toInt());
    const std::function<void()> work = QString(argv[1]) == "augment" ? augmenting(path) : [&] {
        mfccFrames(readRecording(AudioReader(path)), QDir::tempPath(), [](const arma::fmat&) {}, {});
    };
    double wall = HUGE_VAL;
    double processor = HUGE_VAL;
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t start = std::clock();
        work();
        wall = std::min(wall, 1e-9 * clock.nsecsElapsed());
        processor = std::min(processor, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf("%.3f s, %.3f s of processor time\n", wall, processor);
}
