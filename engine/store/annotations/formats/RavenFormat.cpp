#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/RowWriter.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

/// Raven rounds a file offset to as few as three decimals.
constexpr double offsetRounding = 0.00051;

qsizetype beginColumn(const Table& table)
{
    return table.firstColumn({"Begin Time (s)", "Begin Time"});
}

qsizetype offsetColumn(const Table& table)
{
    return table.firstColumn({"File Offset (s)", "File Offset"});
}

/// Over a sequence of files, times run on from one file to the next. This makes them times within each.
void placeInFiles(std::vector<Annotation>& annotations, const Table& table, const RowReader& reader,
                  const ReadOptions& options)
{
    const qsizetype offsets = offsetColumn(table);
    const qsizetype samples = table.firstColumn({"Beg File Samp (samples)"});
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        Annotation& annotation = annotations[i];
        const Table::Row& row = table.rows()[i];
        std::optional<double> offset = reader.number(row, offsets);
        if (offset && std::abs(*offset - annotation.startSeconds) < offsetRounding)
            continue;
        if (const auto sample = reader.number(row, samples)) {
            if (const int rate = options.rateOf(annotation.file); rate > 0)
                offset = *sample / rate;
        }
        if (!offset)
            continue;
        if (*offset < 0 || *offset > latestSeconds)
            reader.askUser(QObject::tr("has a file offset on line %1 that no file can have").arg(row.line));
        annotation.endSeconds = *offset + (annotation.endSeconds - annotation.startSeconds);
        annotation.startSeconds = *offset;
    }
}

/// Whether there are several files, and each one's selections all come after those of the one before.
bool mayBeSequence(const std::vector<Annotation>& annotations)
{
    std::map<QString, std::pair<double, double>> starts;
    for (const Annotation& annotation : annotations) {
        const double start = annotation.startSeconds;
        auto& [first, last] = starts.try_emplace(annotation.file, start, start).first->second;
        first = std::min(first, start);
        last = std::max(last, start);
    }
    std::vector<std::pair<double, double>> ranges;
    ranges.reserve(starts.size());
    for (const auto& [file, range] : starts)
        ranges.push_back(range);
    std::ranges::sort(ranges);
    const auto overlap = [](const auto& earlier, const auto& later) { return earlier.second >= later.first; };
    return ranges.size() > 1 && std::ranges::adjacent_find(ranges, overlap) == ranges.end();
}

void fillGaps(Annotation& annotation, const Annotation& otherView)
{
    if (annotation.text.isEmpty())
        annotation.text = otherView.text;
    if (!annotation.highHz)
        std::tie(annotation.lowHz, annotation.highHz) = std::pair(otherView.lowHz, otherView.highHz);
    for (qsizetype i = 0; i < annotation.otherColumns.size(); ++i) {
        if (annotation.otherColumns.at(i).second.isEmpty())
            annotation.otherColumns[i] = otherView.otherColumns[i];
    }
}

/// A selection has a row for each view, with that view's measurements.
void mergeViews(std::vector<Annotation>& annotations, const Table& table)
{
    const qsizetype selections = table.firstColumn({"Selection"});
    const qsizetype views = table.firstColumn({"View"});
    // Tables that were joined repeat their numbers, so a selection is known by its place too.
    std::map<std::tuple<double, int, QString, QString>, std::pair<std::size_t, QString>> firstViews;
    std::vector<Annotation> merged;
    merged.reserve(annotations.size());
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        Annotation& annotation = annotations[i];
        const Table::Row& row = table.rows()[i];
        const auto key = std::tuple(annotation.startSeconds, annotation.channel, row[selections], annotation.file);
        const auto& [index, view] = firstViews.try_emplace(key, merged.size(), row[views]).first->second;
        if (index < merged.size() && (view != row[views] || (selections >= 0 && merged[index].text == annotation.text)))
            fillGaps(merged[index], annotation);
        else
            merged.push_back(std::move(annotation));
    }
    annotations = std::move(merged);
}

/// A table with tabs between its cells, whose first seven columns Raven needs.
class RavenFormat : public WritableFormat {
public:
    RavenFormat() : WritableFormat("raven", QObject::tr("Raven selection table")) {}

    QString ending() const override { return ".Table.1.selections.txt"; }
    bool keepsEverything() const override { return true; }

    bool recognises(const AnnotationSource& source) const override { return beginColumn(source.table()) >= 0; }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const Table& table = source.table();
        TableLayout layout{.roles = guessColumns(table), .spent = {offsetColumn(table)}, .pictures = true};
        for (const char* heading : {"Selection", "View", "Begin File", "Begin Path"})
            layout.spent << table.firstColumn({heading});
        const RowReader reader(table, layout, options);
        AnnotationList list = reader.read(source.progress());

        if (reader.column(Role::Start) == beginColumn(table))
            placeInFiles(list.annotations, table, reader, options);
        if (offsetColumn(table) < 0 && !options.choice.columns.contains(Role::Start) &&
            mayBeSequence(list.annotations)) {
            reader.askUser(
                QObject::tr("covers several files with no \"File Offset (s)\" column, so its times may run on "
                            "from one file to the next; add that measurement in Raven, or choose the start "
                            "column if they do not"));
        }
        for (Annotation& annotation : list.annotations) {
            if (annotation.highHz != 0.0)
                continue;
            annotation.highHz.reset();
            if (annotation.lowHz == 0.0)
                annotation.lowHz.reset();
        }
        mergeViews(list.annotations, table);
        return list;
    }

    QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& audio,
                       const Progress& progress) const override
    {
        QString text;
        const std::vector<WrittenColumn> columns = columnsFor(annotations, audio.fullBand().highHz);
        const QStringList misleading = misleadingKeys(annotations);
        writeRows(annotations, columns, progress, [&](QStringList cells) {
            for (qsizetype i = std::ssize(columns); text.isEmpty() && i < cells.size(); ++i) {
                if (misleading.contains(headingKey(cells[i])))
                    cells[i] += " (imported)";
            }
            for (const QString& cell : cells)
                text.append(withControlPictures(cell)).append('\t');
            text.back() = '\n';
        });
        return unquotedTabs(std::move(text));
    }

private:
    /// Another table's column under one of these would be read back as the selections' times, labels or files.
    static QStringList misleadingKeys(std::span<const Annotation> annotations)
    {
        QStringList keys = {"fileoffsets", "fileoffset"};
        if (std::ranges::all_of(annotations, &QString::isEmpty, &Annotation::text))
            keys << infoOf(Role::Label).keys;
        if (std::ranges::all_of(annotations, &QString::isEmpty, &Annotation::file))
            keys << infoOf(Role::File).keys;
        return keys;
    }

    static std::vector<WrittenColumn> columnsFor(std::span<const Annotation> annotations, double topHz)
    {
        std::vector<WrittenColumn> columns = {
            {"Selection", [](const Annotation&, std::size_t index) { return QString::number(index + 1); }},
            {"View", [](const Annotation&, std::size_t) { return QStringLiteral("Spectrogram 1"); }},
            {"Channel",
             [](const Annotation& row, std::size_t) { return QString::number(std::max(row.channel, 0) + 1); }},
            writtenColumn("Begin Time (s)", Role::Start),
            writtenColumn("End Time (s)", Role::End),
            {"Low Freq (Hz)", [](const Annotation& row, std::size_t) { return exactText(row.lowHz.value_or(0)); }},
            {"High Freq (Hz)",
             [topHz](const Annotation& row, std::size_t) { return exactText(row.highHz.value_or(topHz)); }},
            writtenColumn("Annotation", Role::Label)};
        const auto any = [&](auto test) { return std::ranges::any_of(annotations, test); };
        const auto addText = [&](const QString& heading, Role role, QString Annotation::* text) {
            if (any([&](const Annotation& row) { return !(row.*text).isEmpty(); }))
                columns.push_back(writtenColumn(heading, role));
        };

        if (any([](const Annotation& row) { return !row.file.isEmpty(); })) {
            columns.push_back(
                {"Begin File", [](const Annotation& row, std::size_t) { return withFormulaGuard(row.fileName()); }});
            if (any([](const Annotation& row) { return row.file != row.fileName(); }))
                columns.push_back(writtenColumn("Begin Path", Role::File));
            columns.push_back(writtenColumn("File Offset (s)", Role::Start));
        }
        if (any([](const Annotation& row) { return row.confidence || row.status == Status::Proposed; }))
            columns.insert(columns.end(),
                           {writtenColumn("Confidence", Role::Confidence), writtenColumn("Status", Role::Status)});
        if (any([](const Annotation& row) { return row.certainty != Certainty::Certain; }))
            columns.push_back(writtenColumn("Certainty", Role::Certainty));
        addText("Tier", Role::Tier, &Annotation::tier);
        addText("Song Type", Role::SongType, &Annotation::songType);
        addText("Source", Role::Source, &Annotation::source);
        addText("Notes", Role::Note, &Annotation::note);
        return columns;
    }
};

} // namespace

const WritableFormat& ravenFormat()
{
    static const RavenFormat format;
    return format;
}

} // namespace tymbal
