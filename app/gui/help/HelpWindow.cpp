#include "app/gui/help/HelpWindow.h"

#include "app/gui/help/Manual.h"
#include "app/gui/help/PageView.h"
#include "widgets/common/Layouts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QTreeWidget>

namespace tymbal {
namespace {

constexpr const char* geometryKey = "help/geometry";
constexpr QSize usualSize{1080, 820};
constexpr std::size_t mostHits = 30;

QUrl urlOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toUrl();
}

template <class Parent>
QTreeWidgetItem* addEntry(Parent* parent, const QString& title, const QUrl& url)
{
    auto* item = new QTreeWidgetItem(parent, {title});
    item->setData(0, Qt::UserRole, url);
    item->setToolTip(0, title);
    item->setSizeHint(0, {0, item->treeWidget()->fontMetrics().height() + 7});
    return item;
}

QStringList wordsIn(const QLineEdit& field)
{
    return field.text().split(' ', Qt::SkipEmptyParts);
}

/// A line or two around the first `word` of `text`, as HTML.
QString excerptOf(const QString& text, const QString& word)
{
    constexpr qsizetype before = 30;
    constexpr qsizetype length = 90;
    const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype start = at > before ? text.lastIndexOf(' ', at - before) + 1 : 0;
    const qsizetype end = text.indexOf(' ', start + length);
    return (start > 0 ? "…" : "") + text.mid(start, end < 0 ? -1 : end - start).toHtmlEscaped() + (end < 0 ? "" : "…");
}

} // namespace

HelpWindow::HelpWindow()
    : m_search(new QLineEdit),
      m_contents(new QTreeWidget),
      m_hits(new QTextBrowser),
      m_side(new QStackedWidget),
      m_page(new PageView)
{
    setAttribute(Qt::WA_QuitOnClose, false);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setRootIsDecorated(false);
    m_contents->setExpandsOnDoubleClick(false);
    m_contents->setIndentation(12);
    m_hits->setObjectName("hits");
    m_hits->setAccessibleName(tr("Search results"));
    m_hits->setOpenLinks(false);
    m_hits->document()->setDocumentMargin(8);
    m_side->addWidget(m_contents);
    m_side->addWidget(m_hits);
    listContents();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(rememberedSplitter("help/panes", Qt::Horizontal, {{m_side, 270}, {m_page, 810, true}}), 1);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(usualSize.boundedTo(screen()->availableSize() * 0.92));

    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_contents, chosen, this, [this](const QTreeWidgetItem* item) {
            if (item->parent())
                m_page->setSource(urlOf(*item));
        });
    }
    connect(m_hits, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { m_page->setSource(url); });
    connect(m_page, &QTextBrowser::sourceChanged, this, &HelpWindow::followPage);
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &HelpWindow::openBestHit);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
    new QShortcut(QKeySequence::Cancel, this, [this] {
        if (m_search->text().isEmpty())
            close();
        m_search->clear();
    });
}

void HelpWindow::open(const QString& link)
{
    // A heading's place is known only once the page has its width.
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_search->clear();
    m_page->setSource(manual::address(link));
    m_page->setFocus();
}

void HelpWindow::closeEvent(QCloseEvent* /*event*/)
{
    QSettings().setValue(geometryKey, saveGeometry());
}

QWidget* HelpWindow::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setContentsMargins(4, 3, 4, 3);
    QAction* back = bar->addAction(tr("← Back"), QKeySequence::Back, m_page, &QTextBrowser::backward);
    QAction* forward = bar->addAction(tr("Forward →"), QKeySequence::Forward, m_page, &QTextBrowser::forward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_page, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    bar->addAction(tr("Contents"), this, [this] { open(manual::contentsPage().url.toString()); });
    bar->addWidget(m_search);
    return bar;
}

void HelpWindow::listContents()
{
    QFont bold = font();
    bold.setBold(true);
    for (const manual::Part& part : manual::contents()) {
        QTreeWidgetItem* heading = addEntry(m_contents, part.title, {});
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
        for (const manual::Page* page : part.pages) {
            QTreeWidgetItem* entry = addEntry(heading, page->sections.front().title, page->url);
            for (const manual::Section& section : page->sections) {
                if (section.level == 2)
                    addEntry(entry, section.title, section.url);
            }
        }
    }
}

void HelpWindow::followPage(const QUrl& shown)
{
    const manual::Page& page = manual::page(shown);
    if (!page.sections.empty())
        setWindowTitle(tr("%1 – Tymbal Help").arg(page.sections.front().title));
    QTreeWidgetItem* nearest = nullptr;
    for (QTreeWidgetItemIterator each(m_contents); *each; ++each) {
        const QUrl url = urlOf(**each);
        if (url == page.url)
            (*each)->setExpanded(true);
        if (url == page.url || url == shown)
            nearest = *each;
    }
    m_contents->setCurrentItem(nearest);
}

void HelpWindow::search()
{
    const QStringList words = wordsIn(*m_search);
    std::vector<manual::Hit> hits = manual::search(words);
    hits.resize(std::min(hits.size(), mostHits));
    QString html = hits.empty() ? tr("No section of the manual has all of these words.") : QString();
    for (const auto& [page, section] : hits) {
        const QString place = section->level > 1 ? page->sections.front().title + " ▸ " : QString();
        html += QString("<p><a href=\"%1\" style=\"text-decoration: none\">%2<b>%3</b></a><br>%4</p>")
                    .arg(section->url.toString(), place.toHtmlEscaped(), section->title.toHtmlEscaped(),
                         excerptOf(section->text, words.first()));
    }
    m_hits->setHtml(html);
    m_side->setCurrentIndex(words.empty() ? 0 : 1);
    m_page->highlight(words);
}

void HelpWindow::openBestHit()
{
    if (const std::vector<manual::Hit> hits = manual::search(wordsIn(*m_search)); !hits.empty())
        m_page->setSource(hits.front().section->url);
}

} // namespace tymbal
