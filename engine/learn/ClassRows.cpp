#include "ClassRows.h"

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

ModelShape shapeOf(const TrainingSet& data)
{
    return {data.rows.columns(), static_cast<std::size_t>(data.classCount)};
}

} // namespace tymbal
