#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace tymbal {

struct Notice {
    QString text;        ///< plain; a sentence or two
    QStringList details; ///< plain; shown on request
    bool warning = false;
    bool passing = false; ///< it answers one attempt, and the next outdates it
    QString actionText;   ///< with `action`, a button that also dismisses the notice
    std::function<void()> action;
};

/// A message across the top of a view, which stays until it is dismissed and stops no one working. Notices that come
/// while one is shown lie over it, and it comes back when they are dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void post(const Notice& notice);
    void clear();
    void dropPassing();
    /// Of the notice on top; empty where there is none.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void dismiss();
    void showTop();
    void showDetails();

    QList<Notice> m_notices;
    QLabel* m_sign; ///< so that colour alone does not mark a warning
    QLabel* m_text;
    QPushButton* m_action;
    QPushButton* m_details;
    QPushButton* m_dismiss;
};

} // namespace tymbal
