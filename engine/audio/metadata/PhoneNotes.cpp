#include "engine/audio/metadata/PhoneNotes.h"

#include "engine/audio/metadata/FileMetadata.h"

#include <QRegularExpression>

#include <cmath>

namespace tymbal {
namespace {

QString firstTag(const FileMetadata& metadata, const QStringList& names)
{
    for (const QString& name : names) {
        if (QString value = metadata.tag(name); !value.isEmpty())
            return value;
    }
    return {};
}

/// An angle of ISO 6709, in which two more digits before the point are minutes, and two more seconds.
double degreesOf(const QString& angle, qsizetype degreeDigits)
{
    const qsizetype digits = angle.section('.', 0, 0).size() - 1;
    double whole = std::abs(angle.toDouble());
    double part = 0;
    for (qsizetype rest = digits - degreeDigits; rest >= 2; rest -= 2) {
        part = (part + std::fmod(whole, 100)) / 60;
        whole = std::floor(whole / 100);
    }
    return angle.startsWith('-') ? -(whole + part) : whole + part;
}

/// From "+50.7179-001.7611+012.000/".
QString positionOf(const QString& text)
{
    static const QRegularExpression pattern(R"(^([-+]\d{1,6}(?:\.\d+)?)([-+]\d{1,7}(?:\.\d+)?)(?![\d.]))");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return {};
    return QString::asprintf("%.7f %.7f", degreesOf(match.captured(1), 2), degreesOf(match.captured(2), 3));
}

} // namespace

MakerNotes phoneNotes(const FileMetadata& metadata)
{
    const QString make = firstTag(metadata, {"com.apple.quicktime.make", "com.android.manufacturer", "make"});
    const QString model = firstTag(metadata, {"com.apple.quicktime.model", "com.android.model", "model"});
    return {.start = NotedTime::inField(firstTag(metadata, {"com.apple.quicktime.creationdate", "recorded date"})),
            .device = model.startsWith(make, Qt::CaseInsensitive) ? model : make + ' ' + model,
            .position = positionOf(firstTag(metadata, {"com.apple.quicktime.location.iso6709", "location"}))};
}

std::optional<NotedTime> startInHeader(const FileMetadata& metadata)
{
    constexpr double longestSeconds = 1e7;
    std::optional<NotedTime> time = NotedTime::inField(metadata.tag("creation_time"));
    if (!time || isEditor(metadata.software()))
        return {};
    // Android writes the header when the recording stops.
    if (!metadata.tag("com.android.version").isEmpty())
        time->clock = time->clock.addSecs(-std::llround(std::min(metadata.statedSeconds(), longestSeconds)));
    return time;
}

} // namespace tymbal
