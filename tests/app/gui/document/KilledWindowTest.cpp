#include "engine/core/numeric/Random.h"
#include "engine/import/Import.h"
#include "tests/support/ContentSum.h"
#include "tests/support/window/Sitting.h"

#include <QProcess>

#include <thread>

using namespace tymbal;
using namespace tymbal::test;
using enum Project::Access;

namespace {

constexpr int actions = 60;

/// Works in the real window, the same way every time, and prints the project's sum whenever an edit is shown.
void workInWindow(const QString& project)
{
    const Scratch home;
    const QByteArray dataFolder = qgetenv("XDG_DATA_HOME");
    const Sitting user(home);
    qputenv("XDG_DATA_HOME", dataFolder);
    user.open({project});
    const auto say = [&] {
        std::printf("%zu\n", sumOf(*user.document().project()));
        std::fflush(stdout);
    };
    say();
    QObject::connect(&user.document(), &Document::changed, say);
    const QStringList keys = {"Tab 1", "Tab 2", "Tab Del", "Ctrl+Z", "Ctrl+Z Ctrl+Y", "Ctrl+A 1", "Ctrl+A 2"};
    Random random(1);
    for (int action = 0; action < actions; ++action) {
        user.press("Esc");
        if (const double start = random.uniform(0.6, 0.9); action % 3 == 0)
            user.drag(user.at(start), user.at(start + 0.05));
        else
            user.press(keys[random.below(keys.size())]);
        user.settle();
    }
    std::getchar(); // until it is killed
}

} // namespace

class KilledWindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Kills a window soon after it has shown `edits` edits to a fresh copy of the project, and gives all that it
    /// showed.
    QList<Sum> killAfter(const QString& name, qsizetype edits, int microseconds) const
    {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(),
                     {"victim", m_scratch.write(name, m_scratch.read("p.tymbal"))});
        QByteArray said;
        while (said.count('\n') <= edits && victim.waitForReadyRead(120'000))
            said += victim.readAll();
        std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
        victim.kill();
        victim.waitForFinished();
        QList<Sum> sums;
        for (const QByteArray& line : (said + victim.readAll()).trimmed().split('\n'))
            sums << line.toULongLong();
        return sums;
    }

private slots:
    /// TYMBAL_KILLS sets how many.
    void everyEditThatWasShownSurvivesAKill()
    {
        qputenv("XDG_DATA_HOME", m_scratch.path("share").toUtf8());
        qputenv("TMPDIR", m_scratch.path().toUtf8());
        {
            Project project(m_scratch.path("p.tymbal"), Create);
            Delta delta = planImport(scanSources({m_scratch.sing("a.wav")}, Grouping::ByFile, {}), {},
                                     [&] { return project.newId<RecordingId>(); });
            for (const int key : {1, 2})
                delta.labels.add({.id = LabelId(key), .name = QString("Species %1").arg(key), .key = key});
            for (Frame i = 0; std::cmp_less(i, manyItems + actions); ++i)
                delta.segments.add({project.newId<SegmentId>(), delta.recordings.after[0].id, {{3 * i, 3 * i + 2}}});
            project.commit(delta);
        }
        constexpr int mostEdits = actions / 2;
        const QList<Sum> history = killAfter("whole.tymbal", mostEdits, 0);
        QCOMPARE_GT(QSet<Sum>(history.begin(), history.end()).size(), mostEdits / 2);

        Random random(2);
        for (int kill = 0; kill < std::max(qEnvironmentVariableIntValue("TYMBAL_KILLS"), 4); ++kill) {
            const QString name = QString("%1.tymbal").arg(kill);
            const QList<Sum> shown = killAfter(name, 1 + random.below(mostEdits - 10), random.below(20'000));
            QCOMPARE(shown, history.mid(0, shown.size()));
            const Sum read = sumOf(Project(m_scratch.path(name), Read));
            QVERIFY2(history.mid(shown.size() - 1, 2).contains(read), qPrintable(name));
            QCOMPARE(sumOf(Project(m_scratch.path(name), Edit)), read);
            QCOMPARE(sumOf(Project(m_scratch.write("copy.tymbal", m_scratch.read(name)), Read)), read);
        }
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "victim") {
        workInWindow(QCoreApplication::arguments().value(2));
        return 1;
    }
    KilledWindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "KilledWindowTest.moc"
