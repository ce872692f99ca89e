#include "ConfusionMatrix.h"
#include "Error.h"
#include "Folds.h"
#include "Random.h"
#include "ScoreStatistics.h"

#include <QTest>

#include <map>
#include <set>

using namespace tymbal;

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void scoresFollowFromTheCounts()
    {
        ConfusionMatrix matrix(3);
        for (const auto& [truth, predicted] : {std::pair(0, 0), {0, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 1}})
            matrix.add(truth, predicted);
        QCOMPARE(matrix.accuracy(), 0.5);
        QCOMPARE(matrix.precision(0), 0.6);
        QCOMPARE(matrix.recall(0), 0.75);
        QCOMPARE(matrix.precision(2), 0.0);
        QCOMPARE(matrix.balancedAccuracy(), (0.75 + 0.5 + 0) / 3);
        QCOMPARE(matrix.macroF1(), (6.0 / 9 + 2.0 / 5 + 0) / 3);
        QCOMPARE(matrix.majorityAccuracy(), 0.5);
    }

    void groupsStayWholeAndEveryClassCanBeLearnt()
    {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const int groups = 2 + random.below(25);
            const int foldCount = 4 + random.below(4);
            std::vector<Member> members(groups + random.below(60));
            for (int i = 0; i < std::ssize(members); ++i) {
                const int group = i < groups ? i : random.below(groups);
                members[i] = {random.below(5) == 0 ? random.below(6) : group % 6, group};
            }
            const std::vector<int> folds = assignFolds(members, foldCount, seed);
            QCOMPARE(folds, assignFolds(members, foldCount, seed));

            std::map<int, std::set<int>> foldsOfGroup;
            std::map<int, std::set<int>> foldsOfClass;
            std::map<int, std::set<int>> groupsOfClass;
            for (std::size_t i = 0; i < members.size(); ++i) {
                foldsOfGroup[members[i].group].insert(folds[i]);
                foldsOfClass[members[i].classIndex].insert(folds[i]);
                groupsOfClass[members[i].classIndex].insert(members[i].group);
            }
            for (const auto& [group, held] : foldsOfGroup)
                QCOMPARE(held.size(), 1U);
            for (const auto& [classIndex, held] : foldsOfClass)
                QCOMPARE(held.size() > 1, groupsOfClass[classIndex].size() > 1);
            QCOMPARE(std::ranges::max(folds) + 1, std::min(groups, foldCount));
            QCOMPARE(std::ssize(std::set(folds.begin(), folds.end())), std::min(groups, foldCount));
        }
    }

    void classesAreSpreadEvenlyAndSeedsDiffer()
    {
        std::vector<Member> members(40);
        for (int i = 0; i < 40; ++i)
            members[i] = {i / 10, i};
        const std::vector<int> folds = assignFolds(members, 5, 0);
        std::map<std::pair<int, int>, int> counts;
        for (int i = 0; i < 40; ++i)
            ++counts[{folds[i], i / 10}];
        QVERIFY(std::ranges::all_of(counts, [](const auto& entry) { return entry.second == 2; }));
        QVERIFY(folds != assignFolds(members, 5, 1));
    }

    void intervalsHoldTheTruthThoughGroupsErrTogether()
    {
        Random random(2);
        constexpr int rounds = 100;
        int held = 0;
        for (int round = 0; round < rounds; ++round) {
            std::vector<Prediction> predictions;
            for (int group = 0; group < 40; ++group) {
                const double skill = random.uniform() < 0.5 ? 0.95 : 0.35;
                for (int i = 0; i < 20; ++i)
                    predictions.push_back({group % 2, random.uniform() < skill ? group % 2 : 1 - group % 2, group});
            }
            const Interval interval = bootstrapIntervals(predictions, 2, round).accuracy;
            held += interval.low <= 0.65 && 0.65 <= interval.high ? 1 : 0;
            QVERIFY(interval.high - interval.low < 0.25);
        }
        // Resampling the predictions themselves would hold it about half the time.
        QVERIFY2(held >= 0.88 * rounds, qPrintable(QString::number(held)));
    }

    void aFewPerfectGroupsProveLittle()
    {
        const std::vector<Prediction> predictions = {{0, 0, 0}, {0, 0, 1}, {1, 1, 2}, {1, 1, 3}};
        const Interval interval = bootstrapIntervals(predictions, 2, 0).macroF1;
        QVERIFY(std::abs(interval.low - 0.3976) < 1e-3 && interval.high == 1);
    }

    void theBestOfManyEqualsIsNotCalledBetter()
    {
        Random random(4);
        const auto beatenShare = [&](double leadersSkill) {
            constexpr int rounds = 100;
            int beaten = 0;
            for (int round = 0; round < rounds; ++round) {
                std::vector<std::vector<float>> shares;
                std::vector<int> rights;
                for (int rival = 0; rival < 20; ++rival) {
                    std::vector<Prediction> predictions;
                    predictions.reserve(80);
                    for (int group = 0; group < 80; ++group)
                        predictions.push_back({0, random.uniform() < (rival == 0 ? leadersSkill : 0.6) ? 0 : 1, group});
                    shares.push_back(accuracyShares(predictions, 80));
                    rights.push_back(std::ranges::count(predictions, 0, &Prediction::predicted));
                }
                const auto chances = chancesOfGaps(shares, std::ranges::max_element(rights) - rights.begin(), round);
                beaten += std::ranges::count_if(chances, [](double chance) { return chance < 0.05; });
            }
            return beaten / (19.0 * rounds);
        };
        QVERIFY(beatenShare(0.6) < 0.05);
        QVERIFY(beatenShare(0.95) > 0.95);
    }

    void refusesFoldsThatCannotBeFair()
    {
        const std::vector<Member> triangle = {{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 0}};
        QVERIFY_THROWS_EXCEPTION(Error, assignFolds(triangle, 2, 0));
        QCOMPARE(assignFolds(triangle, 3, 0).size(), triangle.size());
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "EvaluationTest.moc"
