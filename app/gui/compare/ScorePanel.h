#pragma once

#include "Comparison.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace tymbal {

class LeaderboardModel;
class PlotView;

/// The leaderboard, its baseline, and a bar plot of the scores beside them.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(QWidget* parent = nullptr);

    void setComparison(const std::shared_ptr<const Comparison>& comparison);
    /// Of the plot; the table has both.
    void setLevel(Level level);

    /// Tall enough for the first several trials.
    QSize sizeHint() const override;

signals:
    void trialActivated(int trial);

private:
    std::shared_ptr<const Comparison> m_comparison;
    Level m_level = Level::Recording;
    LeaderboardModel* m_model;
    QTableView* m_table;
    QLabel* m_baseline;
    PlotView* m_plot;
};

} // namespace tymbal
