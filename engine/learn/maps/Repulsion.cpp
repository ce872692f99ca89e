#include "engine/learn/maps/Repulsion.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"

#include <numeric>

namespace tymbal {
namespace {

constexpr std::uint32_t leafSize = 8;
constexpr std::size_t blockGroups = 16;
/// A node acts as one point where its size is below this share of its distance from the group's nearest edge.
constexpr float openingAngle = 0.6F;

using Lanes = std::array<float, Repulsion::groupSize>;
struct Sums {
    Lanes x{};
    Lanes y{};
    Lanes weights{};
};

constexpr Vectorised sumPushes = [](const Lanes& xs, const Lanes& ys,
                                    std::span<const Repulsion::Source> sources) -> Sums {
    Sums sums;
    for (const auto& [place, count] : sources) {
        for (std::size_t lane = 0; lane < xs.size(); ++lane) {
            const float dx = xs[lane] - place.x;
            const float dy = ys[lane] - place.y;
            const float weight = 1 / (1 + dx * dx + dy * dy);
            const float all = count * weight;
            sums.weights[lane] += all;
            sums.x[lane] += all * weight * dx;
            sums.y[lane] += all * weight * dy;
        }
    }
    return sums;
};

Place lower(Place one, Place other)
{
    return {std::min(one.x, other.x), std::min(one.y, other.y)};
}

Place higher(Place one, Place other)
{
    return {std::max(one.x, other.x), std::max(one.y, other.y)};
}

} // namespace

void Repulsion::arrange(std::span<const Place> places)
{
    m_points.resize(places.size());
    for (std::uint32_t i = 0; i < places.size(); ++i)
        m_points[i] = {places[i], i};
    m_nodes.clear();
    m_groups.clear();
    if (!places.empty())
        split(0, places.size(), false);
}

void Repulsion::split(std::uint32_t first, std::uint32_t end, bool inGroup)
{
    const std::size_t index = m_nodes.size();
    const std::uint32_t count = end - first;
    Node node{.first = first, .end = end};
    m_nodes.push_back(node);
    if (!inGroup && count <= groupSize)
        m_groups.push_back(index);
    if (count > leafSize) {
        // Halves are whole numbers of groups, and of leaves, so that no lanes are idle.
        const std::uint32_t unit = count > groupSize ? groupSize : leafSize;
        const std::uint32_t middle = first + (count + unit - 1) / unit / 2 * unit;
        fitBox(node);
        const auto along = node.high.x - node.low.x > node.high.y - node.low.y ? &Place::x : &Place::y;
        std::ranges::nth_element(m_points.begin() + first, m_points.begin() + middle, m_points.begin() + end, {},
                                 [along](const Point& point) { return point.place.*along; });
        split(first, middle, count <= groupSize);
        split(middle, end, count <= groupSize);
    }
    m_nodes[index].next = m_nodes.size();
}

void Repulsion::fitBox(Node& node) const
{
    Place sum;
    node.low = node.high = m_points[node.first].place;
    for (std::uint32_t i = node.first; i < node.end; ++i) {
        const Place place = m_points[i].place;
        node.low = lower(node.low, place);
        node.high = higher(node.high, place);
        sum = {sum.x + place.x, sum.y + place.y};
    }
    const auto count = static_cast<float>(node.end - node.first);
    node.centre = {{sum.x / count, sum.y / count}, count};
}

void Repulsion::refit(std::span<const Place> places)
{
    for (Point& point : m_points)
        point.place = places[point.index];
    for (std::size_t index = m_nodes.size(); index-- > 0;) {
        Node& node = m_nodes[index];
        if (node.next == index + 1) {
            fitBox(node);
        } else {
            const Node& one = m_nodes[index + 1];
            const Node& other = m_nodes[one.next];
            const float count = one.centre.count + other.centre.count;
            const auto between = [share = other.centre.count / count](float a, float b) { return a + share * (b - a); };
            node.centre = {
                {between(one.centre.place.x, other.centre.place.x), between(one.centre.place.y, other.centre.place.y)},
                count};
            node.low = lower(one.low, other.low);
            node.high = higher(one.high, other.high);
        }
        const float size = std::max(node.high.x - node.low.x, node.high.y - node.low.y);
        node.squareSize = size * size;
    }
}

void Repulsion::listSources(const Node& group, std::vector<Source>& sources) const
{
    // The kernel is smooth at short range, so even a node that overlaps the group acts as one if it is small enough.
    constexpr float softening = 0.1F;
    sources.clear();
    for (std::uint32_t index = 0; index < m_nodes.size();) {
        const Node& node = m_nodes[index];
        const Place centre = node.centre.place;
        const Place nearest = lower(higher(centre, group.low), group.high);
        const float dx = centre.x - nearest.x;
        const float dy = centre.y - nearest.y;
        if (node.squareSize < openingAngle * openingAngle * (dx * dx + dy * dy + softening)) {
            sources.push_back(node.centre);
            index = node.next;
        } else if (node.next == ++index) {
            for (std::uint32_t i = node.first; i < node.end; ++i)
                sources.push_back({m_points[i].place});
        }
    }
}

double Repulsion::push(std::span<const Place> places, std::span<Place> pushes, const Progress& progress)
{
    refit(places);
    std::vector<double> weights(m_groups.size());
    forEachBlock(m_groups.size(), blockGroups, progress, [&](std::size_t first, std::size_t count) {
        std::vector<Source> sources;
        for (std::size_t i = first; i < first + count; ++i) {
            const Node& group = m_nodes[m_groups[i]];
            const std::span points = std::span(m_points).subspan(group.first, group.end - group.first);
            Lanes xs{};
            Lanes ys{};
            for (std::size_t lane = 0; lane < points.size(); ++lane) {
                xs[lane] = points[lane].place.x;
                ys[lane] = points[lane].place.y;
            }
            listSources(group, sources);
            const Sums sums = sumPushes(xs, ys, sources);
            for (std::size_t lane = 0; lane < points.size(); ++lane) {
                pushes[points[lane].index] = {sums.x[lane], sums.y[lane]};
                weights[i] += sums.weights[lane] - 1.0; // less its own
            }
        }
    });
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

} // namespace tymbal
