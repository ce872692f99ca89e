#include "Listener.h"

#include "ModelStream.h"
#include "Random.h"
#include "Sharpness.h"

namespace tymbal {
namespace {

constexpr std::size_t mostGateSongs = 2400;
constexpr std::size_t mostGateBackground = 2000;
constexpr std::size_t fewestOfAGroup = 2;

/// About `most` rows, or a few of each group where that is more: as many of each class, and within it of each group.
std::vector<std::size_t> sampleOf(const Examples& examples, std::size_t most, Random& random)
{
    std::map<int, std::map<int, std::vector<std::size_t>>> byClass;
    for (std::size_t row = 0; row < examples.classes.size(); ++row)
        byClass[examples.classes[row]][examples.groups[row]].push_back(row);
    std::vector<std::size_t> sample;
    for (auto& [id, groups] : byClass) {
        const std::size_t share = std::max(most / byClass.size() / groups.size(), fewestOfAGroup);
        for (auto& [group, rows] : groups) {
            random.shuffle(rows);
            rows.resize(std::min(share, rows.size()));
            sample.insert(sample.end(), rows.begin(), rows.end());
        }
    }
    return sample;
}

std::unique_ptr<Model> learnGate(const Examples& songs, const Examples& background, std::uint64_t seed,
                                 const Progress& progress)
{
    Random random(seed);
    const std::vector<std::size_t> songRows = sampleOf(songs, mostGateSongs, random);
    const std::vector<std::size_t> otherRows = sampleOf(background, mostGateBackground, random);
    Matrix rows(songRows.size() + otherRows.size(), songs.rows.columns());
    std::vector<int> classes;
    for (const auto& [examples, chosen] : {std::tie(songs, songRows), std::tie(background, otherRows)}) {
        for (const std::size_t row : chosen) {
            std::ranges::copy(examples.rows.row(row), rows.row(classes.size()).begin());
            classes.push_back(&examples == &background ? 1 : 0);
        }
    }
    return learn({{"svm"}}, {rows, classes, 2}, seed, progress);
}

std::unique_ptr<Model> loadShaped(ModelReader& in, ModelShape shape)
{
    std::unique_ptr<Model> model = loadModel(in.bytes());
    ModelReader::require(model->featureCount() == shape.features && model->classCount() == shape.classes);
    return model;
}

} // namespace

Evidence Evidence::of(const Matrix& rows)
{
    return {meanRow(rows), rows.rows()};
}

void Evidence::add(std::span<const float> more, std::size_t count)
{
    values.resize(more.size());
    instances += count;
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] += (more[i] - values[i]) * (static_cast<float>(count) / instances);
}

Listener::Listener(const Learner& learner, const Examples& songs, int classCount, const Examples& background,
                   std::uint64_t seed, const Progress& progress)
    : m_classifier(learn(learner, songs.set(classCount), seed, progress.part(0.7))),
      m_gate(learnGate(songs, background, seed, progress.part(0.3))),
      m_centres(songs.set(classCount))
{
}

Listener::Listener(ModelReader& in, ModelShape shape)
    : m_classifier(loadShaped(in, shape)), m_gate(loadShaped(in, {shape.features, 2})), m_centres(in, shape)
{
}

void Listener::save(ModelWriter& out) const
{
    out.bytes(saveModel(*m_classifier));
    out.bytes(saveModel(*m_gate));
    m_centres.save(out);
}

Matrix Listener::evidence(const Matrix& rows, const Progress& progress) const
{
    const Matrix scores = m_classifier->scores(rows, progress.part(0.5));
    const Matrix margins = m_gate->scores(rows, progress.part(0.5));
    const Matrix distances = m_centres.distances(rows);
    Matrix all(rows.rows(), 2 * scores.columns() + 1);
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const auto next = std::ranges::copy(scores.row(row), all.row(row).begin()).out;
        *std::ranges::copy(distances.row(row), next).out = margins(row, 1);
    }
    return all;
}

} // namespace tymbal
