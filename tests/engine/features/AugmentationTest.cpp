#include "engine/features/augment/Augmentation.h"

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/numeric/Random.h"
#include "engine/features/Extraction.h"
#include "tests/support/sounds/SoundFiles.h"
#include "tests/support/sounds/Tones.h"

#include <QTest>

#include <numeric>

using namespace tymbal;
using test::amplitudeAt;
using test::tone;

namespace {

std::vector<Variant> variantsOf(const MethodChoice& choice)
{
    return augmentations().make(choice)->variants();
}

QString codesOf(const MethodChoice& choice)
{
    QStringList codes;
    for (const Variant& variant : variantsOf(choice))
        codes << variantCode(variant);
    return codes.join(' ');
}

std::vector<float> alter(std::span<const float> sound, const Variant& variant, int rate, std::optional<Band> band = {})
{
    return altered(sound, {}, variant, {rate, band.value_or(Band{0, rate / 2.0})}, 0);
}

double energyOf(std::span<const float> samples)
{
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// The amplitude of a sine that is as loud as the middle half of `samples`.
double middleAmplitude(std::span<const float> samples)
{
    const std::span middle = samples.subspan(samples.size() / 4, samples.size() / 2);
    return std::sqrt(2 * energyOf(middle) / middle.size());
}

} // namespace

class AugmentationTest : public QObject {
    Q_OBJECT

    test::SoundFiles m_files;

private slots:
    void theGridsAreThePapers()
    {
        QCOMPARE(codesOf({"narrow"}), "P-2 P-1 P+1 P+2 T0.5 T2");
        QCOMPARE(codesOf({"wide"}), "P-3.5 P-3 P-2.5 P-2 P-1.5 P-1 P-0.5 P+0.5 P+1 P+1.5 P+2 P+2.5 P+3 P+3.5 "
                                    "T0.25 T0.5 T0.75 T1.25 T1.5 T1.75 T2");
        QCOMPARE(codesOf({"pitch", {{"semitones", 0.5}, {"copies", 2}, {"snr", 6}}}), "P-0.5 P+0.5 N6 N6");
        QCOMPARE(codesOf({"stretch", {{"slowest", 0.7}, {"fastest", 1.15}, {"step", 0.1}}}),
                 "T0.7 T0.8 T0.9 T1.1 T1.15");
        QCOMPARE(variantText({.semitones = -1}), QString("Pitch −1 semitone"));
    }

    void aToneMovesAndStaysPure()
    {
        for (const auto& [rate, hz] : {std::pair(16000, 520.0), {44100, 4711.0}, {44100, 17100.0}, {384000, 91000.0}}) {
            const std::vector<float> sound = tone(hz, rate, 400 / hz);
            for (const Variant& variant : variantsOf({"wide"})) {
                const std::vector<float> made = alter(sound, variant, rate);
                QCOMPARE(std::ssize(made), std::llround(sound.size() / variant.speed));
                const std::span middle = std::span(made).subspan(made.size() / 4, made.size() / 2);
                const double atPitch = amplitudeAt(middle, hz * std::exp2(variant.semitones / 12), rate);
                QCOMPARE_LT(std::abs(atPitch / 0.25 - 1), 0.1);
                const double purity = atPitch / middleAmplitude(made);
                QVERIFY2(std::abs(purity - 1) < 0.01,
                         qPrintable(QString("%1 Hz, %2: %3").arg(hz).arg(variantCode(variant)).arg(purity)));
            }
        }
    }

    void aTenMillisecondSoundKeepsItsPitchAndLevel()
    {
        for (const Variant& variant : variantsOf({"wide"})) {
            const std::vector<float> made = alter(tone(4000, 16000, 0.01), variant, 16000);
            QCOMPARE_LT(std::abs(amplitudeAt(made, 4000 * std::exp2(variant.semitones / 12), 16000) / 0.25 - 1), 0.12);
        }
    }

    void pulsesKeepTheirNumberAndFollowTheTempo()
    {
        const Song ultrasonic{{.carrierHz = 60000, .bandwidthHz = 15000}, {0.002, 0.008, 10, 0.05}};
        const Song clicks{{.carrierHz = 9000, .bandwidthHz = 4000}, {0.002, 0.02, 10, 0.05}};
        for (const auto& [song, rate] : {std::pair(Song::chirp(), 44100), {clicks, 44100}, {ultrasonic, 250000}}) {
            const SynthesisedSong sung = synthesise(song, rate, 60000.0 / rate / 2, 1);
            for (const Variant& variant : variantsOf({"wide"})) {
                const std::vector<float> made = alter(sung.samples, variant, rate);
                const Frame blur = toFrames(0.15 * (song.rhythm.periodSeconds - song.rhythm.syllableSeconds), rate);
                const auto energyIn = [](std::span<const float> samples, FrameRange range) {
                    range = range.within({0, std::ssize(samples)});
                    return energyOf(samples.subspan(range.start, range.length()));
                };
                const double total = energyOf(made);
                double inPulses = 0;
                for (const auto [start, end] : sung.syllables) {
                    const double energy = energyIn(made, {std::llround((start - blur) / variant.speed),
                                                          std::llround((end + blur) / variant.speed)});
                    QCOMPARE_GT(energy * variant.speed, 0.4 * energyIn(sung.samples, {start, end}));
                    inPulses += energy / total;
                }
                QCOMPARE_GT(inPulses, 0.97);
            }
        }
    }

    void nothingFoldsBackOrComesInFromOutsideTheBand()
    {
        QCOMPARE_LT(middleAmplitude(alter(tone(21000, 44100, 0.1), {.semitones = 2}, 44100)), 0.001 * 0.25);
        QCOMPARE_LT(middleAmplitude(alter(tone(7500, 16000, 0.1), {.semitones = -2}, 16000, Band{0, 7200})),
                    0.001 * 0.25);
        QCOMPARE_LT(middleAmplitude(alter(tone(1800, 44100, 0.1), {.semitones = 3}, 44100, Band{2000, 9000})),
                    0.001 * 0.25);
    }

    void aBoxMovesWithItsSong()
    {
        AudioReader audio = m_files.open({test::withTone(tone(5000, 32000, 0.1), 32000, 5400, 0.5)}, 32000);
        const Variant up{.semitones = 2};
        const auto recipe = recipes().make({"lfcc", {{"cepstrum", 0}}});
        const Instances made =
            extract(*recipe, audio, {{{0, 3200}, 0, Band{4800, 5200}}}, {32000, {0, 16000}}, {}, {&up, 1});
        QCOMPARE_LT(std::abs(12 * (made.variants[0](0, 0) - made.features(0, 0)) - 2), 0.01);
    }

    void anySoundGivesFiniteVariants()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<float> sound(static_cast<std::size_t>(std::exp(random.uniform(0, 8))));
            const double loudness = std::array{0.0, 1e-42, 1.0, 3e38}[trial % 4];
            std::ranges::generate(sound, [&] { return loudness * random.uniform(-1, 1); });
            const Variant variant{random.uniform(-12, 12), random.uniform(0.25, 4)};
            const double lowHz = random.uniform(0, 9000);
            const auto made =
                altered(sound, Band{lowHz, lowHz + random.uniform(0, 8000)}, variant, {16000, {0, 8000}}, 0);
            QVERIFY(!made.empty() && std::ranges::all_of(made, [](float sample) { return std::isfinite(sample); }));
        }
    }
};

QTEST_GUILESS_MAIN(AugmentationTest)
#include "AugmentationTest.moc"
