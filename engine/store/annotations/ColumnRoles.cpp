#include "engine/store/annotations/ColumnRoles.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

QStringList words(const QString& text)
{
    return text.split(' ');
}

QStringList withUnits(const QString& names, const QString& units)
{
    QStringList keys;
    for (const QString& name : words(names)) {
        for (const QString& unit : words(units + ' ')) // and with none
            keys << name + unit;
    }
    return keys;
}

QStringList times(const QString& names)
{
    return withUnits(names, "s sec secs seconds ms msec milliseconds sample samples frame frames");
}

QStringList frequencies(const QString& names)
{
    return withUnits(names, "hz khz");
}

} // namespace

const std::vector<RoleInfo>& roles()
{
    static const std::vector<RoleInfo> all = {
        {Role::Start, "start", QObject::tr("Start"),
         times("begintime start starttime begin onset onsettime tstart tmin xmin from time") << "frame"},
        {Role::End, "end", QObject::tr("End"), times("endtime end stop stoptime tend tmax xmax to offset offsettime")},
        {Role::Duration, "duration", QObject::tr("Duration"), times("duration deltatime length dur")},
        {Role::Low, "low", QObject::tr("Low frequency"),
         frequencies("lowfreq low lowfrequency minfreq minfrequency freqmin freqlow fmin flow bottomfreq extentstart")},
        {Role::High, "high", QObject::tr("High frequency"),
         frequencies("highfreq high highfrequency maxfreq maxfrequency freqmax freqhigh fmax fhigh topfreq extentend")},
        {Role::Label, "label", QObject::tr("Label"),
         words("annotation label annotations labels species class scientificname commonname speciescode taxon "
               "soundtype calltype category tag tags text name type")},
        {Role::File, "file", QObject::tr("Audio file"),
         words("file beginpath beginfile filepath filename path soundfiles soundfile audiofile notatedpath")},
        {Role::Channel, "channel", QObject::tr("Channel"), {"channel"}},
        {Role::Confidence, "confidence", QObject::tr("Confidence"), words("confidence score probability")},
        {Role::Status, "status", QObject::tr("Status"), {"status"}},
        {Role::Source, "source", QObject::tr("Source"), {"source"}},
        {Role::Tier, "tier", QObject::tr("Tier"), {"tier"}},
        {Role::Note, "note", QObject::tr("Note"), words("note notes")},
        {Role::SongType, "song-type", QObject::tr("Song type"), {"songtype"}},
        {Role::Certainty, "certainty", QObject::tr("Certainty"), {"certainty"}}};
    return all;
}

const RoleInfo& infoOf(Role role)
{
    return roles()[static_cast<std::size_t>(role)];
}

const QStringList& headerKeys()
{
    static const QStringList keys = infoOf(Role::Start).keys + infoOf(Role::End).keys + infoOf(Role::Duration).keys +
                                    infoOf(Role::Low).keys + infoOf(Role::High).keys + words("selection infile label");
    return keys;
}

std::optional<TimeUnit> timeUnitIn(const QString& key)
{
    static const QRegularExpression samples("(sample|frame)s?$");
    static const QRegularExpression milliseconds("(ms|msec|milliseconds)$");
    static const QRegularExpression seconds("(s|sec)$");
    if (key.contains(samples))
        return TimeUnit::Samples;
    if (key.contains(milliseconds))
        return TimeUnit::Milliseconds;
    return key.contains(seconds) ? std::optional(TimeUnit::Seconds) : std::nullopt;
}

std::optional<FrequencyUnit> frequencyUnitIn(const QString& key)
{
    // warbleR's bottom.freq and top.freq are in kHz.
    if (key.endsWith("khz") || key == "bottomfreq" || key == "topfreq")
        return FrequencyUnit::Kilohertz;
    return key.endsWith("hz") || key.startsWith("extent") ? std::optional(FrequencyUnit::Hertz) : std::nullopt;
}

const QStringList& statusWords()
{
    static const QStringList all = words("proposed confirmed");
    return all;
}

const QStringList& certaintyWords()
{
    static const QStringList all = words("certain probable doubtful");
    return all;
}

} // namespace tymbal
