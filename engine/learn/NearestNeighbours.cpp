#include "NearestNeighbours.h"

#include "ClassRows.h"
#include "ModelStream.h"
#include "Neighbours.h"
#include "Random.h"
#include "RowBlocks.h"
#include "Softmax.h"

#include <QObject>

#include <bit>
#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t scoringRows = 2048;
constexpr std::size_t mostNeighbours = 1000;
/// The most that nearness adds to a vote. It settles ties, which would otherwise go to the class that is listed first.
constexpr float nearnessBonus = 0.01F;

/// The training rows of one class that lie on one point.
struct Voters {
    std::uint32_t point = 0;
    std::uint32_t classId = 0;
    std::uint32_t rows = 0;
};

class NeighboursModel : public Model {
public:
    /// `voters` are in order of point, and each point has some.
    NeighboursModel(ModelShape shape, std::size_t count, Matrix points, std::vector<Voters> voters)
        : Model(shape),
          m_count(count),
          m_points(std::move(points)),
          m_voters(std::move(voters)),
          m_classRows(shape.classes)
    {
        for (const Voters& each : m_voters)
            m_classRows[each.classId] += each.rows;
    }

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        Matrix votes(rows.rows(), classCount());
        const std::size_t count = std::min(m_count, m_points.rows());
        forEachRowBlock(rows.rows(), scoringRows, progress, [&](std::size_t first, std::size_t height) {
            Matrix queries(height, featureCount());
            std::copy_n(rows.row(first).data(), height * featureCount(), queries.data());
            const std::vector<Neighbour> found = nearestNeighbours(m_points, queries, count, progress.part(0));
            for (std::size_t row = 0; row < height; ++row)
                vote(std::span(found).subspan(row * count, count), votes.row(first + row));
        });
        return sharesOfRows(std::move(votes));
    }

    Matrix probabilities(const Matrix& rows, const Progress& progress) const override { return scores(rows, progress); }

    void save(ModelWriter& out) const override
    {
        out.integer(m_count);
        out.integer(m_points.rows());
        out.matrix(m_points);
        out.integer(m_voters.size());
        for (const Voters& each : m_voters) {
            out.integer(each.point);
            out.integer(each.classId);
            out.integer(each.rows);
        }
    }

private:
    void vote(std::span<const Neighbour> nearest, std::span<float> votes) const
    {
        std::size_t counted = 0;
        for (auto next = nearest.begin(); next != nearest.end() && counted < m_count; ++next) {
            const float weight = 1 + nearnessBonus / (1 + std::sqrt(next->squareDistance));
            for (const Voters& each : std::ranges::equal_range(m_voters, next->row, {}, &Voters::point)) {
                votes[each.classId] += weight * static_cast<float>(each.rows / m_classRows[each.classId]);
                counted += each.rows;
            }
        }
    }

    std::size_t m_count;
    Matrix m_points;
    std::vector<Voters> m_voters;
    std::vector<double> m_classRows;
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
    // Sorting by a hash brings identical rows together. It also shuffles the others, so that a search soon meets near
    // points, and of equally near ones no class's come first.
    std::vector<std::tuple<std::uint64_t, int, std::size_t>> order;
    order.reserve(data.rows.rows());
    for (std::size_t row = 0; row < data.rows.rows(); ++row) {
        progress.check();
        std::uint64_t hash = 0;
        for (const float value : data.rows.row(row))
            hash = Random(hash ^ std::bit_cast<std::uint32_t>(value + 0.0F)).next(); // -0 + 0 is 0
        order.emplace_back(Random::derive(seed, hash), data.classes[row], row);
    }
    std::ranges::sort(order);

    std::vector<std::size_t> distinct;
    std::vector<Voters> voters;
    for (const auto& [hash, id, row] : order) {
        const bool isNew = distinct.empty() || !std::ranges::equal(data.rows.row(row), data.rows.row(distinct.back()));
        if (isNew)
            distinct.push_back(row);
        if (isNew || std::cmp_not_equal(voters.back().classId, id))
            voters.push_back({static_cast<std::uint32_t>(distinct.size() - 1), static_cast<std::uint32_t>(id)});
        ++voters.back().rows;
    }
    progress.advance(1);
    return std::make_unique<NeighboursModel>(shapeOf(data), m_count, data.rows.select(distinct), std::move(voters));
}

std::unique_ptr<Model> NearestNeighbours::load(ModelReader& in, ModelShape shape) const
{
    const std::size_t count = in.integerBelow(mostNeighbours + 1);
    Matrix points = in.matrix(in.count(shape.features), shape.features);
    std::vector<Voters> voters(in.count(3));
    std::size_t reached = 0;
    for (Voters& each : voters) {
        each.point = in.integerBelow(reached + 1);
        each.classId = in.integerBelow(shape.classes);
        each.rows = in.integerBelow(UINT32_MAX);
        ModelReader::require(each.point + 1 >= reached && each.rows > 0);
        reached = each.point + 1;
    }
    ModelReader::require(count > 0 && reached > 0 && reached == points.rows());
    return std::make_unique<NeighboursModel>(shape, count, std::move(points), std::move(voters));
}

} // namespace tymbal
