#pragma once

#include "engine/core/data/LabelTree.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace tymbal {

/// The label tree, with each label's colour, number key and count, under a field that finds or names one as the user
/// types.
class LabelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabelPanel(QWidget* parent = nullptr);

    void showLabels(const LabelTree& labels);
    void showCounts(const std::function<qint64(LabelId)>& usesOf);
    /// Shows `action` as a button beside the field.
    void setApplyAction(QAction* action);
    void showActive(LabelId id);
    /// Puts the keyboard in the field.
    void startTyping();

signals:
    /// By a click, which must not relabel a segment that happens to be selected.
    void marked(tymbal::LabelId id);
    /// By Enter in the field.
    void chosen(tymbal::LabelId id);
    /// The user has typed a name that is to become a label.
    void named(const QString& name);
    void menuRequested(tymbal::LabelId id, const QPoint& globalPosition);
    void editRequested(tymbal::LabelId id);
    /// The keyboard can go back to the sound.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void showCandidate();
    void accept(bool asNew);
    void finish();

    QLineEdit* m_field;
    QToolButton* m_apply;
    QLabel* m_hint;
    QTreeWidget* m_tree;
    std::map<LabelId, QTreeWidgetItem*> m_items;
    QList<QTreeWidgetItem*> m_matches; ///< best first
    qsizetype m_candidate = 0;
    LabelId m_active = LabelId::None;
};

} // namespace tymbal
