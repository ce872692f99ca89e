#include "engine/core/numeric/Random.h"
#include "engine/import/Import.h"
#include "engine/import/labels/AnnotationExport.h"
#include "engine/import/labels/AnnotationImport.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/formats/RavenSequence.h"
#include "tests/support/Scratch.h"

#include <QBuffer>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

using Annotations = std::vector<Annotation>;

Annotations parsed(QByteArray bytes, int rate = 0)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const ReadOptions options{.rateOf = [rate](const QString&) { return rate; }};
    return readAnnotations(AnnotationSource(readText("labels.txt", buffer), {}), options).annotations;
}

/// Each label, with a question mark and its confidence after a proposal, and "~" after one in doubt.
QString gist(const Annotations& annotations)
{
    QStringList texts;
    for (const Annotation& one : annotations) {
        texts << one.text + (one.status == Status::Proposed ? "?" : "") +
                     (one.confidence ? QString::number(*one.confidence) : QString()) +
                     (one.certainty == Certainty::Doubtful ? "~" : "");
    }
    return texts.join('|');
}

QByteArray selections(const QByteArray& headings, const QByteArrayList& rows)
{
    QByteArray table = "Selection|Begin Time (s)|End Time (s)|" + headings + '\n';
    for (int number = 1; const QByteArray& row : rows)
        table += QByteArray::number(number++) + '|' + row + '\n';
    return table.replace('|', '\t');
}

/// Single quotes stand for double ones.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray commonNamesOnly()
{
    return selections("Common Name|Species Code|Confidence", {"0|3|Field Cricket|fiecri|0.75"});
}

QByteArray bothNames()
{
    return "Start (s),End (s),Scientific name,Common name,Confidence\n0.5,3,Gryllus campestris,Field Cricket,0.75\n";
}

QList<double> beginTimes(const QByteArray& raven)
{
    QList<double> times;
    for (const QByteArray& line : raven.trimmed().split('\n').mid(1))
        times << line.split('\t').at(3).toDouble();
    return times;
}

/// A project of one recording, which lasts a second and reaches 8 kHz.
struct Importer {
    Scratch scratch;
    Collection collection = collectionOf(scanSources({scratch.sing("a.wav")}, Grouping::ByFile, {}));
    std::vector<Segment> segments;

    AnnotationImport import(const QByteArray& content)
    {
        std::array files{LabelFile{"t.txt", collection.recordings.begin()->first, parsed(content)}};
        AnnotationImport result =
            planImport(files, tiers::syllable, collection, [this](RecordingId) { return segments; }, {});
        collection.labels.apply(result.delta.labels);
        std::ranges::copy(result.delta.segments.after, std::back_inserter(segments));
        return result;
    }
};

} // namespace

class LabelProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void eachProgramsLabelsAndGuessesAreToldApart_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& content, const QString& expected) {
            QTest::newRow(name) << content << expected;
        };
        const QString guess = "Gryllus campestris?0.75";
        row("BirdNET's CSV", bothNames(), guess);
        row("BirdNET's labels", "0\t3\tGryllus campestris_Field Cricket\t0.75\n", guess);
        row("BirdNET's older labels", "0\t3\tGryllus campestris, Field Cricket\t0.75\n", guess);
        row("BirdNET's library",
            "input,start_time,end_time,species_name,confidence\na.wav,0,3,Gryllus campestris_Field Cricket,0.75\n"
            "a.wav,3,6,Siren_Siren,0.5\n",
            guess + "|Siren?0.5");
        row("BirdNET for Kaleidoscope",
            "INDIR,FOLDER,IN FILE,OFFSET,DURATION,scientific_name,common_name,confidence\n"
            "/,x,a.wav,0,3,Gryllus campestris,Field Cricket,0.75\n",
            guess);
        row("a custom classifier",
            selections("Common Name|Species Code|Confidence", {"0|3|Cricket|Gryllus campestris_Cricket|0.75"}), guess);
        const QByteArray reviewed = "Common Name|Scientific Name|Species Code|Confidence|Species";
        row("a reviewer's species",
            selections(reviewed,
                       {"0|3|Cricket|Gryllus campestris|c|0.75|", "3|6|Cricket|Gryllus campestris|c|0.5|Cicada orni",
                        "6|9|Cricket|Gryllus campestris|c|0.5|Cricket"}),
            guess + "|Cicada orni|Gryllus campestris");
        row("a copied column", selections(reviewed, {"0|3|Cricket|Gryllus campestris|c|0.75|Cricket"}), guess);
        row("Kaleidoscope",
            "IN FILE,OFFSET,DURATION,AUTO ID*,MATCH RATIO,MANUAL ID\na.wav,0,5,NoID,0.0,\"RUSNIT, PHOGRI\"\n"
            "b.wav,0,5,Noise,,\nc.wav,0,5,NoID,0.0,\nd.wav,0,5,BARBAR,0.5,\ne.wav,0,5,BARBAR,0.5,Noise\n",
            "RUSNIT|PHOGRI|?|?|BARBAR?0.5|~");
        row("Raven's detector", selections("Occupancy|Annotation", {"1|2|0.8|", "3|4|0.9|x", "5|6||"}), "?|x|");
        row("a score that is missing", "1\t2\tx\t0.75\n3\t4\ty\t#DIV/0!\n5\t6\tz\t0.5\n", "x?0.75|y?|z?0.5");
        row("a person's ratings", "1\t2\tx\t3\n3\t4\ty\t5\n", "x|y");
        row("no scientific name", bothNames().replace("Gryllus campestris", ""), "Field Cricket?0.75");
        row("no-break spaces", "0\t3\tGryllus\u00a0campestris,\u00a0Field Cricket\t0.75\n", guess);
        row("scores in the text", "1\t2\tGRCA;0.75\n3\t4\tTree cricket 50%\n5\t6\tx (0.25)\n",
            "GRCA?0.75|Tree cricket?0.5|x?0.25");
        row("numbers in a person's text", "1\t2\tduty 50%\n3\t4\tmale 2\n", "duty 50%|male 2");
        row("tags", "1\t2\tx [proposed: 0.5] [note: far]\n3\t4\ty [proposed]\n5\t6\tz\n", "x?0.5|y?|z");
        row("AviaNZ by hand",
            json("[{'Operator':'A','Reviewer':'','Duration':9},[1,2,900,2000,[{'species':'x','certainty':100,'filter':'"
                 "M'},{'species':'y','certainty':50,'filter':'M'}]],[3,4,0,0,[{'species':'Don\\u0027t "
                 "Know','certainty':0,'filter':'M'}]]]"),
            "x|y~|~");
        const QByteArray filtered = json("','Duration':9},[1,2,0,0,[{'species':'x','certainty':100,'filter':'X'}]],[3,"
                                         "4,0,0,[{'species':'x','certainty':50,'filter':'X'}]]]");
        row("AviaNZ's filter", json("[{'Operator':'Auto','Reviewer':'") + filtered, "x?1|x?0.5");
        row("AviaNZ, reviewed", json("[{'Operator':'Auto','Reviewer':'B") + filtered, "x|x?0.5");
        row("old AviaNZ", json("[[-1,'0:00:00','A','B',-1],[1,2,0,0,'x'],[3,4,0,0,['y?']]]"), "x|y?0.5");
        const QByteArray calls = json(
            ",'id':'a.wav','annotation':[{'start_time':1,'end_time':2,'low_freq':9,'high_freq':10,'class':'x','class_"
            "prob':0.25,'det_prob':0.5},{'start_time':3,'end_time':4,'low_freq':9,'high_freq':10,'class':'y'}]}");
        row("BatDetect2", json("{'annotated':false") + calls, "x?0.25|y?");
        row("BatDetect2, annotated", json("{'annotated':true") + calls, "x?0.25|y");
    }

    void eachProgramsLabelsAndGuessesAreToldApart()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const Annotations read = parsed(content);
        QCOMPARE(gist(read), expected);
        for (const WritableFormat* format : writableFormats()) {
            const QString back = gist(parsed(format->write(read, {})));
            QCOMPARE(QString(back).remove('~'), QString(expected).remove('~'));
        }
    }

    void noGuessComesBackConfirmed()
    {
        const QStringList pieces = {"x",   " ",     "[proposed]", " [proposed: 0.5]", " []", "[]", " 0.55", "(0.55)",
                                    "90%", ";1.00", " [note: a]", "\u00a0",           "\n",  "]",  "NA",    "a.wav"};
        Random random(1);
        for (int round = 0; round < 4000; ++round) {
            Annotations written(1 + random.below(2));
            const bool tiered = random.below(2) == 0;
            for (double start = 0; Annotation& one : written) {
                one = {start, start + 1};
                ++start;
                for (int left = random.below(5); left > 0; --left)
                    one.text += pieces[random.below(pieces.size())];
                one.text = one.text.trimmed();
                one.tier = tiered ? "calls" : "";
                one.status = Status(random.below(2));
                if (one.status == Status::Proposed && random.below(2) == 0)
                    one.confidence = random.below(101) / 100.0;
            }
            const QByteArray bytes = writableFormats()[round % writableFormats().size()]->write(written, {});
            QVERIFY2(gist(parsed(bytes)) == gist(written), bytes.constData());
        }
    }

    void birdNetsOtherFilesNameTheSpecies()
    {
        for (const auto& [table, other, content] : std::initializer_list<std::tuple<QString, QString, QByteArray>>{
                 {"a.BirdNET.selection.table.txt", "a.BirdNET.results.csv", bothNames()},
                 {"BirdNET_SelectionTable.txt", "BirdNET_CombinedTable.csv", bothNames()},
                 {"a.txt", "species_list.txt", "Gryllus campestris_Field Cricket\n"}}) {
            const Scratch scratch;
            const AnnotationList alone = readAnnotations(scratch.write(table, commonNamesOnly()));
            QCOMPARE(gist(alone.annotations), "Field Cricket?0.75");
            VERIFY_HAS(alone.notes.join(' '), "only common names");
            scratch.write(other, content);
            QCOMPARE(gist(readAnnotations(scratch.path(table)).annotations), "Gryllus campestris?0.75");
        }
    }

    void aSpeciesHasOneLabelWhicheverTableCameFirst()
    {
        for (const bool commonFirst : {false, true}) {
            Importer project;
            project.import(commonFirst ? commonNamesOnly() : bothNames());
            project.import(commonFirst ? bothNames() : commonNamesOnly());
            QCOMPARE(project.segments.size(), 2U);
            QCOMPARE(project.collection.labels.size(), 1U);
            QVERIFY(project.collection.labels.find(commonFirst ? "Field Cricket" : "Gryllus campestris"));
        }
    }

    void sampleNumbersPlaceSelectionsOrNeedTheRate()
    {
        const QByteArray headings = "Begin File|Beg File Samp (samples)";
        const QByteArray later = selections(headings, {"32.25|33|b.wav|36001"});
        VERIFY_HAS(errorOf([&] { parsed(later); }), "sample rate");
        const Annotation placed = parsed(later, 16000).at(0);
        QVERIFY(placed.startSeconds == 2.25 && placed.endSeconds == 3);
        VERIFY_HAS(errorOf([&] { parsed(selections(headings, {"32|33|b.wav|32001", "35|36|b.wav|80001"})); }), "rate");
        QCOMPARE(parsed(selections(headings, {"2|3|a.wav|32001", "5|6|a.wav|80001"})).at(1).startSeconds, 5.0);
        QCOMPARE(parsed(selections(headings + "|File Offset (s)", {"32|33|b.wav|32001|2"}), 8000).at(0).startSeconds,
                 2.0);

        Annotation moved = placed;
        moved.file.clear();
        moved.startSeconds = 1;
        QCOMPARE(parsed(ravenFormat().write(Annotations{moved}, {}), 16000).at(0).startSeconds, 1.0);
    }

    void aSequenceIsWrittenBackAsRavenHadIt()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            QByteArrayList rows;
            QList<double> begins;
            QList<double> offsets;
            double fileStart = random.below(2) * 60;
            for (int file = 0, files = 2 + random.below(3); file < files; ++file) {
                for (int left = 1 + random.below(3); left > 0; --left) {
                    offsets << random.uniform(0, 50);
                    const QByteArray begin = QByteArray::number(fileStart + offsets.last(), 'f', 9);
                    begins << begin.toDouble();
                    rows << begin + '|' + QByteArray::number(begins.last() + 1, 'f', 9) + '|' +
                                QByteArray::number(file) + ".wav|" +
                                QByteArray::number(offsets.last(), 'f', 3 + round % 2);
                }
                fileStart += random.uniform(60, 3600);
            }
            const Annotations read = parsed(selections("Begin File|File Offset (s)", rows));
            const QByteArray written = ravenFormat().write(read, {});
            QCOMPARE(beginTimes(written), begins);
            const Annotations back = parsed(written);
            for (std::size_t i = 0; i < read.size(); ++i) {
                QVERIFY(std::abs(read[i].startSeconds - offsets[i]) < offsetRounding);
                QVERIFY(std::abs(back.at(i).startSeconds - read[i].startSeconds) < 1e-8 &&
                        back[i].file == read[i].file);
            }
        }
    }

    void beginTimeRunsOnByTheLengthsOfTheAudio()
    {
        Scratch scratch;
        const QString table = scratch.write("t.csv", "file,start,end\na.wav,0.25,0.5\nc.wav,0.5,0.75\n");
        Annotations rows = readAnnotations(table).annotations;
        scratch.sing("c.wav");
        VERIFY_HAS(joinAsSequence(rows, table).join(' '), "beside t.csv: a.wav");
        QCOMPARE(beginTimes(ravenFormat().write(rows, {})), QList<double>({0.25, 0.5}));
        scratch.sing("a.wav", 4000, 2);
        joinAsSequence(rows, table);
        QCOMPARE(beginTimes(ravenFormat().write(rows, {})), QList<double>({0.25, 2.5}));

        // A project's table counts the recordings that have no labels too.
        scratch.sing("b.wav", 4000, 3);
        Project project(scratch.path("p.tymbal"), Project::Access::Create);
        std::int64_t count = 0;
        const Scan scan =
            scanSources({scratch.path("a.wav"), scratch.path("b.wav"), scratch.path("c.wav")}, Grouping::ByFile, {});
        project.commit(planImport(scan, project.collection(), [&] { return RecordingId(++count); }));
        const std::array files{LabelFile{table, RecordingId::None, rows}};
        Delta delta = planImport(files, tiers::syllable, project.collection(),
                                 [](RecordingId) { return std::vector<Segment>(); }, {})
                          .delta;
        for (Segment& segment : delta.segments.after)
            segment.id = SegmentId(++count);
        project.commit(delta);
        exportAnnotations(scratch.path("all.txt"), project, {&ravenFormat()}, {});
        QCOMPARE(beginTimes(scratch.read("all.txt")), QList<double>({0.25, 5.5}));
        QCOMPARE(readAnnotations(scratch.path("all.txt")).annotations.at(1).startSeconds, 0.5);
    }

    void jsonGivesBoxesAndNamesItsFaults()
    {
        const QByteArray file = json("[{'Operator':'A','Duration':9},[2.5,1,2000,900,[{'species':'x','certainty':100,'"
                                     "filter':'M','calltype':'chirp'}]]]");
        const Annotation box = parsed(file).at(0);
        QVERIFY(box.startSeconds == 1 && box.endSeconds == 2.5 && box.lowHz == 900 && box.highHz == 2000);
        QVERIFY(box.songType == "chirp" && box.source == "user: A");
        VERIFY_HAS(errorOf([&] { parsed(file.chopped(3)); }), "damaged JSON, on line 1");
        VERIFY_HAS(errorOf([&] { parsed(QByteArray(file).replace("2.5", "2e9")); }), "limit of 100");
        VERIFY_HAS(errorOf([&] { parsed(QByteArray(file).replace("2000", "null")); }), "in segment 1");
        VERIFY_HAS(errorOf([&] { parsed(json("{'gain':3}")); }), "neither AviaNZ's nor BatDetect2's");

        Scratch scratch;
        const QString labels = scratch.write("a.wav.data", file);
        const QString settings = scratch.write("a.json", json("{'gain':3}"));
        QCOMPARE(labelFilesBeside({scratch.sing("a.wav")}, {}), QStringList(labels));
        QVERIFY(isLabelFile(labels) && !isLabelFile(settings));
    }

    void labelsThatDoNotFitAreFlaggedAndKeepTheirBounds()
    {
        Importer project;
        const AnnotationImport import = project.import("start,end,low_hz,high_hz,label\n0,1.004,0,15000,whole\n"
                                                       "0.1,0.2,20000,30000,high\n0.3,0.4,6000,9000,tall\n"
                                                       "0.5,3,,,long\n7,8,,,late\n9,10,,,later\n");
        QCOMPARE(import.problems.size(), 1U);
        QCOMPARE(import.problems[0].cause(), "has 2 labels past the end of a.wav (1.00 s), the first on line 6");
        const QString flags = import.misfits.join(' ');
        VERIFY_HAS(flags, "t.txt has 1 label above the band of a.wav (0–8 kHz), on line 3.");
        VERIFY_HAS(flags, "1 label partly above the band of a.wav (0–8 kHz), on line 4.");
        VERIFY_HAS(flags, "1 label partly past the end of a.wav (1.00 s), on line 5.");

        const std::vector<Segment>& kept = project.segments;
        QCOMPARE(kept.size(), 4U);
        QVERIFY(kept[0].otherColumns.empty() && kept[2].certainty == Certainty::Certain);
        QVERIFY(kept[1].certainty == Certainty::Doubtful && !kept[1].span.band);
        QVERIFY(kept[1].otherColumns.contains(std::pair<QString, QString>("given_low_hz", "20000.0")));
        QVERIFY(kept[2].span.band == (Band{6000, 8000}) && kept[3].span.range.end == 16000);
        QVERIFY(kept[3].otherColumns.contains(std::pair<QString, QString>("given_end_s", "3.0")));
    }

    void aHeaderTooFarDownNamesTheLimit()
    {
        const TextFile file{"t.csv", QString("title\n").repeated(50) + "file\na.wav\n"};
        VERIFY_HAS(errorOf([&] { Table(file, {"file"}); }), "limit of 50 lines");
    }
};

QTEST_GUILESS_MAIN(LabelProgramsTest)
#include "LabelProgramsTest.moc"
