#include "engine/audio/metadata/RecorderNotes.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioStamp.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/core/Error.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace tymbal {
namespace {

using Wamd = FileMetadata::Wamd;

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

QString fieldTimestamp(const QString& value)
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
    static const QRegularExpression unixTime(R"(^(5[89A-F][0-9A-F]{6})T?\.WAV$)"); // the first AudioMoths
    if (const QRegularExpressionMatch match = unixTime.match(name); match.hasMatch())
        return QDateTime::fromSecsSinceEpoch(match.captured(1).toLongLong(nullptr, 16), Qt::UTC).toString(Qt::ISODate);
    return findTimestamp(pattern, name);
}

QString audioMothTemperature(const QString& comment)
{
    static const QRegularExpression pattern(R"( and temperature was (-?[\d.]+)C)");
    return pattern.match(comment).captured(1);
}

/// Keeps the first temperature that a recorder could have met; those without a sensor write values such as -999.
void offerTemperature(RecorderNotes& notes, QString text, const char* source)
{
    static const QRegularExpression pattern(R"(^([-+]?[\d.]+) ?°?([CF]?)$)");
    const QRegularExpressionMatch match = pattern.match(text.replace(',', '.'));
    bool isNumber = false;
    const double degrees = match.captured(1).toDouble(&isNumber);
    const double celsius = match.captured(2) == "F" ? celsiusOf(degrees) : degrees;
    if (!notes.temperatureC && isNumber && isBelievable(celsius)) {
        notes.temperatureC = celsius;
        notes.temperatureSource = source;
    }
}

/// Keeps the first place on Earth, from "50.7 -1.8" or "WGS84,50.7,N,1.8,W". A recorder with no fix writes zeros.
void offerPosition(RecorderNotes& notes, const QString& text)
{
    static const QRegularExpression pattern(R"(^(?:WGS\w*)?[ ,]*([-+]?\d+(?:\.\d+)?)(?:[ ,]*([NS]))?[ ,]+)"
                                            R"(([-+]?\d+(?:\.\d+)?)(?![\d.])(?:[ ,]*([EW]))?(?:$|[ ,]))");
    static const QRegularExpression decimalCommas(R"(^(-?\d+),(\d+ +-?\d+),(\d+)$)");
    const QRegularExpressionMatch match = pattern.match(QString(text).replace(decimalCommas, R"(\1.\2.\3)"));
    const auto degrees = [&](int number, const char* negative) {
        const double value = match.captured(number).toDouble();
        return match.captured(number + 1) == negative ? -std::abs(value) : value;
    };
    const double north = degrees(1, "S");
    const double east = degrees(3, "W");
    if (!notes.latitude && (north != 0 || east != 0) && std::abs(north) <= 90 && std::abs(east) <= 180) {
        notes.latitude = north;
        notes.longitude = east;
    }
}

QString deviceOf(const FileMetadata& metadata, const QString& fileName)
{
    constexpr qsizetype longestName = 200;
    static const QRegularExpression audioMoth(R"(AudioMoth [0-9A-F]{16})");
    // Unless their owners choose a prefix, these recorders start each name with their serial number.
    static const QRegularExpression serial(
        R"(^(?:(?:S4[AUZ]|SM[3AMU]|2M[AMU])\d{5}|[0-9A-F]{16})(?=_+[01_+]*\d{8}[_$]))");
    const QString make = metadata.guano("Make");
    const QString model = metadata.guano("Model");
    for (const QStringList& parts :
         {QStringList{model.startsWith(make) ? QString() : make, model, metadata.guano("Serial")},
          {metadata.wamd(Wamd::Model), metadata.wamd(Wamd::Serial)},
          {audioMoth.match(metadata.artist() + metadata.comment()).captured()},
          {serial.match(fileName).captured()}}) {
        if (const QString device = parts.join(' ').simplified(); !device.isEmpty())
            return device.left(longestName);
    }
    return {};
}

RecorderNotes notesOf(const FileMetadata& metadata, const QString& fileName)
{
    RecorderNotes notes{.device = deviceOf(metadata, fileName),
                        .timeExpansion = static_cast<double>(metadata.timeExpansion())};
    for (const QString& timestamp :
         {fieldTimestamp(metadata.guano("Timestamp")), fieldTimestamp(metadata.wamd(Wamd::Timestamp)),
          audioMothTimestamp(metadata.comment()), fileNameTimestamp(fileName)}) {
        if (notes.timestamp.isEmpty())
            notes.timestamp = timestamp;
    }
    offerTemperature(notes, metadata.guano("Temperature Ext"), "ambient");
    offerTemperature(notes, metadata.wamd(Wamd::ExternalTemperature), "ambient");
    offerTemperature(notes, metadata.guano("Temperature Int"), "recorder");
    offerTemperature(notes, metadata.wamd(Wamd::InternalTemperature), "recorder");
    offerTemperature(notes, audioMothTemperature(metadata.comment()), "recorder");
    offerPosition(notes, metadata.guano("Loc Position"));
    // Without N, S, E and W, an Echo Meter's field has been seen to lose its sign.
    static const QRegularExpression hemisphere(R"(, ?[NS] ?,)");
    for (const QString& position : {metadata.wamd(Wamd::FirstPosition), metadata.wamd(Wamd::LastPosition)}) {
        if (position.contains(hemisphere))
            offerPosition(notes, position);
    }
    return notes;
}

} // namespace

RecorderNotes readRecorderNotes(const QString& path)
{
    return notesOf(FileMetadata(path), QFileInfo(path).fileName());
}

Recording readRecording(const AudioReader& audio)
{
    Recording recording{.path = audio.path(),
                        .format = audio.format(),
                        .notes = readRecorderNotes(audio.path()),
                        .stamp = readStamp(audio.path()),
                        .cutShort = audio.isCutShort()};
    recording.notes.timeExpansion = static_cast<double>(audio.format().sampleRate) / audio.headerRate();
    return recording;
}

void setTimeExpansion(Recording& recording, double factor)
{
    if (factor < 1 || factor > AudioReader::mostExpansion) {
        throw FileError(recording.path,
                        QObject::tr("can have a time expansion only from 1 to %1").arg(AudioReader::mostExpansion));
    }
    const double rate = std::round(std::round(recording.format.sampleRate / recording.notes.timeExpansion) * factor);
    if (rate > AudioReader::highestRate) {
        throw FileError(recording.path, QObject::tr("would have a true rate of %L1 Hz; Tymbal reads up to %L2 Hz")
                                            .arg(static_cast<qint64>(rate))
                                            .arg(AudioReader::highestRate));
    }
    recording.format.sampleRate = static_cast<int>(rate);
    recording.notes.timeExpansion = factor;
}

} // namespace tymbal
