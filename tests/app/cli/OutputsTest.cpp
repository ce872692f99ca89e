#include "engine/survey/SurveyFile.h"
#include "tests/support/CommandRun.h"
#include "tests/support/OtherPrograms.h"

#include <QDirIterator>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

/// That commands spoil no one's files, and waste no work.
class OutputsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString released(const QString& name) { return QFINDTESTDATA("../../fixtures/0.1.0/" + name); }
    QString copyOfSurvey(const QString& name) const
    {
        QFile::copy(released("meadow.tymbal-survey"), m_scratch.path(name));
        return m_scratch.path(name);
    }

private slots:
    void aBadOutputIsNoticedBeforeAnyInputIsRead()
    {
        const QString none = m_scratch.path("no input");
        const QString file = m_scratch.write("a file", "x");
        const QList<QStringList> toFiles = {
            {"segment", none}, {"measure", none}, {"convert", none},        {"features", none},     {"map", none},
            {"train", none},   {"merge", none},   {"classify", none, none}, {"survey", none, none}, {"report", none}};
        QDir().mkpath(m_scratch.path("folder.csv"));
        for (const QStringList& command : toFiles) {
            for (const QString& output :
                 {m_scratch.path("missing/out.csv"), file + "/out.csv", m_scratch.path("folder.csv")}) {
                const Outcome outcome = run(command + QStringList{"-o", output, "--force"});
                QVERIFY2(outcome.status != 0 && outcome.err.contains(output) && !outcome.err.contains(none),
                         qPrintable(command[0] + ": " + outcome.err));
            }
        }
        for (const QStringList& command :
             QList<QStringList>{{"compare", none}, {"augment", none}, {"report", none, "--to", "raven"}})
            VERIFY_HAS(run(command + QStringList{"-o", file + "/deep/out"}).err, "deep/out: cannot be written");
        QCOMPARE(QDir(m_scratch.path()).entryList(QDir::Files | QDir::Hidden), {"a file"});
    }

    /// Windows takes only 259 letters unless it is asked in another way.
    void pathsMayBeLongAndInAnyScript()
    {
        const QString folder = QString("Größe 蟋蟀 Сверчок 🦗 and a good many more letters/").repeated(7);
        const auto deep = [&](const QString& name) { return m_scratch.path(folder + name); };
        QVERIFY(QDir().mkpath(deep("field")));
        for (const char* name : {"field/鈴虫.flac", "field/no ending"})
            QVERIFY(QFile::copy(released("field/pond/20260630_221500.flac"), deep(name)));
        QVERIFY(QFile::copy(released("models/song-logistic.tymbal-model"), deep("é.tymbal-model")));
        QVERIFY(QFile::copy(released("meadow.tymbal"), deep("é.tymbal")));
        for (const QStringList& command :
             QList<QStringList>{{"segment", deep("field/鈴虫.flac"), "-o", deep("é.txt")},
                                {"excerpt", deep("field/鈴虫.flac"), "-o", deep("é.flac")},
                                {"differences", deep("é.tymbal"), deep("é.tymbal"), "-o", deep("none.csv")},
                                {"survey", deep("é.tymbal-model"), deep("field"), "-o", deep("é.csv")},
                                {"report", deep("é.tymbal-survey"), "-o", deep("found.csv")}}) {
            const Outcome outcome = run(command);
            QVERIFY2(outcome.status == 0 && QFileInfo(command.last()).size() > 0, qPrintable(outcome.err));
        }
        VERIFY_HAS(m_scratch.read(folder + "found.csv"), "鈴虫.flac");
        VERIFY_HAS(m_scratch.read(folder + "found.csv"), "no ending");
    }

    void onlyLabelFilesThatAnExportWroteAreRemoved()
    {
        const QString survey = copyOfSurvey("labels.tymbal-survey");
        const QStringList command = {"report", survey, "--to", "audacity", "-o", m_scratch.path("labels"), "--force"};
        Database(survey).run("UPDATE detection SET review = ''");
        run(command);
        QStringList written;
        for (QDirIterator each(m_scratch.path("labels"), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            written << each.next();
        QCOMPARE_GE(written.size(), 2);

        overwrite(written[0], "1\t2\tmy own\n");
        Database(survey).run("DELETE FROM detection");
        VERIFY_HAS(run(command).err, written[0]);
        QVERIFY(QFile::exists(written[0]) && !QFile::exists(written[1]));
        overwrite(written[1], "3\t4\tmy own too\n");
        run(command);
        QVERIFY(QFile::exists(written[0]) && QFile::exists(written[1]));
    }

    void aComparisonLeavesTheUsersOwnTables()
    {
        m_scratch.write("results/importance.csv", "my own");
        for (const QString name : {"low/a", "low/b", "high/c", "high/d"})
            m_scratch.sing("songs/" + name + ".wav", name[0] == 'l' ? 2000 : 3000, 0.4, 8000);
        const Outcome outcome = run({"compare", m_scratch.path("songs"), "-o", m_scratch.path("results"), "--force",
                                     "--recipe", "mfcc", "--classifiers", "knn", "--folds", "2", "--no-cache"});
        QVERIFY2(QFile::exists(m_scratch.path("results/summary.csv")), qPrintable(outcome.err));
        QCOMPARE(m_scratch.read("results/importance.csv"), "my own");
    }

    void aSurveysLogIsReplayedOnlyIntoItsOwnFile()
    {
        const QString path = copyOfSurvey("crashed.tymbal-survey");
        const QByteArray backup = m_scratch.read("crashed.tymbal-survey");
        const qint64 detections = SurveyFile(path, SurveyFile::Access::Read).status().detections;
        QByteArray file;
        QByteArray log;
        {
            const SurveyFile survey(path, SurveyFile::Access::Own);
            survey.database().run("DELETE FROM detection");
            file = m_scratch.read("crashed.tymbal-survey");
            log = m_scratch.read("crashed.tymbal-survey-wal");
        }
        for (const bool restored : {false, true}) {
            overwrite(path, restored ? backup : file);
            overwrite(path + "-wal", log);
            QCOMPARE(SurveyFile(path, SurveyFile::Access::Read).status().detections, restored ? detections : 0);
        }
        QVERIFY(m_scratch.read("crashed.tymbal-survey") == backup);
    }

    void aSurveyThatIsReplacedWhileOpenIsNotWrittenOver()
    {
        const QString path = copyOfSurvey("open.tymbal-survey");
        const QByteArray backup = m_scratch.read("open.tymbal-survey");
        {
            const SurveyFile reader(path, SurveyFile::Access::Copy);
            Statement reading(reader.database(), "SELECT * FROM detection");
            QVERIFY(reading.step());
            const SurveyFile survey(path, SurveyFile::Access::Share);
            survey.database().run("DELETE FROM detection");
            survey.completeFile();
            const QString copy = m_scratch.write("copy.tymbal-survey", m_scratch.read("open.tymbal-survey"));
            QCOMPARE(SurveyFile(copy, SurveyFile::Access::Read).status().detections, 0);

            survey.database().run("DELETE FROM file");
            overwrite(path, backup);
            VERIFY_HAS(errorOf([&] { survey.completeFile(); }), "moved or replaced");
        }
        QCOMPARE_GT(SurveyFile(path, SurveyFile::Access::Read).status().done, 0);
        QVERIFY(m_scratch.read("open.tymbal-survey") == backup);
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "OutputsTest.moc"
