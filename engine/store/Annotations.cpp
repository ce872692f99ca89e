#include "Annotations.h"

#include "CsvWriter.h"
#include "Error.h"
#include "Files.h"
#include "TextFile.h"

#include <QObject>

#include <array>

namespace tymbal {
namespace {

std::optional<double> numberIn(QStringView text)
{
    bool valid = false;
    const double number =
        text.contains(',') ? text.toString().replace(',', '.').toDouble(&valid) : text.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QByteArray audacityText(const Recording& recording, std::span<const Segment> segments, const LabelTree& labels)
{
    // Six decimals, which Audacity writes, place a time to the sample at every rate below 1 MHz.
    const auto decimal = [](double number) { return QByteArray::number(number, 'f', 6); };
    const int rate = recording.format.sampleRate;
    QByteArray text;
    for (const Segment& segment : segments) {
        const auto& [range, channel, band] = segment.span;
        QString name = segment.label == LabelId::None ? segment.tier : labels.nameOf(segment.label);
        name.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        text += decimal(toSeconds(range.start, rate)) + '\t' + decimal(toSeconds(range.end, rate)) + '\t' +
                name.toUtf8() + '\n';
        if (band)
            text += "\\\t" + decimal(band->lowHz) + '\t' + decimal(band->highHz) + '\n';
    }
    return text;
}

QByteArray tableText(const Recording& recording, std::span<const Segment> segments, const LabelTree& labels)
{
    static const std::array<QString, 3> certainties = {"certain", "probable", "doubtful"};
    const int rate = recording.format.sampleRate;
    CsvWriter csv;
    csv.row("file", "start_s", "end_s", "low_hz", "high_hz", "channel", "tier", "label", "song_type", "certainty",
            "status", "source", "confidence", "note");
    for (const Segment& segment : segments) {
        const auto& [range, channel, band] = segment.span;
        csv.row(recording.fileName(), toSeconds(range.start, rate), toSeconds(range.end, rate),
                band ? band->lowHz : NAN, band ? band->highHz : NAN, channel == allChannels ? NAN : channel + 1.0,
                segment.tier, labels.nameOf(segment.label), segment.songType,
                certainties.at(static_cast<int>(segment.certainty)),
                segment.status == Status::Proposed ? "proposed" : "confirmed", segment.source,
                segment.confidence.value_or(NAN), segment.note);
    }
    return csv.bytes();
}

} // namespace

std::vector<Annotation> readAudacityLabels(const QString& path)
{
    const QString text = readTextFile(path);
    std::vector<Annotation> annotations;
    int number = 0;
    bool bandMayFollow = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const QList<QStringView> fields = line.split('\t');
        const std::optional<double> second = numberIn(fields.value(1));
        if (line.startsWith('\\')) {
            const auto bound = [](std::optional<double> hz) { return hz >= 0.0 ? hz : std::nullopt; };
            if (std::exchange(bandMayFollow, false)) {
                annotations.back().lowHz = bound(second);
                annotations.back().highHz = bound(numberIn(fields.value(2)));
            }
            continue;
        }
        const std::optional<double> start = numberIn(fields.first());
        if (!start) {
            throw FileError(path, QObject::tr("is not in Audacity's label format: line %1 should be a start time, an "
                                              "end time and a label, with tabs between them")
                                      .arg(number));
        }
        const double end = second.value_or(*start);
        annotations.push_back({.startSeconds = std::min(*start, end),
                               .endSeconds = std::max(*start, end),
                               .text = fields.value(second ? 2 : 1).trimmed().toString()});
        bandMayFollow = true;
    }
    return annotations;
}

void checkSegmentsFileName(const QString& path)
{
    if (!path.endsWith(".txt", Qt::CaseInsensitive) && !path.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("%1 must end in .txt, for Audacity's labels, or in .csv").arg(path));
}

void writeSegments(const QString& path, const Recording& recording, std::span<const Segment> segments,
                   const LabelTree& labels)
{
    checkSegmentsFileName(path);
    const auto format = path.endsWith(".csv", Qt::CaseInsensitive) ? tableText : audacityText;
    writeFile(path, format(recording, segments, labels));
}

} // namespace tymbal
