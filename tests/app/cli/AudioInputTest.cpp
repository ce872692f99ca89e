#include "engine/audio/AudioReader.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/tables/Table.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

QJsonObject factsOf(const Outcome& outcome)
{
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

QString cell(const QString& path, const QString& heading, std::size_t row = 0)
{
    const Table table(path, {"file"});
    return table.rows().at(row)[table.column({heading})];
}

/// The same samples under a header that plays them ten times slower.
QString slowed(const Scratch& scratch, const QString& from, const QString& name)
{
    AudioReader audio(from);
    scratch.write(name, {});
    writeWav(scratch.path(name), audio.read(audio.format().whole()), audio.format().sampleRate / 10,
             {.floating = true});
    return scratch.path(name);
}

} // namespace

/// What the commands make of recorders' and loggers' files.
class AudioInputTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        // Two seconds long, so the middle of each is at 21:15 on the 2nd of June, in a zone two hours ahead of UTC.
        m_scratch.sing("20240602_211459.wav", 4000, 2);
        m_scratch.sing("20240602T191459Z.wav", 4000, 2);
    }

    void readsALoggersTable_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("options");
        const auto row = [](const char* name, const QByteArray& table, const QString& options = {}) {
            QTest::newRow(name) << table << options;
        };
        row("plain", "time,temperature\n2024-06-02 21:00,19\n2024-06-02 22:00,23\n");
        row("HOBO",
            "\"Plot Title: Temperature, by date\"\n\"#\",\"Date Time, GMT+02:00\",\"Temp, °F (LGR S/N: 1, LBL: Site "
            "C)\","
            "\"Dew Point, °F\",\"Stopped\"\n1,06/02/24 09:00:00 PM,66.2,50,\n2,06/02/24 10:00:00 PM,73.4,50,\n"
            "3,06/03/24 12:00:00 AM,70,50,\n4,06/03/24 12:00:10 AM,,,Logged\n",
            "--zone Europe/Berlin");
        row("German spreadsheet", "Wiese;;\n;;\nDatum;Uhrzeit;Temperatur [\xb0"
                                  "C]\n02.06.2024;22:00:00;23,0\n02.06.2024;21:00:00;19,0\nMittel;;21\n");
        row("iButton", "Part Number: DS1921G\nHigh Temperature Alarm: 85 °C\nMission Start: Sun Jun 02 2024\n\n"
                       "Date/Time,Unit,Value\n2 Jun 2024 21:00,F,66.2\n\"June 2, 2024 10:00 pm\",F,73.4\n");
        row("a row of units",
            "Date\tTime\tTemperature\nyyyy-mm-dd\thh:mm\t°F\n20240602\t2100\t66.2\n20240602\t2200\t73.4\n");
        row("days counted", "Date,Time,T (C)\n45445,0.875,19\n45445,0.9166667,23\n");
        row("Unix time", "timestamp,temp_c\n1717354800,19\n1717358400,23\n", "--zone +02:00");
        row("zones in cells", "Time,Temp\n2024-06-02T19:00:00Z,19 °C\n2024-06-02T15:00:00-05:00,73.4°F\n",
            "--zone UTC+2");
        row("a failed sensor",
            "Time,Temp (°C)\n2024-06-02 21:00,19\n2024-06-02 21:10,-999\n2024-06-02 21:20,ERR\n2024-06-02 22:00,23\n");
        row("seconds dropped", "Time,Temp (°C)\n2024-06-02 21:15,19.5\n2024-06-02 21:15,20.5\n");
        row("a day past 12", "Time,Temp (°C)\n13/05/2024 9:00,5\n02/06/2024 21:30,20\n");
        row("Tinytag",
            ",Time,1,2\nS/N,,5,5\nType,,TGP-4017,TGP-4017\nDescription,,Light trap,Light trap\n"
            "Property,,Humidity,Temperature\n1,2024-06-02 21:00:00,40.0,19.0\n2,2024-06-02 22:00:00,41.0,23.0\n");
        row("T&D", "Date/Time,Date/Time,No.1,No.2\nDate/Time,Date/Time,a,b\n,,%,\xb0"
                   "F\n"
                   "2024-06-02 21:00:00,45445.875,40,66.2\n2024-06-02 22:00:00,45445.9166666667,41,73.4\n");
        row("TOMST", "7;2024.06.02 19:00;8;11;12;19;900;202;0\n8;2024.06.02 20:00;8;11;12;23;900;202;0\n",
            "--logger-column 6");
        row("TOMST with one thermometer", "7;02.06.2024 19:00:00;8;19,0;-200;-200;65336;204;0;\n"
                                          "8;02.06.2024 20:00:00;8;23,0;-200;-200;65336;204;0;\n");
        row("iButton's decimal comma",
            "Date/Time,Unit,Value\n02.06.24 21:00:00,C,19,25\n02.06.24 21:30:00,C,20,75\n"
            "02.06.24 22:00:00,C,23\n",
            "--date-order dmy");
        row("iButton's comma in a time",
            "Date/Time,Unit,Value\n\n2 Jun 2024, 9:00:00\u202fPM,C,19,5\n2 Jun 2024, 9:30:00\u202fPM,C,20,5\n");
        row("the year first", "Time,Temp (°C)\n24.06.02 21:00,19\n24.06.02 22:00,23\n");
        row("HOBO in French", "Date Heure,Temp. (°C)\n2024/06/02 21h00min00s,19\n2024/06/02 22h00min00s,23\n");
        row("HOBO in Czech", "Date,Time,Temp (°C)\n2024/06/02,09:00:00 odp.,19\n2024/06/02,10:00:00 odp.,23\n");
        row("a named zone", "#,Date-Time (CEST),Ch:1 (°C)\n1,2024-06-02 21:00,19\n2,2024-06-02 22:00,23\n");
        row("no header", "2024-06-02 21:00,19\n2024-06-02 22:00,23\n");
        row("columns by role", "a,b,c,d\n2024-06-01 09:00,2024-06-02,21:15,20\n",
            "--logger-column date=b --logger-column time=3 --logger-column temperature=d");
        row("answers", "Time,Temp air,Temp soil\n6/2/2024 21:15,68,50\n",
            "--logger-column 2 --logger-unit F --date-order mdy");
    }

    void readsALoggersTable()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, options);
        const Outcome outcome = run(QStringList{"info", m_scratch.path("20240602_211459.wav"), "--temperatures",
                                                m_scratch.write("log.csv", table)} +
                                    options.split(' ', Qt::SkipEmptyParts));
        QVERIFY2(outcome.status == 0 && factsOf(outcome)["temperature_c"] == 20, qPrintable(outcome.out + outcome.err));
        QCOMPARE(factsOf(outcome)["temperature_source"], "ambient");
    }

    void saysWhatALoggersTableLeavesOpen_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& table, const QString& message) {
            QTest::newRow(qPrintable(message)) << table << message;
        };
        row("Time,Temp (C)\n02/06/2024 21:00,19\n",
            "\"--date-order dmy\" for 2 June 2024, or \"--date-order mdy\" for 6 February");
        row("Time (UTC),Temp (C)\n2024-06-02 19:00,19\n", "time of 20240602_211459.wav has none; add \"--zone");
        row("Time,Temp\n2024-06-02 21:00,66\n", "\"--logger-unit F\" for °F");
        row("Time,Temp air,Temp soil\n2024-06-02 21:00,19,12\n", "temperature=N, where N is one of: 2, 3");
        row("Time,Probe,RH (%)\n2024-06-02 21:00,19,40\n", "temperature=N, where N is one of: 2\n");
        row("7;2024.06.02 19:00;8;11;12;19;900;202;0\n", "T3, in the air");
        row("Time,Temp\n2024-06-02 21:00,19\n2024-06-02 25:00,19\n", "\"2024-06-02 25:00\" on line 3");
        row("Time,Temp\n13/06/2024 21:00,19\n06/14/2024 21:00,19\n", "on line 3, which is no date in the order");
        row("Time,Temp\n2024-06-02 21:00,19\n2024-06-02 21:00,9\n", "give each logger a file of its own");
        row("Time,Temp\n2024-06-02 21:00Z,19\n2024-06-02 22:00,19\n", "zone on only one of lines 2 and 3");
        row("Date,Temp\n2024-06-02,19\n", "no times of day");
        row("Time,Temp\n21:00,19\n", "no date that can be read on line 2");
        row("a,b\n1,2\n", "no row with both a time and a temperature");
        row("Time,Temp\n2024-06-02 19:00,19\n2024-06-02 23:00,19\n", "has no reading near 2024-06-02 21:15");
    }

    void saysWhatALoggersTableLeavesOpen()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, message);
        const Outcome outcome =
            run({"info", m_scratch.path("20240602_211459.wav"), "--temperatures", m_scratch.write("log.csv", table)});
        VERIFY_HAS(outcome.err, message);
        QVERIFY(!outcome.out.contains("temperature"));
    }

    void measuresWithTheLoggersTemperature()
    {
        const QString log = m_scratch.write("log.csv", "DATE,TIME,LAT,,POWER(V),TEMP(C),#FILES\n"
                                                       "2024-Jun-02,21:00:00,1,N,5.1,19.00,0\n"
                                                       "2024-Jun-02,22:00:00,1,N,5.1,23.00,0\n");
        const QString out = m_scratch.path("measured.csv");
        const QStringList command = {"measure", m_scratch.path("20240602T191459Z.wav"), "-o", out, "--temperatures",
                                     log};
        QCOMPARE(run(command).status, 2);
        VERIFY_HAS(run(command + QStringList{"--zone", "Mars"}).err, "is no time zone");
        QCOMPARE(run(command + QStringList{"--zone", "Europe/Paris"}).status, 0);
        QCOMPARE(cell(out, "temperature_c").toDouble(), 20);
        QCOMPARE(cell(out, "temperature_source"), "recorder");
    }

    void aZonesNameGivesTheRightHour()
    {
        const QString audio = m_scratch.path("20240602T191459Z.wav");
        const auto outcome = [&](const QByteArray& zone) {
            const QByteArray table = "Date-Time" + zone + ",Temp (°C)\n2024-06-02 19:15,30\n2024-06-02 21:15,20\n";
            return run({"info", audio, "--temperatures", m_scratch.write("log.csv", table)});
        };
        QCOMPARE(factsOf(outcome(" (CEST)"))["temperature_c"], 20);
        VERIFY_HAS(outcome("").err, "has no time zone");
        QVERIFY(!outcome("").err.contains("--zone UTC"));
    }

    void aManifestsTemperatureIsMeasuredAndOutlastsARecordersOwn()
    {
        const QString log = m_scratch.write("log.txt", "DATE,TIME,POWER(V),TEMP(C),#FSFILES,#ZCFILES\n"
                                                       "2024-Jun-02,21:15:00,5.1,31.00,1,0\n");
        const QString list = m_scratch.write("list.csv", "file,label,temp\n20240602_211459.wav,x,17.5\n");
        const QString out = m_scratch.path("listed.csv");
        VERIFY_HAS(run({"measure", list, "-o", out, "--temperatures", log}).err, "keeps its ambient temperature");
        QCOMPARE(cell(out, "temperature_c").toDouble(), 17.5);
        QCOMPARE(cell(out, "temperature_source"), "ambient");

        Scratch folder;
        folder.sing("cricket/a.wav");
        folder.write("manifest.csv", "file,temp_f\ncricket/a.wav,68\n");
        QCOMPARE(run({"measure", folder.path(), "-o", out, "--force"}).status, 0);
        QCOMPARE(cell(out, "temperature_c").toDouble(), 20);
    }

    void everyCommandTakesAManifestsColumns()
    {
        Scratch scratch;
        QByteArray table = "take,who,where\n";
        for (int i = 0; i < 4; ++i) {
            const QString path = scratch.sing(QChar('a' + i) + QString(".wav"), i % 2 == 0 ? 3000 : 5000);
            table += path.toUtf8() + (i % 2 == 0 ? ",low,heath\n" : ",high,heath\n");
        }
        const QString list = scratch.write("list.csv", table);
        const QString model = scratch.path("model");
        const QString out = scratch.path("out.csv");
        const QString results = scratch.path("results");
        for (const QStringList& command :
             {QStringList{"measure", list, "-o", out, "--force"},
              {"features", list, "-o", out, "--force"},
              {"compare", list, "-o", results, "--folds", "2", "--recipe", "mfcc", "--classifiers", "knn"}}) {
            VERIFY_HAS(run(command).err, "--column label=N, where N is one of: 2, 3, none");
            const Outcome outcome = run(command + QStringList{"--column", "label=who"});
            QVERIFY2(outcome.status == 0 && outcome.err.contains("Label = \"who\""), qPrintable(outcome.err));
        }
        VERIFY_HAS(run({"compare", list, "--column", "label=2", "--test", list, "-o", scratch.path("tested")}).err,
                   "--test-column label=N");
        VERIFY_HAS(run({"train", "--from", results, "-o", model}).err, "Label = \"who\"");

        // It needs no labels, and what it writes are guesses.
        QCOMPARE(run({"classify", model, list, "-o", out, "--force"}).status, 0);
        const QStringList retrain = {"train", out, "-o", scratch.path("again"), "--recipe", "mfcc"};
        VERIFY_HAS(run(retrain).err, "a machine's guesses: 4");
        QVERIFY(!QFileInfo::exists(scratch.path("again")));
        QCOMPARE(run(retrain + QStringList{"--column", "confidence=none"}).status, 0);

        const QString boxes =
            scratch.write("boxes.csv", "file,start_s,end_s,label,who\na.wav,0,1,x,low\nb.wav,0,1,y,high\n");
        QCOMPARE(run({"features", boxes, "-o", out, "--force", "--column", "label=who"}).status, 0);
        QVERIFY((QStringList{"low", "high"}).contains(cell(out, "label")));
    }

    void warnsOfACutFileAndGoesOn()
    {
        const QString cut = m_scratch.write("cut.wav", m_scratch.read("20240602_211459.wav").left(32044));
        const Outcome outcome = run({"info", cut});
        QVERIFY(outcome.status == 0 && factsOf(outcome)["cut_short"] == true && factsOf(outcome)["seconds"] == 1);
        for (const char* command : {"segment", "measure"})
            VERIFY_HAS(run({command, cut, "-o", m_scratch.path("cut.csv"), "--force"}).err, "cut.wav: was cut short");
    }

    void anExpandedFileGivesWhatItsOriginalGives()
    {
        Scratch scratch;
        QByteArray plain = "file,label\n";
        QByteArray expanded = "file,label,Time expansion\n";
        for (int i = 0; i < 4; ++i) {
            const QByteArray name = QByteArray(1, static_cast<char>('a' + i)) + ".wav";
            slowed(scratch, scratch.sing("plain/" + name, i % 2 == 0 ? 3000 : 5000), "slow/" + name);
            plain += name + (i % 2 == 0 ? ",low\n" : ",high\n");
            expanded += name + (i % 2 == 0 ? ",low,10\n" : ",high,10\n");
        }
        scratch.write("plain/list.csv", plain);
        scratch.write("slow/list.csv", expanded);
        const auto result = [&](const QStringList& command, const QString& input, const QStringList& more = {}) {
            const Outcome outcome =
                run(command + QStringList{scratch.path(input), "--force", "-o", scratch.path("out.csv")} + more);
            return outcome.status != 0 ? input + outcome.err
                                       : QString(scratch.read("out.csv")).replace("/slow/", "/plain/");
        };
        const QStringList factor = {"--time-expansion", "10"};
        const QString model = scratch.path("model");
        QCOMPARE(run({"train", scratch.path("slow/list.csv"), "-o", model, "--recipe", "mfcc"}).status, 0);
        for (const QStringList& command : {QStringList{"segment"}, {"measure"}, {"classify", model}})
            QCOMPARE(result(command, "slow/a.wav", factor), result(command, "plain/a.wav"));
        for (const QStringList& command :
             {QStringList{"features"}, {"features", "--recipe", "lfcc"}, {"classify", model}})
            QCOMPARE(result(command, "slow/list.csv"), result(command, "plain/list.csv"));

        const auto frames = [&](const QString& input, const QStringList& more = {}) {
            run(QStringList{"features", scratch.path(input), "--frames", "--force", "-o", scratch.path("f.npy")} +
                more);
            return scratch.read("f.npy");
        };
        const QByteArray expandedFrames = frames("slow/a.wav", factor);
        QVERIFY(!expandedFrames.isEmpty() && expandedFrames == frames("plain/a.wav"));
        QVERIFY(expandedFrames != frames("slow/a.wav"));
        VERIFY_HAS(result({"features"}, "slow", factor), "only with --frames");
    }

    void labelsOfAnExpandedFileAreWhereOtherProgramsShowTheSound()
    {
        Scratch scratch;
        const QString slow = slowed(scratch, scratch.sing("plain.wav"), "slow.wav");
        const auto written = [&](const QStringList& command, const QString& name) {
            run(command + QStringList{"--force", "-o", scratch.path(name)});
            return readAnnotations(scratch.path(name)).annotations;
        };
        const QStringList segment = {"segment", slow, "--time-expansion", "10", "--band", "3000-5000"};
        const std::vector<Annotation> truth = written(segment, "true.csv");
        QVERIFY(truth.size() > 5 && truth.back().endSeconds <= 1 && truth[0].highHz > 4000);
        for (const char* name : {"a.txt", "a.selections.txt", "a.TextGrid"}) {
            const std::vector<Annotation> stored = written(segment, name);
            QCOMPARE(stored.back().startSeconds, 10 * truth.back().startSeconds);
            QCOMPARE(*stored.back().highHz, *truth.back().highHz / 10);
            const auto there = written({"convert", scratch.path("true.csv"), "--time-expansion", "10"}, name);
            QCOMPARE(there.back().endSeconds, stored.back().endSeconds);
            const auto back =
                written({"convert", scratch.path(name), "--audio", slow, "--time-expansion", "10"}, "b.csv");
            QCOMPARE(back.back().endSeconds, truth.back().endSeconds);
            QCOMPARE(*back.back().lowHz, *truth.back().lowHz);
        }
    }

    void anInvertedChannelCancelsNothing()
    {
        Scratch scratch;
        AudioReader mono(scratch.sing("mono/a.wav"));
        std::vector<float> frames;
        for (const float sample : mono.read(mono.format().whole()))
            frames.insert(frames.end(), {sample, -sample});
        writeWav(scratch.write("stereo/a.wav", {}), frames, 16000, {.channels = 2, .floating = true});
        for (const QString folder : {"mono", "stereo"})
            run({"segment", scratch.path(folder + "/a.wav"), "-o", scratch.path(folder + ".txt")});
        QVERIFY(!scratch.read("mono.txt").isEmpty());
        QCOMPARE(scratch.read("stereo.txt"), scratch.read("mono.txt"));
        QVERIFY(factsOf(run({"info", scratch.path("stereo/a.wav")}))["inverted_channel"].toBool());
    }

    void noCommandWritesOverItsInput()
    {
        Scratch scratch;
        const QString labels = scratch.write("a.txt", "1\t2\tx\n");
        const QString list = scratch.write("list.csv", "file,label\na.wav,x\n");
        for (const auto& [command, input] :
             {std::pair("convert", labels), {"map", list}, {"segment", scratch.sing("sound.txt")}})
            VERIFY_HAS(run({command, input, "-o", input, "--force"}).err, "is an input");
    }

    void oddSamplesAndOddLabelsDoNoHarm()
    {
        Scratch scratch;
        const QStringList labels = {"=SUM(A1)", "<b>x", "../../x", "a\t\"b\""};
        QString manifest = "file,label\n";
        for (int i = 0; i < 8; ++i) {
            const QString path = scratch.sing(QString("%1.wav").arg(QChar('a' + i)), 2000 + 1200 * (i % 4));
            for (std::size_t place = 100 * i; place < scratch.lastSong.samples.size(); place += 3001)
                scratch.lastSong.samples[place] = place % 2 == 0 ? NAN : -INFINITY;
            writeWav(path, scratch.lastSong.samples, 16000, {.floating = true});
            manifest += path + ",\"" + QString(labels[i % 4]).replace('"', "\"\"") + "\"\n";
        }
        const QString data = scratch.write("list.csv", manifest.toUtf8());
        const auto out = [&](const QString& name) { return scratch.path("deep/down/out/" + name); };
        QDir().mkpath(out(""));
        for (const QStringList& command :
             {QStringList{"train", data, "-o", out("model"), "--recipe", "mfcc"},
              {"classify", out("model"), data, "-o", out("classified.csv")},
              {"features", data, "-o", out("features.csv")},
              {"map", data, "-o", out("map.csv"), "--method", "pca"},
              {"measure", data, "-o", out("measured.csv"), "--per", "label"},
              {"augment", data, "-o", out("variants")},
              {"compare", data, "-o", out("compared"), "--folds", "2", "--recipe", "mfcc", "--classifiers", "knn"}}) {
            const Outcome outcome = run(command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        for (int i = 0; i < 8; ++i)
            QCOMPARE(cell(out("classified.csv"), "best_label", i), labels[i % 4].simplified());

        static const QRegularExpression harm("(?m)(^|,)\"?(=SUM|-?nan\\b|-?inf\\b)");
        for (QDirIterator files(scratch.path("deep"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QVERIFY2(path.startsWith(out("")) && !path.contains('<') && !path.contains('\t'), qPrintable(path));
            QVERIFY2(!path.endsWith(".csv") || !readTextFile(path).text.contains(harm), qPrintable(path));
        }
    }
};

QTEST_GUILESS_MAIN(AudioInputTest)
#include "AudioInputTest.moc"
