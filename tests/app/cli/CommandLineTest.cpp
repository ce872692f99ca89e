#include "engine/dataset/BandAnswer.h"
#include "engine/import/Demo.h"
#include "engine/import/Import.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"
#include "engine/store/tables/Table.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void mapPlacesEveryInstanceAndGoesOnPastABadFile()
    {
        Scratch scratch;
        scratch.sing("data/low/one.wav", 3000);
        scratch.sing("data/high/two.wav", 6000);
        scratch.write("data/high/empty.wav", {});
        const auto map = [&](const QString& output, const QStringList& more) {
            return run(
                QStringList{"map", scratch.path("data"), "--recipe", "mfcc", "--no-cache", "-o", scratch.path(output)} +
                more);
        };
        const Outcome outcome = map("a.csv", {"--augment", "noise", "--set", "noise.copies=1"});
        QCOMPARE(outcome.status, 1);
        VERIFY_HAS(outcome.err, "empty.wav: is empty");
        VERIFY_HAS(outcome.err, "t-SNE of 40 points");
        const Table table(scratch.path("a.csv"), {"x"});
        QCOMPARE(table.header().join(' '), "file label status group start_s end_s variant x y");
        QCOMPARE(
            std::ranges::count_if(table.rows(), [](const auto& row) { return row[1] == "low" && row[6].isEmpty(); }),
            10);

        VERIFY_HAS(map("b.csv", {"--method", "pca", "--points", "6"}).err, "The map has 6 of the 20 instances");
        VERIFY_HAS(map("c.csv", {"--tier", "echeme"}).err, "no sound to map");
        QCOMPARE(map("a.csv", {}).status, 2);
        QCOMPARE(map("c.csv", {"--method", "pca,umap"}).status, 2);
        QCOMPARE(map("c.csv", {"--rank", "family"}).status, 2);
        QVERIFY(!QFile::exists(scratch.path("c.csv")));
    }

    void infoGoesOnPastABadFile()
    {
        Scratch scratch;
        const Outcome outcome =
            run({"info", scratch.write("empty.wav", {}), scratch.sing("20240630_211500.wav", 4000, 1.5)});
        QCOMPARE(outcome.status, 1);
        VERIFY_HAS(outcome.err, "empty.wav: is empty");
        const QJsonObject facts = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        QCOMPARE(facts["sample_rate"].toInt(), 16000);
        QCOMPARE(facts["channels"].toInt(), 1);
        QCOMPARE(facts["seconds"].toDouble(), 1.5);
        VERIFY_HAS(facts["timestamp"].toString(), "2024-06-30T21:15:00");
    }

    void segmentWritesLabelsAndReplacesOnlyByForce()
    {
        Scratch scratch;
        const QStringList command = {"segment", scratch.sing("a.wav", 4000, 3), "-o", scratch.path("a.txt"), "--method",
                                     "energy"};
        QCOMPARE(run(command).status, 0);
        const std::vector<Annotation> labels = readAnnotations(scratch.path("a.txt")).annotations;
        QCOMPARE(labels.size(), scratch.lastSong.syllables.size());
        QCOMPARE(scratch.read("a.txt").count("\tsyllable\n"), std::ssize(labels));
        for (std::size_t i = 0; i < labels.size(); ++i)
            QVERIFY(std::abs(labels[i].startSeconds - toSeconds(scratch.lastSong.syllables[i].start, 16000)) < 0.006);

        const QStringList echemes = command + QStringList{"--level", "echeme"};
        QCOMPARE(run(echemes).status, 2);
        QVERIFY(readAnnotations(scratch.path("a.txt")).annotations == labels);
        QCOMPARE(run(echemes + QStringList("--force")).status, 0);
        QCOMPARE(readAnnotations(scratch.path("a.txt")).annotations.size(), scratch.lastSong.echemes.size());
    }

    void convertWritesEachFormatAndSaysWhatItLoses()
    {
        const Scratch scratch;
        const QString table =
            scratch.write("t.csv", "file,start,end,species,score\na.wav,1,2,=x,0.5\nb.wav,3,4,y,0.25\n");
        const QString out = scratch.path("out");
        for (const QString id : {"audacity", "raven", "textgrid", "csv"}) {
            const Outcome outcome = run({"convert", table, "-o", out, "--to", id, "--force"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.err.contains("2 audio files"), id == "audacity" || id == "textgrid");
            const AnnotationList back = readAnnotations(out);
            QVERIFY(back.format == id && back.annotations.size() == 2 && back.annotations[0].text == "=x");
        }
        QCOMPARE(run({"convert", table, "-o", out, "--to", "csv"}).status, 2);
        QCOMPARE(run({"convert", table, "-o", scratch.path("b.txt"), "--only", "b.wav"}).status, 0);
        QCOMPARE(scratch.read("b.txt"), "3.000000\t4.000000\ty [proposed: 0.25]\n");
    }

    void convertFlagsLabelsThatDoNotFitAndKeepsThem()
    {
        Scratch scratch;
        const QString table =
            scratch.write("t.csv", "start,end,low_hz,high_hz,label\n0.2,0.3,,,a\n90,91,,,b\n0.4,0.5,20000,30000,c\n");
        const Outcome outcome = run({"convert", table, "-o", scratch.path("u.csv"), "--audio", scratch.sing("a.wav")});
        QCOMPARE(outcome.status, 0);
        VERIFY_HAS(outcome.err, "has 1 label past the end of a.wav (1.00 s), on line 3");
        VERIFY_HAS(outcome.err, "has 1 label above the band of a.wav (0–8 kHz), on line 4");
        QVERIFY(readAnnotations(scratch.path("u.csv")).annotations == readAnnotations(table).annotations);
        const QString byRate = run({"convert", table, "-o", scratch.path("v.csv"), "--rate", "48000"}).err;
        VERIFY_HAS(byRate, "partly above the band of the audio");
        QVERIFY(!byRate.contains("past the end"));
    }

    void convertNamesTheOptionsThatAnUnclearTableNeeds()
    {
        const Scratch scratch;
        const QStringList command = {"convert", scratch.write("t.csv", "8000,7,4000,x\n"), "-o", scratch.path("a.txt")};
        const Outcome unclear = run(command);
        QCOMPARE(unclear.status, 1);
        VERIFY_HAS(unclear.err, "no header row");
        VERIFY_HAS(unclear.err, "--column start=N --column end=N");
        QCOMPARE(run(command + QStringList{"--column", "begin=1"}).status, 2);
        QCOMPARE(run(command + QStringList{"--column", "start=9"}).status, 2);
        const QStringList chosen =
            command + QString("--column start=1 --column duration=3 --time-unit samples").split(' ');
        VERIFY_HAS(run(chosen).err, "--rate");
        VERIFY_HAS(run(chosen + QStringList{"--rate", "8000"}).err, "Label = \"Column 4\"");
        QCOMPARE(scratch.read("a.txt"), "1.000000\t1.500000\tx\n");
    }

    void compareScoresWhatItCanAndNamesTheRest()
    {
        Scratch scratch;
        for (const QString name : {"a", "b", "c"}) {
            scratch.sing("data/=low/" + name + ".wav", 2000);
            scratch.sing("data/high/" + name + ".wav", 6000);
        }
        scratch.sing("data/rare/only.wav");
        scratch.write("data/high/bad.wav", "RIFF");
        const QStringList command = {"compare", scratch.path("data"), "-o", scratch.path("out"), "--recipe",
                                     "mfcc",    "--no-cache"};
        const Outcome outcome =
            run(command + QStringList{"--classifiers", "dt,svm", "--folds", "3", "--set", "svm.cost=2"});
        QCOMPARE(outcome.status, 1);
        VERIFY_HAS(outcome.err, "bad.wav");
        VERIFY_HAS(outcome.err, "\"rare\" cannot be tested");
        VERIFY_HAS(scratch.read("out/notes.txt"), "svm.cost=2");
        VERIFY_HAS(scratch.read("out/summary.csv"), "recipe,augment,classifier,level,accuracy,macro_f1");
        VERIFY_HAS(scratch.read("out/summary.csv"), "mfcc,none,svm,recording,1,1,");
        QCOMPARE(scratch.read("out/confusion_mfcc_svm_recording.csv"),
                 "true \\ predicted,'=low,high\n'=low,3,0\nhigh,0,3\n");
        QCOMPARE(Table(scratch.path("out/predictions_mfcc_dt_recording.csv"), {"file"}).rows().size(), 6U);

        QCOMPARE(run(command).status, 2);
        QCOMPARE(run(command + QStringList{"--classifiers", "gmm", "--force"}).status, 1);
        QVERIFY(QDir(scratch.path("out")).entryList({"*svm*"}).empty());
    }

    void theReportsCommandRepeatsTheRun()
    {
        Scratch scratch;
#ifdef Q_OS_WIN
        const QString data = "it's (odd) & data; ^";
#else
        const QString data = "it's $HOME; `odd` <data>";
#endif
        for (const QString name : {"a", "b", "c"}) {
            scratch.sing(data + "/low/" + name + ".wav", 3000);
            scratch.sing(data + "/high/" + name + ".wav", 3050);
        }
        const QString options =
            "--preset wang-leak --classifiers dt,svm --set svm.cost=0.25 --augment none,noise --set "
            "noise.snr=-3 --windows 0.05,0.2 --per-class 4 --top 3,all --seed 11 --band 0.5k-7k "
            "--per-recording 9 --tune --group-by file --no-cache";
        QCOMPARE(
            run(QStringList{"compare", scratch.path(data), "-o", scratch.path("first")} + options.split(' ')).status,
            0);
        const QString notes = scratch.read("first/notes.txt");
        const QString command = notes.split('\n').filter("tymbal-cli compare").value(0);
        VERIFY_HAS(scratch.read("first/report.html"), command.toHtmlEscaped());

        // A shell takes the command apart, as it would for the user.
        QProcess shell;
#ifdef Q_OS_WIN
        shell.setNativeArguments("/c echo " + command);
        shell.start("cmd", QStringList());
        QVERIFY(shell.waitForFinished());
        QStringList arguments = QProcess::splitCommand(QString(shell.readAllStandardOutput())).mid(1);
#else
        shell.start("sh", {"-c", R"(printf '%s\n' )" + command});
        QVERIFY(shell.waitForFinished());
        QStringList arguments = QString(shell.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts).mid(1);
#endif
        arguments[arguments.indexOf("results")] = scratch.path("second");
        QCOMPARE(run(arguments << "--no-cache").status, 0);
        QStringList names = QDir(scratch.path("first")).entryList({"*.csv", "*.txt"});
        names.removeOne("times.csv");
        QCOMPARE(names.size(), 16 * 5 + 5);
        for (const QString& name : std::as_const(names))
            QCOMPARE(scratch.read("second/" + name), scratch.read("first/" + name));

        // The random split has a column, never a row.
        QCOMPARE(Table(scratch.path("first/summary.csv"), {"recipe"}).rows().size(), 16U * 2);
        scratch.write("first/confusion_mfcc_dt_mine_recording.csv", "mine");
        QCOMPARE(run({"compare", scratch.path(data), "-o", scratch.path("first"), "--recipe", "mfcc", "--classifiers",
                      "knn", "--force", "--no-cache"})
                     .status,
                 0);
        QCOMPARE(QDir(scratch.path("first")).entryList({"*_dt_*", "*_svm_*", "importance*"}),
                 {"confusion_mfcc_dt_mine_recording.csv"});
    }

    void compareTakesAProject()
    {
        const Scratch scratch;
        const Outcome outcome = run({"compare", ensureDemoProject(scratch.path("demo"), {}), "-o", scratch.path("out"),
                                     "--classifiers", "gmm"});
        QCOMPARE(outcome.status, 0);
        VERIFY_HAS(outcome.out, "(synthetic) of 6 classes");
    }

    void compareAsksForABandThatWouldSilenceMostSongs()
    {
        Scratch scratch;
        for (const QString name : {"a", "b"}) {
            scratch.sing("data/one/" + name + ".wav", 12000, 1, 48000);
            scratch.sing("data/two/" + name + ".wav", 17000, 1, 48000);
        }
        scratch.sing("data/one/phone.wav", 2000, 1, 8000);
        const QStringList command = {"compare", scratch.path("data"), "-o", scratch.path("out")};
        const Outcome outcome = run(command);
        QCOMPARE(outcome.status, 2);
        VERIFY_HAS(outcome.err, "phone.wav");
        VERIFY_HAS(outcome.err, "--band 0-24000");
        QCOMPARE(run(command + QStringList{"--band", "0-24k"}).status, 0);

        // What was answered in the window is in the project.
        const QString path = scratch.path("p.tymbal");
        {
            Project project(path, Project::Access::Create);
            project.commit(planImport(scanSources({scratch.path("data")}, Grouping::Automatic, {}),
                                      project.collection(), [&] { return project.newId<RecordingId>(); }));
        }
        const QStringList ofProject = {"features", path, "--recipe", "mfcc", "--force", "-o", scratch.path("f.csv")};
        QCOMPARE(run(ofProject).status, 2);
        for (const bool wider : {true, false}) {
            const auto [name, value] =
                bandAnswerSetting(prepareDataset(path, {}, {}).bandConflict.value_or(BandConflict()), wider);
            Project(path, Project::Access::Edit).setValue(name, value);
            QCOMPARE(run(ofProject).status, 0);
            QCOMPARE(scratch.read("f.csv").contains("phone.wav"), !wider);
        }
    }

    void wrongUsageIsNamed_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "sing" << "no command";
        QTest::newRow("option") << "info a.wav --loud" << "loud";
        QTest::newRow("operand") << "info" << "AUDIO is missing";
        QTest::newRow("output") << "segment a.wav" << "--output is missing";
        QTest::newRow("ending") << "segment a.wav -o a.wav" << ".txt";
        QTest::newRow("level") << "segment a.wav -o a.txt --level song" << "syllable, echeme";
        QTest::newRow("band") << "segment a.wav -o a.txt --band 9-2" << "LOW-HIGH";
        QTest::newRow("classifier") << "compare d -o o --classifiers dt,magic" << "magic";
        QTest::newRow("twice") << "compare d -o o --classifiers dt,dt" << "twice";
        QTest::newRow("folds") << "compare d -o o --folds 1" << "from 2";
        QTest::newRow("preset") << "compare d -o o --preset darwin" << "wang-leak";
        QTest::newRow("count") << "compare d -o o --per-class 30,0" << "whole numbers";
        QTest::newRow("window") << "compare d -o o --recipe mfcc --windows 99" << "mfcc.window";
        QTest::newRow("windowless") << "compare d -o o --recipe lfcc --windows 1" << "has a window";
        QTest::newRow("ablation") << "compare d -o o --recipe mfcc --ablation" << "families";
        QTest::newRow("value") << "compare d -o o --classifiers rf --set rf.trees=0" << "rf.trees";
        QTest::newRow("unused") << "compare d -o o --classifiers dt --set rf.trees=9" << "does not use";
    }

    void wrongUsageIsNamed()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = run(arguments.split(' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_HAS(outcome.err, cause);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
