#include "engine/model/Identifier.h"
#include "engine/store/tables/Table.h"
#include "tests/support/CommandRun.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

/// Choosing what a comparison trains on and tests, and training its trials.
class TestSetTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Three singers at sites A, B and C, twice at each. `splits` are those of the sites.
    QString manifest(const QString& name, const QStringList& splits, const QString& more = {}) const
    {
        QString text = "file,label,genus,group,site,Split\n" + more;
        for (const QString label : {"low", "mid", "high"}) {
            for (int i = 0; i < 2 * splits.size(); ++i) {
                const QChar site('A' + i / 2);
                text += QString("%1/%2.wav,%1,%3,%1 %2,%4,%5\n")
                            .arg(label, QString::number(i), label == "high" ? "Upper" : "Lower", site, splits[i / 2]);
            }
        }
        return m_scratch.write(name, text.toUtf8());
    }

    Outcome compare(const QString& data, const QStringList& options = {}) const
    {
        return run(QStringList{"compare", data, "-o", m_scratch.path("out"), "--force", "--no-cache", "--recipe",
                               "mfcc", "--classifiers", "rf", "--set", "rf.trees=20"} +
                   options);
    }

    QStringList column(const QString& file, const QString& name) const
    {
        const Table table(m_scratch.path(file), {"file", "recipe"});
        QStringList cells;
        for (const Table::Row& row : table.rows())
            cells << row[table.column({name})];
        return cells;
    }

    QStringList tested(const QString& name = "file") const
    {
        return column("out/predictions_mfcc_rf_recording.csv", name);
    }

    ModelCard trained(const QStringList& options) const
    {
        const QString path = m_scratch.path("m.tymbal-model");
        const Outcome outcome = run(QStringList{"train", "-o", path, "--force", "--no-cache"} + options);
        QTest::qVerify(outcome.status == 0, "train", qPrintable(outcome.err), __FILE__, __LINE__);
        return Identifier::load(path).card();
    }

private slots:
    void initTestCase()
    {
        for (const auto& [label, hz] : {std::pair("low", 2000), {"mid", 3500}, {"high", 5000}}) {
            for (int i = 0; i < 6; ++i)
                m_scratch.sing(QString("%1/%2.wav").arg(label).arg(i), hz + 20 * i);
        }
    }

    void aSplitColumnIsHonouredAndItsTestRowsTeachNothing()
    {
        QCOMPARE(compare(manifest("split.csv", {"train", "Validation", " TEST"})).status, 0);
        QCOMPARE(tested("group"), (QStringList{"high 4", "high 5", "low 4", "low 5", "mid 4", "mid 5"}));
        QCOMPARE(column("out/summary.csv", "accuracy").first(), "1");
        QCOMPARE(column("out/summary.csv", "count").first(), "6");
        VERIFY_HAS(m_scratch.read("out/notes.txt"), "a test set of 6 recordings (split = test)");
        QVERIFY(!m_scratch.read("out/notes.txt").contains("folds share") &&
                !m_scratch.read("out/notes.txt").contains("cross-validation"));

        // Another test row, wrongly labelled, changes no answer about the rest.
        const QStringList confidences = tested("confidence");
        m_scratch.sing("zodd.wav", 2040);
        compare(manifest("more.csv", {"train", "val", "test"}, "zodd.wav,high,Upper,odd,C,test\n"));
        QCOMPARE(tested("confidence").first(6), confidences);
        QCOMPARE(tested("predicted").last(), "low");

        const ModelCard card = trained({m_scratch.path("more.csv"), "--recipe", "mfcc"});
        for (const ModelCard::Class& each : card.classes)
            QCOMPARE(each.recordings, 4);
        VERIFY_HAS(card.text(), "7 recordings of the test set do not train");

        QCOMPARE(compare(m_scratch.path("split.csv"), {"--test-by", "none"}).status, 0);
        QVERIFY(tested().size() == 12 && tested().filter("/4.wav").empty());
    }

    void aStrangeSplitIsNamedAndAColumnOfNumbersIsNoSplit()
    {
        VERIFY_HAS(compare(manifest("strange.csv", {"train", "holdout", "test"})).err, "2.wav (holdout)");
        QCOMPARE(column("out/summary.csv", "groups").first(), "12");
        QCOMPARE(compare(manifest("numbers.csv", {"1", "2", "3"})).status, 0);
        QCOMPARE(tested().size(), 18);
    }

    void whatIsOnBothSidesIsNamed()
    {
        m_scratch.sing("sister.wav", 2010);
        QFile::copy(m_scratch.path("mid/4.wav"), m_scratch.path("copy.wav"));
        const Outcome outcome = compare(manifest("both.csv", {"train", "train", "test"},
                                                 "sister.wav,low,Lower,low 4,A,train\ncopy.wav,mid,Lower,x,A,train\n"));
        VERIFY_HAS(outcome.err, "flatters the scores: low 4.");
        VERIFY_HAS(outcome.err, "in the test set too: copy.wav");
        VERIFY_HAS(outcome.out, "On the groups that did not train too, it is 1.000");
        VERIFY_HAS(m_scratch.read("out/notes.txt"), "1 group had recordings on both sides");
        QCOMPARE(column("out/summary.csv", "shared_groups").first(), "1");
        VERIFY_HAS(
            compare(manifest("twice.csv", {"train", "train", "test"}, "low/4.wav,low,Lower,low 4,C,train\n")).err,
            "4.wav: is listed twice");
    }

    void otherDataOrAFieldGiveTheTestSet()
    {
        const QString data = manifest("plain.csv", {"", "", ""});
        m_scratch.sing("other/LOW/a.wav", 2030);
        m_scratch.sing("other/high/b.wav", 5030, 1, 32000);
        m_scratch.sing("other/stranger/c.wav", 900);
        const Outcome outcome = compare(data, {"--test", m_scratch.path("other")});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(tested("predicted"), (QStringList{"high", "low"}));
        QCOMPARE(column("out/summary.csv", "macro_f1").first(), "1");
        VERIFY_HAS(outcome.err, "\"stranger\" is left out of the test set");
        VERIFY_HAS(outcome.err, "no sound in the test set: mid");
        VERIFY_HAS(m_scratch.read("out/notes.txt"), "--test " + m_scratch.path("other"));

        QCOMPARE(compare(data, {"--test-by", "Site=a", "--test-by", "Site=C"}).status, 0);
        QVERIFY(tested().size() == 12 && tested().filter("/2.wav").empty());
        QCOMPARE(trained({"--from", m_scratch.path("out")}).classes[0].recordings, 2);
        for (const auto& [choice, message] : {std::pair("site=D", "The values here are: A, B, C"),
                                              {"place=A", "The fields here are: group, site"},
                                              {"site", "FIELD=VALUE"}}) {
            const Outcome refused = compare(data, {"--test-by", choice});
            QCOMPARE(refused.status, 2);
            VERIFY_HAS(refused.err, message);
        }
        QVERIFY(compare(data, {"--test", data}).status != 0);
    }

    void classesCanBeChosenAndEachHasAProbability()
    {
        const QString data = manifest("plain.csv", {"", "", ""});
        for (const QString names : {"Lower", "LOW, mid"}) {
            QCOMPARE(compare(data, {"--classes", names}).status, 0);
            QCOMPARE(column("out/classes.csv", "label"), (QStringList{"low", "mid", "low", "mid"}));
        }
        VERIFY_HAS(compare(data, {"--classes", "low,middle"}).err, "no class \"middle\"");

        compare(data);
        for (const QString level : {"recording", "instance"}) {
            const Table table(m_scratch.path("out/predictions_mfcc_rf_" + level + ".csv"), {"file"});
            QCOMPARE(table.header().first(7), QString("file,group,fold,start_s,end_s,label,predicted").split(','));
            for (const Table::Row& row : table.rows()) {
                const auto of = [&](const QString& name) { return row[table.column({"p_" + name})].toDouble(); };
                const double confidence = row[table.column({"confidence"})].toDouble();
                QCOMPARE(of("low") + of("mid") + of("high"), 1.0);
                QCOMPARE(of(row[table.column({"predicted"})]), confidence);
                QCOMPARE_GE(confidence + 2e-4, std::max({of("low"), of("mid"), of("high")}));
            }
        }
    }

    void aTrialIsTrainedWithAllItsSettingsAndScoresAsItDid()
    {
        // The low singers are too alike to score perfectly, so equal scores mean equal models.
        QString twins;
        for (int i = 0; i < 6; ++i) {
            m_scratch.sing(QString("twin/%1.wav").arg(i), 2010 + 20 * i);
            twins += QString("twin/%1.wav,twin,Twin,twin %1,A,\n").arg(i);
        }
        compare(manifest("twins.csv", {"", "", ""}, twins),
                {"--top", "5,all", "--per-class", "9", "--rank", "genus", "--band", "500-6000", "--augment", "noise",
                 "--set", "mfcc.window=0.2", "--seed", "4"});
        const ModelCard card = trained({"--from", m_scratch.path("out"), "--trial", "mfcc_rf_top5"});
        const Pipeline expected{.recipe = {"mfcc", {{"window", 0.2}}},
                                .classifier = {"rf", {{"trees", 20}}},
                                .augmentation = {"noise"},
                                .perClass = 9,
                                .topFeatures = 5,
                                .seed = 4,
                                .data = {.band = Band{500, 6000}, .rank = "genus", .purpose = Purpose::Train}};
        QVERIFY(card.pipeline == expected);
        const double accuracy = column("out/summary.csv", "accuracy").first().toDouble();
        QVERIFY2(accuracy < 1 && std::abs(card.heldOut->accuracy - accuracy) < 1e-9, qPrintable(card.text()));
        QCOMPARE(
            trained({"--from", m_scratch.path("out"), "--set", "rf.trees=5"}).pipeline.classifier.settings.at("trees"),
            5);

        const auto refusal = [&](const QString& from) {
            return run({"train", "--from", m_scratch.path(from), "--trial", "x", "-o", m_scratch.path("none")}).err;
        };
        VERIFY_HAS(refusal("out"), "Its trials are: mfcc_rf, mfcc_rf_top5");
        VERIFY_HAS(refusal("low"), "low: holds no trials.json");
        m_scratch.write("bad/trials.json", "{\"trials\": 3}");
        VERIFY_HAS(refusal("bad"), "trials.json: the data are damaged");
    }
};

QTEST_GUILESS_MAIN(TestSetTest)
#include "TestSetTest.moc"
