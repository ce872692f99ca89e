#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>

namespace tymbal {
namespace {

/// The sound events that Tadarida-D finds, in milliseconds and kHz. They have no names yet.
class TadaridaFormat : public AnnotationFormat {
public:
    TadaridaFormat() : AnnotationFormat("tadarida", QObject::tr("Tadarida detections")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        return table.has("CallNum") && table.has("StTime") && table.has("Dur");
    }

    // It undoes the time expansion that it is told of.
    Timing timingOf(const AnnotationSource& /*source*/) const override { return Timing::Unexpanded; }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        TableLayout layout{.roles = {{Role::File, table.firstColumn({"Filename"})},
                                     {Role::Start, table.firstColumn({"StTime"})},
                                     {Role::Duration, table.firstColumn({"Dur"})}},
                           .certain = true,
                           .timeUnit = TimeUnit::Milliseconds,
                           .frequencyUnit = FrequencyUnit::Kilohertz};
        if (table.has("Fmin") && table.has("Fmax"))
            layout.roles.insert({{Role::Low, table.firstColumn({"Fmin"})}, {Role::High, table.firstColumn({"Fmax"})}});
        AnnotationList list = RowReader(table, layout, options).read(source.progress());
        for (Annotation& annotation : list.annotations) {
            annotation.source = "Tadarida";
            if (!list.preview.roles.contains(Role::Status))
                annotation.status = Status::Proposed;
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& tadaridaFormat()
{
    static const TadaridaFormat format;
    return format;
}

} // namespace tymbal
