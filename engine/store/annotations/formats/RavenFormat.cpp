#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/formats/RavenColumns.h"
#include "engine/store/annotations/formats/RavenSequence.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

qsizetype beginColumn(const Table& table)
{
    return table.firstColumn({"Begin Time (s)", "Begin Time"});
}

qsizetype offsetColumn(const Table& table)
{
    return table.firstColumn({"File Offset (s)", "File Offset"});
}

qsizetype samplesColumn(const Table& table)
{
    return table.firstColumn({"Beg File Samp (samples)", "Beg File Samp"});
}

/// How many samples of its file lie before a selection. Raven numbers the first one 1.
std::optional<double> samplesBefore(const Table& table, const RowReader& reader, std::size_t row, qsizetype column)
{
    const std::optional<double> number = reader.number(table.rows()[row], column);
    return number ? std::optional(std::max(*number - 1, 0.0)) : std::nullopt;
}

/// Whether one rate takes every selection's Begin Time to its sample, so that the times start with their file. A single
/// time fits some rate wherever it is.
bool timesStartWithFile(const std::vector<Annotation>& annotations, const Table& table, const RowReader& reader,
                        qsizetype samples)
{
    constexpr double leastSpreadSeconds = 0.1;
    const auto [first, last] = std::ranges::minmax_element(annotations, {}, &Annotation::startSeconds);
    const double rate =
        samplesBefore(table, reader, last - annotations.begin(), samples).value_or(0) / last->startSeconds;
    if (last->startSeconds - first->startSeconds < leastSpreadSeconds || !(rate > 0))
        return false;
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        const double seconds = samplesBefore(table, reader, i, samples).value_or(0) / rate;
        if (std::abs(seconds - annotations[i].startSeconds) > 2 * offsetRounding + 1 / rate)
            return false;
    }
    return true;
}

/// Over a sequence of files, times run on from one file to the next. This makes them times within each.
void placeInFiles(std::vector<Annotation>& annotations, const Table& table, const RowReader& reader, qsizetype samples,
                  const ReadOptions& options)
{
    const qsizetype offsets = offsetColumn(table);
    if (annotations.empty() ||
        (offsets < 0 && (samples < 0 || timesStartWithFile(annotations, table, reader, samples))))
        return;
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        Annotation& annotation = annotations[i];
        const Table::Row& row = table.rows()[i];
        std::optional<double> offset = reader.number(row, offsets);
        if (offset && std::abs(*offset - annotation.startSeconds) < offsetRounding) {
            annotation.origin.fileStartSeconds = 0;
            continue;
        }
        if (const std::optional<double> before = samplesBefore(table, reader, i, samples)) {
            // The sample is more exact than the offset, unless the rate is another file's.
            const int rate = options.rateOf(annotation.file);
            if (rate > 0 && (!offset || std::abs(*before / rate - *offset) < offsetRounding + 1.0 / rate)) {
                offset = *before / rate;
            } else if (!offset && !annotation.file.isEmpty()) {
                throw FileError(table.path(), QObject::tr("places its selections within their files only by sample "
                                                          "number; give the sample rate, with --rate or --audio"));
            }
        }
        if (!offset)
            continue;
        const double length = annotation.endSeconds - annotation.startSeconds;
        if (*offset < 0 || *offset + length > latestSeconds) {
            throw FileError(table.path(), QObject::tr("has a file offset on line %1 that is not from 0 to the limit of "
                                                      "%L2 seconds")
                                              .arg(row.line)
                                              .arg(static_cast<qint64>(latestSeconds)));
        }
        annotation.origin.fileStartSeconds = annotation.startSeconds - *offset;
        annotation.startSeconds = toNanosecond(*offset);
        annotation.endSeconds = toNanosecond(*offset + length);
    }
}

/// Raven's energy detector gives each of its selections an occupancy. One that has a label has been looked at since.
void markDetections(std::vector<Annotation>& annotations, const Table& table)
{
    const qsizetype occupancy = table.firstColumn({"Occupancy"});
    for (std::size_t i = 0; occupancy >= 0 && i < annotations.size(); ++i) {
        if (annotations[i].text.isEmpty() && numberIn(table.rows()[i][occupancy]))
            annotations[i].status = Status::Proposed;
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
    if (annotation.text.isEmpty()) {
        annotation.text = otherView.text;
        if (!otherView.text.isEmpty())
            annotation.status = otherView.status;
    }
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
        TableLayout layout{.roles = ownRavenRoles(table), .spent = {offsetColumn(table)}, .pictures = true};
        layout.certain = !layout.roles.empty();
        for (const char* heading : {"Selection", "View", "Begin File", "Begin Path"})
            layout.spent << table.firstColumn({heading});
        const RowReader reader(table, layout, options);
        AnnotationList list = reader.read(source.progress());

        // Tymbal only passes sample numbers on, and a selection may have moved since.
        const qsizetype samples = layout.certain ? -1 : samplesColumn(table);
        if (reader.column(Role::Start) == beginColumn(table))
            placeInFiles(list.annotations, table, reader, samples, options);
        if (offsetColumn(table) < 0 && samples < 0 && !options.choice.columns.contains(Role::Start) &&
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
        if (reader.column(Role::Status) < 0 && !layout.certain)
            markDetections(list.annotations, table);
        mergeViews(list.annotations, table);
        return list;
    }

    QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& audio,
                       const Progress& progress) const override
    {
        QString text;
        const std::vector<WrittenColumn> columns = ravenColumnsFor(annotations, audio.fullBand().highHz);
        // Another table's column under one of these would be read back as the selections' places.
        static const QStringList misleading = {"fileoffsets", "fileoffset", "beginfile", "beginpath"};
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
};

} // namespace

const WritableFormat& ravenFormat()
{
    static const RavenFormat format;
    return format;
}

} // namespace tymbal
