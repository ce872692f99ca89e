#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>

namespace tymbal {
namespace {

enum Column : qsizetype { File, Start, End, Kind, Label };

bool isSongExplorers(const Table::Row& row)
{
    static const QStringList kinds = wordsOf("annotated detected predicted missed");
    const auto isCount = [](const QString& cell) { return isNumeric(cell) && !isFraction(cell); };
    return kinds.contains(row[Kind], Qt::CaseInsensitive) && isCount(row[Start]) && isCount(row[End]);
}

/// Rows with no header, whose times are in samples. Only those of the kind "annotated" are a person's.
class SongExplorerFormat : public AnnotationFormat {
public:
    SongExplorerFormat() : AnnotationFormat("songexplorer", QObject::tr("SongExplorer annotations")) {}

    // A label such as "time" or "frequency" would pass for a heading, so the table's own header is no guide.
    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        return table.header().size() == Label + 1 &&
               (table.hasHeader() ? isSongExplorers({0, table.header()})
                                  : std::ranges::any_of(table.rows(), isSongExplorers));
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table table = source.table().hasHeader() ? Table::withoutHeader(source.file()) : source.table();
        const TableLayout layout{.roles = {{Role::File, File},
                                           {Role::Start, Start},
                                           {Role::End, End},
                                           {Role::Status, Kind},
                                           {Role::Label, Label}},
                                 .certain = true,
                                 .timeUnit = TimeUnit::Samples};
        return RowReader(table, layout, options).read(source.progress());
    }
};

} // namespace

const AnnotationFormat& songExplorerFormat()
{
    static const SongExplorerFormat format;
    return format;
}

} // namespace tymbal
