#include "engine/import/labels/AnnotationImport.h"

#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/import/labels/Misfits.h"
#include "engine/import/labels/SpeciesLabels.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/tables/Numbers.h"

#include <QFileInfo>

namespace tymbal {
namespace {

/// The segments that a recording has, as far as they tell whether an annotation is one of them.
class Present {
public:
    void add(const Segment& segment)
    {
        m_places.emplace_hint(m_places.end(), std::pair(segment.span.range, segment.label),
                              std::pair(segment.span, segment.tier));
    }

    /// What a format leaves unsaid, be it the tier, the channel or the band, makes no difference.
    bool has(const Segment& segment, bool tierIsKnown) const
    {
        const Span& span = segment.span;
        const auto [first, last] = m_places.equal_range({span.range, segment.label});
        return std::any_of(first, last, [&](const auto& entry) {
            const auto& [other, tier] = entry.second;
            const bool sameBand = !span.band || (other.band && std::abs(other.band->lowHz - span.band->lowHz) < 0.5 &&
                                                 std::abs(other.band->highHz - span.band->highHz) < 0.5);
            return sameBand && span.overlaps(other) && (!tierIsKnown || tier == segment.tier);
        });
    }

private:
    std::multimap<std::pair<FrameRange, LabelId>, std::pair<Span, QString>> m_places;
};

/// For an annotation that lies in the recording.
Span spanOf(const Annotation& annotation, const AudioFormat& format)
{
    const auto frameAt = [&](double seconds) {
        return toFrames(std::clamp(seconds, 0.0, format.seconds()), format.sampleRate);
    };
    const Frame start = std::min(frameAt(annotation.startSeconds), format.frames - 1);
    Span span{{start, std::max(start + 1, frameAt(annotation.endSeconds))}};
    if (format.channels > 1 && annotation.channel < format.channels)
        span.channel = annotation.channel;
    const double topHz = format.fullBand().highHz;
    const double one = std::min(annotation.lowHz.value_or(0), topHz);
    const double other = std::min(annotation.highHz.value_or(topHz), topHz);
    if (const Band band{std::min(one, other), std::max(one, other)}; band.widthHz() > 0 && band != format.fullBand())
        span.band = band;
    return span;
}

/// A segment that was cut to fit carries what its label file said. One whose sound the audio cannot hold must not
/// train.
void keepGivenBounds(Segment& segment, const Annotation& given, Misfit misfit)
{
    // Not translated: these are exported.
    segment.otherColumns.emplace_back("given_start_s", secondsText(given.startSeconds));
    segment.otherColumns.emplace_back("given_end_s", secondsText(given.endSeconds));
    if (given.lowHz)
        segment.otherColumns.emplace_back("given_low_hz", exactText(*given.lowHz));
    if (given.highHz)
        segment.otherColumns.emplace_back("given_high_hz", exactText(*given.highHz));
    if (misfit == Misfit::AboveBand)
        segment.certainty = Certainty::Doubtful;
}

class Planner {
public:
    Planner(QString tier, const Collection& collection, std::function<std::vector<Segment>(RecordingId)> segmentsOf,
            SpeciesLabels species)
        : m_tier(std::move(tier)),
          m_species(std::move(species)),
          m_collection(collection),
          m_segmentsOf(std::move(segmentsOf)),
          m_finder(collection),
          m_labels(collection.labels)
    {
    }

    void add(const LabelFile& file, const Progress& progress)
    {
        const QHash<QString, RecordingId> homes = homesOf(file);
        std::vector<Segment>& segments = m_result.delta.segments.after;
        const std::size_t first = segments.size();
        qint64 homeless = 0;
        Misfits misfits;
        for (const Annotation& annotation : file.annotations) {
            progress.check();
            const Recording* recording = m_collection.find(homes.value(annotation.file));
            if (!recording) {
                ++homeless;
                continue;
            }
            const std::optional<LabelScale>& scale = scaleOf(*recording, file.timing, progress);
            if (!scale)
                continue;
            const Annotation given = scale->toTrue(annotation);
            const std::optional<Misfit> misfit = misfitOf(given, recording->format);
            if (misfit)
                misfits.add(*misfit, given, *recording);
            if (misfit && isOutside(*misfit))
                continue;
            Segment segment = segmentOf(annotation, recording->id, spanOf(given, recording->format));
            if (misfit)
                keepGivenBounds(segment, given, *misfit);
            if (presentIn(recording->id).has(segment, !annotation.tier.isEmpty()))
                ++m_result.repeats;
            else
                segments.push_back(std::move(segment));
        }
        // Two files may say the same, as a table and its conversion do. Within one, every row counts.
        for (const Segment& segment : std::span(segments).subspan(first)) {
            presentIn(segment.recording).add(segment);
            if (auto& sources = m_result.filesOf[segment.recording]; sources.empty() || sources.back() != m_files)
                sources.push_back(m_files);
        }
        ++m_files;

        for (const auto& [misfit, cause] : misfits.causes()) {
            if (isOutside(misfit))
                m_result.problems.emplace_back(file.path, cause);
            else
                m_result.misfits << QObject::tr("%1 %2.").arg(QFileInfo(file.path).fileName(), cause);
            m_aboveBand = m_aboveBand || misfit == Misfit::AboveBand;
        }
        if (homeless > 0) {
            QStringList names = homes.keys(RecordingId::None);
            names.sort();
            m_result.problems.emplace_back(
                file.path,
                names == QStringList(QString())
                    ? QObject::tr("is named for no one recording; go to its recording and import it alone")
                    : QObject::tr("has %1 for audio that is not in the project, or is there twice (%2)")
                          .arg(counted(homeless, QObject::tr("%1 label"), QObject::tr("%1 labels")), listed(names)));
        }
    }

    AnnotationImport finish()
    {
        m_result.delta.labels = m_labels.changes();
        if (m_rescaled) {
            m_result.notes << QObject::tr("Labels on time-expanded or triggered files were taken as other programs "
                                          "show those files, and are now in true seconds and Hz.");
        }
        if (!m_respelt.empty()) {
            m_result.notes << QObject::tr("Joined to labels that differ only in letter case or spacing: %1.")
                                  .arg(listed(m_respelt));
        }
        if (!m_result.misfits.empty()) {
            m_result.misfits.insert(
                1, m_aboveBand
                       ? QObject::tr("Such labels are cut to fit, and those above the band are marked as doubtful.")
                       : QObject::tr("Such labels are cut to fit."));
        }
        return std::move(m_result);
    }

private:
    /// The recording for each name that the file uses.
    QHash<QString, RecordingId> homesOf(const LabelFile& file)
    {
        QHash<QString, RecordingFinder::Match> matches;
        std::map<RecordingId, qsizetype> closest;
        for (const Annotation& annotation : file.annotations) {
            if (matches.contains(annotation.file))
                continue;
            const RecordingFinder::Match match = matches[annotation.file] = m_finder.named(annotation.file, file.path);
            closest[match.id] = std::max(closest[match.id], match.sharedFolders);
        }
        // Recorders at two sites give the same names, and the project may hold only one site's.
        QHash<QString, RecordingId> homes;
        for (const auto& [name, match] : matches.asKeyValueRange())
            homes[name] = name.isEmpty() ? file.recording
                                         : (match.sharedFolders == closest[match.id] ? match.id : RecordingId::None);

        const Recording* fallback = m_collection.find(file.recording);
        if (homes.size() == 1 && *homes.begin() == RecordingId::None && fallback) {
            *homes.begin() = fallback->id;
            m_result.notes << QObject::tr("%1 names %2, which is not in the project, so its labels went to %3.")
                                  .arg(QFileInfo(file.path).fileName(), file.annotations.front().fileName(),
                                       fallback->fileName());
        }
        return homes;
    }

    /// Nothing, and a problem, where it cannot be known.
    const std::optional<LabelScale>& scaleOf(const Recording& recording, Timing timing, const Progress& progress)
    {
        const auto [entry, isNew] = m_scales.try_emplace({recording.id, timing});
        if (!isNew)
            return entry->second;
        try {
            const LabelScale& scale = entry->second.emplace(recording, timing, progress);
            if (scale.movesEdges())
                addAsExported(recording, scale);
            m_rescaled = m_rescaled || !scale.isTrue();
        } catch (const FileError& error) {
            m_result.problems.push_back(error);
        }
        return entry->second;
    }

    /// So that the recording's own labels are known again when they come back with an edge moved.
    void addAsExported(const Recording& recording, const LabelScale& scale)
    {
        for (Segment& segment : m_segmentsOf(recording.id)) {
            segment.span.range = rangeAsExported(segment, recording, scale);
            presentIn(recording.id).add(segment);
        }
    }

    Segment segmentOf(const Annotation& annotation, RecordingId recording, const Span& span)
    {
        const bool isTier =
            annotation.tier.isEmpty() && namesTier(annotation.text) && !m_collection.labels.find(annotation.text);
        return {.recording = recording,
                .span = span,
                .tier = isTier ? annotation.text : (annotation.tier.isEmpty() ? m_tier : annotation.tier),
                .label = isTier ? LabelId::None : labelOf(m_species.nameFor(annotation)),
                .note = annotation.note,
                .status = annotation.status,
                .source = Provenance::fromText(annotation.source),
                .confidence = annotation.confidence,
                .songType = annotation.songType,
                .certainty = annotation.certainty,
                .otherColumns = annotation.otherColumns};
    }

    LabelId labelOf(const QString& text)
    {
        if (const auto known = m_labelOfText.constFind(text); known != m_labelOfText.constEnd())
            return *known;
        if (text.trimmed().isEmpty())
            return LabelId::None;
        if (m_labelOfText.size() == mostImportedLabels) {
            throw Error(QObject::tr("Nothing was imported: there are over %L1 different labels. Is another column "
                                    "the one that holds them?")
                            .arg(mostImportedLabels));
        }
        const Label& label = m_labels.ensureAsWritten(text);
        if (label.name != text)
            m_respelt << text.simplified();
        return m_labelOfText[text] = label.id;
    }

    Present& presentIn(RecordingId recording)
    {
        const auto [entry, isNew] = m_present.try_emplace(recording);
        if (isNew) {
            for (const Segment& segment : m_segmentsOf(recording))
                entry->second.add(segment);
        }
        return entry->second;
    }

    QString m_tier;
    SpeciesLabels m_species;
    const Collection& m_collection;
    std::function<std::vector<Segment>(RecordingId)> m_segmentsOf;
    RecordingFinder m_finder;
    LabelPlanner m_labels;
    QHash<QString, LabelId> m_labelOfText;
    QStringList m_respelt;

    std::map<RecordingId, Present> m_present;
    std::map<std::pair<RecordingId, Timing>, std::optional<LabelScale>> m_scales;
    std::size_t m_files = 0;
    bool m_rescaled = false;
    bool m_aboveBand = false;
    AnnotationImport m_result;
};

} // namespace

void LabelFile::take(AnnotationList list)
{
    annotations = std::move(list.annotations);
    for (const auto& [role, column] : list.preview.roles)
        columns.insert(role);
    // Audacity drops bands unless it is told to keep them, and Praat always does.
    if (std::ranges::none_of(annotations, [](const Annotation& one) { return one.lowHz || one.highHz; }) &&
        list.format != csvFormat().id())
        columns.erase(Role::Low);
}

QStringList AnnotationImport::briefNotes() const
{
    constexpr qsizetype most = 5;
    QStringList brief = misfits.mid(0, most);
    if (misfits.size() > most)
        brief << QObject::tr("Further warnings of this kind: %L1.").arg(misfits.size() - most);
    return brief + notes;
}

FrameRange rangeAsExported(const Segment& segment, const Recording& recording, const LabelScale& scale)
{
    const Annotation back = scale.toTrue(scale.toFile(annotationOf(segment, recording, {})));
    const std::optional<Misfit> misfit = misfitOf(back, recording.format);
    return misfit && isOutside(*misfit) ? segment.span.range : spanOf(back, recording.format).range;
}

std::function<int(const QString&)> labelRates(const LabelFile& file, const Collection& collection,
                                              const RecordingFinder& finder)
{
    return [&, rates = QHash<QString, int>()](const QString& audio) mutable {
        if (!rates.contains(audio)) {
            const Recording* named = collection.find(finder.named(audio, file.path).id);
            const Recording* recording = named ? named : collection.find(file.recording);
            // Labels with no recording are left out later, with a better reason than an unknown rate.
            rates[audio] = recording ? labelRate(*recording, file.timing) : std::numeric_limits<int>::max();
        }
        return rates[audio];
    };
}

AnnotationImport planImport(std::span<const LabelFile> files, const QString& tier, const Collection& collection,
                            const std::function<std::vector<Segment>(RecordingId)>& segmentsOf,
                            const Progress& progress)
{
    Planner planner(tier, collection, segmentsOf, SpeciesLabels(files, collection, segmentsOf, progress));
    for (const LabelFile& file : files) {
        planner.add(file, progress);
        progress.advance(1.0 / static_cast<double>(files.size()));
    }
    return planner.finish();
}

} // namespace tymbal
