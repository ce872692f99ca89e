#include "app/gui/survey/sites/SiteWords.h"

#include "engine/store/logger/ZoneNames.h"
#include "engine/survey/sites/Sun.h"

#include <QObject>

namespace tymbal {
namespace {

QString readable(const Stamp& stamp)
{
    return stamp.text().left(16).replace('T', ' ');
}

} // namespace

QString exampleOf(const SurveySite& site)
{
    const std::optional<Stamp> stamp = Stamp::of(site.example);
    if (!stamp)
        return QObject::tr("Its recordings have no clock time.");
    const SiteTime time = site.clock.at(*stamp);
    const QString stamped = (readable(*stamp) + ' ' + (stamp->offset ? offsetName(*stamp->offset) : "")).trimmed();
    if (time.basis == TimeBasis::Utc)
        return QObject::tr("A recording is stamped %1. Its local time and its night need a time zone.").arg(stamped);
    const QString sentence = time.basis == TimeBasis::Local
                                 ? QObject::tr("A recording stamped %1 began at %2 local time, in the night of %3.")
                                 : QObject::tr("A recording stamped %1 began at about %2, to judge by the longitude, "
                                               "in the night of %3.");
    const std::optional<double> sinceSunset = Sunsets(site.clock.position()).secondsAt(time);
    const QString sunset =
        sinceSunset ? QObject::tr("The sun set at %1.").arg(readable({time.clock - *sinceSunset + 30}).right(5))
        : time.instant && site.clock.position() ? QObject::tr("There was no sunset.")
                                                : QObject::tr("Time from sunset needs a time zone and a position.");
    return sentence.arg(stamped, readable({time.clock}).right(5), dateText(time.night())) + ' ' + sunset;
}

QStringList placesWithZones()
{
    QStringList names = {"UTC"};
    for (const QByteArray& id : zoneIds()) {
        if (id.contains('/') && !id.startsWith("Etc/"))
            names << id;
    }
    return names;
}

QStringList usualClocks()
{
    QStringList names = {QObject::tr("Local time"), "UTC"};
    for (int hours = -12; hours <= 14; ++hours)
        names << offsetName(hours * hourSeconds);
    names.removeDuplicates();
    return names;
}

} // namespace tymbal
