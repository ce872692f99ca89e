#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>

namespace tymbal {
namespace {

/// As many as it gives every time.
constexpr qsizetype timeDecimals = 9;
/// The fewest that Audacity gives an end.
constexpr qsizetype endDecimals = 6;

qsizetype decimalsOf(const QString& cell)
{
    const qsizetype mark = std::max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    return mark >= 0 && isNumeric(cell) ? cell.size() - mark - 1 : 0;
}

bool holdsTimes(const Table& table, qsizetype column)
{
    return std::ranges::all_of(table.rows(),
                               [&](const Table::Row& row) { return decimalsOf(row[column]) == timeDecimals; });
}

/// Whether the times rise, and the second column lies too far beyond the last of them to hold their ends.
bool liesFarBeyond(const Table& table)
{
    constexpr double far = 100;
    double latest = -1;
    double least = latestSeconds;
    for (const Table::Row& row : table.rows()) {
        const double time = timeIn(row[0]).value_or(-1);
        if (time <= latest)
            return false;
        latest = time;
        least = std::min(least, timeIn(row[1]).value_or(0));
        if (least < far * std::max(latest, 1.0))
            return false;
    }
    return table.rows().size() > 1 && table.delimiter() == '\t';
}

/// With no header, values and regions are told from Audacity's labels by their decimals, which a spreadsheet may have
/// cut.
bool isBareValues(const Table& table)
{
    const auto hasValue = [](const Table::Row& row) { return decimalsOf(row[1]) < endDecimals; };
    if (holdsTimes(table, 0) ? table.header().size() > (holdsTimes(table, 2) ? 4 : 3)
                             : table.header().size() > 3 || !liesFarBeyond(table))
        return false;
    return holdsNumbers(table, 1) && std::ranges::any_of(table.rows(), hasValue);
}

ColumnRoles rolesOf(const Table& table)
{
    if (!table.hasHeader()) {
        return holdsTimes(table, 2) ? ColumnRoles{{Role::Start, 0}, {Role::Duration, 2}, {Role::Label, 3}}
                                    : ColumnRoles{{Role::Start, 0}, {Role::Label, 2}};
    }
    return {{Role::Start, table.firstColumn({"START", "TIME", "STARTFRAME", "FRAME"})},
            {Role::End, table.firstColumn({"END", "ENDTIME", "ENDFRAME"})},
            {Role::Duration, table.firstColumn({"DURATION"})},
            {Role::Low, table.firstColumn({"EXTENT START"})},
            {Role::High, table.firstColumn({"EXTENT END"})},
            {Role::Label, table.firstColumn({"LABEL"})}};
}

/// The instants, values, regions and boxes that Sonic Visualiser exports. A value is no end time, so a row with only
/// that is a point.
class SonicVisualiserFormat : public AnnotationFormat {
public:
    SonicVisualiserFormat() : AnnotationFormat("sonic-visualiser", QObject::tr("Sonic Visualiser layer")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        static const QStringList headings = {"time",        "frame",     "value", "duration",   "level",
                                             "endtime",     "end",       "start", "startframe", "endframe",
                                             "extentstart", "extentend", "label"};
        const Table& table = source.table();
        if (!table.hasHeader())
            return isBareValues(table);
        // It writes no time with colons, and those may be a clock's.
        const qsizetype times = table.firstColumn({"TIME", "FRAME", "EXTENT START"});
        return times >= 0 && !sampleOf(table, times).most([](const QString& cell) { return cell.contains(':'); }) &&
               std::ranges::all_of(table.keys(),
                                   [](const QString& key) { return key.isEmpty() || headings.contains(key); });
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        AnnotationList list =
            RowReader(table, {.roles = rolesOf(table), .certain = true}, options).read(source.progress());
        if (!table.hasHeader()) {
            list.columnsTaken = list.preview.summary();
            if (!isTaken(list.preview.roles, 1))
                list.notes << QObject::tr(
                    "The second column is taken for Sonic Visualiser's values, and not for end times.");
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& sonicVisualiserFormat()
{
    static const SonicVisualiserFormat format;
    return format;
}

} // namespace tymbal
