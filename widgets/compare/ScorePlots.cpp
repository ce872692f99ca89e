#include "widgets/compare/ScorePlots.h"

#include "engine/compare/report/ComparisonReport.h"
#include "engine/compare/report/FeatureTitles.h"
#include "widgets/compare/ScoreText.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t mostTrials = 50;
constexpr std::size_t mostFeatures = 40;

void addBar(BarSeries& series, double value, Interval interval)
{
    series.values.push_back(value);
    series.whiskers.emplace_back(interval.low, interval.high);
}

QString accuracyTitle(Level level)
{
    return QObject::tr("Accuracy %1").arg(levelText(level));
}

QString whiskersCaption()
{
    return QObject::tr("Whiskers are 95% intervals, with the group as the unit.");
}

QString seriesName(const MatrixSheet& sheet, int trial)
{
    return trialTitle(*sheet.comparison, sheet.comparison->trials[trial]);
}

BarPlot bestTrials(const MatrixSheet& sheet)
{
    const Comparison& comparison = *sheet.comparison;
    std::vector<int> order = ranking(comparison, sheet.level);
    order.resize(std::min(order.size(), mostTrials));
    BarPlot plot{.axisTitle = order.size() < comparison.trials.size()
                                  ? QObject::tr("Score %1 (the best %2)").arg(levelText(sheet.level)).arg(order.size())
                                  : QObject::tr("Score %1").arg(levelText(sheet.level)),
                 .lineName = QObject::tr("Baseline"),
                 .lineValue = sheet.matrix(order.front()).majorityAccuracy()};
    plot.addSeries(QObject::tr("Accuracy"));
    plot.addSeries(QObject::tr("Macro F1"));
    const bool leaky = comparison.plan.showLeak && sheet.level == Level::Instance;
    if (leaky)
        plot.addSeries(QObject::tr("Leaky random split (not a score)")).colour = QColor(0xa8, 0xa8, 0xa8);
    for (const int index : order) {
        const Outcome& outcome = comparison.trials[index].outcome(sheet.level);
        plot.rows.emplace_back(seriesName(sheet, index));
        addBar(plot.series[0], outcome.matrix.accuracy(), outcome.intervals.accuracy);
        addBar(plot.series[1], outcome.matrix.macroF1(), outcome.intervals.macroF1);
        if (leaky)
            plot.series[2].values.push_back(comparison.trials[index].leak->accuracy());
    }
    plot.caption = QObject::tr("Scores %1. The baseline is the accuracy of always naming the commonest class. %2 %3")
                       .arg(levelText(sheet.level), whiskersCaption(), methodCaption(comparison, order));
    if (leaky)
        plot.caption += ' ' + leakWarning();
    return plot;
}

BarPlot byFold(const MatrixSheet& sheet)
{
    const Comparison& comparison = *sheet.comparison;
    BarPlot plot{.axisTitle = accuracyTitle(sheet.level)};
    for (int fold = 1; fold <= comparison.foldCount; ++fold)
        plot.rows.emplace_back(QObject::tr("Fold %1").arg(fold));
    for (const int trial : sheet.trials) {
        BarSeries& series = plot.addSeries(seriesName(sheet, trial));
        for (const FoldScore& score : foldScores(comparison, comparison.trials[trial], sheet.level))
            series.values.push_back(score.accuracy());
    }
    plot.caption = QObject::tr("%1 in each fold. %2").arg(plot.axisTitle, methodCaption(comparison, sheet.trials));
    return plot;
}

BarPlot byClass(const MatrixSheet& sheet)
{
    BarPlot plot{.rows = styledClasses(sheet.comparison->dataset)};
    const auto add = [&](const QString& name, int trial, double (ConfusionMatrix::*score)(int) const) {
        BarSeries& series = plot.addSeries(name);
        for (int i = 0; i < std::ssize(plot.rows); ++i)
            series.values.push_back(sheet.matrix(trial).rowTotal(i) > 0 ? (sheet.matrix(trial).*score)(i) : NAN);
    };
    if (sheet.trials.size() == 1) {
        add(QObject::tr("Recall"), sheet.trials.front(), &ConfusionMatrix::recall);
        add(QObject::tr("Precision"), sheet.trials.front(), &ConfusionMatrix::precision);
        add(QObject::tr("F1"), sheet.trials.front(), &ConfusionMatrix::f1);
        plot.axisTitle = QObject::tr("Score %1").arg(levelText(sheet.level));
    } else {
        for (const int trial : sheet.trials)
            add(seriesName(sheet, trial), trial, &ConfusionMatrix::f1);
        plot.axisTitle = QObject::tr("F1 %1").arg(levelText(sheet.level));
    }
    plot.caption =
        QObject::tr("%1 of each class. %2").arg(plot.axisTitle, methodCaption(*sheet.comparison, sheet.trials));
    return plot;
}

BarPlot byAugmentation(const MatrixSheet& sheet)
{
    const Comparison& comparison = *sheet.comparison;
    std::vector<Facet> others = facetsOf(comparison.plan);
    std::erase(others, Facet::Augmentation);
    BarPlot plot{.axisTitle = accuracyTitle(sheet.level)};
    std::vector<int> shown;
    QStringList rows;
    for (const int index : ranking(comparison, sheet.level)) {
        const QString row = trialTitle(comparison.trials[index], others);
        if (!rows.contains(row) && std::cmp_less(rows.size(), mostTrials))
            rows << row;
    }
    plot.rows.assign(rows.begin(), rows.end());
    for (int index = 0; index < std::ssize(comparison.trials); ++index) {
        const Trial& trial = comparison.trials[index];
        const qsizetype row = rows.indexOf(trialTitle(trial, others));
        if (row < 0)
            continue;
        const QString name = facetValue(trial, Facet::Augmentation);
        const auto known = std::ranges::find(plot.series, name, &BarSeries::name);
        BarSeries& series = known == plot.series.end() ? plot.addSeries(name) : *known;
        series.values.resize(plot.rows.size(), NAN);
        series.whiskers.resize(plot.rows.size());
        const Outcome& outcome = trial.outcome(sheet.level);
        series.values[row] = outcome.matrix.accuracy();
        series.whiskers[row] = {outcome.intervals.accuracy.low, outcome.intervals.accuracy.high};
        shown.push_back(index);
    }
    plot.caption = QObject::tr("%1 with each augmentation of the training folds. %2 %3")
                       .arg(plot.axisTitle, whiskersCaption(), methodCaption(comparison, shown));
    return plot;
}

BarPlot importances(const MatrixSheet& sheet)
{
    const TestedFeatures& features = *sheet.comparison->trials[sheet.trials.front()].features;
    std::vector<int> order = byImportance(features);
    order.resize(std::min(order.size(), mostFeatures));
    const QString title = featuresTitle(*sheet.comparison, features);
    BarPlot plot{.axisTitle = QObject::tr("Share of the importance")};
    BarSeries& series =
        plot.addSeries(QObject::tr("%1: the top %2 of %3 features")
                           .arg(title, QString::number(order.size()), QString::number(features.names.size())));
    const QStringList titles = featureTitles(*sheet.comparison, features);
    for (const int feature : order) {
        plot.rows.emplace_back(titles[feature]);
        series.values.push_back(features.importance[feature]);
    }
    const double roundTo = series.values.front() < 0.04 ? 0.01 : 0.05;
    plot.axisEnd = roundTo * std::max(1.0, std::ceil(series.values.front() / roundTo));
    plot.caption = QObject::tr("Each feature's share of the fall in Gini impurity in a random forest on all the "
                               "instances. %1. %2")
                       .arg(title, dataCaption(*sheet.comparison, {sheet.trials.front()}));
    return plot;
}

} // namespace

const std::vector<ScorePlot>& scorePlots()
{
    const auto always = [](const Comparison&) { return true; };
    static const std::vector<ScorePlot> plots = {
        {"scores", QObject::tr("Scores"), always, bestTrials},
        {"folds", QObject::tr("By fold"), [](const Comparison& comparison) { return comparison.foldCount > 1; },
         byFold},
        {"classes", QObject::tr("By class"), always, byClass},
        {"augmentation", QObject::tr("Augmentation"),
         [](const Comparison& comparison) { return comparison.plan.augmentations.size() > 1; }, byAugmentation},
        {"importance", QObject::tr("Importance"),
         [](const Comparison& comparison) { return comparison.plan.importance; }, importances}};
    return plots;
}

} // namespace tymbal
