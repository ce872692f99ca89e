#include "engine/core/numeric/Random.h"
#include "engine/dataset/DataFiles.h"
#include "engine/import/sites/NightGroups.h"
#include "engine/import/sites/SiteTable.h"
#include "engine/store/logger/ZoneNames.h"
#include "engine/store/project/Project.h"
#include "engine/survey/sites/Sun.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

double instantOf(const QString& text)
{
    return QDateTime::fromString(text, Qt::ISODate).toSecsSinceEpoch();
}

/// Its time, its night and its basis.
QString told(const Site& site, const QString& timestamp, double seconds = 0, const QStringList& others = {})
{
    SiteClock clock(site);
    for (const QString& each : others + QStringList(timestamp))
        clock.note(each, 60, {});
    const SiteTime time = clock.at(*Stamp::of(timestamp), seconds);
    const std::array bases{"", " by longitude", " in UTC"};
    return time.stamp().text() + ' ' + dateText(time.night()) + bases.at(static_cast<std::size_t>(time.basis));
}

Recording recordingAt(const QString& timestamp, const QString& group = {}, double seconds = 60)
{
    Recording recording{
        .format = {8000, 1, toFrames(seconds, 8000)}, .notes = {timestamp}, .fields = {{"place", "bog"}}};
    recording.group = group.isEmpty() ? groupOf(recording, "bog") : group;
    return recording;
}

Collection collectionOf(const std::vector<Recording>& recordings)
{
    Collection collection;
    for (Recording recording : recordings) {
        recording.id = RecordingId(std::ssize(collection.recordings) + 1);
        recording.path = QString("/%1.wav").arg(number(recording.id));
        collection.recordings[recording.id] = recording;
    }
    return collection;
}

QStringList groupsIn(const Collection& collection)
{
    QStringList groups;
    for (const auto& [id, recording] : collection.recordings)
        groups << recording.group;
    return groups;
}

QStringList regrouped(const std::vector<Recording>& recordings, const Site& site)
{
    Collection collection = collectionOf(recordings);
    collection.apply({.recordings = regroupByNight(collection, {{"Bog", site}})});
    return regroupByNight(collection, {{"Bog", site}}).empty() ? groupsIn(collection) : QStringList("never settles");
}

} // namespace

class LocalTimeTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString sitesError(const QByteArray& table) const
    {
        return errorOf([&] { readSites(m_scratch.write("bad.csv", table)); });
    }

private slots:
    void aStampWithAnOffsetIsAnInstantAndOneWithoutIsLocal()
    {
        const Site brisbane{"Australia/Brisbane"};
        for (const char* stamp : {"2021-02-09T11:30:00Z", "2021-02-09T21:30:00", "2021-02-09T13:30:00.250+02:00"})
            QCOMPARE(told(brisbane, stamp), "2021-02-09T21:30:00+10:00 2021-02-09");
        QCOMPARE(told(brisbane, "2021-02-10T01:59:59Z"), "2021-02-10T11:59:59+10:00 2021-02-09");
        QCOMPARE(told(brisbane, "2021-02-10T01:59:59Z", 1), "2021-02-10T12:00:00+10:00 2021-02-10");
        QCOMPARE(told({"Australia/Brisbane", "UTC"}, "2021-02-09T17:30:00"), "2021-02-10T03:30:00+10:00 2021-02-09");
        QCOMPARE(told({"Asia/Kathmandu"}, "2021-02-09T06:15:00Z"), "2021-02-09T12:00:00+05:45 2021-02-09");
        QCOMPARE(told({"UTC-03:30"}, "1970-01-01T00:00:00Z"), "1969-12-31T20:30:00-03:30 1969-12-31");
        QVERIFY(!Stamp::of("2021-02-09") && !Stamp::of({}) && !Stamp::of("2021-02-30T10:00:00"));
    }

    void withNoZoneTheNotesDecideAndNothingIsInvented()
    {
        QCOMPARE(told({}, "2021-02-10T03:30:00"), "2021-02-10T03:30:00 2021-02-09");
        QCOMPARE(told({}, "2021-02-10T03:30:00+10:00"), "2021-02-10T03:30:00+10:00 2021-02-09");
        const QStringList noted = {"2024-03-01T20:00:00+01:00", "2024-07-01T20:00:00+02:00"};
        QCOMPARE(told({}, "2024-06-29T22:30:00Z", 0, noted), "2024-06-30T00:30:00+02:00 2024-06-29");
        QCOMPARE(told({.position = Position{-27, 151}}, "2021-02-09T11:30:00Z"),
                 "2021-02-09T11:30:00Z 2021-02-09 by longitude");
        // An Australian night runs through noon in UTC, and the recorder's daily pause keeps it whole.
        const QStringList night = {"2021-02-09T09:00:00Z", "2021-02-09T14:00:00Z", "2021-02-09T19:00:00Z"};
        for (const QString& stamp : night)
            QCOMPARE(told({}, stamp, 0, night), stamp + " 2021-02-09 in UTC");
    }

    void summerTimeChangesTheClockButNotTheRecorder()
    {
        const Site berlin{"Europe/Berlin"};
        QCOMPARE(told(berlin, "2024-10-27T02:30:00"), "2024-10-27T02:30:00+02:00 2024-10-26");
        QCOMPARE(told(berlin, "2024-10-27T02:30:00", 3600), "2024-10-27T02:30:00+01:00 2024-10-26");
        QCOMPARE(told(berlin, "2024-10-27T03:00:00"), "2024-10-27T03:00:00+01:00 2024-10-26");
        QCOMPARE(told(berlin, "2024-03-31T02:30:00"), "2024-03-31T03:30:00+02:00 2024-03-30");
        QCOMPARE(told({"Europe/Berlin", "UTC+02:00"}, "2024-10-28T12:30:00"), "2024-10-28T11:30:00+01:00 2024-10-27");
    }

    void nightsAgreeWithQtInAnyZoneAndOrder()
    {
        Random random(16);
        for (const char* name : {"Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "Pacific/Kiritimati",
                                 "Pacific/Pago_Pago", "Pacific/Apia", "Asia/Kolkata"}) {
            const SiteClock clock({name});
            const QTimeZone zone = zoneWithId(name);
            for (int i = 0; i < 200; ++i) {
                const auto instant = static_cast<qint64>(random.uniform(1.2e9, 2.3e9));
                const QDateTime local = QDateTime::fromSecsSinceEpoch(instant, zone);
                const SiteTime time = clock.at({1.0 * instant, 0});
                QCOMPARE(time.stamp().text(), local.toString(Qt::ISODate));
                QCOMPARE(dateText(time.night()),
                         local.date().addDays(local.time().hour() < 12 ? -1 : 0).toString(Qt::ISODate));
                QCOMPARE(clock.at({time.clock}).clock, time.clock);
            }
        }
    }

    /// The times are PyEphem's, with 34' of refraction.
    void sunsetsAreRight_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QPointF>("place");
        QTest::addColumn<QString>("evening");
        QTest::addColumn<QString>("sunset");
        const auto row = [](const char* name, const char* zone, QPointF place, const char* evening,
                            const char* sunset) { QTest::newRow(name) << zone << place << evening << sunset; };
        row("midsummer", "Europe/London", {51.4769, 0}, "2024-06-21", "2024-06-21T20:20:55Z");
        row("midwinter", "Europe/London", {51.4769, 0}, "2024-12-21", "2024-12-21T15:53:18Z");
        row("Dalby", "Australia/Brisbane", {-27.18, 151.26}, "2021-02-09", "2021-02-09T08:43:42Z");
        row("equator", "America/Guayaquil", {-0.18, -78.47}, "2023-11-03", "2023-11-03T23:01:04Z");
        row("beyond the date line", "Pacific/Apia", {-13.83, -171.76}, "2024-01-15", "2024-01-15T06:01:49Z");
        row("on the date line", "Pacific/Fiji", {-16.8, 179.99}, "2024-01-15", "2024-01-15T06:39:52Z");
        row("after midnight", "Atlantic/Reykjavik", {64.15, -21.94}, "2024-06-21", "2024-06-22T00:03:57Z");
        row("arctic August", "Europe/Oslo", {69.65, 18.96}, "2024-08-01", "2024-08-01T21:09:40Z");
        row("polar day", "Europe/Oslo", {69.65, 18.96}, "2024-06-21", "");
        row("polar night", "Europe/Oslo", {69.65, 18.96}, "2024-12-21", "");
        row("pole", "UTC", {-90, 0}, "2024-01-01", "");
    }

    void sunsetsAreRight()
    {
        QFETCH(QString, zone);
        QFETCH(QPointF, place);
        QFETCH(QString, evening);
        QFETCH(QString, sunset);
        Sunsets sunsets(Position{place.x(), place.y()});
        for (const double hours : {0.0, 11.0, 23.9}) {
            const SiteTime time = SiteClock({zone}).at(*Stamp::of(evening + "T12:00:00"), hours * hourSeconds);
            const std::optional<double> since = sunsets.secondsAt(time);
            QCOMPARE(since.has_value(), !sunset.isEmpty());
            const double error = since ? *time.instant - *since - instantOf(sunset) : 0;
            QVERIFY2(std::abs(error) < 15, qPrintable(QString::number(error)));
        }
    }

    void aNightIsNeverSplitBetweenGroups()
    {
        // As earlier versions cut one Queensland night, at noon in UTC, and then the next evening.
        const std::vector old = {recordingAt("2021-02-09T10:00:00Z", "bog 2021-02-08"),
                                 recordingAt("2021-02-09T15:00:00Z", "bog 2021-02-09"),
                                 recordingAt("2021-02-10T10:00:00Z", "bog 2021-02-09"),
                                 recordingAt("2021-02-10T02:00:00")};
        QCOMPARE(regrouped(old, {}), QStringList(4, "bog (all nights)"));
        const QStringList nights = {"bog 2021-02-09", "bog 2021-02-09", "bog 2021-02-10", "bog 2021-02-09"};
        QCOMPARE(regrouped(old, {"Australia/Brisbane"}), nights);
        QCOMPARE(regrouped(old, {.position = Position{-27, 151}}), nights);
        QCOMPARE(recordingAt("2021-02-09T10:00:00Z").group, "bog (all nights)");
        QCOMPARE(regrouped({recordingAt("2021-02-09T10:00:00Z")}, {"UTC+10:00"}), QStringList("bog 2021-02-09"));
        QCOMPARE(nightOf(recordingAt("2021-02-10T02:00:00", "Ada")), "2021-02-09");

        Project project(m_scratch.path("p.tymbal"), Project::Access::Create);
        Delta added;
        for (const auto& [id, recording] : collectionOf(old).recordings)
            added.recordings.add(recording);
        project.commit(added);
        project.setValue(valueName(SiteList::Found), toValue({{"bog", {"UTC-05:00", {}, Position{1, 2}}}}));
        project.setValue(valueName(SiteList::Given), toValue({{"bog", {"Australia/Brisbane"}}}));
        project.save();
        QCOMPARE(sitesIn(project).at("bog"), (Site{"Australia/Brisbane", {}, Position{1, 2}}));
        QCOMPARE(groupsIn(dataOfProject(project.path()).collection), nights);
    }

    void aRecordingThatHoldsTwoNightsJoinsThem()
    {
        QCOMPARE(
            regrouped({recordingAt("2024-07-01T22:00:00"), recordingAt("2024-07-02T00:00:00", {}, daySeconds),
                       recordingAt("2024-07-03T02:00:00"), recordingAt("2024-07-03T11:00:00", {}, 10 * hourSeconds)},
                      {}),
            QStringList(3, "bog 2024-07-01/2024-07-02") << "bog 2024-07-03");
    }

    void theUsersOwnGroupsStay()
    {
        const std::vector own = {
            recordingAt("2024-07-01T22:00:00", "bog 2024-07-01"), recordingAt("2024-07-05T22:00:00", "bog 2024-07-01"),
            recordingAt("2024-07-09T22:00:00Z", "bog"), recordingAt("2024-07-09T23:00:00Z", "Ada")};
        QCOMPARE(regrouped(own, {"Asia/Tokyo"}), groupsIn(collectionOf(own)));
    }

    void aTableOfSitesIsReadAsPeopleWriteIt()
    {
        const Sites sites = readSites(m_scratch.write(
            "sites.csv", "Our sites\nSite;Time Zone;Clock;Lat;Long\n*;australia/brisbane;;;\nnorth;;utc;-27,18;151,26\n"
                         "south;9,5;10:00:00;27°10'48\" S;W 3.5\nwest;GMT-3;Local time;NA;NA\n"));
        const SiteIndex index(sites);
        QCOMPARE(index["North/plot 2"], (Site{"Australia/Brisbane", "UTC", Position{-27.18, 151.26}}));
        QCOMPARE(index["south"].zone + index["south"].clock, "UTC+09:30UTC+10:00");
        QCOMPARE(index["south"].position->latitude, -27.18);
        QCOMPARE(index["south"].position->longitude, -3.5);
        QCOMPARE(zoneTyped("new york"), "America/New_York");
        QCOMPARE(index["west"], (Site{"UTC-03:00", localClock}));
        QCOMPARE(sitesCsv(readSites(m_scratch.write("again.csv", sitesCsv(sites)))), sitesCsv(sites));

        VERIFY_HAS(sitesError("site,zone\na,UTC\nb,Mars/Olympus\n"),
                   "bad.csv: on line 3, \"Mars/Olympus\" is no time zone");
        VERIFY_HAS(sitesError("site,zone\na,EST\n"), "is no time zone");
        VERIFY_HAS(sitesError("site,clock\na,Europe/Berlin\n"), "is no recorder's clock");
        VERIFY_HAS(sitesError("site,lat,lon\na,151.26,-27.18\n"), "\"151.26\" is no latitude");
        VERIFY_HAS(sitesError("site,lat,lon\na,-27 S,151\n"), "is no latitude");
        VERIFY_HAS(sitesError("site,lat,lon\na,27,\n"), "is no longitude");
        VERIFY_HAS(sitesError("site,zone\na,+1\nA,+2\n"), "again on line 3");
        VERIFY_HAS(sitesError("site,hours_recorded\na,1\n"), "has none of the columns");
    }
};

QTEST_GUILESS_MAIN(LocalTimeTest)
#include "LocalTimeTest.moc"
