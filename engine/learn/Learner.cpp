#include "engine/learn/Learner.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/learn/GridSearch.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Scaler.h"
#include "engine/learn/classifiers/trees/Trees.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t formatVersion = 1;
constexpr std::size_t mostClasses = 1 << 16;
// Shares of the work.
constexpr double scalingShare = 1.0 / 64;
constexpr double selectionShare = 0.25;
constexpr double tuningShare = 0.875; ///< of what is left

/// Rising numbers of features or of classes.
using Subset = std::vector<std::size_t>;

void saveSubset(ModelWriter& out, const Subset& subset)
{
    out.integer(subset.size());
    for (const std::size_t index : subset)
        out.integer(index);
}

Subset loadSubset(ModelReader& in, std::size_t limit)
{
    Subset subset(in.count(1));
    std::ranges::generate(subset, [&] { return in.integerBelow(limit); });
    ModelReader::require(!subset.empty() && std::ranges::adjacent_find(subset, std::greater_equal()) == subset.end());
    return subset;
}

arma::fmat keepFeatures(arma::fmat instances, const Subset& features)
{
    if (features.size() == instances.n_rows)
        return instances;
    arma::fmat kept(features.size(), instances.n_cols, arma::fill::none);
    // rows() would cross all of the matrix once for each feature.
    for (std::size_t instance = 0; instance < instances.n_cols; ++instance)
        std::ranges::transform(features, kept.colptr(instance),
                               [&](std::size_t i) { return instances.at(i, instance); });
    return kept;
}

/// A classifier's own model, and what stands between it and the caller's features and classes.
struct ModelParts {
    Scaler scaler;
    std::size_t classCount = 0;
    Subset features; ///< those selected
    Subset classes;  ///< those that had instances
    QString classifier;
    Settings tuned;
    std::unique_ptr<Model> model;
};

class ScaledModel : public Model {
public:
    explicit ScaledModel(ModelParts parts)
        : Model({parts.scaler.featureCount(), parts.classCount}), m_parts(std::move(parts))
    {
    }

    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override
    {
        // Far enough down to be nothing as a logarithm. A fixed margin would be rounded away from a very low score.
        return run(&Model::scores, instances, progress, [](float lowest) { return lowest - std::abs(lowest) - 100; });
    }

    arma::fmat probabilities(const arma::fmat& instances, const Progress& progress) const override
    {
        return run(&Model::probabilities, instances, progress, [](float) { return 0.0F; });
    }

    Settings tunedSettings() const override { return m_parts.tuned; }

    void save(ModelWriter& out) const override
    {
        out.integer(formatVersion);
        m_parts.scaler.save(out);
        out.integer(m_parts.classCount);
        saveSubset(out, m_parts.features);
        saveSubset(out, m_parts.classes);
        out.text(m_parts.classifier);
        out.integer(m_parts.tuned.size());
        for (const auto& [key, value] : m_parts.tuned) {
            out.text(key);
            out.precise(value);
        }
        m_parts.model->save(out);
    }

private:
    /// `unlearnt` gives the answer for a class that had no instances, from the lowest of the others.
    arma::fmat run(decltype(&Model::scores) answer, const arma::fmat& instances, const Progress& progress,
                   float (*unlearnt)(float)) const
    {
        const arma::fmat input =
            keepFeatures(m_parts.scaler.apply(instances, progress.part(scalingShare)), m_parts.features);
        arma::fmat learnt = (*m_parts.model.*answer)(input, progress.part(1 - scalingShare));
        if (learnt.n_rows == classCount())
            return learnt;
        arma::fmat all(classCount(), learnt.n_cols);
        for (std::size_t instance = 0; instance < all.n_cols; ++instance)
            all.col(instance).fill(unlearnt(learnt.col(instance).min()));
        all.rows(asIndices(m_parts.classes)) = learnt;
        return all;
    }

    ModelParts m_parts;
};

/// A TrainingSet as a Classifier takes it: scaled, and with the classes that have instances numbered anew.
struct ScaledSet {
    ScaledSet(const TrainingSet& data, const Progress& progress)
        : scaler(data.instances, progress, data.repeats), groups(data.groups), repeats(data.repeats)
    {
        if (data.instances.n_cols == 0 || data.instances.n_rows == 0)
            throw Error(QObject::tr("there is nothing to learn from: no instances, or no features"));
        Q_ASSERT(data.classes.size() == data.instances.n_cols &&
                 (groups.empty() || groups.size() == data.instances.n_cols));
        instances = scaler.apply(data.instances, progress);

        std::vector<int> numbers(data.classCount);
        for (const int id : data.classes)
            numbers.at(id) = 1;
        for (std::size_t id = 0; id < numbers.size(); ++id) {
            if (std::exchange(numbers[id], static_cast<int>(known.size())) == 1)
                known.push_back(id);
        }
        for (const int id : data.classes)
            classes.push_back(numbers[id]);
    }

    TrainingSet set() const { return {instances, classes, static_cast<int>(known.size()), groups, repeats}; }

    Scaler scaler;
    std::span<const int> groups;
    std::span<const int> repeats;
    arma::fmat instances;
    std::vector<int> classes;
    Subset known;
};

} // namespace

std::unique_ptr<Model> learn(const Learner& learner, const TrainingSet& data, std::uint64_t seed,
                             const Progress& progress)
{
    MethodChoice choice = learner.classifier;
    ScaledSet prepared(data, progress.part(scalingShare));
    Progress rest = progress.part(1 - scalingShare);

    Subset features(data.instances.n_rows);
    std::iota(features.begin(), features.end(), 0);
    if (learner.topFeatures > 0 && std::cmp_less(learner.topFeatures, features.size())) {
        const std::vector<double> importance = forestImportance(prepared.set(), seed, rest.part(selectionShare));
        std::ranges::stable_sort(features, std::greater(), [&](std::size_t feature) { return importance[feature]; });
        features.resize(learner.topFeatures);
        std::ranges::sort(features);
        prepared.instances = keepFeatures(std::move(prepared.instances), features);
        rest = rest.part(1 - selectionShare);
    }

    Settings tuned;
    if (learner.tune) {
        tuned = tuneSettings(choice, prepared.set(), seed, rest.part(tuningShare));
        choice.settings.insert(tuned.begin(), tuned.end());
        rest = rest.part(1 - tuningShare);
    }

    auto model = classifiers().make(choice)->train(prepared.set(), seed, rest);
    return std::make_unique<ScaledModel>(ModelParts{prepared.scaler, static_cast<std::size_t>(data.classCount),
                                                    features, prepared.known, choice.id, tuned, std::move(model)});
}

std::vector<double> featureImportance(const TrainingSet& data, std::uint64_t seed, const Progress& progress)
{
    return forestImportance(ScaledSet(data, progress.part(scalingShare)).set(), seed, progress.part(1 - scalingShare));
}

QByteArray saveModel(const Model& model)
{
    ModelWriter out;
    model.save(out);
    return out.finish();
}

std::unique_ptr<Model> loadModel(const QByteArray& bytes)
{
    ModelReader in(bytes);
    if (in.integerBelow(SIZE_MAX) != formatVersion)
        throw Error(QObject::tr("the model was saved by another version of Tymbal"));
    ModelParts parts{Scaler(in), in.integerBelow(mostClasses + 1)};
    parts.features = loadSubset(in, parts.scaler.featureCount());
    parts.classes = loadSubset(in, parts.classCount);
    parts.classifier = in.text();
    for (std::size_t left = in.count(3); left > 0; --left) {
        const QString key = in.text();
        parts.tuned[key] = in.precise();
    }
    try {
        parts.model = classifiers()
                          .make({parts.classifier, parts.tuned})
                          ->load(in, {parts.features.size(), parts.classes.size()});
    } catch (const UsageError& unknown) {
        // The fault is the file's, not the request's.
        throw Error(unknown.message());
    }
    ModelReader::require(in.atEnd());
    return std::make_unique<ScaledModel>(std::move(parts));
}

} // namespace tymbal
