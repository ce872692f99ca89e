#include "app/gui/help/PageView.h"

#include "app/gui/help/FittedImages.h"
#include "app/gui/help/Manual.h"

#include <QEvent>
#include <QFontDatabase>
#include <QScrollBar>

namespace tymbal {
namespace {

constexpr int lettersInALine = 112;
constexpr int pageMargin = 20;
constexpr qsizetype mostMarks = 500;

QString styleFor(const QPalette& palette)
{
    QColor rule = palette.text().color();
    rule.setAlphaF(0.2F);
    return QString("h1 { font-size: xx-large; margin: 0 0 10px 0; }"
                   "h2 { font-size: x-large; margin: 26px 0 6px 0; }"
                   "h3 { font-size: large; margin: 18px 0 4px 0; }"
                   "p, li { line-height: 125%; }"
                   "p, ul, ol, table { margin: 8px 0 8px 0; }"
                   "li { margin-bottom: 3px; }"
                   "p.figure { line-height: 100%; margin-bottom: 14px; }"
                   "a { color: %1; text-decoration: none; }"
                   "code, pre { font-family: '%2'; }"
                   "pre { white-space: pre-wrap; margin: 0; font-size: small; }"
                   "table { border-collapse: collapse; }"
                   "td, th { padding: 5px 9px; border-bottom: 1px solid %3; }"
                   "th { background-color: %4; text-align: left; }"
                   "td.listing { background-color: %4; padding: 10px; border-bottom: 0px none; }")
        .arg(palette.link().color().name(), QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
             rule.name(QColor::HexArgb), palette.color(QPalette::Active, QPalette::Window).name());
}

/// Qt's rich text pads only cells, rounds a table of the full width up to one that scrolls, and would stretch the
/// line of an image as it does a line of text.
QString typeset(QString html)
{
    return html.replace("<table>", "<table width=\"99.5%\" cellspacing=\"0\">")
        .replace("\n</code></pre>", "</code></pre>")
        .replace("<pre>", R"(<table width="99.5%"><tr><td class="listing"><pre>)")
        .replace("</pre>", "</pre></td></tr></table>")
        .replace("<p><img", "<p class=\"figure\"><img");
}

} // namespace

PageView::PageView()
{
    setAccessibleName(tr("Page of the manual"));
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base); // beside the column too
    setAutoFillBackground(true);
    setOpenExternalLinks(true);
    // A bar that came and went would change the width, and with it the images' heights.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWordWrapMode(QTextOption::WordWrap); // or a table's column may be narrower than a word
    zoomIn();
    document()->setDocumentMargin(pageMargin);
    document()->setIndentWidth(26);
    new FittedImages(*document());
    connect(this, &QTextBrowser::sourceChanged, this, &PageView::markWords);
}

void PageView::highlight(const QStringList& words)
{
    m_words = words;
    markWords();
}

QVariant PageView::loadResource(int /*type*/, const QUrl& name)
{
    document()->setDefaultStyleSheet(styleFor(palette()));
    return typeset(manual::page(name).html);
}

void PageView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::HtmlResource);
}

void PageView::resizeEvent(QResizeEvent* event)
{
    fitColumn();
    QTextBrowser::resizeEvent(event);
}

void PageView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !source().isEmpty()) {
        const int place = verticalScrollBar()->value();
        reload();
        verticalScrollBar()->setValue(place);
    }
}

void PageView::fitColumn()
{
    const int spare = width() - lettersInALine * fontMetrics().averageCharWidth() - 2 * pageMargin;
    const int side = std::max(spare / 2, 0);
    if (side != viewportMargins().left())
        setViewportMargins(side, 0, side, 0);
}

void PageView::markWords()
{
    QTextCharFormat marked;
    marked.setBackground(QColor(0xffd866));
    marked.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (const QString& word : m_words) {
        for (QTextCursor found = document()->find(word); !found.isNull() && marks.size() < mostMarks;
             found = document()->find(word, found))
            marks << ExtraSelection{found, marked};
    }
    setExtraSelections(marks);
}

} // namespace tymbal
