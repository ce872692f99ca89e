#pragma once

#include "widgets/explore/ClassDrawing.h"
#include "widgets/explore/MapKey.h"
#include "widgets/tiles/TileModel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;

namespace tymbal {

class Document;
class MapLegend;
class MapRunner;
class MapView;
class PlotView;
class SelectionPanel;
struct PlotOffer;

/// Shows a runner's map, while it has one: the points and their key, the classes' plots, and the selection's tiles.
class MapPage : public QWidget {
    Q_OBJECT

public:
    /// `tools` go above the map.
    MapPage(const Document& document, const MapRunner& runner, const QList<QAction*>& tools, QWidget* parent = nullptr);

    /// The choice of what the colours stand for, for the caller to place.
    QComboBox* colourChoice() const { return m_colourBy; }
    MapView& view() const { return *m_view; }
    SelectionPanel& selection() const { return *m_selection; }
    /// The rank that is chosen; empty for the labels as they are.
    QString rank() const;
    /// What Space plays: the point under the mouse, or else the current tile or the first selected. -1 for none.
    int pointToPlay() const;
    /// Clears the selection or, where there is none, the highlight.
    void stepBack();

    /// They hold copies, and need a map that has settled. The second is the index of the one that is in view.
    std::pair<std::vector<PlotOffer>, int> figures(bool named) const;

signals:
    void playRequested(int point);
    void openRequested(int point);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeClassPlots();
    void connectViews();
    SoundTile tileOf(int point) const;
    MapKey key() const;
    void offerColourings();
    void showPoints();
    void showThumbnailLook();
    void recolour();
    void showClasses();
    void showSummary();

    const Document& m_document;
    const MapRunner& m_runner;
    QComboBox* m_colourBy;
    QTabWidget* m_tabs;
    MapView* m_view;
    MapLegend* m_legend;
    QLabel* m_summary;
    QStackedWidget* m_classPages;
    PlotView* m_classPlots;
    SelectionPanel* m_selection;
    std::vector<ClassSummary> m_classes;
    bool m_coloursAreStale = false;
};

} // namespace tymbal
