#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// Their headings follow the program's language, but not their order.
enum Column : qsizetype { Name, Start, Duration, TimeFormat, Type, Description };

/// "decimal", "44100 Hz", or a rate of video frames.
QRegularExpressionMatch timeFormatOf(const Table::Row& row)
{
    static const QRegularExpression format(R"(^(?:d[eé][cz]imale?|(\d{1,8}) ?Hz|[\d.,]+ ?fps.*)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return format.match(row[TimeFormat]);
}

/// The markers that Adobe Audition exports.
class AuditionFormat : public AnnotationFormat {
public:
    AuditionFormat() : AnnotationFormat("audition", QObject::tr("Audition markers")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        return !table.rows().empty() && timeFormatOf(table.rows().front()).hasMatch() &&
               (table.firstColumn({"Time Format"}) == TimeFormat ||
                (table.header().size() == Description + 1 && isTime(table.rows().front()[Start])));
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        const Table::Row& first = table.rows().front();
        for (const Table::Row& row : table.rows()) {
            if (row[TimeFormat] != first[TimeFormat] || row[TimeFormat].contains("fps", Qt::CaseInsensitive)) {
                throw FileError(table.path(),
                                QObject::tr("has the time format %1 on line %2; export all its markers as "
                                            "decimal, or all as samples")
                                    .arg(quotedCell(row[TimeFormat]), QString::number(row.line)));
            }
        }
        // Classifiers that write markers put their score in the description.
        const ColumnSample descriptions = sampleOf(table, Description);
        const bool scores = descriptions.all(isConfidence) && descriptions.any(isFraction);
        TableLayout layout{.roles = {{Role::Label, Name},
                                     {Role::Start, Start},
                                     {Role::Duration, Duration},
                                     {scores ? Role::Confidence : Role::Note, Description}},
                           .spent = {TimeFormat},
                           .certain = true};
        ReadOptions own = options;
        if (const int rate = timeFormatOf(first).captured(1).toInt(); rate > 0) {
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
