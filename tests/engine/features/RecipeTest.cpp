#include "engine/features/Recipe.h"

#include "engine/audio/Resampler.h"
#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Random.h"
#include "engine/features/Description.h"
#include "engine/features/Extraction.h"
#include "tests/support/sounds/SoundFiles.h"
#include "tests/support/sounds/Tones.h"

#include <QTest>

#include <numeric>

using namespace tymbal;
using test::withTone;

namespace {

constexpr Analysis usual{32000, {0, 14000}};

std::vector<float> songInNoise(const Song& song, int sampleRate)
{
    SynthesisedSong sound = synthesise(song, sampleRate, 1.5, 1);
    addNoise(sound, {-3, 1}, 25);
    return sound.samples;
}

std::vector<Span> cutOf(const Recipe& recipe, const AudioReader& audio, std::vector<Span> spans,
                        const Analysis& analysis = usual)
{
    return recipe.cut({audio.path(), audio.format(), std::move(spans)}, analysis, {});
}

arma::fmat featuresOf(const MethodChoice& choice, AudioReader audio, const Analysis& analysis,
                      int channel = allChannels, std::optional<Band> box = {})
{
    const auto recipe = recipes().make(choice);
    const std::vector<Span> whole{{audio.format().whole(), channel, box}};
    return extract(*recipe, audio, cutOf(*recipe, audio, whole, analysis), analysis, {}).features;
}

/// The features of instances that were cut from a copy of the sound at the usual rate. A detector may place a pulse's
/// edges a little differently in another copy, which says nothing about what the features hear.
arma::fmat featuresAt(std::vector<Span> instances, const QString& id, AudioReader audio, const Analysis& analysis,
                      int channel)
{
    const auto converted = [&](Frame frames) {
        return toFrames(toSeconds(frames, usual.sampleRate), audio.format().sampleRate);
    };
    for (Span& span : instances) {
        const Frame start = converted(span.range.start);
        span = {{start, start + converted(span.range.length())}, channel, span.band};
    }
    return extract(*recipes().make({id}), audio, instances, analysis, {}).features;
}

/// The largest difference between two cells; infinite unless the shapes agree and every cell is finite.
float difference(const arma::fmat& a, const arma::fmat& b)
{
    if (a.n_cols == 0 || a.n_cols != b.n_cols || a.n_rows != b.n_rows)
        return INFINITY;
    return a.is_finite() && b.is_finite() ? arma::abs(a - b).max() : INFINITY;
}

bool finite(const arma::fmat& features)
{
    return difference(features, features) == 0;
}

/// Some spans in order and apart, from one frame to half a second long, the first and last at the ends.
std::vector<Span> randomSpans(Frame frames, Random& random)
{
    std::vector<Span> spans;
    for (Frame start = 0; start < frames - 1; start = spans.back().range.end + 1 + random.below(3000)) {
        const auto length = static_cast<Frame>(std::exp(random.uniform(0, 10)));
        spans.push_back({{start, std::min(start + length, frames - 2)}, 0});
    }
    std::erase_if(spans, [](const Span& span) { return span.range.empty(); });
    spans.push_back({{frames - 1, frames}, 0, Band{1000, 9000}});
    return spans;
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

    test::SoundFiles m_files;
    std::vector<float> m_chirp = songInNoise(Song::chirp(), 32000);
    std::vector<float> m_trill = songInNoise(Song::trill(), 32000);

    /// How far apart the features of two different songs are: the scale on which other differences count as none.
    float contrast(const QString& id)
    {
        AudioReader chirp = m_files.open({m_chirp}, 32000);
        const std::vector<Span> instances = cutOf(*recipes().make({id}), chirp, {{chirp.format().whole()}});
        return difference(featuresAt(instances, id, std::move(chirp), usual, 0),
                          featuresAt(instances, id, m_files.open({m_trill}, 32000), usual, 0));
    }

private slots:
    // The contract that every recipe keeps.

    void featuresAreNamedAndTellSongsApart()
    {
        for (const MethodInfo& method : recipes().methods()) {
            QStringList names = recipes().make({method.id})->featureNames();
            QCOMPARE(names.removeDuplicates(), 0);
            QVERIFY(std::ranges::all_of(names, [](const QString& name) { return name.startsWith("f_"); }));
            QCOMPARE(featuresOf({method.id}, m_files.open({m_chirp}, 32000), usual).n_rows, std::size_t(names.size()));
            QVERIFY(contrast(method.id) > 0 && std::isfinite(contrast(method.id)));
        }
    }

    void instancesComeInOrderAndFromTheSpans()
    {
        Random random(1);
        const AudioReader audio = m_files.open({m_chirp}, 32000);
        const std::vector<Span> spans = randomSpans(audio.format().frames, random);
        for (const MethodInfo& method : recipes().methods()) {
            const std::vector<Span> instances = cutOf(*recipes().make({method.id}), audio, spans);
            QVERIFY(!instances.empty());
            QVERIFY(std::ranges::is_sorted(instances, {}, [](const Span& span) { return span.range.start; }));
            for (const Span& instance : instances) {
                QVERIFY(!instance.range.empty() && instance.range.within(audio.format().whole()) == instance.range);
                QVERIFY(std::ranges::any_of(spans, [&](const Span& span) {
                    return span.range.overlaps(instance.range) && span.channel == instance.channel &&
                           span.band == instance.band;
                }));
            }
        }
    }

    void aRowDoesNotDependOnTheOthersOrOnTheThread()
    {
        Random random(2);
        for (const int rate : {32000, 44100}) {
            AudioReader audio = m_files.open({songInNoise(Song::buzz(), rate)}, rate);
            for (const MethodInfo& method : recipes().methods()) {
                const auto recipe = recipes().make({method.id});
                const std::vector<Span> instances = cutOf(*recipe, audio, randomSpans(audio.format().frames, random));
                const Progress progress;
                const arma::fmat all = extract(*recipe, audio, instances, usual, progress).features;
                QVERIFY(std::abs(progress.fraction() - 1) < 1e-6);
                std::vector<float> differences(instances.size());
                parallelFor(instances.size(), [&](std::size_t i) {
                    AudioReader own(audio.path());
                    differences[i] = difference(extract(*recipe, own, {instances[i]}, usual, {}).features,
                                                selectColumns(all, {&i, 1}));
                });
                QCOMPARE_LT(std::ranges::max(differences), 1e-3 * contrast(method.id));
                QCOMPARE(extract(*recipe, audio, {}, usual, {}).features.n_cols, 0U);
            }
        }
    }

    void theRecordersRateLeavesNoTrace()
    {
        AudioReader fast = m_files.open({songInNoise(Song::buzz(), 192000)}, 192000);
        for (const MethodInfo& method : recipes().methods()) {
            const auto recipe = recipes().make({method.id});
            const auto cutWhole = [&](const AudioReader& audio) {
                return cutOf(*recipe, audio, {{audio.format().whole()}});
            };
            std::vector<Span> instances;
            for (const int rate : {32000, 44100}) {
                ResampledReader resampled(fast, rate);
                AudioReader slow = m_files.open({resampled.read(resampled.format().whole())}, rate);
                QVERIFY(std::abs(1.0 * cutWhole(slow).size() / cutWhole(fast).size() - 1) < 0.1);
                instances = rate == usual.sampleRate ? cutWhole(slow) : instances;
                const arma::fmat expected = featuresAt(instances, method.id, AudioReader(fast.path()), usual, 0);
                const arma::fmat features = featuresAt(instances, method.id, std::move(slow), usual, 0);
                QCOMPARE_LT(difference(features, expected), 0.01 * contrast(method.id));
            }
        }
    }

    void soundOutsideTheBandTheBoxOrTheChannelDoesNotCount()
    {
        const std::vector<float> spoilt = withTone(withTone(m_chirp, 32000, 300, 0.3), 32000, 12000, 0.3);
        const Band band{2000, 10000};
        for (const MethodInfo& method : recipes().methods()) {
            const auto change = [&](const Analysis& analysis, int channel, std::optional<Band> box) {
                AudioReader audio = m_files.open({m_chirp}, 32000);
                const auto instances =
                    cutOf(*recipes().make({method.id}), audio, {{audio.format().whole(), 0, box}}, analysis);
                const arma::fmat clean = featuresAt(instances, method.id, std::move(audio), analysis, 0);
                const arma::fmat features =
                    featuresAt(instances, method.id, m_files.open({spoilt, m_chirp}, 32000), analysis, channel);
                return difference(features, clean) / contrast(method.id);
            };
            QCOMPARE_GT(change(usual, 0, {}), 0.1);
            QCOMPARE(change(usual, 1, {}), 0.0F);
            QCOMPARE_LT(change({32000, band}, 0, {}), 0.01);
            QCOMPARE_LT(change(usual, 0, band), 0.02);
        }
    }

    void anySoundAtAnyRateGivesFiniteFeatures()
    {
        std::vector<float> huge = m_chirp;
        huge[100] = 3e38F;
        for (const MethodInfo& method : recipes().methods()) {
            for (const int rate : {8000, 96000, 500000}) {
                for (const auto& samples : {m_chirp, huge, std::vector<float>(5000), std::vector{0.5F}}) {
                    for (const Analysis analysis : {Analysis{rate, {0, rate / 2.0}}, Analysis{8000, {3000, 3100}}})
                        QVERIFY(finite(featuresOf({method.id}, m_files.open({samples}, rate), analysis)));
                }
            }
            for (const Band box : {Band{20000, 30000}, Band{5000, 5000}})
                QVERIFY(finite(featuresOf({method.id}, m_files.open({m_chirp}, 32000), usual, 0, box)));
            for (const Parameter& parameter : method.parameters) {
                for (const double value : {parameter.minimum, parameter.maximum})
                    QVERIFY(finite(
                        featuresOf({method.id, {{parameter.key, value}}}, m_files.open({m_chirp}, 32000), usual)));
            }
        }
    }

    void badBandsAreRefusedAndWorkCanBeCancelled()
    {
        AudioReader audio = m_files.open({m_chirp}, 32000);
        const Progress progress;
        progress.cancel();
        for (const MethodInfo& method : recipes().methods()) {
            const auto recipe = recipes().make({method.id});
            const std::vector<Span> instances = cutOf(*recipe, audio, {{audio.format().whole()}});
            for (const Band band : {Band{0, 17000}, Band{500, 500}})
                QVERIFY_THROWS_EXCEPTION(UsageError, extract(*recipe, audio, instances, {32000, band}, {}));
            QVERIFY_THROWS_EXCEPTION(Cancelled, extract(*recipe, audio, instances, usual, progress));
        }
    }

    // The mfcc recipe.

    void mfccWindowsTileASpanAndTheLastOverlaps()
    {
        const std::vector<Span> spans{{{0, 250}}, {{300, 500}}, {{600, 630}}};
        const std::vector<Span> expected{{{0, 100}},   {{100, 200}}, {{150, 250}},
                                         {{300, 400}}, {{400, 500}}, {{600, 630}}};
        QCOMPARE(recipes().make({"mfcc"})->cut({{}, {1000, 1, 700}, spans}, usual, {}), expected);
        QCOMPARE(recipes().make({"mfcc", {{"window", 0.05}}})->cut({{}, {2000, 1, 700}, spans}, usual, {}), expected);
    }

    void mfccMatchesLibrosa()
    {
        // librosa 0.11: feature.mfcc(y=samples, sr=rate, n_mfcc=40, center=False).mean(axis=1). In the second case most
        // bands lie on the 80 dB floor.
        struct Case {
            int rate;
            double noise;
            std::vector<float> expected;
        };
        const std::vector<Case> cases{
            {44100, 0.01, {-310.44, -2.81, -38.94, -6.69, 36.69,  5.42,  -35.07, -8.64, 31.81,  12.39,
                           -25.22,  -6.03, 24.08,  7.45,  -20.23, -6.50, 19.11,  9.45,  -11.58, -5.94,
                           9.69,    6.49,  -4.26,  -4.08, 3.16,   2.93,  -2.20,  -0.40, 4.98,   3.78,
                           2.86,    2.72,  0.72,   -2.60, -0.80,  1.20,  1.29,   -1.18, -1.79,  -0.32}},
            {22050, 3e-5, {-538.27, 31.35, -65.56, -75.12, 10.41, 75.92, 41.07, -39.64, -60.81, -5.66,
                           45.92,   32.81, -15.43, -33.57, -8.31, 18.58, 15.58, -3.69,  -11.13, -2.93,
                           4.65,    2.93,  -1.47,  -1.46,  0.92,  1.08,  -0.56, -1.09,  -0.20,  0.45,
                           0.43,    0.41,  0.24,   -0.46,  -0.97, -0.31, 0.86,  0.98,   -0.08,  -0.88}}};
        for (const auto& [rate, noise, expected] : cases) {
            Random random(7);
            std::vector<float> samples(4096);
            for (int i = 0; i < 4096; ++i)
                samples[i] = 0.5 * std::sin(0.3 * i + 2e-5 * i * i) * i / 4096 + noise * random.uniform(-1, 1);
            arma::fmat column(40, 1);
            std::ranges::copy(expected, column.begin());
            const arma::fmat ours =
                featuresOf({"mfcc", {{"window", 1}}}, m_files.open({samples}, rate), {rate, {0, rate / 2.0}});
            QCOMPARE_LT(difference(ours, column), 0.01);
        }
    }

    void mfccGivesNoiseTheSameLevelInShortAndLongWindows()
    {
        std::vector<float> noise(64000);
        addNoise(noise, 32000, {}, {0, 16000}, 0.01);
        const auto levelDb = [&](double window) {
            const arma::fmat features = featuresOf({"mfcc", {{"window", window}}}, m_files.open({noise}, 32000), usual);
            double sum = 0;
            for (std::size_t i = 0; i < features.n_cols; ++i)
                sum += features(0, i);
            return sum / features.n_cols / std::sqrt(128);
        };
        QVERIFY(std::abs(levelDb(2) - levelDb(0.1)) < 0.2);
        QVERIFY(std::abs(levelDb(0.02) - levelDb(0.1)) < 1);
    }

    void mfccCanPadAShortSoundWithSilence()
    {
        const std::vector<float> click = test::tone(5000, 32000, 0.02);
        std::vector<float> padded(3200);
        std::ranges::copy(click, padded.begin() + 1280);
        QCOMPARE(difference(featuresOf({"mfcc", {{"pad", 1}}}, m_files.open({click}, 32000), usual),
                            featuresOf({"mfcc"}, m_files.open({padded}, 32000), usual)),
                 0.0F);
    }

    // The lfcc recipes.

    void lfccGivesEachPulseItsCarrierAndDuration()
    {
        for (const auto& [rate, carrierHz] : {std::pair(16000, 4700.0), {44100, 4700.0}, {250000, 61000.0}}) {
            SynthesisedSong song = synthesise({{.carrierHz = carrierHz, .attack = 0.1, .release = 0.1}}, rate, 1.5, 1);
            addNoise(song, {0, 1}, 40);
            for (const double adaptive : {0, 1}) {
                const arma::fmat features = featuresOf({"lfcc", {{"cepstrum", 0}, {"adaptive", adaptive}}},
                                                       m_files.open({song.samples}, rate), {rate, {0, 0.45 * rate}});
                QCOMPARE(features.n_cols, song.syllables.size());
                for (std::size_t i = 0; i < features.n_cols; ++i) {
                    QCOMPARE_LT(std::abs(1000 * std::exp2(features(0, i)) / carrierHz - 1), 0.002);
                    QCOMPARE_LT(
                        std::abs(std::exp2(features(1, i)) - 1000 * toSeconds(song.syllables[i].length(), rate)), 3);
                }
            }
        }
    }

    void lfccFindsARippleInTheSpectrumAtAnyLoudness()
    {
        // An echo 0.5 ms late ripples the spectrum once in 2 kHz: 8 half cycles over the paper's band. In decibels,
        // its height is 20 / ln(10) times the echo's, and the orthonormal transform multiplies that by sqrt(40).
        for (const float loudness : {1.0F, 1e-4F}) {
            std::vector<float> click(1600);
            click[792] = loudness;
            click[808] = 0.3F * loudness;
            for (const double logFirst : {0, 1}) {
                const auto recipe = recipes().make({"lfcc", {{"low", 2000}, {"high", 10000}, {"log_first", logFirst}}});
                const FrameRange whole{0, 1600};
                const arma::fmat features = recipe->describe({click, {&whole, 1}}, usual).features;
                QCOMPARE(recipe->featureNames()[7], "f_lfcc_08");
                QCOMPARE_LT(std::abs(features(7, 0) - 0.3 * 20 / std::numbers::ln10 * std::sqrt(40)), 0.3);
                QCOMPARE_LT(std::abs(features(6, 0)) + std::abs(features(8, 0)), 0.1);
            }
        }
    }

    void lfccKeepsLabelledSyllablesAndSongsThatNeverPause()
    {
        SynthesisedSong song = synthesise(Song::chirp(), 32000, 30, 1);
        addNoise(song, {0, 1}, 30);
        std::vector<Span> labelled;
        labelled.reserve(song.syllables.size());
        for (const FrameRange syllable : song.syllables)
            labelled.push_back({syllable, 0, Band{3000.0 + labelled.size(), 6000}});
        const auto recipe = recipes().make({"lfcc"});
        const std::vector<Span> pulses = cutOf(*recipe, m_files.open({song.samples}, 32000), labelled);
        QCOMPARE(pulses.size(), labelled.size());
        for (std::size_t i = 0; i < pulses.size(); ++i)
            QCOMPARE_GT(pulses[i].range.within(labelled[i].range).length(), labelled[i].range.length() / 2);

        const std::vector<Span> pieces{{{0, 48000}}, {{48000, 96000}}, {{80000, 128000}}};
        const AudioReader steady = m_files.open({test::tone(5000, 32000, 4)}, 32000);
        QCOMPARE(cutOf(*recipes().make({"lfcc", {{"adaptive", 0}}}), steady, {{{0, 128000}}}), pieces);
        QCOMPARE(cutOf(*recipe, steady, {{{0, 128000}}}).size(), pieces.size());
    }

    void fixedLfccFramesOverlapOnTheActiveParts()
    {
        SynthesisedSong song = synthesise(Song::chirp(), 32000, 2, 1);
        addNoise(song, {0, 1}, 30);
        const AudioReader audio = m_files.open({song.samples}, 32000);
        const std::vector<Span> frames = cutOf(*recipes().make({"lfcc-fixed"}), audio, {{audio.format().whole()}});
        QCOMPARE(frames[0].range.length(), 3200);
        QCOMPARE(frames[1].range.start - frames[0].range.start, 320);
        for (const Span& frame : frames) {
            QVERIFY(std::ranges::any_of(song.echemes, [&](FrameRange echeme) {
                return frame.range.within(echeme).length() > frame.range.length() - 100;
            }));
        }
    }

    void lfccFamiliesAndNormalisationsCanBeSwitched()
    {
        QCOMPARE(recipes().make({"lfcc"})->featureNames().size(), 25);
        QCOMPARE(recipes().make({"lfcc", {{"cepstrum", 0}, {"duration", 0}}})->featureNames().size(), 1);
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 recipes().make({"lfcc", {{"cepstrum", 0}, {"duration", 0}, {"dominant", 0}}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, recipes().make({"lfcc", {{"low", 5000}, {"high", 4000}}}));

        const arma::fmat plain = featuresOf({"lfcc"}, m_files.open({m_chirp}, 32000), usual);
        const arma::fmat features = featuresOf({"lfcc", {{"mean_subtraction", 1}, {"range_normalisation", 1}}},
                                               m_files.open({m_chirp}, 32000), usual);
        std::vector<float> first;
        for (std::size_t i = 0; i < features.n_cols; ++i) {
            first.push_back(features(0, i));
            QCOMPARE(features(23, i), plain(23, i));
        }
        QCOMPARE_LT(std::abs(std::accumulate(first.begin(), first.end(), 0.0)), 1e-3);
        QCOMPARE(std::ranges::max(first) - std::ranges::min(first), 1.0F);
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "RecipeTest.moc"
