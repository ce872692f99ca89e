#pragma once

/// Armadillo's matrix, for headers that only pass it on. <armadillo> takes seconds to parse, so the window and the
/// command line never include it. Sources that work on matrices include Matrices.h.
namespace arma {

template <class Element>
class Mat;
using fmat = Mat<float>;

} // namespace arma
