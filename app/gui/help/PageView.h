#pragma once

#include <QTextBrowser>

namespace tymbal {

/// Shows the manual's pages in the palette's colours, in a column that is comfortable to read.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    /// Marks these words wherever they stand, on this page and on those that follow.
    void highlight(const QStringList& words);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitColumn();
    void markWords();

    QStringList m_words;
};

} // namespace tymbal
