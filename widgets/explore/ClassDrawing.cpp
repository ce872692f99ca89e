#include "widgets/explore/ClassDrawing.h"

#include "engine/core/text/NumberText.h"
#include "engine/core/text/TaxonNames.h"
#include "engine/explore/SoundMap.h"
#include "widgets/explore/MapKey.h"

#include <QLocale>
#include <QObject>

namespace tymbal {
namespace {

QMargins marginsOf(const PlotStyle& style)
{
    return {style.ems(1), style.ems(1), style.ems(1), 2 * style.lineHeight() + style.ems(1)};
}

/// The least width that the plots need beside the names.
int plotsWidth(ClassPlots plots, const PlotStyle& style)
{
    return style.ems(plots == ClassPlots::Both ? 32 : 18);
}

std::vector<StyledText> namesOf(const std::vector<ClassSummary>& classes)
{
    QStringList names;
    QStringList ranks;
    for (const ClassSummary& each : classes) {
        names << each.name;
        ranks << each.rank;
    }
    return styledNames(names, ranks);
}

QPainterPath pathOf(const QRectF& rect)
{
    QPainterPath path;
    path.addRect(rect);
    return path;
}

/// The band of a frame's row, `share` of its height, between two places across.
QRectF bandOf(const PlotFrame& frame, int row, double share, double from, double to)
{
    const double height = frame.rect.height() / frame.down.to;
    const auto xOf = [&](double value) {
        return frame.rect.left() +
               frame.rect.width() * (value - frame.across.from) / (frame.across.to - frame.across.from);
    };
    return {xOf(from), frame.rect.top() + (row + (1 - share) / 2) * height, xOf(to) - xOf(from), share * height};
}

/// Quiet text at the right of each row, in room that is taken from the frame.
void addNotes(Drawing& drawing, PlotFrame& frame, const QStringList& notes)
{
    int width = 0;
    for (const QString& note : notes)
        width = std::max(width, drawing.style.widthOf(note) + drawing.style.ems(0.6));
    frame.rect.adjust(0, 0, -width, 0);
    for (int row = 0; row < notes.size(); ++row) {
        QRect rect = bandOf(frame, row, 1, 0, 0).toRect();
        rect.setLeft(frame.rect.right());
        rect.setWidth(width);
        drawing.texts.push_back({rect, notes[row], Qt::AlignRight | Qt::AlignVCenter, PlotText::Weight::Quiet});
    }
}

void addCounts(Drawing& drawing, PlotFrame frame, const std::vector<ClassSummary>& classes)
{
    const PlotStyle& style = drawing.style;
    QStringList notes;
    for (const ClassSummary& each : classes)
        notes << numberLocale().toString(each.instances);
    addNotes(drawing, frame, notes);
    const bool thinned = std::ranges::any_of(classes, [](const auto& each) { return each.mapped < each.instances; });
    const double most = std::max<qint64>(1, std::ranges::max(classes, {}, &ClassSummary::instances).instances);
    frame.across = {0, most, {}, thinned ? QObject::tr("Instances (solid: on the map)") : QObject::tr("Instances")};
    const double labelWidth = style.widthOf(numberLocale().toString(most, 'f', 0)) + style.ems(2);
    qint64 step = 1;
    for (int i = 0; step * frame.rect.width() < most * labelWidth && step < most; ++i)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    for (qint64 value = 0; value <= most; value += step)
        frame.across.labels[value] = numberLocale().toString(value);

    for (int row = 0; row < std::ssize(classes); ++row) {
        const QColor colour = colourOn(style.paper, classes[row].colour);
        QColor pale = colour;
        pale.setAlpha(95);
        drawing.shapes.push_back({pathOf(bandOf(frame, row, 0.66, 0, classes[row].instances)), pale});
        drawing.shapes.push_back({pathOf(bandOf(frame, row, 0.66, 0, classes[row].mapped)), colour});
    }
    drawing.scatterCharts.push_back({frame});
}

/// In powers of ten, since a syllable and a recording can be a million times apart.
PlotAxis durationAxis(const std::vector<ClassSummary>& classes, double mostLabels)
{
    std::vector<double> values;
    for (const ClassSummary& each : classes) {
        values.insert(values.end(), {each.seconds.lowWhisker, each.seconds.highWhisker});
        values.insert(values.end(), each.seconds.outliers.begin(), each.seconds.outliers.end());
    }
    PlotAxis axis{std::log10(std::ranges::min(values) / 1.6),
                  std::log10(std::ranges::max(values) * 1.6),
                  {},
                  QObject::tr("Duration (s)")};
    const bool roomy = axis.to - axis.from < 1.2 || 3.3 * (axis.to - axis.from) <= mostLabels;
    for (int power = static_cast<int>(std::floor(axis.from)); power <= axis.to; ++power) {
        for (const int digit : roomy ? std::vector{1, 2, 5} : std::vector{1}) {
            const double value = digit * std::pow(10.0, power);
            axis.labels[std::log10(value)] = numberLocale().toString(value, 'f', std::max(0, -power));
        }
    }
    return axis;
}

void addDurations(Drawing& drawing, PlotFrame frame, const std::vector<ClassSummary>& classes)
{
    const PlotStyle& style = drawing.style;
    QStringList notes;
    for (const ClassSummary& each : classes)
        notes << QObject::tr("n = %L1").arg(each.items);
    addNotes(drawing, frame, notes);
    frame.across = durationAxis(classes, 1.0 * frame.rect.width() / style.ems(3));
    for (int row = 0; row < std::ssize(classes); ++row) {
        const BoxPlot& box = classes[row].seconds;
        const auto band = [&](double share, double from, double to) {
            return bandOf(frame, row, share, std::log10(from), std::log10(to));
        };
        QPainterPath lines = pathOf(band(0, box.lowWhisker, box.highWhisker));
        for (const double end : {box.lowWhisker, box.highWhisker})
            lines.addRect(band(0.3, end, end));
        double last = -INFINITY;
        for (const double outlier : box.outliers) {
            if (const QPointF at = band(0, outlier, outlier).center(); at.x() >= last + style.penWidth) {
                lines.addEllipse(at, style.ems(0.18), style.ems(0.18));
                last = at.x();
            }
        }
        const QMarginsF thickness(style.penWidth, 0, style.penWidth, 0);
        drawing.shapes.push_back({lines, {}, style.grey(0.7)});
        drawing.shapes.push_back({pathOf(band(0.62, box.lowQuartile, box.highQuartile)),
                                  colourOn(style.paper, classes[row].colour), style.grey(0.7)});
        drawing.shapes.push_back({pathOf(band(0.62, box.median, box.median) + thickness), style.ink});
    }
    drawing.scatterCharts.push_back({frame});
}

} // namespace

BoxPlot BoxPlot::of(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double at = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(at);
        return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], at - below);
    };
    BoxPlot box{.lowQuartile = quantile(0.25), .median = quantile(0.5), .highQuartile = quantile(0.75)};
    const double reach = 1.5 * (box.highQuartile - box.lowQuartile);
    const auto first = std::ranges::lower_bound(values, box.lowQuartile - reach);
    const auto end = std::ranges::upper_bound(values, box.highQuartile + reach);
    box.lowWhisker = std::min(*first, box.lowQuartile);
    box.highWhisker = std::max(*(end - 1), box.highQuartile);
    values.erase(first, end);
    box.outliers = std::move(values);
    return box;
}

std::vector<ClassSummary> summariseClasses(const SoundMap& map, const LabelTree& labels, const QString& rank)
{
    struct Tally {
        std::vector<double> seconds;
        int mapped = 0;
        double instances = 0;
    };
    std::map<LabelId, LabelId> raised = raisedLabels(labels, rank);
    std::map<LabelId, Tally> tallies;
    const auto tallyOf = [&](const MapItem& item) -> Tally& {
        return tallies[item.proposed ? LabelId::None : raised[item.label]];
    };
    std::map<RecordingId, int> rates;
    for (const Sound& sound : map.dataset.sounds)
        rates[sound.recording.id] = sound.recording.format.sampleRate;
    for (const MapItem& item : map.items)
        tallyOf(item).seconds.push_back(toSeconds(std::max<Frame>(item.span.range.length(), 1), rates[item.recording]));
    for (const MapPoint& point : map.points) {
        if (point.variant == 0) {
            Tally& tally = tallyOf(map.items[point.item]);
            ++tally.mapped;
            tally.instances += point.standsFor;
        }
    }

    std::vector<ClassSummary> classes;
    for (const LabelId id : labels.inOrder()) {
        if (const Tally& tally = tallies[id]; !tally.seconds.empty()) {
            classes.push_back({labels.nameOf(id), labels.find(id)->colour, static_cast<int>(tally.seconds.size()),
                               BoxPlot::of(tally.seconds), tally.mapped, std::llround(tally.instances),
                               labels.find(id)->rank});
        }
    }
    return classes;
}

int classDrawingHeight(std::size_t classes, const PlotStyle& style)
{
    return QSize(0, static_cast<int>(classes) * style.lineHeight()).grownBy(marginsOf(style)).height();
}

Drawing drawClasses(const std::vector<ClassSummary>& classes, ClassPlots plots, QSize size, const PlotStyle& style,
                    PanelLetters letters)
{
    Drawing drawing{.size = size, .style = style};
    const auto rows = static_cast<int>(classes.size());
    PlotFrame frame{.rect = QRect({}, size).marginsRemoved(marginsOf(style)), .down = {0, 1.0 * rows}};
    const bool lettered = plots == ClassPlots::Both && letters != PanelLetters::None;
    frame.rect.adjust(0, lettered ? style.lineHeight() : 0, 0, 0);
    frame.rect.setHeight(std::min(frame.rect.height(), rows * style.ems(4)));
    std::vector<StyledText> names = namesOf(classes);
    int nameWidth = 0;
    for (StyledText& name : names) {
        name = style.elided(name, std::max(size.width() / 3, size.width() - plotsWidth(plots, style)));
        nameWidth = std::max(nameWidth, style.widthOf(name) + style.ems(0.5));
    }
    for (int row = 0; row < rows; ++row) {
        QRect rect = bandOf(frame, row, 1, 0, 0).toRect();
        rect.setWidth(nameWidth - style.ems(0.5));
        drawing.texts.push_back({rect, names[row], Qt::AlignRight | Qt::AlignVCenter});
    }
    frame.rect.adjust(nameWidth, 0, 0, 0);

    PlotFrame right = frame;
    if (plots == ClassPlots::Both) {
        frame.rect.setWidth(frame.rect.width() / 2 - style.ems(1));
        right.rect.setLeft(frame.rect.right() + style.ems(2));
    }
    for (int index = 0; lettered && index < 2; ++index) {
        const QRect above(index == 0 ? frame.rect.left() : right.rect.left(), style.ems(0.6), style.ems(2),
                          style.lineHeight());
        drawing.texts.push_back({above, panelLetter(letters, index), Qt::AlignLeft, PlotText::Weight::Bold});
    }
    if (plots != ClassPlots::Durations)
        addCounts(drawing, frame, classes);
    if (plots != ClassPlots::Counts)
        addDurations(drawing, right, classes);
    return drawing;
}

Drawing classFigure(const std::vector<ClassSummary>& classes, ClassPlots plots, const PageOptions& page)
{
    QStringList sentences;
    if (plots != ClassPlots::Durations)
        sentences << QObject::tr("Instances cut from each class's confirmed sound.");
    if (plots != ClassPlots::Counts)
        sentences << QObject::tr("Durations of the labelled segments and whole recordings: median and quartiles, with "
                                 "whiskers to the furthest value within 1.5 interquartile ranges.");
    const PanelLetters letters = plots == ClassPlots::Both ? page.letters : PanelLetters::None;
    for (int index = 0; index < sentences.size(); ++index)
        sentences[index] = aboutPanel(letters, index, sentences[index]);
    const std::vector<StyledText> names = namesOf(classes);
    return fittedToPage(page, [&](const PlotStyle& style) {
        int width = page.room().width();
        for (const StyledText& name : names)
            width = std::max(width, std::min(style.widthOf(name), style.ems(30)) + plotsWidth(plots, style));
        // Few classes get roomy rows, and very many are set as close as their names allow.
        const double rowEms = std::clamp(48.0 / classes.size(), classes.size() > 60 ? 1.1 : 1.5, 2.4);
        const int height =
            classDrawingHeight(letters == PanelLetters::None ? 0 : 1, style) + style.ems(rowEms * classes.size());
        Drawing drawing = drawClasses(classes, plots, {width, height}, style, letters);
        drawing.setCaption(sentences.join(' '), page);
        return drawing;
    });
}

} // namespace tymbal
