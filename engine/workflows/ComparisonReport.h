#pragma once

#include "Comparison.h"

namespace tymbal {

/// HTML that shows one trial's confusion matrix.
using MatrixMarkup = std::function<QString(int trial, Level level)>;

/// One page that needs no other file and runs no script: the verdict, the leaderboards, the leader's scores by fold
/// and class, the best matrices, the methods and the command. It keeps to the HTML that QTextDocument knows too.
/// `source` is as for repeatCommand(). Without `matrix`, matrices are tables.
QString reportHtml(const Comparison& comparison, const QStringList& source, const MatrixMarkup& matrix = {});

} // namespace tymbal
