#include "engine/audio/AudioFlaw.h"
#include "engine/audio/AudioReader.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Files.h"
#include "tests/fuzz/Fuzzing.h"

#include <cmath>

using namespace tymbal;

/// The first line is the file's name, and the rest its bytes.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // No reader may print to the terminal.
    [[maybe_unused]] static const bool warningsAreFatal = qputenv("QT_FATAL_WARNINGS", "1");
    const QByteArrayView input(data, static_cast<qsizetype>(size));
    const qsizetype nameEnd = std::max<qsizetype>(input.indexOf('\n'), 0);
    const QString path = fuzz::fileOf(safeFileName(QString::fromUtf8(input.first(nameEnd))),
                                      input.sliced(std::min(nameEnd + 1, input.size())));
    const RecorderNotes notes = readRecorderNotes(path);
    if (!isBelievable(notes.temperatureC.value_or(0)) || !(std::abs(notes.latitude.value_or(0)) <= 90))
        qFatal("An impossible temperature or place");
    return fuzz::allowingRefusal([&] {
        AudioReader audio(readRecording(AudioReader(path)));
        const Frame frames = audio.format().frames;
        for (const Frame start : {frames - 300, Frame{-5}, frames / 2}) {
            if (!std::ranges::all_of(audio.read({start, start + 600}), [](float x) { return std::isfinite(x); }))
                qFatal("A sample that is no number");
        }
        if (frames < 100'000)
            flawOf(audio, {});
    });
}
