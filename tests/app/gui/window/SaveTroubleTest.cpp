#include "app/gui/projects/ProjectShelf.h"
#include "tests/support/OtherPrograms.h"
#include "tests/support/window/Sitting.h"

#include <QProcess>

using namespace tymbal;
using namespace tymbal::test;

class SaveTroubleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;
    QString m_path;

    void draw(double seconds) const
    {
        m_user->settle();
        m_user->press("Esc");
        m_user->drag(m_user->at(seconds), m_user->at(seconds + 0.1));
        m_user->settle();
    }
    void file()
    {
        m_path = m_scratch->write("disk/note", {}).chopped(4) + "p.tymbal";
        typePathWhenAsked(m_path);
        m_user->press("Ctrl+S");
        m_user->settle();
    }
    void closeAnswering(const QString& answer, const QString& expected) const
    {
        QString told;
        answerWhenAsked(answer, &told);
        m_user->press("Ctrl+W");
        m_user->settle();
        VERIFY_HAS(told, expected);
    }
    qint64 segmentsIn(const QString& path) const
    {
        return Project(m_scratch->write("look.tymbal", m_scratch->read(QDir(m_scratch->path()).relativeFilePath(path))),
                       Project::Access::Read)
            .tally()
            .of(RecordingId(1))
            .total();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->sing("a.wav")});
    }
    void cleanup() { m_user.reset(); }

    void aSyncedCopyOfItselfChangesNothing()
    {
        file();
        m_scratch->write("disk/p.tymbal", m_scratch->read("disk/p.tymbal"));
        draw(0.2);
        QVERIFY(m_user->window().close());
        QTRY_VERIFY(!m_user->document().project());
        QCOMPARE(segmentsIn(m_path), 1);
    }

    void aMovedFileIsWrittenAgain()
    {
        file();
        QVERIFY(QFile::rename(m_path, m_scratch->path("moved.tymbal")));
        draw(0.2);
        QTRY_VERIFY(m_user->banner().contains("was moved or deleted"));
        QTRY_COMPARE(segmentsIn(m_path), 1);
    }

    void bothVersionsOfAConflictAreKept_data()
    {
        QTest::addColumn<bool>("quitsAtOnce");
        QTest::newRow("working on") << false;
        QTest::newRow("quitting") << true;
    }

    void bothVersionsOfAConflictAreKept()
    {
        QFETCH(bool, quitsAtOnce);
        file();
        Project(m_scratch->write("theirs.tymbal", m_scratch->read("disk/p.tymbal")), Project::Access::Edit)
            .setValue("by", "a colleague");
        draw(0.2);
        m_user->press("Ctrl+S");
        overwrite(m_path, m_scratch->read("theirs.tymbal"));
        if (quitsAtOnce) {
            closeAnswering("OK", "Another version");
        } else {
            draw(0.4);
            QTRY_VERIFY_WITH_TIMEOUT(m_user->banner().contains("Another version"), 20'000);
            VERIFY_HAS(m_user->window().windowTitle(), "my version");
            draw(0.6);
            m_user->press("Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y Ctrl+W");
            m_user->settle();
        }
        QCOMPARE(segmentsIn(shelf::recent().first()), quitsAtOnce ? 1 : 3);
        QVERIFY(m_scratch->read("disk/p.tymbal") == m_scratch->read("theirs.tymbal"));
        QCOMPARE(QDir(m_scratch->path("disk")).entryList({"*.tymbal*"}).size(), 2);
    }

    void workOutlivesItsDisk()
    {
        file();
        QVERIFY(QDir(m_scratch->path()).rename("disk", "away"));
        draw(0.2);
        QTRY_VERIFY_WITH_TIMEOUT(m_user->banner().contains("cannot be saved"), 20'000);
        QVERIFY(QDir(m_scratch->path()).rename("away", "disk"));
        QTRY_VERIFY(m_user->banner().contains("can be saved again"));
        QCOMPARE(segmentsIn(m_path), 1);

        QVERIFY(QDir(m_scratch->path()).rename("disk", "gone"));
        draw(0.4);
        closeAnswering("Keep Unfiled", "cannot be saved");
        QVERIFY(!m_user->document().project());
        QCOMPARE(segmentsIn(shelf::recent().value(0)), 2);
    }

    void anUnfiledProjectWithARunIsKept()
    {
        m_user->document().addRun("summary", "content");
        closeAnswering("Leave Unfiled", "a name and a place");
        QCOMPARE(Project(shelf::recent().value(0), Project::Access::Read).runs().size(), 1U);
    }

    void anUnfiledProjectWithAModelIsKept()
    {
        const QString path = m_user->document().project()->path();
        QVERIFY(QDir().mkpath(path + "-files"));
        m_user->press("Ctrl+W");
        m_user->settle();
        QCOMPARE(shelf::recent(), {path});
    }

    void versionAndHelpNeedNoDisplay()
    {
        for (const auto& [option, word] : {std::pair("--version", "tymbal 0."), {"--help", "--demo"}}) {
            QProcess program;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "none");
            program.setProcessEnvironment(environment);
            program.start(QCoreApplication::applicationDirPath() + "/../bin/tymbal", {option});
            QVERIFY(program.waitForFinished());
            QCOMPARE(program.exitCode(), 0);
            QVERIFY(program.readAll().contains(word));
        }
    }
};

QTEST_MAIN(SaveTroubleTest)
#include "SaveTroubleTest.moc"
