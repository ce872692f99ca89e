#include "app/gui/help/HelpWindow.h"
#include "app/gui/help/Manual.h"
#include "app/gui/help/PageView.h"
#include "engine/core/Version.h"
#include "tests/support/window/Sitting.h"

#include <QClipboard>
#include <QDirIterator>
#include <QImageReader>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextBlock>
#include <QTreeWidget>

using namespace tymbal;
using namespace tymbal::test;

namespace {

QList<QUrl> everyPage()
{
    QList<QUrl> pages;
    for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        pages << "qrc" + files.next();
    return pages;
}

QList<QTextFragment> fragmentsOf(const QTextDocument& document)
{
    QList<QTextFragment> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each)
            fragments << each.fragment();
    }
    return fragments;
}

void chooseFromHelpMenu(const Sitting& sitting, const QString& entry)
{
    sitting.settle();
    QMenuBar* bar = sitting.window().menuBar();
    sitting.click(bar, bar->actionGeometry(bar->actions().last()).center());
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->iconText() == entry)
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    QFAIL(qPrintable(entry));
}

PageView* shownPage()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<HelpWindow*>(window) && window->isVisible() && QTest::qWaitForWindowActive(window))
            return window->findChild<PageView*>();
    }
    return nullptr;
}

QString topLineOf(const PageView& view)
{
    view.document()->size(); // finishes the layout, which Qt does little by little
    return view.cursorForPosition({40, 12}).block().text();
}

void clickLink(QTextBrowser& view, const QString& link)
{
    for (const QTextFragment& fragment : fragmentsOf(*view.document())) {
        if (fragment.charFormat().anchorHref().endsWith(link)) {
            QTextCursor cursor(view.document());
            cursor.setPosition(fragment.position() + 1);
            view.setTextCursor(cursor);
            return QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
        }
    }
    QFAIL(qPrintable(link));
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkAnchorAndImageResolves()
    {
        PageView view;
        QSet<QUrl> targets;
        QMultiHash<QUrl, QString> links;
        QStringList faults;
        for (const QUrl& page : everyPage()) {
            view.setSource(page);
            for (const QTextFragment& fragment : fragmentsOf(*view.document())) {
                const QTextCharFormat format = fragment.charFormat();
                for (const QString& anchor : format.anchorNames())
                    targets << page.resolved('#' + anchor);
                if (!format.anchorHref().isEmpty())
                    links.insert(page.resolved(format.anchorHref()), page.path());
                if (const QString image = format.toImageFormat().name();
                    !image.isEmpty() && !QImageReader(manual::resourceOf(image)).canRead())
                    faults << page.path() + " shows " + image;
            }
        }
        for (const auto& [link, from] : links.asKeyValueRange()) {
            if (link.scheme() == "qrc" &&
                (link.hasFragment() ? !targets.contains(link) : manual::page(link).sections.empty()))
                faults << from + " links to " + link.toString();
        }
        QCOMPARE_GT(links.size(), 100);
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void imagesShrinkToTheWidth()
    {
        PageView view;
        view.setSource(manual::address("../README.md"));
        view.show();
        for (const int width : {700, 450}) {
            view.resize(width, 600);
            QCoreApplication::processEvents();
            QCOMPARE_LE(view.document()->size().width(), view.viewport()->width());
        }
    }

    void theContentsListEveryPageOnce()
    {
        QList<QUrl> listed = {manual::contentsPage().url};
        for (const manual::Part& part : manual::contents()) {
            for (const manual::Page* page : part.pages)
                listed << page->url;
        }
        for (const QUrl& page : everyPage())
            QVERIFY2(listed.count(page) == 1 || !page.path().contains("/docs/"), qPrintable(page.path()));
    }

    void headingsHaveGitHubsAnchors()
    {
        QStringList anchors;
        for (const manual::Section& section : manual::page(manual::address("detection.md")).sections)
            anchors << section.url.fragment();
        for (const char* anchor : {"the-adaptive-detector", "limits", "limits-1"})
            QVERIFY2(anchors.contains(anchor), anchor);
    }

    void helpOpensFromTheMenuAtTheWorkspacesPage()
    {
        const Scratch home;
        const Sitting sitting(home);
        chooseFromHelpMenu(sitting, "Help on This Workspace");
        QVERIFY(shownPage());
        QCOMPARE(shownPage()->source().fileName(), "annotating.md");
        for (const auto& [keys, page] :
             {std::pair{"Alt+2", "exploring.md"}, {"Alt+3", "comparing.md"}, {"Alt+4", "surveying.md"}}) {
            sitting.settle();
            sitting.press(QString(keys) + " Shift+F1");
            QCOMPARE(shownPage()->source().fileName(), page);
        }
        for (const QString entry : {"Tutorial", "Coming from Audacity", "Manual"}) {
            chooseFromHelpMenu(sitting, entry);
            QTRY_VERIFY2(topLineOf(*shownPage()).contains(entry, Qt::CaseInsensitive), qPrintable(entry));
        }
        QTest::keyClick(shownPage()->window()->windowHandle(), Qt::Key_Escape);
        QVERIFY(!shownPage());
    }

    void linksLeadToTheirHeadingAndBackAgain()
    {
        const Scratch home;
        const Sitting sitting(home);
        HelpWindow help;
        help.open("annotating.md");
        PageView& view = *shownPage();
        clickLink(view, "projects.md#manifests");
        QCOMPARE(topLineOf(view), "Manifests");
        QCOMPARE(help.findChild<QTreeWidget*>()->currentItem()->text(0), "Projects");
        clickLink(view, "#groups");
        QCOMPARE(topLineOf(view), "Groups");
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(help.windowHandle(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(view.source().fileName(), "annotating.md");
        QCOMPARE_GT(view.verticalScrollBar()->value(), 0);
        QTest::keyClick(help.windowHandle(), Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(view.source(), manual::address("projects.md#manifests"));

        auto* contents = help.findChild<QTreeWidget*>();
        QTest::mouseClick(contents->viewport(), Qt::LeftButton, {},
                          contents->visualItemRect(contents->findItems("Saving", Qt::MatchRecursive).first()).center());
        QCOMPARE(topLineOf(view), "Saving");

        const QPalette before = QApplication::palette();
        QPalette other = before;
        other.setColor(QPalette::Link, Qt::magenta);
        QApplication::setPalette(other);
        QTRY_VERIFY(view.toHtml().contains("#ff00ff"));
        QCOMPARE(topLineOf(view), "Saving");
        QApplication::setPalette(before);
    }

    void aSearchFindsTheSectionAndMarksTheWords()
    {
        const Scratch home;
        const Sitting sitting(home);
        HelpWindow help;
        help.open("README.md");
        PageView& view = *shownPage();
        QTest::keySequence(help.windowHandle(), QKeySequence::Find);
        sitting.type("LOGGER temperatures\r");
        QCOMPARE(topLineOf(view), "Temperatures from a logger");
        QVERIFY(view.extraSelections().size() > 2);
        auto* hits = help.findChild<QTextBrowser*>("hits");
        clickLink(*hits, "audio.md#temperatures-from-a-logger");
        QVERIFY(hits->isVisible());

        help.findChild<QLineEdit*>()->setText("<b>( zzz");
        QVERIFY(hits->toPlainText().startsWith("No section"));
        QTest::keyClick(help.windowHandle(), Qt::Key_Escape);
        QVERIFY(help.isVisible() && !hits->isVisible() && view.extraSelections().empty());
    }

    void aboutGivesTheLicenceAndTheCitationOfThisVersion()
    {
        const Scratch home;
        const Sitting sitting(home);
        answerWhenAsked("Citation");
        chooseFromHelpMenu(sitting, "About Tymbal");
        const QString cff = manual::page(manual::address("../CITATION.cff")).sections.front().text;
        const QStringList citation = QApplication::clipboard()->text().split(". ");
        QCOMPARE(citation.size(), 3);
        QVERIFY(cff.contains("name: " + citation[0]) && cff.contains("title: \"" + citation[1]));
        QVERIFY(cff.contains(QString(" version: ") + version()) && citation[2].contains(version()));

        answerWhenAsked("Licence");
        chooseFromHelpMenu(sitting, "About Tymbal");
        QVERIFY(shownPage()->toPlainText().contains("GNU GENERAL PUBLIC LICENSE"));
    }
};

QTEST_MAIN(HelpTest)
#include "HelpTest.moc"
