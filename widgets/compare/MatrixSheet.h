#pragma once

#include "engine/compare/Comparison.h"
#include "widgets/plots/PanelLetters.h"

namespace tymbal {

/// One cell of one trial's confusion matrix.
struct MatrixCell {
    int trial = 0;
    int truth = 0;
    int predicted = 0;

    bool operator==(const MatrixCell&) const = default;
};

/// Which of a comparison's confusion matrices are shown together, and how.
struct MatrixSheet {
    std::shared_ptr<const Comparison> comparison;
    std::vector<int> trials; ///< at least one
    Level level = Level::Recording;
    bool percentages = false; ///< of each row, in place of counts
    bool whole = true;        ///< on screen, shrinks them to fit, even where classes then cannot be named

    const QStringList& classes() const { return comparison->dataset.classes; }
    const ConfusionMatrix& matrix(int trial) const { return comparison->trials[trial].at(level); }
    /// The top of the colour scale that the matrices share: 100, or the highest count in any of them.
    qint64 highest() const;
    /// The classifier of the `index`th of `trials`, after its letter.
    QString title(int index, PanelLetters letters) const;
    /// What, besides its classifier, sets a trial apart from the others that are shown, or if it is alone, from all.
    QString details(int trial) const;
    /// The cell in a sentence.
    QString describe(const MatrixCell& cell) const;
};

} // namespace tymbal
