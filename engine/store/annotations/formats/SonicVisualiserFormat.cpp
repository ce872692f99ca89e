#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/annotations/RowReader.h"

#include <QObject>

namespace tymbal {
namespace {

/// The instants, values, regions and boxes that Sonic Visualiser exports with a header. A value is no end time, so a
/// row with only that is a point.
class SonicVisualiserFormat : public AnnotationFormat {
public:
    SonicVisualiserFormat() : AnnotationFormat("sonic-visualiser", QObject::tr("Sonic Visualiser layer")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        static const QStringList headings = {"time",        "frame",     "value", "duration",   "level",
                                             "endtime",     "end",       "start", "startframe", "endframe",
                                             "extentstart", "extentend", "label"};
        const Table& table = source.table();
        return table.firstColumn({"TIME", "FRAME", "EXTENT START"}) >= 0 &&
               std::ranges::all_of(table.keys(),
                                   [](const QString& key) { return key.isEmpty() || headings.contains(key); });
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        return RowReader(source.table(), {.roles = guessColumns(source.table()), .certain = true}, options)
            .read(source.progress());
    }
};

} // namespace

const AnnotationFormat& sonicVisualiserFormat()
{
    static const SonicVisualiserFormat format;
    return format;
}

} // namespace tymbal
