#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// A vote among the nearest training instances (Cover and Hart, 1967), each weighted by the inverse of its class's
/// size. Identical instances vote together. A score is a class's share of the votes. The model holds every distinct
/// instance.
class NearestNeighbours : public Classifier {
public:
    static MethodInfo info();
    explicit NearestNeighbours(const Settings& settings) : m_count(static_cast<std::size_t>(settings.at("neighbours")))
    {
    }

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override { return {{"neighbours", {5, 1, 15, 45}}}; }

private:
    std::size_t m_count;
};

} // namespace tymbal
