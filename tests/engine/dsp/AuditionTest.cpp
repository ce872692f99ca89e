#include "engine/dsp/audition/Audition.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioWriter.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/sounds/Tones.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int deviceRate = 48000;

std::vector<float> sum(std::vector<float> left, const std::vector<float>& right)
{
    std::ranges::transform(left, right, left.begin(), std::plus());
    return left;
}

/// The next `frames` frames of a mono audition, or what is left of it.
std::vector<float> next(Audition& audition, Frame frames)
{
    std::vector<float> samples(frames);
    samples.resize(audition.render(samples));
    return samples;
}

double largestStep(std::span<const float> samples)
{
    return std::max<double>({largestDifference(samples.first(samples.size() - 1), samples.subspan(1)),
                             std::abs(samples.front()), std::abs(samples.back())});
}

bool hasTone(std::span<const float> samples, double hz, double amplitude, int rate = deviceRate)
{
    return std::abs(amplitudeAt(samples, hz, rate) - amplitude) < 2e-4 + amplitude / 100;
}

} // namespace

class AuditionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    AudioReader recording(const std::vector<float>& samples, int rate, int channels = 1)
    {
        writeWav(m_folder.filePath("a.wav"), samples, rate, {.channels = channels, .floating = true});
        return AudioReader(m_folder.filePath("a.wav"));
    }

    std::vector<float> heard(const std::vector<float>& samples, int rate, const AuditionOptions& options,
                             std::optional<Band> band = {}, int outputRate = deviceRate)
    {
        AudioReader reader = recording(samples, rate);
        Audition audition(reader, {reader.format().whole(), allChannels, band}, options, outputRate, 1);
        return next(audition, 10 * outputRate);
    }

private slots:
    void passesTheChosenChannelUnchanged()
    {
        const std::vector<float> right = tone(1000, deviceRate, 0.2);
        std::vector<float> stereo;
        for (const float sample : right)
            stereo.insert(stereo.end(), {0.5F, sample});
        AudioReader reader = recording(stereo, deviceRate, 2);
        Audition audition(reader, {{1000, 99999}, 1}, {}, deviceRate, 3);
        std::vector<float> output(3 * 9000, 1.0F);
        QCOMPARE(audition.render(output), 8600);
        for (int i = 3 * 200; i < 3 * 8400; ++i)
            QCOMPARE(output[i], right[1000 + i / 3]);
        QCOMPARE(output.back(), 0.0F);
        QCOMPARE(audition.render(output), 0);
    }

    void keepsPitchAndLengthAtAnyRates()
    {
        for (const int rate : {8000, 44100, 312500, 500000}) {
            for (const int outputRate : {16000, 44100, 96000}) {
                const std::vector<float> output = heard(tone(3000, rate, 0.1), rate, {}, {}, outputRate);
                QCOMPARE(std::ssize(output), outputRate / 10);
                QVERIFY(hasTone(output, 3000, 0.25, outputRate));
            }
        }
    }

    void ultrasoundIsSilentUntilSlowed()
    {
        const std::vector<float> song = tone(60000, 384000, 0.05);
        QVERIFY(hasTone(heard(song, 384000, {}), 12000, 0));
        for (const int slowdown : {4, 7, 20}) {
            const std::vector<float> output = heard(song, 384000, {.slowdown = slowdown});
            QCOMPARE(std::ssize(output), 2400 * slowdown);
            QVERIFY(hasTone(output, 60000.0 / slowdown, 0.25));
        }
    }

    void keepsOnlyTheBand()
    {
        const auto mix = sum(sum(tone(1500, 44100, 0.3), tone(2050, 44100, 0.3)), tone(13000, 44100, 0.3));
        const std::vector<float> output = heard(mix, 44100, {.bandOnly = true}, Band{2000, 12000});
        QVERIFY(hasTone(output, 1500, 0) && hasTone(output, 2050, 0.25) && hasTone(output, 13000, 0));
        QVERIFY(hasTone(heard(mix, 44100, {}, Band{2000, 12000}), 1500, 0.25));
        QVERIFY(hasTone(heard(mix, 44100, {.bandOnly = true}), 1500, 0.25));
    }

    void heterodynesWithoutAliasesOrSeams()
    {
        // The sum frequency, 87 kHz, would fold to 9 kHz.
        const std::vector<float> output =
            heard(tone(45000, 96000, 0.3), 96000, {.heterodyne = true, .heterodyneHz = 42000});
        QVERIFY(largestDifference(std::span(output).subspan(500, 13000),
                                  std::span<const float>(tone(3000, deviceRate, 0.3)).subspan(500, 13000)) < 1e-3);
        QVERIFY(
            hasTone(heard(tone(38000, 250000, 0.1), 250000, {.heterodyne = true, .heterodyneHz = 40000}), 2000, 0.25));
    }

    void tunesItselfToTheSong()
    {
        const auto mix =
            sum(sum(tone(250, 256000, 0.1, 0.5), tone(40000, 256000, 0.1, 0.2)), tone(90000, 256000, 0.1, 0.1));
        QVERIFY(hasTone(heard(mix, 256000, {.heterodyne = true}), 2500, 0.2));
        QVERIFY(hasTone(heard(mix, 256000, {.heterodyne = true}, Band{70000, 120000}), 2500, 0.1));
    }

    void limitsWithoutDistorting()
    {
        QVERIFY(hasTone(heard(tone(1000, 44100, 0.2, 0.01), 44100, {.gainDb = 20}), 1000, 0.1));
        const std::vector<float> loud = heard(tone(1000, 44100, 0.2), 44100, {.gainDb = 40});
        QVERIFY(std::ranges::max(loud) <= 1 && std::ranges::min(loud) >= -1);
        QVERIFY(amplitudeAt(loud, 1000, deviceRate) > 0.95 && amplitudeAt(loud, 3000, deviceRate) < 0.005);
    }

    void neverClicks()
    {
        AudioReader reader = recording(std::vector(20000, 0.5F), 44100);
        Audition audition(reader, {{3000, 8000}}, {.loop = true}, deviceRate, 1);
        std::vector<float> output;
        const auto append = [&](const std::vector<float>& more) {
            output.insert(output.end(), more.begin(), more.end());
        };
        append(next(audition, 12000));
        audition.setOptions({.loop = true, .heterodyne = true, .heterodyneHz = 15000});
        append(next(audition, 1000));
        audition.setOptions({.loop = true, .slowdown = 2});
        audition.setOptions({.loop = true, .slowdown = 3});
        append(next(audition, 1000));
        audition.setOptions({.loop = true, .slowdown = 3, .gainDb = -12});
        append(next(audition, 2000));
        QVERIFY(std::abs(output.back() - 0.1256) < 1e-3);
        append(audition.fadeOut());
        QVERIFY(largestStep(output) < 0.01);
        QVERIFY(next(audition, 10).empty());
    }

    void knowsWhichFrameIsHeard()
    {
        std::vector<float> click(30000);
        click[20000] = 0.9F;
        AudioReader reader = recording(click, 96000);
        Audition audition(reader, {{10000, 30000}, 0, Band{2000, 9000}}, {.loop = true}, deviceRate, 1);
        Frame rendered = 0;
        const auto clickHeardAt = [&](Frame frames) {
            const std::vector<float> output = next(audition, frames);
            const Frame loudest = std::ranges::max_element(output) - output.begin();
            return audition.recordingFrame(std::exchange(rendered, rendered + frames) + loudest);
        };
        QCOMPARE(clickHeardAt(11000), 20000);
        QCOMPARE(clickHeardAt(11000), 20000);
        audition.setOptions({.bandOnly = true, .slowdown = 5});
        QCOMPARE(clickHeardAt(30000), 20000);
        QCOMPARE(audition.recordingFrame(100), 10200);
        QCOMPARE(next(audition, 99999).size(), 10000);
        QCOMPARE(audition.recordingFrame(999999), 30000);
    }

    void doesNotDependOnTheSizeOfPieces()
    {
        AudioReader reader = recording(tone(30000, 192000, 0.1), 192000);
        Random random(5);
        for (int i = 0; i < 20; ++i) {
            const Frame start = random.below(19000);
            const Span span{
                {start, start + 1 + random.below(i % 2 == 0 ? 20 : 9000)}, 0, Band{25000, 25000.0 + i * 500}};
            const AuditionOptions options{i % 3 == 0, i % 4 < 2, 1 + random.below(20),
                                          i % 5 < 2,  {},        random.uniform(0, 30)};
            Audition whole(reader, span, options, deviceRate, 1);
            Audition pieces(reader, span, options, deviceRate, 1);
            const std::vector<float> expected = next(whole, 6000);
            for (Frame done = 0; done < std::ssize(expected);) {
                const auto piece = next(pieces, std::min<Frame>(1 + random.below(900), 6000 - done));
                QVERIFY(!piece.empty() && std::ranges::equal(piece, std::span(expected).subspan(done, piece.size())));
                done += std::ssize(piece);
            }
        }
    }
};

QTEST_GUILESS_MAIN(AuditionTest)
#include "AuditionTest.moc"
