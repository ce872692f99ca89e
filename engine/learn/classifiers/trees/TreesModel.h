#pragma once

#include "engine/learn/Classifier.h"
#include "engine/learn/classifiers/trees/Cart.h"

namespace tymbal {

/// Trees that vote together.
class TreesModel : public Model {
public:
    TreesModel(ModelShape shape, Leaves leaves, std::vector<Cart> trees);
    TreesModel(ModelShape shape, Leaves leaves, ModelReader& in);

    /// The mean of the trees' shares, or the sum of their logits.
    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override;
    arma::fmat probabilities(const arma::fmat& instances, const Progress& progress) const override;
    void save(ModelWriter& out) const override;

private:
    Leaves m_leaves;
    std::vector<Cart> m_trees;
};

} // namespace tymbal
