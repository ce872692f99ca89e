#include "engine/store/tables/CsvWriter.h"

#include "engine/store/tables/Cells.h"

#include <cmath>
#include <string_view>

namespace tymbal {

CsvWriter& CsvWriter::operator<<(const QString& text)
{
    return verbatim(withFormulaGuard(text));
}

CsvWriter& CsvWriter::verbatim(const QString& text)
{
    QByteArray content = text.toUtf8();
    // Semicolons and tabs are quoted too, since spreadsheets in many countries split at them.
    if (std::string_view(content.constData(), content.size()).find_first_of(",;\t\"\r\n") != std::string_view::npos)
        content = '"' + content.replace('"', "\"\"") + '"';
    return cell(content);
}

CsvWriter& CsvWriter::operator<<(double number)
{
    return cell(std::isnan(number) ? QByteArray() : QByteArray::number(number, 'g', 10));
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
