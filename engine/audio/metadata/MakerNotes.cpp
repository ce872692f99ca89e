#include "engine/audio/metadata/MakerNotes.h"

#include "engine/audio/metadata/FileMetadata.h"
#include "engine/audio/metadata/NameNotes.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace tymbal {
namespace {

/// The text of each element by its name, as far as the XML is well formed.
QMap<QString, QString> elementTexts(const QByteArray& bytes)
{
    QMap<QString, QString> texts;
    QString name;
    for (QXmlStreamReader xml(bytes); !xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD;) {
        if (xml.isStartElement())
            name = xml.name().toString();
        else if (xml.isCharacters() && !xml.isWhitespace() && !texts.contains(name))
            texts[name] = xml.text().trimmed().toString();
    }
    return texts;
}

QString textAt(const QByteArray& bytes, qsizetype offset, qsizetype size)
{
    return QString::fromUtf8(bytes.mid(offset, size)).section(QChar::Null, 0, 0).trimmed();
}

/// The fields of EBU Tech 3285 that tell of a recording's origin, of which iXML has copies.
struct Origin {
    QString originator;
    QString date;
    QString time;
    double framesSinceMidnight = 0;

    std::optional<NotedTime> start(double headerRate) const
    {
        std::optional<NotedTime> noted = NotedTime::inField(date.left(10) + ' ' + time);
        // A writer that knows only the date leaves zeros for the time.
        if (!noted || (noted->clock.time() == QTime(0, 0) && framesSinceMidnight == 0))
            return {};
        // The count is a timecode, which may run from anywhere. Where it agrees, it gives the fraction of a second.
        const double fractionMs = 1000 * framesSinceMidnight / headerRate - noted->clock.time().msecsSinceStartOfDay();
        if (fractionMs > 0 && fractionMs < 1000)
            noted->clock = noted->clock.addMSecs(static_cast<qint64>(fractionMs));
        return noted;
    }
};

Origin bextOrigin(const QByteArray& bext)
{
    constexpr qsizetype referenceAt = 338;
    if (bext.size() < referenceAt + 8)
        return {};
    return {.originator = textAt(bext, 256, 32),
            .date = textAt(bext, 320, 10),
            .time = textAt(bext, 330, 8),
            .framesSinceMidnight = static_cast<double>(qFromLittleEndian<quint64>(bext.constData() + referenceAt))};
}

} // namespace

bool isEditor(const QString& program)
{
    static const QRegularExpression pattern(
        "adobe|audition|audacity|ardour|reaper|pro ?tools|logic|cubase|nuendo|wavelab|steinberg|sound ?forge|izotope|"
        "ableton|studio ?one|samplitude|sequoia|pyramix|resolve|fairlight|final ?cut|ocenaudio|goldwave|hindenburg|"
        "twistedwave|acoustica|fl ?studio|bitwig|cakewalk|digital performer|soundtrack|vegas|"
        "garageband|imovie|itunes|handbrake|libebml",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(program).hasMatch();
}

MakerNotes guanoNotes(const FileMetadata& metadata)
{
    const QString make = metadata.guano("Make");
    const QString model = metadata.guano("Model");
    return {.start = NotedTime::inField(metadata.guano("Timestamp")),
            .device = QStringList{model.startsWith(make) ? QString() : make, model, metadata.guano("Serial")}.join(' '),
            .position = metadata.guano("Loc Position"),
            .ambientTemperature = metadata.guano("Temperature Ext"),
            .ownTemperature = metadata.guano("Temperature Int")};
}

MakerNotes wildlifeAcousticsNotes(const FileMetadata& metadata)
{
    using enum FileMetadata::Wamd;
    // Without N, S, E and W, an Echo Meter's field has been seen to lose its sign. With no fix, it has only zeros.
    static const QRegularExpression believable(R"(^(?=.*, ?[NS] ?,)(?:WGS\w*+)?+.*[1-9])");
    return {.start = NotedTime::inField(metadata.wamd(Timestamp)),
            .device = metadata.wamd(Model) + ' ' + metadata.wamd(Serial),
            .position =
                QStringList{metadata.wamd(FirstPosition), metadata.wamd(LastPosition)}.filter(believable).value(0),
            .ambientTemperature = metadata.wamd(ExternalTemperature),
            .ownTemperature = metadata.wamd(InternalTemperature)};
}

MakerNotes audioMothNotes(const FileMetadata& metadata)
{
    static const QRegularExpression time(
        R"(Recorded at (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)(?:\.(?<fraction>\d+))? )"
        R"((?<day>\d\d)/(?<month>\d\d)/(?<year>\d{4}))"
        R"((?<zone> \(UTC(?:(?<sign>[+-])(?<zoneHour>\d\d?)(?::(?<zoneMinute>\d\d))?)?\))?)");
    static const QRegularExpression id(R"(AudioMoth [0-9A-F]{16})");
    static const QRegularExpression temperature(R"( and temperature was (-?[\d.]+)C)");
    return {.start = NotedTime::in(time.match(metadata.comment())),
            .device = id.match(metadata.artist() + metadata.comment()).captured(),
            .ownTemperature = temperature.match(metadata.comment()).captured(1)};
}

MakerNotes openSoundscapeNotes(const FileMetadata& metadata)
{
    const QJsonDocument json = QJsonDocument::fromJson(metadata.comment().section("opso_metadata", 1, 1).toUtf8());
    return {.start = NotedTime::inField(json["recording_start_time"].toString())};
}

MakerNotes frontierLabsNotes(const FileMetadata& metadata)
{
    const QString serial = metadata.tag("sensoruid");
    return {.start = NotedTime::inField(metadata.tag("recordingstart")),
            .device = serial.isEmpty() ? QString() : "Frontier Labs " + serial,
            .position = positionInName(metadata.tag("sensorlocation"))};
}

// Its TIMEZONE line is passed over, since nothing says whether that allows for summer time.
MakerNotes petterssonNotes(const FileMetadata& metadata)
{
    constexpr qsizetype timeAt = 0xb4;
    static const QRegularExpression serial(R"(S/N[:=] *(\d+))");
    static const QRegularExpression angle(R"((?:LAT|LON): *(\d+) (\d+) (\d+(?:\.\d+)?) ([NSEW]))");
    const QByteArray& block = metadata.d500xBlock();
    if (block.isEmpty())
        return {};
    const QString text = QString::fromLatin1(block);
    QStringList position;
    for (const QRegularExpressionMatch& match : angle.globalMatch(text)) {
        const double degrees =
            match.captured(1).toDouble() + match.captured(2).toDouble() / 60 + match.captured(3).toDouble() / 3600;
        position << QString::number(degrees, 'f', 6) << match.captured(4);
    }
    return {.start = NotedTime::inField("20" + textAt(block, timeAt, 15)),
            .device = "Pettersson D500X " + serial.match(text).captured(1),
            .position = position.join(',')};
}

MakerNotes batloggerNotes(const QString& path)
{
    constexpr qint64 mostBytes = 65536;
    static const QRegularExpression time(
        R"((?<day>\d\d)\.(?<month>\d\d)\.(?<year>\d{4}) (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d))");
    QFile file(path.section('.', 0, -2) + ".xml");
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray bytes = file.read(mostBytes);
    if (!bytes.contains("<BatRecord"))
        return {};
    const QMap<QString, QString> texts = elementTexts(bytes);
    return {.start = NotedTime::in(time.match(texts["DateTime"])),
            .device = "BATLOGGER " + texts["SN"],
            .position = texts["Valid"] == "no" ? QString() : texts["Position"],
            .ownTemperature = texts["Temperature"]};
}

MakerNotes broadcastNotes(const FileMetadata& metadata)
{
    const QMap<QString, QString> xml = elementTexts(metadata.chunk("iXML"));
    const Origin bext = bextOrigin(metadata.chunk("bext"));
    const Origin ixml{xml["BWF_ORIGINATOR"], xml["BWF_ORIGINATION_DATE"], xml["BWF_ORIGINATION_TIME"],
                      xml["BWF_TIME_REFERENCE_LOW"].toDouble() + xml["BWF_TIME_REFERENCE_HIGH"].toDouble() * 0x1p32};
    // Under these names FFmpeg copies a bext chunk, though as a rule without its time.
    const Origin copied{metadata.tag("time_reference").isEmpty() ? QString() : metadata.tag("encoded_by"),
                        metadata.tag("date"), metadata.tag("creation_time"), metadata.tag("time_reference").toDouble()};
    MakerNotes notes{.position = xml["LOCATION_GPS"]};
    for (const Origin& origin : {bext, ixml, copied}) {
        if (isEditor(origin.originator))
            continue;
        // iXML that names no maker is the work of whoever wrote the bext chunk.
        if (!notes.start && !(origin.originator.isEmpty() && isEditor(bext.originator)))
            notes.start = origin.start(metadata.headerRate());
        if (notes.device.isEmpty())
            notes.device = origin.originator;
    }
    if (!notes.start && !isEditor(metadata.software() + bext.originator))
        notes.start = NotedTime::inField(metadata.tag("date"));
    return notes;
}

} // namespace tymbal
