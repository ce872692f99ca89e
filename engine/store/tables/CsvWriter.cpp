#include "engine/store/tables/CsvWriter.h"

#include "engine/store/tables/Cells.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tymbal {

CsvWriter& CsvWriter::operator<<(const QString& text)
{
    return verbatim(withFormulaGuard(text));
}

CsvWriter& CsvWriter::verbatim(const QString& text)
{
    QByteArray content = text.toUtf8();
    // Semicolons and tabs are quoted too, since spreadsheets in many countries split at them.
    const auto needsQuotes = [](char c) {
        return c == ',' || c == ';' || c == '\t' || c == '"' || c == '\r' || c == '\n';
    };
    if (std::ranges::any_of(std::as_const(content), needsQuotes))
        content = '"' + content.replace('"', "\"\"") + '"';
    return cell(content);
}

CsvWriter& CsvWriter::operator<<(double number)
{
    if (std::isnan(number))
        return cell({});
    // A table of probabilities is mostly zeros.
    if (number == 0)
        return cell(QByteArrayLiteral("0"));
    std::array<char, 24> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, 10).ptr;
    return cell(QByteArray::fromRawData(text.data(), end - text.data()));
}

void CsvWriter::endRow()
{
    m_bytes += '\n';
    m_inRow = false;
}

CsvWriter& CsvWriter::cell(const QByteArray& content)
{
    if (std::exchange(m_inRow, true))
        m_bytes += ',';
    m_bytes += content;
    return *this;
}

} // namespace tymbal
