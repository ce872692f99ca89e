#include "engine/compare/TrialTester.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/core/numeric/Sampling.h"
#include "engine/dataset/pipeline/Sharpness.h"

#include <set>

namespace tymbal {
namespace {

constexpr double trainingShare = 0.85;
/// No fold has these numbers.
constexpr std::uint64_t splitStream = ComparisonPlan::mostFolds;
constexpr std::uint64_t importanceStream = splitStream + 1;
/// Enough to fit two numbers.
constexpr std::size_t mostCalibratingSounds = 250;

/// Collects one level's predictions, in order.
class OutcomeBuilder {
public:
    void add(std::span<const float> scores, std::size_t instances, int truth, const Sharpness& sharpness)
    {
        const auto predicted = std::ranges::max_element(scores) - scores.begin();
        m_outcome.predictions.push_back(static_cast<int>(predicted));
        Probabilities::append(m_table, sharpness.probabilities(scores, instances));
        m_outcome.confidences.push_back(m_table[m_table.size() - scores.size() + predicted]);
        int ahead = 0;
        for (int other = 0; other < std::ssize(scores); ++other)
            ahead += scores[other] > scores[truth] || (scores[other] == scores[truth] && other < truth) ? 1 : 0;
        m_outcome.topThree += ahead < 3 ? 1 : 0;
    }

    Outcome finish()
    {
        m_outcome.topThree /= m_outcome.predictions.size();
        m_outcome.probabilities = Probabilities::pack(m_table);
        return std::move(m_outcome);
    }

private:
    Outcome m_outcome;
    std::vector<std::uint16_t> m_table;
};

} // namespace

std::vector<int> TrialTester::scoredModels() const
{
    std::vector<int> models(m_folds.count);
    std::iota(models.begin(), models.end(), 0);
    return m_dataset.hasTestSet() ? std::vector{m_folds.count} : models;
}

std::size_t TrialTester::testedSounds() const
{
    return m_dataset.hasTestSet() ? std::ranges::count(m_folds.ofSound, m_folds.count) : m_dataset.sounds.size();
}

TestedFeatures TrialTester::features() const
{
    const FeatureSet& usual = m_validation.usualFeatures();
    TestedFeatures tested{
        .recipe = usual.recipe, .names = usual.names, .band = recipes().make(usual.recipe)->band(usual.analysis)};
    for (std::size_t sound = 0, count = testedSounds(); sound < count; ++sound) {
        for (const Span& span : m_validation.features(m_folds.ofSound[sound]).asNew(sound).spans)
            tested.instances.push_back({sound, span});
    }
    return tested;
}

std::size_t TrialTester::fewestOfAClass() const
{
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const int model : scoredModels()) {
        std::vector<std::size_t> counts(m_dataset.classes.size());
        for (const InstanceId& instance : m_validation.training(model, 0))
            ++counts[m_dataset.sounds[instance.sound].classIndex];
        fewest = std::min(fewest, std::ranges::min(counts));
    }
    return fewest;
}

std::vector<InstanceId> TrialTester::allInstances() const
{
    std::vector<InstanceId> all;
    for (std::size_t sound = 0; sound < m_dataset.sounds.size(); ++sound) {
        if (!m_dataset.sounds[sound].inTestSet)
            std::ranges::copy(instancesOf(m_validation.usualFeatures(), sound), std::back_inserter(all));
    }
    return all;
}

std::vector<double> TrialTester::importance(std::uint64_t seed, const Progress& progress) const
{
    const Examples examples = examplesOf(m_dataset, m_validation.usualFeatures(), allInstances(), false);
    return featureImportance(examples.set(m_dataset.classes.size()), Random::derive(seed, importanceStream), progress);
}

TrialScores TrialTester::emptyScores() const
{
    return {std::vector<arma::fmat>(m_dataset.sounds.size()), std::vector<TrialScores::Training>(m_folds.models())};
}

void TrialTester::testModel(const Pipeline& pipeline, int model, TrialScores& scores, const Progress& progress) const
{
    const FeatureSet& set = m_validation.features(model);
    const Examples examples = examplesOf(m_dataset, set, m_validation.training(model, pipeline.perClass), true);
    const std::set learnt(examples.classes.begin(), examples.classes.end());
    std::vector<InstanceId> tested;
    for (const std::size_t sound : m_validation.heldOut(model)) {
        const Instances& asNew = set.asNew(sound);
        for (std::size_t index = 0; learnt.contains(m_dataset.sounds[sound].classIndex) && index < asNew.spans.size();
             ++index)
            tested.push_back({sound, &asNew != &set.sounds[sound], index});
    }
    if (tested.empty()) {
        progress.advance(1);
        return;
    }
    const auto classifier = learn(learnerOf(pipeline), examples.set(m_dataset.classes.size()),
                                  m_validation.seedOf(model), progress.part(trainingShare));
    scores.ofModel[model] = {classifier->tunedSettings(), examples.classes.size(),
                             std::ranges::max(examples.repeats) > 1};
    const arma::fmat all =
        classifier->scores(examplesOf(m_dataset, set, tested, false).features, progress.part(1 - trainingShare));
    for (std::size_t first = 0; first < tested.size();) {
        const std::size_t sound = tested[first].sound;
        const std::size_t count = set.asNew(sound).spans.size();
        scores.ofSound[sound] = all.cols(first, first + count - 1);
        first += count;
    }
}

void TrialTester::predict(const TrialScores& scores, Trial& trial) const
{
    std::map<int, Sharpness> sharpnessOfModel;
    for (const int model : scoredModels()) {
        std::vector<HeldOutSound> others;
        for (std::size_t sound = 0; sound < m_dataset.sounds.size(); ++sound) {
            if (m_folds.trains(sound, model) && scores.ofSound[sound].n_cols > 0)
                others.push_back({m_dataset.sounds[sound].classIndex, &scores.ofSound[sound]});
        }
        sharpnessOfModel[model] = Sharpness::fit(evenSample(others, mostCalibratingSounds), m_dataset.classes.size());
        const TrialScores::Training& training = scores.ofModel[model];
        trial.tuned.push_back(training.tuned);
        trial.mostExamples = std::max(trial.mostExamples, training.examples);
        trial.sampledCopies |= training.sampledCopies;
    }

    OutcomeBuilder perRecording;
    OutcomeBuilder perInstance;
    for (std::size_t sound = 0, count = testedSounds(); sound < count; ++sound) {
        const arma::fmat& own = scores.ofSound[sound];
        const int truth = m_dataset.sounds[sound].classIndex;
        const Sharpness& sharpness = sharpnessOfModel.at(m_folds.ofSound[sound]);
        perRecording.add(meanColumn(own), own.n_cols, truth, sharpness);
        for (std::size_t index = 0; index < own.n_cols; ++index)
            perInstance.add(columnOf(own, index), 1, truth, sharpness);
    }
    trial.perRecording = perRecording.finish();
    trial.perInstance = perInstance.finish();
}

ConfusionMatrix TrialTester::testRandomSplit(const Pipeline& pipeline, const Progress& progress) const
{
    std::vector<std::vector<InstanceId>> byClass(m_dataset.classes.size());
    for (const InstanceId& instance : allInstances())
        byClass[m_dataset.sounds[instance.sound].classIndex].push_back(instance);
    Random random(Random::derive(pipeline.seed, splitStream));
    std::vector<InstanceId> tested;
    std::vector<InstanceId> training;
    for (std::vector<InstanceId>& instances : byClass) {
        random.shuffle(instances);
        const auto border =
            instances.begin() + std::max<std::ptrdiff_t>(instances.size() > 1, std::ssize(instances) / 5);
        tested.insert(tested.end(), instances.begin(), border);
        training.insert(training.end(), border, instances.end());
    }
    std::ranges::sort(training);

    const FeatureSet& set = m_validation.usualFeatures();
    const std::uint64_t seed = random.next();
    const Examples examples =
        examplesOf(m_dataset, set, drawPerClass(m_dataset, training, pipeline.perClass, Random::derive(seed, 0)), true);
    const Examples test = examplesOf(m_dataset, set, tested, false);
    const arma::fmat all = learn(learnerOf(pipeline), examples.set(byClass.size()), seed, progress.part(trainingShare))
                               ->scores(test.features, progress.part(1 - trainingShare));
    ConfusionMatrix matrix(byClass.size());
    for (std::size_t i = 0; i < tested.size(); ++i)
        matrix.add(test.classes[i], all.col(i).index_max());
    return matrix;
}

} // namespace tymbal
