#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/RowReader.h"

#include <QObject>

namespace tymbal {
namespace {

/// Kaleidoscope's id.csv and cluster.csv, and the tables that other classifiers write for it.
class KaleidoscopeFormat : public AnnotationFormat {
public:
    KaleidoscopeFormat() : AnnotationFormat("kaleidoscope", QObject::tr("Kaleidoscope results")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        return table.has("IN FILE") && table.has("OFFSET") && table.has("DURATION");
    }

    // Kaleidoscope undoes a time expansion itself. Classifiers that only write its tables do not.
    Timing timingOf(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        const bool own = table.firstColumn({"AUTO ID", "MANUAL ID"}) >= 0 &&
                         table.firstColumn({"Confidence", "Common Name", "Scientific Name"}) < 0;
        return own ? Timing::Unexpanded : Timing::Stored;
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        const qsizetype automatic = table.firstColumn({"AUTO ID", "TOP1MATCH", "Scientific Name"});
        const qsizetype manual = table.firstColumn({"MANUAL ID"});
        const qsizetype folder = table.firstColumn({"FOLDER"});
        const ColumnRoles columns = {{Role::Start, table.firstColumn({"OFFSET"})},
                                     {Role::Duration, table.firstColumn({"DURATION"})},
                                     {Role::Label, automatic},
                                     {Role::File, table.firstColumn({"IN FILE"})},
                                     {Role::Channel, table.firstColumn({"CHANNEL"})},
                                     {Role::Confidence, table.firstColumn({"Confidence", "MATCH RATIO"})}};
        const RowReader reader(table, {.roles = columns, .spent = {folder}, .certain = true, .fromZero = true},
                               options);
        AnnotationList list = reader.read(source.progress());

        const QString name = "Kaleidoscope";
        for (std::size_t i = 0; i < list.annotations.size(); ++i) {
            Annotation& annotation = list.annotations[i];
            const Table::Row& row = table.rows()[i];
            if (!row[folder].isEmpty())
                annotation.file.prepend(row[folder] + '/');
            if (automatic >= 0)
                annotation.otherColumns.emplace_back(table.header()[automatic], row[automatic]);
            // A person's word counts over the classifier's, unless the user chose another column.
            const qsizetype label = reader.column(Role::Label);
            const bool reviewed = !row[manual].isEmpty() && (label == automatic || label == manual);
            annotation.status = reviewed ? Status::Confirmed : Status::Proposed;
            annotation.source = name;
            if (reviewed) {
                annotation.text = row[manual];
                annotation.confidence.reset();
            }
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& kaleidoscopeFormat()
{
    static const KaleidoscopeFormat format;
    return format;
}

} // namespace tymbal
