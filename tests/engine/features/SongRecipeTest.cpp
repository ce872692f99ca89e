#include "engine/features/song/SongRecipe.h"

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/numeric/Random.h"
#include "engine/dsp/Values.h"
#include "engine/features/Description.h"
#include "engine/features/Extraction.h"
#include "engine/features/augment/FieldSounds.h"
#include "engine/features/song/SongWindows.h"
#include "tests/support/sounds/SoundFiles.h"

#include <QTest>

#include <numbers>
#include <numeric>

using namespace tymbal;

namespace {

constexpr Analysis usual{32000, {0, 14400}};

std::vector<float> sung(const Song& song, int rate = usual.sampleRate, double seconds = 3, std::uint64_t seed = 1)
{
    SynthesisedSong sound = synthesise(song, rate, seconds, seed);
    addNoise(sound, {-3, seed}, 30);
    return sound.samples;
}

Song chirpAt(double carrierHz)
{
    Song song = Song::chirp();
    song.voice.carrierHz = carrierHz;
    song.voice.harmonicsDb.clear();
    return song;
}

/// The features of a whole sound whose names start with `prefix`.
std::vector<float> featuresOf(const std::vector<float>& sound, const QString& prefix)
{
    const auto recipe = recipes().make({"song", {{"low", 1000}}});
    const FrameRange whole{0, std::ssize(sound)};
    const arma::fmat features = recipe->describe({sound, {&whole, 1}}, usual).features;
    std::vector<float> values;
    for (std::size_t feature = 0; feature < features.n_rows; ++feature) {
        if (recipe->featureNames()[static_cast<qsizetype>(feature)].startsWith(prefix))
            values.push_back(features(feature, 0));
    }
    return values;
}

double distance(const std::vector<float>& a, const std::vector<float>& b, const QString& prefix)
{
    std::vector<float> apart = featuresOf(a, prefix);
    addTo(apart, featuresOf(b, prefix), -1);
    return std::sqrt(meanProduct(apart, apart));
}

/// At a rate of 1,000, so that frames are milliseconds.
std::vector<Span> windowsOf(const std::vector<Span>& spans, const std::vector<Span>& others = {}, Frame frames = 20000)
{
    return recipes().make({"song"})->cut({{}, {1000, 1, frames}, spans, others}, usual, {});
}

} // namespace

class SongRecipeTest : public QObject {
    Q_OBJECT

    test::SoundFiles m_files;

    Settings suited(const std::vector<std::vector<float>>& sounds, int rate, const Settings& given = {})
    {
        std::vector<Material> collection;
        for (const std::vector<float>& sound : sounds) {
            const AudioReader audio = m_files.open({sound}, rate);
            collection.push_back({audio.path(), audio.format(), {{audio.format().whole()}}});
        }
        Selection all(collection.size());
        std::iota(all.begin(), all.end(), 0);
        return recipes().make({"song", given})->suit(collection, {&all, 1}, {rate, {0, rate / 2.0}}, {}).front();
    }

private slots:
    void titlesGiveTheFrequencyOrRateThatAFeatureAnswersTo()
    {
        const SongRecipe recipe({{"window", 3}, {"low", 1000}, {"high", 0}});
        const QStringList titles = recipe.featureTitles(usual);
        QCOMPARE(QSet<QString>(titles.begin(), titles.end()).size(), recipe.featureNames().size());
        for (const auto& [carrierHz, rateHz] : {std::pair{3000.0, 12.0}, {9000.0, 55.0}}) {
            std::vector<float> sound(toFrames(3, usual.sampleRate));
            for (std::size_t i = 0; i < sound.size(); ++i) {
                const double turn = 2 * std::numbers::pi * i / usual.sampleRate;
                sound[i] = std::sin(turn * carrierHz) * (1 + 0.8 * std::sin(turn * rateHz)) / 4;
            }
            const auto strongest = [&](const QString& family) {
                const std::vector<float> values = featuresOf(sound, "f_" + family);
                const auto place = std::ranges::max_element(values) - values.begin();
                return titles[recipe.featureNames().indexOf("f_" + family + "_00") + place]
                    .section(' ', 2, 2)
                    .toDouble();
            };
            QCOMPARE_LT(std::abs(strongest("level") * 1000 / carrierHz - 1), 0.05);
            QCOMPARE_LT(std::abs(strongest("beat") / rateHz - 1), 0.1);
            QCOMPARE_LT(std::abs(strongest(carrierHz < 5000 ? "band2" : "band5") / rateHz - 1), 0.25);
            QCOMPARE_LT(std::abs(strongest("regularity") / rateHz - 1), 0.3);
        }
    }

    void rhythmTellsApartSongsOfOneCarrier()
    {
        Song trill = Song::trill();
        trill.voice = Song::chirp().voice;
        const std::vector<float> chirps = sung(Song::chirp());
        QCOMPARE_GT(distance(chirps, sung(trill), "f_band"),
                    2 * distance(chirps, sung(Song::chirp(), usual.sampleRate, 3, 2), "f_band"));
    }

    void loudnessDoesNotCount()
    {
        const std::vector<float> sound = sung(Song::buzz());
        QCOMPARE_LT(distance(sound, scaled(sound, 0.001F), "f_"), 1e-3);
    }

    void warmthMovesTheBeatAndLeavesTheRatios()
    {
        const auto songOf = [](double tempo, int syllables) {
            Song song = Song::chirp();
            song.rhythm = {0.01 / tempo, 0.02 / tempo, syllables, 0.05 / tempo, 0.005};
            return sung(song);
        };
        QCOMPARE_LT(distance(songOf(1, 3), songOf(1.2, 3), "f_ratio"),
                    0.7 * distance(songOf(1, 3), songOf(1, 7), "f_ratio"));
        QCOMPARE_GT(distance(songOf(1, 3), songOf(1.2, 3), "f_beat"), 0.1);
    }

    void aShortClickIsNotRepeatedIntoARhythm()
    {
        std::vector<float> click(640);
        Random random(1);
        for (std::size_t i = 100; i < click.size(); ++i)
            click[i] = static_cast<float>(random.normal() * std::exp((100.0 - i) / 60));
        std::vector<float> looped;
        while (looped.size() < 96000)
            looped.insert(looped.end(), click.begin(), click.end());
        QCOMPARE_LT(std::ranges::max(featuresOf(click, "f_regularity")), 0.3);
        QCOMPARE_GT(std::ranges::max(featuresOf(looped, "f_regularity")), 2);
    }

    void theBandAndTheWindowFollowTheCollection()
    {
        const std::vector<float> cricket = sung(chirpAt(4000), 48000);
        const Settings crickets = suited({cricket, cricket}, 48000);
        QCOMPARE(crickets, (Settings{{"low", 1000}, {"high", 16000}, {"window", 3}}));
        QCOMPARE_LE(suited({cricket, cricket, sung(chirpAt(450), 48000)}, 48000).at("low"), 250);
        const Settings katydid = suited({sung(chirpAt(60000), 500000, 0.8)}, 500000);
        QCOMPARE(katydid, (Settings{{"low", 16000}, {"high", 225000}, {"window", 0.75}}));
        QCOMPARE(suited({cricket}, 48000, {{"low", 300}, {"window", 2}}), (Settings{{"low", 300}, {"high", 16000}}));
    }

    void theWindowIsOneThatClipsOfEveryLengthCanFill()
    {
        const auto windowFor = [](std::initializer_list<Frame> lengths, Frame fileFrames = 0) {
            std::vector<Material> collection;
            Selection all;
            for (const Frame length : lengths) {
                all.push_back(collection.size());
                collection.push_back({{}, {1000, 1, std::max(length, fileFrames)}, {{{0, length}}}});
            }
            return song::windowsFor(collection, {&all, 1}).front();
        };
        QCOMPARE(windowFor({3000, 3000, 1000, 1000}), 1.0);
        QCOMPARE(windowFor({1900, 1700, 1600}), 1.5);
        QCOMPARE(windowFor({9000, 9000, 20, 20}), 3.0);
        QCOMPARE(windowFor({20, 30}), 0.25);
        // Segments of long recordings fill it with the sound around them.
        QCOMPARE(windowFor({3000, 3000, 1000, 1000}, 60000), 3.0);
    }

    void labelledSyllablesAreHeardAsOneSong()
    {
        std::vector<Span> syllables;
        for (Frame start = 1000; start < 6000; start += 100)
            syllables.push_back({{start, start + 100 - 60}});
        const std::vector<Span> expected{{{1000, 4000}}, {{1970, 4970}}, {{2940, 5940}}};
        QCOMPARE(windowsOf(syllables), expected);
        QCOMPARE(windowsOf({{{10000, 10020}}}), (std::vector<Span>{{{8510, 11510}}}));
        QCOMPARE(windowsOf({{{0, 20}}}, {}, 20), (std::vector<Span>{{{0, 20}}}));
    }

    void aWindowNeverTakesInAnotherClass()
    {
        Random random(4);
        for (int trial = 0; trial < 200; ++trial) {
            std::array<std::vector<Span>, 2> classes;
            for (Frame start = random.below(500); start < 15000;) {
                const FrameRange range{start, start + 1 + static_cast<Frame>(std::exp(random.uniform(0, 8.4)))};
                classes[classes[0].empty() ? 0 : random.below(2U)].push_back({range});
                start = range.end + random.below(2) * random.below(2000);
            }
            const std::vector<Span> windows = windowsOf(classes[0], classes[1]);
            for (const Span& other : classes[1])
                QVERIFY(std::ranges::none_of(windows, [&](const Span& window) { return window.overlaps(other); }));
            for (const Span& own : classes[0])
                QVERIFY(std::ranges::any_of(windows, [&](const Span& window) { return window.overlaps(own); }));
        }
        // One that sings in another band is no obstacle.
        const Band box{2000, 3000};
        QCOMPARE(windowsOf({{{10000, 10020}, 0, box}}, {{{9000, 9900}, 0, Band{5000, 6000}}}),
                 (std::vector<Span>{{{8510, 11510}, 0, box}}));
    }

    void fieldSoundsHaveTheirLevelAtAnyLengthAndRate()
    {
        Random random(5);
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const int rate = std::array{100, 8000, 44100, 500000}[seed % 4];
            const auto length = static_cast<std::size_t>(std::exp(random.uniform(0, 10)));
            const std::vector<float> sound = fieldSound(length, rate, {0, rate / 2.0}, seed);
            QCOMPARE(sound, fieldSound(length, rate, {0, rate / 2.0}, seed));
            QCOMPARE_LT(std::abs(meanProduct(sound, sound) - 1), 1e-3);

            std::vector<float> noisy = sound;
            addFieldNoise(noisy, rate, {0, rate / 2.0}, 20, seed);
            addTo(noisy, sound, -1);
            QCOMPARE_LE(std::abs(10 * std::log10(meanProduct(noisy, noisy)) + 20), 10.01);
        }
    }

    void theQuickLogarithmIsAccurate()
    {
        Random random(6);
        std::vector<float> values(1000);
        std::ranges::generate(values, [&] { return static_cast<float>(std::exp(random.uniform(-20, 20))); });
        const std::vector<float> logs = logsOf(values, 1e-6F);
        for (std::size_t i = 0; i < values.size(); ++i)
            QCOMPARE_LT(std::abs(logs[i] - std::log(values[i] + 1e-6)), 1e-5);
    }
};

QTEST_GUILESS_MAIN(SongRecipeTest)
#include "SongRecipeTest.moc"
