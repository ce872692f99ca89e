#include "engine/learn/network/NetworkTrainer.h"

#include "engine/core/Parallel.h"
#include "engine/core/numeric/Vectorised.h"

namespace tymbal {
namespace {

constexpr std::size_t keptScenes = 60'000;
constexpr std::size_t scenesInRound = 512;
/// How often each scene is learnt from, on average.
constexpr std::size_t passes = 4;
constexpr std::size_t partsInBatch = 4;
constexpr std::size_t scenesInPart = 32;
constexpr double longestStep = 0.008;
/// Weights shrink by this share of each step, which keeps them small.
constexpr float decay = 0.3F;
/// The mean network is that of about this share of all the steps.
constexpr double averagedShare = 0.03;
constexpr float codesInUnit = 127 / BandNetwork::widestScore;

constexpr Vectorised decode = [](const std::int8_t* __restrict codes, std::size_t count, float* __restrict values) {
    for (std::size_t i = 0; i < count; ++i)
        values[i] = codes[i] * (1 / codesInUnit);
};

/// The nearest matrix whose singular values are all about 1, by the Newton-Schulz steps of Jordan and others (2024).
arma::fmat orthogonalised(arma::fmat matrix)
{
    matrix /= arma::norm(matrix, "fro") + 1e-12F;
    for (int round = 0; round < 5; ++round) {
        const arma::fmat gram = matrix * matrix.t();
        arma::fmat factor = 2.0315F * gram * gram - 4.775F * gram;
        factor.diag() += 3.4445F;
        matrix = factor * matrix;
    }
    return matrix;
}

} // namespace

NetworkTrainer::NetworkTrainer(BandNetwork network, std::size_t scenes, double boldness, std::uint64_t seed)
    : m_network(network),
      m_mean(std::move(network)),
      m_momenta(m_network.weights()),
      m_slopes(partsInBatch),
      m_truths(std::min(scenes, keptScenes)),
      m_featureCount(m_network.featureCount()),
      m_allSteps(scenes * passes / (partsInBatch * scenesInPart)),
      m_allScenes(scenes),
      m_boldness(boldness),
      m_random(seed)
{
    m_features.resize(m_truths.size() * m_featureCount * networkBandCount);
    for (arma::fmat& part : m_momenta)
        part.zeros();
    m_squares = m_momenta;
}

void NetworkTrainer::takeIn(const SceneSource& source, std::size_t scenes, const Progress& progress)
{
    parallelFor(scenes, [&](std::size_t i) {
        progress.check();
        const std::size_t place = (m_scenes + i) % m_truths.size();
        arma::fmat features(m_featureCount, networkBandCount, arma::fill::none);
        m_truths[place] = source(m_scenes + i, {features.memptr(), features.n_elem});
        m_network.standardise(features);
        std::ranges::transform(features, &m_features[place * features.n_elem], [](float score) {
            return static_cast<std::int8_t>(static_cast<int>(score * codesInUnit + 128.5F) - 128);
        });
    });
    m_scenes += scenes;
}

/// Inner layers move by orthogonalised momentum (Muon), and the rest by Adam (Kingma and Ba, 2015).
void NetworkTrainer::step(double size)
{
    const std::uint64_t seed = m_random.next();
    const std::size_t kept = std::min(m_scenes, m_truths.size());
    parallelFor(partsInBatch, [&](std::size_t part) {
        Random random(Random::derive(seed, part));
        arma::fmat features(m_featureCount, scenesInPart * networkBandCount, arma::fill::none);
        std::array<const SceneTruth*, scenesInPart> truths{};
        const std::size_t length = m_featureCount * networkBandCount;
        for (std::size_t i = 0; i < scenesInPart; ++i) {
            // The newer the scene, the likelier, or the first would be learnt by heart.
            const auto age = static_cast<std::size_t>(kept * std::pow(random.uniform(), 1.5));
            const std::size_t place = (m_scenes - 1 - age) % m_truths.size();
            decode(&m_features[place * length], length, features.colptr(i * networkBandCount));
            truths[i] = &m_truths[place];
        }
        m_network.gradient(features, truths, random, m_slopes[part]);
    });

    ++m_steps;
    const auto newShare = static_cast<float>(1 / std::clamp<double>(averagedShare * m_allSteps, 1, m_steps));
    parallelFor(m_momenta.size(), [&](std::size_t index) {
        arma::fmat& slope = m_slopes[0][index];
        for (std::size_t part = 1; part < partsInBatch; ++part)
            slope += m_slopes[part][index];
        arma::fmat& weights = m_network.weights()[index];
        arma::fmat& momentum = m_momenta[index];
        momentum += 0.1F * (slope - momentum);
        const auto rate = static_cast<float>(size * longestStep);
        const BandNetwork::Role role = BandNetwork::roleOf(index);
        if (role != BandNetwork::Role::Offsets)
            weights *= 1 - rate * decay;
        if (role == BandNetwork::Role::Inner) {
            // The factor makes its steps as long as Adam's (Liu and others, 2025).
            const auto factor = static_cast<float>(0.2 * std::sqrt(weights.n_cols));
            weights -= rate * factor * orthogonalised(0.9F * momentum + 0.1F * slope);
        } else {
            arma::fmat& squares = m_squares[index];
            squares += std::max(0.01F, 1.0F / m_steps) * (arma::square(slope) + 1e-12F - squares);
            weights -= rate * momentum / (arma::sqrt(squares) + 1e-4F);
        }
        m_mean.weights()[index] += newShare * (weights - m_mean.weights()[index]);
    });
}

void NetworkTrainer::learn(const SceneSource& source, std::size_t scenes, const Progress& progress)
{
    constexpr double risingShare = 0.03;
    constexpr double fallingShare = 0.5;
    for (std::size_t left = scenes; left > 0;) {
        const std::size_t round = std::min({left, scenesInRound, m_truths.size()});
        takeIn(source, round, progress);
        left -= round;
        while (m_steps < m_allSteps * m_scenes / m_allScenes) {
            progress.check();
            const double done = (m_steps + 0.5) / m_allSteps;
            step(m_boldness * std::min({done / risingShare, 1.0, (1 - done) / fallingShare}));
        }
        progress.advance(static_cast<double>(round) / scenes);
    }
}

} // namespace tymbal
