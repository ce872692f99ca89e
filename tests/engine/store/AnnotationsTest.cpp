#include "engine/store/annotations/Annotations.h"

#include "engine/core/numeric/Random.h"
#include "engine/store/tables/Numbers.h"
#include "tests/support/RealData.h"
#include "tests/support/Scratch.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

using Annotations = std::vector<Annotation>;

const QStringList& awkwardTexts()
{
    static const QStringList texts = {"Gryllus campestris",
                                      "=SUM(A1)",
                                      "'=x",
                                      "\"=1+1\"",
                                      "+1",
                                      "-",
                                      "@a",
                                      "<b>x",
                                      "../x",
                                      "a\tb",
                                      "\ta",
                                      "two\nlines\n",
                                      "\"quoted\"",
                                      "\"a, b\"",
                                      "\"open",
                                      "5\" tall",
                                      "a;b,c|d",
                                      "C:\\new\\table",
                                      "␉␛",
                                      "Größe 蟋蟀 🦗",
                                      "start",
                                      "12",
                                      "NA",
                                      "! no comment",
                                      "%1 %2",
                                      "\\",
                                      ""};
    return texts;
}

AnnotationList listOf(QByteArray bytes, const ReadOptions& options = {}, const QString& name = "labels.csv")
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readAnnotations(AnnotationSource(readText(name, buffer), {}), options);
}

Annotations parsed(const QByteArray& bytes, const ReadOptions& options = {})
{
    return listOf(bytes, options).annotations;
}

QString errorFor(const QByteArray& bytes, const ReadOptions& options = {})
{
    return errorOf([&] { parsed(bytes, options); });
}

ReadOptions atRate(int rate)
{
    return {.rateOf = [rate](const QString&) { return rate; }};
}

/// What every format keeps, in order.
auto essentials(const Annotations& annotations, int rate = 500000)
{
    std::vector<std::tuple<Frame, Frame, std::optional<double>, std::optional<double>, QString>> all;
    for (const Annotation& one : annotations)
        all.emplace_back(toFrames(one.startSeconds, rate), toFrames(one.endSeconds, rate), one.lowHz, one.highHz,
                         one.text);
    std::ranges::sort(all);
    return all;
}

QString anyText(Random& random)
{
    return awkwardTexts()[random.below(awkwardTexts().size())];
}

/// They overlap, touch and coincide, late in a long recording.
Annotations anyAnnotations(Random& random, int count, int rate)
{
    Annotations annotations;
    const Frame base = random.below(Frame(rate) * 86400);
    for (int i = 0; i < count; ++i) {
        const Frame start = base + random.below(30);
        Annotation one{toSeconds(start, rate), toSeconds(start + random.below(9), rate), {}, {}, anyText(random)};
        if (random.below(2) == 0) {
            one.lowHz = random.uniform(0, 9000);
            one.highHz = random.below(5) == 0 ? std::nullopt : std::optional(random.uniform(9000, 250000));
        }
        annotations.push_back(one);
    }
    return annotations;
}

void addWritableFormats()
{
    QTest::addColumn<int>("index");
    for (int index = 0; const WritableFormat* format : writableFormats())
        QTest::newRow(qPrintable(format->id())) << index++;
}

QByteArray ravenHeader()
{
    return "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)";
}

} // namespace

class AnnotationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyWriterCanBeCancelled()
    {
        const Progress progress;
        progress.cancel();
        for (const WritableFormat* format : writableFormats())
            QVERIFY_THROWS_EXCEPTION(Cancelled, format->write(Annotations{{1, 2, {}, {}, "b"}}, {}, progress));
    }

    void everyFormatKeepsTimesBandsAndLabels_data() { addWritableFormats(); }

    void everyFormatKeepsTimesBandsAndLabels()
    {
        QFETCH(int, index);
        const WritableFormat& format = *writableFormats()[index];
        QCOMPARE(&formatOfFileName("a" + format.ending()), &format);
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const int rate = std::array{8000, 44100, 312500, 384000, 499999, 500000}[random.below(6)];
            const Annotations written = anyAnnotations(random, round % 50 == 0 ? 80 : random.below(4), rate);
            const QByteArray bytes = format.write(written, {});
            const AnnotationList back = listOf(bytes);
            QCOMPARE(back.format, format.id());
            QVERIFY2(essentials(back.annotations, rate) == essentials(written, rate), bytes.constData());
        }
    }

    void tablesKeepEverythingAndHoldNoFormula_data() { addWritableFormats(); }

    void tablesKeepEverythingAndHoldNoFormula()
    {
        QFETCH(int, index);
        const WritableFormat& format = *writableFormats()[index];
        if (!format.keepsEverything())
            return;
        Random random(2);
        Annotations written;
        for (int i = 0; i < 200; ++i) {
            written.push_back({i * 0.25,
                               i + 0.5,
                               100.5,
                               2000,
                               anyText(random),
                               i % 2 == 0 ? "site 1/=a.wav" : "-b.wav",
                               random.below(3),
                               i % 3 == 0 ? std::optional(0.875) : std::nullopt,
                               Status(random.below(2)),
                               anyText(random),
                               anyText(random),
                               anyText(random),
                               anyText(random),
                               Certainty(random.below(3)),
                               {{"Peak Power (dB)", "-45.3"},
                                {"=x", anyText(random)},
                                {"channel", "L"},
                                {"Annotation", "old"},
                                {"Begin Time (s)", "7"},
                                {"label", "older"},
                                {"=x", "again"}}});
        }
        const QByteArray bytes = format.write(written, {});
        QVERIFY(parsed(bytes) == written);

        const QRegularExpression formula("^[ \t\n\"]*[-=+@]");
        for (const CellRow& row : splitCells(QString::fromUtf8(bytes), bytes.startsWith("file,") ? ',' : '\t').rows) {
            for (const QString& cell : row.cells)
                QVERIFY2(cell == "-45.3" || !cell.contains(formula), qPrintable(cell));
        }
        QVERIFY(!bytes.contains("'-45.3"));
    }

    void everyFormatRefusesOrReadsAFileCutAnywhere_data() { addWritableFormats(); }

    void everyFormatRefusesOrReadsAFileCutAnywhere()
    {
        QFETCH(int, index);
        Random random(3);
        const QByteArray bytes = writableFormats()[index]->write(anyAnnotations(random, 4, 48000), {});
        for (qsizetype size = 0; size < bytes.size(); ++size)
            errorOf([&] { QVERIFY(parsed(bytes.first(size)).size() <= 4); });
    }

    void aQuotedLabelAfterASpaceKeepsItsQuotes_data() { addWritableFormats(); }

    void aQuotedLabelAfterASpaceKeepsItsQuotes()
    {
        QFETCH(int, index);
        const Annotations one = {{1, 2, {}, {}, " \"b\""}};
        QCOMPARE(parsed(writableFormats()[index]->write(one, {})).at(0).text.trimmed(), "\"b\"");
    }

    void anotherTablesFileOffsetsDoNotMoveRavensSelections()
    {
        const Annotations given{{.startSeconds = 2, .endSeconds = 4, .otherColumns = {{"File Offset (s)", "7"}}}};
        const Annotations back = parsed(ravenFormat().write(given, {}));
        QCOMPARE(back.at(0).startSeconds, 2.0);
        QCOMPARE(back.at(0).otherColumns.value(0).second, "7");
    }

    void anotherTablesColumnsDoNotBecomeRavensLabelsOrFiles()
    {
        const Annotations given{{.endSeconds = 4, .otherColumns = {{"Species", "old"}, {"File", "old.wav"}}}};
        const Annotation back = parsed(ravenFormat().write(given, {})).at(0);
        QCOMPARE(back.text, "");
        QCOMPARE(back.file, "");
        QCOMPARE(back.otherColumns.value(0).second, "old");
    }

    void writesWhatTheOtherProgramsExpect()
    {
        const Annotations two = {{0.5, 1.25, 4000, 5000.5, "say \"hi\""},
                                 {.startSeconds = 1, .endSeconds = 2, .tier = "echeme"}};
        QCOMPARE(audacityFormat().write(two, {}),
                 "0.500000\t1.250000\tsay \"hi\"\n\\\t4000.000000\t5000.500000\n1.000000\t2.000000\techeme\n");
        QCOMPARE(ravenFormat().write(two, {48000, 1, 480000}),
                 ravenHeader() + "\tAnnotation\tTier\n1\tSpectrogram 1\t1\t0.5\t1.25\t4000.0\t5000.5\tsay \"hi\"\t\n"
                                 "2\tSpectrogram 1\t1\t1.0\t2.0\t0.0\t24000.0\t\techeme\n");
        const QByteArray grid =
            textGridFormat().write(Annotations{two[0], {1, 2, {}, {}, "b"}}, {48000, 1, 480000}).simplified();
        VERIFY_HAS(grid, "xmin = 0.0 xmax = 10.0 tiers? <exists> size = 2");
        VERIFY_HAS(
            grid,
            "intervals [2]: xmin = 0.5 xmax = 1.25 text = \"say \"\"hi\"\"\" intervals [3]: xmin = 1.25 xmax = 10.0");
        VERIFY_HAS(grid, "name = \"labels (2)\"");
    }

    void readsAudacityLabels()
    {
        QVERIFY(parsed("0,5\t1,25\tone\r\n\\\t-1\t900\r\n\\\t5\t6\r\n\r\n2\tonset\n3\t4\n") ==
                (Annotations{{0.5, 1.25, {}, 900, "one"}, {2, 2, {}, {}, "onset"}, {3, 4}}));
        QCOMPARE(parsed("1\t2\t\"loud\"\n3\t4\tfaint\n")[0].text, "\"loud\"");
        QCOMPARE(parsed("1\t2\t\"far off\n3\t4\tnear\"\" by\n")[0].text, "\"far off");
        VERIFY_HAS(errorFor("1\t2\tx\nSelection\tView\n"), "\"Selection\"");
        VERIFY_HAS(errorFor("1\t2\tx\n3\t4.O\ty\n"), "\"4.O\" on line 2");
        VERIFY_HAS(errorFor("O.5\t2\tx\n3\t4\ty\n"), "\"O.5\" on line 1");
        QCOMPARE(parsed("1.0E+0\t2.0E+0\tx\n3.0E+0\t4.0E+0\tonset\n").size(), 2U);
        VERIFY_HAS(listOf("1\t2\tx\n3\tNA\ty\n").notes.value(0), "line 2");
    }

    void readsTheSameLabelsHoweverTheyWereSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        row("Audacity", "0.5\t1.25\tä, b\n\\\t4000\t5000\n2\t3\tc\n");
        row("quoted where needed", "0.5\t1.25\t\"ä, b\"\n\\\t4000\t5000\n2\t3\tc\n");
        row("text quoted", "0.5\t1.25\t\"ä, b\"\n\"\\\"\t4000\t5000\n2\t3\t\"c\"\n");
        row("all quoted", "\"0.5\"\t\"1.25\"\t\"ä, b\"\n\"\\\"\t\"4000\"\t\"5000\"\n\"2\"\t\"3\"\t\"c\"\n");
        row("title, margin, semicolons", "Night 1;;;\n;;;\n;0,5;1,25;ä, b\n;\\;4.000;5.000\n;2;3;c");
        row("exponents", "5.0E-01\t1.25E+00\tä, b\n\\\t4E+3\t5E+3\n2E+0\t3E+0\tc\n");
        row("totals", "label;start;end;low;high\nä, b;0,5;1,25;4000;5000\nc;2;3\nTotal;2,5;4,25;4000;5000\n");
        row("with a header", "start\tend\tlabel\n0.5\t1.25\tä, b\n\\\t4000\t5000\n2\t3\tc\n");
        row("CSV", "\xef\xbb\xbfSurvey, 2024\r\n\r\n Label ,END_S,Start (s),low_hz,high_hz\r\n\"ä, "
                   "b\",1.25,.5,\"4,000\",5e3\r\nc,3,2,NA,NA");
        row("units", "onset_ms;duration;name;Low (kHz);High (kHz)\n500;750;ä, b;4;5\n2 000;1000;c\n");
        row("warbleR", "\"\",\"start\",\"end\",\"bottom.freq\",\"top.freq\",\"species\"\n\"1\",0.5,1.25,4,5,\"ä, "
                       "b\"\n\"2\",2,3,NA,NA,\"c\"\n");
        row("boxes", "START,END,EXTENT START,EXTENT END,LABEL\n0.5,1.25,4000,5000,\"ä, b\"\n2,3,,,c\n");
        row("Raven from R", "\"Begin.Time..s.\"\t\"End.Time..s.\"\t\"Low.Freq..Hz.\"\t\"High.Freq..Hz.\"\t\"Species\"\n"
                            "0.5\t1.25\t4000\t5000\t\"ä, b\"\n2\t3\t0\t0\t\"c\"\n");
    }

    void readsTheSameLabelsHoweverTheyWereSaved()
    {
        QFETCH(QByteArray, content);
        QVERIFY(parsed(content) == (Annotations{{0.5, 1.25, 4000, 5000, "ä, b"}, {2, 3, {}, {}, "c"}}));
    }

    void mergesRavensViewsAndPlacesSelectionsInTheirFiles()
    {
        const QByteArray table = ravenHeader() +
                                 "\tBegin Path\tFile Offset (s)\tRMS\tPeak\tSpecies\t\n"
                                 "1\tWaveform 1\t2\t1.16935\t1.5\t10\t20\tC:\\x\\a.wav\t1.169\t7\t\tone\n"
                                 "1\tSpectrogram 1\t2\t1.16935\t1.5\t10\t20\tC:\\x\\a.wav\t1.169\t\t15\tone\n"
                                 "2\tWaveform 1\t1\t9.25\t9.75\t10\t20\tC:\\x\\b.wav\t2.5\n";
        const Annotations both = parsed(table);
        QCOMPARE(both.size(), 2U);
        QVERIFY(both[0] == (Annotation{1.16935,
                                       1.5,
                                       10,
                                       20,
                                       "one",
                                       "C:\\x\\a.wav",
                                       1,
                                       {},
                                       Status::Confirmed,
                                       {},
                                       {},
                                       {},
                                       {},
                                       Certainty::Certain,
                                       {{"RMS", "7"}, {"Peak", "15"}}}));
        QVERIFY(both[1].startSeconds == 2.5 && both[1].endSeconds == 3 && both[1].fileName() == "b.wav");

        const QByteArray header = "Begin Time (s)\tEnd Time (s)\tBegin File\tFile Offset\tBeg File Samp (samples)\n";
        QCOMPARE(parsed(header + "9.25\t9.75\tb.wav\t2.500\t20002\n", atRate(8000))[0].startSeconds, 2.500125);

        const QByteArray noOffsets = "Begin Time (s)\tEnd Time (s)\tBegin File\n1\t2\ta.wav\n5\t6\ta.wav\n";
        QCOMPARE(parsed(noOffsets + "3\t4\tb.wav\n").size(), 3U);
        VERIFY_HAS(errorFor(noOffsets + "63\t64\tb.wav\n"), "File Offset");
    }

    void saysWhichColumnGaveTheLabels()
    {
        const QByteArray table = "start,end,Annotation,Sound type,Class\n1,2,,grunt,fish\n";
        QCOMPARE(parsed(table)[0].text, "fish");
        VERIFY_HAS(listOf(table).labelDoubt, "not from \"Sound type\"");
        const AnnotationList chosen = listOf(table, {{{{Role::Label, "sound_type"}}}});
        QVERIFY(chosen.annotations[0].text == "grunt" && chosen.labelDoubt.isEmpty());
        QCOMPARE(chosen.annotations[0].otherColumns.last(), std::pair(QString("Class"), QString("fish")));
        QCOMPARE(parsed("start,end,Art\n1,2,Grille\n")[0].text, "Grille");
        VERIFY_HAS(errorFor(table, {{{{Role::Label, "Taxon"}}}}), "no column \"Taxon\"");
    }

    void asksWhereATableIsAmbiguous()
    {
        const QByteArray regions = "1.1,620,1.4,a\n2.2,880,3.2,b\n";
        VERIFY_HAS(errorFor(regions), "no header row");
        const Annotations read = parsed(regions, {{{{Role::Start, "1"}, {Role::Duration, "3"}, {Role::Label, "4"}}}});
        QVERIFY(essentials(read) == essentials({{1.1, 2.5, {}, {}, "a"}, {2.2, 5.4, {}, {}, "b"}}));
        try {
            parsed("von;bis;Art\n1;2;x\n3;4;y\n");
            QFAIL("read");
        } catch (const AmbiguousTable& table) {
            QCOMPARE(table.preview().headings, QStringList({"von", "bis", "Art"}));
            QVERIFY(table.preview().roles == (ColumnRoles{{Role::Start, 0}, {Role::End, 1}, {Role::Label, 2}}));
        }
        VERIFY_HAS(errorFor("start,bis\n1,2\n"), "end times");
        VERIFY_HAS(errorFor("start,end\n1,2\n5,1\n"), "end before its start on line 3");
        VERIFY_HAS(errorFor("start,end,Art,Ort\n1,2,x,y\n"), "\"Art\", \"Ort\"");
        VERIFY_HAS(errorFor("start,end,low,high\n1,2,4,5.5\n"), "Hz or in kHz");
        VERIFY_HAS(errorFor("FRAME,LABEL\n400,x\n"), "sample rate");
        VERIFY_HAS(errorFor("start;end\n1,234;2.345\n"), "two ways");
        VERIFY_HAS(listOf("start;end\n1,234;2,345\n").notes.value(0), "decimal mark");
        VERIFY_HAS(errorFor("start,end\n21:15:00,21:15:03\n"), "time of day");
        VERIFY_HAS(errorFor("start,end\n1719782100,1719782103\n"), "within a recording");
        VERIFY_HAS(errorFor("start,end,label\n1,2,\"a\" b\n3,4,\"c\"\n"), "line 2");
        VERIFY_HAS(errorFor("Dear reader\n"), "no column of numbers");
        VERIFY_HAS(errorFor(QByteArray("title\n").repeated(50) + "start,end\n1,2\n"), "over 49 lines above");
    }

    void aMachinesDetectionsAreProposals_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QString& format, const QByteArray& content) {
            QTest::newRow(name) << format << content;
        };
        row("labels", "birdnet", "3.0\t6.0\tGryllus\t0.8125\n");
        row("CSV", "birdnet",
            "Start (s),End (s),Scientific name,Common name,Confidence\n3.0,6.0,Gryllus,Cricket,0.8125\n");
        row("selections", "birdnet",
            ravenHeader() + "\tCommon Name\tConfidence\tBegin Path\tFile Offset (s)\n"
                            "1\tSpectrogram 1\t1\t0\t3\t0\t15000\tnocall\t1.0\ta.wav\t0\n"
                            "2\tSpectrogram 1\t1\t63\t66\t0\t15000\tGryllus\t0.8125\tb.wav\t3\n");
        row("id.csv", "kaleidoscope",
            "IN FILE,OFFSET,DURATION,TIME,AUTO ID*,MATCH RATIO,Fmin,Fmax,MANUAL "
            "ID\na.wav,3,3,23:48:05,Gryllus,0.8125,4,5,\n");
        row("any table", "csv", "start,end,label,score\n3,6,Gryllus,81.25%\n");
    }

    void aMachinesDetectionsAreProposals()
    {
        QFETCH(QString, format);
        QFETCH(QByteArray, content);
        const AnnotationList list = listOf(content);
        QCOMPARE(list.format, format);
        QVERIFY(essentials(list.annotations) == essentials({{3, 6, {}, {}, "Gryllus"}}));
        QVERIFY(list.annotations[0].status == Status::Proposed && list.annotations[0].confidence == 0.8125);
    }

    void aPersonsLabelsAreConfirmed()
    {
        const Annotation reviewed =
            parsed("FOLDER,IN FILE,CHANNEL,OFFSET,DURATION,AUTO ID*,MANUAL ID\nbog,a.wav,1,0,3,NoID,Gryllus\n")[0];
        QVERIFY(reviewed.status == Status::Confirmed && reviewed.text == "Gryllus");
        QVERIFY(reviewed.file == "bog/a.wav" && reviewed.channel == 1);
        for (const char* score : {"1", "3", "high"})
            QCOMPARE(parsed("start,end,label,confidence\n1,2,x," + QByteArray(score))[0].status, Status::Confirmed);
    }

    void readsSonicVisualisersLayers()
    {
        QVERIFY(essentials(parsed("TIME,VALUE,LABEL\n1.5,620,a\n")) == essentials({{1.5, 1.5, {}, {}, "a"}}));
        QVERIFY(essentials(parsed("TIME,VALUE,DURATION,LABEL\n1.5,620,2\n")) == essentials({{1.5, 3.5}}));
        const AnnotationList frames = listOf("FRAME,VALUE,DURATION,LABEL\n\"12,000\",4,4000\n", atRate(8000));
        QCOMPARE(frames.format, "sonic-visualiser");
        QVERIFY(essentials(frames.annotations) == essentials({{1.5, 2}}));
    }

    void readsTextGrids()
    {
        const QString grid =
            "File type = \"ooTextFile\"\r\nObject class = \"TextGrid\"\r\n\r\n-0\n3\n<exists>\n2 ! \"tiers\" 7\n"
            "\"IntervalTier\"\n\"calls\"\n0 3 2\n-0 1 \"é \"\"x\"\"\"\n1 3 \" \"\n"
            "item [ 2 ]:\nclass=\"TextTier\"\n\"calls\"\n0 3 1\n2.5 \"\"\n";
        const Annotations expected = {{.endSeconds = 1, .text = "é \"x\"", .tier = "calls"},
                                      {.startSeconds = 2.5, .endSeconds = 2.5, .tier = "calls"}};
        QVERIFY(parsed(grid.toUtf8()) == expected);
        for (const auto encoding : {QStringEncoder::Utf16BE, QStringEncoder::Utf16LE})
            QVERIFY(parsed(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(grid)) == expected);
        VERIFY_HAS(errorFor(grid.toLatin1()), "not UTF-8 text, on line 11");
        VERIFY_HAS(errorFor(grid.chopped(4).toUtf8()), "cut short");
        VERIFY_HAS(errorFor(grid.toUtf8() + "2.75 \"lost\"\n"), "nothing more");
        VERIFY_HAS(errorFor(grid.toUtf8().replace("0 3 2", "0 3 1e18")), "a count on line 10");
        VERIFY_HAS(errorFor(grid.toUtf8().replace("TextGrid", "Pitch 1")), "not a TextGrid");
    }

    void decimalsAreReadToTheLastBit()
    {
        Random random(4);
        for (int round = 0; round < 20000; ++round) {
            const QString text = QString::number(std::pow(10, random.uniform(-4, 12)), 'f', random.below(13));
            QVERIFY2(numberIn(text) == text.toDouble(), qPrintable(text));
        }
        QVERIFY(numberIn(u".5") == 0.5 && numberIn(u"5.") == 5.0 && !numberIn(u".") && !numberIn(u"1.2.3"));
    }

    void refusesWhatIsPastItsLimits()
    {
        const Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("big.txt", "1\t2\n"), mostTextFileBytes + 1));
        VERIFY_HAS(errorOf([&] { readAnnotations(scratch.path("big.txt")); }), "128 MB");
        VERIFY_HAS(errorFor("start,end" + QByteArray(mostTableLines + 1, '\n')), "lines");
        VERIFY_HAS(errorFor("start,end" + QByteArray(",x").repeated(mostTableColumns)), "columns");
        VERIFY_HAS(errorFor("start,end" + QByteArray(",x").repeated(9000) + QByteArray("\n1").repeated(3000)), "cells");
    }

    void everyRealFileGivesItsTrueCount()
    {
        const QString readme = realData("formats/README.md");
        if (readme.isEmpty())
            QSKIP("no real data");
        const QRegularExpression entry("^[|] (.+?) [|] ([0-9]+) [|]");
        QDir folder;
        int files = 0;
        for (const QString& line : readTextFile(readme).text.split('\n')) {
            if (line.startsWith("## "))
                folder.setPath(QFileInfo(readme).dir().filePath(line.sliced(3)));
            const QRegularExpressionMatch match = entry.match(line);
            if (!match.hasMatch())
                continue;
            ++files;
            const Annotations read = readAnnotations(folder.filePath(match.captured(1)), atRate(44100)).annotations;
            QVERIFY2(read.size() == match.captured(2).toUInt(), qPrintable(line));
            for (const WritableFormat* format : writableFormats()) {
                QVERIFY2(essentials(parsed(format->write(read, {})), 1000000) == essentials(read, 1000000),
                         qPrintable(match.captured(1) + " as " + format->id()));
            }
        }
        QVERIFY(files >= 35);
    }
};

QTEST_GUILESS_MAIN(AnnotationsTest)
#include "AnnotationsTest.moc"
