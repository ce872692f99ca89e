#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "engine/import/ChangedAudio.h"
#include "engine/store/project/Project.h"
#include "engine/survey/SurveyDetections.h"
#include "engine/survey/SurveyRun.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/RecorderBytes.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr const char* startAndEnd = "S20240815T230000+1000_E20240816T005955+1000.wav";
constexpr const char* triggeredName = "20240630_211500T.flac";

/// Three sounds of 3,000 samples with a marker between each two, as they are stored.
QByteArray triggered()
{
    return ramp(3000) + gapMarker(40) + ramp(3000) + gapMarker(900) + ramp(3000);
}

constexpr Frame storedFrames = 9512;
constexpr Frame trueFrames = 9000 + 940 * 256;

} // namespace

/// Projects and surveys in the format of Tymbal 0.1.0, with recordings that it misread.
class RereadingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    QString released(const QString& name) const
    {
        QFile::copy(QFINDTESTDATA("fixtures/0.1.0/" + name), m_scratch->path(name));
        return m_scratch->path(name);
    }

    /// A project whose recording 5 has this name, time and length.
    QString projectWith(const QString& name, const QString& time, Frame frames) const
    {
        const QString path = released("meadow.tymbal");
        Statement(Database(path), "UPDATE recording SET path = ?, timestamp = ?, frames = ?, sample_rate = 8000, "
                                  "channels = 1, time_expansion = 1, temperature_c = NULL, device = '', "
                                  "audio_digest = 0 WHERE id = 5")
            .with(name, time, frames)
            .step();
        return path;
    }

    /// A survey, moved with its recordings, whose file 1 has this name, time and length.
    QString surveyWith(const QString& name, const QString& time, Frame frames) const
    {
        const QString path = released("meadow.tymbal-survey");
        const QString root = m_scratch->path("gone");
        const Database survey(path);
        Statement(survey, "UPDATE survey SET root = ?, relative_root = '.'").with(root).step();
        Statement(survey, "UPDATE file SET path = ? || '/' || iif(id = 1, ?, id), timestamp = ?, frames = ?")
            .with(root, name, time, frames)
            .step();
        return path;
    }

    static std::vector<SurveyEntry> entriesOf(const QString& path, const QString& name)
    {
        std::vector<SurveyEntry> found;
        forEachSurveyed(SurveyFile(path, SurveyFile::Access::Read), {},
                        [&](const Recording& recording, const QString&, std::span<const SurveyEntry> entries) {
                            if (recording.fileName() == name)
                                found.assign(entries.begin(), entries.end());
                        });
        return found;
    }

    /// The ranges of recording 5's segments, which it draws anew within single sounds.
    static std::map<SegmentId, FrameRange> drawSegments(const QString& path, Random& random)
    {
        const Database project(path);
        std::map<SegmentId, FrameRange> ranges;
        for (Statement row(project, "SELECT id FROM segment WHERE recording = 5"); row.step();) {
            const auto start = Frame{3256} * random.below(3) + random.below(2000);
            ranges[row.integer<SegmentId>(0)] = {start, start + 1 + static_cast<Frame>(random.below(1000))};
        }
        Statement put(project, "UPDATE segment SET start_frame = ?, end_frame = ? WHERE id = ?");
        for (const auto& [id, range] : ranges)
            put.with(range.start, range.end, id).step();
        return ranges;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void staleTimesGoAndTypedOnesStay_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("expected");
        const QByteArray plain = riff(tenSamples());
        const QByteArray zoom = riff(tenSamples() + bext("ZOOM F3", "2024-07-1422:41:07"));
        const QString west = "20240714T220000-0400.wav";
        const QString end = "2024-08-16T00:59:55+10:00";
        QTest::newRow("end") << startAndEnd << plain << end << "2024-08-15T23:00:00+10:00";
        QTest::newRow("end, file missing") << startAndEnd << QByteArray() << end << "2024-08-15T23:00:00+10:00";
        QTest::newRow("west") << west << plain << "2024-07-14T22:00:00" << "2024-07-14T22:00:00-04:00";
        QTest::newRow("bext") << "a.wav" << zoom << "" << "2024-07-14T22:41:07";
        QTest::newRow("FLAC") << "20240714_200000.flac"
                              << flac(ramp(10), 8000, {vorbisComments({"comment=" + audioMothComment()})})
                              << "2024-07-14T20:00:00" << "2024-07-14T20:00:00Z";
        QTest::newRow("unset clock") << "19700101_000010.WAV" << plain << "1970-01-01T00:00:10" << "";
        QTest::newRow("typed") << "a.wav" << zoom << "2024-07-14T21:41" << "2024-07-14T21:41";
        QTest::newRow("typed zone") << west << plain << "2024-07-14T22:00:00-05:00" << "2024-07-14T22:00:00-05:00";
        QTest::newRow("taken away") << west << plain << "" << "";
        QTest::newRow("noted, file missing")
            << west << QByteArray() << "2024-07-14T21:59:00Z" << "2024-07-14T21:59:00Z";
    }

    void staleTimesGoAndTypedOnesStay()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, stored);
        if (!bytes.isEmpty())
            m_scratch->write(name, bytes);
        const QString path = projectWith(name, stored, 10);
        Statement(Database(path), "UPDATE recording SET last_path = path WHERE id = 5").step();
        for (const auto access : {Project::Access::Read, Project::Access::Edit, Project::Access::Read})
            QTEST(Project(path, access).collection().find(RecordingId{5})->notes.timestamp, "expected");
        const QString survey = surveyWith(name, stored, 10);
        QTEST(entriesOf(survey, name).at(0).recording.notes.timestamp, "expected");
        mergeSurveys({survey}, m_scratch->path("merged.tymbal-survey"), {});
        QTEST(entriesOf(m_scratch->path("merged.tymbal-survey"), name).at(0).recording.notes.timestamp, "expected");
    }

    void segmentsOfATriggeredCopyStayOnTheirSounds()
    {
        Random random(1);
        for (int round = 0; round < 6; ++round) {
            m_scratch.emplace();
            AudioReader stored(m_scratch->write("stored.wav", riff(chunk("data", triggered()))));
            const QString path = projectWith(triggeredName, "2024-06-30T21:15:00", storedFrames);
            const std::map<SegmentId, FrameRange> ranges = drawSegments(path, random);
            const bool awayAtFirst = round % 2 != 0;
            if (awayAtFirst)
                const Project upgraded(path, Project::Access::Edit);
            m_scratch->write(triggeredName,
                             flac(triggered(), 8000, {vorbisComments({"comment=" + audioMothComment()})}));

            Project project(path, Project::Access::Edit);
            project.commit(adoptAudio(project, checkAudio(project.collection(), {})));
            const Recording& recording = *project.collection().find(RecordingId{5});
            QCOMPARE(recording.format.frames, awayAtFirst ? storedFrames : trueFrames);
            QCOMPARE(recording.notes.temperatureC.has_value(), !awayAtFirst);
            AudioReader audio(recording);
            QVERIFY(!ranges.empty());
            QCOMPARE(project.segments(recording.id).size(), ranges.size());
            for (const Segment& segment : project.segments(recording.id))
                QVERIFY(audio.read(segment.span.range) == stored.read(ranges.at(segment.id)));
        }
    }

    void detectionsAndVerdictsOfATriggeredCopyStayOnTheirSounds()
    {
        m_scratch->write(triggeredName, flac(triggered(), 8000));
        const QString path = surveyWith(triggeredName, "2024-06-30T21:15:00", storedFrames);
        Database(path).run("UPDATE detection SET (start_frame, end_frame, excerpt_start, excerpt_end) = "
                           "(6600, 7000, 6550, 7100) WHERE id = 3; DELETE FROM detection WHERE id != 3");
        mergeSurveys({path}, m_scratch->path("merged.tymbal-survey"), {});
        constexpr Frame added = trueFrames - storedFrames;
        for (const QString& survey : {path, m_scratch->path("merged.tymbal-survey")}) {
            const std::vector<SurveyEntry> entries = entriesOf(survey, triggeredName);
            QCOMPARE(entries.size(), 1U);
            QCOMPARE(entries[0].recording.format.frames, trueFrames);
            QCOMPARE(entries[0].detection.span.range, (FrameRange{6600 + added, 7000 + added}));
            QCOMPARE(entries[0].judgement, Judgement::Accepted);
        }
    }
};

QTEST_GUILESS_MAIN(RereadingTest)
#include "RereadingTest.moc"
