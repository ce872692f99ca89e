#include "engine/measure/summary/TextTable.h"

#include "engine/store/tables/Cells.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/store/tables/Numbers.h"

#include <QRegularExpression>

namespace tymbal {
namespace {

QString oneLine(const StyledText& cell)
{
    return QString(cell.plain()).replace('\n', ", ").simplified();
}

} // namespace

TextTable TextTable::transposed() const
{
    TextTable turned{std::vector<std::vector<StyledText>>(rows.front().size()), note};
    for (const std::vector<StyledText>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            turned.rows[column].push_back(row[column]);
    }
    return turned;
}

QString TextTable::html() const
{
    static const QRegularExpression range(R"( (\([^(<]*\d;) (\d+\))$)");
    // Word takes rules only from the cells' own styles.
    QString page = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head><body>\n"
                   "<table cellspacing=\"0\" cellpadding=\"4\" style=\"border-collapse:collapse\">\n";
    for (const std::vector<StyledText>& row : rows) {
        const bool heads = &row == &rows.front();
        const QString tag = heads ? "th" : "td";
        const QString style = QString("text-align:left;font-size:10pt") + (heads ? ";border-top:1px solid" : "") +
                              (heads || &row == &rows.back() ? ";border-bottom:1px solid" : "");
        page += "<tr>";
        for (const StyledText& cell : row) {
            QString text = cell.markup("<i>", "</i>").replace('\n', "<br>").replace(" ± ", "&nbsp;±&nbsp;");
            // Left to itself, a word processor breaks a range at its dash. The style keeps Excel to one cell.
            text.replace(range, R"(<br style="mso-data-placement:same-cell">\1&nbsp;\2)");
            page += QString("<%1 valign=\"top\" style=\"%2\">%3</%1>").arg(tag, style, text);
        }
        page += "</tr>\n";
    }
    page += "</table>\n";
    if (!note.isEmpty())
        page += "<p>" + note.toHtmlEscaped() + "</p>\n";
    return page + "</body></html>\n";
}

QString TextTable::plain() const
{
    QString text;
    for (const std::vector<StyledText>& row : rows) {
        for (const StyledText& cell : row) {
            const QString line = oneLine(cell);
            text += (line.startsWith('-') && numberIn(line) ? line : withFormulaGuard(line)) + '\t';
        }
        text.back() = '\n';
    }
    return note.isEmpty() ? text : text + '\n' + note + '\n';
}

QByteArray TextTable::csv() const
{
    CsvWriter writer;
    for (const std::vector<StyledText>& row : rows) {
        for (const StyledText& cell : row)
            writer << oneLine(cell);
        writer.endRow();
    }
    if (!note.isEmpty()) {
        writer << note;
        for (std::size_t column = 1; column < rows.front().size(); ++column)
            writer << QString();
        writer.endRow();
    }
    return "\xEF\xBB\xBF" + writer.bytes();
}

} // namespace tymbal
