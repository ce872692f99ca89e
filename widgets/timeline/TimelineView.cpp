#include "widgets/timeline/TimelineView.h"

#include "engine/dsp/SoundFilter.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/view/TimelineParts.h"

#include <QPainter>

namespace tymbal {

TimelineView::TimelineView(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>(*this))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Waveform and spectrogram"));
    connect(&m_parts->sound, &SoundPicture::changed, this, qOverload<>(&QWidget::update));
    connect(&m_parts->sound, &SoundPicture::completed, this, &TimelineView::completed);
    connect(&m_parts->sound, &SoundPicture::failed, this, &TimelineView::failed);
    refresh();
}

TimelineView::~TimelineView() = default;

void TimelineView::setRecording(const Recording* recording)
{
    abandonDrag();
    m_parts->editing.forgetPending();
    TimelineScene& scene = m_parts->scene;
    const bool shown = recording && recording->format.frames > 0 && recording->format.sampleRate > 0;
    scene.recording = shown ? std::optional(*recording) : std::nullopt;
    scene.channel = allChannels;
    scene.range = scene.format().whole();
    scene.band = scene.format().fullBand();
    scene.selection.reset();
    scene.playhead.reset();
    scene.cursor = 0;
    scene.filterTitle = shown ? filterOf(*recording).title() : QString();
    m_parts->sound.setSource(scene.recording, scene.channel);
    fitAmplitude();
    segmentsChanged();
    emit viewChanged();
    emit selectionChanged();
}

void TimelineView::followFilter(const Recording& recording)
{
    TimelineScene& scene = m_parts->scene;
    const SoundFilter filter = filterOf(recording);
    if (!scene.recording || filterOf(*scene.recording) == filter)
        return;
    setFilterOf(*scene.recording, filter);
    scene.filterTitle = filter.title();
    m_parts->sound.setSource(scene.recording, scene.channel);
    refresh();
}

void TimelineView::setChannel(int channel)
{
    TimelineScene& scene = m_parts->scene;
    channel = channel >= 0 && channel < scene.format().channels ? channel : allChannels;
    if (std::exchange(scene.channel, channel) == channel)
        return;
    m_parts->sound.setSource(scene.recording, channel);
    segmentsChanged();
    setSelection(scene.selection ? std::optional(Span{scene.selection->range, channel, scene.selection->band})
                                 : std::nullopt);
    emit mannerChanged();
}

int TimelineView::channel() const
{
    return m_parts->scene.channel;
}

void TimelineView::setSegments(const SegmentList* segments, const LabelTree* labels)
{
    m_parts->scene.segments = segments;
    m_parts->scene.labels = labels;
    segmentsChanged();
}

void TimelineView::segmentsChanged()
{
    TimelineScene& scene = m_parts->scene;
    // The segments being dragged may be gone, as after an undo.
    if (m_parts->editing.isReshaping())
        m_parts->editing.abandon();
    scene.marks.rebuild(scene.recording ? scene.segments : nullptr, scene.labels, scene.channel);
    refresh();
}

void TimelineView::applyChanges(const Changes<Segment>& changes)
{
    constexpr std::size_t mostSingleChanges = 12;
    if (changes.before.size() + changes.after.size() > mostSingleChanges || m_parts->editing.isReshaping())
        return segmentsChanged();
    TimelineScene& scene = m_parts->scene;
    scene.marks.apply(changes, scene.labels, scene.channel);
    refresh();
}

void TimelineView::setSelectedSegments(const SegmentIds& ids)
{
    m_parts->scene.marks.select(ids);
    update();
}

void TimelineView::setTool(Tool tool)
{
    m_parts->scene.tool = tool;
    setCursor(m_parts->editing.cursorAt(m_parts->scene.pointer));
    emit mannerChanged();
}

TimelineView::Tool TimelineView::tool() const
{
    return m_parts->scene.tool;
}

void TimelineView::setActiveColour(const QColor& colour)
{
    m_parts->scene.activeColour = colour;
    emit mannerChanged();
}

void TimelineView::setSnapping(bool snapping)
{
    m_parts->scene.snapping = snapping;
    emit mannerChanged();
}

void TimelineView::imitate(const TimelineView& other)
{
    const TimelineScene& scene = other.m_parts->scene;
    setTool(scene.tool);
    setActiveColour(scene.activeColour);
    setSnapping(scene.snapping);
    setDisplaySettings(scene.settings);
}

std::optional<Span> TimelineView::selection() const
{
    return m_parts->scene.selection;
}

void TimelineView::setSelection(const std::optional<Span>& selection)
{
    std::optional<Span> kept = selection;
    if (kept)
        kept->range = kept->range.within(m_parts->scene.format().whole());
    if (kept && kept->range.empty())
        kept.reset();
    if (std::exchange(m_parts->scene.selection, kept) == kept)
        return;
    update();
    emit selectionChanged();
}

Frame TimelineView::cursorFrame() const
{
    return m_parts->scene.cursor;
}

void TimelineView::setCursorFrame(Frame frame)
{
    frame = std::clamp<Frame>(frame, 0, m_parts->scene.format().frames);
    if (std::exchange(m_parts->scene.cursor, frame) == frame)
        return;
    update();
    emit selectionChanged();
}

void TimelineView::setPlayhead(std::optional<Frame> frame)
{
    TimelineScene& scene = m_parts->scene;
    update(m_parts->painter.playheadRegion());
    scene.playhead = frame;
    update(m_parts->painter.playheadRegion());

    if (frame && scene.followPlayhead && !m_parts->isDragging() &&
        (*frame < scene.range.start || *frame > scene.range.end))
        scrollBy(static_cast<double>(*frame - scene.range.start) / scene.range.length() - 0.02);
}

void TimelineView::setFollowPlayhead(bool follow)
{
    m_parts->scene.followPlayhead = follow;
}

DisplaySettings TimelineView::displaySettings() const
{
    return m_parts->scene.settings;
}

void TimelineView::setDisplaySettings(const DisplaySettings& settings)
{
    m_parts->scene.settings = settings;
    refresh();
    emit mannerChanged();
}

TimelineView::Panels TimelineView::panels() const
{
    return m_parts->scene.panels;
}

void TimelineView::setPanels(const Panels& panels)
{
    m_parts->scene.panels = panels;
    updateGeometry();
    refresh();
    emit mannerChanged();
}

void TimelineView::setCaption(const QString& caption)
{
    m_parts->scene.caption = caption;
    update();
}

bool TimelineView::isComplete() const
{
    return m_parts->sound.isComplete();
}

QRect TimelineView::waveformArea() const
{
    return m_parts->scene.layout.waveform;
}

QRect TimelineView::spectrogramArea() const
{
    return m_parts->scene.layout.spectrogram;
}

QRect TimelineView::laneArea(int index) const
{
    return m_parts->scene.layout.lane(index);
}

QRect TimelineView::overviewArea() const
{
    return m_parts->scene.layout.overview;
}

QPoint TimelineView::positionOf(Frame frame, double hz) const
{
    const Viewport viewport = m_parts->scene.viewport();
    return QPointF(viewport.xOf(frame), viewport.yOf(hz)).toPoint();
}

QSize TimelineView::sizeHint() const
{
    return {900, 520};
}

QSize TimelineView::minimumSizeHint() const
{
    return {200, panels().navigation ? 150 : 80};
}

void TimelineView::refresh()
{
    TimelineScene& scene = m_parts->scene;
    scene.layout =
        TimelineLayout::fit(size(), QFontMetrics(captionFont(font())), scene.marks.laneCount(), scene.panels);
    m_parts->sound.setView(scene.viewport(), scene.overviewViewport(), scene.settings, devicePixelRatioF());
    update();
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setFont(captionFont(font()));
    const TimelineScene& scene = m_parts->scene;
    // The panels cover their own ground. With a fractional pixel ratio they may fall short of their edges.
    const QRect covered = scene.recording ? scene.layout.body().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& margin : QRegion(rect()) - covered)
        painter.fillRect(margin, palette().window());
    if (scene.recording)
        m_parts->painter.paint(painter, palette());
}

} // namespace tymbal
