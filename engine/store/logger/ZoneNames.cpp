#include "engine/store/logger/ZoneNames.h"

#include "engine/core/Error.h"
#include "engine/store/logger/LoggerTime.h"

#include <QObject>
#include <QRegularExpression>

#include <array>
#include <set>

namespace tymbal {
namespace {

/// Qt on Windows knows these zones only by the second name, and some Linux systems only by the first.
constexpr std::array<std::pair<const char*, const char*>, 19> renamedZones{{
    {"Africa/Asmara", "Africa/Asmera"},
    {"America/Argentina/Buenos_Aires", "America/Buenos_Aires"},
    {"America/Argentina/Catamarca", "America/Catamarca"},
    {"America/Argentina/Cordoba", "America/Cordoba"},
    {"America/Argentina/Jujuy", "America/Jujuy"},
    {"America/Argentina/Mendoza", "America/Mendoza"},
    {"America/Atikokan", "America/Coral_Harbour"},
    {"America/Indiana/Indianapolis", "America/Indianapolis"},
    {"America/Kentucky/Louisville", "America/Louisville"},
    {"America/Nuuk", "America/Godthab"},
    {"Asia/Ho_Chi_Minh", "Asia/Saigon"},
    {"Asia/Kathmandu", "Asia/Katmandu"},
    {"Asia/Kolkata", "Asia/Calcutta"},
    {"Asia/Yangon", "Asia/Rangoon"},
    {"Atlantic/Faroe", "Atlantic/Faeroe"},
    {"Europe/Kyiv", "Europe/Kiev"},
    {"Pacific/Chuuk", "Pacific/Truk"},
    {"Pacific/Kanton", "Pacific/Enderbury"},
    {"Pacific/Pohnpei", "Pacific/Ponape"},
}};

} // namespace

QList<QByteArray> zoneIds()
{
    const QList<QByteArray> known = QTimeZone::availableTimeZoneIds();
    std::set<QByteArray> ids(known.begin(), known.end());
    for (const auto& [present, earlier] : renamedZones) {
        if (ids.erase(earlier) > 0)
            ids.insert(present);
    }
    return {ids.begin(), ids.end()};
}

QTimeZone zoneWithId(const QByteArray& id)
{
    QTimeZone zone(id);
    for (const auto& [present, earlier] : renamedZones) {
        if (!zone.isValid() && (id == present || id == earlier))
            zone = QTimeZone(id == present ? earlier : present);
    }
    return zone;
}

QTimeZone zoneNamed(const QString& name)
{
    static const QRegularExpression place(R"(^\w+(/[\w+-]+)+$)");
    const QString text = name.simplified();
    const QString id = QString(text).replace(' ', '_');
    if (place.match(id).hasMatch()) {
        // Qt's list lacks the earlier names that still open, such as Asia/Calcutta.
        if (QTimeZone zone = zoneWithId(id.toLatin1()); zone.isValid())
            return zone;
    } else if (const std::optional<int> offset = zoneOffsetIn(text); offset && QTimeZone(*offset).isValid()) {
        return QTimeZone(*offset);
    }
    QList<QByteArray> found = zoneIds();
    found.removeIf([&](const QByteArray& known) {
        return !known.contains('/') || !QString('/' + known).endsWith('/' + id, Qt::CaseInsensitive);
    });
    if (found.size() == 1)
        return zoneWithId(found.first());
    throw UsageError(QObject::tr("\"%1\" is no time zone; write it as UTC, +02:00 or Europe/Berlin").arg(name));
}

QString offsetName(int offsetSeconds)
{
    if (offsetSeconds == 0)
        return "UTC";
    return (offsetSeconds < 0 ? "UTC-" : "UTC+") + QTime(0, 0).addSecs(std::abs(offsetSeconds)).toString("HH:mm");
}

} // namespace tymbal
