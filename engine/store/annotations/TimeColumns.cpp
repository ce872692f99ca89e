#include "engine/store/annotations/TimeColumns.h"

#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/tables/Numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t rowsJudged = 1000;

struct Stretch {
    double start = 0;
    double length = 0;
};

/// Those of the first rows, in the table's own unit.
std::vector<Stretch> stretchesOf(const Table& table, const ColumnRoles& taken)
{
    std::vector<Stretch> stretches;
    for (const Table::Row& row : std::span(table.rows()).first(std::min(table.rows().size(), rowsJudged))) {
        const auto time = [&](Role role) { return timeIn(row[columnOf(taken, role)]); };
        if (const std::optional<double> start = time(Role::Start)) {
            const std::optional<double> end = time(Role::End);
            stretches.push_back({*start, end ? *end - *start : time(Role::Duration).value_or(0)});
        }
    }
    return stretches;
}

double medianLength(std::vector<Stretch> stretches)
{
    const auto middle = stretches.begin() + std::ssize(stretches) / 2;
    std::ranges::nth_element(stretches, middle, {}, &Stretch::length);
    return middle->length;
}

bool hasDates(const Table& table)
{
    static const QRegularExpression date(R"(^\d{1,4}([-/.])\d\d?\1\d{1,4}$)");
    return std::ranges::any_of(table.rows().front().cells, [](const QString& cell) { return cell.contains(date); });
}

} // namespace

std::optional<double> timeIn(const QString& cell)
{
    return cell.contains(':') ? elapsedSecondsIn(cell) : numberIn(cell);
}

bool isTime(const QString& cell)
{
    return timeIn(cell).has_value();
}

bool isTimeOfDay(const QString& cell)
{
    static const QRegularExpression clock(R"(^([01]?\d|2[0-3]):\d\d(:\d\d([.,]\d+)?)?$)");
    return cell.contains(':') && cell.contains(clock);
}

bool numbersRows(const Table& table, qsizetype column)
{
    const std::vector<Table::Row>& rows = table.rows();
    if (rows.size() < 2 || (rows[0][column] != "0" && rows[0][column] != "1"))
        return false;
    qint64 next = rows[0][column].toInt();
    return std::ranges::all_of(rows, [&](const Table::Row& row) { return row[column] == QString::number(next++); });
}

bool areStartsAndEnds(const Table& table, qsizetype start, qsizetype end)
{
    double lastStart = -latestSeconds;
    double firstEnd = INFINITY;
    bool anyLength = false;
    for (const auto& [from, length] : stretchesOf(table, {{Role::Start, start}, {Role::End, end}})) {
        if (length < 0)
            return false;
        anyLength |= length > 0;
        lastStart = std::max(lastStart, from);
        firstEnd = std::min(firstEnd, from + length);
    }
    return anyLength && firstEnd <= lastStart;
}

bool areWindows(const Table& table, const ColumnRoles& taken)
{
    const std::vector<Stretch> stretches = stretchesOf(table, taken);
    if (stretches.size() < 2)
        return false;
    const double usual = medianLength(stretches);
    const auto isUsual = [&](const Stretch& one) { return std::abs(one.length - usual) < usual / 1000; };
    return 10 * std::ranges::count_if(stretches, isUsual) >= 9 * std::ssize(stretches);
}

bool mayBeClockTimes(const Table& table, qsizetype column)
{
    const ColumnSample sample = sampleOf(table, column);
    const bool inMinutes = sample.heading.hasAny({"mm"}) && !sample.heading.hasAny({"h", "hh"});
    if (!sample.all(isTimeOfDay) || inMinutes || sample.heading.hasAny({"elapsed", "offset", "relative"}))
        return false;
    // A recording's labels start within its first hour, and few recordings last half a day.
    const auto hour = [](const QString& cell) { return cell.section(':', 0, 0).toInt(); };
    const auto [earliest, latest] = std::ranges::minmax(sample.values, {}, hour);
    const bool hasSeconds = earliest.count(':') == 2;
    return hasDates(table) || (hasSeconds ? hour(earliest) > 0 || hour(latest) >= 12 : hour(earliest) >= 4);
}

bool mayCountSamples(const Table& table, const ColumnRoles& taken)
{
    constexpr double day = 86400;
    const std::vector<Stretch> stretches = stretchesOf(table, taken);
    const auto isMultiple = [](double step) {
        return
            [step](const Stretch& one) { return std::fmod(one.start, step) == 0 && std::fmod(one.length, step) == 0; };
    };
    // "1,250" may be a fraction.
    const auto isPlain = [](const QString& cell) { return isNumeric(cell) && !cell.contains(','); };
    if (stretches.empty() || !std::ranges::all_of(stretches, isMultiple(1)) ||
        !sampleOf(table, columnOf(taken, Role::Start)).all(isPlain))
        return false;
    const double latest = std::ranges::max(stretches, {}, &Stretch::start).start;
    const double usual = medianLength(stretches);
    if (usual == 0)
        return latest > day && latest <= latestSeconds;
    const bool wholeMinutes = usual <= 3600 && std::ranges::all_of(stretches, isMultiple(60));
    return !wholeMinutes && (usual >= 100 || (usual >= 10 && latest > day)) && latest + usual >= 1000;
}

} // namespace tymbal
