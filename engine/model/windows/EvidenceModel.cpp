#include "engine/model/windows/EvidenceModel.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/dataset/pipeline/Sharpness.h"
#include "engine/learn/ModelStream.h"

namespace tymbal {
namespace {

constexpr std::size_t mostGateSongs = 2400;
constexpr std::size_t mostGateBackground = 2000;
constexpr std::size_t fewestOfAGroup = 2;

/// About `most` instances, or a few of each group where that is more: as many of each class, and within it of each
/// group.
std::vector<std::size_t> sampleOf(const Examples& examples, std::size_t most, Random& random)
{
    std::map<int, std::map<int, std::vector<std::size_t>>> byClass;
    for (std::size_t index = 0; index < examples.classes.size(); ++index)
        byClass[examples.classes[index]][examples.groups[index]].push_back(index);
    std::vector<std::size_t> sample;
    for (auto& [id, groups] : byClass) {
        const std::size_t share = std::max(most / byClass.size() / groups.size(), fewestOfAGroup);
        for (auto& [group, indices] : groups) {
            random.shuffle(indices);
            indices.resize(std::min(share, indices.size()));
            sample.insert(sample.end(), indices.begin(), indices.end());
        }
    }
    return sample;
}

std::unique_ptr<Model> learnGate(const Examples& songs, const Examples& background, std::uint64_t seed,
                                 const Progress& progress)
{
    Random random(seed);
    const std::vector<std::size_t> songSample = sampleOf(songs, mostGateSongs, random);
    const std::vector<std::size_t> otherSample = sampleOf(background, mostGateBackground, random);
    const arma::fmat features =
        arma::join_rows(selectColumns(songs.features, songSample), selectColumns(background.features, otherSample));
    std::vector<int> classes(songSample.size());
    classes.resize(features.n_cols, 1);
    return learn({{"svm"}}, {features, classes, 2}, seed, progress);
}

std::unique_ptr<Model> loadShaped(ModelReader& in, ModelShape shape)
{
    std::unique_ptr<Model> model = loadModel(in.bytes());
    ModelReader::require(model->featureCount() == shape.features && model->classCount() == shape.classes);
    return model;
}

} // namespace

Evidence Evidence::of(const arma::fmat& columns)
{
    return {meanColumn(columns), columns.n_cols};
}

void Evidence::add(std::span<const float> more, std::size_t count)
{
    values.resize(more.size());
    instances += count;
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] += (more[i] - values[i]) * (static_cast<float>(count) / instances);
}

EvidenceModel::EvidenceModel(const Learner& learner, const Examples& songs, int classCount, const Examples& background,
                             std::uint64_t seed, const Progress& progress)
    : m_classifier(learn(learner, songs.set(classCount), seed, progress.part(0.7))),
      m_gate(learnGate(songs, background, seed, progress.part(0.3))),
      m_centres(songs.set(classCount))
{
}

EvidenceModel::EvidenceModel(ModelReader& in, ModelShape shape)
    : m_classifier(loadShaped(in, shape)), m_gate(loadShaped(in, {shape.features, 2})), m_centres(in, shape)
{
}

void EvidenceModel::save(ModelWriter& out) const
{
    out.bytes(saveModel(*m_classifier));
    out.bytes(saveModel(*m_gate));
    m_centres.save(out);
}

arma::fmat EvidenceModel::evidence(const arma::fmat& features, const Progress& progress) const
{
    const arma::fmat scores = m_classifier->scores(features, progress.part(0.5));
    const arma::fmat margins = m_gate->scores(features, progress.part(0.5));
    const arma::fmat distances = m_centres.distances(features);
    return arma::join_cols(scores, distances, margins.row(1));
}

} // namespace tymbal
