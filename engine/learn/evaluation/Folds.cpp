#include "engine/learn/evaluation/Folds.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"

#include <QObject>

#include <algorithm>
#include <map>
#include <numeric>

namespace tymbal {
namespace {

constexpr int mostAttempts = 50;

/// For each class in a group, the share of that class's members that the group holds.
using Shares = std::map<int, double>;

struct FoldAssigner {
    std::vector<Shares> groups;
    std::vector<int> groupsOfClass;

    /// Assigns the groups, largest first, each to the fold that has least of its classes. Empty if a class of several
    /// groups ends up in one fold.
    std::vector<int> assign(int foldCount, Random& random, bool largestFirst) const
    {
        std::vector<int> order(groups.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [this](int group) { return groups[group].empty(); });
        random.shuffle(order);
        if (largestFirst) {
            std::ranges::stable_sort(order, std::greater(), [this](int group) {
                return std::ranges::max_element(groups[group], {}, &Shares::value_type::second)->second;
            });
        }

        std::vector<std::vector<double>> held(foldCount, std::vector<double>(groupsOfClass.size()));
        std::vector<std::vector<int>> groupsHeld(foldCount, std::vector<int>(groupsOfClass.size()));
        std::vector<double> sizes(foldCount);
        std::vector<int> folds(groups.size());
        for (const int group : order) {
            const auto cost = [&](int fold) {
                int confined = 0;
                double crowding = 0;
                for (const auto& [classIndex, share] : groups[group]) {
                    const int others = groupsOfClass[classIndex] - 1;
                    confined += others > 0 && groupsHeld[fold][classIndex] == others ? 1 : 0;
                    crowding += share * held[fold][classIndex];
                }
                return std::tuple(confined, crowding, sizes[fold]);
            };
            int best = 0;
            for (int fold = 1; fold < foldCount; ++fold)
                best = cost(fold) < cost(best) ? fold : best;
            if (std::get<0>(cost(best)) > 0)
                return {};
            folds[group] = best;
            for (const auto& [classIndex, share] : groups[group]) {
                held[best][classIndex] += share;
                ++groupsHeld[best][classIndex];
                sizes[best] += share;
            }
        }
        return folds;
    }
};

FoldAssigner assignerFor(std::span<const Member> members)
{
    std::vector<int> classSizes(std::ranges::max(members, {}, &Member::classIndex).classIndex + 1);
    FoldAssigner assigner{std::vector<Shares>(std::ranges::max(members, {}, &Member::group).group + 1),
                          std::vector<int>(classSizes.size())};
    for (const auto& [classIndex, group] : members) {
        ++classSizes[classIndex];
        if (++assigner.groups[group][classIndex] == 1)
            ++assigner.groupsOfClass[classIndex];
    }
    for (Shares& shares : assigner.groups) {
        for (auto& [classIndex, share] : shares)
            share /= classSizes[classIndex];
    }
    return assigner;
}

} // namespace

std::vector<int> assignFolds(std::span<const Member> members, int foldCount, std::uint64_t seed)
{
    if (members.empty())
        return {};
    const FoldAssigner assigner = assignerFor(members);
    Random random(seed);
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const std::vector<int> foldOfGroup = assigner.assign(foldCount, random, attempt == 0);
        if (foldOfGroup.empty())
            continue;
        std::vector<int> folds;
        for (const Member& member : members)
            folds.push_back(foldOfGroup[member.group]);
        return folds;
    }
    throw Error(QObject::tr("These groups cannot be dealt into %1 folds so that every class is always in the training "
                            "part. Use more folds.")
                    .arg(foldCount));
}

} // namespace tymbal
