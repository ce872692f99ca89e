#include "engine/store/annotations/Annotations.h"

#include "engine/core/Files.h"
#include "engine/core/data/SongLevel.h"
#include "engine/store/annotations/formats/json/JsonLabels.h"
#include "engine/store/annotations/layouts/Layouts.h"

#include <QObject>

namespace tymbal {
namespace {

const AnnotationFormat& formatOf(const AnnotationSource& source)
{
    const auto found = std::ranges::find_if(
        annotationFormats(), [&](const AnnotationFormat* candidate) { return candidate->recognises(source); });
    return found == annotationFormats().end() ? csvFormat() : **found;
}

} // namespace

void checkAnnotationCount(const QString& path, std::size_t count)
{
    if (count > mostAnnotations)
        throw FileError(path, QObject::tr("is over the limit of %L1 labels").arg(mostAnnotations));
}

const Table& AnnotationSource::table() const
{
    if (!m_table)
        m_table = Table::ofNumbers(m_file, headerKeys(), m_progress);
    return *m_table;
}

const std::vector<const AnnotationFormat*>& annotationFormats()
{
    static const std::vector<const AnnotationFormat*> formats = {
        &textGridFormat(),        &aviaNzFormat(),   &batDetectFormat(), &csvFormat(),   &songExplorerFormat(),
        &sonicVisualiserFormat(), &birdNetFormat(),  &audacityFormat(),  &ravenFormat(), &kaleidoscopeFormat(),
        &auditionFormat(),        &chirpityFormat(), &tadaridaFormat()};
    return formats;
}

std::vector<const WritableFormat*> writableFormats()
{
    std::vector<const WritableFormat*> formats;
    for (const AnnotationFormat* format : annotationFormats()) {
        if (const auto* writable = dynamic_cast<const WritableFormat*>(format))
            formats.push_back(writable);
    }
    std::ranges::sort(formats, {}, &WritableFormat::id);
    return formats;
}

AnnotationList readAnnotations(const QString& path, const ReadOptions& options, const Progress& progress)
{
    return readAnnotations(AnnotationSource(readTextFile(path), progress), options);
}

AnnotationList readAnnotations(const AnnotationSource& source, const ReadOptions& options)
{
    const AnnotationFormat& format = formatOf(source);
    AnnotationList list = format.read(source, options);
    list.format = format.id();
    return list;
}

Timing timingOf(const AnnotationSource& source)
{
    return formatOf(source).timingOf(source);
}

void writeAnnotations(const QString& path, const WritableFormat& format, std::span<const Annotation> annotations,
                      const AudioFormat& audio, const Progress& progress)
{
    writeFile(path, format.write(annotations, audio, progress));
}

const WritableFormat& formatOfFileName(const QString& path)
{
    if (path.endsWith("selections.txt", Qt::CaseInsensitive))
        return ravenFormat();
    for (const WritableFormat* format : writableFormats()) {
        if (path.endsWith(format->ending(), Qt::CaseInsensitive))
            return *format;
    }
    throw UsageError(
        QObject::tr("%1 must end in .txt for Audacity, .selections.txt for Raven, .TextGrid for Praat, or .csv")
            .arg(path));
}

Annotation annotationOf(const Segment& segment, const Recording& recording, const LabelTree& labels)
{
    const auto& [range, channel, band] = segment.span;
    return {.startSeconds = toSeconds(range.start, recording.format.sampleRate),
            .endSeconds = toSeconds(range.end, recording.format.sampleRate),
            .lowHz = band ? std::optional(band->lowHz) : std::nullopt,
            .highHz = band ? std::optional(band->highHz) : std::nullopt,
            .text = labels.nameOf(segment.label),
            .file = recording.fileName(),
            .channel = channel,
            .confidence = segment.confidence,
            .status = segment.status,
            .source = segment.source.text(),
            .tier = segment.tier,
            .note = segment.note,
            .songType = segment.songType,
            .certainty = segment.certainty,
            .otherColumns = segment.otherColumns};
}

void writeSegments(const QString& path, const Recording& recording, std::span<const Segment> segments,
                   const LabelTree& labels, const Progress& progress)
{
    const WritableFormat& format = formatOfFileName(path);
    const LabelScale scale(recording, format.writtenTiming(), progress);
    std::vector<Annotation> annotations;
    annotations.reserve(segments.size());
    for (const Segment& segment : segments)
        annotations.push_back(scale.toFile(annotationOf(segment, recording, labels)));
    writeAnnotations(path, format, annotations, scale.format(), progress);
}

bool namesTier(const QString& text)
{
    return levelOf(text) || text == tiers::region;
}

} // namespace tymbal
