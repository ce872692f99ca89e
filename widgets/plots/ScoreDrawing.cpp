#include "ScoreDrawing.h"

#include "ScoreText.h"

#include <QObject>

#include <numeric>

namespace tymbal {
namespace {

/// Above and below the bars: the legend, and the axis with its title.
QMargins marginsOf(const PlotStyle& style)
{
    return {style.ems(1), style.lineHeight() + style.ems(0.8), style.ems(1.5), 2 * style.lineHeight() + style.ems(1)};
}

} // namespace

std::vector<int> ranking(const Comparison& comparison, Level level)
{
    std::vector<int> order(comparison.trials.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int trial) {
        const ConfusionMatrix& matrix = comparison.trials[trial].at(level);
        return std::pair(matrix.accuracy(), matrix.macroF1());
    });
    return order;
}

Drawing drawScores(const Comparison& comparison, Level level, QSize size, const PlotStyle& style)
{
    BarChart chart{
        .series = {{QObject::tr("Accuracy"), style.heat(0.75)}, {QObject::tr("Macro F1"), {0xe6, 0x9f, 0x00}}},
        .lineName = QObject::tr("Baseline"),
        .lineValue = comparison.trials.front().at(level).majorityAccuracy()};
    PlotFrame& frame = chart.frame;
    frame.rect = QRect({}, size).marginsRemoved(marginsOf(style));
    const std::vector<int> order = ranking(comparison, level);
    const int shown = std::clamp<int>(frame.rect.height() / style.ems(1.1), 1, order.size());
    frame.down.to = shown;
    int nameWidth = 0;
    for (int i = 0; i < shown; ++i) {
        const Trial& trial = comparison.trials[order[i]];
        frame.down.labels[i + 0.5] = trialTitle(comparison, trial);
        nameWidth = std::max(nameWidth, style.widthOf(frame.down.labels[i + 0.5]));
        chart.series[0].values.push_back(trial.at(level).accuracy());
        chart.series[1].values.push_back(trial.at(level).macroF1());
    }
    frame.rect.adjust(nameWidth, 0, 0, 0);

    const int steps = frame.rect.width() > style.ems(13) ? 5 : 2;
    for (int step = 0; step <= steps; ++step)
        frame.across.labels[1.0 * step / steps] = QString::number(1.0 * step / steps);
    frame.across.title = std::cmp_less(shown, order.size())
                             ? QObject::tr("Score %1 (the best %2)").arg(levelText(level)).arg(shown)
                             : QObject::tr("Score %1").arg(levelText(level));

    const int legendWidth = style.widthOf(chart.series[0].name + chart.series[1].name + chart.lineName) + style.ems(8);
    chart.legendRect =
        QRect(std::min(frame.rect.left(), size.width() - legendWidth), style.ems(0.4), legendWidth, style.lineHeight());
    return {.size = size, .style = style, .barCharts = {chart}};
}

Drawing scoreFigure(const Comparison& comparison, Level level, const PageOptions& page)
{
    const PlotStyle style = PlotStyle::onPaper(page.textPoints);
    const QSize bars(0, style.ems(3) * comparison.trials.size());
    const QSize size(std::max<int>(page.widthMm * PlotStyle::unitsPerMm, style.ems(24)),
                     bars.grownBy(marginsOf(style)).height());
    Drawing drawing = drawScores(comparison, level, size, style);
    drawing.addCaption(QObject::tr("Scores %1. The baseline is the accuracy of always naming the commonest class. %2")
                           .arg(levelText(level), methodCaption(comparison, ranking(comparison, level))));
    return drawing;
}

} // namespace tymbal
