#include "engine/learn/ClassInstances.h"

#include "engine/core/numeric/Matrices.h"

#include <map>

namespace tymbal {

std::vector<ClassInstances> instancesByClass(const TrainingSet& data)
{
    std::vector<ClassInstances> classes(data.classCount);
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance)
        classes[data.classes[instance]].instances.push_back(instance);
    for (ClassInstances& each : classes)
        each.instanceWeight =
            static_cast<double>(data.instances.n_cols) / static_cast<double>(classes.size() * each.instances.size());
    return classes;
}

std::vector<float> instanceWeights(const TrainingSet& data)
{
    const std::vector<ClassInstances> classes = instancesByClass(data);
    std::vector<float> weights(data.classes.size());
    std::ranges::transform(data.classes, weights.begin(),
                           [&](int id) { return static_cast<float>(classes[id].instanceWeight); });
    return weights;
}

std::vector<float> groupWeights(const TrainingSet& data)
{
    const auto groupOf = [&](std::size_t instance) {
        return data.groups.empty() ? static_cast<int>(instance) : data.groups[instance];
    };
    std::map<int, std::map<int, std::size_t>> counts;
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance)
        ++counts[data.classes[instance]][groupOf(instance)];
    double classTotal = 0;
    for (const auto& [id, groups] : counts)
        classTotal += static_cast<double>(groups.size()) / counts.size();
    std::vector<float> weights(data.classes.size());
    for (std::size_t instance = 0; instance < weights.size(); ++instance) {
        std::map<int, std::size_t>& groups = counts[data.classes[instance]];
        weights[instance] = static_cast<float>(classTotal / groups.size() / groups[groupOf(instance)]);
    }
    return weights;
}

arma::fmat classMeans(const TrainingSet& data, std::span<const float> weights)
{
    std::vector<double> totals(data.classCount);
    for (std::size_t instance = 0; instance < weights.size(); ++instance)
        totals[data.classes[instance]] += weights[instance];
    arma::fmat means(data.instances.n_rows, data.classCount);
    for (std::size_t instance = 0; instance < weights.size(); ++instance) {
        const int id = data.classes[instance];
        means.col(id) += static_cast<float>(weights[instance] / totals[id]) * data.instances.col(instance);
    }
    return means;
}

ModelShape shapeOf(const TrainingSet& data)
{
    return {data.instances.n_rows, static_cast<std::size_t>(data.classCount)};
}

} // namespace tymbal
