#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/learn/evaluation/Folds.h"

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

    void aClassWithNoTestSoundIsLeftOutOfTheMeans()
    {
        ConfusionMatrix matrix(4);
        for (const auto& [truth, predicted] : {std::pair(0, 0), {0, 0}, {2, 2}, {2, 3}})
            matrix.add(truth, predicted);
        QCOMPARE(matrix.balancedAccuracy(), (1 + 0.5) / 2);
        QCOMPARE(matrix.macroF1(), (1 + 2.0 / 3) / 2);
        QCOMPARE(ConfusionMatrix(2).macroF1(), 0.0);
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

    void refusesFoldsThatCannotBeFair()
    {
        const std::vector<Member> triangle = {{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 0}};
        QVERIFY_THROWS_EXCEPTION(Error, assignFolds(triangle, 2, 0));
        QCOMPARE(assignFolds(triangle, 3, 0).size(), triangle.size());
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "EvaluationTest.moc"
