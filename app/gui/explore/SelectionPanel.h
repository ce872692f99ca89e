#pragma once

#include "widgets/tiles/TileModel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tymbal {

class LabelTree;
class TileGrid;
struct SoundMap;

/// The spectrograms of a map's selected points, and the label to give them. It speaks in points, not rows.
class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPanel(TileModel::Source tileOf, QWidget* parent = nullptr);

    /// The tiles take turns among the recordings, so that the first few are a fair sample. Without points, `map` may
    /// be null.
    void setPoints(const SoundMap* map, const std::vector<int>& points);
    /// Offers these labels, and shows the tiles' own anew.
    void showLabels(const LabelTree& labels);
    void startTyping();

    TileGrid& grid() const { return *m_grid; }
    /// That of the current tile, or -1.
    int currentPoint() const;
    /// Makes a point's tile the current one, if it has one.
    void reveal(int point);

signals:
    void playRequested(int point);
    void openRequested(int point);
    void currentPointChanged(int point);
    /// These points, in rising order, are to leave the selection.
    void dropRequested(const std::vector<int>& points);
    /// For all the points. The name is not empty, and may be new.
    void labelRequested(const QString& name);

private:
    QWidget* makeControls();
    void drop();
    void enableControls();

    TileModel::Source m_tileOf;
    std::vector<int> m_points; ///< by row
    TileModel* m_model;
    TileGrid* m_grid;
    QLabel* m_title;
    QComboBox* m_name;
    QPushButton* m_label;
    QPushButton* m_drop;
};

} // namespace tymbal
