#pragma once

#include "engine/compare/Comparison.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QTableView;

namespace tymbal {

class LeaderboardModel;

/// The table of trials, in which some are chosen for a closer look, and the verdict below it.
class Leaderboard : public QWidget {
    Q_OBJECT

public:
    /// `train` gets a button beside the verdict.
    explicit Leaderboard(QAction* train, QWidget* parent = nullptr);

    /// It may be the same comparison, grown.
    void showScores(const std::shared_ptr<const Comparison>& comparison, Level level);
    /// A few trials, and at least one, from the best down: the user's choice, or until there is one, the best.
    std::vector<int> chosen() const;

    /// Tall enough for the first several trials.
    QSize sizeHint() const override;

signals:
    void choiceChanged();
    void trialActivated(int trial);

private:
    void markChosen();

    std::shared_ptr<const Comparison> m_comparison;
    LeaderboardModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QLabel* m_verdict;
    bool m_userChose = false;
    bool m_updating = false; ///< changes of the selection are then not the user's
};

} // namespace tymbal
