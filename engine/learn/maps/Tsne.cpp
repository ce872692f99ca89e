#include "engine/learn/maps/Tsne.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/maps/NeighbourGraph.h"
#include "engine/learn/maps/Pca.h"
#include "engine/learn/maps/Repulsion.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 512;
constexpr double startingSpread = 1e-4;
/// Attraction is this much stronger in the first steps, while clusters form.
constexpr float earlyExaggeration = 12;
constexpr double earlyShare = 0.25;
constexpr float momentum = 0.8F;
constexpr float longestMove = 5;
constexpr int stepsPerArrangement = 8;

/// Gaussian weights that add up to 1, and are spread over about `perplexity` neighbours.
void weighByPerplexity(std::span<float> squares, double perplexity)
{
    const float nearest = squares.front();
    for (float& square : squares)
        square -= nearest;
    decayToTarget(squares, std::log(perplexity),
                  [](double sum, double weightedSum) { return std::log(sum) + weightedSum / sum; });
    const float sum = std::accumulate(squares.begin(), squares.end(), 0.0F);
    for (float& weight : squares)
        weight /= sum;
}

constexpr Vectorised pullOn = [](Place own, std::span<const NeighbourGraph::Link> links, const Place* places) -> Place {
    // Separate running sums, since the compiler may not reorder one chain of floating-point operations.
    constexpr std::size_t ways = 8;
    std::array<float, ways> xs{};
    std::array<float, ways> ys{};
    const auto add = [&](std::size_t way, const NeighbourGraph::Link& link) {
        const float dx = places[link.other].x - own.x;
        const float dy = places[link.other].y - own.y;
        const float pull = link.weight / (1 + dx * dx + dy * dy);
        xs[way] += pull * dx;
        ys[way] += pull * dy;
    };
    for (; links.size() >= ways; links = links.subspan(ways)) {
        for (std::size_t way = 0; way < ways; ++way)
            add(way, links[way]);
    }
    for (std::size_t way = 0; way < links.size(); ++way)
        add(way, links[way]);
    return {std::accumulate(xs.begin(), xs.end(), 0.0F), std::accumulate(ys.begin(), ys.end(), 0.0F)};
};

/// One coordinate's descent, with a gain that grows while the force keeps its direction (Jacobs, 1988).
struct Motion {
    float speed = 0;
    float gain = 1;

    float step(float force)
    {
        gain = force * speed > 0 ? gain + 0.2F : std::max(0.8F * gain, 0.01F);
        speed = std::clamp(momentum * speed + gain * force, -longestMove, longestMove);
        return speed;
    }
};

} // namespace

MethodInfo Tsne::info()
{
    return {"tsne",
            QObject::tr("t-SNE"),
            QObject::tr("Keeps each sound's closest neighbours best. The gaps between clusters mean little."),
            {{"perplexity",
              QObject::tr("Perplexity"),
              {},
              QObject::tr("About how many neighbours each point is kept close to."),
              30,
              2,
              100},
             {"steps", QObject::tr("Steps"), {}, QObject::tr("How long the map is given to settle."), 600, 100, 5000}}};
}

Tsne::Tsne(const Settings& settings)
    : m_perplexity(settings.at("perplexity")), m_steps(static_cast<int>(settings.at("steps")))
{
}

Placement Tsne::place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                      const PlacesWatcher& watch) const
{
    const std::size_t n = instances.n_cols;
    std::vector<Place> places = startingPlaces(instances, startingSpread, seed, progress.part(0.01));
    if (watch)
        watch(places);
    const double perplexity = std::clamp((n - 1.0) / 3, 1.0, m_perplexity);
    const NeighbourGraph graph(
        instances, static_cast<std::size_t>(3 * perplexity),
        [perplexity](std::span<float> squares) { weighByPerplexity(squares, perplexity); },
        [](float one, float other) { return (one + other) / 2; }, progress.part(0.29));

    Repulsion repulsion;
    std::vector<Place> forces(n);
    std::vector<std::array<Motion, 2>> motions(n);
    const Progress settling = progress.part(0.7);
    for (int step = 0; step < m_steps; ++step) {
        const Progress part = settling.part(0.5 / m_steps);
        if (step % stepsPerArrangement == 0)
            repulsion.arrange(places);
        const double pairWeights = repulsion.push(places, forces, part);
        // The graph's weights add up to n, not 1, which makes the learning rate n / exaggeration.
        const float exaggeration = step < earlyShare * m_steps ? earlyExaggeration : 1;
        const auto pushScale = static_cast<float>(n / std::max(pairWeights, 1e-6) / exaggeration);
        forEachBlock(n, blockSize, part, [&](std::size_t first, std::size_t count) {
            for (std::size_t i = first; i < first + count; ++i) {
                const Place pull = pullOn(places[i], graph.linksOf(i), places.data());
                forces[i] = {pull.x + pushScale * forces[i].x, pull.y + pushScale * forces[i].y};
            }
        });
        for (std::size_t i = 0; i < n; ++i) {
            places[i].x += motions[i][0].step(forces[i].x);
            places[i].y += motions[i][1].step(forces[i].y);
        }
        if (watch)
            watch(places);
    }
    return {std::move(places)};
}

} // namespace tymbal
