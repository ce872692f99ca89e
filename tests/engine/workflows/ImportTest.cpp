#include "Import.h"

#include "AudioReader.h"
#include "Clips.h"
#include "Edits.h"
#include "Project.h"
#include "Random.h"
#include "Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

Scan scanOf(const QString& source, Grouping grouping = Grouping::Automatic)
{
    return scanSources({source}, grouping, {});
}

/// "file name:label:group" for each recording.
QStringList factsOf(const Scan& scan)
{
    const Collection collection = collectionOf(scan);
    QStringList facts;
    for (const auto& [id, recording] : collection.recordings)
        facts << recording.fileName() + ':' + collection.labels.nameOf(recording.label) + ':' + recording.group;
    return facts;
}

NewSegmentId idsFrom(qint64 first)
{
    return [next = first]() mutable { return SegmentId(next++); };
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void foldersGiveLabelsAndBadFilesAreNamed()
    {
        Scratch scratch;
        for (const char* name : {"cricket/meadow.wav", "cricket/Anna/x.WAV", "cicada/pine.wav", "loose.wav"})
            scratch.sing(name);
        scratch.write("cicada/empty.wav", {});
        scratch.write("cicada/words.wav", QByteArray(500, 'w'));
        scratch.write("cicada/._pine.wav", "resource fork");
        scratch.write("cicada/notes.txt", "no audio");

        const Scan scan = scanOf(scratch.path());
        QCOMPARE(factsOf(scan),
                 (QStringList{"pine.wav:cicada:", "x.WAV:cricket:Anna", "meadow.wav:cricket:", "loose.wav::"}));
        QCOMPARE(scan.problems.size(), 2U);
        VERIFY_HAS(scan.problems[0].message(), "empty.wav: is empty");
        VERIFY_HAS(scan.problems[1].message(), "words.wav");
    }

    void aManifestGivesTheTreeAndOneSpellingOfEachName()
    {
        Scratch scratch;
        for (const char* name : {"a.wav", "b.wav", "c.wav", "d.wav"})
            scratch.sing(name);
        const Scan scan = scanOf(
            scratch.write("m.csv", "file,label,group,family,genus,Habitat\n"
                                   "a.wav,Gryllus campestris,Site A,Gryllidae,Gryllus,heath\n"
                                   "b.wav,gryllus  Campestris,site a\nb.wav,gryllus campestris,site a\n"
                                   "c.wav,one,g\nc.wav,other,g\ngone.wav,x,g\nd.wav,Gryllus,,Gryllidae,Gryllus\n"));
        QCOMPARE(factsOf(scan),
                 (QStringList{"a.wav:Gryllus campestris:Site A", "b.wav:Gryllus campestris:Site A", "d.wav:Gryllus:"}));
        QCOMPARE(scan.problems.size(), 2U);
        VERIFY_HAS(scan.problems[0].message(), "c.wav: is listed twice");
        VERIFY_HAS(scan.problems[1].message(), "gone.wav");

        const Collection collection = collectionOf(scan);
        const LabelTree& labels = collection.labels;
        QCOMPARE(labels.size(), 3U);
        QVERIFY(labels.isWithin(labels.find("Gryllus campestris")->id, labels.find("Gryllidae")->id));
        QCOMPARE(collection.recordings.begin()->second.fields.at("Habitat"), "heath");
        QVERIFY(planImport(scan, collection, [] { return RecordingId(99); }).empty());
    }

    void cutsAreGroupedAndNumberedRecordingsAreOffered()
    {
        Scratch scratch;
        for (const char* name : {"a/Tape1_001.wav", "a/Tape1_002.wav", "b/b_1.wav", "b/b_2.wav",
                                 "c/20240601_210000.wav", "c/20240601_220000.wav"})
            scratch.sing(name);
        QFile::copy(scratch.sing("d/first.wav"), scratch.path("d/same.wav"));
        const auto groupsOf = [&](Grouping grouping) {
            QStringList groups;
            for (const FoundRecording& found : scanOf(scratch.path(), grouping).found)
                groups << found.recording.group;
            return groups.join(',');
        };
        QCOMPARE(groupsOf(Grouping::Automatic), "Tape1,Tape1,,,,,first.wav,first.wav");
        QCOMPARE(groupsOf(Grouping::ByName), "Tape1,Tape1,b,b,,,first.wav,first.wav");
        QCOMPARE(groupsOf(Grouping::ByFile), ",,,,,,first.wav,first.wav");
        const Scan scan = scanOf(scratch.path());
        QCOMPARE(scan.offeredGroups.size(), 2U);
        VERIFY_HAS(scan.notes.join(' '), "Tape1");
    }

    void clipsKeepTheirSamplesAndRememberTheirSource()
    {
        Scratch scratch;
        Collection collection = collectionOf(scanOf(scratch.sing("in/night.wav")));
        const Recording recording = collection.recordings.begin()->second;
        collection.labels.apply({.after = {{LabelId(1), LabelId::None, "../x"}, {LabelId(2), LabelId::None, "..\\X"}}});
        const std::vector<Segment> segments = {{SegmentId(1), recording.id, {{100, 900}}, "syllable", LabelId(1)},
                                               {SegmentId(2), recording.id, {{2000, 2500}}, "syllable", LabelId(2)}};
        QCOMPARE(exportClips(scratch.path("out"), collection, segments, {}).clips, 2);
        QCOMPARE(QDir(scratch.path("out")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
        VERIFY_HAS(errorOf([&] { exportClips(scratch.path("out"), collection, segments, {}); }), "not empty");

        const Scan listed = scanOf(scratch.path("out/manifest.csv"));
        QCOMPARE(factsOf(listed), (QStringList{"night_0001.wav:../x:night.wav", "night_0002.wav:..\\X:night.wav"}));
        const QString clip = listed.found[0].recording.path;
        QCOMPARE(AudioReader(clip).read({0, 800}), AudioReader(recording.path).read({100, 900}));
        QVERIFY(QFile::rename(clip, scratch.path("renamed.wav")));
        const Recording renamed = scanOf(scratch.path("renamed.wav")).found.at(0).recording;
        QCOMPARE(renamed.cutFrom, recording.path);
        QCOMPARE(renamed.group, "night.wav");
    }

    void labelsImportOnce()
    {
        const Recording recording{.id = RecordingId(1), .format = {1000, 1, 5000}};
        const std::vector<Annotation> annotations = {
            {1, 2, 100, {}, "Cricket"}, {3, 3, {}, {}, "cricket"}, {4, 9, {}, {}, "echeme"}, {6, 7}};
        LabelTree labels;
        const AnnotationImport first = planImport(annotations, "region", recording, {}, labels, idsFrom(1));
        const std::vector<Segment>& segments = first.delta.segments.after;
        QCOMPARE(first.outside, 1);
        QCOMPARE(first.delta.labels.after.size(), 1U);
        QVERIFY(segments[0].span == (Span{{1000, 2000}, allChannels, Band{100, 500}}) && segments[0].tier == "region");
        QVERIFY(segments[1].span.range == (FrameRange{3000, 3001}) && segments[1].label == segments[0].label);
        QVERIFY(segments[2].span.range.end == 5000 && segments[2].tier == "echeme" &&
                segments[2].label == LabelId::None);

        labels.apply(first.delta.labels);
        const AnnotationImport second =
            planImport(annotations, "region", recording, SegmentList(segments), labels, idsFrom(9));
        QVERIFY(second.delta.empty() && second.repeats == 3);
    }

    void mergingUndoesSplitting()
    {
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            const Frame start = random.below(1000);
            const Segment whole{.id = SegmentId(1),
                                .span = {{start, start + 2 + random.below(99)}, 1, Band{5, 9}},
                                .label = LabelId(3),
                                .note = "n"};
            const Frame cut = start + 1 + random.below(whole.span.range.length() - 1);
            const std::vector<Segment> halves = splitSegments(std::vector{&whole}, cut, idsFrom(2)).after;
            QCOMPARE(halves.size(), 2U);
            QVERIFY(halves[0].span.range.end == cut && halves[1].span.range.start == cut);
            QVERIFY(mergeSegments(std::vector{halves.data(), &halves[1]}).after == std::vector{whole});
        }
        const Segment one{.label = LabelId(1)};
        const Segment other{.label = LabelId(2)};
        VERIFY_HAS(errorOf([&] { mergeSegments(std::vector{&one, &other}); }), "different labels");
    }

    void proposingAgainNeitherRepeatsNorTouchesConfirmedWork()
    {
        Random random(2);
        std::vector<Segment> proposals;
        for (Frame start = 0; start < 5000; start += 100)
            proposals.push_back({.span = {{start, start + 50}}, .status = Status::Proposed});
        const auto every = [](const Segment&) { return true; };
        SegmentList list;
        list.apply(placeProposals(list, proposals, every, idsFrom(1)));

        std::vector<const Segment*> chosen;
        for (const Segment& segment : list) {
            if (random.below(3) == 0)
                chosen.push_back(&segment);
        }
        const Changes<Segment> confirmed = changeEach(chosen, [](Segment& segment) {
            segment.span.range.start += 10;
            confirm(segment, LabelId(1));
        });
        list.apply(confirmed);
        list.apply(placeProposals(list, proposals, every, idsFrom(100)));
        QCOMPARE(list.size(), std::ssize(proposals));
        for (const Segment& segment : confirmed.after)
            QVERIFY(list.find(segment.id) && *list.find(segment.id) == segment);
    }

    void mergingALabelHandsOverAllThatHadIt()
    {
        const Scratch scratch;
        Project project(scratch.path("p.tymbal"), Project::Access::Create);
        const auto [old, heir, child] = std::tuple(LabelId(1), LabelId(2), LabelId(3));
        const auto recording = RecordingId(1);
        project.commit({{.after = {{old, {}, "old"}, {heir, {}, "heir"}, {child, old, "child"}}},
                        {.after = {{.id = recording, .path = "/a.wav", .format = {1, 1, 9}, .label = old}}},
                        {.after = {{.id = SegmentId(2), .recording = recording, .label = old}}}});
        Delta delta = removeLabel(project, old, heir);
        project.commit(delta);
        const Collection& now = project.collection();
        QVERIFY(!now.labels.find(old) && now.labels.find(child)->parent == heir && now.find(recording)->label == heir);
        QVERIFY(project.segments(recording).front().label == heir && project.tally().of(heir).confirmed == 1);

        delta.invert();
        project.commit(delta);
        QVERIFY(Project(project.path(), Project::Access::Read).collection().labels.children(old) == std::vector{child});
        QVERIFY(project.tally().of(old).confirmed == 1 && project.tally().of(heir).confirmed == 0);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"
