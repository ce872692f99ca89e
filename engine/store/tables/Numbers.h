#pragma once

#include <QString>

#include <optional>

/// Numbers as tables from any country hold them.
namespace tymbal {

/// The finite number in `cell`, whose thousands may be grouped. `decimalMark` settles only such as "1,234".
std::optional<double> numberIn(QStringView cell, char decimalMark = '.');
/// The seconds in a time with colons: "0:01.250" is minutes and seconds, "00:01:05" has hours too.
std::optional<double> elapsedSecondsIn(QStringView cell);

/// Whether a cell is what programs write for "no value": NA, NaN, NULL, #N/A and the like. It counts as empty.
bool marksMissing(QStringView cell);
/// Whether a cell is empty, marksMissing(), or is what people type for want of a number: "-", "?" or "none".
bool isMissing(QStringView cell);

/// Works out a table's decimal mark from its numbers.
class DecimalMark {
public:
    void see(QStringView cell, int line);

    char mark() const;
    /// A cell that could be read in two ways, where the others do not say which; else empty.
    QString doubtfulCell() const;
    int doubtfulLine() const { return m_comma.line > 0 ? m_comma.line : m_point.line; }
    /// Whether the table has both marks, so that the doubtful cell has no likelier reading.
    bool isMixed() const { return m_comma.seen() && m_point.seen(); }

private:
    struct Use {
        bool certain = false;
        QString cell; ///< the first that could be read either way
        int line = 0;

        bool seen() const { return certain || line > 0; }
    };
    Use m_point;
    Use m_comma;
};

/// Rounded to a nanosecond, which places it to the sample at any rate, with at least `decimals` decimals.
QString secondsText(double seconds, int decimals = 1);
/// With just the digits that give the same double again, and at least `decimals` decimals.
QString exactText(double number, int decimals = 1);

} // namespace tymbal
