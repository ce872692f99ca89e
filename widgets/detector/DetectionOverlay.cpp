#include "widgets/detector/DetectionOverlay.h"

#include "engine/core/text/Text.h"
#include "widgets/timeline/TimelineScene.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/painting/ColourMaps.h"
#include "widgets/timeline/painting/SegmentPainter.h"

#include <QEvent>
#include <QPainter>

namespace tymbal {
namespace {

constexpr QRgb previewOnDark = 0xff35e0e8;
constexpr QRgb previewOnLight = 0xff008a99;
constexpr QRgb thresholdColour = 0xffe8590c;

QColor previewColour(bool onDark)
{
    return onDark ? previewOnDark : previewOnLight;
}

/// Calls `visit` with the pixels across that the sounds cover; none comes twice. Gaps under a pixel are closed,
/// or rounding would open some and not others, and show a rhythm that the song does not have.
void forEachSound(const Singer& singer, const Viewport& viewport, const std::function<void(const QRectF&)>& visit)
{
    std::vector<QRectF> runs;
    for (const FrameRange sound : singer.syllables) {
        if (!sound.overlaps(viewport.range))
            continue;
        const QRectF rect = viewport.rectOf(sound);
        if (!runs.empty() && rect.left() - runs.back().right() < 1)
            runs.back().setRight(rect.right());
        else
            runs.push_back(rect);
    }
    for (const QRectF& run : runs) {
        const double left = std::round(run.left());
        visit({left, run.top(), std::max(1.0, std::round(run.right()) - left), run.height()});
    }
}

void paintTag(QPainter& painter, QPointF topLeft, const QList<std::pair<QString, QColor>>& words, const QColor& paper)
{
    for (const auto& [text, colour] : words) {
        const QRectF box(topLeft, painter.fontMetrics().size(0, text) + QSize(8, 0));
        painter.fillRect(box, withAlpha(paper, 0.8));
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, text);
        topLeft = box.topRight();
    }
}

/// The levels at the foot and the top of a trace's plot. The share `headroom` is left for the names of the curves.
std::pair<double, double> levelLimits(const LevelTrace& trace, double headroom)
{
    std::vector<float> heard = trace.envelopeDb;
    heard.insert(heard.end(), trace.thresholdDb.begin(), trace.thresholdDb.end());
    std::erase(heard, LevelTrace::nothingDb);
    if (heard.empty())
        return {-100, 0};
    const double highest = std::ranges::max(heard);
    const auto quiet = heard.begin() + std::ssize(heard) / 50;
    std::ranges::nth_element(heard, quiet);
    const double depth = std::clamp(highest - *quiet + 2, 12.0, 70.0);
    return {highest - depth, highest + depth * headroom / (1 - headroom)};
}

void paintLevels(QPainter& painter, const Viewport& viewport, const Singer& singer, bool named, const QPalette& palette)
{
    const QRectF& area = viewport.area;
    const LevelTrace& trace = singer.trace;
    const QColor paper = palette.base().color();
    const QColor ink = mixed(paper, palette.text().color(), 0.8);
    const QColor found = previewColour(paper.lightness() < 128);
    const std::pair<double, double> limits =
        levelLimits(trace, std::min(0.3, (painter.fontMetrics().height() + 2) / area.height()));
    painter.setClipping(false);
    painter.setPen(mixed(palette.window().color(), palette.windowText().color(), 0.7));
    Ticks ticks = numberTicks(limits.first, limits.second, std::max(2.0, area.height() / 24));
    for (Tick& tick : ticks) {
        const bool fits = std::min(tick.share, 1 - tick.share) * area.height() > 5;
        tick.text = fits && !tick.text.isEmpty() ? QObject::tr("%1 dB").arg(tick.text) : QString();
    }
    paintAxis(painter, area, Qt::LeftEdge, ticks);

    painter.setClipRect(area);
    painter.fillRect(area, withAlpha(paper, 0.93));
    painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 1)), mixed(paper, ink, 0.2));
    forEachSound(singer, viewport, [&](const QRectF& rect) { painter.fillRect(rect, withAlpha(found, 0.25)); });
    const auto curveOf = [&](const std::vector<float>& levels) {
        QPolygonF curve;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const double x = viewport.xOf(trace.range.start + (i + 0.5) * trace.range.length() / levels.size());
            const double share = std::max(-0.1, (levels[i] - limits.first) / (limits.second - limits.first));
            if (std::abs(x - area.center().x()) < 2 * area.width())
                curve << QPointF(x, area.bottom() - share * area.height());
        }
        return curve;
    };
    // Hairlines, since Qt strokes wider ones far more slowly.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 0));
    painter.drawPolyline(curveOf(trace.envelopeDb));
    painter.setPen(QPen(QColor(thresholdColour), 0));
    const QPolygonF threshold = curveOf(trace.thresholdDb);
    painter.drawPolyline(threshold);
    painter.drawPolyline(threshold.translated(0, 0.7));
    painter.setRenderHint(QPainter::Antialiasing, false);

    QList<std::pair<QString, QColor>> words = {{bandText(singer.band), found}};
    if (named)
        words << std::pair(QObject::tr("envelope"), ink)
              << std::pair(QObject::tr("threshold"), QColor(thresholdColour));
    paintTag(painter, area.topLeft() + QPointF(0, 1), words, paper);
}

void paintBand(QPainter& painter, const Viewport& viewport, const Singer& singer, const QColor& ink)
{
    constexpr double dashHeight = 5;
    const bool onDark = ink.lightness() > 128;
    const QColor colour = previewColour(onDark);
    const QColor ground = onDark ? Qt::black : Qt::white;
    const QRectF band = viewport.rectOf(singer.trace.range, singer.band).toRect();
    if (!band.adjusted(0, 0, 0, 1).intersects(viewport.area))
        return;
    painter.setClipRect(viewport.area);
    painter.setPen(QPen(colour, 0, Qt::DotLine));
    painter.drawLine(band.topLeft(), band.topRight());
    painter.drawLine(band.bottomLeft(), band.bottomRight());
    // The name always comes above the dashes, or at the top they would pass for one more lane of segments.
    const double nameHeight = painter.fontMetrics().height() + 2;
    const double top = std::max(viewport.area.top() + nameHeight, band.top() - dashHeight - 2);
    painter.fillRect(QRectF(band.left(), top - 2, band.width(), dashHeight + 4), withAlpha(ground, 0.55));
    forEachSound(singer, viewport.on({viewport.area.left(), top, viewport.area.width(), dashHeight}),
                 [&](const QRectF& rect) { painter.fillRect(rect, colour); });
    paintTag(painter, {viewport.area.left(), top - nameHeight},
             {{QObject::tr("Preview, %1").arg(bandText(singer.band)), colour}}, ground);
}

} // namespace

DetectionOverlay::DetectionOverlay(TimelineView& timeline) : QWidget(&timeline), m_timeline(timeline)
{
    setObjectName("detectionOverlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(timeline.size());
    hide();
    timeline.installEventFilter(this);
}

void DetectionOverlay::setSingers(std::vector<Singer> singers, int sampleRate)
{
    m_singers = std::move(singers);
    std::ranges::sort(m_singers, std::greater(), [](const Singer& singer) { return singer.band.lowHz; });
    m_sampleRate = sampleRate;
    setVisible(!m_singers.empty());
    update();
}

bool DetectionOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_timeline.size());
    return false;
}

void DetectionOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(captionFont(font()));
    const DisplaySettings settings = m_timeline.displaySettings();
    const Viewport viewport{m_timeline.visibleRange(),
                            FrequencyScale::showing(m_timeline.visibleBand(), settings.logFrequency, m_sampleRate),
                            m_timeline.spectrogramArea()};
    QRect levels = TimelineLayout::fit(size(), painter.fontMetrics(), 0).waveform;
    levels.setBottom(m_timeline.laneArea(0).top() - 1);
    // The waveform's own scale does not apply.
    painter.fillRect(0, levels.top() - 4, levels.left(), levels.height() + 6, palette().window());

    const int count = std::ssize(m_singers);
    for (int i = 0; i < count; ++i) {
        const int top = levels.height() * i / count;
        const QRect row(levels.left(), levels.top() + top, levels.width(), levels.height() * (i + 1) / count - top);
        paintLevels(painter, viewport.on(row), m_singers[i], i == 0, palette());
        paintBand(painter, viewport, m_singers[i], inkOn(settings.colourMap));
    }
}

} // namespace tymbal
