#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tymbal {

/// Stands in the middle of a view that has nothing to show: says what to do next, and has the buttons for it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(const QString& title = {}, const QString& advice = {}, QWidget* parent = nullptr);

    /// Both are plain text.
    void setText(const QString& title, const QString& advice);
    QPushButton* addButton(const QString& text);
    /// Goes below the buttons.
    void addWidget(QWidget* widget);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QBoxLayout* m_buttons;
    QBoxLayout* m_column;
};

} // namespace tymbal
