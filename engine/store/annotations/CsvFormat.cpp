#include "AnnotationFormat.h"
#include "ColumnGuess.h"
#include "CsvWriter.h"
#include "RowReader.h"
#include "RowWriter.h"

#include <QObject>

namespace tymbal {
namespace {

/// Any table, read by its headings.
class CsvFormat : public WritableFormat {
public:
    CsvFormat() : WritableFormat("csv", QObject::tr("CSV table")) {}

    QString ending() const override { return ".csv"; }
    bool keepsEverything() const override { return true; }

    bool recognises(const AnnotationSource& /*source*/) const override { return true; }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        return RowReader(source.table(), {guessColumns(source.table())}, options).read(source.progress());
    }

    QByteArray write(std::span<const Annotation> annotations, const AudioFormat& /*audio*/) const override
    {
        const std::vector<WrittenColumn> columns = {writtenColumn("file", Role::File),
                                                    writtenColumn("start_s", Role::Start),
                                                    writtenColumn("end_s", Role::End),
                                                    writtenColumn("low_hz", Role::Low),
                                                    writtenColumn("high_hz", Role::High),
                                                    writtenColumn("channel", Role::Channel),
                                                    writtenColumn("tier", Role::Tier),
                                                    writtenColumn("label", Role::Label),
                                                    writtenColumn("song_type", Role::SongType),
                                                    writtenColumn("certainty", Role::Certainty),
                                                    writtenColumn("status", Role::Status),
                                                    writtenColumn("source", Role::Source),
                                                    writtenColumn("confidence", Role::Confidence),
                                                    writtenColumn("note", Role::Note)};
        CsvWriter csv;
        writeRows(annotations, columns, [&](const QStringList& cells) {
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
