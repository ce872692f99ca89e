#include "Measuring.h"

#include "MeasuredColumns.h"
#include "MeasurementsWindow.h"
#include "SideTab.h"
#include "Specimen.h"

#include <QMenu>

namespace tymbal {
namespace {

constexpr int settleMs = 80;

} // namespace

Measuring::Measuring(const Desk& desk, MeasurePanel& panel, SegmentPane& segments, QMenu* menu)
    : QObject(&desk.workspace),
      m_desk(desk),
      m_panel(panel),
      m_job(settleMs, [this](DisplayJobs& jobs) { begin(jobs); })
{
    Commands& commands = m_desk.commands;
    commands.add(menu, "measureSelection", tr("&Measure the Selection or Recording"), {Qt::Key_M}, Need::Recording,
                 [&panel] { showTabOf(panel); });
    commands.add(menu, "copyMeasurements", tr("&Copy Those Measurements"), {}, Need::Recording,
                 [&panel] { panel.isVisible() ? panel.copy() : showTabOf(panel); });
    new MeasuredColumns(m_desk, segments, menu);
    menu->addSeparator();
    commands.add(menu, "songMeasurements", tr("&Song Measurements of the Project…"), {Qt::SHIFT | Qt::Key_M},
                 Need::Recording, [this] { showWindow(); });

    const Document& document = m_desk.document;
    // Queued, since a panel is also hidden while its window is taken apart.
    connect(&panel, &MeasurePanel::visibilityChanged, this, &Measuring::refresh, Qt::QueuedConnection);
    connect(&panel, &MeasurePanel::copied, this, [this] { m_desk.say(tr("The measurements are copied.")); });
    connect(&document, &Document::currentChanged, this, &Measuring::refresh);
    connect(&document, &Document::selectionChanged, this, &Measuring::refresh);
    connect(&document, &Document::changed, this, &Measuring::refresh);
    connect(&m_desk.timeline, &TimelineView::selectionChanged, this, [this] {
        if (std::exchange(m_highlight, m_desk.timeline.selection()) != m_desk.timeline.selection())
            refresh();
    });
}

void Measuring::refresh()
{
    const bool wanted = m_panel.isVisible() && m_desk.document.current();
    if (wanted)
        m_panel.setOutdated();
    m_job.restart(wanted);
}

void Measuring::begin(DisplayJobs& jobs)
{
    const auto specimen = std::make_shared<const Specimen>(m_desk.document, m_desk.timeline.selection());
    jobs.start(
        DisplayJobs::Background, [specimen](const Progress& progress) { return specimen->measure(progress); },
        [this](MeasureSheet sheet) { m_panel.setSheet(std::move(sheet)); },
        [this](const QString& message) { m_panel.setSheet({tr("Not measured"), message}); });
}

void Measuring::showWindow()
{
    if (!m_window)
        m_window = new MeasurementsWindow(m_desk.workspace, m_desk.document, m_desk.jobs, m_desk.player);
    m_window->present();
}

} // namespace tymbal
