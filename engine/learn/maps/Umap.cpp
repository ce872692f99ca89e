#include "engine/learn/maps/Umap.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/maps/NeighbourGraph.h"
#include "engine/learn/maps/Pca.h"

#include <QObject>

#include <bit>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 256;
constexpr double startingSpread = 2.5;
constexpr float longestMove = 4;
/// The paper draws five random points to push for each pull. Eight fill the processor's lanes, and push as hard in all.
constexpr std::size_t pushers = 8;
constexpr float pusherWeight = 5.0F / pushers;

/// How alike two points on the map are: 1 / (1 + a d^2b) at the distance d.
struct Curve {
    float a = 1;
    float b = 1;
};

/// The least-squares fit, by Gauss and Newton, to 1 up to `spacing` and an exponential decay beyond it.
Curve curveFor(double spacing)
{
    constexpr int samples = 300;
    constexpr double reach = 3;
    double a = 1;
    double b = 1;
    for (int iteration = 0; iteration < 30; ++iteration) {
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double towardsA = 0;
        double towardsB = 0;
        for (int i = 1; i <= samples; ++i) {
            const double distance = reach * i / samples;
            const double power = std::pow(distance, 2 * b);
            const double value = 1 / (1 + a * power);
            const double error = std::exp(std::min(0.0, spacing - distance)) - value;
            const double byA = -power * value * value;
            const double byB = 2 * a * std::log(distance) * byA;
            aa += byA * byA;
            ab += byA * byB;
            bb += byB * byB;
            towardsA += byA * error;
            towardsB += byB * error;
        }
        // Half steps, since whole ones overshoot for a wide spacing.
        const double scale = 0.5 / (aa * bb - ab * ab);
        a += scale * (bb * towardsA - ab * towardsB);
        b += scale * (aa * towardsB - ab * towardsA);
    }
    return {static_cast<float>(a), static_cast<float>(b)};
}

/// To within 1%, for a positive `value`, with parabolas through the float's mantissa: ample for a noisy descent.
inline float roughPower(float value, float exponent)
{
    const auto bits = std::bit_cast<std::int32_t>(value);
    const float fraction = static_cast<float>(bits & 0x7fffff) * 0x1p-23F;
    const float doublings = static_cast<float>(bits) * 0x1p-23F - 127 + 0.3466F * fraction * (1 - fraction);
    const auto result = static_cast<std::int32_t>((exponent * doublings + 127) * 0x1p23F);
    const float rest = static_cast<float>(result & 0x7fffff) * 0x1p-23F;
    return std::bit_cast<float>(result - static_cast<std::int32_t>(0.3431F * 0x1p23F * rest * (1 - rest)));
}

inline float limited(float move)
{
    return std::min(std::max(move, -longestMove), longestMove);
}

/// The nearest neighbour weighs 1, and all of them together the logarithm of their number.
void weighByDistance(std::span<float> squares)
{
    const auto apart = std::ranges::find_if(squares, [](float square) { return square > 0; });
    const float nearest = apart == squares.end() ? 0 : std::sqrt(*apart);
    for (float& square : squares)
        square = std::max(0.0F, std::sqrt(square) - nearest);
    decayToTarget(squares, std::log2(squares.size() + 1.0), [](double sum, double) { return sum; });
}

struct Step {
    const NeighbourGraph& graph;
    std::span<const Place> places;
    Curve curve;
    float number = 0; ///< from 0
    float rate = 1;
};

/// Where the links that take part in this step, each in its share of all the steps, bring a point.
constexpr Vectorised moved = [](const Step& step, std::size_t point, Random& random) -> Place {
    // Keeps powers of a distance far from the denormal numbers.
    constexpr float touching = 1e-8F;
    const auto [a, b] = step.curve;
    Place own = step.places[point];
    for (const auto& [other, weight] : step.graph.linksOf(point)) {
        if (static_cast<int>((step.number + 1) * weight) == static_cast<int>(step.number * weight))
            continue;
        std::array<float, pushers> dxs;
        std::array<float, pushers> dys;
        for (std::size_t i = 0; i < pushers; i += 2) {
            const std::uint64_t bits = random.next();
            for (std::size_t half = 0; half < 2; ++half) {
                const std::size_t pusher = ((bits >> (32 * half)) & 0xffffffff) * step.places.size() >> 32;
                const Place place = pusher == point ? own : step.places[pusher];
                dxs[i + half] = own.x - place.x;
                dys[i + half] = own.y - place.y;
            }
        }
        for (std::size_t i = 0; i < pushers; ++i) {
            const float square = dxs[i] * dxs[i] + dys[i] * dys[i] + touching;
            const float push = 2 * b / ((0.001F + square) * (1 + a * roughPower(square, b)));
            dxs[i] = limited(push * dxs[i]);
            dys[i] = limited(push * dys[i]);
        }
        Place move{pusherWeight * std::reduce(dxs.begin(), dxs.end()),
                   pusherWeight * std::reduce(dys.begin(), dys.end())};

        // In the paper a link pulls each end twice: as its own and as the other's.
        const float dx = step.places[other].x - own.x;
        const float dy = step.places[other].y - own.y;
        const float square = dx * dx + dy * dy + touching;
        const float power = a * roughPower(square, b);
        const float pull = 2 * b * power / (square * (1 + power));
        move = {move.x + 2 * limited(pull * dx), move.y + 2 * limited(pull * dy)};
        own = {own.x + step.rate * move.x, own.y + step.rate * move.y};
    }
    return own;
};

} // namespace

MethodInfo Umap::info()
{
    return {"umap",
            QObject::tr("UMAP"),
            QObject::tr("Draws similar sounds into tight clusters, which are easy to lasso."),
            {{"neighbours",
              QObject::tr("Neighbours"),
              {},
              QObject::tr("Few show fine detail, and many the broad arrangement."),
              15,
              3,
              200},
             {"spacing",
              QObject::tr("Spacing"),
              {},
              QObject::tr("How far apart the points of a cluster are kept: UMAP's minimum distance."),
              0.4,
              0,
              1,
              2},
             {"steps", QObject::tr("Steps"), {}, QObject::tr("How long the map is given to settle."), 400, 50, 5000}}};
}

Umap::Umap(const Settings& settings)
    : m_neighbours(static_cast<std::size_t>(settings.at("neighbours"))),
      m_spacing(settings.at("spacing")),
      m_steps(static_cast<int>(settings.at("steps")))
{
}

Placement Umap::place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                      const PlacesWatcher& watch) const
{
    std::vector<Place> places = startingPlaces(instances, startingSpread, seed, progress.part(0.01));
    if (watch)
        watch(places);
    const NeighbourGraph graph(
        instances, m_neighbours - 1, weighByDistance, [](float one, float other) { return one + other - one * other; },
        progress.part(0.39));

    const Curve curve = curveFor(m_spacing);
    std::vector<Place> next(places.size());
    for (int number = 0; number < m_steps; ++number) {
        const Step step{graph, places, curve, static_cast<float>(number), 1 - static_cast<float>(number) / m_steps};
        forEachBlock(places.size(), blockSize, progress.part(0.6 / m_steps), [&](std::size_t first, std::size_t count) {
            Random random(Random::derive(Random::derive(seed, number), first));
            for (std::size_t point = first; point < first + count; ++point)
                next[point] = moved(step, point, random);
        });
        places.swap(next);
        if (watch)
            watch(places);
    }
    return {std::move(places)};
}

} // namespace tymbal
