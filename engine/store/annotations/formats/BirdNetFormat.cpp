#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/ColumnGuess.h"

#include <QObject>

namespace tymbal {
namespace {

/// BirdNET-Analyzer's results, which it writes as a Raven table, as CSV, or as Audacity labels with a fourth field.
class BirdNetFormat : public AnnotationFormat {
public:
    BirdNetFormat() : AnnotationFormat("birdnet", QObject::tr("BirdNET results")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        if (table.hasHeader()) {
            return table.has("Common Name") && table.has("Confidence") &&
                   table.firstColumn({"Annotation", "Label", "IN FILE"}) < 0;
        }
        const auto endsInConfidence = [](const Table::Row& row) {
            return row.cells.size() == 4 && confidenceIn(row[3]);
        };
        return table.header().size() == 4 && std::ranges::all_of(table.rows(), endsInConfidence) &&
               !holdsNumbers(table, 2) && (audacityFormat().recognises(source) || table.path().contains("BirdNET"));
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        ReadOptions ours = options;
        std::map<Role, QString>& columns = ours.choice.columns;
        columns.emplace(Role::Confidence, table.hasHeader() ? "Confidence" : "4");
        if (table.hasHeader())
            columns.emplace(Role::Label, table.has("Scientific Name") ? "Scientific Name" : "Common Name");
        const AnnotationFormat& layout = !table.hasHeader()                 ? audacityFormat()
                                         : ravenFormat().recognises(source) ? ravenFormat()
                                                                            : csvFormat();
        AnnotationList list = layout.read(source, ours);

        // A file in which nothing was heard gets one row, named "nocall".
        std::erase_if(list.annotations, [](const Annotation& annotation) { return annotation.text == u"nocall"; });
        const QString name = "BirdNET";
        for (Annotation& annotation : list.annotations) {
            annotation.source = name;
            // Its band is the one that was analysed, whatever the sound.
            annotation.lowHz = annotation.highHz = std::nullopt;
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& birdNetFormat()
{
    static const BirdNetFormat format;
    return format;
}

} // namespace tymbal
