#pragma once

#include "engine/learn/classifiers/trees/Cart.h"

#include <memory>
#include <span>
#include <vector>

namespace tymbal {

/// Grows regression trees on one set of instances with libxgboost (Chen and Guestrin, 2016), on the calling thread
/// alone. The caller supplies the loss and asks for one tree at a time, so it can stop between any two. The trees are
/// handed back as Carts, so the library never sees a model file. Failures of the library are thrown as Error.
class Booster {
public:
    /// Keeps about two bytes for each value of `instances`, and no reference to them. Advances `progress` to 1.
    Booster(const arma::fmat& instances, int depth, double learningRate, const Progress& progress);

    /// Grows a tree from the loss's first and second derivatives at each instance, and adds its outputs to `logits`.
    void grow(std::span<float> slopes, std::span<float> curvatures, std::span<float> logits);

    /// In the order grown, voting for each of `classCount` classes in turn. Only checks `progress`.
    std::vector<Cart> trees(int classCount, const Progress& progress) const;

private:
    using Handle = std::unique_ptr<void, int (*)(void*)>;

    /// The sum of all trees so far at each instance.
    std::vector<float> totals() const;

    Handle m_instances;
    Handle m_booster;
    std::vector<float> m_totals;
};

} // namespace tymbal
