#pragma once

#include "engine/compare/Comparison.h"
#include "engine/core/text/StyledText.h"

namespace tymbal {

enum class ReportMatrices { Drawn, LeftOut };

/// One page that needs no other file and runs no script: the verdict, the leaderboards, the leader's scores by fold
/// and class, the best matrices, the methods and the command. But for the matrices, which are SVG, it keeps to the HTML
/// that QTextDocument knows too. `source` is as for repeatCommand().
QString reportHtml(const Comparison& comparison, const QStringList& source,
                   ReportMatrices matrices = ReportMatrices::Drawn);
QString reportTitle();
/// The trials whose matrices a report shows, each with its level.
std::vector<std::pair<int, Level>> reportedMatrices(const Comparison& comparison);

/// The dataset's classes, with italics where convention has them.
std::vector<StyledText> styledClasses(const Dataset& dataset);

} // namespace tymbal
