#pragma once

#include "widgets/plots/Drawing.h"

namespace tymbal {

class LabelTree;
struct SoundMap;

/// A box plot after Tukey: the whiskers reach the furthest values within 1.5 boxes of the box.
struct BoxPlot {
    double lowWhisker = 0;
    double lowQuartile = 0;
    double median = 0;
    double highQuartile = 0;
    double highWhisker = 0;
    std::vector<double> outliers;

    /// There is at least one value. Quartiles are interpolated, as in R and NumPy.
    static BoxPlot of(std::vector<double> values);
};

/// How much confirmed, labelled sound one class has.
struct ClassSummary {
    QString name;
    QColor colour;
    int items = 0;        ///< segments and whole recordings
    BoxPlot seconds;      ///< of each of those
    int mapped = 0;       ///< instances on the map, without variants
    qint64 instances = 0; ///< before they were thinned
    QString rank;
};

/// In taxonomic order. `rank` is as for raisedLabels().
std::vector<ClassSummary> summariseClasses(const SoundMap& map, const LabelTree& labels, const QString& rank);

enum class ClassPlots { Counts, Durations, Both };

/// The least height at which each class can be named.
int classDrawingHeight(std::size_t classes, const PlotStyle& style);
/// A row a class, with bars of instances and box plots of durations side by side. There is at least one class.
Drawing drawClasses(const std::vector<ClassSummary>& classes, ClassPlots plots, QSize size, const PlotStyle& style,
                    PanelLetters letters = PanelLetters::None);
Drawing classFigure(const std::vector<ClassSummary>& classes, ClassPlots plots, const PageOptions& page);

} // namespace tymbal
