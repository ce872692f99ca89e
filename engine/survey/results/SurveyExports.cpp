#include "engine/survey/results/SurveyExports.h"

#include "engine/core/Files.h"
#include "engine/core/system/Paths.h"
#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/ExportFolder.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/survey/SurveyDetections.h"
#include "engine/survey/sites/Sun.h"
#include "engine/survey/sites/SurveySites.h"

#include <QDir>

namespace tymbal {
namespace {

double rounded(double value)
{
    return std::round(value * 1000) / 1000;
}

void startRow(CsvWriter& table, const SurveyEntry& entry, const QString& clockTime)
{
    const auto& [span, excerpt, answer, best] = entry.detection;
    const int rate = entry.recording.format.sampleRate;
    const Band band = span.band.value_or(Band{std::nan(""), std::nan("")});
    table << entry.recording.path << rounded(toSeconds(span.range.start, rate))
          << rounded(toSeconds(span.range.end, rate)) << entry.label()
          << rounded(entry.confidence().value_or(std::nan(""))) << clockTime << entry.site << band.lowHz << band.highHz
          << entry.reviewWord();
    for (std::size_t i = 0; i < Detection::candidates; ++i)
        table << (i < best.size() ? best[i].label : QString())
              << (i < best.size() ? rounded(best[i].confidence) : std::nan(""));
}

void endRow(CsvWriter& table, const std::optional<SiteTime>& time, Sunsets& sunsets)
{
    if (!time)
        return table.row(QString(), QString(), QString());
    table.row(time->basis == TimeBasis::Local ? time->stamp().text() : QString(), dateText(time->night()),
              rounded(sunsets.secondsAt(*time).value_or(std::nan("")) / hourSeconds));
}

/// The audio's own ending stays, so that a.wav and a.flac do not share a file.
QString labelsPath(const QString& audio, const QString& root, const QString& folder, SurveyLabels format)
{
    QString below = pathFrom(root, audio);
    // The labels of audio on another drive than the root's go into a folder named for that drive.
    if (isWholePath(below))
        below = below.remove(':').split('/', Qt::SkipEmptyParts).join('/');
    return QDir(folder).absoluteFilePath(below) + (format == SurveyLabels::Raven ? ".selections.txt" : ".txt");
}

} // namespace

qint64 writeDetections(const SurveyFile& survey, const QString& path, const ResultOptions& options,
                       const Progress& progress)
{
    const RecordFilter filter = options.filterFor(survey);
    std::map<QString, SurveySite> sites = sitesOf(survey, options.sites);
    std::map<QString, Sunsets> sunsetsAt;
    qint64 rows = 0;
    writeFile(path, [&](QIODevice& file) {
        file.write("file,start_s,end_s,label,confidence,clock_time,site,low_hz,high_hz,review,candidate_1,confidence_1,"
                   "candidate_2,confidence_2,candidate_3,confidence_3,local_time,night,hours_from_sunset\n");
        forEachSurveyed(survey, progress, [&](const Recording& recording, const QString& site, auto entries) {
            const SiteClock& clock = sites[site].clock;
            Sunsets& sunsets = sunsetsAt.try_emplace(site, clock.position()).first->second;
            const std::optional<Stamp> stamp = Stamp::of(recording.notes.timestamp);
            CsvWriter table;
            for (const SurveyEntry& entry : entries) {
                if (!entry.counts(filter))
                    continue;
                const double seconds = toSeconds(entry.detection.span.range.start, recording.format.sampleRate);
                startRow(table, entry, stamp ? Stamp{stamp->clock + seconds, stamp->offset}.text() : QString());
                endRow(table, stamp ? std::optional(clock.at(*stamp, seconds)) : std::nullopt, sunsets);
                ++rows;
            }
            file.write(table.bytes());
        });
    });
    return rows;
}

QStringList writeSurveyLabels(const SurveyFile& survey, const QString& folder, SurveyLabels format,
                              const ResultOptions& options, const Progress& progress)
{
    const QString root = survey.root();
    const RecordFilter filter = options.filterFor(survey);
    ExportFolder exported(folder);
    QStringList left;
    forEachSurveyed(survey, progress,
                    [&](const Recording& recording, const QString&, std::span<const SurveyEntry> entries) {
                        LabelTree labels;
                        LabelPlanner planner(labels);
                        std::vector<Segment> segments;
                        for (const SurveyEntry& entry : entries) {
                            if (!entry.counts(filter))
                                continue;
                            segments.push_back({.span = entry.detection.span,
                                                .tier = format == SurveyLabels::Audacity ? QString() : tiers::region,
                                                .label = planner.ensure({{entry.label()}}),
                                                .status = entry.review.isEmpty() ? Status::Proposed : Status::Confirmed,
                                                .confidence = entry.confidence()});
                            if (std::optional<double>& confidence = segments.back().confidence)
                                confidence = rounded(*confidence);
                        }
                        labels.apply(planner.changes());
                        const QString path = labelsPath(recording.path, root, folder, format);
                        if (segments.empty()) {
                            if (!exported.removeIfWritten(path))
                                left << path;
                            return;
                        }
                        QDir().mkpath(QFileInfo(path).path());
                        writeSegments(path, recording, segments, labels, progress);
                        exported.noteWritten(path);
                    });
    return left;
}

QString leftLabelsText(const QStringList& paths)
{
    return QObject::tr(
               "These label files are not from this export, since their recordings have no detections. They may "
               "be your own, and were left as they are: %1.")
        .arg(listed(paths));
}

QString firstEarlierLabels(const SurveyFile& survey, const QString& folder, SurveyLabels format,
                           const Progress& progress)
{
    const QString root = survey.root();
    for (Statement row(survey.database(), "SELECT path FROM file ORDER BY path"); row.step(); progress.check()) {
        if (const QString path = labelsPath(row.text(0), root, folder, format); QFileInfo::exists(path))
            return path;
    }
    return {};
}

} // namespace tymbal
