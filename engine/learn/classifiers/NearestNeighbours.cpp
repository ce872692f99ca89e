#include "engine/learn/classifiers/NearestNeighbours.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Neighbours.h"
#include "engine/learn/Softmax.h"

#include <QObject>

#include <bit>
#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t scoringBlock = 2048;
constexpr std::size_t mostNeighbours = 1000;
/// The most that nearness adds to a vote. It settles ties, which would otherwise go to the class that is listed first.
constexpr float nearnessBonus = 0.01F;

/// The training instances of one class that lie on one point.
struct Voters {
    std::uint32_t point = 0;
    std::uint32_t classId = 0;
    std::uint32_t instances = 0;
};

class NeighboursModel : public Model {
public:
    /// `voters` are in order of point, and each point has some.
    NeighboursModel(ModelShape shape, std::size_t count, arma::fmat points, std::vector<Voters> voters)
        : Model(shape),
          m_count(count),
          m_points(std::move(points)),
          m_voters(std::move(voters)),
          m_classInstances(shape.classes)
    {
        for (const Voters& each : m_voters)
            m_classInstances[each.classId] += each.instances;
    }

    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override
    {
        arma::fmat votes(classCount(), instances.n_cols);
        const std::size_t count = std::min<std::size_t>(m_count, m_points.n_cols);
        forEachBlock(instances.n_cols, scoringBlock, progress, [&](std::size_t first, std::size_t size) {
            const arma::fmat queries = borrowColumns(instances, first, size);
            const std::vector<Neighbour> found = nearestNeighbours(m_points, queries, count, progress.part(0));
            for (std::size_t instance = 0; instance < size; ++instance)
                vote(std::span(found).subspan(instance * count, count), columnOf(votes, first + instance));
        });
        return sharesOfColumns(std::move(votes));
    }

    arma::fmat probabilities(const arma::fmat& instances, const Progress& progress) const override
    {
        return scores(instances, progress);
    }

    void save(ModelWriter& out) const override
    {
        out.integer(m_count);
        out.integer(m_points.n_cols);
        out.matrix(m_points);
        out.integer(m_voters.size());
        for (const Voters& each : m_voters) {
            out.integer(each.point);
            out.integer(each.classId);
            out.integer(each.instances);
        }
    }

private:
    void vote(std::span<const Neighbour> nearest, std::span<float> votes) const
    {
        std::size_t counted = 0;
        for (auto next = nearest.begin(); next != nearest.end() && counted < m_count; ++next) {
            const float weight = 1 + nearnessBonus / (1 + std::sqrt(next->squareDistance));
            for (const Voters& each : std::ranges::equal_range(m_voters, next->instance, {}, &Voters::point)) {
                votes[each.classId] += weight * static_cast<float>(each.instances / m_classInstances[each.classId]);
                counted += each.instances;
            }
        }
    }

    std::size_t m_count;
    arma::fmat m_points;
    std::vector<Voters> m_voters;
    std::vector<double> m_classInstances;
};

} // namespace

MethodInfo NearestNeighbours::info()
{
    return {.id = "knn",
            .title = QObject::tr("k-NN"),
            .summary = QObject::tr("Names a sound after the training instances that are most like it; learns at once, "
                                   "but keeps them all."),
            .parameters = {{.key = "neighbours",
                            .title = QObject::tr("Neighbours (k)"),
                            .help = QObject::tr("How many of the nearest training instances vote. Raise it if some "
                                                "labels are wrong."),
                            .defaultValue = 5,
                            .minimum = 1,
                            .maximum = mostNeighbours}}};
}

std::unique_ptr<Model> NearestNeighbours::train(const TrainingSet& data, std::uint64_t seed,
                                                const Progress& progress) const
{
    // Sorting by a hash brings identical instances together. It also shuffles the others, so that a search soon meets
    // near points, and of equally near ones no class's come first.
    std::vector<std::tuple<std::uint64_t, int, std::size_t>> order;
    order.reserve(data.instances.n_cols);
    for (std::size_t instance = 0; instance < data.instances.n_cols; ++instance) {
        progress.check();
        std::uint64_t hash = 0;
        for (const float value : columnOf(data.instances, instance))
            hash = Random(hash ^ std::bit_cast<std::uint32_t>(value + 0.0F)).next(); // -0 + 0 is 0
        order.emplace_back(Random::derive(seed, hash), data.classes[instance], instance);
    }
    std::ranges::sort(order);

    std::vector<std::size_t> distinct;
    std::vector<Voters> voters;
    for (const auto& [hash, id, instance] : order) {
        const bool isNew = distinct.empty() || !std::ranges::equal(columnOf(data.instances, instance),
                                                                   columnOf(data.instances, distinct.back()));
        if (isNew)
            distinct.push_back(instance);
        if (isNew || std::cmp_not_equal(voters.back().classId, id))
            voters.push_back({static_cast<std::uint32_t>(distinct.size() - 1), static_cast<std::uint32_t>(id)});
        ++voters.back().instances;
    }
    progress.advance(1);
    return std::make_unique<NeighboursModel>(shapeOf(data), m_count, selectColumns(data.instances, distinct),
                                             std::move(voters));
}

std::unique_ptr<Model> NearestNeighbours::load(ModelReader& in, ModelShape shape) const
{
    const std::size_t count = in.integerBelow(mostNeighbours + 1);
    arma::fmat points = in.matrix(shape.features, in.count(shape.features));
    std::vector<Voters> voters(in.count(3));
    std::size_t reached = 0;
    for (Voters& each : voters) {
        each.point = in.integerBelow(reached + 1);
        each.classId = in.integerBelow(shape.classes);
        each.instances = in.integerBelow(UINT32_MAX);
        ModelReader::require(each.point + 1 >= reached && each.instances > 0);
        reached = each.point + 1;
    }
    ModelReader::require(count > 0 && reached > 0 && reached == points.n_cols);
    return std::make_unique<NeighboursModel>(shape, count, std::move(points), std::move(voters));
}

} // namespace tymbal
