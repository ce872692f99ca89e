#pragma once

#include <QWidget>

class QLineEdit;
class QStackedWidget;
class QTextBrowser;
class QTreeWidget;

namespace tymbal {

class PageView;

/// The manual: its contents or the results of a search, beside a page. It has no parent, so that it can lie behind
/// the window that it explains, and it does not keep the program running.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    HelpWindow();

    /// Comes to the front on `link`, as manual::address() takes it.
    void open(const QString& link);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeToolBar();
    void listContents();
    void followPage(const QUrl& shown);
    void search();
    void openBestHit();

    QLineEdit* m_search;
    QTreeWidget* m_contents;
    QTextBrowser* m_hits;
    QStackedWidget* m_side;
    PageView* m_page;
};

} // namespace tymbal
