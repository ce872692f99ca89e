#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/RowWriter.h"
#include "engine/store/tables/CsvWriter.h"

#include <QObject>

#include <array>

namespace tymbal {
namespace {

constexpr std::array<std::pair<const char*, Role>, 14> ownColumns = {{{"file", Role::File},
                                                                      {"start_s", Role::Start},
                                                                      {"end_s", Role::End},
                                                                      {"low_hz", Role::Low},
                                                                      {"high_hz", Role::High},
                                                                      {"channel", Role::Channel},
                                                                      {"tier", Role::Tier},
                                                                      {"label", Role::Label},
                                                                      {"song_type", Role::SongType},
                                                                      {"certainty", Role::Certainty},
                                                                      {"status", Role::Status},
                                                                      {"source", Role::Source},
                                                                      {"confidence", Role::Confidence},
                                                                      {"note", Role::Note}}};

/// Recognises Tymbal's own tables, whose further columns may have any heading, and reads any table by its headings.
class CsvFormat : public WritableFormat {
public:
    CsvFormat() : WritableFormat("csv", QObject::tr("CSV table")) {}

    QString ending() const override { return ".csv"; }
    bool keepsEverything() const override { return true; }
    Timing writtenTiming() const override { return Timing::True; }

    // Tymbal's tables all have a header. Sonic Visualiser's usually have none.
    Timing timingOf(const AnnotationSource& source) const override
    {
        return source.table().hasHeader() ? Timing::True : Timing::Stored;
    }

    bool recognises(const AnnotationSource& source) const override
    {
        return std::ranges::equal(source.table().header().mid(0, ownColumns.size()), ownColumns,
                                  [](const QString& heading, const auto& own) { return heading == own.first; });
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        TableLayout layout{.certain = recognises(source), .rowForRow = false};
        if (layout.certain) {
            for (qsizetype column = 0; const auto& [heading, role] : ownColumns)
                layout.roles[role] = column++;
        }
        return RowReader(source.table(), layout, options).read(source.progress());
    }

    QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& /*audio*/,
                       const Progress& progress) const override
    {
        std::vector<WrittenColumn> columns;
        columns.reserve(ownColumns.size());
        for (const auto& [heading, role] : ownColumns)
            columns.push_back(writtenColumn(heading, role));
        CsvWriter csv;
        writeRows(annotations, columns, progress, [&](const QStringList& cells) {
            for (const QString& cell : cells)
                csv.verbatim(cell);
            csv.endRow();
        });
        return csv.bytes();
    }
};

} // namespace

const WritableFormat& csvFormat()
{
    static const CsvFormat format;
    return format;
}

} // namespace tymbal
