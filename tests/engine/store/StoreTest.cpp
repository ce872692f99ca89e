#include "engine/core/numeric/Random.h"
#include "engine/store/Sqlite.h"
#include "engine/store/project/Project.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/store/tables/Table.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;
using enum Project::Access;

namespace {

const QStringList& awkwardTexts()
{
    static const QStringList texts = {"x",        "=SUM(A1)",   "<b>x", "'); DROP TABLE segment;--",
                                      "a\"b,c;d", "Größe 蟋蟀", "-1"};
    return texts;
}

Segment anySegment(SegmentId id, RecordingId recording, Random& random)
{
    const auto text = [&] { return awkwardTexts()[random.below(awkwardTexts().size())]; };
    const Frame start = random.below(Frame(1) << 40);
    Segment segment{id,
                    recording,
                    {{start, start + 1 + random.below(999)}, random.below(3) - 1},
                    text(),
                    LabelId(random.below(3)),
                    text(),
                    Status(random.below(2)),
                    {Provenance::Kind(random.below(7)), text()},
                    {},
                    text(),
                    Certainty(random.below(3))};
    if (random.below(2) == 0) {
        segment.span.band = Band{random.uniform(0, 1000), random.uniform(1000, 9000)};
        segment.confidence = random.uniform();
        segment.otherColumns = {{"Peak Freq (Hz)", text()}, {text(), "a\tb\n"}};
    }
    return segment;
}

Recording addRecording(Project& project, const QString& path)
{
    const Recording recording{project.newId<RecordingId>(),
                              path,
                              {384000, 2, Frame(1) << 41},
                              {"2024-06-30T21:15:00Z", 21.5, "ambient", "AudioMoth 24F3", 52.1, -1.76, 10},
                              "night 1",
                              LabelId(1),
                              true,
                              true,
                              "/elsewhere/long.wav",
                              {{"place", "<i>bog"}},
                              {qint64(1) << 33, 1719782100123}};
    project.commit({.recordings = {.after = {recording}}});
    return recording;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsAndUndosAreAllInTheFile()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.tymbal");
        Random random(1);
        std::map<SegmentId, Segment> truth;
        auto project = std::make_unique<Project>(path, Create);
        const Label label{LabelId(1), LabelId::None, awkwardTexts()[3], "genus", 0x123456, 7, LabelRole::Background};
        project->commit({.labels = {.after = {label}}});
        const Recording recording = addRecording(*project, scratch.path("a.wav"));

        for (int step = 0; step < 120; ++step) {
            Delta delta;
            for (const auto& [id, old] : truth) {
                if (const int fate = random.below(12); fate == 0)
                    delta.segments.remove(old);
                else if (fate == 1)
                    delta.segments.replace(old, anySegment(id, recording.id, random));
            }
            for (int count = random.below(4); count > 0; --count)
                delta.segments.add(anySegment(project->newId<SegmentId>(), recording.id, random));
            project->commit(delta);
            if (random.below(3) == 0) {
                delta.invert();
                project->commit(delta);
                continue;
            }
            for (const Segment& segment : delta.segments.before)
                truth.erase(segment.id);
            for (const Segment& segment : delta.segments.after)
                truth[segment.id] = segment;
        }

        Changes<Segment> expected;
        for (const auto& [id, segment] : truth)
            expected.add(segment);
        const auto lastId = project->newId<SegmentId>();
        for (const bool closed : {false, true}) {
            if (closed)
                project.reset();
            Project reopened(path, Read);
            QVERIFY(reopened.segments(recording.id) == expected.after);
            QVERIFY(reopened.tally().counts() == SegmentTally::difference(expected));
            QVERIFY(*reopened.collection().find(recording.id) == recording);
            QVERIFY(*reopened.collection().labels.find(label.id) == label);
            QVERIFY(reopened.newId<SegmentId>() >= lastId);
        }
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), {"p.tymbal"});
    }

    void keepsRunsAndValues()
    {
        const Scratch scratch;
        const QByteArray content = QByteArray(300000, '\0') + "\xff";
        {
            Project project(scratch.path("p.tymbal"), Create);
            project.addRun("first", content);
            const RunId removed = project.addRun("second", "x");
            project.removeRun(removed);
            QVERIFY(project.addRun({}, {}) > removed);
            VERIFY_HAS(errorOf([&] { project.runContent(removed); }), "no longer");
            project.setValue("model", "old");
            project.setValue("model", "蟋蟀.model");
            project.saveCopy(scratch.path("copy.tymbal"));
        }
        Project copy(scratch.path("copy.tymbal"), Read);
        const std::vector<KeptRun> runs = copy.runs();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].summary, "first");
        QVERIFY(runs[0].timeMs > 0);
        QCOMPARE(copy.runContent(runs[0].id), content);
        QCOMPARE(copy.runContent(runs[1].id), "");
        QCOMPARE(copy.value("model"), "蟋蟀.model");
        QCOMPARE(copy.value("other"), "");
        VERIFY_HAS(errorOf([&] { copy.setValue("model", "x"); }), "read-only");
    }

    void aFailedCommitChangesNothing()
    {
        const Scratch scratch;
        Project project(scratch.path("p.tymbal"), Create);
        const Delta delta{.labels = {.after = {{LabelId(1), LabelId::None, "fine"}}},
                          .recordings = {.after = {{.id = RecordingId(1), .path = "/no/rate.wav"}}}};
        VERIFY_HAS(errorOf([&] { project.commit(delta); }), "p.tymbal");
        QCOMPARE(project.collection().labels.size(), 0U);
        QCOMPARE(Project(project.path(), Read).collection().labels.size(), 0U);
    }

    void aReaderSeesOneMoment()
    {
        const Scratch scratch;
        Project project(scratch.path("p.tymbal"), Create);
        const Recording recording = addRecording(project, scratch.path("a.wav"));
        const Project reader(project.path(), Read);
        project.commit({.segments = {.after = {{SegmentId(9), recording.id}}}});
        QVERIFY(reader.segments(recording.id).empty());
        QCOMPARE(project.segments(recording.id).size(), 1U);
    }

    void refusesWhatItMustNotChange()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.tymbal");
        {
            const Project first(path, Create);
            VERIFY_HAS(errorOf([&] { Project(path, Edit); }), "open in another");
            VERIFY_HAS(errorOf([&] { Project(scratch.path("q.tymbal"), Create).saveCopy(path); }), "open in another");
        }
        VERIFY_HAS(errorOf([&] { Project(path, Create); }), "cannot be made");
        VERIFY_HAS(errorOf([&] { Project(scratch.path("none.tymbal"), Edit); }), "does not exist");

        Database(scratch.path("q.tymbal")).run("PRAGMA user_version = 1");
        Database(path).run("PRAGMA user_version = 99");
        scratch.write("text.tymbal", QByteArray(2000, 'x'));
        scratch.write("empty.tymbal", {});
        for (const auto& [name, cause] : {std::pair("p.tymbal", "newer"),
                                          {"q.tymbal", "from before Tymbal 0.1.0"},
                                          {"text.tymbal", "not a Tymbal"},
                                          {"empty.tymbal", "not a Tymbal"}}) {
            const QString file = scratch.path(name);
            const QByteArray before = scratch.read(name);
            VERIFY_HAS(errorOf([&] { Project(file, Edit); }), cause);
            QCOMPARE(scratch.read(name), before);
        }
    }

    void findsItsAudioAfterAMove()
    {
        const Scratch scratch;
        const QString audio = scratch.write("old/sound/a.wav", "x");
        RecordingId id{};
        {
            Project project(scratch.path("old/p.tymbal"), Create);
            id = addRecording(project, audio).id;
            project.saveCopy(scratch.path("copy.tymbal"));
        }
        const auto audioOf = [&](const QString& name) {
            return Project(scratch.path(name), Edit).collection().find(id)->path;
        };
        QCOMPARE(audioOf("copy.tymbal"), audio);
        QVERIFY(QDir().rename(scratch.path("old"), scratch.path("new")));
        QCOMPARE(audioOf("new/p.tymbal"), scratch.path("new/sound/a.wav"));
        QVERIFY(QFile::rename(scratch.path("new/p.tymbal"), scratch.path("alone.tymbal")));
        QCOMPARE(audioOf("alone.tymbal"), scratch.path("new/sound/a.wav"));
    }

    void textSurvivesACsvFileAndIsNoFormula()
    {
        const Scratch scratch;
        CsvWriter csv;
        csv.row("file", "n");
        for (const QString& text : awkwardTexts())
            csv.row(text, -1.5);
        QVERIFY(!csv.bytes().contains("\n="));
        QStringList back;
        const Table table(scratch.write("t.csv", csv.bytes()), {"file"});
        for (const Table::Row& row : table.rows()) {
            back << row[0];
            QCOMPARE(row[1], "-1.5");
        }
        QCOMPARE(back, awkwardTexts());
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "StoreTest.moc"
