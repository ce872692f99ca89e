#include "engine/audio/AudioFlaw.h"
#include "engine/audio/AudioOpening.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/FfmpegProgram.h"
#include "tests/support/sounds/Tones.h"

#include <QTemporaryFile>
#include <QTest>
#include <QtEndian>

#include <unistd.h>

#include <numbers>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 48000;
constexpr Frame frames = 150'123;

/// A rising tone, which fits itself at no other delay, in noise that AAC replaces with its own.
std::vector<float> sweep()
{
    Random random(1);
    std::vector<float> samples(frames);
    for (Frame i = 0; i < frames; ++i) {
        const double seconds = toSeconds(i, rate);
        samples[i] =
            0.4 * std::sin(2 * std::numbers::pi * (900 + 400 * seconds) * seconds) + random.uniform(-0.02, 0.02);
    }
    return samples;
}

double rmsDifference(std::span<const float> a, std::span<const float> b)
{
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return std::sqrt(sum / a.size());
}

/// Under half of what a shift by one sample would give.
constexpr double codingError = 0.03;

QByteArray bigEndian(quint32 value)
{
    const quint32 stored = qToBigEndian(value);
    return {reinterpret_cast<const char*>(&stored), sizeof stored};
}

} // namespace

class PhoneFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::vector<float> m_sound;
    QTemporaryFile m_printed;
    int m_standardError = -1;

    std::vector<float> wholeOf(const QString& name)
    {
        AudioReader audio(m_scratch.path(name));
        return audio.read(audio.format().whole(), 0);
    }

    QString refusalOf(const QByteArray& bytes, const QString& name = "refused.m4a")
    {
        return errorOf([&] { const AudioReader audio(m_scratch.write(name, bytes)); });
    }

private slots:
    void initTestCase()
    {
        writeWav(m_scratch.path("sound.wav"), sweep(), rate);
        m_sound = wholeOf("sound.wav");
        runFfmpeg(m_scratch.path(),
                  "-i sound.wav index-last.m4a -movflags +faststart index-first.m4a -b:a 24k noisy.m4a bare.aac "
                  "-movflags delay_moov -frag_duration 400000 fragments.mp4 -use_editlist 0 untrimmed.m4a "
                  "-ar 24000 core.m4a -ac 2 stereo.aac -af pan=5.1|c0=c0|c4=c0 surround.m4a -c:a alac lossless.m4a "
                  "-c:a alac lossless.caf plain.caf -c:a adpcm_ima_qt ima.caf sound.wv sound.webm sound.mp3 "
                  "-write_xing 0 -id3v2_version 0 bare.mp3 -c:a libmp3lame mp3.wav sound.ogg -c:a flac flac.oga "
                  "-encryption_scheme cenc-aes-ctr -encryption_key " +
                      QString(32, '1') + " -encryption_kid " + QString(32, '2') + " locked.m4a");
        runFfmpeg(m_scratch.path(),
                  "-f lavfi -i color=s=32x32:r=5:d=4 -i sound.wav -f lavfi -i sine=d=1 "
                  "-map 0 -map 1 -c:v mpeg4 video.mov -map 0 -map 1 -c:v mjpeg -c:a pcm_s16le camera.mov "
                  "-map 0 -map 1 video.ogv -map 0 -c:v mpeg4 mute.mp4 "
                  "-map 2 -map 1 -disposition:a:0 0 -disposition:a:1 default tracks.m4a");
        // The last byte of the codec's settings, which now say that there is a high band up to twice the rate.
        QByteArray core = m_scratch.read("core.m4a");
        m_scratch.write("high-band.m4a", core.replace(core.lastIndexOf("\x56\xe5") + 2, 1, "\x98"));
        m_scratch.write("joined.mp3", m_scratch.read("sound.mp3").repeated(2));
        m_scratch.write("runs-on.mp3", m_scratch.read("sound.mp3") + m_scratch.read("bare.mp3"));
        m_scratch.write("joined.ogg", m_scratch.read("sound.ogg").repeated(2));
        m_scratch.write("tagged.mp3",
                        QByteArray("ID3\3\0\0\0\0\0\x0a", 10) + QByteArray(700, '\0') + m_scratch.read("sound.mp3"));
        QVERIFY(m_printed.open());
        m_standardError = dup(STDERR_FILENO);
        dup2(m_printed.handle(), STDERR_FILENO);
    }

    void cleanupTestCase()
    {
        dup2(m_standardError, STDERR_FILENO);
        m_printed.seek(0);
        QCOMPARE(m_printed.readAll(), QByteArray());
    }

    void givesTheSoundThatWentIn_data()
    {
        QTest::addColumn<double>("error");
        for (const char* name : {"lossless.m4a", "lossless.caf", "plain.caf", "sound.wv", "camera.mov", "flac.oga"})
            QTest::newRow(name) << 0.0;
        for (const char* name : {"index-last.m4a", "index-first.m4a", "fragments.mp4", "surround.m4a", "tracks.m4a",
                                 "video.mov", "video.ogv", "sound.webm", "tagged.mp3"})
            QTest::newRow(name) << codingError;
    }

    void givesTheSoundThatWentIn()
    {
        QFETCH(double, error);
        AudioReader audio(m_scratch.path(QTest::currentDataTag()));
        QCOMPARE(audio.format().sampleRate, rate);
        QCOMPARE(audio.format().frames, frames);
        QCOMPARE_LE(rmsDifference(audio.read({0, frames}, 0), m_sound), error);
        QCOMPARE(audio.sampleType(), error == 0 ? SampleType::Int16 : SampleType::Float);
        QCOMPARE(flawOf(audio, {}), "");
    }

    void anyRangeEqualsThatPartOfAWholeRead_data()
    {
        QTest::addColumn<double>("tolerance");
        for (const char* name : {"noisy.m4a", "bare.aac", "fragments.mp4", "high-band.m4a", "surround.m4a", "video.mov",
                                 "camera.mov", "lossless.caf", "ima.caf", "sound.wv", "sound.webm", "joined.ogg"})
            QTest::newRow(name) << 0.0;
        for (const char* name : {"joined.mp3", "runs-on.mp3", "mp3.wav"})
            QTest::newRow(name) << 1e-6;
    }

    void anyRangeEqualsThatPartOfAWholeRead()
    {
        QFETCH(double, tolerance);
        const std::vector<float> whole = wholeOf(QTest::currentDataTag());
        AudioReader audio(m_scratch.path(QTest::currentDataTag()));
        Random random(2);
        Frame start = 0;
        for (int i = 0; i < 30; ++i) {
            start = i % 2 == 0 ? random.below(whole.size()) : start + random.below(9000) - 4000;
            const FrameRange range = audio.format().whole().within({start, start + 1 + random.below(6000)});
            QCOMPARE_LE(largestDifference(audio.read(range, 0), std::span(whole).subspan(range.start, range.length())),
                        tolerance);
        }
    }

    void aHighBandGivesTheFullRate()
    {
        const AudioFormat format = AudioReader(m_scratch.path("high-band.m4a")).format();
        QCOMPARE(format.sampleRate, rate);
        QCOMPARE(format.frames, 2 * AudioReader(m_scratch.path("core.m4a")).format().frames);
    }

    void aTrimmedFileHasOnlyWhatItsEditListPlays()
    {
        constexpr Frame priming = 1024;
        QByteArray bytes = m_scratch.read("index-last.m4a");
        // The one edit: its length in milliseconds, and its start in frames.
        bytes.replace(bytes.lastIndexOf("elst") + 12, 8, bigEndian(1500) + bigEndian(priming + 50'001));
        m_scratch.write("trimmed.m4a", bytes);
        const std::vector<float> whole = wholeOf("index-last.m4a");
        QVERIFY(std::ranges::equal(wholeOf("trimmed.m4a"), std::span(whole).subspan(50'001, 72'000)));
    }

    void applesTagGivesThePriming()
    {
        const auto box = [](const char* type, const QByteArray& content) {
            return bigEndian(content.size() + 8) + type + content;
        };
        const QByteArray tag =
            box("----", box("mean", bigEndian(0) + "com.apple.iTunes") + box("name", bigEndian(0) + "iTunSMPB") +
                            box("data", bigEndian(1) + bigEndian(0) + " 00000000 00000400 00000195 0000000000024A6B"));
        // The list of tags ends the file, so each box around it grows by as much.
        QByteArray bytes = m_scratch.read("untrimmed.m4a");
        for (const char* type : {"moov", "udta", "meta", "ilst"}) {
            const qsizetype at = bytes.lastIndexOf(type) - 4;
            bytes.replace(at, 4, bigEndian(bytes.size() + tag.size() - at));
        }
        m_scratch.write("apple.m4a", bytes + tag);
        QVERIFY(wholeOf("apple.m4a") == wholeOf("index-last.m4a"));
    }

    void readsTimePlaceAndDevice()
    {
        struct Case {
            QString name;
            QStringList tags;
            QString notes;
        };
        const QString created = "creation_time=2024-07-14T20:00:03Z";
        const QString android = "com.android.version=14";
        const QString apple = "com.apple.quicktime.";
        const std::vector<Case> cases = {
            {"memo.m4a", {created}, "2024-07-14T20:00:03Z"},
            {"IMG_0001.mov",
             {created, apple + "creationdate=2024-07-14T15:30:00-0400", apple + "make=Apple", apple + "model=iPhone",
              apple + "location.ISO6709=+42.4801-076.4511+310.5/"},
             "2024-07-14T15:30:00-04:00 Apple iPhone 42.4801 -76.4511"},
            {"android.mp4", {created, android, "location=-33.5+151.25/"}, "2024-07-14T20:00:00Z -33.5 151.25"},
            {"VID_20240714_220000.mp4", {created, android}, "2024-07-14T22:00:00+02:00"},
            {"minutes.mov", {apple + "location.ISO6709=+5030.6-0011530/"}, "50.51 -1.25833"},
            {"unset.m4a", {"location=+00.0000+000.0000/"}, ""},
            {"moth.wv",
             {"comment=Recorded at 20:26:15 03/09/2024 (UTC+1) by AudioMoth 24E144055E080032"},
             "2024-09-03T20:26:15+01:00 AudioMoth 24E144055E080032"},
            {"converted.m4a", {created, "encoding_tool=iTunes 12"}, ""}};
        QString arguments = "-i index-last.m4a";
        for (const Case& each : cases) {
            for (const QString& tag : each.tags)
                arguments += " -metadata \"" + tag + '"';
            if (each.name.endsWith(".mov") || each.name.endsWith(".mp4"))
                arguments += " -movflags use_metadata_tags";
            arguments += (each.name.endsWith(".wv") ? " " : " -c copy ") + each.name;
        }
        runFfmpeg(m_scratch.path(), arguments);
        for (const Case& each : cases) {
            const RecorderNotes notes = readRecorderNotes(m_scratch.path(each.name));
            const QString place =
                notes.latitude ? QString("%1 %2").arg(*notes.latitude).arg(notes.longitude.value_or(0)) : "";
            QCOMPARE((notes.timestamp + ' ' + notes.device + ' ' + place).simplified(), each.notes);
        }
    }

    void joinedFilesOpenWhole()
    {
        for (const char* name : {"joined.mp3", "joined.ogg"}) {
            const std::vector<float> whole = wholeOf(name);
            QCOMPARE(std::ssize(whole), 2 * frames);
            QCOMPARE_LE(rmsDifference(m_sound, whole), codingError);
            QCOMPARE_LE(rmsDifference(m_sound, std::span(whole).last(frames)), codingError);
            // A project that knows only the first stream keeps that length, on which its labels lie.
            const Recording known{.path = m_scratch.path(name), .format = {rate, 1, frames}};
            QCOMPARE(AudioReader(known).format(), known.format);
        }
        QCOMPARE_GE(std::ssize(wholeOf("runs-on.mp3")), 2 * frames);
        QCOMPARE_LE(rmsDifference(m_sound, wholeOf("runs-on.mp3")), codingError);
    }

    void strayBytesChangeNoSound()
    {
        Random random(4);
        const auto stray = [&] {
            QByteArray bytes(random.below(150'000), '\0');
            std::ranges::generate(bytes, [&] { return static_cast<char>(random.next()); });
            return bytes;
        };
        for (const char* name : {"sound.mp3", "bare.mp3", "sound.ogg"}) {
            const QByteArray bytes = m_scratch.read(name);
            const std::vector<float> once = wholeOf(name);
            for (int round = 0; round < 3; ++round) {
                const QByteArray lead = bytes.startsWith("Ogg") ? QByteArray() : stray();
                const QByteArray between = stray();
                AudioReader audio(m_scratch.write("stray.mp3", lead + bytes + between + bytes + stray()));
                QCOMPARE(audio.format().frames, 2 * std::ssize(once));
                for (const Frame start : {std::ssize(once), Frame{0}})
                    QCOMPARE_LE(largestDifference(audio.read({start, start + std::ssize(once)}), once), 1e-6);
                QCOMPARE(flawOf(audio, {}), "");
            }
        }
    }

    void mp3InsideWavIsWhole()
    {
        QVERIFY(!AudioReader(m_scratch.path("mp3.wav")).isCutShort());
        QVERIFY(wholeOf("mp3.wav") == wholeOf("bare.mp3"));
    }

    void mp3InsideWavMayFollowATag()
    {
        m_scratch.write("tagged.wav",
                        QByteArray("ID3\3\0\0\0\0\0\x0a", 10) + QByteArray(10, '\0') + m_scratch.read("mp3.wav"));
        QVERIFY(wholeOf("tagged.wav") == wholeOf("mp3.wav"));
    }

    void aTaggedPictureIsNotTakenForMp3()
    {
        const QByteArray picture = QByteArray("\xff\xfb\x90\0ftypheic", 12) + m_scratch.read("bare.mp3");
        const QString path =
            m_scratch.write("picture", QByteArray("ID3\3\0\0\0\0\0\x0a", 10) + QByteArray(10, '\0') + picture);
        QVERIFY_THROWS_EXCEPTION(FileError, AudioReader{path});
    }

    void aChangeOfFormatIsNamed()
    {
        AudioReader audio(m_scratch.write("two.aac", m_scratch.read("bare.aac") + m_scratch.read("stereo.aac")));
        QCOMPARE(audio.format(), AudioReader(m_scratch.path("bare.aac")).format());
        VERIFY_HAS(flawOf(audio, {}), "changes its sample rate or channels after 3.1");
    }

    void givesWhatIsLeftOfACutFile()
    {
        for (const char* name :
             {"index-first.m4a", "fragments.mp4", "bare.aac", "plain.caf", "sound.wv", "sound.webm", "mp3.wav"}) {
            const QByteArray bytes = m_scratch.read(name);
            AudioReader cut(m_scratch.write("cut", bytes.left(bytes.size() * 3 / 4)));
            QVERIFY2(cut.isCutShort() && cut.format().frames > frames / 2, name);
            const std::vector<float> left = cut.read(cut.format().whole());
            QVERIFY2(rmsDifference(left, wholeOf(name)) < 1e-3, name);
        }
    }

    void saysWhyNot()
    {
        VERIFY_HAS(refusalOf(m_scratch.read("mute.mp4")), "is a video without sound");
        VERIFY_HAS(refusalOf(m_scratch.read("locked.m4a")), "protected against copying");
        for (const char* name : {"index-last.m4a", "lossless.caf"})
            VERIFY_HAS(refusalOf(m_scratch.read(name).left(9000)), "lacks the index");
        VERIFY_HAS(refusalOf("\xff\xfe" + QByteArray("t\0", 2).repeated(900)), "is not audio");
        VERIFY_HAS(refusalOf("sound", "bat.w4v"), "Kaleidoscope");
    }

    void opensNoOtherFile()
    {
        VERIFY_HAS(refusalOf("#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:3,\nbare.aac\n#EXT-X-ENDLIST\n"),
                   "is not audio");
        VERIFY_HAS(refusalOf("ffconcat version 1.0\nfile bare.aac\n"), "is not audio");
    }

    void theFirstPassCanBeCancelled()
    {
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 openAudio(m_scratch.write("new.aac", m_scratch.read("bare.aac")), 1, cancelled));
    }

    void aChunkOfAnImpossibleSizeIsRefusedQuietly()
    {
        QTest::failOnWarning(QRegularExpression("."));
        QByteArray bytes = m_scratch.read("lossless.caf");
        bytes[bytes.indexOf("kuki") + 4] = 0x70;
        VERIFY_HAS(refusalOf(bytes.replace("kuki", "free"), "refused.caf"), "refused.caf");
    }

    void survivesSpoiltFiles()
    {
        Random random(3);
        int opened = 0;
        for (const char* name : {"index-first.m4a", "fragments.mp4", "lossless.caf", "sound.wv", "joined.mp3"}) {
            for (int round = 0; round < 25; ++round) {
                QByteArray bytes = m_scratch.read(name);
                for (int i = 0; i < 4; ++i)
                    bytes[random.below(1200)] = static_cast<char>(random.next());
                opened += errorOf([&] {
                              AudioReader audio(m_scratch.write("spoilt", bytes));
                              audio.read({audio.format().frames - 500, audio.format().frames});
                          }).isEmpty();
            }
        }
        QCOMPARE_GT(opened, 50);
    }
};

QTEST_GUILESS_MAIN(PhoneFilesTest)
#include "PhoneFilesTest.moc"
