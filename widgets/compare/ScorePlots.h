#pragma once

#include "widgets/compare/BarPlot.h"
#include "widgets/compare/MatrixSheet.h"

namespace tymbal {

/// One way of plotting a comparison's scores.
struct ScorePlot {
    QString id; ///< for files' names
    QString title;
    /// Whether a comparison has anything to show in it.
    bool (*applies)(const Comparison& comparison) = nullptr;
    /// At the sheet's level. Those by fold and by class are of its trials, and the importances of the first's recipe.
    BarPlot (*of)(const MatrixSheet& sheet) = nullptr;
};

/// The best trials; by fold; by class; before and after augmentation; the importance of the features.
const std::vector<ScorePlot>& scorePlots();

} // namespace tymbal
