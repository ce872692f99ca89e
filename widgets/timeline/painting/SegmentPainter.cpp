#include "widgets/timeline/painting/SegmentPainter.h"

#include "widgets/plots/Legible.h"
#include "widgets/plots/Typesetting.h"

#include <QObject>
#include <QPainter>

namespace tymbal {
namespace {

/// Widths in lines, below which a mark loses its own bar, its round corners, and its sides on the spectrogram.
constexpr double narrowestBar = 4;
constexpr double narrowestRounded = 22;
constexpr double narrowestOutline = 10;
/// With more marks than these in view, outlines would hide the sound, and handles each other.
constexpr std::size_t mostOutlines = 250;
constexpr std::size_t mostWithHandles = 12;

bool lookAlike(const Mark* a, const Mark* b)
{
    return a && b && a->look == b->look && a->proposed == b->proposed && a->selected == b->selected;
}

/// The longest form that fits of "Gryllus campestris", "G. campestris" and "G. cam…"; empty if none does.
StyledText fittedName(const StyledText& name, const QFont& font, double room)
{
    if (textWidth(name, font) <= room)
        return name;
    const QString& plain = name.plain();
    const qsizetype space = plain.indexOf(' ');
    const bool binomial = space > 2 && plain[0].isUpper() && plain.size() > space + 1 && plain[space + 1].isLower();
    const StyledText initial(plain.left(1) + '.', name.runs().front().italic);
    const StyledText text = elided(binomial ? initial + name.mid(space) : name, font, room, Qt::ElideRight);
    return text.size() > (binomial ? 5 : 3) ? text : StyledText();
}

StyledText shownName(const Mark& mark, const SegmentMarks& marks)
{
    const StyledText& name = marks.nameOf(mark);
    return mark.proposed && !name.isEmpty() ? name.within(QObject::tr("%1?")) : name;
}

QColor textOn(const QColor& colour)
{
    return qGray(colour.rgb()) > 110 ? QColor(0x14161a) : QColor(Qt::white);
}

void paintName(QPainter& painter, const QRectF& bar, const StyledText& name, const QColor& colour)
{
    if (name.isEmpty())
        return;
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double padding = metrics.height() / 4;
    painter.setPen(colour);
    paintLine(painter, {bar.left() + padding, bar.center().y() + 0.42 * metrics.capHeight()},
              fittedName(name, painter.font(), bar.width() - 2 * padding));
}

void paintBar(QPainter& painter, const QRectF& bar, const Mark& mark, const SegmentMarks& marks, const QColor& paper,
              const QColor& ink)
{
    const QColor colour = legibleOn(paper, marks.colourOf(mark));
    const QColor fill = mark.proposed ? mixed(paper, colour, 0.2) : colour;
    const QColor edge = mark.selected ? ink : mixed(colour, ink, 0.2);
    const double line = bar.height() / 14 * (mark.selected ? 1.6 : 1);
    if (bar.width() < narrowestRounded) {
        painter.fillRect(bar, fill);
        if (mark.selected || mark.proposed)
            paintEdges(painter, bar, true, edge, std::min(line, 1.0));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    if (mark.selected || mark.proposed) {
        painter.setPen(QPen(edge, line, mark.selected ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        painter.drawRect(bar.adjusted(line / 2, line / 2, -line / 2, -line / 2));
    } else {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(bar, bar.height() / 5, bar.height() / 5);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintName(painter, bar, shownName(mark, marks), mark.proposed ? ink : textOn(colour));
}

/// Stands for marks too narrow to tell apart. Proposals are half as tall.
void paintCrowd(QPainter& painter, const QRectF& bar, const Mark& mark, const SegmentMarks& marks, const QColor& paper,
                const QColor& ink)
{
    const double inset = mark.proposed ? bar.height() / 4 : 0;
    painter.fillRect(bar.adjusted(0, inset, 0, -inset), legibleOn(paper, marks.colourOf(mark)));
    if (mark.selected) {
        painter.fillRect(QRectF(bar.left(), bar.top(), bar.width(), 2), ink);
        painter.fillRect(QRectF(bar.left(), bar.bottom() - 2, bar.width(), 2), ink);
    }
}

void paintHandles(QPainter& painter, const QRectF& rect, const Mark& mark, const QColor& colour, const QColor& ink)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(ink);
    for (const double x : {rect.left(), rect.right()}) {
        if (mark.boxed) {
            painter.drawEllipse(QPointF(x, rect.top()), 3.5, 3.5);
            painter.drawEllipse(QPointF(x, rect.bottom()), 3.5, 3.5);
        } else {
            painter.drawRoundedRect(QRectF(x - 2.5, rect.center().y() - 11, 5, 22), 2.5, 2.5);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

/// No line crosses the sound of a proposal, or of a box too narrow for sides. They are ruled off above and below.
void paintOutline(QPainter& painter, const QRectF& rect, const Mark& mark, const QColor& colour, double line)
{
    if (!mark.proposed && rect.width() >= narrowestOutline * line) {
        paintEdges(painter, rect, mark.boxed, colour, line);
        return;
    }
    const QRectF around = mark.boxed ? rect.adjusted(0, -2 * line, 0, 2 * line) : rect;
    const double reach = rect.width() >= narrowestOutline * line ? std::min(5 * line, around.height() / 4) : 0;
    for (const double top : {around.top(), around.bottom() - line})
        painter.fillRect(QRectF(around.left(), top, std::max(around.width(), line), line), colour);
    for (const double top : {around.top(), around.bottom() - reach}) {
        if (reach > 0)
            paintEdges(painter, {around.left(), top, around.width(), reach}, false, colour, line);
    }
}

/// A lane shows one name at a time, so in a chorus each box gets its own, on a tab above it. No tab covers another.
void paintChorusNames(QPainter& painter, const Viewport& viewport, const std::vector<const Mark*>& shown,
                      const SegmentMarks& marks, const QColor& paper, const QColor& ink)
{
    const QRectF area(viewport.area);
    const double height = QFontMetricsF(painter.font(), painter.device()).height() + 2;
    std::vector<QRectF> tabs;
    for (const Mark* mark : shown) {
        const auto singsWithIt = [&](const Mark* other) {
            return other->boxed && other->look != mark->look && other->range.start < mark->range.end &&
                   mark->range.start < other->range.end;
        };
        if (!mark->boxed || !marks.isLabelled(*mark) || std::ranges::none_of(shown, singsWithIt))
            continue;
        const QRectF box = viewport.rectOf(mark->range, mark->band()).intersected(area);
        if (box.width() < 3 * height)
            continue;
        const double width = textWidth(shownName(*mark, marks), painter.font()) + height / 2 + 1;
        QRectF tab(std::round(box.left()), std::round(std::max(area.top(), box.top() - height - 2)),
                   std::ceil(std::min(width, box.width())), std::round(height));
        for (const QRectF& other : tabs) {
            if (tab.intersects(other))
                tab.moveLeft(other.right() + 2);
        }
        if (tab.right() > box.right() + 2 ||
            std::ranges::any_of(tabs, [&](QRectF other) { return tab.intersects(other); }))
            continue;
        tabs.push_back(tab);
        const QColor colour = legibleOn(paper, marks.colourOf(*mark));
        painter.fillRect(tab, mark->proposed ? mixed(paper, colour, 0.35) : colour);
        paintName(painter, tab, shownName(*mark, marks), mark->proposed ? ink : textOn(colour));
    }
}

} // namespace

QColor mixed(const QColor& under, const QColor& over, double share)
{
    const auto mix = [&](int from, int to) { return qRound(from + share * (to - from)); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

void paintEdges(QPainter& painter, const QRectF& rect, bool boxed, const QColor& colour, double width)
{
    painter.fillRect(QRectF(rect.left(), rect.top(), width, rect.height()), colour);
    if (rect.width() > width)
        painter.fillRect(QRectF(rect.right() - width, rect.top(), width, rect.height()), colour);
    if (boxed) {
        painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), width), colour);
        painter.fillRect(QRectF(rect.left(), rect.bottom() - width, rect.width(), width), colour);
    }
}

void paintLane(QPainter& painter, const QRectF& lane, const MarkRow& row, const SegmentMarks& marks,
               const QColor& paper, const QColor& ink)
{
    const int width = static_cast<int>(row.size());
    const double step = lane.width() / width;
    const double margin = std::round(lane.height() / 9);
    const auto endOfRun = [&](int from) {
        return static_cast<int>(std::find_if(row.begin() + from, row.end(), [&](auto* at) { return at != row[from]; }) -
                                row.begin());
    };
    painter.save();
    for (int left = 0, right = 0; left < width; left = right) {
        right = endOfRun(left);
        const Mark* mark = row[left];
        if (!mark)
            continue;
        const bool crowded = right - left < narrowestBar;
        while (crowded && right < width && lookAlike(mark, row[right]) && endOfRun(right) - right < narrowestBar)
            right = endOfRun(right);
        const int gap = !crowded && right < width && row[right] ? 1 : 0;
        const QRectF bar(lane.left() + left * step, lane.top() + margin, (right - left - gap) * step,
                         lane.height() - 2 * margin);
        if (crowded)
            paintCrowd(painter, bar, *mark, marks, paper, ink);
        else
            paintBar(painter, bar, *mark, marks, paper, ink);
    }
    painter.restore();
}

void paintLaneName(QPainter& painter, const QRectF& lane, const QString& name)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double right = lane.left() - metrics.height() / 2;
    const QString text = metrics.elidedText(name, Qt::ElideRight, right);
    painter.drawText(QPointF(right - metrics.horizontalAdvance(text), lane.center().y() + metrics.capHeight() / 2),
                     text);
}

void paintOutlines(QPainter& painter, const Viewport& viewport, const SegmentMarks& marks, const QColor& ink,
                   double line, Outlines which)
{
    const double narrowest = narrowestOutline * line * viewport.framesPerPixel();
    std::vector<const Mark*> plain;
    std::vector<const Mark*> selected;
    marks.forEachIn(viewport.range, [&](const Mark& mark) {
        if (mark.selected && selected.size() <= mostOutlines)
            selected.push_back(&mark);
        if (plain.size() <= mostOutlines &&
            (mark.boxed || (which == Outlines::All && mark.range.length() >= narrowest)))
            plain.push_back(&mark);
    });
    if (plain.size() > mostOutlines)
        plain.clear();
    if (selected.size() > mostOutlines / 4)
        selected.clear();

    const QColor paper = ink.lightness() < 128 ? Qt::white : Qt::black;
    painter.save();
    painter.setClipRect(viewport.area, Qt::IntersectClip);
    for (const Mark* mark : plain) {
        const QRectF rect = viewport.rectOf(mark->range, mark->band());
        const double strength = mark->boxed || mark->proposed ? 1 : std::clamp(rect.width() / line / 160, 0.16, 0.75);
        paintOutline(painter, rect, *mark,
                     withAlpha(mixed(legibleOn(paper, marks.colourOf(*mark)), ink, 0.2), strength), line);
    }
    if (which == Outlines::All)
        paintChorusNames(painter, viewport, plain, marks, paper, ink);
    for (const Mark* mark : selected) {
        const QRectF rect = viewport.rectOf(mark->range, mark->band());
        const QColor colour(marks.colourOf(*mark));
        const bool roomy = selected.size() <= mostWithHandles && rect.width() >= narrowestOutline;
        paintEdges(painter, rect, mark->boxed, withAlpha(mixed(colour, ink, 0.5), roomy ? 1 : 0.6), roomy ? 2 : 1);
        if (roomy)
            paintHandles(painter, rect, *mark, colour, ink);
    }
    painter.restore();
}

} // namespace tymbal
