#include "Learner.h"

#include "Error.h"
#include "ModelStream.h"
#include "Scaler.h"
#include "Trees.h"
#include "Tuning.h"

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

Matrix keepColumns(Matrix rows, const Subset& columns)
{
    if (columns.size() == rows.columns())
        return rows;
    Matrix kept(rows.rows(), columns.size());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        std::ranges::transform(columns, kept.row(row).begin(), [&](std::size_t column) { return rows(row, column); });
    return kept;
}

/// A classifier's own model, and what stands between it and the caller's features and classes.
struct Pipeline {
    Scaler scaler;
    std::size_t classCount = 0;
    Subset features; ///< those selected
    Subset classes;  ///< those that had rows
    QString classifier;
    Settings tuned;
    std::unique_ptr<Model> model;
};

class PipelineModel : public Model {
public:
    explicit PipelineModel(Pipeline parts)
        : Model({parts.scaler.featureCount(), parts.classCount}), m_parts(std::move(parts))
    {
    }

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        // Far enough down to be nothing as a logarithm. A fixed margin would be rounded away from a very low score.
        return run(&Model::scores, rows, progress, [](float lowest) { return lowest - std::abs(lowest) - 100; });
    }

    Matrix probabilities(const Matrix& rows, const Progress& progress) const override
    {
        return run(&Model::probabilities, rows, progress, [](float) { return 0.0F; });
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
    /// `unlearnt` gives the answer for a class that had no rows, from the lowest of the others.
    Matrix run(decltype(&Model::scores) answer, const Matrix& rows, const Progress& progress,
               float (*unlearnt)(float)) const
    {
        const Matrix input = keepColumns(m_parts.scaler.apply(rows, progress.part(scalingShare)), m_parts.features);
        Matrix learnt = (*m_parts.model.*answer)(input, progress.part(1 - scalingShare));
        if (learnt.columns() == classCount())
            return learnt;
        Matrix all(learnt.rows(), classCount());
        for (std::size_t row = 0; row < all.rows(); ++row) {
            std::ranges::fill(all.row(row), unlearnt(std::ranges::min(learnt.row(row))));
            for (std::size_t column = 0; column < learnt.columns(); ++column)
                all(row, m_parts.classes[column]) = learnt(row, column);
        }
        return all;
    }

    Pipeline m_parts;
};

/// A TrainingSet as a Classifier takes it: scaled, and with the classes that have rows numbered anew.
struct Prepared {
    Prepared(const TrainingSet& data, const Progress& progress) : scaler(data.rows, progress), groups(data.groups)
    {
        if (data.rows.rows() == 0 || data.rows.columns() == 0)
            throw Error(QObject::tr("there is nothing to learn from: no instances, or no features"));
        Q_ASSERT(data.classes.size() == data.rows.rows() && (groups.empty() || groups.size() == data.rows.rows()));
        rows = scaler.apply(data.rows, progress);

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

    TrainingSet set() const { return {rows, classes, static_cast<int>(known.size()), groups}; }

    Scaler scaler;
    std::span<const int> groups;
    Matrix rows;
    std::vector<int> classes;
    Subset known;
};

} // namespace

std::unique_ptr<Model> learn(const Learner& learner, const TrainingSet& data, std::uint64_t seed,
                             const Progress& progress)
{
    MethodChoice choice = learner.classifier;
    Prepared prepared(data, progress.part(scalingShare));
    Progress rest = progress.part(1 - scalingShare);

    Subset features(data.rows.columns());
    std::iota(features.begin(), features.end(), 0);
    if (learner.topFeatures > 0 && std::cmp_less(learner.topFeatures, features.size())) {
        const std::vector<double> importance = forestImportance(prepared.set(), seed, rest.part(selectionShare));
        std::ranges::stable_sort(features, std::greater(), [&](std::size_t feature) { return importance[feature]; });
        features.resize(learner.topFeatures);
        std::ranges::sort(features);
        prepared.rows = keepColumns(std::move(prepared.rows), features);
        rest = rest.part(1 - selectionShare);
    }

    Settings tuned;
    if (learner.tune) {
        tuned = tuneSettings(choice, prepared.set(), seed, rest.part(tuningShare));
        choice.settings.insert(tuned.begin(), tuned.end());
        rest = rest.part(1 - tuningShare);
    }

    auto model = classifiers().make(choice)->train(prepared.set(), seed, rest);
    return std::make_unique<PipelineModel>(Pipeline{prepared.scaler, static_cast<std::size_t>(data.classCount),
                                                    features, prepared.known, choice.id, tuned, std::move(model)});
}

std::vector<double> featureImportance(const TrainingSet& data, std::uint64_t seed, const Progress& progress)
{
    return forestImportance(Prepared(data, progress.part(scalingShare)).set(), seed, progress.part(1 - scalingShare));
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
    Pipeline parts{Scaler(in), in.integerBelow(mostClasses + 1)};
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
    return std::make_unique<PipelineModel>(std::move(parts));
}

} // namespace tymbal
