#include "engine/colleagues/merge/MergeTables.h"
#include "engine/core/numeric/Random.h"
#include "engine/import/Import.h"
#include "engine/import/labels/AnnotationExport.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QDirIterator>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr RecordingId night{1};
constexpr LabelId gryllus{1};

/// Eleven syllables in an echeme, marked by Ada.
class Desk {
public:
    Desk() : project(scratch.path("mine.tymbal"), Project::Access::Create)
    {
        Delta delta = planImport(scanSources({scratch.sing("site/night.wav", 4000, 2)}, Grouping::ByFile, {}), {},
                                 [this] { return project.newId<RecordingId>(); });
        delta.labels.after = {{.id = gryllus, .name = "Gryllus"}};
        delta.recordings.after.at(0).label = LabelId::None;
        for (Frame i = 0; i < 12; ++i) {
            delta.segments.add({.id = project.newId<SegmentId>(),
                                .recording = night,
                                .span = {i < 11 ? FrameRange{i * 1600, i * 1600 + 800} : FrameRange{0, 16800}},
                                .tier = i < 11 ? tiers::syllable : tiers::echeme,
                                .label = gryllus,
                                .source = {Provenance::Kind::Person, "Ada"}});
        }
        project.commit(delta);
    }

    LabelFile read(const QString& path) const
    {
        LabelFile file{path, night};
        file.take(readAnnotations(path));
        return file;
    }

    MergePlan plan(ColleagueWork work) const
    {
        return planMerge(std::move(work), project.collection(), segments(), tiers::syllable, "Ada", {});
    }
    MergePlan plan(const QString& path) const
    {
        return plan(workInFiles(std::array{read(path)}, project.collection(), segments(), {}));
    }
    void takeAll(MergePlan plan)
    {
        for (MarkDifference& difference : plan.differences)
            difference.taken = true;
        take(plan);
    }
    void take(const MergePlan& plan)
    {
        project.commit(mergeDelta(plan, project.collection(), [this] { return project.newId<SegmentId>(); }));
    }
    SegmentSource segments() const { return std::bind_front(&Project::segments, &project); }

    Scratch scratch;
    Project project;
};

QStringList changesOf(const MergePlan& plan)
{
    QStringList titles;
    for (const MarkDifference& difference : plan.differences)
        titles << changeTitle(difference);
    return titles;
}

} // namespace

class ColleaguesTest : public QObject {
    Q_OBJECT

private slots:
    void aCorrectedExportCorrects()
    {
        for (const WritableFormat* format : writableFormats()) {
            Desk desk;
            const QString path = desk.scratch.path("night" + format->ending());
            exportAnnotations(path, desk.project, {format, night}, {});
            QVERIFY(desk.plan(path).differences.empty() && !desk.plan(path).revises());

            std::vector<Annotation> marks = readAnnotations(path).annotations;
            std::ranges::stable_partition(marks, [](const Annotation& mark) { return mark.tier == tiers::syllable; });
            marks[1].endSeconds += 0.004;
            marks[2].text = "Oecanthus";
            marks[3].note = "wing [worn]";
            marks[4].startSeconds = 1.5;
            marks[4].endSeconds = 1.55;
            writeAnnotations(path, *format, marks, {16000, 1, 32000});
            MergePlan plan = desk.plan(path);
            QStringList expected{"moved", "relabelled", "redescribed", "deleted", "added"};
            if (format == &textGridFormat())
                expected.removeOne("redescribed");
            QCOMPARE(changesOf(plan), expected);
            QVERIFY(plan.revises());
            QCOMPARE(changeDetails(plan.differences[0], plan), "end +4.0 ms");

            plan.colleague = "Bo";
            for (MarkDifference& difference : plan.differences) {
                // Where the format says who drew it, the added one is Ada's own, moved far.
                const bool isNew =
                    difference.is(MarkDifference::Kind::Added) && difference.theirs->source.name != "Ada";
                QCOMPARE(difference.taken, isNew || difference.is(MarkDifference::Kind::Described));
                difference.taken = !difference.is(MarkDifference::Kind::Relabelled);
            }
            desk.take(plan);
            QCOMPARE(desk.project.segments(night).size(), 12U);
            QCOMPARE(desk.project.segments(night)[1].source.name, "Bo");
            QCOMPARE(desk.project.collection().labels.size(), 1U);
            QCOMPARE(changesOf(desk.plan(path)), QStringList("relabelled"));
            desk.takeAll(desk.plan(path));
            QVERIFY(desk.plan(path).differences.empty() && desk.project.collection().labels.find("Oecanthus"));
        }
    }

    void whatAFileDoesNotSayStays()
    {
        Desk desk;
        Segment noted = desk.project.segments(night).back();
        Delta delta{.segments = {.before = {noted}}};
        noted.note = "windy";
        noted.songType = "courtship";
        noted.span.band = Band{3000, 5000};
        delta.segments.add(noted);
        desk.project.commit(delta);
        // As 0.1.0 wrote it and Audacity saved it: no tier, note or band.
        const MergePlan plan = desk.plan(desk.scratch.write("a.txt", "0.000000\t1.060000\tGryllus\n"));
        QCOMPARE(changesOf(plan), QStringList("moved"));
        QVERIFY(!plan.differences[0].taken);
        noted.span.range.end = 16960;
        QVERIFY(plan.differences[0].theirs == noted);
        QCOMPARE(changesOf(desk.plan(desk.scratch.write("b.csv", "start_s,end_s,note\n0,1.05,\n"))),
                 QStringList("redescribed"));
        QVERIFY(!desk.plan(desk.scratch.write("c.txt", "1.5\t1.6\tOecanthus\n")).revises());
        QVERIFY(!desk.plan(desk.scratch.write("d.csv", "start_s,end_s,label,score\n0,0.04,x,0.5\n")).revises());
    }

    void audacityKeepsTiersTypesAndNotes()
    {
        const QStringList texts{"",   "x",           "a [b]",      "a [note: b]", "[tier: x] []",
                                "\\", "] [song: y]", "two\nlines", "a []"};
        const QStringList tierNames{"syllable", "echeme", "tooth [impact]"};
        Random random(5);
        const auto any = [&](const QStringList& from) { return from[random.below(from.size())]; };
        std::vector<Annotation> marks;
        marks.reserve(301);
        for (int i = 0; i < 300; ++i) {
            marks.push_back({.startSeconds = 1.0 * i,
                             .endSeconds = i + 0.5,
                             .text = any(texts.mid(1)),
                             .tier = any(tierNames),
                             .note = any(texts),
                             .songType = any(texts),
                             .certainty = Certainty(random.below(3))});
        }
        marks.push_back({.startSeconds = 400, .endSeconds = 401, .tier = "tooth"});
        const Scratch scratch;
        const QByteArray written = audacityFormat().write(marks, {});
        QCOMPARE(written.count('\t'), 2 * written.count('\n'));
        QVERIFY(readAnnotations(scratch.write("a.txt", written)).annotations == marks);
        QCOMPARE(
            audacityFormat().write(std::array{Annotation{.endSeconds = 1, .text = "Gryllus", .tier = "echeme"}}, {}),
            "0.000000\t1.000000\tGryllus [tier: echeme]\n");
    }

    void agreementIsThatOfTheTextbook()
    {
        // Of 50 sounds, both say A of 20 and B of 15: 0.7 observed and 0.5 by chance.
        Scratch scratch;
        QByteArray mine = "0.9\t0.95\tA\n";
        QByteArray theirs;
        for (int i = 0; i < 50; ++i) {
            const auto row = [&](double shift, bool isA) {
                return QString("%1\t%2\t%3\n")
                    .arg(i * 0.016 + shift)
                    .arg(i * 0.016 + 0.012)
                    .arg(isA ? "A" : "B")
                    .toUtf8();
            };
            mine += row(0.002, i < 25);
            theirs += row(i < 10 ? 0.001 : 0.003, i < 20 || i >= 40);
        }
        const Outcome outcome = run({"differences", scratch.write("ada.txt", mine), scratch.write("bo.txt", theirs),
                                     "--audio", scratch.sing("a.wav"), "-o", scratch.path("d.csv"), "--by", "Bo"});
        QCOMPARE(outcome.status, 0);
        VERIFY_HAS(outcome.out, "\nsyllable,51,50,50,0.9900990099,0.0006,0.001,0.001,0,0,0,0.7,0.4\n");
        QCOMPARE(scratch.read("d.csv").count("moved relabelled,Bo,syllable"), 15);
        QCOMPARE(
            run({"differences", scratch.path("ada.txt"), scratch.path("bo.txt"), "-o", scratch.path("e.csv")}).status,
            2);
    }

    void differencesReadsATableAsItIsTold()
    {
        Scratch scratch;
        QStringList command = {"differences",
                               scratch.write("ada.txt", "0.1\t0.2\tA\n0.4\t0.5\tB\n"),
                               scratch.write("bo.csv", "a,b,c,d\n100,200,x,A\n400,500,y,B\n"),
                               "--audio",
                               scratch.sing("a.wav"),
                               "-o",
                               scratch.path("d.csv")};
        const Outcome unclear = run(command);
        QCOMPARE(unclear.status, 1);
        VERIFY_HAS(unclear.err, "--column start=");
        command << "--column" << "start=a" << "--column" << "end=b" << "--column" << "label=d" << "--time-unit" << "ms";
        const Outcome told = run(command);
        QCOMPARE(told.status, 0);
        VERIFY_HAS(told.out, "\nsyllable,2,2,2,1,0,0,0,0,0,0,1,1\n");
    }

    void aProjectIsMergedInItsAuthorsNames()
    {
        Desk desk;
        const Scratch elsewhere;
        desk.project.saveCopy(elsewhere.path("bo.tymbal"));
        Project theirs(elsewhere.path("bo.tymbal"), Project::Access::Edit);
        Delta delta;
        delta.labels.after = {{.id = LabelId(2), .name = "Oecanthinae", .rank = "subfamily"},
                              {LabelId(3), LabelId(2), "Oecanthus"}};
        Recording renamed = *theirs.collection().find(night);
        renamed.path = "/nowhere/renamed.wav";
        renamed.label = LabelId(3);
        delta.recordings.replace(*theirs.collection().find(night), renamed);
        delta.recordings.add(
            {.id = RecordingId(90), .path = "/nowhere/other.wav", .format = {8000, 1, 9}, .label = gryllus});
        delta.segments.remove(theirs.segments(night).back());
        delta.segments.add({.id = SegmentId(91),
                            .recording = night,
                            .span = {{20000, 21000}},
                            .label = LabelId(3),
                            .source = {Provenance::Kind::Person, "Bo"}});
        delta.segments.add(
            {.id = SegmentId(92), .recording = night, .span = {{25000, 26000}}, .status = Status::Proposed});
        theirs.commit(delta);

        const MergePlan plan = desk.plan(workInProject(theirs, desk.project.collection(), {}));
        QCOMPARE(changesOf(plan), QStringList({"relabelled", "only yours", "added"}));
        QCOMPARE(plan.colleague, "Bo");
        VERIFY_HAS(plan.problems.at(0).message(), "other.wav");
        VERIFY_HAS(plan.notes.value(0), "proposals");
        desk.takeAll(plan);
        const LabelTree& labels = desk.project.collection().labels;
        QCOMPARE(labels.nameOf(labels.find(desk.project.collection().find(night)->label)->parent), "Oecanthinae");
        QVERIFY(desk.plan(workInProject(theirs, desk.project.collection(), {})).differences.empty());
    }

    void whatIDidAfterSendingMyCopyIsKept()
    {
        Desk desk;
        desk.project.saveCopy(desk.scratch.path("bo.tymbal"));
        Project theirs(desk.scratch.path("bo.tymbal"), Project::Access::Edit);
        const std::vector<Segment> sent = desk.project.segments(night);
        const auto deleteAndMove = [&](Project& project, std::size_t deleted, std::size_t moved) {
            Segment longer = sent[moved];
            longer.span.range.end += 40;
            project.commit({.segments = {{sent[deleted], sent[moved]}, {longer}}});
        };
        deleteAndMove(theirs, 1, 2);
        theirs.setValue(lastEditorValue, "Bo");
        deleteAndMove(desk.project, 3, 4);
        desk.project.commit(
            {.segments = {
                 .after = {{.id = desk.project.newId<SegmentId>(), .recording = night, .span = {{20000, 20800}}}}}});
        const std::vector<Segment> mine = desk.project.segments(night);

        const MergePlan plan = desk.plan(workInProject(theirs, desk.project.collection(), {}));
        QCOMPARE(changesOf(plan), QStringList({"deleted", "moved", "added", "moved", "only yours"}));
        QCOMPARE(plan.authorOf(plan.differences[0]) + plan.authorOf(plan.differences[1]), "BoBo");
        QCOMPARE(plan.authorOf(plan.differences[4]), QString());
        desk.take(plan);
        QVERIFY(desk.project.segments(night) == mine);
    }

    void aDepositHoldsNoPathAndOpensAnywhere()
    {
        Desk desk;
        const Scratch& scratch = desk.scratch;
        Delta delta = planImport(scanSources({desk.scratch.sing("other/night.wav", 5000)}, Grouping::ByFile, {}),
                                 desk.project.collection(), [] { return RecordingId(50); });
        delta.recordings.after.at(0).cutFrom = scratch.path("source.wav");
        delta.recordings.after[0].fields = {{"photo", scratch.path("wing.png")}, {"specimen", "7/b"}};
        delta.segments.add({.id = SegmentId(51),
                            .recording = RecordingId(50),
                            .span = {{0, 900}},
                            .otherColumns = {{"INDIR", scratch.path("x")}}});
        delta.segments.add(
            {.id = SegmentId(52), .recording = RecordingId(50), .span = {{0, 90}}, .status = Status::Proposed});
        desk.project.commit(delta);
        desk.project.setValue("survey/model", scratch.path("m.tymbal-model"));
        desk.project.setValue("figures", R"([{"path":")" + scratch.path("site/night.wav") + R"("}])");
        desk.project.setValue("band", "2000 9000");
        desk.project.addRun("run", scratch.path().toUtf8());
        const QStringList command{"deposit", desk.project.path(), "-o", scratch.path("out")};
        const Outcome written = run(command);
        QVERIFY2(written.status == 0, qPrintable(written.err));
        VERIFY_HAS(run(command).err, "not an empty folder");

        QCOMPARE(scratch.read("out/audio/site/night.wav"), scratch.read("site/night.wav"));
        QFile::remove(scratch.path("site/night.wav"));
        VERIFY_HAS(run({"deposit", desk.project.path(), "-o", scratch.path("none")}).err, "audio is missing");
        QVERIFY(!QFileInfo::exists(scratch.path("none")));

        const Scratch far;
        QVERIFY(QDir().rename(scratch.path("out"), far.path("d")));
        int files = 0;
        for (QDirIterator each(far.path("d"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();
             ++files) {
            const QString name = QDir(far.path()).relativeFilePath(each.next());
            QVERIFY2(!far.read(name).contains(QDir(scratch.path()).dirName().toUtf8()), qPrintable(name));
        }
        QCOMPARE(files, 14);
        VERIFY_HAS(far.read("d/labels.csv"), "\naudio/other/night.wav,");
        VERIFY_HAS(far.read("d/settings.json"), "2000 9000");
        VERIFY_HAS(far.read("d/settings.json"), R"("path": "audio/site/night.wav")");
        VERIFY_HAS(far.read("d/README.txt"), "user: Ada: 12");
        QCOMPARE(run({"measure", far.path("d/mine.tymbal"), "--table", "species", "-o", far.path("again.csv")}).status,
                 0);
        QCOMPARE(far.read("again.csv"), far.read("d/measurements/species.csv"));
        const Project opened(far.path("d/mine.tymbal"), Project::Access::Edit);
        QCOMPARE(opened.collection().find(night)->path, far.path("d/audio/site/night.wav"));
        QVERIFY(opened.segments(night) == desk.project.segments(night));
        QCOMPARE(opened.segments(RecordingId(50)).size(), 1U);
        QCOMPARE(opened.collection().find(RecordingId(50))->fields.at("specimen"), "7/b");
    }
};

QTEST_GUILESS_MAIN(ColleaguesTest)
#include "ColleaguesTest.moc"
