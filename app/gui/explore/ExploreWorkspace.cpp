#include "app/gui/explore/ExploreWorkspace.h"

#include "app/gui/compare/NotesView.h"
#include "app/gui/compare/results/PlotExportDialog.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/explore/BulkLabelling.h"
#include "app/gui/explore/MapPage.h"
#include "app/gui/explore/MapSetup.h"
#include "app/gui/explore/SelectionPanel.h"
#include "app/gui/explore/discovery/TypesPage.h"
#include "app/gui/survey/KeptFiles.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"
#include "widgets/common/SingleClickButton.h"
#include "widgets/explore/MapView.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace tymbal {

ExploreWorkspace::ExploreWorkspace(Workbench& workbench, QWidget* parent)
    : Workspace(parent),
      m_workbench(workbench),
      m_runner(new MapRunner(workbench.document, workbench.jobs, this)),
      m_menu(new QMenu(tr("E&xplore"), this)),
      m_typesMenu(new QMenu(tr("Song &Types"), this)),
      m_types(new TypesPage(workbench, *this, m_typesMenu))
{
    m_types->setParent(this);
    m_types->hide();
    makeMenu();
    connect(m_types, &TypesPage::trainingRequested, this, &ExploreWorkspace::trainingRequested);
}

QAction* ExploreWorkspace::addCommand(QMenu* menu, const QString& name, const QString& text,
                                      const QList<QKeySequence>& keys, const std::function<void()>& action)
{
    QAction* command = menu->addAction(text, this, action);
    command->setObjectName(name);
    command->setShortcuts(keys);
    if (!keys.empty())
        command->setToolTip(tr("%1 (%2)").arg(command->iconText(), keys.first().toString(QKeySequence::NativeText)));
    return command;
}

void ExploreWorkspace::makeMenu()
{
    const auto add = [this](const QString& name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& action) {
        return m_mapCommands.emplace_back(addCommand(m_menu, name, text, keys, action));
    };
    m_draw = addCommand(m_menu, "drawMap", tr("&Draw Map"), {Qt::CTRL | Qt::Key_R}, [this] { draw(); });
    m_menu->addSeparator();
    add("selectAllPoints", tr("Select &All Highlighted Points"), {Qt::CTRL | Qt::Key_A},
        [this] { m_page->view().select(m_page->view().scene().highlightedPoints()); });
    add("selectNoPoints", tr("&Clear the Selection, or the Highlight"), {Qt::Key_Escape},
        [this] { m_page->stepBack(); });
    add("typeBulkLabel", tr("&Type a Label for the Selection"), {Qt::Key_T},
        [this] { m_page->selection().startTyping(); });
    QMenu* keys = m_menu->addMenu(tr("&Give the Selection the Label with Key"));
    m_mapCommands << keys->menuAction();
    for (int digit = 1; digit <= 9; ++digit) {
        m_mapCommands << addCommand(keys, {}, tr("Label &%1").arg(digit), {Qt::Key_0 + digit},
                                    [this, digit] { labelWithKey(digit); });
    }
    m_menu->addSeparator();
    m_names =
        add("mapNames", tr("&Names"), {Qt::Key_N}, [this] { m_page->view().setNamesShown(m_names->isChecked()); });
    m_names->setCheckable(true);
    m_names->setToolTip(tr("Write each class's name where its points are densest (N)"));
    m_tools = {
        m_names,
        add("mapZoomIn", tr("Zoom &In"), {Qt::CTRL | Qt::Key_1, Qt::Key_Plus}, [this] { m_page->view().zoomBy(2); }),
        add("mapZoomOut", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_3, Qt::Key_Minus},
            [this] { m_page->view().zoomBy(0.5); }),
        add("mapZoomToFit", tr("Zoom to &Fit"), {Qt::CTRL | Qt::Key_F}, [this] { m_page->view().zoomToFit(); })};
    for (qsizetype tool = 1; const Glyph glyph : {Glyph::ZoomIn, Glyph::ZoomOut, Glyph::ZoomToFit})
        m_tools[tool++]->setIcon(icon(glyph));
    m_menu->addSeparator();
    m_exports = {addCommand(m_menu, "exportMapFigure", tr("&Export Figure…"), {}, [this] { exportFigure(); }),
                 addCommand(m_menu, "exportMapPoints", tr("Export &Points as CSV…"), {}, [this] { exportPoints(); })};
    m_tools << m_exports.first();
}

void ExploreWorkspace::makeWidgets()
{
    m_page = new MapPage(m_workbench.document, *m_runner, m_tools);
    m_advice = new EmptyState;
    m_advice->setObjectName("exploreAdvice");
    m_adviceDraw = m_advice->addButton(tr("Draw Map"));
    m_adviceAdd = m_advice->addButton(tr("Add Recordings…"));
    m_pages = new QStackedWidget;
    m_pages->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_pages->addWidget(m_advice);
    m_pages->addWidget(m_page);
    m_banner = new Banner;
    m_banner->setObjectName("exploreBanner");
    QSplitter* splitter = rememberedSplitter("explore/side", Qt::Horizontal,
                                             {{makeSide(), 255}, {column({m_banner, m_pages}), 1100, true}});
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("exploreViews");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab(splitter, tr("Map"));
    m_tabs->insertTab(0, m_types, tr("Song Types"));
    (new QHBoxLayout(this))->addWidget(m_tabs);
    layout()->setContentsMargins({});
    m_tabs->show();

    connect(&m_workbench.document, &Document::changed, m_tabs, [this] { isVisible() ? chooseTab() : void(); });
    connect(m_types, &TypesPage::wanted, m_tabs, [this] { m_tabs->setCurrentWidget(m_types); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        refresh();
        setFocus();
    });
    connect(m_adviceDraw, &QPushButton::clicked, m_draw, &QAction::trigger);
    connect(m_adviceAdd, &QPushButton::clicked, this, &Workspace::addRecordingsRequested);
    connect(m_setup, &MapSetup::changed, this, &ExploreWorkspace::refresh);
    connect(m_page, &MapPage::playRequested, this, &ExploreWorkspace::playPoint);
    connect(m_page, &MapPage::openRequested, this, &ExploreWorkspace::openPoint);
    connect(&m_page->selection(), &SelectionPanel::labelRequested, this, &ExploreWorkspace::label);
    connect(m_runner, &MapRunner::pointsChanged, this, &ExploreWorkspace::showNotices);
    connect(m_runner, &MapRunner::runningChanged, this, &ExploreWorkspace::refresh);
    connect(m_runner, &MapRunner::failed, this, &ExploreWorkspace::showFailure);
    connect(m_runner, &MapRunner::edited, this, [this] {
        m_failure.clear();
        refresh();
    });
    connect(&m_workbench.document, &Document::reset, m_setup, [this] {
        m_setup->setBand({});
        m_tabChosen = false;
        if (isVisible())
            chooseTab();
    });
}

void ExploreWorkspace::chooseTab()
{
    const Document& document = m_workbench.document;
    if (std::exchange(m_tabChosen, !document.collection().recordings.empty()))
        return;
    const bool forTypes = document.collection().labels.size() == 0 || !keptPath(document, Kept::SongTypes).isEmpty();
    m_tabs->setCurrentIndex(m_tabChosen && forTypes ? 0 : 1);
}

void ExploreWorkspace::showUnknownSongs()
{
    m_types->showUnknownSongs();
}

QWidget* ExploreWorkspace::makeSide()
{
    m_setup = new MapSetup;
    m_notes = new NotesView(12);
    m_notes->setObjectName("mapNotes");
    m_notes->setNotes({});
    m_drawButton = new SingleClickButton;
    m_drawButton->setObjectName("drawMapButton");
    m_drawButton->setMinimumHeight(2 * fontMetrics().height());
    m_drawButton->setFocusPolicy(Qt::TabFocus);
    connect(m_drawButton, &QPushButton::clicked, this, [this] { m_runner->isRunning() ? m_runner->cancel() : draw(); });
    QLabel* colourHeading = headingLabel(tr("Colour by"));
    colourHeading->setContentsMargins(0, 10, 0, 0);
    m_setup->setContentsMargins(0, 0, 0, 6);
    return scrolling({m_setup, m_drawButton, colourHeading, m_page->colourChoice(), m_notes});
}

void ExploreWorkspace::showEvent(QShowEvent* /*event*/)
{
    if (!m_setup)
        makeWidgets();
    chooseTab();
    QSet<QString> tiers;
    for (const Segment& segment : m_workbench.document.segments())
        tiers << segment.tier;
    for (const QString& tier : tiers)
        m_setup->offerTier(tier);
    refresh();
}

void ExploreWorkspace::refresh()
{
    const bool running = m_runner->isRunning();
    const bool hasMap = m_runner->map() != nullptr;
    const bool inView = m_tabs->currentWidget() != m_types;
    m_draw->setEnabled(!m_workbench.document.collection().recordings.empty());
    for (QAction* command : std::as_const(m_mapCommands))
        command->setEnabled(hasMap && inView);
    for (QAction* command : std::as_const(m_exports))
        command->setEnabled(m_runner->layout() != nullptr);

    const bool upToDate = m_runner->layout() && !m_runner->isOutdated() && m_runner->request() == m_setup->request();
    const QString idle = hasMap && !upToDate ? tr("Update Map") : tr("Draw Map");
    m_drawButton->setText(running ? tr("Stop") : idle);
    m_drawButton->setToolTip(running ? QString() : m_draw->toolTip());
    m_drawButton->setEnabled(running || m_draw->isEnabled());
    QFont weight = font();
    weight.setBold(!running && !upToDate);
    m_drawButton->setFont(weight);
    m_pages->setCurrentWidget(hasMap ? static_cast<QWidget*>(m_page) : m_advice);
    setFocusProxy(!inView ? static_cast<QWidget*>(m_types) : hasMap ? m_page : nullptr);
    showAdvice();

    if (m_runner->isOutdated() && !std::exchange(m_saidOutdated, true)) {
        m_banner->post({.text = tr("Recordings or segments have come, gone or moved since this map was drawn."),
                        .actionText = tr("Update Map"),
                        .action = [this] { m_draw->trigger(); }});
    }
}

void ExploreWorkspace::showAdvice()
{
    const bool running = m_runner->isRunning();
    if (running) {
        m_advice->setText(tr("Listening…"), tr("The map will appear here. You can go on working meanwhile."));
    } else if (!m_draw->isEnabled()) {
        m_advice->setText(tr("No recordings yet"), tr("Add recordings to see them on a map. They need no labels."));
    } else if (!m_failure.isEmpty()) {
        m_advice->setText(tr("No map could be drawn"), m_failure);
    } else {
        m_advice->setText(tr("Which of your sounds are alike?"),
                          tr("On a map, each short piece of sound is a point, and similar ones lie together. Find "
                             "odd labels, or lasso a cluster and label it all at once."));
    }
    m_adviceDraw->setVisible(!running && m_draw->isEnabled());
    m_adviceAdd->setVisible(!running && !m_draw->isEnabled());
}

void ExploreWorkspace::showNotices()
{
    m_banner->clear();
    m_failure.clear();
    m_saidOutdated = false;
    m_notes->setNotes({});
    const SoundMap* map = m_runner->map();
    if (!map)
        return;
    const Dataset& dataset = map->dataset;
    m_setup->showBand(dataset.analysis.band);
    m_notes->setNotes(coverageNotes(*map) + dataset.notes);
    if (dataset.bandConflict) {
        const Band wider = dataset.bandConflict->widerBand;
        m_banner->post({tr("Some recordings of a low sample rate limit this map to %1, which cuts off other songs.")
                            .arg(bandText(dataset.analysis.band)),
                        {dataset.bandConflict->description},
                        true,
                        false,
                        tr("Use %1 Without Them").arg(bandText(wider)),
                        [this, wider] {
                            m_setup->setBand(wider);
                            m_draw->trigger();
                        }});
    }
    QStringList problems;
    for (const FileError& problem : dataset.problems)
        problems << problem.message();
    if (!problems.empty()) {
        m_banner->post({counted(problems.size(), tr("%1 recording could not be read, and is not on the map."),
                                tr("%1 recordings could not be read, and are not on the map.")),
                        problems, true});
    }
}

void ExploreWorkspace::showFailure(const QString& message)
{
    constexpr int mostLines = 5;
    m_failure = message.section('\n', 0, mostLines - 1);
    if (m_runner->map())
        m_banner->post({tr("This is the earlier map. %1").arg(message.section('\n', 0, 0)), message.split('\n').mid(1),
                        true, true});
    refresh();
}

void ExploreWorkspace::draw()
{
    m_tabs->setCurrentIndex(1);
    // A number that is still being typed counts.
    for (QAbstractSpinBox* box : m_setup->findChildren<QAbstractSpinBox*>())
        box->interpretText();
    m_failure.clear();
    m_banner->dropPassing();
    m_runner->start(m_setup->request());
    m_page->setFocus();
}

void ExploreWorkspace::play()
{
    if (m_types->isVisible())
        m_types->play();
    else if (m_runner->map() && m_page->pointToPlay() >= 0)
        playPoint(m_page->pointToPlay());
}

void ExploreWorkspace::playPoint(int point)
{
    const SoundMap& map = *m_runner->map();
    const MapPoint& instance = map.points[point];
    if (const Recording* recording = m_workbench.document.collection().find(map.recordingOf(instance).id))
        m_workbench.player.play(*recording, instance.span);
    if (instance.variant > 0)
        emit statusChanged(tr("This point is an augmented copy. You see and hear its original."));
}

void ExploreWorkspace::openPoint(int point)
{
    const MapPoint& instance = m_runner->map()->points[point];
    emit openRequested(m_runner->map()->recordingOf(instance).id, instance.span);
}

void ExploreWorkspace::label(const QString& name)
{
    m_workbench.document.inTurn([this, name] {
        const std::vector<int>& points = m_page->view().scene().selection;
        if (points.empty() || !m_runner->map())
            return emit statusChanged(tr("Drag a loop round some points first."));
        labelPoints(this, m_workbench.document, *m_runner->map(), points, name,
                    std::bind_front(&Workspace::statusChanged, this));
    });
    m_page->setFocus();
}

void ExploreWorkspace::labelWithKey(int digit)
{
    const LabelTree& labels = m_workbench.document.collection().labels;
    const std::vector<LabelId> ids = labels.inOrder();
    const auto keyed = std::ranges::find(ids, digit, [&](LabelId id) { return labels.find(id)->key; });
    if (keyed == ids.end())
        emit statusChanged(tr("No label has key %1.").arg(digit));
    else
        label(labels.nameOf(*keyed));
}

void ExploreWorkspace::exportFigure()
{
    const auto [offers, shown] = m_page->figures(m_names->isChecked());
    PlotExportDialog dialog(offers, shown, this);
    dialog.exec();
    sayExported(dialog.savedPath());
}

void ExploreWorkspace::exportPoints()
{
    const QString path = askFileToSave(this, tr("Export the Map's Points"), "map", {tr("CSV table (*.csv)")});
    if (path.isEmpty() || !m_runner->layout())
        return;
    auto write = [path, map = *m_runner->map(), places = m_runner->layout()->placement.places,
                  labels = m_workbench.document.collection().labels, rank = m_page->rank()](const Progress&) {
        writeFile(path, mapCsv(map, places, labels, rank));
        return QString(path);
    };
    m_workbench.jobs.start(tr("Exporting"), std::move(write), [this](const QString& written) { sayExported(written); });
}

void ExploreWorkspace::sayExported(const QString& path)
{
    if (!path.isEmpty())
        emit statusChanged(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace tymbal
