#include "engine/audio/metadata/RecorderNotes.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/RecorderBytes.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr const char* mothRest = " 21.5 recorder | AudioMoth 0123456789ABCDEF";

QByteArray info(const QByteArray& chunks)
{
    return chunk("LIST", "INFO" + chunks);
}

QString described(const QString& path)
{
    const RecorderNotes notes = readRecorderNotes(path);
    return notes.timestamp +
           (notes.temperatureC ? QString(" %1 %2").arg(*notes.temperatureC).arg(notes.temperatureSource) : "") +
           (notes.device.isEmpty() ? "" : " | " + notes.device) +
           (notes.latitude ? QString(" | %1 %2").arg(*notes.latitude).arg(*notes.longitude) : "");
}

QDateTime randomTime(Random& random)
{
    constexpr qint64 start2001 = 978'307'200;
    return QDateTime::fromSecsSinceEpoch(start2001 + static_cast<qint64>(random.below(24LL * 365 * 86'400)), Qt::UTC);
}

} // namespace

class RecorderNotesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void readsNames_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* expected, std::initializer_list<const char*> names) {
            for (const char* name : names)
                QTest::newRow(name) << expected;
        };
        add("2024-07-14T22:41:07", {"site_20240714224107.wav",
                                    "2024-07-14 22.41.07.m4a",
                                    "2024.07.14-22.41.07.wav",
                                    "x 2024-07-14 22h41m07s.wav",
                                    "Wav0123_2024_07_14__22_41_07.wav",
                                    "ABC2024-07-14_22_41_07_M00667.wav",
                                    "OWL_1_2024-07-14_T22-41-07.WAV",
                                    "2024-07-14 10.41.07 PM.wav",
                                    "14.07.2024 22.41.07.wav",
                                    "07-14-2024_224107.wav",
                                    "5783.240714224107.wav",
                                    "20240714_224107_20240714_231107.wav",
                                    "20240101_120000_20240714_224107.wav",
                                    "S20240714T224107_E20240716T224107.wav",
                                    "20240714_224107.5AFCD4F4.WAV",
                                    "20240714_224107.2.wav",
                                    "20240714_224107-0001.wav",
                                    "20240714_224107-0100.wav",
                                    "20240714_224107-04.wav",
                                    "20240714T224107-04.wav",
                                    "20240714_224107-0412.wav",
                                    "20240714_224107-04000.wav",
                                    "20240714_224107-1500.wav",
                                    "20240714_224107_0400.wav",
                                    "20240714_224107Zoo.wav",
                                    "20240714_224107-0400Hz.wav",
                                    "20240714_224107_12.5000-15.5000.wav",
                                    "20240714_224107_AM12.wav",
                                    "2024-07-14-birdnet-22:41:07.wav",
                                    "20240714_224107-0500-0600.wav",
                                    "20240714_224107_UTC+5.5.wav",
                                    "20240714_224107_UTC-3.5.wav",
                                    "20240714_224107_010.wav"});
        add("2024-07-14T22:41:07-04:00",
            {"0001_20240714T224107-0400_Rec.wav", "SwiftOne_20240714_224107_-0400.wav", "20240714_224107(-0400).wav",
             "20240714_224107-0400.mp3", "2024-07-14T22_41_07-04_00.wav", "2024-07-14T22-41-07-04-00.wav",
             "20240714_224107_UTC-4.wav"});
        add("2024-07-14T22:41:07Z", {"20240714_224107Z.wav", "20240714_224107_UTC.wav", "20240714T224107+0000.wav"});
        add("2024-07-14T12:41:07", {"20240714_124107_AM.wav"});
        add("2024-07-14T22:41:07-01:00", {"20240714T224107-0100.wav"});
        add("2024-07-14T22:41:07+10:00", {"20240714_224107+10.wav", "20240714_224107+10_001.wav"});
        add("2024-07-14T22:41:07.123Z", {"PXL_20240714_224107123.mp4", "20240714T224107.123456Z.wav"});
        add("2024-07-14T22:41:00", {"2024-07-14 22.41.wav", "20240714T2241.wav", "2024-07-14_22h41.wav"});
        add("2024-07-04T22:41:07+10:00", {"202407 4T224107+1000_REC.flac"});
        add("2024-07-14T22:41:07+11:30", {"20240714T224107+1130.wav"});
        add("2024-08-15T23:00:00.982+10:00 | -12.3457 78.981",
            {"S20240815T230000.982648+1000_E20240816T005955.000000+1000_-12.34567+78.98102.wav"});
        add("2018-02-26T04:00:00 | -27.2819 90.1361",
            {"20180226_040000_Bar [-27.2819 90.1361].wav", "20180226_040000_Bar _-27.2819 90.1361_.wav",
             "20180226_040000_-27.2819+090.1361.wav"});
        add("2018-09-03T14:03:12Z", {"5B8D3F20.wav", "5b8d3f20.wav", "5B8D3F20.flac", "5B8D3F20T.WAV"});
        add("", {"240714_224107.wav",     "clip_130513_140000.wav", "2024-07-14_10.25_12.50.wav",
                 "2024-07-14_22.50C.wav", "03-04-2024_224107.wav",  "20240714_0001.wav",
                 "240714_0001.wav",       "20240714.wav",           "20240714_01_0203.wav",
                 "20240714_246000.wav",   "20240230_120000.wav",    "19700101_000010.WAV",
                 "20990714_224107.wav",   "120240714224107.wav",    "202407142241071.wav",
                 "240724224107.wav",      "58120001.wav",           "x5B8D3F20.wav",
                 "XC123456.mp3",          "ZOOM0001.WAV",           "2024-07-14_01-02.wav"});
    }

    void readsNames() { QTEST(described(m_scratch.path(QTest::currentDataTag())), "expected"); }

    void anyTimeAndZoneReadsBackFromEachStyleOfName()
    {
        const QStringList styles = {"yyyyMMdd_HHmmss",       "yyyyMMdd'T'HHmmss",    "yyyyMMddHHmmss",
                                    "yyyyMMdd-HHmmss",       "yyyyMMdd$HHmmss",      "yyyy-MM-dd HH.mm.ss",
                                    "yyyy-MM-dd'T'HH-mm-ss", "yyyy_MM_dd__HH_mm_ss", "dd.MM.yyyy HH.mm.ss"};
        const QStringList zones = {"",       "Z",      "+01:00", "+05:45", "+09:30", "+10:00",
                                   "+14:00", "-02:00", "-03:30", "-04:00", "-08:00", "-11:00"};
        const QStringList prefixes = {"", "site_", "0001_", "Pond 7 ", "A", "20180101_", "0+1_"};
        const QStringList suffixes = {"", "_Rec", "_0001", " copy", ".trimmed", "_000_B"};
        Random random(1);
        const auto any = [&](const QStringList& choices) { return choices[random.below(choices.size())]; };
        for (int i = 0; i < 3000; ++i) {
            const QDateTime time = randomTime(random);
            const QString zone = any(zones);
            const QString stamp = time.toString(any(styles)) + QString(zone).replace(':', any({"", "_", "-", ":"}));
            const QString prefix = any(prefixes);
            const QString name = prefix + stamp + any(suffixes) + ".wav";
            QCOMPARE(name + ' ' + described(m_scratch.path(name)),
                     name + ' ' + time.toString("yyyy-MM-dd'T'HH:mm:ss") + zone);
        }
    }

    void aDateInAnOpenOrderIsNeverMisread()
    {
        Random random(2);
        int read = 0;
        for (int i = 0; i < 1500; ++i) {
            const QDateTime time = randomTime(random);
            const char* style = std::array{"yyMMdd", "ddMMyy", "MMddyy", "dd-MM-yyyy", "MM-dd-yyyy"}[i % 5];
            const QString found = described(m_scratch.path(time.toString(style + QString("_HHmmss'.wav'"))));
            QVERIFY2(found.isEmpty() || found == time.toString("yyyy-MM-dd'T'HH:mm:ss"), qPrintable(found));
            read += found.isEmpty() ? 0 : 1;
        }
        QVERIFY(read > 300);
    }

    void readsFiles_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* row, const QString& name, const QByteArray& chunks, const QString& expected) {
            QTest::newRow(row) << name << riff(tenSamples() + chunks) << expected;
        };
        const QByteArray zoom = bext("ZOOM F3", "2024-07-1422:41:07");
        const QString zoomed = "2024-07-14T22:41:07 | ZOOM F3";
        constexpr qint64 zoomFrames = ((22 * 60 + 41) * 60 + 7) * 8000LL;
        add("bext", "a.wav", zoom, zoomed);
        for (const char* stamp :
             {"2024:07:1422-41-07", "2024_07_1422_41_07", "2024.07.1422.41.07", "2024 07 1422 41 07"})
            add(stamp, "a.wav", bext("ZOOM F3", stamp), zoomed);
        add("timecode of day", "a.wav", bext("", "2024-07-1422:41:07", zoomFrames + 2000), "2024-07-14T22:41:07.250");
        add("other timecode", "a.wav", bext("", "2024-07-1422:41:07", 3600 * 8000), "2024-07-14T22:41:07");
        for (const char* stamp :
             {"1970-01-0100:10:00", "2000-01-0100:10:00", "2087-05-1119:09:10", "2024-07-1400:00:00"})
            add(stamp, "a.wav", bext("ZOOM F3", stamp), " | ZOOM F3");
        add("editor", "a.wav", bext("REAPER", "2024-07-1422:41:07") + info(chunk("ICRD", "2024-07-14T22:41:07")), "");
        const QByteArray xml = chunk("iXML", "<BWFXML><BEXT><BWF_ORIGINATOR>A &amp; B</BWF_ORIGINATOR>"
                                             "<BWF_ORIGINATION_DATE>2024-07-14</BWF_ORIGINATION_DATE>"
                                             "<BWF_ORIGINATION_TIME>22:41:07</BWF_ORIGINATION_TIME></BEXT><LOCATION>"
                                             "<LOCATION_GPS>48.5, -2.25</LOCATION_GPS></LOCATION></BWFXML>" +
                                                 QByteArray(9, '\0'));
        add("iXML", "a.wav", xml, "2024-07-14T22:41:07 | A & B | 48.5 -2.25");
        add("ICRD", "a.wav", info(chunk("ICRD", "2024-07-14 22:41:07")), "2024-07-14T22:41:07");
        add("ICRD of a day", "a.wav", info(chunk("ICRD", "2024-07-14")), "");
        add("ICRD of an editor", "a.wav", info(chunk("ICRD", "2024-07-14 22:41:07") + chunk("ISFT", "Adobe Audition")),
            "");
        add("name before bext", "20240601_050000.wav", zoom, "2024-06-01T05:00:00 | ZOOM F3");
        add("bext settles the order", "240714_224107.wav", zoom, zoomed);
        add("zone from name", "20240714T224108-0400.wav", guano("Timestamp: 2024-07-14T22:41:07"),
            "2024-07-14T22:41:07-04:00");
        add("zone from UTC", "20240714_224107.wav", info(chunk("ICRD", "2024-07-15T02:41:08Z")),
            "2024-07-14T22:41:07-04:00");
        add("unset GUANO", "20240714_224107.wav", guano("Timestamp: 2000-01-01T00:05:00"), "2024-07-14T22:41:07");

        const QByteArray own = info(chunk("ICMT", audioMothComment()));
        const QByteArray copy = info(chunk("ICMT", audioMothComment()) + chunk("ISFT", "Lavf"));
        add("piece", "20240714_200500.wav", copy, "2024-07-14T20:05:00Z" + QString(mothRest));
        add("piece with a zone", "20240714T230000+0200.wav", copy, "2024-07-14T23:00:00+02:00" + QString(mothRest));
        add("piece or local time", "20240714_220000.wav", copy, "2024-07-14T22:00:00" + QString(mothRest));
        add("piece in local time", "20240714_220500.wav", copy, "2024-07-14T22:05:00" + QString(mothRest));
        add("renamed to local time", "20240714_220000.wav", own, "2024-07-14T20:00:00Z" + QString(mothRest));
        add("renamed with a zone", "20240714T220000+0200.wav", copy, "2024-07-14T20:00:00Z" + QString(mothRest));
        add("renamed westward", "20240714_160000.wav", copy, "2024-07-14T20:00:00Z" + QString(mothRest));
        add("named when copied", "20240801_101112.wav", copy, "2024-07-14T20:00:00Z" + QString(mothRest));
        add("OpenSoundscape", "20240714_200000.wav",
            info(chunk("ICMT", R"(opso_metadata{"comment": ")" + audioMothComment() +
                                   R"(", "recording_start_time": "2024-07-14T20:00:30+00:00"})")),
            "2024-07-14T20:00:30Z" + QString(mothRest));

        const QByteArray sizes = chunk("ds64", number(0, 8) + number(20, 8) + QByteArray(12, '\0'));
        QTest::newRow("RF64") << "a.wav"
                              << "RF64" + number(-1, 4) + "WAVE" + sizes +
                                     riff("data" + number(-1, 4) + ramp(10) + zoom).mid(12)
                              << zoomed;
        const auto wide = [](const QByteArray& id, const QByteArray& content) {
            return id + QByteArray(12, 'g') + number(24 + content.size(), 8) + content +
                   QByteArray(-content.size() & 7, '\0');
        };
        QTest::newRow("Wave64") << "a.w64"
                                << "riff" + QByteArray(36, 'g') + wide("data", ramp(9)) + wide("bext", zoom.mid(8))
                                << zoomed;

        const auto addFlac = [](const char* row, const QByteArrayList& blocks, const QString& expected) {
            QTest::newRow(row) << "a.flac" << flac(ramp(100), 8000, blocks) << expected;
        };
        for (const char* key : {"comment=", "DESCRIPTION=", "COMMENTS="})
            addFlac(key, {vorbisComments({key + audioMothComment()})}, "2024-07-14T20:00:00Z" + QString(mothRest));
        addFlac("artist", {vorbisComments({"ARTIST=AudioMoth 0123456789ABCDEF"})}, " | AudioMoth 0123456789ABCDEF");
        addFlac("GUANO comment", {vorbisComments({"GUANO=GUANO|Version: 1.0\nTemperature Ext: 9"})}, " 9 ambient");
        addFlac("foreign chunks",
                {keptChunk("RIFF" + number(9999, 4) + "WAVE"), keptChunk(own), keptChunk("data" + number(200, 4)),
                 keptChunk(guano("Loc Position: 50.5 -1"))},
                "2024-07-14T20:00:00Z" + QString(mothRest) + " | 50.5 -1");
        addFlac("bext by FFmpeg", {vorbisComments({"encoded_by=ZOOM F3", "date=2024-07-14", "time_reference=8000"})},
                " | ZOOM F3");
        addFlac("Frontier Labs",
                {vorbisComments({"RecordingEnd=2024-07-15T00:00:00+1000", "RecordingStart=2024-07-14T22:00:00+1000",
                                 "SensorUid=00008537 ", "SensorLocation=[-27.3866+152.8761]"})},
                "2024-07-14T22:00:00+10:00 | Frontier Labs 00008537 | -27.3866 152.876");
    }

    void readsFiles()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QTEST(described(m_scratch.write(name, bytes)), "expected");
    }

    void readsTheFileBesideABatloggerRecording()
    {
        m_scratch.write("18310001.xml", "<BatRecord><SN>1831</SN><DateTime>14.07.2024 22:41:07</DateTime><Temperature>"
                                        "18 C</Temperature><GPS><Position>45.5 16.25</Position></GPS></BatRecord>");
        QCOMPARE(described(m_scratch.write("18310001.wav", riff(tenSamples()))),
                 "2024-07-14T22:41:07 18 recorder | BATLOGGER 1831 | 45.5 16.25");
    }

    void aD500xsNotesAreSilenceAndNoSampleMoves()
    {
        const QByteArray stored = d500xBlock() + ramp(2000);
        std::vector<float> expected =
            AudioReader(m_scratch.write("plain.wav", riff(chunk("data", ramp(2000))))).read({-490, 2000});
        // The recorder's size leaves out the notes; programs that save the file again count them.
        for (const QByteArray& bytes : {riff("data" + number(4000, 4) + stored, 500'000),
                                        riff(chunk("data", stored), 50'000), flac(stored, 500'000)}) {
            const QString path = m_scratch.write("M00001.wav", bytes);
            QCOMPARE(described(path), "2024-07-14T22:41:07 | Pettersson D500X 01059 | -12.51 100.25");
            AudioReader audio(path);
            QCOMPARE(audio.format().sampleRate, 500'000);
            QVERIFY(!audio.isCutShort());
            QVERIFY(audio.format().frames >= 2000);
            QVERIFY(std::ranges::equal(audio.read(audio.format().whole()),
                                       std::span(expected).first(audio.format().frames)));
            QVERIFY(std::ranges::equal(audio.read({400, 600}), std::span(expected).subspan(400, 200)));
        }
    }

    void aLosslessCopyOfATriggeredFileGetsItsSilencesBack()
    {
        Random random(3);
        for (int round = 0; round < 6; ++round) {
            QByteArray stored;
            for (int piece = 0; piece < 5; ++piece) {
                stored += ramp(random.below(9000));
                stored += gapMarker(1 + random.below(100));
            }
            AudioReader original(m_scratch.write("20240630_211500T.WAV", riff(chunk("data", stored))));
            const QByteArray trigger =
                vorbisComments({"comment=" + audioMothComment() + " Amplitude threshold was 4%."});
            AudioReader copy(round % 2 == 0 ? m_scratch.write("20240630_211500T.flac", flac(stored, 8000))
                                            : m_scratch.write("renamed.flac", flac(stored, 8000, {trigger})));
            QCOMPARE(copy.format(), original.format());
            QVERIFY(copy.restoredFrames() > 0);
            for (int i = 0; i < 20; ++i) {
                const Frame start = random.below(copy.format().frames);
                const FrameRange range{start, start + static_cast<Frame>(random.below(9000))};
                QVERIFY(copy.read(range) == original.read(range));
            }
        }
    }

    void spoiltNotesGiveNoImpossibleValue()
    {
        const QByteArray whole =
            flac(ramp(100), 8000,
                 {vorbisComments({"comment=" + audioMothComment()}), keptChunk(bext("A", "2024-07-1422:41:07"))});
        Random random(4);
        for (int i = 0; i < 500; ++i) {
            QByteArray bytes = whole;
            bytes[random.below(260)] = static_cast<char>(random.next());
            const QString time =
                readRecorderNotes(m_scratch.write("a.flac", bytes.left(20 + random.below(900)))).timestamp;
            QVERIFY2(time.isEmpty() || QDateTime::fromString(time, Qt::ISODate).isValid(), qPrintable(time));
        }
    }
};

QTEST_GUILESS_MAIN(RecorderNotesTest)
#include "RecorderNotesTest.moc"
