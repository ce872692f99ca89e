#include "app/gui/explore/MapPage.h"

#include "app/gui/annotate/Viewing.h"
#include "app/gui/compare/results/PlotExportDialog.h"
#include "app/gui/document/Document.h"
#include "app/gui/explore/MapRunner.h"
#include "app/gui/explore/SelectionPanel.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Terms.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"
#include "widgets/explore/MapDrawing.h"
#include "widgets/explore/MapLegend.h"
#include "widgets/explore/MapView.h"
#include "widgets/plots/PlotView.h"
#include "widgets/tiles/TileGrid.h"
#include "widgets/timeline/painting/Axes.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace tymbal {
namespace {

constexpr int rankRole = Qt::UserRole + 1;

} // namespace

MapPage::MapPage(const Document& document, const MapRunner& runner, const QList<QAction*>& tools, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_runner(runner),
      m_colourBy(new QComboBox),
      m_tabs(new QTabWidget),
      m_view(new MapView(std::bind_front(&MapPage::tileOf, this))),
      m_legend(new MapLegend),
      m_summary(hintLabel()),
      m_classPages(new QStackedWidget),
      m_classPlots(new PlotView([this](QSize size, const PlotStyle& style) {
          return m_classes.empty() ? Drawing{size, style} : drawClasses(m_classes, ClassPlots::Both, size, style);
      })),
      m_selection(new SelectionPanel(std::bind_front(&MapPage::tileOf, this)))
{
    m_colourBy->setObjectName("colourBy");
    m_colourBy->setAccessibleName(tr("Colour by"));
    m_colourBy->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerColourings();
    m_summary->setObjectName("mapSummary");
    m_summary->setFont(captionFont(font()));
    m_summary->setContentsMargins(8, 3, 8, 3);
    m_summary->setToolTip(toolTipText(tr("Trustworthiness tells whether points that are close on the map are alike in "
                                         "their features: 1 is perfect, and 0.5 is chance.")));
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setContentsMargins({});
    bar->layout()->setContentsMargins({});
    bar->addActions(tools);

    m_tabs->setObjectName("exploreTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setCornerWidget(bar);
    QSplitter* map = rememberedSplitter("explore/legend", Qt::Horizontal, {{m_view, 570, true}, {m_legend, 210}});
    m_tabs->addTab(column({map, m_summary}), tr("Map"));
    map->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_tabs->addTab(makeClassPlots(), tr("Counts and Durations"));
    (new QHBoxLayout(this))
        ->addWidget(rememberedSplitter("explore/tiles", Qt::Horizontal, {{m_tabs, 790, true}, {m_selection, 300}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_view);
    connectViews();
}

QWidget* MapPage::makeClassPlots()
{
    auto* area = new QScrollArea;
    area->setWidget(m_classPlots);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setAccessibleName(tr("Counts and durations of each class"));
    m_classPages->addWidget(area);
    m_classPages->addWidget(new EmptyState(tr("Nothing on the map is labelled yet"),
                                           tr("Lasso a cluster on the map and label it. Each class's count of "
                                              "instances, and the durations of its segments, will appear here.")));
    return m_classPages;
}

void MapPage::connectViews()
{
    connect(&m_runner, &MapRunner::pointsChanged, this, &MapPage::showPoints);
    connect(&m_runner, &MapRunner::placesChanged, m_view, &MapView::setPlaces);
    connect(&m_runner, &MapRunner::runningChanged, this, &MapPage::showSummary);
    connect(&m_runner, &MapRunner::edited, this, [this] {
        m_coloursAreStale = true;
        if (isVisible())
            recolour();
    });
    connect(m_colourBy, &QComboBox::currentIndexChanged, this, &MapPage::recolour);
    connect(m_legend, &MapLegend::highlightChanged, this, [this] { m_view->setHighlighted(m_legend->highlighted()); });
    connect(m_view, &MapView::selectionChanged, this,
            [this] { m_selection->setPoints(m_runner.map(), m_view->scene().selection); });
    connect(m_view, &MapView::playRequested, m_selection, &SelectionPanel::reveal);
    connect(m_view, &MapView::playRequested, this, &MapPage::playRequested);
    connect(m_view, &MapView::openRequested, this, &MapPage::openRequested);
    connect(m_selection, &SelectionPanel::playRequested, this, &MapPage::playRequested);
    connect(m_selection, &SelectionPanel::openRequested, this, &MapPage::openRequested);
    connect(m_selection, &SelectionPanel::currentPointChanged, m_view, &MapView::setMarked);
    connect(m_selection, &SelectionPanel::dropRequested, m_view, &MapView::deselect);
}

QString MapPage::rank() const
{
    return m_colourBy->currentData(rankRole).toString();
}

int MapPage::pointToPlay() const
{
    const std::vector<int>& selected = m_view->scene().selection;
    if (m_view->hovered() >= 0)
        return m_view->hovered();
    return m_selection->currentPoint() >= 0 || selected.empty() ? m_selection->currentPoint() : selected.front();
}

void MapPage::stepBack()
{
    m_view->scene().selection.empty() ? m_legend->clearSelection() : m_view->select({});
    m_view->setFocus();
}

void MapPage::showEvent(QShowEvent* /*event*/)
{
    if (m_coloursAreStale)
        recolour();
    showThumbnailLook();
}

void MapPage::showThumbnailLook()
{
    const ColourMap colours = DisplaySettings::fromMap(QSettings().value(displayKey).toMap()).colourMap;
    const std::optional band = m_runner.map() ? std::optional(m_runner.map()->dataset.analysis.band) : std::nullopt;
    m_view->setThumbnailLook(band, colours);
    m_selection->grid().setBand(band);
    m_selection->grid().setColourMap(colours);
}

SoundTile MapPage::tileOf(int point) const
{
    const SoundMap& map = *m_runner.map();
    const MapPoint& instance = map.points[point];
    const MapItem& item = map.items[instance.item];
    const Recording& recording = m_document.collection().recordings.contains(item.recording)
                                     ? *m_document.collection().find(item.recording)
                                     : map.recordingOf(instance);
    const Label* label = m_document.collection().labels.find(item.label);
    const QString name = label ? label->name : tr("No label");
    const double seconds = toSeconds(instance.span.range.start, recording.format.sampleRate);
    QString detail = tr("%1 at %2 s").arg(recording.fileName(), decimalText(seconds, 'f', 1));
    if (instance.variant > 0)
        detail = tr("%1, from %2").arg(variantText(map.variants[instance.variant - 1]), detail);
    return {recording.path,
            instance.span,
            item.proposed ? tr("%1 (proposed)").arg(name) : name,
            label ? QColor(label->colour) : QColor(),
            detail,
            false,
            recording.format.sampleRate};
}

MapKey MapPage::key() const
{
    const auto by = static_cast<ColourBy>(m_colourBy->currentData().toInt());
    return m_runner.map() ? keyFor(*m_runner.map(), m_document.collection(), by, rank()) : MapKey();
}

void MapPage::offerColourings()
{
    const QSignalBlocker quiet(m_colourBy);
    const QString chosen = m_colourBy->currentText();
    const auto offer = [this](const QString& text, ColourBy by, const QString& rank = {}) {
        m_colourBy->addItem(text, static_cast<int>(by));
        m_colourBy->setItemData(m_colourBy->count() - 1, rank, rankRole);
    };
    m_colourBy->clear();
    offer(tr("Label"), ColourBy::Label);
    for (const QString& each : ranksOf(m_document.collection().labels))
        offer(each.toInt() > 0 ? tr("Label at level %1").arg(each) : tr("Label’s %1").arg(termText(Term::Rank, each)),
              ColourBy::Label, each);
    offer(tr("Labelled or proposed"), ColourBy::Status);
    offer(tr("Recording"), ColourBy::Recording);
    offer(tr("Group"), ColourBy::Group);
    offer(tr("Original or augmented"), ColourBy::Variant);
    m_colourBy->setCurrentIndex(std::max(0, m_colourBy->findText(chosen)));
}

void MapPage::showPoints()
{
    offerColourings();
    m_legend->clearSelection();
    m_view->reset(key());
    showThumbnailLook();
    showClasses();
}

void MapPage::recolour()
{
    if (std::exchange(m_coloursAreStale, false))
        offerColourings();
    m_view->setKey(key());
    showClasses();
}

void MapPage::showClasses()
{
    const LabelTree& labels = m_document.collection().labels;
    m_legend->setCategories(m_view->scene().key.categories);
    m_selection->showLabels(labels);
    m_classes = m_runner.map() ? summariseClasses(*m_runner.map(), labels, rank()) : std::vector<ClassSummary>();
    m_classPages->setCurrentIndex(m_classes.empty() ? 1 : 0);
    m_classPlots->setMinimumHeight(classDrawingHeight(m_classes.size(), PlotStyle::onScreen(*m_classPlots)));
    m_classPlots->refresh();
}

void MapPage::showSummary()
{
    QString state = m_runner.isRunning() ? tr("Settling…") : tr("Stopped before it had settled.");
    if (m_runner.layout())
        state = describeMap(*m_runner.map(), *m_runner.layout());
    if (m_runner.layout() && m_runner.layout()->placement.varianceShares) {
        const auto [across, up] = axisTitles(*m_runner.layout());
        state += ' ' + tr("Across: %1. Up: %2.").arg(across, up);
    }
    m_summary->setText(state + '\n' +
                       tr("Click to hear, double-click to open, drag to lasso (Shift adds, Ctrl removes), wheel to "
                          "zoom, right-drag to move."));
}

std::pair<std::vector<PlotOffer>, int> MapPage::figures(bool named) const
{
    const PlainNumbers plain;
    const QString caption = describeMap(*m_runner.map(), *m_runner.layout());
    std::vector<PlotOffer> offers = {{tr("Map"), "map_" + m_runner.layout()->method.id,
                                      std::bind_front(mapFigure, m_view->scene(), *m_runner.layout(), named, caption)}};
    if (m_classes.empty())
        return {offers, 0};
    offers.push_back(
        {tr("Counts and durations"), "classes", std::bind_front(classFigure, m_classes, ClassPlots::Both)});
    offers.push_back({tr("Counts"), "class_counts", std::bind_front(classFigure, m_classes, ClassPlots::Counts)});
    offers.push_back(
        {tr("Durations"), "class_durations", std::bind_front(classFigure, m_classes, ClassPlots::Durations)});
    return {offers, m_tabs->currentIndex()};
}

} // namespace tymbal
