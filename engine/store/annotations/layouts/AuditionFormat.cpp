#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

enum Field : qsizetype { Name, Start, Duration, TimeFormat, Type, Description };

/// By its heading, where they are in English. In other languages the columns have the same order.
qsizetype columnFor(Field field, const Table& table)
{
    static const QStringList headings = {"Name", "Start", "Duration", "Time Format", "Type", "Description"};
    if (table.has(headings[TimeFormat]) && table.has(headings[Start]))
        return table.firstColumn({headings[field]});
    return table.header().size() == headings.size() ? qsizetype(field) : -1;
}

/// "decimal", "44100 Hz", or a rate of video frames.
QRegularExpressionMatch timeFormatIn(const QString& cell)
{
    static const QRegularExpression format(R"(^(?:d[eé][cz]imale?|(\d{1,8}) ?Hz|[\d.,]+ ?fps.*)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return format.match(cell);
}

/// The markers that Adobe Audition exports.
class AuditionFormat : public AnnotationFormat {
public:
    AuditionFormat() : AnnotationFormat("audition", QObject::tr("Audition markers")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        const Table::Row first = table.rows().empty() ? Table::Row() : table.rows().front();
        return timeFormatIn(first[columnFor(TimeFormat, table)]).hasMatch() &&
               (table.has("Start") || isTime(first[columnFor(Start, table)]));
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        const qsizetype formats = columnFor(TimeFormat, table);
        const QString format = table.rows().front()[formats];
        for (const Table::Row& row : table.rows()) {
            if (row[formats].compare(format, Qt::CaseInsensitive) != 0 || format.contains("fps", Qt::CaseInsensitive)) {
                throw FileError(table.path(),
                                QObject::tr("has the time format %1 on line %2; export all its markers as "
                                            "decimal, or all as samples")
                                    .arg(quotedCell(row[formats]), QString::number(row.line)));
            }
        }
        // Classifiers that write markers put their score in the description.
        const ColumnSample descriptions = sampleOf(table, columnFor(Description, table));
        const bool scores = descriptions.all(isConfidence) && descriptions.any(isFraction);
        TableLayout layout{.roles = {{Role::Label, columnFor(Name, table)},
                                     {Role::Start, columnFor(Start, table)},
                                     {Role::Duration, columnFor(Duration, table)},
                                     {scores ? Role::Confidence : Role::Note, columnFor(Description, table)}},
                           .spent = {formats},
                           .certain = true};
        ReadOptions own = options;
        if (const int rate = timeFormatIn(format).captured(1).toInt(); rate > 0) {
            layout.timeUnit = TimeUnit::Samples;
            own.rateOf = [rate](const QString&) { return rate; };
        }
        return RowReader(table, layout, own).read(source.progress());
    }
};

} // namespace

const AnnotationFormat& auditionFormat()
{
    static const AuditionFormat format;
    return format;
}

} // namespace tymbal
