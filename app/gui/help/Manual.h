#pragma once

#include <QStringList>
#include <QUrl>

#include <vector>

/// The Markdown of docs/ and the files that it links to, which are compiled into the program. Pages and headings have
/// the addresses that they have on GitHub, so one link serves both. For the GUI thread.
namespace tymbal::manual {

/// The address of a link as a page in docs/ would write it: "comparing.md#the-band", "../LICENSE".
QUrl address(const QString& link);
/// The file behind an address, for QFile.
QString resourceOf(const QUrl& url);

/// A heading, and the words up to the next one.
struct Section {
    QUrl url;
    int level = 1;
    QString title;
    QString text;
};

struct Page {
    QUrl url;
    QString html;                  ///< headings have ids, and images absolute addresses
    std::vector<Section> sections; ///< the first has the page's title
};

/// A file that is not Markdown is set as it stands, under its name. One that is not there has no sections.
const Page& page(const QUrl& url);

/// A heading of docs/README.md, and the pages that are linked under it.
struct Part {
    QString title;
    std::vector<const Page*> pages;
};

const Page& contentsPage();
const std::vector<Part>& contents();

struct Hit {
    const Page* page = nullptr;
    const Section* section = nullptr;
};

/// The sections that hold all the words in any letter case, the best first.
std::vector<Hit> search(const QStringList& words);

} // namespace tymbal::manual
