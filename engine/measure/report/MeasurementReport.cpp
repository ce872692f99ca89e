#include "engine/measure/report/MeasurementReport.h"

#include "engine/core/Parallel.h"
#include "engine/core/data/RecordingLabels.h"
#include "engine/measure/SongConventions.h"
#include "engine/measure/SongMeasurement.h"
#include "engine/measure/summary/SongKinds.h"
#include "engine/segment/Segmentation.h"
#include "engine/store/project/Project.h"

#include <QObject>

#include <mutex>

namespace tymbal {
namespace {

/// Enough for thousands of pulses.
constexpr double pulseSeconds = 20;

struct Outcome {
    std::vector<SingerReport> singers;
    std::optional<FileError> problem;
};

SingerReport reportOn(MeasuredSinger singer)
{
    SingerReport report{singer.label, singer.band, std::ssize(singer.syllables), std::ssize(singer.echemes),
                        singer.summary};
    for (const auto* list : {&singer.others, &singer.sequences, &singer.echemes, &singer.syllables, &singer.pulses})
        report.segments.insert(report.segments.end(), list->begin(), list->end());
    std::ranges::stable_sort(report.segments, {}, [](const auto& segment) { return segment.span.range.start; });
    return report;
}

Outcome measureRecording(const Recording& recording, std::span<const Segment> segments, Detail detail,
                         const Progress& progress, TimingRules rules, std::span<const FrameRange> otherSong = {})
{
    Outcome outcome;
    rules.frames = recording.format.frames;
    std::vector<MeasuredSinger> singers = timeSingers(segments, recording.format.sampleRate, rules);
    try {
        hearSingers(singers, recording, progress, otherSong);
    } catch (const FileError& error) {
        outcome.problem = error;
    }
    for (int rank = 0; MeasuredSinger& singer : singers) {
        SingerReport whole = reportOn(std::move(singer));
        whole.rank = ++rank;
        for (SingerReport& song : partBySong(std::move(whole), segments, recording)) {
            // Pulses and sequences have rows only where the user has marked them.
            std::erase_if(song.segments, [](const MeasuredSegment& segment) {
                return segment.id == SegmentId::None &&
                       (segment.tier == tiers::pulse || segment.tier == tiers::sequence);
            });
            if (detail != Detail::Segments)
                song.segments = std::vector<MeasuredSegment>();
            outcome.singers.push_back(std::move(song));
        }
    }
    return outcome;
}

void lendLabel(LabelId label, std::vector<SingerReport>& singers)
{
    const auto unlabelled = std::ranges::find(singers, LabelId::None, &SingerReport::label);
    if (unlabelled == singers.end() || std::ranges::find(singers, label, &SingerReport::label) != singers.end())
        return;
    for (auto song = unlabelled; song != singers.end() && song->rank == unlabelled->rank; ++song)
        song->label = label;
}

MeasurementReport measureAll(const Collection& collection, const Progress& progress,
                             const std::function<Outcome(const Recording&, const Progress&)>& measure)
{
    progress.setStage(QObject::tr("Measuring"));
    std::vector<const Recording*> recordings;
    double seconds = 0;
    for (const auto& [id, recording] : collection.recordings) {
        recordings.push_back(&recording);
        seconds += recording.format.seconds();
    }
    std::vector<Outcome> outcomes(recordings.size());
    parallelFor(recordings.size(), [&](std::size_t i) {
        try {
            outcomes[i] = measure(*recordings[i], progress.part(recordings[i]->format.seconds() / seconds));
        } catch (const FileError& error) {
            outcomes[i].problem = error;
        }
    });

    MeasurementReport report{collection.labels};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        auto& [singers, problem] = outcomes[i];
        if (problem)
            report.problems.push_back(*problem);
        // Nothing says which of several labels is the strongest singer's.
        if (const std::vector<LabelId> own = namingLabels(*recordings[i], collection.labels); own.size() == 1)
            lendLabel(own.front(), singers);
        if (!singers.empty())
            report.recordings.push_back({*recordings[i], std::move(singers)});
    }
    return report;
}

} // namespace

MeasurementReport measureProject(const QString& projectPath, Detail detail, const Progress& progress,
                                 const QString& ownTier)
{
    const Project project(projectPath, Project::Access::Read);
    const SongConventions conventions(project);
    std::mutex mutex;
    std::map<QString, qint64> ownTiers;
    MeasurementReport report =
        measureAll(project.collection(), progress, [&](const Recording& recording, const Progress& part) {
            std::vector<Segment> segments = project.segments(recording.id);
            part.check();
            std::vector<FrameRange> proposed;
            for (const Segment& segment : segments) {
                if (segment.status == Status::Proposed && segment.tier == tiers::syllable)
                    proposed.push_back(segment.span.range);
            }
            std::ranges::sort(proposed);
            std::erase_if(segments, [](const Segment& segment) { return segment.status != Status::Confirmed; });
            for (const Segment& segment : segments) {
                if (!levelOf(segment.tier) && segment.tier != tiers::region && segment.tier != tiers::excluded) {
                    const std::scoped_lock lock(mutex);
                    ++ownTiers[segment.tier];
                }
            }
            const TimingRules rules{Exclusions(segments),
                                    conventions.byLabel(project.collection().labels, speciesOf(recording, segments)),
                                    ownTier};
            return measureRecording(recording, segments, detail, part, rules, proposed);
        });
    if (!ownTier.isEmpty() && !ownTiers.contains(ownTier))
        throw FileError(projectPath,
                        QObject::tr("has no confirmed segments on a tier of your own called \"%1\"").arg(ownTier));
    report.ownTier = ownTier;
    if (ownTier.isEmpty() && !ownTiers.empty()) {
        report.ownTier = std::ranges::max_element(ownTiers, {}, [](const auto& entry) { return entry.second; })->first;
        // Each recording has summarised its own commonest, and a table must not pool different ones.
        if (ownTiers.size() > 1)
            return measureProject(projectPath, detail, progress.part(0), report.ownTier);
    }
    return report;
}

MeasurementReport measureAudio(const Collection& collection, const MethodChoice& detector, std::optional<Band> band,
                               Detail detail, const Progress& progress, SongConvention convention)
{
    return measureAll(collection, progress, [&](const Recording& recording, const Progress& part) {
        const Span where = searchedSpan(recording, band);
        const std::vector<Segment> segments = proposeAllLevels(
            recording, where, {.detector = detector, .convention = convention}, pulseSeconds, part.part(0.6));
        Outcome outcome = measureRecording(recording, segments, detail, part.part(0.4), {});
        if (segments.empty()) {
            AudioReader reader(recording);
            outcome.singers.push_back({.band = where.band, .summary = measureSpan(reader, where, {}).summary});
            outcome.singers.back().songType = usualSongType(recording);
        }
        return outcome;
    });
}

} // namespace tymbal
