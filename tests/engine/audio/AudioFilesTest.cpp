#include "engine/audio/AudioFiles.h"

#include "engine/audio/AudioFlaw.h"
#include "engine/audio/AudioOpening.h"
#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioStamp.h"
#include "engine/audio/AudioWriter.h"
#include "engine/audio/Resampler.h"
#include "engine/audio/decode/InvertedStereo.h"
#include "engine/audio/decode/TriggerGaps.h"
#include "engine/audio/decode/sources/SkimmedFile.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/RealData.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/SoundFiles.h"
#include "tests/support/sounds/Tones.h"
#include "tests/support/sounds/WavBytes.h"

#include <QTemporaryDir>
#include <QTest>

#include <sndfile.h>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int flac = int{SF_FORMAT_FLAC} | SF_FORMAT_PCM_16;
constexpr int vorbis = int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS;
constexpr int mp3 = int{SF_FORMAT_MPEG} | SF_FORMAT_MPEG_LAYER_III;
constexpr int wav = SF_FORMAT_WAV;

QByteArray wamdField(int id, const QByteArray& value)
{
    return number(id, 2) + number(value.size(), 4) + value;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<float> noise(Frame count)
{
    Random random(1);
    std::vector<float> samples(count);
    std::ranges::generate(samples, [&] { return random.uniform(-0.3, 0.3); });
    return samples;
}

QString causeOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const FileError& error) {
        return error.cause();
    }
    return {};
}

} // namespace

class AudioFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QByteArray& bytes, const QString& name = "Grille à 鈴虫.wav")
    {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

    QString encoded(int format, int channels, Frame frames, int rate = 48000)
    {
        const QString path = m_folder.filePath("encoded");
        SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(qPrintable(path), SFM_WRITE, &info);
        sf_writef_float(file, noise(frames * channels).data(), frames);
        sf_close(file);
        return path;
    }

private slots:
    void aSkimmedFileGivesAnyBytesInAnyOrder()
    {
        Random random(1);
        QByteArray content(40'000, 0);
        std::ranges::generate(content, [&] { return static_cast<char>(random.next()); });
        const Scratch scratch;
        SkimmedFile file(scratch.write("bytes", content));
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (int i = 0; i < 2000; ++i) {
            const qint64 near = std::max<qint64>(file.pos() + random.below(200U) - 100, 0);
            const qint64 start = i % 3 == 0 ? file.pos() : i % 3 == 1 ? near : random.below(41'000U);
            const qint64 size = 1 + random.below(i % 5 == 0 ? 20'000U : 100U);
            QVERIFY(file.seek(start));
            QCOMPARE(file.read(size), content.mid(start, size));
            QCOMPARE(file.atEnd(), start + size >= content.size());
        }
    }

    void knowsAudioByName()
    {
        QVERIFY(isAudioFileName("night/20240101_000000.WAV") && isAudioFileName("a.b.Flac"));
        QVERIFY(!isAudioFileName("night/._a.wav") && !isAudioFileName("wav") && !isAudioFileName("a.wav.txt"));
        QVERIFY(audioNameFilters().contains("*.WAV"));
    }

    void anyRangeMatchesOnePass_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("channels");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("8 bit") << (wav | SF_FORMAT_PCM_U8) << 1 << 0.0;
        QTest::newRow("16 bit") << (wav | SF_FORMAT_PCM_16) << 2 << 0.0;
        QTest::newRow("24 bit") << (int{SF_FORMAT_WAVEX} | SF_FORMAT_PCM_24) << 3 << 1e-7;
        QTest::newRow("RF64") << (int{SF_FORMAT_RF64} | SF_FORMAT_FLOAT) << 1 << 0.0;
        QTest::newRow("ADPCM") << (wav | SF_FORMAT_IMA_ADPCM) << 1 << 0.0;
        QTest::newRow("AIFF") << (int{SF_FORMAT_AIFF} | SF_FORMAT_PCM_16) << 1 << 0.0;
        QTest::newRow("FLAC") << flac << 2 << 0.0;
        QTest::newRow("Vorbis") << vorbis << 1 << 0.0;
        QTest::newRow("GSM") << (wav | SF_FORMAT_GSM610) << 1 << 0.0;
        QTest::newRow("Opus") << (int{SF_FORMAT_OGG} | SF_FORMAT_OPUS) << 1 << 1e-3;
        QTest::newRow("MP3") << mp3 << 1 << 1e-5;
    }

    void anyRangeMatchesOnePass()
    {
        QFETCH(int, format);
        QFETCH(int, channels);
        QFETCH(double, tolerance);
        const QString path = encoded(format, channels, format == vorbis ? 900000 : 250000);
        SF_INFO info{};
        SNDFILE* file = sf_open(qPrintable(path), SFM_READ, &info);
        std::vector<float> all(info.frames * channels);
        QCOMPARE(sf_readf_float(file, all.data(), info.frames), info.frames);
        sf_close(file);

        AudioReader reader(path);
        QCOMPARE(reader.format(), (AudioFormat{48000, channels, info.frames}));
        Random random(2);
        Frame start = 0;
        for (int i = 0; i < 150; ++i) {
            start = i % 3 != 0 ? start + random.below(20000) - 8000 : random.below(info.frames + 2000) - 1000;
            start = i % 10 == 9 ? info.frames - random.below(9000) : start;
            const int channel = random.below(channels + 1) - 1;
            const std::vector<float> got = reader.read({start, start + (i == 0 ? 99000 : random.below(1500))}, channel);
            std::vector<float> expected(got.size());
            for (Frame frame = std::max<Frame>(start, 0); frame < std::min(start + std::ssize(got), info.frames);
                 ++frame) {
                const float* first = &all[frame * channels];
                expected[frame - start] =
                    channel == allChannels ? std::accumulate(first, first + channels, 0.0F) / channels : first[channel];
            }
            QVERIFY2(largestDifference(got, expected) <= tolerance, qPrintable(QString::number(start)));
        }
        QVERIFY(causeOf([&] { reader.read({0, 1}, channels); }).contains("no channel"));
    }

    void opensAllTheAudioThatIsThere_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray data = chunk("data", ramp(1000));
        QTest::newRow("size never written") << riff(chunk("data", {})) + ramp(1000);
        QTest::newRow("streamed") << riff("data" + number(0xffffffff, 4)) + ramp(1000);
        QTest::newRow("cut in a sample") << riff(chunk("data", ramp(3000))).left(44 + 2001);
        QTest::newRow("stray data tag") << riff(data) + "data" + QByteArray(8, '\0');
        QTest::newRow("no RIFF size") << riff(data).replace(4, 4, number(0, 4));
        QTest::newRow("odd chunk, padded") << riff(chunk("note", "abc") + '\0' + data);
        QTest::newRow("odd chunk, not padded") << riff(chunk("note", "abc") + data);
        QTest::newRow("odd chunk, not padded, cut")
            << riff(chunk("note", "abc") + chunk("data", ramp(1001))).chopped(2);
        QTest::newRow("chunk after") << riff(data + chunk("guan", "GUANO|Version: 1.0"));
    }

    void opensAllTheAudioThatIsThere()
    {
        QFETCH(QByteArray, bytes);
        AudioReader reader(saved(bytes));
        QCOMPARE(reader.format().frames, 1000);
        const QString row = QTest::currentDataTag();
        QCOMPARE(reader.isCutShort(), row.contains("cut") || row.contains("never"));
        QCOMPARE(reader.read({998, 1001}), (std::vector{998 / 32768.0F, 999 / 32768.0F, 0.0F}));
    }

    void readsOnPastAStaleSizeButNotIntoTagsOrPadding()
    {
        const QByteArray start = riff(chunk("data", ramp(1000)));
        const AudioReader stale(saved(start + ramp(40000)));
        QVERIFY(stale.format().frames == 41000 && stale.isCutShort());
        for (const QByteArray& stray : {QByteArray(80000, '\0'), "ID3" + ramp(40000), ramp(3000)}) {
            const AudioReader whole(saved(start + stray));
            QVERIFY(whole.format().frames == 1000 && !whole.isCutShort());
        }
    }

    void saysWhatIsWrongWithAFileThatOpens()
    {
        const auto flaw = [&](const QByteArray& bytes) {
            AudioReader audio(saved(bytes));
            return flawOf(audio, {});
        };
        const QByteArray zeros(100000, '\0');
        VERIFY_HAS(flaw(riff(chunk("data", zeros))), "only silence");
        QCOMPARE(flaw(riff(chunk("data", zeros + ramp(2)))), "");
        VERIFY_HAS(flaw(riff(chunk("data", ramp(9000))).left(16044)),
                   "cut short or never finished; all the audio that is there, 1.00 s");
    }

    void findsTheLengthOfAnMp3WithoutItsHeader()
    {
        // Loud noise takes large frames, and the silence after it small ones.
        std::vector<float> samples = noise(20000);
        samples.resize(300000);
        const QString path = m_folder.filePath("variable.mp3");
        SF_INFO info{.samplerate = 48000, .channels = 1, .format = mp3};
        SNDFILE* file = sf_open(qPrintable(path), SFM_WRITE, &info);
        sf_writef_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        const QByteArray bytes = contentOf(path);
        const QByteArray bare = bytes.mid(bytes.indexOf("\xff\xfb", bytes.indexOf("Xing")));
        for (const QByteArray& tag : {QByteArray(), "ID3\3" + number(0, 5) + '\x64' + QByteArray(100, '\0')}) {
            AudioReader reader(saved(tag + bare));
            const Frame frames = reader.format().frames;
            QVERIFY2(frames >= 300000 && frames < 300000 + 3 * 1152, qPrintable(QString::number(frames)));
            QVERIFY(!reader.isCutShort());
            // Without the header, the encoder's and the decoder's delays stay in.
            QVERIFY(largestDifference(reader.read({6105, 7105}), AudioReader(path).read({5000, 6000})) < 1e-5);
            QCOMPARE(reader.read({frames - 2, frames}), std::vector<float>(2));
        }
    }

    void aTriggeredFileGetsItsSilencesBack()
    {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            QByteArray stored;
            QByteArray whole;
            for (int piece = 0; piece < 8; ++piece) {
                const QByteArray sound = ramp(random.below(4) == 0 ? 0 : random.below(20000));
                const qint64 blocks = round % 2 == 0 && piece == 7 ? 0 : 1 + random.below(200);
                stored += sound + (blocks > 0 ? gapMarker(blocks) : QByteArray());
                whole += sound + QByteArray(512 * blocks, '\0');
            }
            AudioReader expected(saved(riff(chunk("data", whole)), "whole.wav"));
            const QByteArray bytes = riff(chunk("data", stored));
            AudioReader named(saved(bytes, "20240903_202615T.WAV"));
            AudioReader renamed(saved(bytes + guano("Original Filename:20240903_202615T.WAV"), "renamed.wav"));
            QCOMPARE(named.format(), expected.format());
            QCOMPARE(named.restoredFrames(), (whole.size() - stored.size()) / 2);
            QVERIFY(renamed.read(renamed.format().whole()) == expected.read(expected.format().whole()));
            for (int i = 0; i < 60; ++i) {
                const Frame start = random.below(whole.size() / 2 + 400) - 200;
                const FrameRange range{start, start + static_cast<Frame>(random.below(9000))};
                QVERIFY(named.read(range) == expected.read(range));
            }
            QCOMPARE(AudioReader(saved(bytes, "plain.wav")).format().frames, stored.size() / 2);
        }
        const QString endless = saved(riff(chunk("data", gapMarker(0xffffffff))), "20240903_202615T.WAV");
        VERIFY_HAS(causeOf([&] { const AudioReader reader(endless); }), "over a day");
    }

    void storedFramesAreThoseThatOtherProgramsCount()
    {
        const QByteArray stored = gapMarker(9) + ramp(1000) + gapMarker(1) + gapMarker(40) + ramp(500) + gapMarker(3);
        const QString path = saved(riff(chunk("data", stored)), "20240903_202616T.WAV");
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, openAudio(path, 1, cancelled));

        const auto gaps = triggerGapsOf(path, {});
        const std::vector<float> whole = AudioReader(path).read(AudioReader(path).format().whole());
        const std::vector<float> plain = AudioReader(saved(riff(chunk("data", stored)))).read({0, stored.size() / 2});
        QCOMPARE(gaps->storedFrame(std::ssize(whole)), std::ssize(plain));
        for (Frame frame = 0; frame < std::ssize(whole); ++frame) {
            QVERIFY(gaps->storedFrame(frame) <= gaps->storedFrame(frame + 1));
            if (whole[frame] == 0)
                continue;
            const Frame place = gaps->storedFrame(frame);
            QCOMPARE(plain[place], whole[frame]);
            QCOMPARE(gaps->restored({place, place + 1}), (FrameRange{frame, frame + 1}));
        }
        // From deep in one silence to deep in another.
        QCOMPARE(gaps->restored({gaps->storedFrame(1000), gaps->storedFrame(9000)}),
                 (FrameRange{9 * 256 - 128, 10 * 256 + 1000 + 128}));
    }

    void onlyStereoThatWouldCancelIsHeardByOneChannel_data()
    {
        QTest::addColumn<double>("gain");   // of the song in the second channel
        QTest::addColumn<int>("delay");     // of the same, in frames; 6 is half its period
        QTest::addColumn<double>("own");    // each channel's own noise
        QTest::addColumn<double>("common"); // hiss and hum that are the same in both
        QTest::addColumn<int>("seconds");   // of which the song takes the last
        QTest::addColumn<bool>("inverted");
        QTest::newRow("inverted") << -1.0 << 0 << 0.0 << 0.0 << 1 << true;
        QTest::newRow("inverted, and weaker") << -0.6 << 0 << 0.02 << 0.0 << 2 << true;
        QTest::newRow("inverted, and louder") << -1.5 << 0 << 0.02 << 0.0 << 2 << true;
        QTest::newRow("faint inverted crosstalk") << -0.05 << 0 << 0.0 << 0.0 << 1 << false;
        QTest::newRow("inverted, under louder noise") << -1.0 << 0 << 0.2 << 0.0 << 1 << true;
        QTest::newRow("inverted, with common hum") << -1.0 << 0 << 0.0 << 0.01 << 2 << true;
        QTest::newRow("inverted, after a long silence") << -1.0 << 0 << 0.0 << 0.0 << 90 << true;
        QTest::newRow("inverted, after long noise") << -1.0 << 0 << 0.01 << 0.0 << 90 << true;
        QTest::newRow("the same twice") << 1.0 << 0 << 0.01 << 0.0 << 1 << false;
        QTest::newRow("one side only") << 0.0 << 0 << 0.01 << 0.0 << 1 << false;
        QTest::newRow("one side dead") << 0.0 << 0 << 0.0 << 0.0 << 1 << false;
        for (const int delay : {2, 3, 4, 5, 7, 20})
            QTest::addRow("microphones %d frames apart", delay) << 1.0 << delay << 0.01 << 0.0 << 1 << false;
    }

    void onlyStereoThatWouldCancelIsHeardByOneChannel()
    {
        QFETCH(double, gain);
        QFETCH(int, delay);
        QFETCH(double, own);
        QFETCH(double, common);
        QFETCH(int, seconds);
        QFETCH(bool, inverted);
        constexpr int rate = 48000;
        const Frame frames = Frame{seconds} * rate;
        const auto song = [&](Frame i) {
            return i >= frames - rate && i % 2000 < 1200 ? 0.1 * std::sin(2 * std::numbers::pi * i / 12) : 0;
        };
        Random random(3);
        std::vector<std::vector<float>> channels(2, std::vector<float>(frames));
        for (Frame i = 0; i < frames; ++i) {
            const double both = common * (random.uniform(-1, 1) + 30 * std::sin(2 * std::numbers::pi * 50 * i / rate));
            channels[0][i] = song(i) + both + random.uniform(-1, 1) * own;
            channels[1][i] = gain * song(i - delay) + both + random.uniform(-1, 1) * own;
        }
        SoundFiles files;
        AudioReader audio = files.open(channels, rate);
        const int sole = gain < -1 ? 1 : 0;
        QCOMPARE(channelForMix(audio.path()), inverted ? sole : allChannels);
        for (const FrameRange range : {FrameRange{frames - 777, frames}, {0, 100}, {frames - rate, frames}}) {
            const std::vector<float> mixed = audio.read(range);
            for (Frame i = range.start; i < range.end; ++i)
                QCOMPARE(mixed[i - range.start],
                         inverted ? channels[sole][i] : channels[0][i] / 2 + channels[1][i] / 2);
        }
        QVERIFY(audio.read(audio.format().whole(), 1) == channels[1]);
    }

    void aTimeExpandedFileHasItsTrueRate_data()
    {
        QTest::addColumn<int>("headerRate");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("trueRate");
        QTest::newRow("GUANO") << 25600 << guano("TE: 10\nSamplerate: 256000") << 256000;
        QTest::newRow("wamd") << 32000
                              << chunk("wamd", wamdField(0x0d, QByteArray(70000, 'v')) + wamdField(0x0f, number(8, 2)))
                              << 256000;
        QTest::newRow("header put right") << 192000 << guano("TE: 10\nSamplerate: 192000") << 192000;
        for (const char* factor : {"0", "-10", "ten", "1e9", "nan", "2.5", ""})
            QTest::addRow("TE %s", factor) << 44100 << guano(QByteArray("TE: ") + factor) << 44100;
    }

    void aTimeExpandedFileHasItsTrueRate()
    {
        QFETCH(int, headerRate);
        QFETCH(QByteArray, after);
        QFETCH(int, trueRate);
        AudioReader audio(saved(riff(chunk("data", ramp(100)) + after, headerRate)));
        Recording recording = readRecording(audio);
        QCOMPARE(recording.format, (AudioFormat{trueRate, 1, 100}));
        QCOMPARE(recording.notes.timeExpansion, trueRate / headerRate);
        QCOMPARE(readRecorderNotes(audio.path()), recording.notes);
        writeClip(m_folder.filePath("clip.wav"), audio, {{0, 50}});
        QCOMPARE(AudioReader(m_folder.filePath("clip.wav")).headerRate(), trueRate);

        setTimeExpansion(recording, 5);
        QCOMPARE(AudioReader(recording).format(), (AudioFormat{5 * headerRate, 1, 100}));
        VERIFY_HAS(causeOf([&] { setTimeExpansion(recording, 100); }), "Tymbal reads up to");
        saved(riff(chunk("data", ramp(30)), 8000));
        VERIFY_HAS(causeOf([&] { const AudioReader reader(recording); }), "another sample rate");
    }

    void theDigestFollowsTheAudioAlone()
    {
        const QByteArray data = chunk("data", ramp(30000));
        const qint64 digest = readStamp(saved(riff(data))).digest;
        QCOMPARE(readStamp(saved(riff(guano("Note: sure") + data), "copy.wav")).digest, digest);
        QVERIFY(readStamp(saved(riff(data).replace(60000, 2, "ab"))).digest != digest);
        QCOMPARE(readStamp(m_folder.path()), FileStamp());
    }

    void givesWhatIsLeftOfACutFile()
    {
        for (const int format :
             {flac, vorbis, mp3, int{SF_FORMAT_AIFF} | SF_FORMAT_PCM_16, int{SF_FORMAT_W64} | SF_FORMAT_PCM_16}) {
            const QString path = encoded(format, 1, 100000);
            const QByteArray bytes = contentOf(path);
            AudioReader cut(saved(bytes.left(bytes.size() * 2 / 3)));
            QVERIFY2(cut.isCutShort() && !AudioReader(path).isCutShort(), qPrintable(QString::number(format, 16)));
            const FrameRange left = cut.format().whole();
            QVERIFY2(left.end > 40000 && left.end < 70000,
                     qPrintable(QString("%1 %2").arg(format, 0, 16).arg(left.end)));
            QVERIFY(largestDifference(cut.read(left), AudioReader(path).read(left)) < 1e-5);
        }
    }

    void findsTheLengthOfAnUnfinishedFlac()
    {
        QByteArray bytes = contentOf(encoded(flac, 1, 50000));
        QCOMPARE(AudioReader(saved(bytes.replace(22, 4, number(0, 4)))).format().frames, 50000);
    }

    void readsAroundDamage()
    {
        const QString path = encoded(flac, 1, 200000);
        QByteArray bytes = contentOf(path);
        AudioReader reader(saved(bytes.replace(bytes.size() / 2, 500, QByteArray(500, 'x'))));
        QVERIFY(causeOf([&] { reader.read({0, 200000}); }).contains("damaged"));
        QCOMPARE(reader.read({190000, 191000}), AudioReader(path).read({190000, 191000}));
    }

    void saysWhyNot_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray data = chunk("data", ramp(100));
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("header only") << riff(chunk("data", {})) << "no audio";
        QTest::newRow("notes only") << riff(chunk("data", {}) + chunk("guan", "Make: X\n")) << "no audio";
        QTest::newRow("half a header") << riff(data).left(26) << "cut short";
        QTest::newRow("zeros") << QByteArray(9000, '\0') << "only zeros";
        QTest::newRow("text") << QByteArray("file,label\na.wav,cricket\n") << "is not audio";
        QTest::newRow("MP4") << number(0x18000000, 4) + "ftypM4A " + ramp(100) << "lacks the index";
        QTest::newRow("ADTS") << "\xff\xf1\x50\x80" + ramp(100) << "no audio";
        QTest::newRow("unknown encoding") << riff(data, 8000, 1, 0x5741) << "encoding";
        QTest::newRow("no rate") << riff(data, 0) << "rate of 0 Hz";
        QTest::newRow("absurd rate") << riff(data, 2000000000) << "rate of 2000000000 Hz";
        QTest::newRow("too many channels") << riff(data, 8000, 5000) << "5000 channels";
    }

    void saysWhyNot()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString said = causeOf([&] { const AudioReader reader(saved(bytes)); });
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void namesMissingFilesAndFolders()
    {
        QCOMPARE(causeOf([&] { const AudioReader reader(m_folder.filePath("none.wav")); }), "does not exist");
        QVERIFY(causeOf([&] { const AudioReader reader(m_folder.path()); }).contains("folder"));
        QCOMPARE(readRecorderNotes(m_folder.path()), RecorderNotes{});
    }

    void survivesSpoiltHeaders()
    {
        const QByteArray whole = riff(chunk("LIST", "INFO" + chunk("ICMT", "Recorded")) + chunk("data", ramp(50)));
        Random random(3);
        for (int i = 0; i < 500; ++i) {
            QByteArray bytes = whole;
            bytes[random.below(72)] = static_cast<char>(random.next());
            const QString path = saved(bytes.left(20 + random.below(200)));
            QCOMPARE(readRecorderNotes(path), RecorderNotes{});
            Frame frames = 0;
            causeOf([&] { frames = AudioReader(path).format().frames; });
            QVERIFY(frames <= bytes.size());
        }
    }

    void samplesAreFinite()
    {
        const QString path = m_folder.filePath("float.wav");
        writeWav(path, std::vector<float>{NAN, 0.5, INFINITY, -INFINITY, 3e38F, 2}, 8000,
                 {.channels = 2, .floating = true});
        QCOMPARE(AudioReader(path).read({0, 3}), (std::vector<float>{0.25, 0, 1}));
    }

    void clipsKeepSamplesDepthAndComment()
    {
        const QString path = m_folder.filePath("clip.wav");
        const QString comment = "source: /é/鈴虫.wav\n" + QString(9001, 'x');
        for (const int format : {wav | SF_FORMAT_PCM_U8, flac, wav | SF_FORMAT_PCM_24, wav | SF_FORMAT_FLOAT}) {
            AudioReader source(encoded(format, 2, 70000));
            for (const int channel : {allChannels, 1}) {
                writeClip(path, source, {{999, 80000}, channel}, comment);
                AudioReader clip(path);
                QCOMPARE(clip.format(), (AudioFormat{48000, channel == allChannels ? 2 : 1, 69001}));
                QCOMPARE(clip.sampleType(), source.sampleType());
                QVERIFY(clip.read({0, 69001}) == source.read({999, 70000}, channel));
                QCOMPARE(readWavComment(path), comment);
            }
        }
    }

    void aCancelledClipLeavesNothing()
    {
        AudioReader source(encoded(flac, 1, 1000));
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeClip(m_folder.filePath("no.wav"), source, {{0, 1000}}, {}, progress));
        QVERIFY(QDir(m_folder.path()).entryList({"no.wav*"}).isEmpty());
    }

    void resampledReadsKeepTime_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        for (const auto& [from, to] :
             {std::pair{44100, 48000}, {48000, 16000}, {8000, 44100}, {312500, 44100}, {22051, 16000}, {16000, 16000}})
            QTest::addRow("%d to %d", from, to) << from << to;
    }

    void resampledReadsKeepTime()
    {
        QFETCH(int, from);
        QFETCH(int, to);
        const QString path = m_folder.filePath("tone.wav");
        writeWav(path, tone(3001, from, 2), from, {.floating = true});
        AudioReader reader(path);
        ResampledReader resampled(reader, to);
        QCOMPARE(resampled.format().frames, 2 * to);
        const std::vector<float> expected = tone(3001, to, 2);
        Random random(4);
        for (int i = 0; i < 30; ++i) {
            Frame start = 1000 + random.below(2 * to - 8000);
            for (int piece = 0; piece < 3; ++piece) {
                const std::vector<float> got = resampled.read({start, start + 1 + random.below(1500)});
                QVERIFY(largestDifference(got, std::span(expected).subspan(start, got.size())) < 2e-4);
                start += std::ssize(got) + (piece == 0 ? 0 : random.below(600) - 300);
            }
        }
        QCOMPARE(resampled.read({2 * to, 2 * to + 2}), std::vector<float>(2));
    }

    void resamplerKeepsLengthAndDoesNotAlias()
    {
        Resampler resampler(96000, 16000);
        std::vector<float> output;
        for (int i = 0; i < 10; ++i)
            resampler.process(tone(9000, 96000, 0.1), output);
        resampler.finish(output);
        QCOMPARE(output.size(), 16000);
        QVERIFY(amplitudeAt(output, 7000, 16000) < 1e-4);
    }

    void readsNotes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("expected");
        const auto moth = [](const QByteArray& text) { return chunk("LIST", "INFO" + chunk("ICMT", text + '\0')); };
        QTest::newRow("GUANO")
            << "20200101_000000.wav"
            << guano("Timestamp: 2022-08-15 21:34:14.1234567+0100\r\nTemperature Int: 30\nTemperature Ext:-1.5")
            << "2022-08-15T21:34:14.123+01:00 -1.5 ambient";
        QTest::newRow("bad fields") << "20200101_000000.wav"
                                    << guano(
                                           "Timestamp: 2022-13-45T00:00:00\nTemperature Ext: nan\nTemperature Int: 21")
                                    << "2020-01-01T00:00:00 21 recorder";
        QTest::newRow("no sensor") << "a.wav" << guano("Timestamp:\nTemperature Ext: -999") << "";
        QTest::newRow("AudioMoth")
            << "a.WAV"
            << moth("Recorded at 20:26:15 03/09/2024 (UTC-3:30) by AudioMoth 24E144055E080032 at low gain while "
                    "battery was 4.2V and temperature was 19.3C.")
            << "2024-09-03T20:26:15-03:30 19.3 recorder | AudioMoth 24E144055E080032";
        QTest::newRow("first AudioMoths") << "5B8D3F20.WAV" << QByteArray() << "2018-09-03T14:03:12Z";
        QTest::newRow("place and device")
            << "a.wav" << guano("Make: Acme\nModel: Acme Ear\nSerial:\nLoc Position: -33.5 151.25")
            << " | Acme Ear | -33.5 151.25";
        QTest::newRow("decimal commas") << "a.wav" << guano("Loc Position: 52,5 -1,25") << " | 52.5 -1.25";
        for (const char* position : {"0 0", "91 10", "10 181", "52.5", "north", "nan nan"})
            QTest::addRow("position %s", position) << "a.wav" << guano(QByteArray("Loc Position: ") + position) << "";
        QTest::newRow("Song Meter") << "a.wav"
                                    << chunk("wamd", wamdField(1, "SM4") + wamdField(2, "S4A04894") +
                                                         wamdField(5, "2019-01-02 04:48:02-05:00") +
                                                         wamdField(0x14, "WGS84,45.5,S,73.25,W,12") +
                                                         wamdField(0x15, "50.0F") + number(0x16, 2) +
                                                         number(0xffffffff, 4))
                                    << "2019-01-02T04:48:02-05:00 10 recorder | SM4 S4A04894 | -45.5 -73.25";
        QTest::newRow("triggered") << "20240903_202615T.WAV" << QByteArray() << "2024-09-03T20:26:15";
        QTest::newRow("SM3") << "SM304290_0+1_20211001$120004.wav" << QByteArray() << "2021-10-01T12:00:04 | SM304290";
        QTest::newRow("SM4") << "20180101_20190102_044802_010.wav" << QByteArray() << "2019-01-02T04:48:02";
        QTest::newRow("ISO") << "20190102T044802Z_site.wav" << QByteArray() << "2019-01-02T04:48:02Z";
        QTest::newRow("not a date") << "20191402_044802.wav" << QByteArray() << "";
    }

    void readsNotes()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, after);
        QTEST(described(saved(riff(chunk("data", ramp(10)) + after), name)), "expected");
    }

    void readsRealRecorders()
    {
        if (realData("formats").isEmpty())
            QSKIP("No real recordings");
        const auto check = [](const char* file, double seconds, const QString& notes) {
            const QString path = realData(QString("formats/") + file);
            QVERIFY2(std::abs(AudioReader(path).format().seconds() - seconds) < 1e-4, file);
            QVERIFY2(!AudioReader(path).isCutShort(), file);
            QCOMPARE(described(path), notes);
        };
        check("wildlife-acoustics/Echometer.wav", 6.9825,
              "2022-08-15T21:34:14+01:00 | Wildlife Acoustics Echo Meter Touch 2 Standard Android | 50.7179 -1.76111");
        check("guano/0166_20240531_223911.wav", 4.0337,
              "2024-05-31T22:39:11 15.4 ambient | BATLOGGER S2 22060166 | 49.0931 5.04787");
        check("audiomoth/Audiomoth.WAV", 10,
              "2024-09-03T20:26:15+01:00 19.3 recorder | Open Acoustic Devices AudioMoth 24E144055E080032");
        check("audiomoth/audiomoth_gps.wav", 2, "2024-05-28T10:00:00Z 12.8 recorder | AudioMoth 243B1F026488F56E");
        check("audiomoth/metadata.wav", 14.9694, "2020-04-04T10:25:00Z | AudioMoth 24526B065D325963");
        check("wav/stray-data-tag.wav", 0.5, "");
    }

private:
    static QString described(const QString& path)
    {
        const RecorderNotes notes = readRecorderNotes(path);
        return notes.timestamp +
               (notes.temperatureC ? QString(" %1 %2").arg(*notes.temperatureC).arg(notes.temperatureSource) : "") +
               (notes.device.isEmpty() ? "" : " | " + notes.device) +
               (notes.latitude && notes.longitude ? QString(" | %1 %2").arg(*notes.latitude).arg(*notes.longitude)
                                                  : "");
    }
};

QTEST_GUILESS_MAIN(AudioFilesTest)
#include "AudioFilesTest.moc"
