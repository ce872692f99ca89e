#include "app/gui/document/Document.h"
#include "engine/core/numeric/Random.h"
#include "engine/import/Import.h"
#include "engine/model/Training.h"
#include "tests/support/ContentSum.h"
#include "tests/support/Scratch.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <csignal>
#include <thread>

using namespace tymbal;
using namespace tymbal::test;
using enum Project::Access;

namespace {

Delta newSegments(Document& document, int count)
{
    Delta delta;
    for (int i = 0; i < count; ++i) {
        delta.segments.add({.id = document.newId<SegmentId>(),
                            .recording = document.currentId(),
                            .span = {{i, i + 100}},
                            .tier = tiers::syllable,
                            .status = Status::Proposed});
    }
    return delta;
}

/// Edits, imports and trains until it is killed. Before each step it prints "will" and the sum that the project is to
/// have, and once the document has announced the step, "did".
class Victim {
public:
    Victim(const QString& audio, const QString& folder, std::uint64_t seed)
        : m_audio(audio), m_folder(folder), m_random(seed)
    {
        QObject::connect(&m_document, &Document::changed, [] { say("did"); });
        QObject::connect(&m_document, &Document::failed, [](const QString& why) { qFatal("%s", qPrintable(why)); });
    }

    [[noreturn]] void run()
    {
        say("started");
        reopen();
        import();
        std::thread([this] { keepTraining(); }).detach();
        while (true) {
            step();
            m_document.queue().finish();
            std::this_thread::sleep_for(std::chrono::microseconds(m_random.below(3000)));
        }
    }

private:
    static void say(const QByteArray& line)
    {
        std::fputs((line + '\n').constData(), stdout);
        std::fflush(stdout);
    }

    QString projectPath() const { return m_folder + "/p.tymbal"; }

    void reopen()
    {
        m_document.setProject(nullptr);
        m_document.queue().finish();
        m_document.setProject(std::make_unique<Project>(projectPath(), QFile::exists(projectPath()) ? Edit : Create));
        m_document.queue().finish();
        m_sums = {sumOf(*m_document.project())};
    }

    void edit(const Delta& delta)
    {
        if (delta.empty())
            return;
        m_sums << m_sums.back() + sumOf(delta.labels) + sumOf(delta.recordings) + sumOf(delta.segments);
        say("will " + QByteArray::number(qulonglong{m_sums.back()}));
        m_document.edit("Edit", delta);
    }

    void import()
    {
        Scan scan = scanSources({m_audio}, Grouping::ByFile, {});
        for (FoundRecording& found : scan.found) {
            found.listed = true;
            found.recording.group = found.recording.fileName() + QString::number(m_random.below(1000));
        }
        edit(planImport(scan, m_document.collection(), [this] { return m_document.newId<RecordingId>(); }));
        m_sums = {m_sums.back()}; // training needs the recordings, so this is never undone
    }

    void step()
    {
        const std::size_t kind = m_random.below(20);
        const std::vector<Segment> present(m_document.segments().begin(), m_document.segments().end());
        if (kind == 0) {
            reopen();
        } else if (kind < 3) {
            import();
        } else if (kind < 6 && m_sums.size() > 1) {
            m_sums.removeLast();
            say("will " + QByteArray::number(qulonglong{m_sums.back()}));
            m_document.undo();
        } else if (present.size() > manyItems) {
            edit({.segments = {.before = present}});
        } else if (kind < 12 && !present.empty()) {
            const Segment& old = present[m_random.below(present.size())];
            Segment changed = old;
            changed.note += 'x';
            edit({.segments = {{old}, {changed}}});
        } else {
            edit(newSegments(m_document, kind < 17 ? 1 : kind < 19 ? 800 : manyItems));
        }
    }

    [[noreturn]] void keepTraining() const
    {
        while (true) {
            Dataset dataset;
            {
                const Project project(projectPath(), Read);
                dataset =
                    prepareDataset(project.collection(), [&](RecordingId id) { return project.segments(id); }, {}, {});
            }
            const Training training = train(dataset, usualPipeline({"mfcc"}, {"knn"}), {}, true);
            say("trained");
            for (int save = 0; save < 5; ++save)
                training.identifier.save(m_folder + "/model");
        }
    }

    QString m_audio;
    QString m_folder;
    Random m_random;
    Document m_document;
    QList<Sum> m_sums; ///< after each step of the history
};

#ifdef Q_OS_UNIX
/// Until the result goes, no file of this process can grow past `bytes`.
auto withFullDisk(rlim_t bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}
#endif

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void startVictim(QProcess& victim, const QString& folder, std::uint64_t seed) const
    {
        QDir().mkpath(folder);
        victim.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"victim", m_scratch.path("audio"), folder, QString::number(seed)});
    }

    void fill(Document& document, const QString& path) const
    {
        document.setProject(std::make_unique<Project>(path, Create));
        document.edit("Import", planImport(scanSources({m_scratch.path("audio")}, Grouping::ByFile, {}), {},
                                           [&] { return document.newId<RecordingId>(); }));
        document.edit("Draw", newSegments(document, 2000));
        document.queue().finish();
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        qputenv("XDG_DATA_HOME", m_scratch.path("share").toUtf8());
        for (const char* name : {"low/a", "low/b", "high/c", "high/d"})
            m_scratch.sing(QString("audio/%1.wav").arg(name), name[0] == 'l' ? 2000 : 3000, 0.4, 8000);
    }

    /// TYMBAL_KILLS sets how many.
    void everyEditThatWasShownSurvivesAKill()
    {
        const int kills = std::max(qEnvironmentVariableIntValue("TYMBAL_KILLS"), 12);
        Random random(1);
        Sum shown = 0;
        int edits = 0;
        int midway = 0;
        for (int kill = 0; kill < kills; ++kill) {
            // Every fourth starts afresh and dies early, and every fourth dies about when it saves a model.
            const QString folder = m_scratch.path(QString::number(kill / 4));
            const bool fresh = kill % 4 == 0;
            const QByteArray awaited = fresh ? "started" : kill % 4 == 3 ? "trained" : "\n";
            const qsizetype times = awaited == "\n" ? 1 + random.below(60) : 1;
            shown = fresh ? 0 : shown;
            QProcess victim;
            startVictim(victim, folder, kill);
            QByteArray said;
            while (said.count(awaited) < times && victim.waitForReadyRead(60'000))
                said += victim.readAll();
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(fresh ? 20'000 : 4000)));
            QCOMPARE(victim.state(), QProcess::Running);
            victim.kill();
            victim.waitForFinished();

            Sum underWay = shown;
            for (const QByteArray& line : (said + victim.readAll()).split('\n')) {
                underWay = line.startsWith("will ") ? line.mid(5).toULongLong() : underWay;
                shown = line == "did" ? underWay : shown;
                edits += line == "did" ? 1 : 0;
            }
            midway += underWay != shown ? 1 : 0;
            const QString path = folder + "/p.tymbal";
            Sum found = 0;
            QCOMPARE(errorOf([&] { found = sumOf(Project(path, QFile::exists(path) ? Edit : Create)); }), "");
            QVERIFY2(found == shown || found == underWay, qPrintable(QString("kill %1").arg(kill)));
            shown = found;
            if (QFile::exists(folder + "/model"))
                QCOMPARE(errorOf([&] { Identifier::load(folder + "/model"); }), "");
        }
        qInfo("%d kills, %d of them during a commit, after %d edits in all", kills, midway, edits);
    }

    void aSecondProgramIsRefusedButALeftLockIsNot()
    {
        const QString path = m_scratch.write("locks/note", {}).section('/', 0, -2) + "/p.tymbal";
        auto first = std::make_unique<Project>(path, Create);
        QProcess second;
        second.start(QCoreApplication::applicationFilePath(), {"open", path});
        QVERIFY(second.waitForFinished());
        VERIFY_HAS(second.readAll(), "is open in another Tymbal window");
        const QByteArray lock = m_scratch.read("locks/p.tymbal.lock");
        first.reset();
        // As when a folder is copied while its project is open, or the program died before it wrote its name.
        for (const QByteArray& left : {lock, QByteArray()}) {
            m_scratch.write("locks/p.tymbal.lock", left);
            QCOMPARE(errorOf([&] { Project(path, Edit); }), "");
        }
        m_scratch.write("locks/p.tymbal.lock", "1\ntymbal\nfield-laptop\n");
        VERIFY_HAS(errorOf([&] { Project(path, Edit); }), "is open on the computer field-laptop");
    }

#ifdef Q_OS_UNIX // Windows can neither limit a process's files, nor close a folder by its permissions
    void aFullDiskLosesNothing()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.tymbal");
        Document document;
        fill(document, path);
        const Sum before = sumOf(*document.project());
        QString message;
        connect(&document, &Document::failed, [&](const QString& why) { message = why; });
        const QString table = scratch.write("table.csv", "old");
        QStringList errors;
        {
            const auto full = withFullDisk(100);
            document.edit("Draw", newSegments(document, 1));
            errors << std::exchange(message, {});
            document.edit("Draw", newSegments(document, manyItems));
            document.saveAs(
                scratch.path("copy.tymbal"), [] { QFAIL("saved"); }, [&](const QString& why) { errors << why; });
            document.queue().finish();
            errors << message << errorOf([&] { Project(scratch.path("new.tymbal"), Create); })
                   << errorOf([&] { writeFile(table, QByteArray(200, 'x')); })
                   << errorOf([&] { writeFile(table, QByteArray(200'000, 'x')); })
                   << errorOf([&] { writeWav(table, std::vector<float>(1000), 8000); });
        }
        VERIFY_HAS(message, "The change was not made");
        for (const QString& error : errors)
            QVERIFY2(error.contains("cannot be") && error.contains("written"), qPrintable(errors.join('\n')));
        QCOMPARE(scratch.read("table.csv"), "old");
        QCOMPARE(sumOf(*document.project()), before);
        QCOMPARE(document.segments().size(), 2000);

        document.edit("Draw", newSegments(document, 1));
        QCOMPARE(document.segments().size(), 2001);
        const Sum after = sumOf(*document.project());
        {
            const auto full = withFullDisk(100);
            document.setProject(nullptr);
            document.queue().finish();
        }
        QCOMPARE(sumOf(Project(path, Edit)), after);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), (QStringList{"p.tymbal", "table.csv"}));
    }

    void aReadOnlyFolderIsNamedAndCanStillBeRead()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.tymbal");
        Document document;
        fill(document, path);
        const Sum sum = sumOf(*document.project());
        document.setProject(nullptr);
        document.queue().finish();
        const QByteArray bytes = scratch.read("p.tymbal");

        const QFile::Permissions usual = QFile::permissions(scratch.path());
        QFile::setPermissions(scratch.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                                  QFile::ReadOther | QFile::ExeOther);
        // Permissions do not bind the superuser.
        constexpr uid_t nobody = 65534;
        const bool superuser = geteuid() == 0 && seteuid(nobody) == 0;
        const auto restore = qScopeGuard([&] {
            QVERIFY(!superuser || seteuid(0) == 0);
            QFile::setPermissions(scratch.path(), usual);
        });
        VERIFY_HAS(errorOf([&] { Project(path, Edit); }), "read-only");
        VERIFY_HAS(errorOf([&] { writeFile(scratch.path("table.csv"), "x"); }), "cannot be written");
        QCOMPARE(sumOf(Project(path, Read)), sum);
        QCOMPARE(scratch.read("p.tymbal"), bytes);
    }
#endif

    void aDamagedProjectIsRefusedUntouched()
    {
        const Scratch scratch;
        Document document;
        fill(document, scratch.path("p.tymbal"));
        document.setProject(nullptr);
        document.queue().finish();
        const QByteArray bytes = scratch.read("p.tymbal");
        constexpr qsizetype page = 4096;
        for (qsizetype place = page; place < bytes.size(); place += page) {
            for (const QByteArray& damaged :
                 {bytes.left(place), QByteArray(bytes).replace(place, page, QByteArray(page, 'x'))}) {
                const QString path = scratch.write("damaged.tymbal", damaged);
                VERIFY_HAS(errorOf([&] { Project(path, Edit); }), "is damaged");
                QVERIFY(scratch.read("damaged.tymbal") == damaged);
            }
        }
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "open")
        return std::puts(qPrintable(errorOf([&] { Project(arguments[2], Edit); })));
    if (arguments.value(1) == "victim")
        Victim(arguments[2], arguments[3], arguments[4].toULongLong()).run();
    NothingLostTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "NothingLostTest.moc"
