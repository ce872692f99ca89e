#include "engine/store/annotations/ColumnRoles.h"

#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/annotations/Verdicts.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace tymbal {
namespace {

using Match = Heading::Match;

constexpr double mostChannels = 1024;

QList<QStringList> ranks(std::initializer_list<const char*> lists)
{
    QList<QStringList> all;
    for (const char* names : lists)
        all << wordsOf(names);
    return all;
}

/// The last rank of `names` is of words that have other meanings too.
ColumnRole timeRole(const QString& id, const QString& title, const QList<QStringList>& names)
{
    ColumnRole role{.id = id,
                    .title = title,
                    .names = names,
                    .fillers = wordsOf("s t time sec secs second seconds ms msec milliseconds sample samples frame "
                                       "frames in temps zeit tiempo de"),
                    .barred =
                        wordsOf("file recording total clock date utc hour day freq frequency f hz khz amp slope "
                                "index idx bin lat lon latitude longitude min mins minute minutes hours days us ns"),
                    .wholeNames = names.last()};
    role.fit = [named = role](const ColumnSample& column) {
        if (column.most(isNumeric))
            return timeUnitIn(column.heading) > TimeUnit::Seconds ? ColumnFit::Weak : ColumnFit::Good;
        if (column.most(isTime))
            return column.all(isTimeOfDay) ? ColumnFit::Weak : ColumnFit::Good;
        // So that a mistyped time is reported, and its column not passed over.
        const ColumnRole::Naming naming = named.naming(column.heading);
        return naming.match == Match::Whole && naming.rank + 1 < named.names.size() ? ColumnFit::Weak : ColumnFit::No;
    };
    return role;
}

ColumnRole plainRole(const QString& id, const QString& title, const QList<QStringList>& names,
                     const ColumnSample::Test& suits = {})
{
    return {.id = id,
            .title = title,
            .names = names,
            .fit =
                [suits](const ColumnSample& column) {
                    return !suits || column.all(suits) ? ColumnFit::Good : ColumnFit::No;
                },
            .wholeNamesOnly = true,
            .asksOnTie = false};
}

ColumnRole boundRole(const QString& id, const QString& title, const QList<QStringList>& names)
{
    ColumnRole role = plainRole(id, title, names);
    role.fillers = wordsOf("f freq frq frequency hz khz");
    role.asksOnTie = true;
    return role;
}

ColumnRole soundLabelRole()
{
    ColumnRole role = labelRole();
    role.names.insert(role.names.indexOf(QStringList{"class"}) + 1, wordsOf("prediction predicted pred autoid"));
    role.wholeNames = wordsOf("common english category tag text name type");
    role.barred << wordsOf("unit format view");
    // Numbers are labels only under a heading that says nothing else, or that ends in "label", or as a species' or
    // a class's id.
    role.fit = [named = role](const ColumnSample& column) {
        const ColumnFit fit = column.all(marksPresence) ? ColumnFit::Weak : named.fit(column);
        static const QStringList numbered = wordsOf("speciesid classid labelid taxonid");
        const bool saysLabel =
            named.naming(column.heading).match == Match::Whole || column.heading.words().endsWith("label");
        const bool plain = numbered.contains(column.heading.key()) || (saysLabel && !column.any(isFraction));
        return fit == ColumnFit::Weak && !plain ? ColumnFit::No : fit;
    };
    return role;
}

/// Rows that name several recordings must not all go to one, though the names lack their endings.
ColumnRole recordingRole()
{
    ColumnRole role = fileRole();
    role.names.last() << "fname" << "ytid";
    role.fit = [fit = role.fit](const ColumnSample& column) {
        // AudioSet's YTID names a video, and Rraven's selec.file the Raven table that a row came from.
        static const QStringList stems =
            wordsOf("fname recording recordingname recordingid audioname audioid fileid ytid selecfile");
        const bool several = column.any([&](const QString& value) { return value != column.values.first(); });
        const bool areNames = column.heading.key().endsWith("id") || !column.all(isNumeric);
        const bool namesStems = stems.contains(column.heading.key()) && several && areNames;
        return std::max(fit(column), namesStems ? ColumnFit::Weak : ColumnFit::No);
    };
    return role;
}

ColumnRole manualLabelRole()
{
    return {.id = "manual-label",
            .title = QObject::tr("Manual label"),
            .names = ranks({"corrected verified validated validateurtaxon", "manual human observateurtaxon"}),
            .fit =
                [label = soundLabelRole()](const ColumnSample& column) {
                    const bool named = label.isNamedBy(column.heading) || column.heading.key().endsWith("manualid");
                    return named && column.most(isName) && !column.all(isStatus) ? ColumnFit::Good : ColumnFit::No;
                },
            .asksOnTie = false};
}

bool isChannel(const QString& value)
{
    const double number = timeIn(value).value_or(-1);
    return number >= 0 && number <= mostChannels && number == std::floor(number);
}

std::vector<RoleInfo> allRoles()
{
    const auto isCertainty = [](const QString& value) { return certaintyWords().contains(value, Qt::CaseInsensitive); };
    return {
        {timeRole("start", QObject::tr("Start"),
                  ranks({"begintime", "start begin onset initial debut anfang beginn inicio",
                         "tmin mint xmin from time timestamp frame"})),
         Role::Start},
        {timeRole("end", QObject::tr("End"), ranks({"end stop final finish fin ende", "offset", "tmax maxt xmax to"})),
         Role::End},
        {timeRole("duration", QObject::tr("Duration"),
                  ranks({"duration dur duree dauer duracion", "deltatime length"})),
         Role::Duration},
        {boundRole("low", QObject::tr("Low frequency"),
                   ranks({"low lower lo bottom extentstart",
                          "minf fmin freqmin frequencymin minfreq minfrq minfrequency minimumfrequency minhz minkhz"})),
         Role::Low},
        {boundRole("high", QObject::tr("High frequency"),
                   ranks({"high upper hi top extentend",
                          "maxf fmax freqmax frequencymax maxfreq maxfrq maxfrequency maximumfrequency maxhz maxkhz"})),
         Role::High},
        {soundLabelRole(), Role::Label},
        {recordingRole(), Role::File},
        {plainRole("channel", QObject::tr("Channel"), ranks({"channel"}), isChannel), Role::Channel},
        {confidenceRole(), Role::Confidence},
        {statusRole(), Role::Status},
        {plainRole("source", QObject::tr("Source"), ranks({"source"}), std::not_fn(isAudioName)), Role::Source},
        {plainRole("tier", QObject::tr("Tier"), ranks({"tier"})), Role::Tier},
        {plainRole("note", QObject::tr("Note"), ranks({"note notes"})), Role::Note},
        {plainRole("song-type", QObject::tr("Song type"), ranks({"songtype"})), Role::SongType},
        {plainRole("certainty", QObject::tr("Certainty"), ranks({"certainty"}), isCertainty), Role::Certainty},
        {genusRole(), Role::Genus},
        {manualLabelRole(), Role::ManualLabel}};
}

QStringList withUnits(const char* names, const char* units)
{
    QStringList keys;
    for (const QString& name : wordsOf(names)) {
        keys << name;
        for (const QString& unit : wordsOf(units))
            keys << name + unit;
    }
    return keys;
}

} // namespace

qsizetype columnOf(const ColumnRoles& taken, Role role)
{
    const auto found = taken.find(role);
    return found == taken.end() ? -1 : found->second;
}

bool isTaken(const ColumnRoles& taken, qsizetype column)
{
    return std::ranges::any_of(taken, [&](const auto& entry) { return entry.second == column; });
}

const std::vector<RoleInfo>& roles()
{
    static const std::vector<RoleInfo> all = allRoles();
    return all;
}

const RoleInfo& infoOf(Role role)
{
    return roles()[static_cast<std::size_t>(role)];
}

std::optional<Role> roleNamedBy(const QString& heading)
{
    const auto found = std::ranges::find_if(
        roles(), [words = Heading(heading)](const RoleInfo& info) { return info.naming(words).match == Match::Whole; });
    return found == roles().end() ? std::nullopt : std::optional(found->role);
}

const QStringList& headerKeys()
{
    static const QStringList keys =
        withUnits("begintime start starttime sttime begin onset onsettime tstart tmin xmin from time endtime end stop "
                  "stoptime tend tmax xmax to offset offsettime duration deltatime length dur",
                  "s sec secs seconds ms msec milliseconds sample samples frame frames") +
        withUnits("lowfreq low minfreq fmin highfreq high maxfreq fmax", "hz khz") +
        wordsOf("frame selection infile label");
    return keys;
}

std::optional<TimeUnit> timeUnitIn(const Heading& heading)
{
    static const QRegularExpression samples("(samp|sample|frame)s?$");
    static const QRegularExpression milliseconds("(ms|msec|milliseconds?)$");
    static const QRegularExpression seconds("(s|sec|second)$");
    // ELAN's "ss.msec" is seconds with their decimals.
    if (heading.hasAny({"ss"}))
        return TimeUnit::Seconds;
    // In "time_min", as in "xmin", it is the least.
    if (heading.hasAny({"mins", "minute", "minutes"}) ||
        (heading.hasAny({"min"}) && heading.hasAny({"start", "begin", "onset", "end", "stop", "offset", "duration"})))
        return TimeUnit::Minutes;
    if (heading.key().contains(samples))
        return TimeUnit::Samples;
    if (heading.key().contains(milliseconds) || heading.hasAny({"ms", "msec"}))
        return TimeUnit::Milliseconds;
    if (heading.key().contains(seconds))
        return TimeUnit::Seconds;
    return std::nullopt;
}

std::optional<FrequencyUnit> frequencyUnitIn(const Heading& heading)
{
    // warbleR's bottom.freq and top.freq are in kHz.
    const QString& key = heading.key();
    if (key.endsWith("khz") || key == "bottomfreq" || key == "topfreq")
        return FrequencyUnit::Kilohertz;
    return key.endsWith("hz") || key.startsWith("extent") ? std::optional(FrequencyUnit::Hertz) : std::nullopt;
}

const QStringList& statusWords()
{
    static const QStringList all = wordsOf("proposed confirmed");
    return all;
}

const QStringList& certaintyWords()
{
    static const QStringList all = wordsOf("certain probable doubtful");
    return all;
}

} // namespace tymbal
