#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace tymbal {
namespace {

constexpr double daySeconds = 86400;
/// The length of a detection whose dates a spreadsheet has cut to the minute.
constexpr double windowSeconds = 3;

/// The time of day in a date, where it has seconds.
std::optional<double> clockIn(const QString& cell)
{
    static const QRegularExpression clock(R"(\d\d?:\d\d:\d\d([.,]\d+)?)");
    return timeIn(clock.match(cell).captured());
}

/// Its CSV has the start within the file, and a detection's length only as two dates. A record that a person made or
/// confirmed has "confirmed" for its confidence. "Label" is the user's tag, and no species.
class ChirpityFormat : public AnnotationFormat {
public:
    ChirpityFormat() : AnnotationFormat("chirpity", QObject::tr("Chirpity results")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        return table.has("Detection start") && table.has("Detection end") && table.has("Latin name") &&
               table.firstColumn({"Start (s)", "File offset"}) >= 0;
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        const ColumnRoles columns = {{Role::File, table.firstColumn({"File"})},
                                     {Role::Start, table.firstColumn({"Start (s)", "File offset"})},
                                     {Role::Label, table.firstColumn({"Latin name"})},
                                     {Role::Confidence, table.firstColumn({"Confidence"})},
                                     {Role::Note, table.firstColumn({"Comment"})}};
        const RowReader reader(table, {.roles = columns, .certain = true}, options);
        AnnotationList list = reader.read(source.progress());
        list.columnsTaken = list.preview.summary();
        const qsizetype starts = table.firstColumn({"Detection start"});
        const qsizetype ends = table.firstColumn({"Detection end"});
        const bool hasLength = reader.column(Role::End) >= 0 || reader.column(Role::Duration) >= 0;
        int cutLine = 0;
        for (std::size_t i = 0; i < list.annotations.size(); ++i) {
            Annotation& annotation = list.annotations[i];
            const Table::Row& row = table.rows()[i];
            annotation.source = "Chirpity";
            if (reader.column(Role::Status) < 0 && !statusIn(row[columns.at(Role::Confidence)]))
                annotation.status = Status::Proposed;
            if (hasLength)
                continue;
            const std::optional<double> start = clockIn(row[starts]);
            const std::optional<double> end = clockIn(row[ends]);
            // Half a day, as a clock of twelve hours starts again then.
            annotation.endSeconds +=
                start && end ? std::fmod(std::abs(*end - *start + daySeconds), daySeconds / 2) : windowSeconds;
            annotation.endSeconds = std::min(annotation.endSeconds, latestSeconds);
            if (cutLine == 0 && !(start && end))
                cutLine = row.line;
        }
        if (cutLine > 0)
            list.notes
                << QObject::tr("Rows whose dates have no seconds, as on line %1, are taken to last 3 s.").arg(cutLine);
        return list;
    }
};

} // namespace

const AnnotationFormat& chirpityFormat()
{
    static const ChirpityFormat format;
    return format;
}

} // namespace tymbal
