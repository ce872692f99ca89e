#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "engine/store/tables/Table.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

QStringList cellsOf(const Table& table, const QString& column)
{
    QStringList cells;
    for (const Table::Row& row : table.rows())
        cells << row[table.column({column})];
    return cells;
}

QString distinct(QStringList cells)
{
    cells.removeDuplicates();
    return cells.join(' ');
}

/// A sweep that swells, in faint noise; its second half is 100 dB softer, and so lies on the floor that the first sets.
std::vector<float> sweepThenNearSilence()
{
    Random random(7);
    std::vector<float> samples(200'000);
    for (int i = 0; i < std::ssize(samples); ++i) {
        const double sound = 0.5 * std::sin(0.3 * i + 2e-6 * i * i) * (i + 1e4) / 1e5 + 0.001 * random.uniform(-1, 1);
        samples[i] = static_cast<float>(i < 100'000 ? sound : 1e-5 * sound);
    }
    return samples;
}

} // namespace

class FeaturesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void everyInstanceGetsARowEvenInAClassOfOneGroup()
    {
        Scratch scratch;
        scratch.sing("data/=low/a.wav", 2000, 0.95);
        scratch.sing("data/high/b.wav", 5000, 0.5);
        scratch.write("data/high/broken.wav", "not sound");
        const QStringList command{"features", scratch.path("data"), "-o", scratch.path("f.csv"), "--recipe",
                                  "mfcc",     "--no-cache"};
        const Outcome outcome = run(command);
        QCOMPARE(outcome.status, 1);
        VERIFY_HAS(outcome.err, "broken.wav");
        const Table plain(scratch.path("f.csv"), {"file"});
        QCOMPARE(plain.header().first(6).join(' '), "file label group start_s end_s f_mfcc_00");
        QCOMPARE(plain.header().size(), 45);
        QCOMPARE(plain.rows().size(), 15U);
        QCOMPARE(cellsOf(plain, "start_s")[9], "0.85");
        VERIFY_HAS(scratch.read("f.csv"), ",'=low,");

        const QStringList augmented = command + QStringList{"--augment", "narrow", "--set", "narrow.copies=1"};
        QCOMPARE(run(augmented).status, 2);
        run(augmented + QStringList("--force"));
        const Table table(scratch.path("f.csv"), {"file"});
        QCOMPARE(table.rows().size(), 15U * 8);
        QCOMPARE(distinct(cellsOf(table, "variant")), "O P-2 P-1 P+1 P+2 T0.5 T2 N12");
        QCOMPARE(cellsOf(table, "semitones")[1], "-2");
        QCOMPARE(table.rows()[8].cells.last(40), plain.rows()[1].cells.last(40));
        QVERIFY(table.rows()[9].cells.last(40) != plain.rows()[1].cells.last(40));
    }

    void wrongUsageWritesNothing()
    {
        Scratch scratch;
        const QString audio = scratch.sing("data/a/a.wav");
        const QString out = scratch.path("out");
        for (const QStringList& arguments : std::vector<QStringList>{
                 {"features", audio, "--frames", "--recipe", "lfcc", "-o", out},
                 {"features", audio, "--frames", "--augment", "wide", "-o", out},
                 {"features", audio, "--frames", "-o", audio, "--force"},
                 {"features", scratch.path("data"), "--recipe", "mfcc,lfcc", "-o", out},
                 {"features", scratch.path("data"), "--recipe", "lfcc", "--set", "lfcc.high=100", "-o", out},
                 {"augment", scratch.path("data"), "--window-ms", "0", "-o", out},
                 {"augment", scratch.path("data"), "-o", scratch.path("data")}}) {
            QCOMPARE(run(arguments).status, 2);
            QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList("data"));
        }
    }

    void framesMatchLibrosaOnAnyNumberOfThreads()
    {
        // librosa 0.11: feature.mfcc(y=samples, sr=rate, n_mfcc=40)[[0, 1, 39]].T[[0, 130, 390]]. At the higher rate,
        // some mel bands are empty.
        const std::map<int, std::vector<float>> expected{
            {44100, {-388.45, 111.71, -2.49, -542.04, -13.56, -14.84, -585.79, 0.00, 0.00}},
            {384000, {-504.88, 25.83, -5.09, -660.51, -28.95, 3.72, -709.60, 0.00, 0.00}}};
        Scratch scratch;
        for (const auto& [rate, values] : expected) {
            writeWav(scratch.path("a.wav"), sweepThenNearSilence(), rate, {.floating = true});
            for (const QString threads : {"3", "1"}) {
                const Outcome outcome = run({"features", scratch.path("a.wav"), "--recipe", "mfcc", "--frames", "-o",
                                             scratch.path(threads + ".npy"), "--force", "--threads", threads});
                QCOMPARE(outcome.status, 0);
            }
            const QByteArray file = scratch.read("1.npy");
            QCOMPARE(scratch.read("3.npy"), file);
            QVERIFY(file.startsWith("\x93NUMPY") && file.first(128).contains("'shape': (391, 40)"));
            QCOMPARE(file.size(), 128 + 391 * 40 * 4);
            const auto* ours = reinterpret_cast<const float*>(file.constData() + 128);
            auto value = values.begin();
            for (const int frame : {0, 130, 390}) {
                for (const int coefficient : {0, 1, 39})
                    QCOMPARE_LT(std::abs(ours[40 * frame + coefficient] - *value++), 0.05);
            }
        }
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files).size(), 3);
    }

    void anExportedSetIsNamedAsInThePaperAndGroupedAgain()
    {
        Scratch scratch;
        scratch.sing("data/low/a.wav", 2000, 0.25);
        scratch.sing("data/low/b.wav", 2100, 0.04, 32000);
        scratch.sing("data/high/c.wav", 5000, 0.1);
        const Outcome outcome = run({"augment", scratch.path("data"), "-o", scratch.path("set"), "--augment", "stretch",
                                     "--set", "stretch.step=2", "--set", "stretch.copies=2"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(QDir(scratch.path("set/high")).entryList(QDir::Files).join(' '),
                 "c#1#1#N12#1.wav c#1#1#N12#2.wav c#1#1#O#1.wav c#1#1#T0.5#1.wav c#1#1#T2#1.wav");
        QCOMPARE(AudioReader(scratch.path("set/low/a#1#3#T0.5#1.wav")).format(), (AudioFormat{16000, 1, 3200}));
        QCOMPARE(AudioReader(scratch.path("set/low/b#1#1#O#1.wav")).format(), (AudioFormat{16000, 1, 1600}));
        QCOMPARE(Table(scratch.path("set/manifest.csv"), {"file"}).rows().size(), 25U);

        // Without the manifest, and told to take each file on its own, import still knows the sources.
        QVERIFY(QFile::remove(scratch.path("set/manifest.csv")));
        run({"features", scratch.path("set"), "-o", scratch.path("f.csv"), "--recipe", "mfcc", "--group-by", "file"});
        QCOMPARE(distinct(cellsOf(Table(scratch.path("f.csv"), {"file"}), "group")), "c.wav a.wav b.wav");
    }
};

QTEST_GUILESS_MAIN(FeaturesCommandTest)
#include "FeaturesCommandTest.moc"
