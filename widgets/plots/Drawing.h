#pragma once

#include "widgets/plots/PanelLetters.h"
#include "widgets/plots/PlotStyle.h"

#include <QMap>
#include <QPainterPath>
#include <QRect>

#include <functional>
#include <optional>
#include <vector>

/// A plot as plain data, laid out in its style's units. The window and the exported figure are drawn from the same
/// kind of description, by PlotView and DrawingPainter. No text is read as markup.
namespace tymbal {

/// The width of the mark before a name in a legend.
inline constexpr double legendIconEms = 1.3;

struct PlotText {
    enum class Weight { Plain, Bold, Quiet };

    QRect rect;
    StyledText text;
    int flags = Qt::AlignCenter; ///< left, centred or right; at the top or centred
    Weight weight = Weight::Plain;
};

struct PlotAxis {
    double from = 0; ///< at the left or the top
    double to = 1;
    QMap<double, StyledText> labels;
    QString title;
    int labelDegrees = 0; ///< anticlockwise
};

/// Axes around `rect`. Their labels lie outside it.
struct PlotFrame {
    QRect rect;
    PlotAxis across;
    PlotAxis down;
    bool labelsOnRight = false;
};

struct HeatCell {
    double share = 0; ///< for PlotStyle::heat
    QString text;
};

/// The cell in row r and column c reaches from c to c + 1 across, and from r to r + 1 down. Only those in the frame
/// are asked for.
struct HeatMap {
    PlotFrame frame;
    std::function<HeatCell(int row, int column)> cell;
    int textSize = 0;             ///< with 0, cells have no text
    bool ruled = false;           ///< with lines between the cells, and stronger ones around those of the diagonal
    std::optional<QPoint> marked; ///< a column and a row
};

struct BarSeries {
    QString name;
    QColor colour;
    std::vector<double> values; ///< the first lies between 0 and 1 down, the next between 1 and 2; NaN has no bar
    std::vector<std::pair<double, double>> whiskers; ///< none, or the low and the high end for each value
    QRect legendRect;                                ///< empty to leave it unnamed
};

/// The groups of level bars that lie in the frame, with a dashed line across them if that has a name.
struct BarChart {
    PlotFrame frame;
    std::vector<BarSeries> series;
    QString lineName;
    double lineValue = 0;
    QRect lineLegendRect;
    bool numbered = true; ///< each bar is followed by its value
};

struct PointSeries {
    StyledText name;
    QColor colour;
    int shape = 0; ///< any count; the shapes repeat
    bool hollow = false;
    std::vector<QPointF> points; ///< across and down, in the axes' values
    std::vector<QPointF> line;   ///< dashed if the points are hollow
    QRect legendRect;            ///< empty to leave it unnamed
};

struct ScatterChart {
    PlotFrame frame;
    std::vector<PointSeries> series;
};

/// Any outline, in the drawing's units. An invalid colour is not drawn.
struct PlotShape {
    QPainterPath path;
    QColor fill;
    QColor line;
};

/// What the user asks of an exported figure.
struct PageOptions {
    static constexpr double leastTextPoints = 5;

    double widthMm = 180;
    double textPoints = 8;
    bool caption = true;
    PanelLetters letters = PanelLetters::Capital; ///< where there are several panels
    /// The most; without it, that of a journal's page, or more for a wider figure.
    std::optional<double> heightMm;

    /// In a paper style's units.
    QSize room() const;
};

struct Drawing {
    QSize size;
    PlotStyle style;
    std::vector<PlotText> texts;
    std::vector<HeatMap> heatMaps;
    std::vector<BarChart> barCharts;
    std::vector<ScatterChart> scatterCharts;
    std::vector<PlotShape> shapes; ///< in order, over the charts' grids and under all text
    QString caption;               ///< whether or not it is drawn

    /// Where the page has a caption, also makes room at the foot and writes it there.
    void setCaption(const QString& text, const PageOptions& page);
};

/// What `draw` makes in the largest paper style, up to the page's own, at which it fits the page; else in the smallest.
Drawing fittedToPage(const PageOptions& page, const std::function<Drawing(const PlotStyle&)>& draw);

} // namespace tymbal
