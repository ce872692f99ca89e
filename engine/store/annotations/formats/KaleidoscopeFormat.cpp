#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/formats/SpeciesNames.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// Kaleidoscope's words for a sound that it cannot name, and for one that is no bat's. Either may be an insect's.
bool namesNoSpecies(const QString& id)
{
    static const QStringList words = {"noid", "noise"};
    return words.contains(headingKey(id));
}

/// BirdNET writes the scientific name, or else only the columns that Kaleidoscope needs.
bool isBirdNets(const Table& table)
{
    static const QStringList least = {"indir", "folder", "infile", "offset", "duration", "top1match", "top1dist"};
    return !table.has("AUTO ID") && (table.has("Scientific Name") || table.keys().mid(0, least.size()) == least);
}

/// Some classifiers put their own names under MANUAL ID: every row then has one, and there is no other for the scores.
bool fillsManualId(const Table& table, qsizetype manual)
{
    const qsizetype scores = table.firstColumn({"Confidence"});
    return manual >= 0 && scores >= 0 && sampleOf(table, scores).any(isConfidence) &&
           std::ranges::none_of(table.rows(), [&](const Table::Row& row) { return row[manual].isEmpty(); });
}

/// One for each species that a person named. A sound that they could not name must not train.
void addReviewed(std::vector<Annotation>& annotations, Annotation row, const QString& manualId)
{
    static const QRegularExpression separator(R"(\s*[,;]\s*)");
    QStringList ids = manualId.split(separator, Qt::SkipEmptyParts);
    ids.removeIf(namesNoSpecies);
    ids.removeDuplicates();
    row.status = Status::Confirmed;
    row.confidence.reset();
    if (ids.empty()) {
        row.certainty = Certainty::Doubtful;
        ids << QString();
    }
    for (const QString& id : ids) {
        row.text = id;
        annotations.push_back(row);
    }
}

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
                         table.firstColumn({"Confidence", "Common Name", "Scientific Name"}) < 0 && !isBirdNets(table);
        return own ? Timing::Unexpanded : Timing::Stored;
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        const bool birdNet = isBirdNets(table);
        qsizetype automatic = table.firstColumn({"AUTO ID", "Scientific Name", "TOP1MATCH"});
        qsizetype manual = table.firstColumn({"MANUAL ID"});
        if (automatic < 0 && !options.choice.columns.contains(Role::Confidence) && fillsManualId(table, manual))
            std::swap(automatic, manual);
        const qsizetype folder = table.firstColumn({"FOLDER"});
        const qsizetype common = birdNet && !table.has("Common Name") ? table.firstColumn({"TOP1MATCH"}) : -1;
        const ColumnRoles columns = {
            {Role::Start, table.firstColumn({"OFFSET"})},
            {Role::Duration, table.firstColumn({"DURATION"})},
            {Role::Label, automatic},
            {Role::File, table.firstColumn({"IN FILE"})},
            {Role::Channel, table.firstColumn({"CHANNEL"})},
            {Role::Confidence, table.firstColumn({"Confidence", birdNet ? "TOP1DIST" : "MATCH RATIO"})}};
        const RowReader reader(table, {.roles = columns, .spent = {folder, common}, .certain = true, .fromZero = true},
                               options);
        AnnotationList list = reader.read(source.progress());
        // A person's word counts over the classifier's, unless the user chose another column.
        const qsizetype label = reader.column(Role::Label);
        const bool byId = label == automatic || label == manual;

        std::vector<Annotation> rows = std::exchange(list.annotations, {});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            Annotation& annotation = rows[i];
            const Table::Row& row = table.rows()[i];
            if (!row[folder].isEmpty())
                annotation.file.prepend(row[folder].endsWith('/') ? row[folder] : row[folder] + '/');
            if (common >= 0)
                annotation.otherColumns.emplace_back("Common name", row[common]);
            if (automatic >= 0 && automatic == label && automatic != common)
                annotation.otherColumns.emplace_back(table.header()[automatic], row[automatic]);
            annotation.status = Status::Proposed;
            annotation.source = "Kaleidoscope";
            if (!birdNet && namesNoSpecies(annotation.text)) {
                annotation.text.clear();
                annotation.confidence.reset();
            }
            if (byId && !row[manual].isEmpty())
                addReviewed(list.annotations, std::move(annotation), row[manual]);
            else
                list.annotations.push_back(std::move(annotation));
            checkAnnotationCount(table.path(), list.annotations.size());
        }
        if (birdNet)
            takeAsBirdNets(list, table.path());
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
