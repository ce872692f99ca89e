#include "engine/dsp/spectra/SpectrogramTile.h"

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "engine/dsp/LevelSurvey.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/dsp/spectra/PowerSpectrum.h"
#include "tests/support/sounds/SoundFiles.h"
#include "tests/support/sounds/Tones.h"

#include <QTest>

using namespace tymbal;

namespace {

constexpr int rate = 48000;

std::vector<float> whiteNoise(Frame frames, double deviation)
{
    Random random(1);
    std::vector<float> samples(frames);
    for (float& sample : samples)
        sample = static_cast<float>(deviation * random.uniform(-1, 1) * std::sqrt(3.0));
    return samples;
}

double dbOf(TileLevel level)
{
    return static_cast<double>(level) / levelsPerDb;
}

SpectrogramTile analyseAll(AudioReader& reader, const TilePlan& plan)
{
    return TileAnalyser(plan).analyse(reader, allChannels, reader.format().whole(), {});
}

} // namespace

class SpectrogramTileTest : public QObject {
    Q_OBJECT

    AudioReader readerOf(const std::vector<float>& samples) { return m_files.open({samples}, rate); }

    test::SoundFiles m_files;

private slots:
    void batchesAgreeWithFftwAtEverySize()
    {
        constexpr int stride = 37;
        const std::vector<float> signal = whiteNoise(9000, 0.3);
        for (int size = 16; size <= 8192; size *= 2) {
            for (const int length : {size, size / 2}) {
                const std::vector<float> window = hannWindow(length);
                BatchFft batch(window, size);
                batch.add(&signal[400], 1); // An earlier stretch must leave no trace.
                batch.finish();
                batch.add(signal.data(), stride);
                batch.add(&signal[5], stride);
                batch.finish();
                Fft fft(size);
                std::vector<float> expected(fft.bins());
                std::vector<float> second(fft.bins());
                for (int lane = 0; lane < BatchFft::lanes; ++lane) {
                    fft.power(&signal[lane * stride], window, expected);
                    fft.power(&signal[lane * stride + 5], window, second);
                    std::ranges::transform(expected, second, expected.begin(), std::ranges::max);
                    QVERIFY(test::largestDifference(batch.peaks(lane), expected) < 1e-5 * std::ranges::max(expected));
                }
            }
        }
    }

    void aToneHasItsLevelAndAmplitudeByEveryPlan()
    {
        AudioReader reader = readerOf(test::tone(6000, rate, 1.1, 0.1));
        for (const WindowShape shape :
             {WindowShape::Hann, WindowShape::Hamming, WindowShape::BlackmanHarris, WindowShape::Rectangular}) {
            for (const TilePlan plan : {TilePlan{shape, 32, 64}, {shape, 512, 16384}, {shape, 8192, 512}}) {
                const SpectrogramTile tile = analyseAll(reader, plan);
                QCOMPARE(tile.columns(), (reader.format().frames - 1) / plan.framesPerColumn + 1);
                const std::int64_t middle = tile.columns() / 2;
                QVERIFY(std::abs(dbOf(tile.column(middle)[plan.fftSize() / 8]) + 20) < 0.06);
                QCOMPARE(tile.extents[middle].highest, 0.1F);
                QCOMPARE(tile.extents[middle].lowest, -0.1F);
                QVERIFY(std::abs(tile.extents[middle].meanSquare - 0.005) < 1e-5);
            }
        }
    }

    void noClickFallsBetweenWindows()
    {
        Random random(2);
        for (int trial = 0; trial < 40; ++trial) {
            const TilePlan plan{WindowShape::Hann, 32 << random.below(6), Frame(8) << random.below(14)};
            std::vector<float> samples(70000);
            const Frame at = 1000 + random.below(68000);
            samples[at] = 0.5;
            AudioReader reader = readerOf(samples);
            const SpectrogramTile tile = analyseAll(reader, plan);
            const Frame column = at / plan.framesPerColumn;
            const double bestDb = 20 * std::log10(0.5 * 4 / plan.window);
            const double db = dbOf(tile.column(column)[10]);
            QVERIFY(db > bestDb - 6.1 && db < bestDb + 0.1);
            QCOMPARE(tile.extents[column].highest, 0.5F);
            for (Frame other = 0; other < tile.columns(); ++other) {
                if (std::abs(other - column) > 1 + plan.window / plan.framesPerColumn)
                    QCOMPARE(tile.column(other)[10], silentLevel);
            }
        }
    }

    void tilesJoinWithoutSeams()
    {
        AudioReader reader = readerOf(whiteNoise(100'001, 0.1));
        const TilePlan plan{WindowShape::Hann, 256, 1024};
        TileAnalyser analyser(plan);
        std::vector<TileLevel> joined = analyser.analyse(reader, 0, {0, 3 * 1024}, {}).levels;
        std::ranges::copy(analyser.analyse(reader, 0, {3 * 1024, 100'001}, {}).levels, std::back_inserter(joined));
        QVERIFY(joined == analyseAll(reader, plan).levels);
    }

    void longWorkCanBeCancelled()
    {
        AudioReader reader = readerOf(whiteNoise(5000, 0.1));
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, surveyLevels(reader, 0, progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, powerSpectrum(reader, {{0, 5000}}, progress));
    }

    void theSurveyFindsNoiseHumAndSong()
    {
        constexpr double deviation = 0.001;
        std::vector<float> samples = test::withTone(whiteNoise(4 * rate, deviation), rate, 3000, 0.01);
        const std::vector<float> song = test::tone(12000, rate, 0.2, 0.1);

        std::ranges::transform(song, samples, samples.begin(), std::plus());
        AudioReader reader = readerOf(samples);
        const LevelSurvey survey = surveyLevels(reader, 0, {});
        const double noiseDb = 10 * std::log10(deviation * deviation * 4 * 1.5 / 512);
        QVERIFY(std::abs(survey.noiseDb - noiseDb) < 1);
        QVERIFY(std::abs(survey.loudDb + 20) < 0.2);
        QVERIFY(std::abs(survey.noiseDb + survey.excessDb[32] + 40) < 2);

        for (const TilePlan plan :
             {TilePlan{WindowShape::Hann, 128, 16384}, {WindowShape::BlackmanHarris, 2048, 16384}}) {
            const SpectrogramTile tile = analyseAll(reader, plan);
            double meanDb = 0;
            for (const TileLevel level : tile.column(5).last(101).first(100))
                meanDb += dbOf(level) / 100;
            QVERIFY(std::abs(meanDb - noiseDb - LevelSurvey::noiseShiftDb(plan, 2.0 * 16384 / plan.window)) < 1);
        }
    }

    void theSpectrumPeaksAtTheToneInTheBand()
    {
        AudioReader reader = readerOf(test::withTone(test::tone(4321, rate, 0.5, 0.5), rate, 15000, 0.05));
        for (const Frame length : {100, 1024, 1500, 20000}) {
            const PowerSpectrum spectrum = powerSpectrum(reader, {{1000, 1000 + length}}, {});
            QVERIFY(std::abs(spectrum.peakHz - 4321) < 2);
            QVERIFY(std::abs(spectrum.peakDb + 6.02) < 0.4);
            QVERIFY(!spectrum.sampled);
        }
        QVERIFY(std::abs(powerSpectrum(reader, {{0, 20000}, 0, Band{10000, 20000}}, {}).peakHz - 15000) < 2);
        QVERIFY(std::isfinite(powerSpectrum(reader, {{7, 8}}, {}).peakHz));
        QVERIFY(powerSpectrum(reader, {{0, Frame(1) << 40}}, {}).sampled);
    }
};

QTEST_GUILESS_MAIN(SpectrogramTileTest)
#include "SpectrogramTileTest.moc"
