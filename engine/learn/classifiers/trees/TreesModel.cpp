#include "engine/learn/classifiers/trees/TreesModel.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Softmax.h"

namespace tymbal {
namespace {

constexpr std::size_t scoringBlock = 1024;

} // namespace

TreesModel::TreesModel(ModelShape shape, Leaves leaves, std::vector<Cart> trees)
    : Model(shape), m_leaves(leaves), m_trees(std::move(trees))
{
}

TreesModel::TreesModel(ModelShape shape, Leaves leaves, ModelReader& in) : Model(shape), m_leaves(leaves)
{
    for (std::size_t left = in.count(1); left > 0; --left)
        m_trees.emplace_back(in, shape, leaves);
    ModelReader::require(!m_trees.empty());
}

arma::fmat TreesModel::scores(const arma::fmat& instances, const Progress& progress) const
{
    const float weight = m_leaves == Leaves::Shares ? 1.0F / m_trees.size() : 1;
    arma::fmat scores(classCount(), instances.n_cols);
    forEachBlock(instances.n_cols, scoringBlock, progress, [&](std::size_t first, std::size_t count) {
        for (const Cart& tree : m_trees) {
            progress.check();
            tree.vote(instances, first, count, weight, scores);
        }
    });
    return scores;
}

arma::fmat TreesModel::probabilities(const arma::fmat& instances, const Progress& progress) const
{
    return m_leaves == Leaves::Shares ? sharesOfColumns(scores(instances, progress))
                                      : Model::probabilities(instances, progress);
}

void TreesModel::save(ModelWriter& out) const
{
    out.integer(m_trees.size());
    for (const Cart& tree : m_trees)
        tree.save(out);
}

} // namespace tymbal
