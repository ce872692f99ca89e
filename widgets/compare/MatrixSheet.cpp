#include "widgets/compare/MatrixSheet.h"

#include "engine/compare/report/ComparisonReport.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/TaxonNames.h"
#include "widgets/compare/ScoreText.h"

#include <QObject>

namespace tymbal {

MatrixSheet::operator MatrixPanels() const
{
    const Dataset& dataset = comparison->dataset;
    const QString subject = percentages ? QObject::tr("Predictions %1, as percentages of each true class.")
                                        : QObject::tr("Predictions %1, as counts.");
    MatrixPanels all{.rows = styledClasses(dataset),
                     .values = percentages ? MatrixPanels::Values::Percentages : MatrixPanels::Values::Counts,
                     .unit = level == Level::Recording ? QObject::tr("Recordings") : QObject::tr("Instances"),
                     .whole = whole,
                     .caption = subject.arg(levelText(level)) + ' ' + methodCaption(*comparison, trials),
                     .describe = std::bind_front(&MatrixSheet::describe, *this)};
    all.columns = all.rows;
    QStringList taxa = dataset.classes;
    for (const QStringList& ancestors : dataset.ancestors)
        taxa << ancestors.value(ancestors.size() - 1);
    all.parents = styledNames(taxa, dataset.classRanks);
    all.parents.erase(all.parents.begin(), all.parents.begin() + all.classCount());
    for (const int trial : trials) {
        const QString accuracy = scoreText(matrix(trial).accuracy());
        all.panels.push_back(
            {trial,
             std::make_shared<const ConfusionMatrix>(matrix(trial)), // trials move as a running comparison gains more
             facetValue(comparison->trials[trial], Facet::Classifier),
             details(trial),
             {QObject::tr("accuracy %1, macro F1 %2").arg(accuracy, scoreText(matrix(trial).macroF1())),
              QObject::tr("accuracy %1").arg(accuracy), accuracy}});
    }
    return all;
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
