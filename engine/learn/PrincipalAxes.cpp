#include "engine/learn/PrincipalAxes.h"

#include "engine/learn/Blocks.h"

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 1024;

arma::fvec meanOf(const arma::fmat& instances)
{
    arma::vec sum(instances.n_rows);
    for (std::size_t i = 0; i < instances.n_cols; ++i)
        std::ranges::transform(sum, columnOf(instances, i), sum.begin(), std::plus());
    return arma::conv_to<arma::fvec>::from(sum / instances.n_cols);
}

} // namespace

PrincipalAxes::PrincipalAxes(const arma::fmat& instances, const Progress& progress) : mean(meanOf(instances))
{
    // A block at a time, since arma::princomp() needs copies of all the instances, and cannot be cancelled.
    const auto addScatter = [&](std::size_t first, std::size_t count, arma::fmat& sum) {
        arma::fmat block = instances.cols(first, first + count - 1);
        block.each_col() -= mean;
        sum += block * block.t();
    };
    const arma::fmat scatter =
        sumOverBlocks(instances.n_cols, blockSize, arma::fmat(mean.n_elem, mean.n_elem), progress, addScatter);
    arma::fvec variances;
    arma::eig_sym(variances, axes, scatter);
    axes = arma::fliplr(axes);
    const double total = arma::trace(scatter);
    shares = arma::conv_to<arma::vec>::from(arma::reverse(variances)) * (total > 0 ? 1 / total : 0);
}

} // namespace tymbal
