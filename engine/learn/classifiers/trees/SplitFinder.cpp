#include "engine/learn/classifiers/trees/SplitFinder.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"

#include <bit>
#include <numeric>
#include <utility>

namespace tymbal {
namespace {

constexpr std::size_t wordBits = 64;

/// Calls `visit` with the place of each set bit of `words[index]` among all the bits of `words`, and clears the word.
template <class Visit>
void drainBits(std::vector<std::uint64_t>& words, std::size_t index, const Visit& visit)
{
    for (std::uint64_t bits = std::exchange(words[index], 0); bits != 0; bits &= bits - 1)
        visit(index * wordBits + std::countr_zero(bits));
}

void setBit(std::vector<std::uint64_t>& words, std::size_t place)
{
    words[place / wordBits] |= std::uint64_t{1} << (place % wordBits);
}

/// Halfway, unless that rounds to `high`, which has to stay above the threshold.
float thresholdBetween(float low, float high)
{
    const float middle = std::midpoint(low, high);
    return middle < high ? middle : low;
}

} // namespace

RankedFeatures::RankedFeatures(const arma::fmat& values, const Progress& progress)
    : m_values(values), m_ranks(values.n_rows)
{
    struct Entry {
        float value;
        std::uint32_t instance;
    };
    forEachBlock(values.n_rows, 1, progress, [&](std::size_t feature, std::size_t) {
        std::vector<Entry> entries(values.n_cols);
        for (std::uint32_t instance = 0; instance < entries.size(); ++instance)
            entries[instance] = {values.at(feature, instance), instance};
        std::ranges::stable_sort(entries, {}, &Entry::value);
        m_ranks[feature].resize(entries.size());
        for (std::uint32_t rank = 0; rank < entries.size(); ++rank)
            m_ranks[feature][entries[rank].instance] = rank;
    });
}

SplitFinder::SplitFinder(const RankedFeatures& features, int classCount, std::size_t leafSize)
    : m_features(features),
      m_leafSize(leafSize),
      m_weights(classCount),
      m_weightsBelow(classCount),
      m_rankBits(blockCount(features.values().n_cols, wordBits)),
      m_wordBits(blockCount(m_rankBits.size(), wordBits)),
      m_atRank(features.values().n_cols),
      m_sorted(m_atRank.size()),
      m_above(m_atRank.size())
{
}

void SplitFinder::start(std::span<TreeSample> samples)
{
    for (const int id : m_classes)
        m_weights[id] = 0;
    m_classes.clear();
    for (const TreeSample& sample : samples) {
        if (m_weights[sample.classId] == 0)
            m_classes.push_back(sample.classId);
        m_weights[sample.classId] += sample.weight;
    }
    m_weight = 0;
    m_squares = 0;
    for (const int id : m_classes) {
        m_weight += m_weights[id];
        m_squares += m_weights[id] * m_weights[id];
    }
    m_samples = samples;
    m_best.reset();
    m_bestPurity = 0;
}

// Ranks are distinct and small, so marking them in a bitmap and reading it back sorts them without a comparison.
// The second level lets a small node skip the empty words.
void SplitFinder::sortBy(std::uint32_t feature)
{
    const std::vector<std::uint32_t>& ranks = m_features.ranks(feature);
    std::uint32_t index = 0;
    for (const TreeSample& sample : m_samples) {
        const std::uint32_t rank = ranks[sample.instance];
        m_atRank[rank] = index++;
        setBit(m_rankBits, rank);
        setBit(m_wordBits, rank / wordBits);
    }
    std::uint32_t* next = m_sorted.data();
    for (std::size_t group = 0; group < m_wordBits.size(); ++group) {
        drainBits(m_wordBits, group, [&](std::size_t word) {
            drainBits(m_rankBits, word, [&](std::size_t rank) { *next++ = m_atRank[rank]; });
        });
    }
}

bool SplitFinder::tryFeature(std::uint32_t feature)
{
    sortBy(feature);
    const auto sampleAt = [&](std::size_t place) -> const TreeSample& { return m_samples[m_sorted[place]]; };
    const auto valueAt = [&](std::size_t place) { return m_features.values().at(feature, sampleAt(place).instance); };
    if (valueAt(0) == valueAt(m_samples.size() - 1))
        return false;

    for (const int id : m_classes)
        m_weightsBelow[id] = 0;
    double below = 0;
    double squaresBelow = 0;
    double squaresAbove = m_squares;
    std::optional<std::size_t> bestPlace;
    for (std::size_t place = 0; place + m_leafSize < m_samples.size(); ++place) {
        const auto [instance, id, weight] = sampleAt(place);
        const double growth = 2 * m_weightsBelow[id] + weight;
        m_weightsBelow[id] += weight;
        squaresBelow += weight * growth;
        squaresAbove -= weight * (2 * m_weights[id] - growth);
        below += weight;

        // The weighted Gini impurity of the two sides is the node's weight less this purity:
        // squaresBelow / below + squaresAbove / above.
        const double above = m_weight - below;
        const double scaledPurity = squaresBelow * above + squaresAbove * below;
        if (scaledPurity > m_bestPurity * (below * above) && place + 1 >= m_leafSize &&
            valueAt(place) < valueAt(place + 1)) {
            m_bestPurity = scaledPurity / (below * above);
            bestPlace = place;
        }
    }
    if (bestPlace) {
        m_best = Split{feature, thresholdBetween(valueAt(*bestPlace), valueAt(*bestPlace + 1)),
                       m_features.ranks(feature)[sampleAt(*bestPlace).instance]};
    }
    return true;
}

std::size_t SplitFinder::partition()
{
    // Writing each sample to both sides avoids a branch that cannot be predicted.
    const std::vector<std::uint32_t>& ranks = m_features.ranks(m_best->feature);
    const std::uint32_t lastRank = m_best->lastRank;
    std::size_t below = 0;
    std::size_t above = 0;
    for (const TreeSample sample : m_samples) {
        const bool isAbove = ranks[sample.instance] > lastRank;
        m_samples[below] = sample;
        m_above[above] = sample;
        below += !isAbove;
        above += isAbove;
    }
    std::copy_n(m_above.begin(), above, m_samples.subspan(below).begin());
    return below;
}

} // namespace tymbal
