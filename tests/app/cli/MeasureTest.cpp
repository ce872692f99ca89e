#include "app/cli/CommandLine.h"
#include "engine/audio/AudioReader.h"
#include "engine/core/Files.h"
#include "engine/core/numeric/Random.h"
#include "engine/measure/EdgeFitting.h"
#include "engine/measure/SongMeasurement.h"
#include "engine/measure/report/MeasurementTables.h"
#include "engine/segment/levels/EdgeRule.h"
#include "engine/store/project/Project.h"
#include "tests/support/RealData.h"
#include "tests/support/sounds/SoundFiles.h"
#include "tests/support/sounds/Studio.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;
using enum Measure;

#define VERIFY_NEAR(actual, expected, share)                                                                           \
    QVERIFY2(std::abs(valueOf(actual) - (expected)) <= std::abs((expected) * (share)),                                 \
             qPrintable(QString("%1, not %2").arg(valueOf(actual)).arg(expected)))

namespace {

using Row = QHash<QString, QString>;

double valueOf(std::optional<double> value)
{
    return value.value_or(std::nan(""));
}

double valueOf(const QString& cell)
{
    return cell.isEmpty() ? std::nan("") : cell.toDouble();
}

void mark(std::vector<Segment>& segments, std::span<const FrameRange> ranges, Segment segment = {})
{
    for (const FrameRange range : ranges) {
        segment.id = SegmentId(segments.size() + 1);
        segment.span.range = range;
        segments.push_back(segment);
    }
}

SegmentList syllablesOf(const SynthesisedSong& song)
{
    std::vector<Segment> segments;
    mark(segments, song.syllables);
    return SegmentList(segments);
}

/// No cell here holds a comma.
QList<Row> rowsOf(const QByteArray& csv)
{
    const QStringList lines = QString::fromUtf8(csv).split('\n', Qt::SkipEmptyParts);
    const QStringList titles = lines.value(0).split(',');
    QList<Row> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        Row& row = rows.emplace_back();
        for (qsizetype i = 0; cells.size() == titles.size() && i < cells.size(); ++i)
            row[titles[i]] = cells[i];
    }
    return rows;
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    QString m_messages;
    QList<Row> m_rows;

    cli::ExitStatus measure(const QStringList& arguments)
    {
        m_messages.clear();
        QTextStream stream(&m_messages);
        cli::Console console(stream, stream, false);
        QFile output(m_studio.path("out.csv"));
        output.remove();
        const cli::ExitStatus status = cli::run(QStringList{"measure", "-o", output.fileName()} + arguments, console);
        m_rows = rowsOf(output.open(QIODevice::ReadOnly) ? output.readAll() : QByteArray());
        return status;
    }

    Measurements valuesIn(const SynthesisedSong& song, const Span& span, const SegmentList& segments = {})
    {
        AudioReader reader(m_studio.record(song).path);
        return measureSpan(reader, span, segments).summary.values;
    }

    Summary summaryOf(const SynthesisedSong& song)
    {
        std::vector<Segment> segments;
        mark(segments, song.syllables);
        std::vector<MeasuredSinger> singers = timeSingers(segments, song.sampleRate);
        hearSingers(singers, m_studio.record(song), {});
        return singers.at(0).summary;
    }

private slots:
    void declaresEachMeasurementOnce()
    {
        QSet<QString> ids;
        for (const MeasureInfo& info : measures()) {
            QCOMPARE(infoOf(info.measure).id, info.id);
            QVERIFY(!info.title.isEmpty() && !info.help.isEmpty());
            ids << info.id;
        }
        QCOMPARE(ids.size(), qsizetype(measureCount));
        QCOMPARE(infoOf(SyllableRate).text(28.57), "28.6 Hz");
        QCOMPARE(infoOf(Peak).text(4520), "4.52 kHz");
    }

    void timesByTheDefinitions()
    {
        std::vector<Segment> segments;
        mark(segments, std::vector<FrameRange>{{0, 20}, {30, 50}, {80, 90}, {400, 420}, {440, 460}});
        for (const bool marked : {false, true}) {
            const MeasuredSinger singer = timeSingers(segments, 1000).at(0);
            QCOMPARE(singer.echemes.size(), 2U);
            QCOMPARE(singer.echemes[0].id != SegmentId::None, marked);
            const std::map<Measure, double> expected{
                {SyllablePeriod, 0.04},   {SyllableRate, 25},        {SyllableDuration, 0.018}, {SyllableGap, 0.02},
                {SyllableDutyCycle, 0.5}, {SyllablesPerEcheme, 2.5}, {EchemePeriod, 0.4},       {EchemeRate, 2.5},
                {EchemeDuration, 0.075},  {EchemeGap, 0.31},         {EchemeDutyCycle, 0.225}};
            for (const auto& [measure, value] : expected)
                VERIFY_NEAR(singer.summary.values[measure], value, 1e-9);
            const Statistics& periods = singer.summary.spread(SyllablePeriod);
            QCOMPARE(periods.n, 3);
            QCOMPARE(periods.lowest, 0.03);
            QCOMPARE(periods.highest, 0.05);
            VERIFY_NEAR(periods.deviation(), 0.01, 1e-9);
            QVERIFY(!singer.syllables[2].values[SyllablePeriod] && !singer.echemes[1].values[EchemeGap]);
            QVERIFY(!singer.summary.spread(EchemePeriod).deviation());
            VERIFY_NEAR(singer.echemes[1].values[SyllableRate], 25.0, 1e-9);
            // One marked echeme leaves the other to be grouped.
            mark(segments, std::vector<FrameRange>{{0, 90}}, {.tier = tiers::echeme, .label = LabelId::None});
        }
    }

    void takesNoCutEchemeForAShortOne()
    {
        // Chirps of four syllables, wherever the recording starts and stops and whatever is excluded.
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            const FrameRange whole{0, 4000 + random.below(400)};
            const Frame knock = 1500 + random.below(400);
            const Frame first = -random.below(400);
            std::vector<Segment> segments;
            mark(segments, std::array{FrameRange{knock, knock + 50}}, {.tier = tiers::excluded});
            const Exclusions excluded(segments);
            for (Frame i = 0; i < 48; ++i) {
                const Frame start = first + i / 4 * 400 + i % 4 * 35;
                for (const FrameRange piece : excluded.leftOf(FrameRange{start, start + 20}.within(whole)))
                    mark(segments, std::array{piece});
            }
            const Summary summary = timeSingers(segments, 1000, {excluded, {}, {}, whole.end}).at(0).summary;
            for (const auto& [measure, value] :
                 {std::pair(SyllablesPerEcheme, 4.0), {EchemeDuration, 0.125}, {EchemePeriod, 0.4}}) {
                QCOMPARE(summary.spread(measure).lowest, value);
                QCOMPARE(summary.spread(measure).highest, value);
            }
        }
        std::vector<Segment> clip;
        mark(clip, std::vector<FrameRange>{{0, 20}, {35, 55}});
        QCOMPARE(timeSingers(clip, 1000, {.frames = 55}).at(0).summary.values[EchemeDuration], 0.055);
    }

    void keepsSingersApart()
    {
        const SynthesisedSong chirp = synthesise(Song::chirp(), 16000, 3, 1);
        const SynthesisedSong trill = synthesise(Song::trill(), 16000, 3, 2);
        for (const bool labelled : {false, true}) {
            std::vector<Segment> segments;
            mark(segments, chirp.syllables, {.span = {.band = chirp.band}});
            if (labelled) {
                mark(segments, trill.syllables, {.label = LabelId(2)});
                mark(segments, chirp.echemes, {.tier = tiers::echeme, .label = LabelId(1)});
            } else {
                mark(segments, trill.syllables, {.span = {.band = trill.band}});
            }
            const std::vector<MeasuredSinger> singers = timeSingers(segments, 16000);
            QCOMPARE(singers.size(), 2U);
            VERIFY_NEAR(singers[0].summary.values[SyllableRate], 1 / 0.035, 0.02);
            VERIFY_NEAR(singers[1].summary.values[SyllableRate], 1 / 0.026, 0.02);
        }
    }

    void findsTheCarrierUnderRumble()
    {
        Random random(1);
        for (const int rate : {8000, 22050, 48000, 192000, 500000}) {
            for (const double seconds : {0.001, 0.004, 0.02, 0.3}) {
                const double hz = random.uniform(0.2, 0.4) * rate;
                if (hz * seconds < 6)
                    continue;
                const Song song{{.carrierHz = hz}, {seconds, 2 * seconds + 0.01, 3, 0.1}};
                SynthesisedSong sound = synthesise(song, rate, 1.5, random.next(), 0.01);
                addNoise(sound, {0, 1}, 25);
                addNoise(sound.samples, rate, {-6, 2}, {0, 200}, 10 * sound.power);
                sound.samples = withTone(sound.samples, rate, 50, 0.1);
                const Summary summary = summaryOf(sound);
                VERIFY_NEAR(summary.values[Peak], hz, 0.003);
                VERIFY_NEAR(summary.spread(Peak).mean, hz, 0.003);
                QCOMPARE(summary.spread(Peak).n, std::ssize(sound.syllables));
                // In this much noise, one click of a few cycles cannot tell its pitch more closely.
                VERIFY_NEAR(valuesIn(sound, {sound.syllables[1]})[Peak], hz, std::max(0.003, 0.2 / (hz * seconds)));
            }
        }
    }

    void findsFaintSongBesideALoudSteadyTone()
    {
        SynthesisedSong sound = sing(varied(Song::trill(), 14, 1), 192000, 3, 15, 1, 0.002);
        sound.samples = withTone(sound.samples, 192000, 6000, 0.1);
        VERIFY_NEAR(summaryOf(sound).values[Peak], 40600.0, 0.02);
    }

    void findsUnbrokenTones()
    {
        for (const double hz : {240.0, 455.0, 3111.0}) {
            SynthesisedSong sound{8000, withTone(std::vector<float>(960'000), 8000, hz, 0.1)};
            addNoise(sound.samples, 8000, {-3, 1}, {0, 4000}, 0.002);
            VERIFY_NEAR(valuesIn(sound, {{0, 960'000}})[Peak], hz, 0.005);
            VERIFY_NEAR(valuesIn(sound, {{50'000, 54'000}})[Peak], hz, 0.005);
        }
    }

    void prefersAnUnbrokenSongToAFaintPassingSound()
    {
        SynthesisedSong sound{32000, withTone(std::vector<float>(128'000), 32000, 7000, 0.2)};
        addNoise(sound.samples, 32000, {0, 1}, {0, 16000}, 1e-6);
        const std::vector<float> passing = withTone(std::vector<float>(8000), 32000, 2000, 0.02);
        std::transform(passing.begin(), passing.end(), &sound.samples[50'000], &sound.samples[50'000], std::plus());
        VERIFY_NEAR(valuesIn(sound, {{32000, 96000}})[Peak], 7000.0, 0.005);
        VERIFY_NEAR(valuesIn(sound, {{50'000, 58'000}})[Peak], 2000.0, 0.005);
    }

    void measuresBandwidthAndHarmonics()
    {
        const Summary tonal = summaryOf(sing(Song::chirp(), 48000, 4, 40));
        VERIFY_NEAR(tonal.values[Harmonic2], -28.0, 0.03);
        VERIFY_NEAR(tonal.values[Harmonic3], -22.0, 0.03);
        QVERIFY(!tonal.values[Harmonic4]);

        Song rough = Song::buzz();
        rough.voice = {.carrierHz = 9000, .bandwidthHz = 2000};
        const Summary broad = summaryOf(sing(rough, 48000, 20, 25));
        VERIFY_NEAR(broad.values[Bandwidth3Db], 2000.0, 0.15);
        VERIFY_NEAR(broad.values[Q3Db], 4.5, 0.15);
        QVERIFY(broad.values[Bandwidth10Db] > broad.values[Bandwidth3Db] && !broad.values[Harmonic2]);

        // A burst with sheer edges has the spectrum of a sinc, whose widths follow from its length.
        const Song burst{{.carrierHz = 9000, .attack = 0.001, .release = 0.001}, {0.005, 0.05, 4, 0.2, 0}};
        const Summary sheer = summaryOf(sing(burst, 96000, 2, 50));
        VERIFY_NEAR(sheer.values[Bandwidth3Db], 0.886 / 0.005, 0.03);
        VERIFY_NEAR(sheer.values[Bandwidth10Db], 1.476 / 0.005, 0.03);
    }

    void leavesEmptyWhatCannotBeMeasured()
    {
        SynthesisedSong sound{48000, std::vector<float>(96000)};
        QVERIFY(!valuesIn(sound, {{1000, 5000}})[Peak]);
        for (const double slope : {0, -3, -6}) {
            std::ranges::fill(sound.samples, 0.0F);
            addNoise(sound.samples, 48000, {slope, 1}, {0, 24000}, 1e-3);
            for (const FrameRange range : {FrameRange{0, 96000}, {30000, 40000}, {7, 8}, {9, 9}, {100'000, 200'000}})
                QVERIFY(!valuesIn(sound, {range})[Peak]);
        }
    }

    void measuresSelectionsAndTableRows()
    {
        const SynthesisedSong sound = sing(Song::chirp(), 44100, 3, 40);
        const SegmentList segments = syllablesOf(sound);
        const Measurements echeme = valuesIn(sound, {sound.echemes[1]}, segments);
        QCOMPARE(echeme[SyllablesPerEcheme], 4.0);
        VERIFY_NEAR(echeme[SyllableRate], 1 / 0.035, 0.05);
        VERIFY_NEAR(echeme[Peak], 4700.0, 0.02);
        const Measurements harmonic = valuesIn(sound, {sound.echemes[1], allChannels, Band{12000, 16000}});
        VERIFY_NEAR(harmonic[Peak], 14100.0, 0.03);

        const Progress progress;
        const auto rows = measureSegments(m_studio.record(sound), segments, progress);
        QCOMPARE(std::ssize(rows), segments.size());
        QCOMPARE_GT(progress.fraction(), 0.999);
        for (const Segment& segment : segments) {
            QCOMPARE(rows.at(segment.id)[SyllableDuration], toSeconds(segment.span.range.length(), 44100));
            VERIFY_NEAR(rows.at(segment.id)[Peak], 4700.0, 0.02);
        }
    }

    void summarisesAProjectByRecording()
    {
        const QString path = m_studio.path("songs.tymbal");
        Delta delta;
        delta.labels.add({.id = LabelId(1), .name = "Triller"});
        for (const int celsius : {15, 20, 25, 40}) {
            Song song = varied(Song::trill(), 1, 0.026 * (2 * std::min(celsius, 25) - 5));
            song.rhythm.jitter = 0;
            const SynthesisedSong sound = sing(song, 22050, celsius == 15 ? 10 : 2, 20);
            Recording recording = m_studio.record(sound);
            recording.label = LabelId(1);
            recording.notes = {"", celsius, celsius == 40 ? "recorder" : "ambient"};
            delta.recordings.add(recording);
            mark(delta.segments.after, sound.syllables, {.recording = recording.id});
            mark(delta.segments.after, std::vector<FrameRange>{{0, 9}},
                 {.recording = recording.id, .status = Status::Proposed});
        }
        Project(path, Project::Access::Create).commit(delta);
        QFile::remove(delta.recordings.after.back().path);

        const std::vector<TemperatureTrend> trends = temperatureTrends(measureProject(path, Detail::Summaries, {}));
        QCOMPARE(trends.size(), 2U);
        QCOMPARE(trends[0].points.size(), 3U);
        VERIFY_NEAR(trends[0].line.value_or(FittedLine()).intercept, -5.0, 0.05);
        QVERIFY(trends[1].temperatureSource == "recorder" && !trends[1].line);

        QCOMPARE(measure({path, "--per", "label"}), cli::ExitStatus::InputFailed);
        QCOMPARE(m_rows.size(), 1);
        const Row label = m_rows[0];
        QCOMPARE(label["label"] + label["temperature_c"] + label["temperature_source"], "Triller20ambient");
        QCOMPARE(label["syllable_rate_hz_n"] + label["peak_hz_n"] + label["fit_n"], "433");
        VERIFY_NEAR(label["syllable_rate_hz"], 37.5, 0.005);
        VERIFY_NEAR(label["fit_slope_hz_per_c"], 2.0, 0.01);
        VERIFY_NEAR(label["fit_r2"], 1.0, 0.001);

        measure({path, "--per", "segment"});
        QCOMPARE(m_rows.size(), label["syllables"].toInt() + label["echemes"].toInt());
        QCOMPARE(label["syllables"].toInt(), std::ssize(delta.segments.after) - 4);
        QCOMPARE(m_rows.back()["peak_hz"] + m_rows.back()["temperature_source"], "recorder");
        QCOMPARE(measure({path, "--band", "1k-5k"}), cli::ExitStatus::WrongUsage);
    }

    void measuresFilesAndNamesBadOnes()
    {
        const SynthesisedSong sound = sing(Song::chirp(), 44100, 4, 30);
        const QString good = QDir().relativeFilePath(m_studio.record(sound).path);
        const QString silent = m_studio.record({8000, std::vector<float>(8000)}).path;
        const QString bad = m_studio.path("bad.wav");
        writeFile(bad, "not audio");
        QCOMPARE(measure({good, bad, silent}), cli::ExitStatus::InputFailed);
        QVERIFY(m_messages.contains(bad));
        QCOMPARE(m_rows.size(), 2);
        QCOMPARE(m_rows[0]["file"], good);
        QCOMPARE(m_rows[0]["syllables"].toULong(), sound.syllables.size());
        QCOMPARE(m_rows[0]["echemes"].toULong(), sound.echemes.size());
        VERIFY_NEAR(m_rows[0]["syllable_rate_hz"], 1 / 0.035, 0.02);
        VERIFY_NEAR(m_rows[0]["peak_hz"], 4700.0, 0.02);
        QCOMPARE(m_rows[1]["syllables"] + m_rows[1]["syllable_rate_hz"] + m_rows[1]["peak_hz"], "0");

        QCOMPARE(measure({good, silent, "--band", "4.1k-6k"}), cli::ExitStatus::InputFailed);
        QCOMPARE(m_rows.size(), 1);
        QCOMPARE(measure({good, "--per", "night"}), cli::ExitStatus::WrongUsage);
        QCOMPARE(measure({good, "-o", good, "--force"}), cli::ExitStatus::WrongUsage);
    }

    /// The expected values were read with NumPy, from the envelope's onsets and Welch's spectrum.
    void agreesOnRealCrickets()
    {
        const QString folder = realData("data/insectset32");
        if (folder.isEmpty())
            QSKIP("no real recordings");
        measure({folder + "/Grylluscampestris/Grylluscampestris_dat008-009.flac",
                 folder + "/Oecanthuspellucens/Oecanthuspellucens_Take38.M.flac"});
        QCOMPARE(m_rows.size(), 2);
        VERIFY_NEAR(m_rows[0]["syllable_rate_hz"], 25.5, 0.05);
        VERIFY_NEAR(m_rows[0]["peak_hz"], 4694.0, 0.03);
        VERIFY_NEAR(m_rows[1]["syllable_rate_hz"], 34.6, 0.05);
        VERIFY_NEAR(m_rows[1]["peak_hz"], 3058.0, 0.03);
    }

    void fittedEdgesFollowTheOneRule()
    {
        // Tones with straight flanks, in wind, so that the rule's point is known.
        constexpr int rate = 48000;
        Random random(4);
        SynthesisedSong sound{rate, std::vector<float>(5 * rate)};
        for (std::size_t i = 0; i < sound.samples.size(); ++i)
            sound.samples[i] = static_cast<float>(0.0005 * random.normal() + 0.5 * std::sin(0.004 * i));
        std::vector<FrameRange> truth;
        std::vector<Span> drawn;
        for (Frame start = 5000; start < 3 * rate; start += 6000) {
            const Frame length = start + 6000 < 3 * rate ? 800 + random.below(2000) : 70000;
            const Frame rise = 100 + random.below(200);
            const Frame fall = 200 + random.below(300);
            const double peak = 0.05 + 0.01 * random.below(20);
            for (Frame i = 0; i < length; ++i) {
                const double shape = std::min({1.0 * i / rise, 1.0, 1.0 * (length - i) / fall});
                sound.samples[start + i] += static_cast<float>(peak * shape * std::sin(0.7 * i));
            }
            truth.push_back(
                {start + std::lround(edgeShareOfPeak * rise), start + length - std::lround(edgeShareOfPeak * fall)});
            drawn.push_back(
                {{start + Frame(random.below(400)) - 200, start + length + Frame(random.below(400)) - 200}});
        }
        Studio studio;
        AudioReader reader(studio.record(sound));
        const std::vector<Span> fitted = snapToSound(reader, drawn, {});
        for (std::size_t i = 0; i < truth.size(); ++i) {
            const Frame near = truth[i].length() > 2000 ? rate / 1000 : rate / 3000;
            QCOMPARE_LE(std::abs(fitted[i].range.start - truth[i].start), near);
            QCOMPARE_LE(std::abs(fitted[i].range.end - truth[i].end), near);
        }
        QCOMPARE(snapToSound(reader, drawn[0], SnapReach{0, 400}).range.start, drawn[0].range.start);
        const Span elsewhere{drawn[0].range, allChannels, Band{12000, 20000}};
        QCOMPARE(snapToSound(reader, elsewhere, SnapReach{600, 600}), elsewhere);
        const Span whole{reader.format().whole()};
        QCOMPARE(snapToSound(reader, whole, SnapReach{600, 600}), whole);
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, snapToSound(reader, drawn, progress));
    }
};

QTEST_GUILESS_MAIN(MeasureTest)
#include "MeasureTest.moc"
