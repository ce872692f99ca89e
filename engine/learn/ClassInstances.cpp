#include "engine/learn/ClassInstances.h"

#include "engine/core/numeric/Matrices.h"

#include <map>

namespace tymbal {

std::vector<ClassInstances> instancesByClass(const TrainingSet& data)
{
    std::vector<ClassInstances> classes(data.classCount);
    double total = 0;
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance) {
        std::vector<std::size_t>& own = classes[data.classes[instance]].instances;
        own.insert(own.end(), data.repeatsOf(instance), instance);
        total += data.repeatsOf(instance);
    }
    for (ClassInstances& each : classes)
        each.instanceWeight = total / static_cast<double>(classes.size() * each.instances.size());
    return classes;
}

std::vector<float> instanceWeights(const TrainingSet& data)
{
    const std::vector<ClassInstances> classes = instancesByClass(data);
    std::vector<float> weights(data.classes.size());
    for (std::size_t instance = 0; instance < weights.size(); ++instance)
        weights[instance] =
            static_cast<float>(classes[data.classes[instance]].instanceWeight * data.repeatsOf(instance));
    return weights;
}

std::vector<float> groupWeights(const TrainingSet& data)
{
    const auto groupOf = [&](std::size_t instance) {
        return data.groups.empty() ? static_cast<int>(instance) : data.groups[instance];
    };
    // A sample adds nothing to the size of the group that it happens to come from.
    std::map<int, std::map<int, std::size_t>> sizes;
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance)
        sizes[data.classes[instance]][groupOf(instance)] += data.repeatsOf(instance) == 1 ? 1 : 0;
    double classTotal = 0;
    for (const auto& [id, groups] : sizes)
        classTotal += static_cast<double>(groups.size()) / sizes.size();
    std::vector<double> shares(data.classes.size());
    std::map<int, double> sums;
    for (std::size_t instance = 0; instance < shares.size(); ++instance) {
        const int id = data.classes[instance];
        shares[instance] = data.repeatsOf(instance) / std::max<double>(sizes[id][groupOf(instance)], 1);
        sums[id] += shares[instance];
    }
    std::vector<float> weights(shares.size());
    for (std::size_t instance = 0; instance < weights.size(); ++instance)
        weights[instance] = static_cast<float>(classTotal * shares[instance] / sums[data.classes[instance]]);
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
