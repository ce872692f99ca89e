#include "engine/core/numeric/Random.h"
#include "engine/store/logger/TemperatureLog.h"
#include "engine/store/tables/TextFile.h"

#include <QTest>
#include <QTimeZone>

using namespace tymbal;

namespace {

/// The moments of a log's readings, which start at a random hour of 2019 to 2030.
QList<QDateTime> anyMoments(Random& random, int count)
{
    const QDateTime start =
        QDateTime(QDate(2019, 1, 1), QTime(0, 0), Qt::UTC).addSecs(3600 * random.below(qint64{105'000}));
    const qint64 step = std::array{600, 1800, 3600, 7200}[random.below(4)];
    QList<QDateTime> moments;
    for (int i = 0; i < count; ++i)
        moments << start.addSecs(i * step);
    return moments;
}

QString tableOf(const QString& heading, const QList<QDateTime>& moments, const QString& format, const QTimeZone& zone)
{
    QString text = heading + ";Temp (°C)\n";
    for (const QDateTime& moment : moments)
        text += moment.toTimeZone(zone).toString(format) + ";18,5\n";
    return text;
}

bool hasMoments(const TemperatureLog& log, const QList<QDateTime>& moments)
{
    return std::ranges::equal(log.readings, moments, {}, &TemperatureLog::Reading::seconds,
                              &QDateTime::toSecsSinceEpoch);
}

} // namespace

class LoggerTest : public QObject {
    Q_OBJECT

private slots:
    void datesAreReadRightlyOrAskedAbout()
    {
        const QList<std::pair<QString, QString>> dates = {
            {"dd/MM/yyyy", "dmy"}, {"M/d/yyyy", "mdy"}, {"MM/dd/yy", "mdy"},   {"dd.MM.yy", "dmy"},
            {"MM.dd.yy", "mdy"},   {"yy.MM.dd", "ymd"}, {"dd.MM.yyyy", "dmy"}, {"yyyy-MMM-dd", "ymd"}};
        const QStringList clocks = {"HH:mm", "h:mm:ss AP", "HH'h'mm'min'ss's'"};
        Random random(18);
        int asked = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const QList<QDateTime> moments = anyMoments(random, 2 + random.below(40));
            const auto& [date, order] = dates[random.below(dates.size())];
            const TextFile file{"log.csv",
                                tableOf("Time", moments, date + ' ' + clocks[random.below(3)], QTimeZone::utc())};
            LoggerAnswers answers{.years = {moments.front().date().year()}};
            try {
                QVERIFY2(hasMoments(readTemperatureLog(file, answers), moments), qPrintable(file.text));
            } catch (const LoggerQuestion& question) {
                ++asked;
                QCOMPARE(std::ranges::count(question.choices(), order, &LoggerQuestion::Choice::answer), 1);
                answers.dateOrder = order;
                QVERIFY2(hasMoments(readTemperatureLog(file, answers), moments), qPrintable(file.text));
            }
        }
        QVERIFY(asked > 0 && asked < 100);
    }

    void dotsGiveWayToTheRunOfTheDates()
    {
        const TemperatureLog log =
            readTemperatureLog(TextFile{"log.csv", "Time,Temp\n06.02.2024 23:00,9\n06.03.2024 01:00,8\n"}, {});
        QCOMPARE(QDateTime::fromSecsSinceEpoch(log.readings.front().seconds, Qt::UTC).date(), QDate(2024, 6, 2));
    }

    void aClockMayOrMayNotFollowSummerTime()
    {
        struct Clock {
            const char* heading;
            QTimeZone zone;
        };
        const std::array<Clock, 5> clocks{{{"Date-Time (CET/CEST)", QTimeZone("Europe/Paris")},
                                           {"Date-Time (EDT/EST)", QTimeZone("America/New_York")},
                                           {"Date-Time (CEST)", QTimeZone(2 * 3600)},
                                           {"Date-Time (CEST)", QTimeZone("Europe/Paris")},
                                           {"Date Time, GMT-05:00", QTimeZone(-5 * 3600)}}};
        Random random(3);
        for (const auto& [heading, zone] : clocks) {
            for (const QDate change :
                 {QDate(2024, 3, 10), QDate(2024, 3, 31), QDate(2024, 10, 27), QDate(2024, 11, 3)}) {
                // A clock that is named for summer has seen one.
                if (QString(heading).contains("(CEST)") && change != QDate(2024, 3, 31) &&
                    change != QDate(2024, 10, 27))
                    continue;
                const qint64 step = std::array{600, 1800, 3600}[random.below(3)];
                QList<QDateTime> moments;
                for (qint64 second = -20'000; second < 60'000; second += step)
                    moments << change.startOfDay(Qt::UTC).addSecs(second);
                const TextFile file{"log.csv", tableOf(heading, moments, "MM/dd/yyyy HH:mm:ss", zone)};
                const TemperatureLog log = readTemperatureLog(file, {});
                QVERIFY2(log.zoned && hasMoments(log, moments), qPrintable(file.text));
            }
        }
    }

    void aNameOfSeveralZonesSettlesNone()
    {
        const TemperatureLog log =
            readTemperatureLog(TextFile{"log.csv", "Time (CST),Temp\n2024-06-02 21:00,19\n"}, {});
        QVERIFY(!log.zoned && log.likelyZones.size() == 2);
        QCOMPARE(log.likelyZones[0].answer + log.likelyZones[1].answer, "UTC-06:00UTC+08:00");
    }
};

QTEST_GUILESS_MAIN(LoggerTest)
#include "LoggerTest.moc"
