#include "RecorderNotes.h"

#include "WavChunks.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// The offset from UTC in a match, as "+01:00" or "Z"; empty where it has none or an impossible one.
QString zoneText(const QRegularExpressionMatch& match)
{
    const int hours = match.captured("zoneHour").toInt();
    const int minutes = match.captured("zoneMinute").toInt();
    if (match.captured("zone").isEmpty() || hours > 14 || minutes > 59)
        return {};
    if (hours == 0 && minutes == 0)
        return "Z";
    return match.captured("sign") + QTime(hours, minutes).toString("HH:mm");
}

/// The first possible time that `pattern` finds in `text`, in ISO 8601; empty where there is none.
QString findTimestamp(const QRegularExpression& pattern, const QString& text)
{
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const auto number = [&](const char* name) { return match.captured(name).toInt(); };
        const QDate date(number("year"), number("month"), number("day"));
        const int milliseconds = match.captured("fraction").leftJustified(3, '0', true).toInt();
        const QTime time(number("hour"), number("minute"), number("second"), milliseconds);
        if (date.isValid() && time.isValid())
            return date.toString(Qt::ISODate) + 'T' +
                   time.toString(milliseconds == 0 ? Qt::ISODate : Qt::ISODateWithMs) + zoneText(match);
    }
    return {};
}

QString guanoTimestamp(const QString& value)
{
    static const QRegularExpression pattern(
        R"(^(?<year>\d{4})-?(?<month>\d\d)-?(?<day>\d\d)[T ]+(?<hour>\d\d):?(?<minute>\d\d)(?::?(?<second>\d\d))?)"
        R"((?:[.,](?<fraction>\d+))? ?(?<zone>Z|(?<sign>[+-])(?<zoneHour>\d\d?):?(?<zoneMinute>\d\d)?$)?)");
    return findTimestamp(pattern, value);
}

QString audioMothTimestamp(const QString& comment)
{
    static const QRegularExpression pattern(
        R"(Recorded at (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)(?:\.(?<fraction>\d+))? )"
        R"((?<day>\d\d)/(?<month>\d\d)/(?<year>\d{4}))"
        R"((?<zone> \(UTC(?:(?<sign>[+-])(?<zoneHour>\d\d?)(?::(?<zoneMinute>\d\d))?)?\))?)");
    return findTimestamp(pattern, comment);
}

QString fileNameTimestamp(const QString& name)
{
    // The greedy start takes the last stamp in the name, since a prefix may hold digits of its own.
    static const QRegularExpression pattern(
        R"(^.*(?<!\d)(?<year>(?:19|20)\d\d)-?(?<month>\d\d)-?(?<day>\d\d)[_$T -])"
        R"((?<hour>\d\d)[-_.]?(?<minute>\d\d)[-_.]?(?<second>\d\d)(?!\d))"
        R"((?<zone>Z(?![A-Za-z])|(?<sign>\+)(?<zoneHour>\d\d)(?<zoneMinute>\d\d)(?!\d))?)");
    return findTimestamp(pattern, name);
}

QString audioMothTemperature(const QString& comment)
{
    static const QRegularExpression pattern(R"(Recorded at .* temperature was (-?[\d.]+)C)");
    return pattern.match(comment).captured(1);
}

QString guanoField(const QStringList& lines, const QString& key)
{
    for (const QString& line : lines) {
        const qsizetype colon = line.indexOf(':');
        if (colon > 0 && line.left(colon).trimmed().compare(key, Qt::CaseInsensitive) == 0)
            return line.mid(colon + 1).trimmed();
    }
    return {};
}

/// Keeps the first temperature that a recorder could have met; those without a sensor write values such as -999.
void offerTemperature(RecorderNotes& notes, QString text, const char* source)
{
    bool isNumber = false;
    const double celsius = text.replace(',', '.').toDouble(&isNumber);
    if (!notes.temperatureC && isNumber && celsius >= -60 && celsius <= 85) {
        notes.temperatureC = celsius;
        notes.temperatureSource = source;
    }
}

} // namespace

RecorderNotes readRecorderNotes(const QString& path)
{
    const QStringList guano = readWavText(path, "guan").split('\n');
    const QString comment = readWavText(path, "ICMT");

    RecorderNotes notes;
    notes.timestamp = guanoTimestamp(guanoField(guano, "Timestamp"));
    if (notes.timestamp.isEmpty())
        notes.timestamp = audioMothTimestamp(comment);
    if (notes.timestamp.isEmpty())
        notes.timestamp = fileNameTimestamp(QFileInfo(path).fileName());
    offerTemperature(notes, guanoField(guano, "Temperature Ext"), "ambient");
    offerTemperature(notes, guanoField(guano, "Temperature Int"), "recorder");
    offerTemperature(notes, audioMothTemperature(comment), "recorder");
    return notes;
}

} // namespace tymbal
