#include "engine/audio/AudioReader.h"
#include "engine/core/Parallel.h"
#include "engine/import/Import.h"
#include "engine/model/Training.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"
#include "engine/survey/SurveyRun.h"
#include "engine/survey/review/SurveyReview.h"
#include "engine/survey/sites/SiteNames.h"
#include "engine/survey/spotting/SongRuns.h"
#include "tests/support/CommandRun.h"
#include "tests/support/sounds/Meadow.h"
#include "tests/support/sounds/WavBytes.h"

#include <QTest>

#include <thread>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// A verdict for each letter: that class, or for a dot background.
std::vector<Verdict> verdictsOf(const QString& letters)
{
    std::vector<Verdict> verdicts;
    for (const QChar letter : letters) {
        verdicts.push_back(letter == '.' ? Verdict{Verdict::Kind::Background, {backgroundLabel, 0.95}, {{"a", 0.03}}}
                                         : Verdict{Verdict::Kind::Class, {letter, 0.9}, {{letter, 0.9}}});
    }
    return verdicts;
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Collection taught = collectionOf(scanSources({m_meadow.collection()}, Grouping::ByFile, {}));
        const Dataset dataset = prepareDataset(taught, [](RecordingId) { return std::vector<Segment>(); }, {}, {});
        train(dataset, usualPipeline(), {}).identifier.save(m_model);
        m_meadow.record("field/bog/20240630/20240630_215950.wav", 30, {{Meadow::low, 6, 8}, {Meadow::high, 21}});
        m_meadow.record("field/bog/20240701/20240701_030000.wav", 12, {});
        m_meadow.record("field/heath/20240702_220000.wav", 14, {{Meadow::low, 4}});
        m_meadow.record("field/heath/undated.wav", 16, {{Meadow::high, 5}});
        const Outcome outcome = survey("field", "whole.csv");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void aStrayVerdictNeitherStartsNorBreaksASong()
    {
        const auto runsOf = [](const QString& letters) { return findSongRuns(verdictsOf(letters), 1.0 / 3); };
        QCOMPARE(runsOf("....a....").size(), 0U);
        QVERIFY(runsOf("..aaabaa.aaa...") == (std::vector<SongRun>{{2, 12, 2}}));
        QVERIFY(runsOf("aaaaabbbbb") == (std::vector<SongRun>{{0, 5, 0}, {5, 10, 5}}));
        QVERIFY(runsOf("").empty());
    }

    void detectionsHaveTightTimesBandsClockTimesAndSites()
    {
        const QList<QStringList> rows = table("whole.csv");
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0].mid(0, 7).join(','), "file,start_s,end_s,label,confidence,clock_time,site");
        const auto check = [](const QStringList& row, const QString& label, double start, double end, double hz,
                              const QString& site) {
            QCOMPARE(row[3], label);
            QVERIFY2(std::abs(row[1].toDouble() - start) < 0.5 && std::abs(row[2].toDouble() - end) < 0.5,
                     qPrintable(row.join(',')));
            QCOMPARE(row[6], site);
            QVERIFY2(row[7].toDouble() < hz && hz < row[8].toDouble() && row[8].toDouble() - row[7].toDouble() < 2000,
                     qPrintable(row.join(',')));
        };
        check(rows[1], Meadow::low, 6, 14, 2600, "bog");
        check(rows[2], Meadow::high, 21, 27, 5600, "bog");
        check(rows[3], Meadow::low, 4, 10, 2600, "heath");
        QCOMPARE(rows[2][5], "2024-06-30T22:00:11");
        QCOMPARE(rows[4][5], "");
    }

    void aLongSongIsOneOnAnyThreads()
    {
        m_meadow.record("long/a.wav", 125, {{Meadow::low, 10, 9}, {Meadow::high, 26, 9}, {Meadow::low, 45, 40}});
        const int threads = threadCount();
        survey("long", "one.csv", {"--threads", "1"});
        survey("long", "three.csv", {"--threads", "3"});
        setThreadCount(threads);
        QCOMPARE(m_scratch.read("one.csv"), m_scratch.read("three.csv"));
        const QList<QStringList> rows = table("one.csv");
        QVERIFY2(rows.size() == 4 && rows[1][3] != rows[2][3], m_scratch.read("one.csv").constData());
        QVERIFY(rows[3][2].toDouble() - rows[3][1].toDouble() > 39);
    }

    void aSiteIsThePlaceOrElseTheFolderWithoutDates()
    {
        QCOMPARE(siteOf("/s/north/plot 2/2024-06-30/Data/a.wav", "/s"), "north/plot 2");
        QCOMPARE(siteOf("/s/bog/20240630/a.wav", "/s/bog/20240630"), "bog");
        QCOMPARE(siteOf("/s/17/a.wav", "/s"), "17");
        m_meadow.record("placed/a.wav", 8, {{Meadow::low, 1}});
        m_scratch.write("placed/manifest.csv", "file,label,place\na.wav,x,Old quarry\n");
        survey("placed", "placed.csv");
        QCOMPARE(table("placed.csv").value(1).value(6), "Old quarry");
    }

    void sitesComeFromNotesTablesAndTheCommandLineAndSurviveAMerge()
    {
        for (const char* name : {"noted", "listed", "tabled", "given"})
            m_meadow.record(QString("sites/%1/20210209_110000Z.wav").arg(name), 8, {{Meadow::low, 1}});
        const QString noted = "sites/noted/20210209_110000Z.wav";
        m_scratch.write(noted, chunk("RIFF", m_scratch.read(noted).mid(8) + guano("Loc Position: -27.5 151.5\n")));
        m_scratch.write("sites/manifest.csv", "file,site,lat,lon,time_zone\n"
                                              "listed/20210209_110000Z.wav,named,35,139,Asia/Tokyo\n");
        m_scratch.write("sites/sites.csv", "site,time_zone,latitude,longitude\ntabled,+8,1,103\ngiven,+8,2,104\n");
        const QString given = "--sites=" + m_scratch.write("given.csv", "site,time_zone\ngiven,+7\n");
        survey("sites", "s1.csv", {"--shard", "1/2", given});
        survey("sites", "s2.csv", {"--shard", "2/2"});
        run({"merge", m_scratch.path("s1.csv"), m_scratch.path("s2.csv"), "-o", m_scratch.path("s.csv")});
        run({"report", m_scratch.path("s.csv"), "--to", "history", "-o", m_scratch.path("history.csv")});
        for (const char* end : {",2,104,UTC+07:00\n", ",35,139,Asia/Tokyo\nnamed,", ",1,103,UTC+08:00\n",
                                ",-27.5,151.5,\"UTC+10:00, from the longitude\"\n"})
            VERIFY_HAS(m_scratch.read("history.csv"), end);
        run({"report", m_scratch.path("s.csv"), "--to", "report", "-o", m_scratch.path("report.html")});
        VERIFY_HAS(m_scratch.read("report.html"), "It was trained on 12 recordings");
    }

    void slowedFilesAreSurveyedAtTheirTrueRate()
    {
        AudioReader audio(m_scratch.path("field/heath/undated.wav"));
        writeWav(m_scratch.write("slow/a.wav", {}), audio.read(audio.format().whole()), Meadow::rate / 10,
                 {.floating = true});
        const QStringList factor = {"--time-expansion", "10"};
        QCOMPARE(survey("slow", "slow.csv", factor).status, 0);
        const QStringList row = table("slow.csv").value(1);
        QCOMPARE(row.mid(1, 4), table("whole.csv")[4].mid(1, 4));
        VERIFY_HAS(survey("slow", "slow.tymbal-survey").err, "made with a time expansion of 10");
        VERIFY_HAS(survey("slow", "slow.tymbal-survey", factor).err, "Resumed");

        run({"report", m_scratch.path("slow.csv"), "--to", "audacity", "-o", m_scratch.path("slow labels")});
        const Annotation label = readAnnotations(m_scratch.path("slow labels/a.wav.txt")).annotations.at(0);
        QVERIFY(std::abs(label.startSeconds - 10 * row[1].toDouble()) < 0.01 && label.highHz < 800);

        const SurveyFile file(m_scratch.path("slow.tymbal-survey"), SurveyFile::Access::Read);
        QCOMPARE(recordingFor(findDetections(file, {}, 1).entries.at(0), RecordingId(1)).format, audio.format());
    }

    void badFilesAreNamedAndSkipped()
    {
        m_meadow.record("mixed/good.wav", 8, {{Meadow::low, 1}});
        m_scratch.write("mixed/empty.wav", {});
        m_scratch.write("mixed/packed.w4v", "sound");
        m_scratch.sing("mixed/narrow.wav", 2000, 4, 8000);
        for (const QStringList& again : {QStringList(), QStringList("--force")}) {
            const Outcome outcome = survey("mixed", "mixed.csv", again);
            QCOMPARE(outcome.status, 1);
            VERIFY_HAS(outcome.err, "empty.wav: is empty");
            VERIFY_HAS(outcome.err, "narrow.wav: ");
            VERIFY_HAS(outcome.err, "packed.w4v: is in a compressed format");
            VERIFY_HAS(outcome.err, "Skipped: 3 files");
            QCOMPARE(table("mixed.csv").size(), 2);
        }
    }

    void wrongUsageWritesNothing()
    {
        for (const QStringList& options :
             {QStringList{"--shard", "0/2"}, {"--shard", "3/2"}, {"--threshold", "nan"}, {"--threshold", "2"}})
            QCOMPARE(survey("field", "no.csv", options).status, 2);
        QCOMPARE(survey("field", "no.txt").status, 2);
        QCOMPARE(survey("field", "whole.csv").status, 2);
        VERIFY_HAS(survey("nowhere", "no.csv").err, "nowhere: does not exist");
        QVERIFY(QDir(m_scratch.path()).entryList({"no.*"}).empty());
        m_scratch.write("text.tymbal-survey", QByteArray(2000, 'x'));
        VERIFY_HAS(survey("field", "text.csv").err, "is not a Tymbal survey");
    }

    void anInterruptedRunResumesToTheSameResult()
    {
        const QString path = m_scratch.path("broken.tymbal-survey");
        const SurveyPlan plan{m_model, {m_scratch.path("field")}};
        const Progress progress;
        {
            const std::jthread interrupter([&](const std::stop_token& stop) {
                while (!stop.stop_requested() && !progress.stage().contains("files left"))
                    std::this_thread::yield();
                progress.cancel();
            });
            try {
                runSurvey(plan, path, SurveyFile::Access::Own, Earlier::Resume, progress);
            } catch (const Cancelled&) {
                QVERIFY(SurveyFile(path, SurveyFile::Access::Read).status().done > 0);
            }
        }
        VERIFY_HAS(survey("field", "broken.csv").err, "Resumed");
        QCOMPARE(m_scratch.read("broken.csv"), m_scratch.read("whole.csv"));
    }

    void changesAreNoticedAndNeverMixedIn()
    {
        m_meadow.record("drift/a.wav", 8, {{Meadow::low, 1}});
        m_meadow.record("drift/b.wav", 8, {{Meadow::low, 1}});
        m_meadow.record("drift/c.wav", 8, {{Meadow::low, 1}});
        QCOMPARE(survey("drift", "drift.tymbal-survey").status, 0);
        const Outcome other = survey("drift", "drift.csv", {"--threshold", "0.7"});
        QCOMPARE(other.status, 2);
        VERIFY_HAS(other.err, "a threshold of 0.5");

        m_meadow.record("drift/b.wav", 9, {{Meadow::high, 1}});
        QFile::remove(m_scratch.path("drift/c.wav"));
        const QString said = survey("drift", "drift.csv").err;
        for (const char* part : {"had finished 1 file", "heard again: 1 file", "left out: 1 file"})
            VERIFY_HAS(said, part);
        survey("drift", "fresh.csv");
        QCOMPARE(m_scratch.read("drift.csv"), m_scratch.read("fresh.csv"));

        const SurveyFile held(m_scratch.path("drift.tymbal-survey"), SurveyFile::Access::Share);
        held.database().run("UPDATE survey SET model_digest = 'other'");
        VERIFY_HAS(errorOf([&] {
                       runSurvey({m_model, {m_scratch.path("drift")}}, held.path(), SurveyFile::Access::Share,
                                 Earlier::Resume, {});
                   }),
                   "another model");
    }

    void shardsMergeToASingleRunsResult()
    {
        const auto merge = [&](const QStringList& names) {
            QStringList command = {"merge", "-o", m_scratch.path("merged.csv")};
            for (const QString& name : names)
                command << m_scratch.path(name);
            return run(command);
        };
        for (const QString index : {"1", "2", "3"})
            QCOMPARE(survey("field", "part" + index + ".csv", {"--shard", index + "/3"}).status, 0);
        // 30 s, 16 s, and 14 s with 12 s.
        QCOMPARE(SurveyFile(m_scratch.path("part3.tymbal-survey"), SurveyFile::Access::Read).status().doneSeconds,
                 26.0);

        const Outcome partial = merge({"part1.csv", "part3.csv"});
        QCOMPARE(partial.status, 1);
        VERIFY_HAS(partial.err, "missing: 2/3");
        survey("field/bog", "stranger.csv", {"--shard", "2/3"});
        VERIFY_HAS(merge({"part1.csv", "stranger.csv", "part3.csv"}).err, "saw other recordings");
        SurveyFile(m_scratch.path("part2.tymbal-survey"), SurveyFile::Access::Own)
            .database()
            .run("UPDATE file SET state = 1");
        VERIFY_HAS(merge({"part1.csv", "part2.csv", "part3.csv"}).err, "shard 2/3 is unfinished");
        QVERIFY(QDir(m_scratch.path()).entryList({"merged*"}).empty());

        survey("field", "part2.csv", {"--shard", "2/3", "--force"});
        QCOMPARE(merge({"part3.csv", "part1.tymbal-survey", "part2.csv"}).status, 0);
        QCOMPARE(m_scratch.read("merged.csv"), m_scratch.read("whole.csv"));
        VERIFY_HAS(survey("field", "merged.csv", {"--force"}).err, "had finished 4 files");
    }

    void activityShowsEffortAndSplitsSongsAtTheHour()
    {
        QCOMPARE(report("sites", "sites.csv").status, 0);
        QCOMPARE(m_scratch.read("sites.csv"),
                 "site,hours_recorded,Gryllus humilis,Oecanthus altus\nbog,0.0117,1,1\nheath,0.0083,1,1\n");
        VERIFY_HAS(report("hours", "hours.csv").err, "clock time: 1 file");
        const QList<QStringList> hours = table("hours.csv");
        QCOMPARE(hours[1 + 3].join(','), "3,0.0033,0,0");
        QCOMPARE(hours[1 + 4].join(','), "4,0,,");
        QCOMPARE(hours[1 + 21].join(','), "21,0.0028,1,0");
        QCOMPARE(hours[1 + 22].join(','), "22,0.0094,1,1");
        report("dates", "dates.csv", {"--measure", "minutes", "--time", "day", "--shift-hours", "2"});
        const QList<QStringList> dates = table("dates.csv");
        QCOMPARE(dates[1][0] + ' ' + dates[3][0], "2024-06-30 2024-07-03");
        QVERIFY(std::abs(60 * dates[1][2].toDouble() - 4) < 0.5);
    }

    void labelFilesMirrorTheFolders()
    {
        QCOMPARE(report("audacity", "labels").status, 0);
        VERIFY_HAS(m_scratch.read("labels/heath/undated.wav.txt"), Meadow::high);
        QCOMPARE(report("audacity", "labels").status, 2);
        QCOMPARE(report("raven", "labels").status, 0);
        VERIFY_HAS(m_scratch.read("labels/heath/undated.wav.selections.txt"), "Begin Time (s)");
    }

    void reviewsTeachCountAndCanBeUndone()
    {
        survey("field", "reviewed.csv");
        const SurveyFile file(m_scratch.path("reviewed.tymbal-survey"), SurveyFile::Access::Share);
        Project project(m_scratch.path("p.tymbal"), Project::Access::Create);
        const auto commit = [&](const Delta& delta) {
            project.commit(delta);
            mirrorReviews(file, reviewsIn(delta, project.collection()));
        };
        const auto plan = [&](const std::vector<Review>& reviews) {
            return planReviews(
                reviews, project, [&] { return project.newId<RecordingId>(); },
                [&] { return project.newId<SegmentId>(); });
        };
        const auto left = [&] { return findDetections(file, {.order = DetectionQuery::Order::Time}, 10); };
        const std::vector<SurveyEntry> entries = left().entries;
        QCOMPARE(entries.size(), 4U);
        commit(plan({{entries[0], {{Meadow::low}}}, {entries[1], {{"Novus"}}}}));
        QCOMPARE(project.collection().recordings.size(), 1U);
        const Recording recording = project.collection().recordings.begin()->second;
        QCOMPARE(recording.group, "bog 2024-06-30");
        QCOMPARE(left().matching, 2);

        Delta rejection = plan({{entries[0], {{backgroundLabel}}}});
        commit(rejection);
        QCOMPARE(project.segments(recording.id).size(), 2U);
        run({"report", file.path(), "-o", m_scratch.path("after.csv")});
        QCOMPARE(table("after.csv").size(), 4);
        QCOMPARE(table("after.csv")[1][3] + table("after.csv")[1][9], "Novusrelabelled");
        rejection.invert();
        commit(rejection);
        QCOMPARE(detectionsIn(file, recording.path, recording.format.whole()).at(0).review, Meadow::low);
    }

    void aSurveyFindsAudioThatMovedWithIt()
    {
        m_meadow.record("here/audio/a.wav", 8, {{Meadow::low, 1}});
        survey("here/audio", "here/found.csv");
        QVERIFY(QDir(m_scratch.path()).rename("here", "there"));
        VERIFY_HAS(survey("there/audio", "there/found.csv", {"--force"}).err, "had finished 1 file");
        QCOMPARE(table("there/found.csv")[1][0], m_scratch.path("there/audio/a.wav"));
    }

    void noResultIsLostToAnUnpluggedDriveOrARenamedFolder()
    {
        m_meadow.record("card/north/a.wav", 8, {{Meadow::low, 1}});
        m_meadow.record("card/south/a.wav", 8, {{Meadow::high, 1}});
        m_meadow.record("second/a.wav", 8, {{Meadow::low, 1}});
        const QStringList both = {m_scratch.path("second"), "--force"};
        survey("card", "card.csv", both);
        const QByteArray whole = m_scratch.read("card.csv");
        QDir home(m_scratch.path());
        QVERIFY(home.rename("card/south", "unplugged") && home.mkdir("card/south") && home.rename("second", "off"));
        for (const QStringList& options : {both, QStringList("--force")}) {
            VERIFY_HAS(survey("card", "card.csv", options).err, "kept with their results: 2 files");
            QCOMPARE(m_scratch.read("card.csv"), whole);
        }

        QVERIFY(home.rmdir("card/south") && home.rename("card/north", "card/south") &&
                home.rename("unplugged", "card/north") && home.rename("card", "archive") &&
                home.rename("archive/north/a.wav", "archive/north/20240630_220000.wav"));
        const QString said = survey("archive", "card.csv", {"--force"}).err;
        for (const char* part : {"had finished 3 files", "known by their sound: 2 files", "their results: 1 file"})
            VERIFY_HAS(said, part);
        const QStringList moved = table("card.csv")[1];
        QCOMPARE(moved[0], m_scratch.path("archive/north/20240630_220000.wav"));
        QVERIFY(moved[3] == Meadow::high && moved[5].startsWith("2024-06-30T22:00"));
        VERIFY_HAS(survey("archive", "card.csv", {"--force", "--drop-missing"}).err, "left out: 1 file");
        QCOMPARE(table("card.csv").size(), 3);
    }

    void aSheetOfVerdictsSetsThresholdsAndOutlivesTheModel()
    {
        std::vector<Meadow::Call> calls;
        calls.reserve(24);
        for (int i = 0; i < 24; ++i)
            calls.push_back({Meadow::low, 2.0 + 11 * i, 4});
        m_meadow.record("many/a.wav", 266, calls);
        QFile::copy(m_scratch.path("taught/" + Meadow::low + "/anna.wav"), m_scratch.path("many/taught.wav"));
        survey("many", "many.csv");
        const auto validate = [this](const QStringList& options) {
            return run(QStringList{"validate", m_scratch.path("many.csv")} + options);
        };
        VERIFY_HAS(validate({}).err, "no sample yet");
        QCOMPARE(validate({"--draw", "5", "-o", m_scratch.path("no.csv")}).status, 2);
        VERIFY_HAS(
            validate({"--draw", "30", "-o", m_scratch.path("sheet.csv"), "--clips", m_scratch.path("clips")}).err,
            "drew 24 of 24; left out in recordings that trained the model: 1");
        QList<QStringList> sheet = table("sheet.csv");
        QVERIFY(!sheet[0].contains("confidence") && AudioReader(sheet[1].last()).format().seconds() > 3);
        const auto handIn = [&] {
            QByteArray text;
            for (const QStringList& row : std::as_const(sheet))
                text += row.join(';').toUtf8() + "\r\n";
            return validate({"--verdicts", m_scratch.write("filled.csv", text), "--by", "Ada", "--precision", "0.8"});
        };
        for (qsizetype row = 1; row < sheet.size(); ++row)
            sheet[row][7] = row == 1 ? "Wrong" : row == 2 ? "?" : "yes";
        sheet[1][8] = "Novus primus";
        sheet[9][7] = "rigth";
        VERIFY_HAS(handIn().err, "line 10: the verdict must be");
        sheet[9][7] = "right";
        sheet[9][6] = Meadow::high;
        VERIFY_HAS(handIn().err, "line 10: this survey has no such detection");
        VERIFY_HAS(validate({}).out, ",too few,0.9,,,,,,24,1,24,0,0,0");
        sheet[9][6] = Meadow::low;
        const Outcome judged = handIn();
        VERIFY_HAS(judged.out, Meadow::low + ",reached,0.8,");
        VERIFY_HAS(judged.out, ",24,1,24,22,1,1");
        VERIFY_HAS(handIn().err, "filled.csv: 0.");

        const auto verified = [this](const QString& name) {
            const SurveyFile file(m_scratch.path(name), SurveyFile::Access::Read);
            return std::ranges::count_if(
                findDetections(file, {.which = DetectionQuery::Which::All}, 99).entries,
                [](const SurveyEntry& entry) { return entry.verified() && entry.verifiedBy == "Ada"; });
        };
        QVERIFY(QDir(m_scratch.path()).rename("many", "lots"));
        VERIFY_HAS(survey("lots", "many.csv", {"--force", "--threshold", "1"}).err, "no longer hold");
        QCOMPARE(verified("many.tymbal-survey"), 23);
        VERIFY_HAS(m_scratch.read("many.csv"), "Novus primus,,");
        survey("lots", "next.csv", {"--threshold", "1", "--verdicts", m_scratch.path("many.csv")});
        QCOMPARE(verified("next.tymbal-survey"), 23);
        survey("lots", "bare.csv");
        run({"merge", m_scratch.path("bare.csv"), "-o", m_scratch.path("next.csv"), "--force"});
        QCOMPARE(verified("next.tymbal-survey"), 23);
    }

private:
    Outcome survey(const QString& folder, const QString& output, const QStringList& options = {})
    {
        return run(QStringList{"survey", m_model, m_scratch.path(folder), "-o", m_scratch.path(output)} + options);
    }

    Outcome report(const QString& form, const QString& output, const QStringList& options = {})
    {
        return run(QStringList{"report", m_scratch.path("whole.csv"), "--to", form, "-o", m_scratch.path(output)} +
                   options);
    }

    QList<QStringList> table(const QString& name)
    {
        QList<QStringList> rows;
        for (const QString& line : QString(m_scratch.read(name)).split('\n', Qt::SkipEmptyParts))
            rows << line.split(',');
        return rows;
    }

    Scratch m_scratch;
    Meadow m_meadow{m_scratch};
    QString m_model = m_scratch.path("two.tymbal-model");
};

QTEST_GUILESS_MAIN(SurveyTest)
#include "SurveyTest.moc"
