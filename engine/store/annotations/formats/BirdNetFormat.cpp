#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/annotations/formats/SpeciesNames.h"
#include "engine/store/columns/ColumnJudge.h"
#include "engine/store/tables/Numbers.h"

#include <QLocale>
#include <QObject>

#include <array>

namespace tymbal {
namespace {

/// The bottom of the band that BirdNET analyses by default was at most this.
constexpr double analysedLowHz = 150;

template <class Test>
bool anyCell(const Table& table, qsizetype column, Test test)
{
    return column >= 0 && std::ranges::any_of(table.rows(), [&](const Table::Row& row) { return test(row[column]); });
}

bool isJoined(const QString& cell)
{
    return !SpeciesNames::parted(cell, false).common.isEmpty();
}

bool isSelectionTable(const Table& table)
{
    return table.has("Begin Time (s)") && table.has("Species Code");
}

/// Another program's word on the species, or a person's, beside BirdNET's.
qsizetype rivalColumn(const Table& table)
{
    for (const char* heading : {"Annotation", "Label"}) {
        const qsizetype column = table.firstColumn({heading});
        if (anyCell(table, column, [](const QString& cell) { return !isMissing(cell) && !isJoined(cell); }))
            return column;
    }
    return -1;
}

qsizetype nameColumn(const Table& table)
{
    return table.firstColumn({"Scientific Name", "Common Name", "species_name"});
}

/// The column that the user chose for the labels, or -1.
qsizetype chosenLabelColumn(const Table& table, const ColumnChoice& choice)
{
    const auto chosen = choice.columns.find(Role::Label);
    return chosen == choice.columns.end() ? -1 : chosenColumn(table, chosen->second);
}

/// Where someone has named the species beside BirdNET, or -1.
qsizetype reviewersColumn(const Table& table, qsizetype chosen)
{
    static const QStringList machines = {"scientificname", "commonname", "speciescode", "speciesname"};
    if (chosen < 0 || chosen == nameColumn(table))
        return table.firstColumn({"Species"});
    return machines.contains(table.keys()[chosen]) ? -1 : chosen;
}

/// Whether a person filled the column in, in Raven. Scripts add such columns too, to CSV or as a copy of another.
bool isByHand(const Table& table, qsizetype column)
{
    const auto isCopyOf = [&](const char* heading) {
        const qsizetype original = table.firstColumn({heading});
        return std::ranges::all_of(table.rows(), [&](const Table::Row& row) { return row[column] == row[original]; });
    };
    return isSelectionTable(table) &&
           std::ranges::none_of(std::array{"Scientific Name", "Common Name", "Species Code"}, isCopyOf);
}

/// A reviewer's word counts over the classifier's.
void takeReviews(AnnotationList& list, const QString& heading, bool byHand)
{
    qint64 reviewed = 0;
    for (Annotation& annotation : list.annotations) {
        OtherColumns& others = annotation.otherColumns;
        const auto review = std::ranges::find(others, heading, &std::pair<QString, QString>::first);
        if (review == others.end())
            continue;
        if (!isMissing(review->second)) {
            annotation.text = review->second;
            if (byHand) {
                annotation.status = Status::Confirmed;
                annotation.confidence.reset();
            }
            ++reviewed;
        }
        others.erase(review);
    }
    if (reviewed > 0) {
        list.notes << (byHand ? QObject::tr("Rows with a name under \"%1\" are confirmed with that name: %2.")
                              : QObject::tr("Rows with a name under \"%1\" are proposed with that name: %2."))
                          .arg(heading, QLocale().toString(reviewed));
    }
}

/// BirdNET's results, which it writes as a Raven table, as CSV, or as Audacity labels with a fourth field.
class BirdNetFormat : public AnnotationFormat {
public:
    BirdNetFormat() : AnnotationFormat("birdnet", QObject::tr("BirdNET results")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        if (table.hasHeader()) {
            // Tymbal's own tables and Chirpity's pass on BirdNET's columns, with their own word on each row.
            if (!table.has("Confidence") || table.firstColumn({"IN FILE", "Status", "Tier", "Latin name"}) >= 0)
                return false;
            if (table.has("Common Name"))
                return isSelectionTable(table) || rivalColumn(table) < 0;
            return anyCell(table, table.firstColumn({"species_name"}), isJoined);
        }
        const auto endsInScore = [](const Table::Row& row) {
            return row.cells.size() == 4 && (confidenceIn(row[3]) || (numberIn(row[3]) && row[3].contains('.')));
        };
        const bool named = table.path().contains("BirdNET");
        if (table.header().size() == 4 && std::ranges::all_of(table.rows(), endsInScore))
            return !holdsNumbers(table, 2) && (named || audacityFormat().recognises(source));
        // Audacity drops the fourth field when it saves them.
        return table.path().endsWith(".BirdNET.results.txt") && audacityFormat().recognises(source);
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        AnnotationList list = source.table().hasHeader() ? readTable(source, options) : readLabels(source, options);
        for (Annotation& annotation : list.annotations) {
            // Its band is the one that was analysed, whatever the sound, unless a reviewer has drawn another.
            if (annotation.status == Status::Proposed || annotation.lowHz <= analysedLowHz)
                annotation.lowHz = annotation.highHz = std::nullopt;
        }
        takeAsBirdNets(list, source.file().path);
        return list;
    }

private:
    static AnnotationList readLabels(const AnnotationSource& source, ReadOptions options)
    {
        if (source.table().header().size() == 4)
            options.choice.columns.emplace(Role::Confidence, "4");
        AnnotationList list = audacityFormat().read(source, options);
        for (Annotation& annotation : list.annotations)
            annotation.status = Status::Proposed;
        return list;
    }

    static AnnotationList readTable(const AnnotationSource& source, ReadOptions options)
    {
        const Table& table = source.table();
        std::map<Role, QString>& columns = options.choice.columns;
        const bool unchosen = !columns.contains(Role::Label);
        const qsizetype names = nameColumn(table);
        const qsizetype chosen = chosenLabelColumn(table, options.choice);
        const qsizetype reviewers = unchosen || chosen >= 0 ? reviewersColumn(table, chosen) : -1;
        const bool byName = unchosen || chosen == names || reviewers >= 0;
        if (byName)
            columns[Role::Label] = QString::number(names + 1);
        columns.emplace(Role::Confidence, "Confidence");
        if (table.has("input"))
            columns.emplace(Role::File, "input");

        AnnotationList list = (ravenFormat().recognises(source) ? ravenFormat() : csvFormat()).read(source, options);
        const bool hasVerdicts = list.preview.roles.contains(Role::Status);
        for (Annotation& annotation : list.annotations) {
            if (!hasVerdicts)
                annotation.status = Status::Proposed;
            if (byName && table.has("Common Name"))
                annotation.otherColumns.emplace_back(table.header()[names], annotation.text);
        }
        if (reviewers >= 0)
            takeReviews(list, table.header()[reviewers], isByHand(table, reviewers));
        else if (const qsizetype rival = rivalColumn(table); rival >= 0 && unchosen)
            list.labelDoubt =
                QObject::tr("The labels are BirdNET's, and not those under \"%1\".").arg(table.header()[rival]);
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
