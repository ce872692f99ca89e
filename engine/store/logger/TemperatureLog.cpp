#include "engine/store/logger/TemperatureLog.h"

#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/logger/LoggerColumns.h"
#include "engine/store/logger/LoggerTime.h"
#include "engine/store/logger/LoggerZone.h"
#include "engine/store/logger/ZoneNames.h"

#include <QLocale>
#include <QObject>

namespace tymbal {
namespace {

constexpr qint64 secondsInDay = 86'400;

struct Entry {
    LoggerTime time;
    double degrees = 0;
    bool unitKnown = false; ///< and `degrees` is in Celsius
    const CellRow* row = nullptr;

    qint64 seconds(DateOrder order) const
    {
        return QDate(1970, 1, 1).daysTo(time.date(order)) * secondsInDay + time.secondOfDay.value_or(0) -
               time.offsetSeconds.value_or(0);
    }
};

/// Every Song Meter notes its battery and how many files it made, beside the temperature in its case.
bool isRecordersSummary(const Table& table)
{
    const auto countsFiles = [](const QString& key) { return key.endsWith("files"); };
    return table.has("POWER(V)") && std::ranges::any_of(table.keys(), countsFiles);
}

/// Turns a table's rows into readings, one question at a time.
class LogReader {
public:
    LogReader(const TextFile& file, const LoggerAnswers& answers, const Progress& progress)
        : m_source(readLoggerTable(file, progress)),
          m_columns(findLoggerColumns(m_source, answers.columns)),
          m_answers(answers),
          m_log{.path = file.path, .columns = m_columns.preview}
    {
    }

    TemperatureLog read(const Progress& progress)
    {
        m_log.notes << m_log.columns.summary() << m_source.notes;
        readEntries(progress);
        settleUnits();
        const DateOrder order = dateOrder();
        settleZones(order);
        takeReadings(order);
        m_log.source = isRecordersSummary(m_source.table) ? "recorder" : "ambient";
        if (!m_leftOut.empty()) {
            m_log.notes << QObject::tr(
                               "Readings that are no believable temperature were left out: %L1, the first on line %2.")
                               .arg(m_leftOut.size())
                               .arg(std::ranges::min(m_leftOut));
        }
        return std::move(m_log);
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw FileError(m_log.path, cause); }
    QString heading(qsizetype column) const { return m_source.table.header().value(column); }
    QString captions(qsizetype column) const { return m_source.captions.value(column).join(' '); }
    QString timeText(const CellRow& row) const
    {
        return (row[m_columns.date] + ' ' + row[m_columns.clock]).trimmed().left(60);
    }

    std::optional<LoggerTime> timeOf(const CellRow& row) const
    {
        std::optional<LoggerTime> time = loggerTimeIn(row[m_columns.date]);
        if (time && m_columns.clock >= 0) {
            const std::optional<LoggerTime> clock = timeOfDayIn(row[m_columns.clock]);
            if (!clock)
                return std::nullopt;
            time->secondOfDay = clock->secondOfDay;
            time->offsetSeconds = clock->offsetSeconds;
            time->zoneName = clock->zoneName;
        }
        if (time && !time->offsetSeconds && m_columns.zone >= 0) {
            time->offsetSeconds = zoneOffsetIn(row[m_columns.zone]);
            time->zoneName = time->zoneName.isEmpty() ? row[m_columns.zone] : time->zoneName;
        }
        return time;
    }

    void readEntries(const Progress& progress)
    {
        for (const QString& caption : m_source.captions.value(m_columns.temperature))
            m_unit = m_unit.isEmpty() ? temperatureUnitIn(caption) : m_unit;
        for (const CellRow& row : m_source.table.rows()) {
            progress.check();
            const QString cell = row[m_columns.temperature];
            const std::optional<double> degrees = degreesIn(cell);
            const QString unit = temperatureUnitIn(m_columns.unit >= 0 ? row[m_columns.unit] : cell);
            // A row of units, or a total.
            if (std::ranges::none_of(timeText(row), [](QChar c) { return c.isDigit(); })) {
                m_unit = m_unit.isEmpty() ? unit : m_unit;
            } else if (!degrees || (unit.isEmpty() && !row[m_columns.unit].isEmpty())) {
                if (!cell.isEmpty())
                    m_leftOut.push_back(row.line);
            } else if (const std::optional<LoggerTime> time = timeOf(row)) {
                m_entries.push_back({*time, unit == "F" ? celsiusOf(*degrees) : *degrees, !unit.isEmpty(), &row});
            } else {
                fail(QObject::tr("has \"%1\" on line %2, which is no date and time; write it as 2024-06-30 21:15")
                         .arg(timeText(row), QString::number(row.line)));
            }
        }
        if (m_entries.empty())
            fail(QObject::tr("has no row with both a time and a temperature"));
        if (std::ranges::none_of(m_entries, [](const Entry& entry) { return entry.time.secondOfDay.has_value(); }))
            fail(QObject::tr("has dates but no times of day"));
    }

    QString unitOfTable()
    {
        for (const QString& title : m_source.titles) {
            if (m_unit.isEmpty() && (title.contains("unit", Qt::CaseInsensitive) || title.contains(u'°')))
                m_unit = temperatureUnitIn(title.section(':', -1).section(',', -1).trimmed());
        }
        if (!m_unit.isEmpty() || !m_answers.unit.isEmpty())
            return m_unit.isEmpty() ? m_answers.unit : m_unit;
        const auto isWarmer = [](const Entry& entry) { return entry.degrees > warmestPlainCelsius; };
        if (std::ranges::any_of(m_entries, isWarmer)) {
            throw LoggerQuestion(m_log.path, QObject::tr("does not say whether its temperatures are in °C or °F"),
                                 &LoggerAnswers::unit, {{"C", "°C"}, {"F", "°F"}});
        }
        m_log.notes << QObject::tr("The table names no unit, and its temperatures were taken as °C.");
        return "C";
    }

    void settleUnits()
    {
        const bool fahrenheit = !std::ranges::all_of(m_entries, &Entry::unitKnown) && unitOfTable() == "F";
        for (Entry& entry : m_entries) {
            entry.degrees = fahrenheit && !entry.unitKnown ? celsiusOf(entry.degrees) : entry.degrees;
            if (!isBelievable(entry.degrees))
                m_leftOut.push_back(entry.row->line);
        }
        std::erase_if(m_entries, [](const Entry& entry) { return !isBelievable(entry.degrees); });
        if (m_entries.empty())
            fail(QObject::tr("has no believable temperature in the column \"%1\"").arg(heading(m_columns.temperature)));
    }

    void settleZones(DateOrder order)
    {
        std::vector<qint64> times;
        QStringList names;
        times.reserve(m_entries.size());
        for (const Entry& entry : m_entries) {
            times.push_back(entry.seconds(order));
            // A place has two at most.
            if (!entry.time.offsetSeconds && names.size() < 2 && !names.contains(entry.time.zoneName))
                names << entry.time.zoneName;
        }
        const StatedZone zone = statedZone(
            (QStringList{captions(m_columns.date), captions(m_columns.clock)} + names).join(' '), m_source.titles);
        m_log.zoned = zone.isKnown() || m_entries.front().time.offsetSeconds;
        m_log.inLocalTime = !zone.name.isEmpty();
        const std::vector<int> stated = zone.isKnown() ? offsetsOf(times, zone) : std::vector<int>();
        std::set<int> offsets;
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            std::optional<int>& offset = m_entries[i].time.offsetSeconds;
            if (!offset && zone.isKnown())
                offset = stated[i];
            if (offset.has_value() != m_log.zoned)
                fail(QObject::tr("gives a time zone on only one of lines %1 and %2")
                         .arg(m_entries.front().row->line)
                         .arg(m_entries[i].row->line));
            if (offset)
                offsets.insert(*offset);
        }
        if (m_log.inLocalTime) {
            m_log.notes << QObject::tr("Its times are in %1, which was read as %2.")
                               .arg(zone.name, offsets.size() == 1 ? offsetName(*offsets.begin()) : zone.place);
        }
        m_log.likelyZones = likelyZones(zone, offsets, m_source.localOffsetSeconds);
    }

    /// A logger's readings follow one another closely, and the wrong order makes each midnight a leap of a month.
    bool runsSteadily(DateOrder order) const
    {
        return std::ranges::adjacent_find(m_entries, [order](const Entry& a, const Entry& b) {
                   return std::abs(b.seconds(order) - a.seconds(order)) > secondsInDay / 4;
               }) == m_entries.end();
    }

    DateOrder dateOrder() const
    {
        const QStringList names = {"dmy", "mdy", "ymd"};
        const auto misfit = [this](DateOrder order) {
            return std::ranges::find_if(m_entries,
                                        [&](const Entry& entry) { return !entry.time.date(order).isValid(); });
        };
        std::vector<DateOrder> orders = {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst};
        if (names.contains(m_answers.dateOrder))
            orders = {DateOrder(names.indexOf(m_answers.dateOrder))};
        if (const auto last = misfit(std::ranges::max(orders, {}, misfit)); last != m_entries.end()) {
            fail(QObject::tr("has \"%1\" on line %2, which is no date in the order of the others")
                     .arg(timeText(*last->row), QString::number(last->row->line)));
        }
        const auto prefer = [&](const std::function<bool(DateOrder)>& isLikely) {
            if (orders.size() > 1 && std::ranges::any_of(orders, isLikely))
                std::erase_if(orders, std::not_fn(isLikely));
        };
        // Dates that give their own order read alike in all.
        if (std::ranges::all_of(m_entries, [](const Entry& entry) { return entry.time.order.has_value(); }))
            return orders.front();
        prefer([&](DateOrder order) { return misfit(order) == m_entries.end(); });
        prefer([this](DateOrder order) { return runsSteadily(order); });
        prefer([this](DateOrder order) {
            return std::ranges::any_of(
                m_entries, [&](const Entry& entry) { return m_answers.years.contains(entry.time.date(order).year()); });
        });
        prefer([this](DateOrder order) { return order == DateOrder::DayFirst && m_entries.front().time.dotted; });

        const auto doubtful = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return std::ranges::any_of(
                orders, [&](DateOrder order) { return entry.time.date(order) != entry.time.date(orders.front()); });
        });
        if (doubtful == m_entries.end())
            return orders.front();
        std::vector<LoggerQuestion::Choice> choices(orders.size());
        std::ranges::transform(orders, choices.begin(), [&](DateOrder order) {
            return LoggerQuestion::Choice{names[static_cast<int>(order)],
                                          QLocale().toString(doubtful->time.date(order), "d MMMM yyyy")};
        });
        throw LoggerQuestion(m_log.path,
                             QObject::tr("has \"%1\" on line %2, which could be more than one date")
                                 .arg(timeText(*doubtful->row), QString::number(doubtful->row->line)),
                             &LoggerAnswers::dateOrder, choices);
    }

    /// Times repeat where a spreadsheet has dropped the seconds, or clocks were put back.
    void takeReadings(DateOrder order)
    {
        constexpr double widestAgreementC = 3;
        std::vector<std::pair<qint64, const Entry*>> timed;
        timed.reserve(m_entries.size());
        for (const Entry& entry : m_entries)
            timed.emplace_back(entry.seconds(order), &entry);
        std::ranges::sort(timed);
        for (auto first = timed.begin(), next = first; first != timed.end(); first = next) {
            double sum = 0;
            for (; next != timed.end() && next->first == first->first; ++next) {
                sum += next->second->degrees;
                if (std::abs(next->second->degrees - first->second->degrees) > widestAgreementC)
                    fail(QObject::tr("has different temperatures for one time, on lines %1 and %2; give each logger a "
                                     "file of its own")
                             .arg(first->second->row->line)
                             .arg(next->second->row->line));
            }
            m_log.readings.push_back({first->first, sum / static_cast<double>(next - first)});
        }
    }

    LoggerTable m_source;
    LoggerColumns m_columns;
    LoggerAnswers m_answers;
    TemperatureLog m_log;
    std::vector<Entry> m_entries;
    QString m_unit;             ///< as far as the table as a whole names one
    std::vector<int> m_leftOut; ///< lines
};

} // namespace

TemperatureLog readTemperatureLog(const QString& path, const LoggerAnswers& answers, const Progress& progress)
{
    // Loggers' programs write their degree sign in an old encoding, and no other such character matters here.
    return readTemperatureLog(readTextFile(path, OddCharacters::Replaced), answers, progress);
}

TemperatureLog readTemperatureLog(const TextFile& file, const LoggerAnswers& answers, const Progress& progress)
{
    return LogReader(file, answers, progress).read(progress);
}

} // namespace tymbal
