#pragma once

#include <QByteArray>
#include <QString>

#include <concepts>

namespace tymbal {

/// Builds a UTF-8 CSV table. Numbers use a full stop in every locale, and text stays text: a spreadsheet that opens
/// the file never takes it for a formula.
class CsvWriter {
public:
    CsvWriter& operator<<(const QString& text);
    /// With up to ten significant digits; NaN is an empty cell.
    CsvWriter& operator<<(double number);
    CsvWriter& operator<<(std::integral auto number) { return cell(QByteArray::number(static_cast<qint64>(number))); }
    /// With no guard against formulas: for text that is a number, or has its guard.
    CsvWriter& verbatim(const QString& text);
    void endRow();

    template <class... Cells>
    void row(const Cells&... cells)
    {
        (*this << ... << cells).endRow();
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    CsvWriter& cell(const QByteArray& content);

    QByteArray m_bytes;
    bool m_inRow = false;
};

} // namespace tymbal
