#include "app/gui/help/Manual.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <md4c-html.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace tymbal::manual {
namespace {

QString htmlOf(const QByteArray& markdown)
{
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    md_html(markdown.data(), markdown.size(), append, &html, MD_DIALECT_GITHUB | MD_FLAG_NOHTML, 0);
    return QString::fromUtf8(html);
}

QString wordsOf(QString html)
{
    static const QRegularExpression tag("<[^>]*>");
    html.replace("</td>\n<td", " · <td").replace("</th>\n<th", " · <th").replace("</tr>", " ·").remove(tag);
    return html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&").simplified();
}

QString anchorOf(const QString& title)
{
    static const QRegularExpression punctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return title.toLower().remove(punctuation).replace(' ', '-');
}

Page read(const QUrl& url)
{
    Page page{url};
    QFile file(resourceOf(url));
    if (!file.open(QIODevice::ReadOnly))
        return page;
    const QString html = url.path().endsWith(".md")
                             ? htmlOf(file.readAll())
                             : QString("<h1>%1</h1><pre>%2</pre>")
                                   .arg(url.fileName(), QString::fromUtf8(file.readAll()).toHtmlEscaped());

    static const QRegularExpression section("<h(\\d)>(.*?)</h\\1>(.*?)(?=<h\\d>|\\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    QHash<QString, int> uses;
    for (const QRegularExpressionMatch& match : section.globalMatch(html)) {
        const QString title = wordsOf(match.captured(2));
        QString anchor = anchorOf(title);
        if (const int earlier = uses[anchor]++)
            anchor += '-' + QString::number(earlier);
        page.sections.push_back(
            {url.resolved('#' + anchor), match.captured(1).toInt(), title, wordsOf(match.captured(3))});
        page.html +=
            QString("<h%1 id=\"%2\">%3</h%1>%4").arg(match.captured(1), anchor, match.captured(2), match.captured(3));
    }
    page.html.replace("<img src=\"", "<img src=\"" + url.adjusted(QUrl::RemoveFilename).toString());
    return page;
}

/// 0 unless the section has every word. A word counts most in a heading, and less each time that it comes again.
double relevance(const Hit& hit, const QStringList& words)
{
    constexpr double inHeading = 4;
    const auto count = [](const QString& text, const QString& word) {
        return static_cast<double>(text.count(word, Qt::CaseInsensitive));
    };
    double sum = std::log1p(count(hit.section->text, words.join(' ')));
    for (const QString& word : words) {
        const double own = inHeading * count(hit.section->title, word) + std::log1p(count(hit.section->text, word));
        if (own == 0)
            return 0;
        sum += own + count(hit.page->sections.front().title, word);
    }
    return sum;
}

} // namespace

QUrl address(const QString& link)
{
    return QUrl("qrc:/manual/docs/").resolved(link);
}

QString resourceOf(const QUrl& url)
{
    return ':' + url.path();
}

const Page& page(const QUrl& url)
{
    static std::map<QUrl, Page> pages;
    const QUrl whole = url.adjusted(QUrl::RemoveFragment);
    const auto known = pages.find(whole);
    return known != pages.end() ? known->second : pages[whole] = read(whole);
}

const Page& contentsPage()
{
    return page(address("README.md"));
}

const std::vector<Part>& contents()
{
    static const std::vector<Part> all = [] {
        static const QRegularExpression headingOrLink("<h2[^>]*>(.*?)</h2>|href=\"([^\"#:]+)\"");
        std::vector<Part> parts;
        for (const QRegularExpressionMatch& match : headingOrLink.globalMatch(contentsPage().html)) {
            if (match.hasCaptured(1))
                parts.push_back({wordsOf(match.captured(1))});
            else if (const Page& linked = page(address(match.captured(2))); !parts.empty() && !linked.sections.empty())
                parts.back().pages.push_back(&linked);
        }
        return parts;
    }();
    return all;
}

std::vector<Hit> search(const QStringList& words)
{
    std::multimap<double, Hit, std::greater<>> ranked;
    for (const Part& part : words.empty() ? std::vector<Part>() : contents()) {
        for (const Page* each : part.pages) {
            for (const Section& section : each->sections) {
                if (const double score = relevance({each, &section}, words); score > 0)
                    ranked.emplace(score, Hit{each, &section});
            }
        }
    }
    std::vector<Hit> hits;
    for (const auto& [score, hit] : ranked)
        hits.push_back(hit);
    return hits;
}

} // namespace tymbal::manual
