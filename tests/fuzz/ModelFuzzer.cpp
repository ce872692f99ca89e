#include "engine/audio/AudioWriter.h"
#include "engine/core/numeric/Random.h"
#include "engine/model/Identifier.h"
#include "tests/fuzz/Fuzzing.h"

#include <QCryptographicHash>

#include <cmath>

using namespace tymbal;

namespace {

AudioReader& noise()
{
    static const QTemporaryDir folder;
    static AudioReader audio = [] {
        Random random(1);
        std::vector<float> samples(2000);
        std::ranges::generate(samples, [&] { return random.uniform(-0.3, 0.3); });
        writeWav(folder.filePath("noise.wav"), samples, 16000);
        return AudioReader(folder.filePath("noise.wav"));
    }();
    return audio;
}

} // namespace

/// The input is a model file without its digest, which would otherwise refuse every change. What loads must also work.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    bytes += QCryptographicHash::hash(bytes.mid(bytes.indexOf('\n') + 1), QCryptographicHash::Sha256);
    return fuzz::allowingRefusal([&] {
        const Identifier identifier = Identifier::load(fuzz::fileOf("model", bytes));
        identifier.card().text();
        const Verdict verdict = identifier.classify(noise(), {});
        if (verdict.best.empty() || std::isnan(verdict.answer.confidence) ||
            std::abs(verdict.answer.confidence - 0.5) > 0.501)
            qFatal("A verdict with no class, or a confidence of %g", verdict.answer.confidence);
    });
}
