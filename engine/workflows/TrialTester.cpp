#include "TrialTester.h"

#include "Learner.h"
#include "Random.h"

#include <numeric>

namespace tymbal {
namespace {

constexpr double trainingShare = 0.85;
/// No fold has these numbers.
constexpr std::uint64_t splitStream = ComparisonPlan::mostFolds;
constexpr std::uint64_t importanceStream = splitStream + 1;

} // namespace

struct TrialTester::Rows {
    Matrix rows;
    std::vector<int> classes;
    std::vector<int> groups;
    int classCount = 0;

    TrainingSet set() const { return {rows, classes, classCount, groups}; }
};

TrialTester::TrialTester(const Comparison& comparison, const FeatureSet& features)
    : m_comparison(comparison), m_features(features), m_ofClass(comparison.dataset.classes.size())
{
    for (std::size_t sound = 0; sound < features.sounds.size(); ++sound) {
        m_firstOfSound.push_back(m_instances.size());
        for (const Span& span : features.sounds[sound].spans) {
            m_ofClass[comparison.dataset.sounds[sound].classIndex].push_back(m_instances.size());
            m_instances.push_back({sound, span});
        }
    }
}

const Sound& TrialTester::soundOf(std::size_t instance) const
{
    return m_comparison.dataset.sounds[m_instances[instance].sound];
}

std::size_t TrialTester::fewestOfAClass() const
{
    std::size_t fewest = m_instances.size();
    for (const std::vector<std::size_t>& instances : m_ofClass) {
        std::vector<std::size_t> tested(m_comparison.foldCount);
        for (const std::size_t instance : instances)
            ++tested[m_comparison.folds[m_instances[instance].sound]];
        fewest = std::min(fewest, instances.size() - std::ranges::max(tested));
    }
    return fewest;
}

TrialTester::Rows TrialTester::rowsOf(std::span<const std::size_t> instances, bool withVariants) const
{
    const std::size_t copies = withVariants ? 1 + m_features.variants.size() : 1;
    Rows stack{.rows = Matrix(instances.size() * copies, m_features.names.size()),
               .classCount = static_cast<int>(m_ofClass.size())};
    for (const std::size_t instance : instances) {
        const std::size_t sound = m_instances[instance].sound;
        const Instances& source = m_features.sounds[sound];
        for (std::size_t copy = 0; copy < copies; ++copy) {
            const Matrix& rows = copy == 0 ? source.rows : source.variants[copy - 1];
            std::ranges::copy(rows.row(instance - m_firstOfSound[sound]), stack.rows.row(stack.classes.size()).begin());
            stack.classes.push_back(soundOf(instance).classIndex);
            stack.groups.push_back(soundOf(instance).group);
        }
    }
    return stack;
}

std::vector<double> TrialTester::importance(const Progress& progress) const
{
    std::vector<std::size_t> all(m_instances.size());
    std::iota(all.begin(), all.end(), 0);
    return featureImportance(rowsOf(all, false).set(), Random::derive(m_comparison.plan.seed, importanceStream),
                             progress);
}

std::vector<std::size_t> TrialTester::drawTraining(const std::vector<bool>& heldOut, int perClass,
                                                   std::uint64_t seed) const
{
    Random random(seed);
    std::vector<std::size_t> training;
    for (std::vector<std::size_t> instances : m_ofClass) {
        std::erase_if(instances, [&](std::size_t instance) { return heldOut[instance]; });
        random.shuffle(instances);
        if (perClass > 0 && std::ssize(instances) > perClass)
            instances.resize(perClass);
        training.insert(training.end(), instances.begin(), instances.end());
    }
    std::ranges::sort(training);
    return training;
}

TrialTester::Tested TrialTester::test(const TrialSetup& setup, const std::vector<bool>& heldOut, std::uint64_t seed,
                                      const Progress& progress) const
{
    const auto model = learn({setup.classifier, setup.topFeatures, m_comparison.plan.tune},
                             rowsOf(drawTraining(heldOut, setup.perClass, Random::derive(seed, 0)), true).set(), seed,
                             progress.part(trainingShare));
    Tested tested{.tuned = model->tunedSettings()};
    for (std::size_t i = 0; i < heldOut.size(); ++i) {
        if (heldOut[i])
            tested.instances.push_back(i);
    }
    tested.scores = model->scores(rowsOf(tested.instances, false).rows, progress.part(1 - trainingShare));
    return tested;
}

TrialTester::Tested TrialTester::testFold(const TrialSetup& setup, int fold, const Progress& progress) const
{
    std::vector<bool> heldOut;
    heldOut.reserve(m_instances.size());
    for (const Instance& instance : m_instances)
        heldOut.push_back(m_comparison.folds[instance.sound] == fold);
    return test(setup, heldOut, Random::derive(m_comparison.plan.seed, fold), progress);
}

ConfusionMatrix TrialTester::testRandomSplit(const TrialSetup& setup, const Progress& progress) const
{
    Random random(Random::derive(m_comparison.plan.seed, splitStream));
    std::vector<bool> heldOut(m_instances.size());
    for (std::vector<std::size_t> instances : m_ofClass) {
        random.shuffle(instances);
        for (std::size_t i = 0; i < std::max<std::size_t>(1, instances.size() / 5); ++i)
            heldOut[instances[i]] = true;
    }
    const Tested tested = test(setup, heldOut, random.next(), progress);
    ConfusionMatrix matrix(m_ofClass.size());
    for (std::size_t i = 0; i < tested.instances.size(); ++i) {
        const auto scores = tested.scores.row(i);
        matrix.add(soundOf(tested.instances[i]).classIndex, std::ranges::max_element(scores) - scores.begin());
    }
    return matrix;
}

} // namespace tymbal
