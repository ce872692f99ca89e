#include "engine/core/numeric/Random.h"
#include "engine/store/annotations/Annotations.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

AnnotationList listOf(const QString& text, const ColumnChoice& choice = {}, int rate = 0)
{
    return readAnnotations(AnnotationSource({"labels.csv", text}, {}),
                           {choice, [rate](const QString&) { return rate; }});
}

/// "a.wav 1-2 4000-5000Hz Gryllus 0.8?; ...", where a question mark ends a proposal.
QString described(const AnnotationList& list)
{
    QStringList all;
    for (const Annotation& one : list.annotations) {
        QStringList parts = {one.file, QString("%1-%2").arg(one.startSeconds).arg(one.endSeconds)};
        if (one.highHz)
            parts << QString("%1-%2Hz").arg(one.lowHz.value_or(0)).arg(*one.highHz);
        parts << one.text << (one.confidence ? QString::number(*one.confidence, 'g', 3) : QString());
        all << parts.join(' ').simplified() + (one.status == Status::Proposed ? "?" : "");
    }
    return all.join("; ");
}

/// The cause, and then each role that is suggested or left open.
QString questionOf(const QString& text, const ColumnChoice& choice = {})
try {
    return "read as " + described(listOf(text, choice));
} catch (const AmbiguousTable& table) {
    QString question = table.cause() + " |";
    for (const ColumnPreview::Offer& offer : table.preview().offers) {
        if (offer.open || offer.column >= 0)
            question += ' ' + offer.id + '=' + (offer.open ? "?" : QString::number(offer.column + 1));
    }
    return question + (table.preview().timeUnit ? "" : " unit=?");
}

void addTables(std::initializer_list<std::array<const char*, 3>> tables)
{
    QTest::addColumn<QString>("table");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, table, expected] : tables)
        QTest::newRow(name) << table << expected;
}

void checkTable()
{
    QFETCH(QString, table);
    QFETCH(QString, expected);
    QCOMPARE(described(listOf(table, {}, 8000)), expected);
}

QString anyOf(Random& random, const QStringList& words)
{
    return words[random.below(words.size())];
}

/// A heading of several words, parted in one of the ways that programs have.
QString spelled(Random& random, const QString& heading)
{
    QStringList words = heading.split(' ');
    const QString mark = anyOf(random, {" ", "_", ".", "-", ""});
    for (QString& word : words)
        word[0] = mark.isEmpty() || random.below(2) == 0 ? word[0].toUpper() : word[0];
    return !mark.isEmpty() && random.below(4) == 0 ? words.join(mark).toUpper() : words.join(mark);
}

/// Each column is a heading and its cells. They come out in any order.
QString shuffledTable(Random& random, QList<QStringList> columns)
{
    for (qsizetype i = columns.size() - 1; i > 0; --i)
        columns.swapItemsAt(i, random.below(i + 1));
    const QString delimiter = anyOf(random, {",", ";", "\t"});
    QString text;
    for (qsizetype row = 0; row < columns.first().size(); ++row) {
        QStringList cells;
        for (const QStringList& column : columns)
            cells << (row == 0 ? spelled(random, column[0]) : column[row]);
        text += cells.join(delimiter) + '\n';
    }
    return text;
}

} // namespace

class LabelTablesTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLabels_data()
    {
        addTables({
            {"label, not annotation", "annotation,label,onset_s,offset_s\n0,buzz,1,2\n", "1-2 buzz"},
            {"not a column of answers", "start,end,label,species\n1,2,yes,Acheta\n", "1-2 Acheta"},
            {"Raven's species", "Begin Time (s)\tEnd Time (s)\tAnnotation\tSpecies\n1\t2\tfar\tAcheta\n", "1-2 Acheta"},
            {"an empty label", "start,end,label,annotation\n1,2,,Acheta\n", "1-2 Acheta"},
            {"part of a heading", "start,end,site,primary_label\n1,2,bog,Acheta\n", "1-2 Acheta"},
            {"numbers", "start,end,class\n1,2,7\n", "1-2 7"},
            {"ids", "recording_id,species_id,t_min,t_max\nab1,14,1,2\ncd2,23,3,5\n", "ab1 1-2 14; cd2 3-5 23"},
            {"ids of digits", "recording_id,t_min,t_max\nab1,1,2\n007,3,5\n", "ab1 1-2; 007 3-5"},
            {"numbered recordings", "recording_id,start,end\n41,1,2\n42,3,5\n", "41 1-2; 42 3-5"},
            {"AudioSet",
             "# Segments csv created Sun Mar  5 10:54:31 2017\n# num_ytids=2, num_segs=2\n# YTID, start_seconds, "
             "end_seconds, positive_labels\n-ab1, 30.000, 40.000, \"/m/1\"\ncd2, 0.000, 10.000, \"/m/2\"\n",
             "-ab1 30-40 /m/1; cd2 0-10 /m/2"},
            {"joined Raven tables", "selec,start,end,selec.file\n1,1,2,a.selections.txt\n1,3,5,b.selections.txt\n",
             "a.selections.txt 1-2; b.selections.txt 3-5"},
            {"joined Raven tables that name their audio",
             "start,end,selec.file,sound.files\n1,2,x.txt,a.wav\n3,5,y.txt,b.wav\n", "a.wav 1-2; b.wav 3-5"},
            {"numbers under part of a heading", "start,end,main_label\n1,2,731\n", "1-2 731"},
            {"a window's species", "start,end,label\n0,5,Acheta; Cicada;\n5,10,Cicada\n",
             "0-5 Acheta; 0-5 Cicada; 5-10 Cicada"},
            {"a semicolon in a remark", "start,end,label\n0,1,far; faint\n5,10,x\n", "0-1 far; faint; 5-10 x"},
            {"initials of answers", "start,end,trimmed\n1,2,y\n3,5,n\n", "1-2; 3-5"},
            {"syllables named so", "start,end,label\n1,2,y\n3,5,n\n", "1-2 y; 3-5 n"},
            {"marks for one class", "start,end,Acheta\n1,2,POS\n3,5,NEG\n", "1-2 Acheta"},
            {"marks for each class", "start,end,class_a,class_b\n1,2,POS,NEG\n3,5,NEG,POS\n",
             "1-2 class_a; 3-5 class_b"},
            {"marks as labels", "start,end,label\n1,2,POS\n3,5,NEG\n", "1-2 POS; 3-5 NEG"},
            {"never files", "start,end,name\n1,2,a.wav\n", "a.wav 1-2"},
            {"genus and epithet",
             "start,end,species,genus\n1,2,domesticus,Acheta\n3,4,NA,Tettigonia\n5,6,Cicada orni,Cicada\n",
             "1-2 Acheta domesticus; 3-4 Tettigonia; 5-6 Cicada orni"},
            {"genus beside a song", "start,end,label,genus\n1,2,chirp,Acheta\n", "1-2 chirp"},
            {"genus alone", "start,end,site,genus\n1,2,bog,Acheta\n", "1-2 Acheta"},
            {"from R",
             "\"sound.files\",\"start\",\"end\",\"species\"\n\"1\",\"a.wav\",1,2,NA\n\"2\",\"a.wav\",3,4,\"Na\"\n",
             "a.wav 1-2; a.wav 3-4 Na"},
            {"a type with no rows", "name,start_seconds,stop_seconds\nsine,nan,nan\npulse,1,1\nbuzz,,\n", "1-1 pulse"},
            {"a band",
             "annotation_file,audio_file,annotation,start_time,end_time,low_f,high_f\nb.txt,b.wav,x,1,2,300,900\n",
             "b.wav 1-2 300-900Hz x"},
            {"a column for each class",
             "file,start_time,end_time,Common field grasshopper,Cicada "
             "orni\nb.wav,0,2,1,1.0\nb.wav,2,4,0,0\nb.wav,4,6,0,True\n",
             "b.wav 0-2 Common field grasshopper; b.wav 0-2 Cicada orni; b.wav 4-6 Cicada orni"},
            {"a column for one class", "start,end,cricket\n0,2,0\n2,4,1\n", "2-4 cricket"},
            {"flags beside words", "start,end,Art,clipped,windy\n0,2,x,0,1\n2,5,y,1,0\n", "0-2 x; 2-5 y"},
            {"one flag", "start,end,clipped\n0,2,0\n2,5,1\n", "0-2; 2-5"},
            {"measurements of windows", "start,end,peak_db,snr\n0,2,-3.5,4.5\n2,4,-6.5,8\n", "0-2; 2-4"},
        });
    }
    void findsTheLabels() { checkTable(); }

    void findsTheTimes_data()
    {
        addTables({
            {"hours", "start,end\n00:00:02,00:00:04.5\n1:00:00,1:00:01\n", "2-4.5; 3600-3601"},
            {"minutes", "start;duration\n0:02,250;0:00,500\n61:00,000;2\n", "2.25-2.75; 3660-3662"},
            {"pandas", "start,end\n0 days 00:00:02,0 days 00:00:03\n", "2-3"},
            {"long headings", "id,call_initial_time,call_final_time,clip_end\n7,1.5,2,60\n", "1.5-2"},
            {"seconds before samples", "onset_sample,offset_sample,onset_s,offset_s\n441,882,0.01,0.02\n", "0.01-0.02"},
            {"numbers before dates", "start,end,start_s,end_s\n2024-06-30 21:15:01,2024-06-30 21:15:02,1,2\n", "1-2"},
            {"numbers before a clock", "start_time,start_s,duration\n21:15:01,1,2\n", "1-3"},
            {"an offset that starts", "offset,duration\n5,2\n", "5-7"},
            {"no frequency", "start_freq,end_freq,start,end\n900,800,1,2\n", "1-2"},
            {"ELAN", "Begin Time - ss.msec,End Time - ss.msec\n1.25,2.0\n", "1.25-2"},
            {"minutes by name", "Start (mm:ss),End (mm:ss)\n12:05,12:10\n", "725-730"},
            {"whole minutes", "start,end\n0,600\n600,1200\n", "0-600; 600-1200"},
            {"Audition", "Name\tStart\tDuration\tTime Format\tType\tDescription\nx\t2:01.5\t0:00.250\tdecimal\tCue\t\n",
             "121.5-121.75 x"},
            {"Audition, late",
             "Name\tStart\tDuration\tTime Format\tType\tDescription\nx\t1:00:00.000\t0:02.000\tdecimal\tCue\tfar\n",
             "3600-3602 x"},
            {"Audition's samples",
             "Name\tAnfang\tDauer\tZeitformat\tTyp\tBeschreibung\nx\t144000\t24000\t96000 Hz\tCue\t\n", "1.5-1.75 x"},
            {"Audition, reordered", "Time Format,Duration,Start,Name\n96000 Hz,24000,144000,x\n", "1.5-1.75 x"},
            {"SongExplorer", "m.wav,4000,6000,annotated,time\nm.wav,8000,8000,predicted,pulse\n",
             "m.wav 0.5-0.75 time; m.wav 1-1 pulse?"},
            {"Sonic Visualiser's values", "0.250000000\t900\ta\n0.750000000\t0.123456\tb\n",
             "0.25-0.25 a; 0.75-0.75 b"},
            {"its values, saved again", "0.25\t900\ta\n0.75\t950\tb\n", "0.25-0.25 a; 0.75-0.75 b"},
            {"its regions", "0.250000000,900,1.500000000,a\n", "0.25-1.75 a"},
            {"Audacity's nine decimals", "0.123456789\t2.000000\ta\n", "0.123457-2 a"},
        });
    }
    void findsTheTimes() { checkTable(); }

    void onlyAPersonConfirms_data()
    {
        addTables({
            {"BatDetect2",
             "id,det_prob,start_time,end_time,high_freq,low_freq,class,class_prob\n0,0.9,1,2,900,300,x,0.25\n",
             "1-2 300-900Hz x 0.25?"},
            {"logits", "start,end,label,score\n1,2,x,2.197\n3,5,y,0\n", "1-2 x 0.9?; 3-5 y 0.5?"},
            {"logits by name", "start,end,label,logit\n1,2,x,0\n", "1-2 x 0.5?"},
            {"percentages", "start,end,label,Confidence\n1,2,x,85\n3,5,y,1\n", "1-2 x 0.85?; 3-5 y 0.01?"},
            {"no known scale", "start,end,label,score\n1,2,x,850\n", "1-2 x?"},
            {"a missing score", "start,end,label,prob\n1,2,x,NaN\n3,5,y,1\n", "1-2 x?; 3-5 y 1?"},
            {"no score", "start,end,predicted_species\n1,2,x\n", "1-2 x?"},
            {"a score of any name", "start,end,label,fit\n0,3,x,0.75\n3,6,y,0.5\n", "0-3 x 0.75?; 3-6 y 0.5?"},
            {"a measurement", "start,end,label,amplitude\n0,1,x,0.75\n3,6,y,0.5\n", "0-1 x; 3-6 y"},
            {"a rating", "start,end,label,score\n1,2,x,5\n3,5,y,2\n", "1-2 x; 3-5 y"},
            {"verified", "start,end,label,score,verified\n1,2,x,0.5,TRUE\n3,5,y,0.5,FALSE\n6,9,z,0.5,\n",
             "1-2 x 0.5; 3-5 y 0.5?; 6-9 z 0.5?"},
            {"a status", "start,end,label,status\n1,2,x,Confirmed\n3,5,y,unsure\n", "1-2 x; 3-5 y?"},
            {"a status of any name", "start,end,label,kind\n1,2,x,annotated\n3,5,y,detected\n", "1-2 x; 3-5 y?"},
            {"a recorder's mode", "start,end,label,score,gain\n1,2,x,0.5,manual\n", "1-2 x 0.5?"},
            {"a manual label", "start,end,auto_id,manual_id\n1,2,x,z\n3,5,y,\n", "1-2 z; 3-5 y?"},
            {"a classifier's names under MANUAL ID",
             "FOLDER,IN FILE,OFFSET,DURATION,MANUAL ID,CONFIDENCE\nbog/,a.wav,1,1,x,0.75\n", "bog/a.wav 1-2 x 0.75?"},
            {"a person's names beside a detector's scores",
             "IN FILE,OFFSET,DURATION,MANUAL ID,CONFIDENCE\na.wav,1,1,x,0.75\na.wav,3,1,,0.5\n",
             "a.wav 1-2 x; a.wav 3-4 0.5?"},
            {"activations", "start,activation_bee\n0,-2.197\n1.5,0\n", "0-0 0.1?; 1.5-1.5 0.5?"},
            {"a place for a person's name", "start,end,label,validateur\n1,2,x,\n", "1-2 x"},
            {"only manual labels", "start,end,site,Manual ID\n1,2,bog,z\n", "1-2 z"},
            {"in French",
             "nom du fichier;temps_debut;temps_fin;tadarida_taxon;tadarida_probabilite;observateur_taxon\n"
             "a;0,5;2;Tetvir;0,75;\nb;1;5;Tetvir;0,5;Phanan\n",
             "a 0.5-2 Tetvir 0.75?; b 1-5 Phanan"},
            {"a score for each class", "file,start_time,end_time,ACHE,GRYL\na.wav,0,2,-4.5,2.197\na.wav,2,4,-1,-2\n",
             "a.wav 0-2 GRYL 0.9?"},
            {"Tadarida", "Filename\tCallNum\tFileDur\tStTime\tDur\tFmax\tFmin\nn.wav\t0\t5\t250\t12.5\t24\t18\n",
             "n.wav 0.25-0.2625 18000-24000Hz?"},
            {"Chirpity",
             "File,Detection start,Detection end,Common name,Latin name,Confidence,Label,Start (s)\n"
             "a.wav,2024-06-30 23:59:58,2024-07-01 00:00:03,House Cricket,Acheta domesticus,0.5,Local,9\n"
             "a.wav,01/07/2024 00:01,01/07/2024 00:01,Field Cricket,Gryllus campestris,confirmed,,70\n",
             "a.wav 9-14 Acheta domesticus 0.5?; a.wav 70-73 Gryllus campestris"},
            {"a classifier's markers",
             "Name\tStart\tDuration\tTime Format\tType\tDescription\nx\t0:00:01.5\t0:00:01\tdecimal\tCue\t0.750\n",
             "1.5-2.5 x 0.75?"},
        });
    }
    void onlyAPersonConfirms() { checkTable(); }

    void asksAndSuggestsNothingWrong_data()
    {
        addTables({
            {"two starts", "clip_start,call_start,label\n0,1,x\n", "start=?"},
            {"two labels", "start,end,species_1,species_2\n1,2,x,y\n",
             "\"species_1\", \"species_2\" | start=1 end=2 label=?"},
            {"samples or seconds", "start,end\n48000,52000\n", "| start=1 end=2 unit=?"},
            {"bare samples", "f.wav,4000,6000,x\nf.wav,9000,9900,y\n", "| start=2 end=3 label=4 file=1 unit=?"},
            {"a value", "1.5,4600,x\n2.5,4650,y\n", "| start=? end=? label=3"},
            {"row numbers", "1,1.5,2.5,x\n2,3.5,4.5,y\n3,5.5,6,z\n", "| start=2 end=3 label=4"},
            {"a clock", "start,end\n23:59:00,23:59:03\n00:10:00,00:10:03\n", "time of day"},
            {"a clock beside dates", "date,start,end\n2024-07-01,00:10:00,00:10:03\n", "time of day"},
            {"minutes", "start (min),end (min)\n1.5,2\n", "start=?"},
            {"hours and minutes", "time,label\n21:15,x\n", "time of day"},
            {"dates", "start,end\n2024-07-01 00:10:00,2024-07-01 00:10:03\n5,6\n7-7-7,8\n", "| start=?"},
            {"another thing's end", "start,clip_end\n1,60\n", "end times or the durations | start=1 end=?"},
        });
    }
    void asksAndSuggestsNothingWrong()
    {
        QFETCH(QString, table);
        QFETCH(QString, expected);
        VERIFY_HAS(questionOf(table), expected);
    }

    void anAnswerSettlesEachQuestion()
    {
        QCOMPARE(described(listOf("start,end\n13:00:00,13:00:03\n", {{{Role::Start, "1"}}})), "46800-46803");
        QCOMPARE(described(listOf("start,end\n4800,5200\n", {.timeUnit = TimeUnit::Milliseconds})), "4.8-5.2");
        QCOMPARE(described(listOf("1.5,4600,x\n2.5,4650,y\n", {{{Role::Start, "1"}, {Role::End, "none"}}})),
                 "1.5-1.5 x; 2.5-2.5 y");
        VERIFY_HAS(questionOf("1.5,4600,x\n2.5,4650,y\n", {{{Role::Start, "1"}}}), "end=?");
        QCOMPARE(described(listOf("1,2,x,0.75\n3,5,y,0.5\n", {{{Role::Start, "1"}}})), "1-2 x 0.75?; 3-5 y 0.5?");
        QCOMPARE(described(listOf("start,end,a,b\n0,2,0,0\n2,4,1,0\n", {{{Role::Label, "none"}}})), "0-2; 2-4");
        QCOMPARE(described(listOf("start,end,label,score\n1,2,x,85\n", {{{Role::Confidence, "none"}}})), "1-2 x");
    }

    void anUnknownPresenceIsDoubtful()
    {
        const AnnotationList list = listOf("start,end,Acheta,Cicada\n1,2,UNK,POS\n");
        QCOMPARE(described(list), "1-2 Acheta; 1-2 Cicada");
        QCOMPARE(list.annotations[0].certainty, Certainty::Doubtful);
        QCOMPARE(list.annotations[1].certainty, Certainty::Certain);
    }

    void whoeverChoosesNoScoresVouchesForTheManualIds()
    {
        const QString table = "IN FILE,OFFSET,DURATION,MANUAL ID,CONFIDENCE\na.wav,1,1,x,0.75\n";
        QCOMPARE(described(listOf(table, {{{Role::Confidence, "none"}}})), "a.wav 1-2 x");
    }

    void minutesAreNeverReadAsSeconds()
    {
        const ColumnChoice chosen{.columns = {{Role::Start, "1"}, {Role::End, "2"}}};
        QCOMPARE(described(listOf("start (min),end (min),label\n0.5,1.25,x\n", chosen)), "30-75 x");
        QCOMPARE(described(listOf("time_min,time_max,label\n0.5,1.25,x\n", chosen)), "0.5-1.25 x");
    }

    void saysWhatWasTakenAndKeepsTheRest()
    {
        const AnnotationList list = listOf("onset,offset,annotation,Species,logit\n1,2,far,Acheta,7.5\n");
        QCOMPARE(list.columnsTaken, "Columns taken: Start = \"onset\", End = \"offset\", Label = \"Species\", "
                                    "Confidence = \"logit\". Not taken: \"annotation\".");
        VERIFY_HAS(list.labelDoubt, "not from \"annotation\"");
        VERIFY_HAS(list.notes.value(0), "logits");
        QCOMPARE(list.annotations.at(0).otherColumns,
                 (QList<std::pair<QString, QString>>{{"annotation", "far"}, {"logit", "7.5"}}));
        VERIFY_HAS(errorOf([] { listOf("Name\tStart\tDuration\tTime Format\nx\t00:00:01:12\t00:00:00:00\t25 fps\n"); }),
                   "\"25 fps\"");
        VERIFY_HAS(errorOf([] { listOf("start,end\n1.5,2\n3,2e8\n"); }), "limit of 100");
    }

    void anotherProgramsHeadingsDoNotChangeTheFormatOfAnExport()
    {
        Annotation given{1, 2, {}, {}, "x"};
        for (const char* heading : {"Start", "Time Format", "CallNum", "StTime", "Dur", "logit"})
            given.otherColumns.emplace_back(heading, "44100 Hz");
        for (const WritableFormat* format : {&ravenFormat(), &csvFormat()})
            QCOMPARE(described(listOf(format->write(std::array{given}, {}))), "1-2 x");
    }

    void noOrderSpellingOrBystanderChangesTheLabels()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const QStringList times = anyOf(random, {"start,end", "onset s,offset s", "start time,stop time",
                                                     "call begin,call end", "t min,t max"})
                                          .split(',');
            const bool colons = random.below(2) == 0;
            QList<QStringList> columns = {
                {times[0], colons ? "0:01.5" : "1.5", colons ? "1:02.0" : "62"},
                {times[1], colons ? "0:02.0" : "2", colons ? "1:05.0" : "65"},
                {anyOf(random, {"label", "species", "scientific name", "latin name", "taxon"}), "Acheta", "Cicada"}};
            for (const QStringList& bystander : QList<QStringList>{{"annotation", "0", "1"},
                                                                   {"site name", "bog", "fen"},
                                                                   {"start date", "2024-06-30", "2024-07-01"},
                                                                   {"start freq", "4000", "4100"},
                                                                   {"file duration", "600", "600"},
                                                                   {"peak time", "1.75", "63"},
                                                                   {"label file", "a.txt", "b.txt"},
                                                                   {"utc offset", "2", "2"},
                                                                   {"observer", "AB", "CD"}}) {
                if (random.below(2) == 0)
                    columns << bystander;
            }
            const QString table = shuffledTable(random, columns);
            QVERIFY2(questionOf(table) == "read as 1.5-2 Acheta; 62-65 Cicada", qPrintable(table + questionOf(table)));
        }
    }

    void scoresOnAnyScaleAreProposalsInTheirOrder()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const auto [lowest, highest] = QList<std::pair<double, double>>{
                {0.0, 1.0}, {-15.0, 15.0}, {1.0, 100.0}, {0.0, 5000.0}}[random.below(4)];
            QStringList scores = {anyOf(
                random, {"score", "confidence", "class prob", "max logit", "top score", "probability", "det conf"})};
            for (int row = 0; row < 3; ++row)
                scores << QString::number(lowest + (highest - lowest) * (row + random.uniform(0.1, 0.9)) / 3, 'f', 4);
            const QString table = shuffledTable(
                random, {{"start", "1", "3", "7"}, {"end", "2", "5", "12"}, {"label", "x", "y", "z"}, scores});
            const std::vector<Annotation> read = listOf(table).annotations;
            QVERIFY2(std::ranges::count(read, Status::Proposed, &Annotation::status) == 3, qPrintable(table));
            QVERIFY2(std::ranges::is_sorted(read, {}, &Annotation::confidence) && read.back().confidence <= 1.0,
                     qPrintable(table));
        }
    }
};

QTEST_GUILESS_MAIN(LabelTablesTest)
#include "LabelTablesTest.moc"
