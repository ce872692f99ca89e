#include "app/gui/annotate/AnnotateWorkspace.h"

#include "app/gui/annotate/Listening.h"
#include "app/gui/annotate/Viewing.h"
#include "app/gui/annotate/colleagues/Merging.h"
#include "app/gui/annotate/detection/Proposing.h"
#include "app/gui/annotate/exchange/Exchanging.h"
#include "app/gui/annotate/exchange/LabelImporting.h"
#include "app/gui/annotate/recordings/RecordingCommands.h"
#include "app/gui/annotate/recordings/RecordingPane.h"
#include "app/gui/annotate/segments/Labelling.h"
#include "app/gui/annotate/segments/Reviewing.h"
#include "app/gui/annotate/segments/SegmentEditing.h"
#include "app/gui/annotate/segments/SegmentPane.h"
#include "app/gui/annotate/sound/SoundCommands.h"
#include "app/gui/annotate/sound/WindowFilling.h"
#include "app/gui/measure/Measuring.h"
#include "app/gui/plates/PlateCommands.h"
#include "app/gui/variants/VariantCommands.h"
#include "widgets/common/Layouts.h"
#include "widgets/detector/DetectorPanel.h"
#include "widgets/labels/LabelPanel.h"
#include "widgets/measure/MeasurePanel.h"
#include "widgets/tables/FieldsForm.h"
#include "widgets/tables/RowsView.h"
#include "widgets/timeline/spectrum/SpectrumView.h"

#include <QApplication>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

namespace tymbal {

AnnotateWorkspace::AnnotateWorkspace(Workbench& bench, QWidget* welcome, QWidget* parent)
    : Workspace(parent),
      m_timeline(new TimelineView),
      m_actions(new MenuActions(bench.document, this)),
      m_context{*this, bench.document, bench.jobs, bench.player, *m_timeline, *m_actions},
      m_spectrum(new SpectrumView),
      m_tabs(new QTabWidget)
{
    // The timeline comes first, so that the other parts find it in step with the document.
    QMenu* viewMenu = addMenu(tr("&View"));
    auto* viewing = new Viewing(m_context, viewMenu);
    auto* recordings = new RecordingPane(m_context);
    auto* segments = new SegmentPane(m_context);
    auto* labels = new LabelPanel;
    auto* detector = new DetectorPanel;
    m_actions->setPanes({m_timeline, &segments->table(), &recordings->table()});

    m_listenMenu = addMenu(tr("L&isten"));
    m_listening = new Listening(m_context, m_listenMenu);
    QMenu* segmentMenu = addMenu(tr("&Segments"));
    auto* editing = new SegmentEditing(m_context, segmentMenu);
    addExcludeCommand(m_context, segmentMenu);
    addFieldCommands(segmentMenu, *segments);
    new Proposing(m_context, *detector, *recordings, addMenu(tr("&Detect")));
    auto* reviewing = new Reviewing(m_context, segments->model(), addMenu(tr("&Review")));
    new Labelling(m_context, *labels, *reviewing, addMenu(tr("&Labels")));
    auto* measurements = new MeasurePanel;
    new Measuring(m_context, *measurements, *segments, addMenu(tr("&Measure")));
    addRecordingCommands(m_context, *recordings, addMenu(tr("Re&cordings")));
    QMenu* exportMenu = addMenu(tr("E&xport"));
    addExcerptCommand(m_context, exportMenu);
    new Exchanging(m_context, exportMenu);
    addPlateCommands(m_context, exportMenu);
    m_importing = new LabelImporting(m_context, *editing, segmentMenu);
    signEdits(m_context);
    addVariantCommands(bench, exportMenu);
    addContextMenus(*segments);
    addPaneCycling(viewMenu, {m_timeline, &segments->table(), labels, m_tabs, &recordings->table()});

    auto* bar = new QToolBar;
    bar->setIconSize({20, 20});
    m_listening->fillToolBar(*bar);
    bar->addSeparator();
    editing->fillToolBar(*bar);
    bar->addSeparator();
    viewing->fillToolBar(*bar);

    m_tabs->setObjectName("sideTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab(scrolling({m_spectrum, &segments->form()}), tr("Selection"));
    m_tabs->addTab(scrolling({detector}), tr("Detect"));
    m_tabs->addTab(scrolling({measurements}), tr("Measure"));
    QSplitter* middle = rememberedSplitter("annotate/middleSplit", Qt::Vertical,
                                           {{column({bar, viewing->area()}), 480, true}, {segments, 170}});
    QSplitter* right = rememberedSplitter("annotate/rightSplit", Qt::Vertical, {{labels, 220, true}, {m_tabs, 430}});
    auto* pages = new QStackedLayout(this);
    pages->addWidget(welcome);
    QSplitter* across =
        rememberedSplitter("annotate/split", Qt::Horizontal, {{recordings, 262}, {middle, 830, true}, {right, 270}});
    pages->addWidget(across);
    addFillingCommand(m_context, viewMenu, {across, middle});

    Document& document = bench.document;
    connect(&document, &Document::currentChanged, this, [&document, pages, this] {
        const bool wasEmpty = pages->currentIndex() == 0;
        pages->setCurrentIndex(document.current() ? 1 : 0);
        if (wasEmpty)
            m_timeline->setFocus();
    });
    connect(&document, &Document::selectionChanged, this, &AnnotateWorkspace::showSpectrum);
    connect(&document, &Document::changed, this, &AnnotateWorkspace::showSpectrum);
    connect(m_timeline, &TimelineView::selectionChanged, this, &AnnotateWorkspace::showSpectrum);
    connect(m_timeline, &TimelineView::readoutChanged, this, &AnnotateWorkspace::readoutChanged);
    connect(editing, &SegmentEditing::labelWanted, labels, &LabelPanel::startTyping);
    setFocusProxy(m_timeline);
}

void AnnotateWorkspace::play()
{
    m_listening->play();
}

void AnnotateWorkspace::listPlayAction(QAction* play)
{
    m_listenMenu->insertAction(m_listenMenu->actions().first(), play);
}

void AnnotateWorkspace::open(RecordingId recording, const Span& span)
{
    m_context.document.setCurrent(recording);
    m_context.document.inTurn([=, this] {
        if (m_context.document.currentId() != recording)
            return m_context.say(tr("That recording is no longer in the project."));
        m_context.document.setSelection({});
        m_timeline->setSelection(span);
        m_timeline->reveal(span.range);
        m_timeline->setFocus();
    });
}

void AnnotateWorkspace::importLabels(const QStringList& paths)
{
    m_context.document.inTurn([this, paths] { m_importing->import(paths); });
}

void AnnotateWorkspace::offerLabels(const QStringList& paths)
{
    m_importing->offer(paths);
}

QMenu* AnnotateWorkspace::addMenu(const QString& title)
{
    return m_menus.emplace_back(new QMenu(title, this));
}

void AnnotateWorkspace::addFieldCommands(QMenu* menu, SegmentPane& segments)
{
    const auto add = [&](const char* id, const QString& text, const QList<QKeySequence>& keys, const char* field) {
        m_actions->leadsToTyping(m_actions->add(menu, id, text, keys, Need::Segments, [this, &segments, field] {
            m_tabs->setCurrentIndex(0);
            segments.form().focusField(field);
        }));
    };
    menu->addSeparator();
    add("editTimes", tr("Type E&xact Times"), {Qt::Key_F2}, "start");
    add("editSongType", tr("Type the Song T&ype"), {Qt::Key_Y}, "songType");
    add("editNote", tr("Type a N&ote"), {Qt::Key_O}, "note");
}

void AnnotateWorkspace::addVariantCommands(Workbench& bench, QMenu* exportMenu)
{
    exportMenu->addSeparator();
    m_actions->add(exportMenu, "exportFeatures", tr("Fea&tures as a Table…"), {}, Need::Recording,
                   [this, &bench] { askToExportFeatures(*this, bench); });
    QAction* variants = m_actions->add(
        exportMenu, "showVariants", tr("Variants in P&itch, Speed and Noise…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
        Need::Recording, [this, &bench] { showVariants(*this, bench, {"narrow"}, {}, m_context.chosenSpan()); });
    m_listenMenu->addAction(variants);
}

void AnnotateWorkspace::addContextMenus(SegmentPane& segments)
{
    auto* menu = new QMenu(this);
    for (const QString id :
         {"zoomToSelection", "", "typeLabel", "confirm", "delete", "", "addAtSelection", "split", "merge", "snapEdges",
          "editNote", "", "exclude", "exportSound", "", "detect", "findSimilar", "showVariants"}) {
        if (id.isEmpty())
            menu->addSeparator();
        else
            menu->addAction((*m_actions)[id]);
    }
    connect(m_timeline, &TimelineView::contextMenuRequested, menu,
            [menu](const QPoint& position) { menu->popup(position); });
    connect(&segments.table(), &QWidget::customContextMenuRequested, menu, [menu, &segments](const QPoint& position) {
        menu->popup(segments.table().viewport()->mapToGlobal(position));
    });
}

void AnnotateWorkspace::addPaneCycling(QMenu* menu, const QList<QWidget*>& panes)
{
    menu->addSeparator();
    m_actions->add(menu, "nextPane", tr("Keyboard to the Next &Pane"), {Qt::Key_F6}, Need::Recording, [panes] {
        const auto holder = std::ranges::find_if(
            panes, [](const QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
        panes.value(holder - panes.begin() + 1, panes.first())->setFocus(Qt::TabFocusReason);
    });
    // In the panes, Tab steps through the segments.
    m_actions->confineToPanes(m_actions->add(menu, "nextControl", tr("Keyboard to the Next Control"),
                                             {Qt::CTRL | Qt::Key_Tab}, Need::Recording, [this] { focusNextChild(); }));
    m_actions->confineToPanes(m_actions->add(menu, "previousControl", tr("Keyboard to the Previous Control"),
                                             {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}, Need::Recording,
                                             [this] { focusPreviousChild(); }));
    for (const char* id : {"nextPane", "nextControl", "previousControl"})
        m_actions->runAtOnce((*m_actions)[id]);
}

void AnnotateWorkspace::showSpectrum()
{
    m_spectrum->setLogFrequency(m_timeline->displaySettings().logFrequency);
    m_spectrum->setSpan(m_context.document.current(), m_context.chosenSpan());
}

} // namespace tymbal
