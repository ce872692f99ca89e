#include "ClassRows.h"

#include <cblas.h>

#include <map>

namespace tymbal {

std::vector<ClassRows> rowsByClass(const TrainingSet& data)
{
    std::vector<ClassRows> classes(data.classCount);
    for (std::size_t row = 0; row < data.classes.size(); ++row)
        classes[data.classes[row]].rows.push_back(row);
    for (ClassRows& each : classes)
        each.rowWeight = static_cast<double>(data.rows.rows()) / static_cast<double>(classes.size() * each.rows.size());
    return classes;
}

std::vector<float> rowWeights(const TrainingSet& data)
{
    const std::vector<ClassRows> classes = rowsByClass(data);
    std::vector<float> weights(data.classes.size());
    std::ranges::transform(data.classes, weights.begin(),
                           [&](int id) { return static_cast<float>(classes[id].rowWeight); });
    return weights;
}

std::vector<float> groupWeights(const TrainingSet& data)
{
    const auto groupOf = [&](std::size_t row) {
        return data.groups.empty() ? static_cast<int>(row) : data.groups[row];
    };
    std::map<int, std::map<int, std::size_t>> counts;
    for (std::size_t row = 0; row < data.classes.size(); ++row)
        ++counts[data.classes[row]][groupOf(row)];
    double classTotal = 0;
    for (const auto& [id, groups] : counts)
        classTotal += static_cast<double>(groups.size()) / counts.size();
    std::vector<float> weights(data.classes.size());
    for (std::size_t row = 0; row < weights.size(); ++row) {
        std::map<int, std::size_t>& groups = counts[data.classes[row]];
        weights[row] = static_cast<float>(classTotal / groups.size() / groups[groupOf(row)]);
    }
    return weights;
}

Matrix classMeans(const TrainingSet& data, std::span<const float> weights)
{
    std::vector<double> totals(data.classCount);
    for (std::size_t row = 0; row < weights.size(); ++row)
        totals[data.classes[row]] += weights[row];
    Matrix means(data.classCount, data.rows.columns());
    for (std::size_t row = 0; row < weights.size(); ++row) {
        const int id = data.classes[row];
        cblas_saxpy(means.columns(), weights[row] / totals[id], data.rows.row(row).data(), 1, means.row(id).data(), 1);
    }
    return means;
}

ModelShape shapeOf(const TrainingSet& data)
{
    return {data.rows.columns(), static_cast<std::size_t>(data.classCount)};
}

} // namespace tymbal
