#pragma once

#include <QMenu>

#include <functional>
#include <memory>

namespace tymbal {

class HelpWindow;

/// The manual, the sheet of keys and About. The manual's window is made when it is first wanted, and goes with this.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    /// `currentPage` gives the manual's link for what `window` shows, and `menus` all the menus that it can have.
    HelpMenu(QWidget* window, const std::function<QString()>& currentPage, const std::function<QList<QMenu*>()>& menus);
    ~HelpMenu() override;

    void openTutorial();

private:
    void openManual(const QString& link);
    void showAbout();

    std::unique_ptr<HelpWindow> m_manual;
};

} // namespace tymbal
