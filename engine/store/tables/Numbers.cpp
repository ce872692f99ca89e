#include "engine/store/tables/Numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

namespace tymbal {
namespace {

constexpr qsizetype longestNumber = 400;

/// Nearly every number in a table is a few digits and a point. Those and their power of ten are exact as doubles, so
/// one division rounds as a full parser does, and sooner.
std::optional<double> shortDecimal(QStringView text)
{
    constexpr qsizetype mostExactDigits = 15;
    if (text.empty() || text.size() > mostExactDigits || text == u".")
        return std::nullopt;
    qint64 digits = 0;
    qint64 scale = 0;
    for (const QChar c : text) {
        if (c >= u'0' && c <= u'9') {
            digits = digits * 10 + (c.unicode() - u'0');
            scale *= 10;
        } else if (c == u'.' && scale == 0) {
            scale = 1;
        } else {
            return std::nullopt;
        }
    }
    return static_cast<double>(digits) / static_cast<double>(std::max<qint64>(scale, 1));
}

std::optional<double> plainNumber(QStringView text)
{
    if (const std::optional<double> number = shortDecimal(text))
        return number;
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number + 0.0) : std::nullopt;
}

/// Nothing unless `text` has thousands in groups before `decimalMark`.
std::optional<double> groupedNumber(QString text, char decimalMark)
{
    static const QRegularExpression forPoint(R"(^[-+]?[1-9]\d{0,2}([,'’ \x{a0}\x{202f}])\d{3}(\1\d{3})*(\.\d*)?$)");
    static const QRegularExpression forComma(R"(^[-+]?[1-9]\d{0,2}([.'’ \x{a0}\x{202f}])\d{3}(\1\d{3})*(,\d*)?$)");
    const QString separator = (decimalMark == '.' ? forPoint : forComma).match(text).captured(1);
    return separator.isEmpty() ? std::nullopt : plainNumber(text.remove(separator).replace(',', '.'));
}

QString withDecimals(QString text, int decimals)
{
    if (!text.contains('.'))
        text += '.';
    const qsizetype least = text.indexOf('.') + 1 + decimals;
    while (text.size() > least && text.endsWith('0'))
        text.chop(1);
    return text.leftJustified(least, '0');
}

} // namespace

std::optional<double> numberIn(QStringView cell, char decimalMark)
{
    if (cell.empty() || cell.size() > longestNumber || cell.front().isLetter() || cell.back().isLetter())
        return std::nullopt;
    if (const auto number = decimalMark == '.' ? plainNumber(cell) : std::nullopt)
        return number;
    const QString text = cell.toString().replace(u'−', u'-');
    if (const auto number = groupedNumber(text, decimalMark))
        return number;
    if (const auto number = plainNumber(QString(text).replace(',', '.')))
        return number;
    return groupedNumber(text, decimalMark == '.' ? ',' : '.');
}

std::optional<double> elapsedSecondsIn(QStringView cell)
{
    if (cell.size() > longestNumber || !cell.contains(u':'))
        return std::nullopt;
    // Python's pandas puts the days before it.
    static const QRegularExpression time(
        R"(\A(?:(\d{1,3}) days?,? )?(?:(\d{1,5}):(?=[0-5]?\d:))?(\d{1,5}):([0-5]?\d(?:[.,]\d+)?)\z)");
    const QRegularExpressionMatch parts = time.match(cell.toString());
    if (!parts.hasMatch())
        return std::nullopt;
    const auto whole = [&](int part) { return parts.capturedView(part).toDouble(); };
    return ((whole(1) * 24 + whole(2)) * 60 + whole(3)) * 60 + parts.captured(4).replace(',', '.').toDouble();
}

bool marksMissing(QStringView cell)
{
    // "Na" and "Nan" may be a species' code or a place.
    static constexpr std::array<QStringView, 15> marks = {u"NA",   u"N/A",  u"n/a",  u"#N/A", u"#NV",
                                                          u"<NA>", u"NaN",  u"nan",  u"NAN",  u"NaT",
                                                          u"NULL", u"null", u"Null", u"\\N",  u"#N/D"};
    return !cell.empty() && cell.size() <= 4 && std::ranges::find(marks, cell) != marks.end();
}

bool isMissing(QStringView cell)
{
    if (!cell.empty() && cell.front().isDigit())
        return false;
    static constexpr std::array<QStringView, 6> words = {u"-", u"–", u"?", u"none", u"na", u"n/a"};
    const auto isWord = [&](QStringView word) {
        return cell.size() == word.size() && cell.compare(word, Qt::CaseInsensitive) == 0;
    };
    if (cell.empty() || cell.front().isDigit())
        return cell.empty();
    return cell.size() <= 4 && (marksMissing(cell) || std::ranges::any_of(words, isWord));
}

void DecimalMark::see(QStringView cell, int line)
{
    const qsizetype last = std::max(cell.lastIndexOf(u'.'), cell.lastIndexOf(u','));
    if (last < 0)
        return;
    Use& use = cell[last] == u'.' ? m_point : m_comma;
    if (use.certain && use.line > 0)
        return;
    if (cell.size() - last != 4 || numberIn(cell, '.') == numberIn(cell, ',')) {
        use.certain |= cell.count(cell[last]) == 1;
    } else if (use.line == 0) {
        use.cell = cell.toString();
        use.line = line;
    }
}

char DecimalMark::mark() const
{
    return m_comma.certain != m_point.certain ? (m_comma.certain ? ',' : '.') : (m_comma.line > 0 ? ',' : '.');
}

QString DecimalMark::doubtfulCell() const
{
    if (m_comma.certain != m_point.certain || !m_comma.seen())
        return {};
    return m_comma.line > 0 ? m_comma.cell : m_point.cell;
}

QString secondsText(double seconds, int decimals)
{
    return withDecimals(QString::number(seconds, 'f', 9), decimals);
}

QString exactText(double number, int decimals)
{
    return withDecimals(QString::number(number, 'f', QLocale::FloatingPointShortest), decimals);
}

} // namespace tymbal
