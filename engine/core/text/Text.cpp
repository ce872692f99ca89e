#include "engine/core/text/Text.h"

#include "engine/core/text/Language.h"
#include "engine/core/text/NumberText.h"

#include <QLocale>
#include <QObject>

namespace tymbal {
namespace {

/// Takes the digits off the front of `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text)
{
    const auto length = std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }) - text.begin();
    QStringView digits = text.first(length);
    text = text.sliced(length);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

QString kilohertz(double hz)
{
    return decimalText(std::round(hz / 10) / 100);
}

} // namespace

bool naturalLess(const QString& left, const QString& right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.empty() && !b.empty()) {
        if (a.front().isDigit() && b.front().isDigit()) {
            const QStringView first = takeNumber(a);
            const QStringView second = takeNumber(b);
            if (first != second)
                return first.size() == second.size() ? first < second : first.size() < second.size();
            continue;
        }
        // Every digit stands as '0' against other characters, which keeps the order transitive.
        const auto folded = [](QChar c) { return c.isDigit() ? QChar('0') : c.toCaseFolded(); };
        if (folded(a.front()) != folded(b.front()))
            return folded(a.front()) < folded(b.front());
        a = a.sliced(1);
        b = b.sliced(1);
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

QString counted(qint64 count, const QString& one, const QString& many)
{
    const bool singular = count == 1 || (count == 0 && currentLanguage().zeroIsSingular);
    return QString(singular ? one : many).replace("%1", numberLocale().toString(count));
}

QString listed(const QStringList& names, qsizetype most)
{
    if (names.size() <= most + 1)
        return names.join(", ");
    return QObject::tr("%1 and %2 more")
        .arg(names.first(most).join(", "), numberLocale().toString(names.size() - most));
}

QString frequencyText(double hz)
{
    return hz < 999.5 ? QObject::tr("%L1 Hz").arg(std::lround(hz)) : QObject::tr("%1 kHz").arg(kilohertz(hz));
}

QString bandText(Band band)
{
    if (band.highHz < 999.5)
        return QObject::tr("%L1–%L2 Hz").arg(std::lround(band.lowHz)).arg(std::lround(band.highHz));
    return QObject::tr("%1–%2 kHz").arg(kilohertz(band.lowHz), kilohertz(band.highHz));
}

QString durationText(double seconds)
{
    if (seconds < 0.9995)
        return QObject::tr("%L1 ms").arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 2 : (seconds < 0.1 ? 1 : 0));
    if (seconds < 59.95)
        return QObject::tr("%L1 s").arg(seconds, 0, 'f', seconds < 10 ? 2 : 1);
    const long whole = std::lround(seconds);
    if (whole < 3600)
        return QObject::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
    return QObject::tr("%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60, 2, 10, QChar('0'));
}

} // namespace tymbal
