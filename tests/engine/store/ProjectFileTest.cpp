#include "engine/core/numeric/Random.h"
#include "engine/store/Sqlite.h"
#include "tests/support/ContentSum.h"
#include "tests/support/OtherPrograms.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;
using enum Project::Access;

namespace {

constexpr RecordingId recording{1};
/// Generous, for a busy machine.
constexpr int patienceMs = 20'000;

void draw(Project& project, int count, const QString& note = {})
{
    Delta delta;
    if (project.collection().recordings.empty())
        delta.recordings.add({.id = project.newId<RecordingId>(), .path = "/a.wav", .format = {8000, 1, 8000}});
    for (int i = 0; i < count; ++i)
        delta.segments.add(
            {.id = project.newId<SegmentId>(), .recording = recording, .span = {{i, i + 1}}, .note = note});
    project.commit(delta);
}

} // namespace

/// What happens to a project's file, while it is open and after a crash.
class ProjectFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_path;

    QByteArray bytes(const QString& suffix = {}) const { return m_scratch->read("p.tymbal" + suffix); }
    Sum sumOfBytes(const QByteArray& content) const
    {
        Sum sum = 0;
        errorOf([&] { sum = sumOf(Project(m_scratch->write("look/copy.tymbal", content), Read)); });
        return sum;
    }
    /// A later session, at the end of which the file is given.
    QByteArray afterDrawing(int count, const QString& name = "p.tymbal") const
    {
        {
            Project project(m_scratch->path(name), Edit);
            draw(project, count, name);
        }
        return m_scratch->read(name);
    }
    /// Leaves the file and its log as the death of a program would, once it has run `sql`.
    void crashAfter(const char* sql, const QString& log) const
    {
        QByteArray file;
        QByteArray logged;
        {
            const Database database(m_path);
            database.run(sql);
            file = bytes();
            logged = bytes(log);
        }
        QVERIFY(!logged.isEmpty());
        overwrite(m_path, file);
        overwrite(m_path + log, logged);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_scratch->path("share").toUtf8());
        m_path = m_scratch->path("p.tymbal");
        Project project(m_path, Create);
        draw(project, 500);
    }

    void theOneFileSoonHasEveryEditEvenWhileItIsRead()
    {
        const Project early(m_path, Read);
        Project project(m_path, Edit);
        const Project late(m_path, Read);
        const Database query(m_path);
        for (const char* otherProgram : {"", "BEGIN; SELECT * FROM project"}) {
            query.run(otherProgram);
            draw(project, 3);
            project.addRun("summary", "content");
            QTRY_COMPARE_WITH_TIMEOUT(sumOfBytes(bytes()), sumOf(project), patienceMs);
        }
        QCOMPARE(early.segments(recording).size(), 500U);
        QCOMPARE(late.segments(recording).size(), 500U);
        QCOMPARE(namesWith(*m_scratch, "-wal"), QStringList());
    }

    /// After any of these, every version that anyone made is in some project of the folder.
    void noOnesWorkVanishesWhateverBecomesOfTheFile()
    {
        enum Fate { Synced, Copied, Deleted, Moved, ColleagueSynced, ColleagueCopied, EditedBySql, Ruined, Fates };
        Random random(1);
        for (int round = 0; round < 3 * Fates; ++round) {
            init();
            m_scratch->write("other/p.tymbal", bytes());
            QByteArray theirs = afterDrawing(1 + random.below(3), "other/p.tymbal");
            const auto fate = Fate(round % Fates);
            Sum mine = 0;
            {
                Project project(m_path, Edit);
                draw(project, random.below(3));
                QTRY_COMPARE_WITH_TIMEOUT(sumOfBytes(bytes()), sumOf(project), patienceMs);
                if (fate == Synced || fate == ColleagueSynced)
                    m_scratch->write("p.tymbal", fate == Synced ? bytes() : theirs);
                else if (fate == Copied || fate == ColleagueCopied)
                    overwrite(m_path, fate == Copied ? bytes() : theirs);
                else if (fate == Ruined)
                    overwrite(m_path, theirs = theirs.left(random.below(5000)));
                else if (fate == EditedBySql)
                    Database(m_path).run("UPDATE segment SET note = 'checked'");
                else
                    QVERIFY(fate == Deleted ? QFile::remove(m_path) : QFile::rename(m_path, m_scratch->path("moved")));
                theirs = fate == EditedBySql ? bytes() : theirs;
                draw(project, round / Fates);
                mine = sumOf(project);
                QCOMPARE(sumOf(Project(m_path, Read)), mine);
            }
            const QStringList own = namesWith(*m_scratch, "my version");
            QCOMPARE(own.size(), fate >= ColleagueSynced ? 1 : 0);
            QCOMPARE(sumOfBytes(m_scratch->read(own.value(0, "p.tymbal"))), mine);
            QVERIFY(own.empty() || bytes() == theirs);
            QVERIFY(QDir(m_scratch->path("share/tymbal/Working")).isEmpty());
        }
    }

    void editsMadeWhileTheDiskWasAwayComeBack()
    {
        for (const bool changedMeanwhile : {false, true}) {
            const QString path = m_scratch->write("disk/p.tymbal", bytes());
            Sum mine = 0;
            {
                Project project(path, Edit);
                QVERIFY(QDir(m_scratch->path()).rename("disk", "away"));
                draw(project, 2);
                mine = sumOf(project);
            }
            QFile::remove(m_scratch->path("away/p.tymbal.lock"));
            const QByteArray theirs = changedMeanwhile ? afterDrawing(1, "away/p.tymbal") : QByteArray();
            QVERIFY(QDir(m_scratch->path()).rename("away", "disk"));
            QCOMPARE(sumOf(Project(path, Read)), changedMeanwhile ? sumOfBytes(theirs) : mine);
            const Project project(path, Edit);
            QCOMPARE(sumOf(project), changedMeanwhile ? sumOfBytes(theirs) : mine);
            QCOMPARE(sumOf(Project(changedMeanwhile ? project.rescuedCopy() : path, Read)), mine);
        }
    }

    void aLogIsReplayedOnlyIntoItsOwnFile_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("note");
        // Tymbal 0.1.0 edited with a write-ahead log.
        const QByteArray logged = "PRAGMA journal_mode = WAL; ";
        const QByteArray grow = "UPDATE segment SET note = hex(zeroblob(50)); ";
        const QByteArray unfinished = "PRAGMA cache_size = 2; BEGIN; ";
        QTest::newRow("log") << "-wal" << logged + grow << QString(100, '0');
        QTest::newRow("log of one page") << "-wal" << logged + "UPDATE segment SET note = '0' WHERE id = 3001" << "0";
        QTest::newRow("journal") << "-journal" << unfinished + grow << "p.tymbal";
        QTest::newRow("journal with the header")
            << "-journal" << unfinished + "PRAGMA user_version = 77; " + grow << "p.tymbal";
    }

    void aLogIsReplayedOnlyIntoItsOwnFile()
    {
        QFETCH(QString, log);
        QFETCH(QByteArray, sql);
        QFETCH(QString, note);
        const QByteArray atRest = bytes();
        Database(m_path).run("PRAGMA journal_mode = WAL");
        const QByteArray whileOpen = bytes();
        Database(m_path).run("PRAGMA journal_mode = DELETE");
        const QByteArray latest = afterDrawing(2500);
        for (const Project::Access access : {Read, Edit}) {
            overwrite(m_path, latest);
            crashAfter(sql.constData(), log);
            QCOMPARE(Project(m_path, access).segments(recording).back().note, note);
            QVERIFY(!QFile::exists(m_path + log));

            for (const QByteArray& backup : {atRest, whileOpen}) {
                overwrite(m_path, latest);
                crashAfter(sql.constData(), log);
                overwrite(m_path, backup);
                QCOMPARE(sumOf(Project(m_path, access)), sumOfBytes(atRest));
                QCOMPARE(sumOfBytes(bytes()), sumOfBytes(atRest));
                QVERIFY(access == Edit || bytes() == backup);
                QVERIFY(QFile::remove(m_path + log + ".unused"));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "ProjectFileTest.moc"
