#include "engine/import/Import.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "engine/edit/Edits.h"
#include "engine/import/clips/Clips.h"
#include "engine/import/labels/AnnotationExport.h"
#include "engine/import/labels/AnnotationImport.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/WavBytes.h"

#include <QTest>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#include <filesystem>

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

std::vector<Segment> noSegments(RecordingId /*recording*/)
{
    return {};
}

QString slowedAndTriggered(const Scratch& scratch)
{
    const QByteArray stored = ramp(4000) + gapMarker(251) + ramp(11744);
    return scratch.write("20240903_202615T.WAV", riff(chunk("data", stored) + guano("TE: 10")));
}

LabelFile labelFile(const QString& path, const Recording& recording)
{
    const AnnotationSource source(readTextFile(path), {});
    const Timing timing = timingOf(source);
    const auto rateOf = [&](const QString&) { return labelRate(recording, timing); };
    return {path, recording.id, readAnnotations(source, {.rateOf = rateOf}).annotations, timing};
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

    void noSoundInAFolderIsPassedOver()
    {
        Scratch scratch;
        scratch.sing("cricket/a.wav");
        const QByteArray sound = scratch.read("cricket/a.wav");
        for (const char* name : {"cricket/download", "cricket/a.wav.bak", ".trash/a.wav", "stray/b.wav", "stray.wav"})
            scratch.write(name, sound);
        for (const char* name : {"memo.m4a", "memo.CAF", "bat.w4v", "photo.jpg", "texts/notes.txt"})
            scratch.write(name, "no sound");
#ifdef Q_OS_WIN
        // Every name is Unicode here, and what is hidden has an attribute, as the recycle bin does.
        for (const char* name : {"stray", "stray.wav"})
            QVERIFY(SetFileAttributesW(scratch.path(name).toStdWString().c_str(), FILE_ATTRIBUTE_HIDDEN));
#else
        const std::string folder = scratch.path().toStdString();
        std::filesystem::rename(folder + "/stray", folder + "/pr\xe9");
        std::filesystem::rename(folder + "/stray.wav", folder + "/\xe9t\xe9.wav");
        std::filesystem::rename(folder + "/texts", folder + "/r\xe9sum\xe9s");
        std::filesystem::create_directory_symlink(folder, folder + "/cricket/round");
        std::filesystem::create_symlink("gone.wav", folder + "/link.wav");
#endif

        const Scan scan = scanOf(scratch.path(), Grouping::ByFile);
        QCOMPARE(scan.found.size(), 2U);
        QCOMPARE(scan.found[1].recording.fileName(), "download");
        QMap<QString, QString> causes;
        for (const FileError& problem : scan.problems)
            causes[problem.message().section(": ", 0, 0).section('/', -1)] = problem.cause();
#ifdef Q_OS_WIN
        QCOMPARE(causes.keys(), (QStringList{"bat.w4v", "memo.CAF", "memo.m4a"}));
#else
        QCOMPARE(causes.keys(),
                 (QStringList{R"(\xE9t\xE9.wav)", "bat.w4v", "link.wav", "memo.CAF", "memo.m4a", R"(pr\xE9)"}));
        VERIFY_HAS(causes.first(), "not UTF-8");
        VERIFY_HAS(causes.last(), "not UTF-8");
        VERIFY_HAS(causes["link.wav"], "gone.wav");
        std::filesystem::remove_all(folder);
#endif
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
        Collection collection;
        collection.recordings[RecordingId(1)] = {.id = RecordingId(1), .path = "/a.wav", .format = {1000, 1, 5000}};
        const LabelFile file{"a.txt",
                             RecordingId(1),
                             {{1, 2, 100, {}, "Cri\tcket"},
                              {3, 3, 0, 500, "cri cket"},
                              {4, 9, {}, {}, "echeme"},
                              {6, 7, {}, {}, "late"}}};
        std::vector<Segment> segments;
        const auto import = [&](const std::vector<LabelFile>& files) {
            return planImport(files, "region", collection, [&](RecordingId) { return segments; }, {});
        };
        const AnnotationImport first = import({file, file});
        segments = first.delta.segments.after;
        QCOMPARE(segments.size(), 3U);
        VERIFY_HAS(first.problems.at(0).message(), "1 label past the end");
        VERIFY_HAS(first.notes.value(0), "cri cket");
        QCOMPARE(first.delta.labels.after.size(), 1U);
        QCOMPARE(first.delta.labels.after[0].name, "Cri\tcket");
        QVERIFY(segments[0].span == (Span{{1000, 2000}, allChannels, Band{100, 500}}) && segments[0].tier == "region");
        QVERIFY(segments[1].span == (Span{{3000, 3001}}) && segments[1].label == segments[0].label);
        QVERIFY(segments[2].span.range.end == 5000 && segments[2].tier == "echeme" &&
                segments[2].label == LabelId::None);

        collection.apply(first.delta);
        const AnnotationImport second = import({file});
        QVERIFY(second.delta.empty() && second.repeats == 3);
        LabelFile other = file;
        other.annotations[0].lowHz = 200;
        other.annotations[1].tier = "tooth impact";
        QCOMPARE(import({other}).delta.segments.after.size(), 2U);

        other.annotations.clear();
        for (int i = 0; i <= mostImportedLabels; ++i)
            other.annotations.push_back({1, 2, {}, {}, QString::number(i)});
        VERIFY_HAS(errorOf([&] { import({other}); }), "different labels");
    }

    void aTablesRowsGoToTheRecordingsThatTheyName()
    {
        Collection collection;
        for (int id = 0; const char* path : {"/n/site1/a.wav", "/n/site2/a.wav", "/n/site1/b.1.flac", "/n/site1/b.wav"})
            collection.apply({.recordings = {.after = {{RecordingId(++id), path, {1000, 1, 5000}}}}});
        // Each segment's recording, and last the number of problems, negated.
        const auto homes = [&](const QStringList& names, const QString& path, RecordingId fallback = {}) {
            LabelFile file{path, fallback};
            for (const QString& name : names)
                file.annotations.push_back({.startSeconds = 1, .endSeconds = 2, .file = name});
            const AnnotationImport import = planImport({&file, 1}, "region", collection, noSegments, {});
            QList<qint64> ids;
            for (const Segment& segment : import.delta.segments.after)
                ids << number(segment.recording);
            return ids << -std::ssize(import.problems);
        };
        using Ids = QList<qint64>;
        QCOMPARE(homes({"E:\\Site2\\A.WAV", "site1/a.wav", "b.1.wav", "b"}, "/t.csv"), Ids({2, 1, 3, 4, 0}));
        QCOMPARE(homes({"site1/b.wav", "site3/b.wav", "a.wav", "c.wav"}, "/t.csv", RecordingId(1)), Ids({4, -1}));
        QCOMPARE(homes({"a.wav"}, "/n/site2/t.csv"), Ids({2, 0}));
        QCOMPARE(homes({"a.Table.1.selections.txt", "b.1.txt", "c.txt"}, "/n/site2/t.csv", RecordingId(1)),
                 Ids({2, 3, -1}));
        QCOMPARE(homes({"renamed.wav"}, "/t.csv", RecordingId(3)), Ids({3, 0}));
        QCOMPARE(homes({""}, "/t.csv"), Ids({-1}));

        const RecordingFinder finder(collection);
        QCOMPARE(finder.ownerOf("/out/site2/a.Table.1.selections.txt"), RecordingId(2));
        QCOMPARE(finder.ownerOf("/b.1.wav.txt"), RecordingId(3));
        QCOMPARE(finder.ownerOf("/B_labels.txt"), RecordingId(4));
        QCOMPARE(finder.ownerOf("/b_2.txt"), RecordingId::None);
    }

    void findsTheLabelFilesBesideAudio()
    {
        const Scratch scratch;
        const QString named = scratch.write("A.TXT", "1\t2\tx\n");
        const QString naming = scratch.write("all.csv", "file,start,end\nb.wav,1,2\nC:\\a.wav,1,2\n");
        scratch.write("a.notes.txt", "Warm, no wind.\n");
        scratch.write("b.txt", "1\t2\tx\n");
        const QString manifest = scratch.write("a.csv", "file,label,group\na.wav,x,1\n");
        QCOMPARE(labelFilesBeside({scratch.path("a.wav")}, {}), QStringList({named, naming}));
        QVERIFY(isLabelFile(naming) && isLabelFile(scratch.write("regions.csv", "1,620,2\n")) &&
                !isLabelFile(manifest));
    }

    void labelsLeaveOneProjectAndEnterAnotherWhole()
    {
        const Scratch scratch;
        Project project(scratch.path("p.tymbal"), Project::Access::Create);
        Delta content{.labels = {.after = {{LabelId(1), LabelId::None, "=../x\t\"y\"\n<b>"}}}};
        for (const int id : {1, 2}) {
            content.recordings.add(
                {RecordingId(id), scratch.path(QString("site%1/a.wav").arg(id)), {id * 250000, 2, Frame(1) << 36}});
            for (const Frame start : {Frame(7), (Frame(1) << 35) + id}) {
                content.segments.add(
                    {SegmentId(start + id),
                     RecordingId(id),
                     {{start, start + 3}, 1, start == 7 ? std::nullopt : std::optional(Band{1000.0 / 3, 5000})},
                     "echeme",
                     LabelId(1),
                     "n",
                     Status::Proposed,
                     {Provenance::Kind::Import, "BirdNET"},
                     0.5,
                     "calling",
                     Certainty::Probable,
                     {{"Peak Power (dB)", "-45.3"}}});
            }
        }
        project.commit(content);
        Collection bare = project.collection();
        bare.labels = {};
        const RecordingFinder finder(bare);

        for (const WritableFormat* format : writableFormats()) {
            const ExportChoice choice{format, RecordingId::None, true};
            const QString path = scratch.path(format->id());
            QCOMPARE(exportAnnotations(path, project, choice, {}).segments, 4);
            const QStringList written = choice.needsFolder() ? QStringList{path + "/site1/a" + format->ending(),
                                                                           path + "/site2/a" + format->ending()}
                                                             : QStringList{path};
            std::vector<LabelFile> files;
            for (const QString& file : written)
                files.push_back({file, finder.ownerOf(file), readAnnotations(file).annotations});
            const Delta back = planImport(files, "region", bare, noSegments, {}).delta;
            QCOMPARE(back.labels.after.at(0).name, content.labels.after[0].name);
            QCOMPARE(back.segments.after.size(), 4U);
            for (std::size_t i = 0; i < 4; ++i) {
                Segment expected = content.segments.after[i];
                expected.id = SegmentId::None;
                const Segment& found = back.segments.after[i];
                QVERIFY(found.recording == expected.recording && found.span.range == expected.span.range &&
                        found.span.band == expected.span.band);
                QVERIFY(!format->keepsEverything() || found == expected);
            }
            QVERIFY(planImport(files, "region", project.collection(),
                               [&](RecordingId id) { return project.segments(id); }, {})
                        .delta.empty());
            QCOMPARE(exportAnnotations(path, project, choice, {}).problems.size(), choice.needsFolder() ? 2U : 0U);
        }
    }

    void labelFilesAreOnTheScaleThatTheirProgramsShow_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<bool>("hasBand");
        // The file stores 2 s at 8 kHz. It is slowed ten times, and its marker, at 0.5 s, hides 8 s more.
        QTest::newRow("Audacity") << QByteArray("1\t1.5\tx\n\\\t432.17\t3000\n") << true;
        QTest::newRow("Raven")
            << QByteArray(
                   "Selection\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)\n1\t1\t1.5\t432.17\t3000\n")
            << true;
        QTest::newRow("Praat")
            << QByteArray(
                   R"(File type = "ooTextFile" Object class = "TextGrid" 0 2 <exists> 1 "IntervalTier" "t" 0 2 1 1 1.5 "x")")
            << false;
        QTest::newRow("Sonic Visualiser") << QByteArray("TIME,VALUE,DURATION,LABEL\n1,0,0.5,x\n") << false;
        QTest::newRow("in samples") << QByteArray("FRAME,VALUE,DURATION,LABEL\n8000,0,4000,x\n") << false;
        QTest::newRow("BirdNET") << QByteArray("Start (s),End (s),Common name,Confidence\n1,1.5,x,0.9\n") << false;
        QTest::newRow("BirdNET for Kaleidoscope")
            << QByteArray("IN FILE,OFFSET,DURATION,TOP1MATCH\nx,1,0.5,x\n") << false;
        QTest::newRow("Kaleidoscope") << QByteArray("IN FILE,OFFSET,DURATION,AUTO ID*\nx,0.1,0.05,x\n") << false;
        QTest::newRow("CSV") << QByteArray("start_s,end_s,low_hz,high_hz\n0.9,0.95,4321.7,30000\n") << true;
    }

    void labelFilesAreOnTheScaleThatTheirProgramsShow()
    {
        QFETCH(QByteArray, table);
        QFETCH(bool, hasBand);
        const Scratch scratch;
        const Collection collection = collectionOf(scanOf(slowedAndTriggered(scratch)));
        const Recording& recording = collection.recordings.begin()->second;
        const LabelFile file = labelFile(scratch.write("labels.txt", table), recording);
        const Span span = planImport({&file, 1}, "region", collection, noSegments, {}).delta.segments.after.at(0).span;
        QCOMPARE(span.range, (FrameRange{72000, 76000}));
        QVERIFY(span.band == (hasBand ? std::optional(Band{4321.7, 30000}) : std::nullopt));
    }

    void exportsOfSlowedAndTriggeredFilesLineUpAndComeBack()
    {
        const Scratch scratch;
        Recording recording = scanOf(slowedAndTriggered(scratch)).found.at(0).recording;
        recording.id = RecordingId(1);
        Project project(scratch.path("p.tymbal"), Project::Access::Create);
        const Segment fromSilence{SegmentId(1), recording.id, {{30000, 70000}}};
        const Segment inSound{SegmentId(2), recording.id, {{72000, 76001}, allChannels, Band{4321.7, 30000}}};
        project.commit({.recordings = {.after = {recording}}, .segments = {.after = {fromSilence, inSound}}});

        for (const WritableFormat* format : writableFormats()) {
            const QString path = scratch.path("out" + format->ending());
            exportAnnotations(path, project, {format, recording.id}, {});
            const LabelFile file = labelFile(path, recording);
            QCOMPARE(file.annotations.at(1).startSeconds, format == &csvFormat() ? 0.9 : 1.0);
            QVERIFY(file.annotations[1].lowHz == (format == &csvFormat() ? 4321.7 : 432.17));
            QVERIFY(format != &ravenFormat() || file.annotations[0].highHz == 4000.0);
            const Delta back = planImport({&file, 1}, "syllable", project.collection(), noSegments, {}).delta;
            QVERIFY(back.segments.after.at(1).span == inSound.span);
            const auto present = [&](RecordingId id) { return project.segments(id); };
            QCOMPARE(planImport({&file, 1}, "syllable", project.collection(), present, {}).repeats, 2);
        }

        QFile::remove(recording.path);
        QCOMPARE(exportAnnotations(scratch.path("all.csv"), project, {&csvFormat()}, {}).segments, 2);
        VERIFY_HAS(exportAnnotations(scratch.path("all.txt"), project, {&ravenFormat()}, {}).problems.at(0).cause(),
                   "is missing");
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
