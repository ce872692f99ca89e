#include "engine/store/tables/Cells.h"

#include <QRegularExpression>

#include <csv.h>

#include <span>

namespace tymbal {
namespace {

constexpr QStringView controls = u"\t\n\r";
constexpr QStringView pictures = u"␉␊␍";
constexpr QChar escapePicture = u'␛';

/// Parses in pieces, so that nothing is thrown through libcsv.
class Parser {
public:
    Parser(char delimiter, char quote, bool strict)
    {
        csv_init(&m_parser, CSV_REPALL_NL | (strict ? CSV_STRICT : 0));
        csv_set_delim(&m_parser, delimiter);
        csv_set_quote(&m_parser, quote);
    }
    ~Parser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(Parser)

    /// False for a quotation mark that is never closed, and if strict for one out of place.
    bool parse(const QByteArray& bytes, const Progress& progress, void (*onCell)(void*, std::size_t, void*) = nullptr,
               void (*onRow)(int, void*) = nullptr, void* target = nullptr)
    {
        csv_set_blk_size(&m_parser, std::min(pieceBytes, bytes.size() + 1)); // by which a cell's buffer grows
        for (qsizetype start = 0; start < bytes.size(); start += pieceBytes) {
            progress.check();
            const std::size_t size = std::min(pieceBytes, bytes.size() - start);
            if (csv_parse(&m_parser, bytes.constData() + start, size, onCell, onRow, target) != size)
                return false;
        }
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&m_parser, onCell, onRow, target) == 0;
    }

private:
    static constexpr qsizetype pieceBytes = 1 << 16;
    csv_parser m_parser{};
};

QString withoutSpaces(QString cell)
{
    const auto isSpace = [](QChar c) {
        return c == u' ' || (c.unicode() > 0x7f && (c.isSpace() || c == QChar::ByteOrderMark || c == u'\u200b'));
    };
    QStringView kept = cell;
    while (!kept.empty() && isSpace(kept.front()))
        kept = kept.sliced(1);
    while (!kept.empty() && isSpace(kept.back()))
        kept.chop(1);
    return kept.size() == cell.size() ? std::move(cell) : kept.toString();
}

struct Splitter {
    std::vector<CellRow> rows;
    CellRow current;
    int line = 1;
    int firstBrokenLine = 0; ///< of the first cell that holds a line break

    void addCell(const char* bytes, std::size_t size)
    {
        if (current.cells.empty()) {
            current.line = line;
            current.cells.reserve(rows.empty() ? 0 : rows.back().cells.size());
        }
        const auto breaks = static_cast<int>(std::count(bytes, bytes + size, '\n'));
        if (breaks > 0 && firstBrokenLine == 0)
            firstBrokenLine = line;
        line += breaks;
        // Most columns repeat the value above, which then shares its memory.
        QString cell = rows.empty() ? QString() : rows.back().cells.value(current.cells.size());
        const auto isSameAscii = [](char byte, QChar c) { return c.unicode() < 0x80 && QLatin1Char(byte) == c; };
        if (!std::ranges::equal(std::span(bytes, size), std::as_const(cell), isSameAscii)) {
            if (QString own = withoutSpaces(QString::fromUtf8(bytes, static_cast<qsizetype>(size))); own != cell)
                cell = std::move(own);
        }
        current.cells << std::move(cell);
    }

    void endRow()
    {
        ++line;
        while (!current.cells.empty() && current.cells.last().isEmpty())
            current.cells.removeLast();
        if (!current.cells.empty())
            rows.push_back(std::exchange(current, {}));
    }
};

bool quotesAreInPlace(const QByteArray& bytes, char delimiter)
{
    return Parser(delimiter, '"', true).parse(bytes, {});
}

qsizetype countOf(const QRegularExpression& pattern, QStringView text)
{
    qsizetype count = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext(); matches.next())
        ++count;
    return count;
}

bool looksLikeFormula(QStringView text)
{
    const auto* first = std::ranges::find_if(text, [](QChar c) { return !c.isSpace() && c != u'\'' && c != u'"'; });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

} // namespace

QString CellRow::operator[](qsizetype column) const
{
    return column >= 0 && column < cells.size() ? withoutFormulaGuard(cells[column]).trimmed() : QString();
}

SplitText splitCells(QStringView text, char delimiter, int firstLine, const Progress& progress)
{
    const auto onCell = [](void* bytes, std::size_t size, void* splitter) {
        static_cast<Splitter*>(splitter)->addCell(static_cast<const char*>(bytes), size);
    };
    const auto onRow = [](int, void* splitter) { static_cast<Splitter*>(splitter)->endRow(); };

    Splitter splitter{.line = firstLine};
    const QByteArray bytes = text.toUtf8();
    const char quote = delimiter != '\t' || quotesAreSyntax(text) ? '"' : '\0';
    if (!Parser(delimiter, quote, false).parse(bytes, progress, onCell, onRow, &splitter))
        return {std::move(splitter.rows), splitter.line};
    // A quotation mark within a cell is text, but one that opens a cell by accident swallows the rows after it.
    const bool swallowed = splitter.firstBrokenLine > 0 && !quotesAreInPlace(bytes, delimiter);
    return {std::move(splitter.rows), swallowed ? splitter.firstBrokenLine : 0};
}

bool quotesAreSyntax(QStringView text)
{
    if (!text.contains(u'"') || !quotesAreInPlace(text.toUtf8(), '\t'))
        return false;
    // A spreadsheet quotes all text, or only the text that needs it. A quoted word among bare ones was typed so.
    static const QRegularExpression needless(R"~((?<=\t)"[^"\t\n,;]*+"(?![^\t\n]))~");
    static const QRegularExpression bareWord(R"((?<=\t)\pL)");
    const qsizetype quotedWords = text.startsWith(u'"') || text.contains(u"\n\"") ? 0 : countOf(needless, text);
    return quotedWords == 0 || (quotedWords > countOf(bareWord, text) && text.count(u'"') > 2);
}

QString withFormulaGuard(const QString& text)
{
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString withoutFormulaGuard(const QString& cell)
{
    return cell.startsWith('\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

QString withControlPictures(const QString& text)
{
    if (std::ranges::none_of(text, [](QChar c) { return c < u' ' || (c >= pictures.front() && c <= escapePicture); }))
        return text;
    QString cell;
    cell.reserve(text.size());
    for (const QChar c : text) {
        if (c == escapePicture || pictures.contains(c))
            cell += escapePicture;
        cell += controls.contains(c) ? pictures[controls.indexOf(c)] : c;
    }
    return cell;
}

QString withoutControlPictures(const QString& cell)
{
    if (std::ranges::none_of(cell, [](QChar c) { return c >= pictures.front() && c <= escapePicture; }))
        return cell;
    QString text;
    for (qsizetype i = 0; i < cell.size(); ++i) {
        if (cell[i] == escapePicture && i + 1 < cell.size())
            text += cell[++i];
        else
            text += pictures.contains(cell[i]) ? controls[pictures.indexOf(cell[i])] : cell[i];
    }
    return text;
}

QByteArray unquotedTabs(QString text)
{
    static const QRegularExpression opening("\t *\"");
    if (quotesAreSyntax(text))
        text.replace(opening, QString('\t') + escapePicture + '"');
    return text.toUtf8();
}

} // namespace tymbal
