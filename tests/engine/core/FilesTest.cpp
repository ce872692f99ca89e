#include "engine/core/Files.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "engine/core/system/Paths.h"
#include "engine/core/system/PerThread.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace tymbal;

namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void theWayToAPathIsTheSameOnEverySystem_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("way");
        const auto row = [](const char* folder, const char* path, const char* way) {
            QTest::addRow("%s to %s", folder, path) << folder << path << way;
        };
        row("/study/2024", "/study/songs/a.wav", "../songs/a.wav");
        row("/study", "/Study/a.wav", "../Study/a.wav");
        row("C:/study", "c:/Study/a.wav", "a.wav");
        row("C:/", "C:/songs/a.wav", "songs/a.wav");
        row("C:/study", "C:/study", ".");
        row("C:/study", "D:/study/a.wav", "D:/study/a.wav");
        row("/study", "C:/study/a.wav", "C:/study/a.wav");
        row("C:/study", "/study/a.wav", "/study/a.wav");
        row("//museum/sound/study", "//museum/sound/a.wav", "../a.wav");
        row("//museum/sound/study", "//museum/other/a.wav", "//museum/other/a.wav");
    }

    void theWayToAPathIsTheSameOnEverySystem()
    {
        QFETCH(QString, folder);
        QFETCH(QString, path);
        QTEST(pathFrom(folder, path), "way");
    }

    void theWayToAPathLeadsThere()
    {
        Random random(1);
        const auto anyPath = [&] {
            QString path = QStringList{"/", "C:/", "D:/"}[random.below(3)] + "top";
            for (int depth = random.below(4); depth > 0; --depth)
                path += QStringList{"/a", "/b c", "/蟋蟀"}[random.below(3)];
            return path;
        };
        for (int trial = 0; trial < 300; ++trial) {
            const QString folder = anyPath();
            const QString path = anyPath();
            QCOMPARE(pathIn(folder, pathFrom(folder, path)), path);
        }
    }

    void noNameOfAFileIsThatOfADevice()
    {
        QCOMPARE(safeFileName("CON"), "CON_");
        QCOMPARE(safeFileName("nul.wav"), "nul_.wav");
        QCOMPARE(safeFileName("Com1 .txt"), "Com1_ .txt");
        QCOMPARE(safeFileName("Conocephalus"), "Conocephalus");
    }

    void wildcardsFitAsInAShell()
    {
        const QTemporaryDir folder;
        for (const char* name : {"[1]/b.wav", "[1]/a.wav", "[1]/._a.wav", "[1]/a.txt", "2/c.wav"}) {
            QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(name)).path()));
            writeFile(folder.filePath(name), "x");
        }
        const auto like = [&](const char* pattern) {
            return pathsLike(folder.filePath(pattern)).join(' ').remove(folder.path() + '/');
        };
        QCOMPARE(like("*/*.wav"), "2/c.wav [1]/a.wav [1]/b.wav");
        QCOMPARE(like("[?]/a.txt"), "[1]/a.txt");
        QCOMPARE(like("*/d.wav"), "");
    }

    /// Windows refuses what Linux allows.
    void anOpenFileIsReplacedWholeOrNamed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.csv");
        const QString draft = folder.filePath("draft");
        const std::array<std::function<void()>, 2> ways{[&] { writeFile(path, "new"); },
                                                        [&] {
                                                            writeFile(draft, "new");
                                                            replaceFile(path, draft);
                                                        }};
        for (const auto& replace : ways) {
            writeFile(path, "old");
            QFile held(path);
            QVERIFY(held.open(QIODevice::ReadOnly));
            try {
                replace();
            } catch (const FileError& error) {
                QVERIFY2(error.message().contains("table.csv: cannot be written"), error.what());
                QCOMPARE(contentOf(path), "old");
                held.close();
                replace();
            }
            QCOMPARE(contentOf(path), "new");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"table.csv"});
        }
    }

    void aThreadsOwnValueGoesWithIt()
    {
        using Share = std::shared_ptr<int>;
        const Share shared = std::make_shared<int>();
        for (int turn = 0; turn < 20; ++turn)
            std::thread([&] { perThread<Share>() = shared; }).join();
        QVERIFY(!perThread<Share>());
        QTRY_COMPARE(shared.use_count(), 1);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "FilesTest.moc"
