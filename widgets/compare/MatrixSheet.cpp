#include "widgets/compare/MatrixSheet.h"

#include "engine/core/text/NumberText.h"
#include "widgets/compare/ScoreText.h"

#include <QObject>

namespace tymbal {

qint64 MatrixSheet::highest() const
{
    if (percentages)
        return 100;
    qint64 most = 1;
    for (const int trial : trials) {
        for (int truth = 0; truth < classes().size(); ++truth) {
            for (int predicted = 0; predicted < classes().size(); ++predicted)
                most = std::max<qint64>(most, matrix(trial).count(truth, predicted));
        }
    }
    return most;
}

QString MatrixSheet::title(int index, PanelLetters letters) const
{
    return (panelLetter(letters, index) + "   " + facetValue(comparison->trials[trials[index]], Facet::Classifier))
        .trimmed();
}

QString MatrixSheet::details(int trial) const
{
    std::vector<Facet> facets = facetsOf(comparison->plan);
    std::erase_if(facets, [&](Facet facet) {
        return facet == Facet::Classifier || (trials.size() > 1 && isShared(*comparison, trials, facet));
    });
    return trialTitle(comparison->trials[trial], facets);
}

QString MatrixSheet::describe(const MatrixCell& cell) const
{
    const ConfusionMatrix& counts = matrix(cell.trial);
    const QString share = QObject::tr("%1 of %2 (%3%)")
                              .arg(QString::number(counts.count(cell.truth, cell.predicted)),
                                   countText(counts.rowTotal(cell.truth), level),
                                   decimalText(100 * counts.rowShare(cell.truth, cell.predicted), 'g', 3));
    const QString title = trialTitle(*comparison, comparison->trials[cell.trial]);
    if (cell.truth == cell.predicted)
        return QObject::tr("%1, named correctly\n%2\n%3").arg(classes()[cell.truth], share, title);
    return QObject::tr("%1, taken for %2\n%3\n%4").arg(classes()[cell.truth], classes()[cell.predicted], share, title);
}

} // namespace tymbal
