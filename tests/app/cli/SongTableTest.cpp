#include "engine/measure/summary/SongTable.h"

#include "engine/core/numeric/Random.h"
#include "engine/store/project/Project.h"
#include "engine/store/tables/Table.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QTest>

#include <numeric>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr Frame perMs = 16;
constexpr LabelId cricket{1};

double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// Mean, SD, lowest, highest and n, by the textbook's two passes.
QList<double> figuresOf(const std::vector<double>& values, const std::vector<double>& things)
{
    double squares = 0;
    for (const double value : values)
        squares += std::pow(value - meanOf(values), 2);
    const auto n = static_cast<double>(values.size());
    return {meanOf(values), n > 1 ? std::sqrt(squares / (n - 1)) : 0, std::ranges::min(things),
            std::ranges::max(things), n};
}

/// A project whose segments are typed in milliseconds.
class Study {
public:
    Study() { m_delta.labels.add({.id = cricket, .name = "Gryllus campestris"}); }

    Recording& record(const std::map<QString, QString>& fields, const QString& group = {})
    {
        m_now = 100;
        const auto id = RecordingId(++m_ids);
        return m_delta.recordings.after.emplace_back(
            Recording{.id = id,
                      .path = scratch.sing(QString::number(m_ids) + ".wav", 4000, 3),
                      .format = {16000, 1, 48000},
                      .group = group,
                      .label = cricket,
                      .fields = fields});
    }

    /// Syllables every 40 ms, in an echeme, with the next 400 ms after its start. Returns the echeme.
    Segment& chirp(const std::vector<int>& durationsMs)
    {
        Frame start = m_now;
        Frame end = 0;
        for (const int duration : durationsMs) {
            add({start, end = start + duration}, tiers::syllable);
            start += 40;
        }
        return add({std::exchange(m_now, m_now + 400), end}, tiers::echeme);
    }

    Segment& segment(std::size_t fromEnd) { return m_delta.segments.after.end()[-1 - std::ptrdiff_t(fromEnd)]; }

    Outcome measure(const QStringList& options, const QString& name = "out.csv")
    {
        const QString path = scratch.path("p.tymbal");
        if (!QFileInfo::exists(path))
            Project(path, Project::Access::Create).commit(m_delta);
        Outcome outcome = run(QStringList{"measure", path, "--force", "-o", scratch.path(name)} + options);
        outcome.out = QString::fromUtf8(scratch.read(name));
        return outcome;
    }

    /// The figures of the first row of --numbers that holds `key`.
    QList<double> numbers(const QString& by, const QString& key)
    {
        const QString row = measure({"--table", by, "--numbers", "--rows", "all"}).out.split('\n').filter(key).value(0);
        QList<double> figures;
        for (const QString& cell : row.split(',').mid(5))
            figures << cell.toDouble();
        return figures;
    }

    Scratch scratch;

private:
    Segment& add(FrameRange ms, const QString& tier)
    {
        return m_delta.segments.after.emplace_back(Segment{
            SegmentId(++m_ids), m_delta.recordings.after.back().id, {{ms.start * perMs, ms.end * perMs}}, tier});
    }

    Delta m_delta;
    qint64 m_ids = 0;
    Frame m_now = 0;
};

void verifyNear(const QList<double>& found, const QList<double>& expected)
{
    QCOMPARE(found.size(), expected.size());
    for (qsizetype i = 0; i < found.size(); ++i)
        QVERIFY2(std::abs(found[i] - expected[i]) < 1e-8,
                 qPrintable(QString("%1: %2, not %3").arg(i).arg(found[i]).arg(expected[i])));
}

} // namespace

class SongTableTest : public QObject {
    Q_OBJECT

private slots:
    void anAnimalCountsOnceAndTheRangeIsOfItsSyllables()
    {
        Study study;
        study.record({{"specimen", "A1"}, {"place", "Bern"}}).notes = {{}, 20, "ambient"};
        study.chirp({10, 12, 14});
        study.record({{"Specimen", "a1"}, {"place", "Bern"}}).notes = {{}, 22, "ambient"};
        study.chirp({20});
        study.record({{"place", "<Sion>"}}, "male 2").notes = {{}, 35, "recorder"};
        study.chirp({16, 20});
        study.record({{"place", "<Sion>"}}, "male 2");
        study.chirp({30});

        const QString species = study.measure({"--table", "species"}).out;
        VERIFY_HAS(species, "Individuals,2\nRecordings,4\n");
        VERIFY_HAS(species, "Syllable duration (ms),\"18.0 ± 5.7 (10.0–30.0; 2)\"");
        VERIFY_HAS(species, "Air temperature (°C),\"21.0 (20.0–22.0; 1)\"");
        VERIFY_HAS(species, "Temperature in the recorder (°C),35.0 (1)");
        VERIFY_HAS(species, "n is the number of individuals");
        QVERIFY(study.scratch.read("out.csv").startsWith("\xEF\xBB\xBF"));
        VERIFY_HAS(study.measure({"--table", "individual"}).out,
                   "\"14.0 ± 4.3 (10.0–20.0; 4)\",\"22.0 ± 7.2 (16.0–30.0; 3)\"");
        const QString page =
            study.measure({"--table", "population", "--rows", "recordings", "--transpose"}, "a.html").out;
        VERIFY_HAS(page, "<i>Gryllus campestris</i><br>&lt;Sion&gt;</td>");
        QCOMPARE(page.count("<tr>"), 3);

        study.measure({"--per", "label"});
        const Table labels(readTextFile(study.scratch.path("out.csv")), {"label"});
        const auto cell = [&](const QString& name) { return labels.rows()[0][labels.header().indexOf(name)]; };
        QCOMPARE(cell("individuals") + ' ' + cell("syllable_duration_s") + ' ' + cell("syllable_duration_s_max"),
                 "2 0.018 0.03");

        QCOMPARE(study.measure({"--table", "species", "--rows", "wings"}).status, 2);
        QCOMPARE(study.measure({"--table", "population", "--population", "country"}).status, 2);
        QCOMPARE(study.measure({"--rows", "all"}).status, 2);
        QCOMPARE(study.measure({"--table", "species", "--song-type", "rivalry"}).status, 1);
    }

    void aLargeFigureCostsItsRowNoDecimalAndARangeIsNotBroken()
    {
        Study study;
        study.record({{"specimen", "a"}});
        study.chirp({17, 18});
        study.record({{"specimen", "b"}});
        study.chirp({120});
        VERIFY_HAS(study.measure({"--table", "individual"}, "out.html").out, "17.5&nbsp;±&nbsp;0.7<br");
    }

    void otherSongsNeverEnterTheCallingSong()
    {
        Study study;
        study.record({});
        study.chirp({10, 10});
        study.chirp({10, 10}).songType = "calling";
        study.chirp({30, 30, 30}).songType = "Courtship song";
        study.chirp({10, 10});
        study.chirp({35, 35}).certainty = Certainty::Doubtful;
        study.chirp({10, 10}).certainty = Certainty::Probable;
        study.chirp({10, 38});
        study.segment(1).certainty = Certainty::Doubtful;
        study.record({{"song_type", "courtship"}});
        study.chirp({20});

        verifyNear(study.numbers("individual", "calling,syllable_duration_s"), {0.01, 0, 0.01, 0.01, 9});
        verifyNear(study.numbers("individual", "calling,echeme_duration_s"), {0.05, 0, 0.05, 0.05, 4});
        // Only the first echeme is followed by a calling one, and the last one's first syllable by a doubtful one.
        verifyNear(study.numbers("individual", "calling,echeme_period_s"), {0.4, 0, 0.4, 0.4, 1});
        verifyNear(study.numbers("individual", "calling,syllable_rate_hz"), {25, 0, 25, 25, 4});
        verifyNear(study.numbers("species", "courtship,syllable_duration_s"), figuresOf({0.03, 0.02}, {0.03, 0.02}));
        VERIFY_HAS(study.measure({"--table", "species"}).out, "\"Gryllus campestris, courtship\"");
        QCOMPARE(study.measure({"--per", "label"}).out.count("Gryllus"), 2);
        QCOMPARE(study.measure({"--per", "recording"}).out.count(",calling,0,"), 1);
    }

    void anyStudyAgreesWithTheTextbook()
    {
        Random random(17);
        Study study;
        std::map<QString, std::vector<double>> durations;
        for (int recording = 0; recording < 9; ++recording) {
            const QString animal = "m" + QString::number(random.below(4));
            study.record({{"specimen", animal}});
            for (auto chirps = 1 + random.below(5); chirps > 0; --chirps) {
                std::vector<int> syllables(1 + random.below(5));
                for (int& ms : syllables)
                    durations[animal].push_back((ms = 5 + static_cast<int>(random.below(30))) / 1000.0);
                study.chirp(syllables);
            }
        }
        std::vector<double> means;
        std::vector<double> all;
        for (const auto& [animal, own] : durations) {
            verifyNear(study.numbers("individual", animal + ",calling,syllable_duration_s"), figuresOf(own, own));
            means.push_back(meanOf(own));
            all.insert(all.end(), own.begin(), own.end());
        }
        verifyNear(study.numbers("species", "syllable_duration_s"), figuresOf(means, all));
    }

    void textStaysText()
    {
        const TextTable table{{{"=1+1", "a\tb\nc"}, {"<b>", "-3.5"}}};
        QCOMPARE(table.plain(), "'=1+1\ta b, c\n<b>\t-3.5\n");
        VERIFY_HAS(table.html(), "&lt;b&gt;");
        const SongTableOptions options{SongTableOptions::By::Population, "a\"b", "rivalry", {"date", "peak_hz"}, true};
        QVERIFY(SongTableOptions::fromText(options.text()) == options);
        QVERIFY(SongTableOptions::fromText("{damaged") == SongTableOptions());
    }
};

QTEST_GUILESS_MAIN(SongTableTest)
#include "SongTableTest.moc"
