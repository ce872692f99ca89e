#include "widgets/timeline/SegmentPicking.h"

namespace tymbal {
namespace {

constexpr double reach = 4;

/// Which end of the stretch from `low` to `high` is within reach. The middle half is kept for the whole.
Qt::Edges endNear(double at, double low, double high, Qt::Edge lowEdge, Qt::Edge highEdge)
{
    const double inside = high - low < 2 * reach ? -1 : std::min(reach, (high - low) / 4);
    if (at <= low + inside)
        return lowEdge;
    return at >= high - inside ? highEdge : Qt::Edges();
}

} // namespace

Grip gripAt(const TimelineScene& scene, QPoint point)
{
    const TimelineLayout& layout = scene.layout;
    if (!layout.body().contains(point))
        return {};
    const int lane = layout.laneAt(point);
    const bool onSpectrogram = layout.spectrogram.contains(point);
    const Viewport viewport = scene.viewport().on(onSpectrogram ? layout.spectrogram : layout.body());
    const FrameRange near{std::llround(viewport.frameAt(point.x() - reach)),
                          std::llround(viewport.frameAt(point.x() + reach))};
    Grip best;
    std::tuple<int, double, Frame> bestRank;
    scene.marks.forEachIn(near, [&](const Mark& mark) {
        if (lane >= 0 && scene.marks.laneOf(mark) != lane)
            return;
        const bool boxed = onSpectrogram && mark.boxed;
        const QRectF rect = viewport.rectOf(mark.range, boxed ? mark.band() : std::nullopt);
        if (point.y() < rect.top() - reach || point.y() > rect.bottom() + reach)
            return;
        Qt::Edges edges;
        if (mark.selected || (lane >= 0 && rect.width() >= 3 * reach))
            edges = endNear(point.x(), rect.left(), rect.right(), Qt::LeftEdge, Qt::RightEdge);
        if (mark.selected && boxed)
            edges |= endNear(point.y(), rect.top(), rect.bottom(), Qt::TopEdge, Qt::BottomEdge);
        // A segment too narrow to hit counts as hit from anywhere within reach.
        const double outside = std::max({0.0, rect.left() - point.x(), point.x() - rect.right()});
        const int kind = mark.selected && edges ? 0 : outside == 0 || rect.width() < 2 * reach ? 1 : 2;
        const std::tuple rank(kind, std::max(rect.width(), 2 * reach) + outside, mark.range.length());
        if (!best.mark || rank < bestRank) {
            best = {&mark, edges};
            bestRank = rank;
        }
    });
    return best;
}

SegmentIds segmentsUnder(const TimelineScene& scene, const Span& span, int lane)
{
    SegmentIds ids;
    scene.marks.forEachIn(span.range, [&](const Mark& mark) {
        const bool inTime = lane >= 0 ? scene.marks.laneOf(mark) == lane : mark.range.within(span.range) == mark.range;
        if (inTime && (!span.band || !mark.boxed || (mark.lowHz < span.band->highHz && mark.highHz > span.band->lowHz)))
            ids.insert(ids.end(), mark.id);
    });
    return ids;
}

SegmentIds selectionExtendedTo(const TimelineScene& scene, const Mark& mark)
{
    const SegmentMarks& marks = scene.marks;
    FrameRange starts{mark.range.start, mark.range.start};
    marks.forEachIn(scene.format().whole(), [&](const Mark& each) {
        if (each.selected)
            starts = starts.joined({each.range.start, each.range.start});
    });
    SegmentIds ids(marks.selected().begin(), marks.selected().end());
    marks.forEachIn(starts, [&](const Mark& each) {
        if (each.range.start >= starts.start && marks.laneOf(each) == marks.laneOf(mark))
            ids.insert(each.id);
    });
    return ids;
}

} // namespace tymbal
