#include "engine/survey/SurveyRun.h"

#include "engine/audio/AudioOpening.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Parallel.h"
#include "engine/core/Version.h"
#include "engine/core/text/Text.h"
#include "engine/store/project/Project.h"
#include "engine/survey/SurveyDetections.h"
#include "engine/survey/SurveyNotes.h"
#include "engine/survey/results/report/ModelFacts.h"
#include "engine/survey/review/VerdictMirror.h"
#include "engine/survey/validation/Validation.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>

#include <mutex>

namespace tymbal {
namespace {

constexpr double listingShare = 0.01;
constexpr int batchFiles = 256;
constexpr int completeEveryMs = 1000;

struct Task {
    qint64 id = 0;
    QString path;
    AudioFormat format;
};

void listenToWaiting(const SurveyFile& survey, const Identifier& model, const SurveyPlan& plan,
                     const Progress& progress)
{
    const Database& database = survey.database();
    const SurveyStatus status = survey.status();
    std::mutex writing;
    qint64 left = status.waiting;
    QElapsedTimer sinceComplete;
    sinceComplete.start();
    const auto listen = [&](const Task& file) {
        std::vector<Detection> detections;
        QString problem;
        try {
            Recording recording = readRecording(openAudio(file.path, plan.timeExpansion, progress));
            recording.format.frames = file.format.frames; // as they were counted, and as a review will read them
            detections = spotSongs(model, recording, {file.format.whole()}, {plan.threshold},
                                   progress.part(file.format.seconds() / status.waitingSeconds));
        } catch (const FileError& error) {
            problem = error.cause();
        }
        const std::scoped_lock lock(writing);
        if (problem.isEmpty())
            storeDetections(survey, file.id, detections);
        else
            Statement(database, "UPDATE file SET state = ?, problem = ? WHERE id = ?")
                .with(FileState::Failed, problem, file.id)
                .step();
        if (sinceComplete.hasExpired(completeEveryMs) || survey.isDisplaced()) {
            survey.completeFile();
            sinceComplete.start();
        }
        progress.setStage(QObject::tr("Listening, files left: %L1").arg(--left));
    };

    progress.setStage(QObject::tr("Listening"));
    Statement next(database, "SELECT id, path, sample_rate, channels, frames FROM file "
                             "WHERE state = ? AND shard = ? AND id > ? ORDER BY id LIMIT ?");
    for (qint64 last = 0;;) {
        std::vector<Task> batch;
        for (next.with(FileState::Waiting, plan.shard.index, last, batchFiles); next.step();)
            batch.push_back(
                {next.integer(0), next.text(1), {next.integer<int>(2), next.integer<int>(3), next.integer(4)}});
        if (batch.empty())
            return;
        last = batch.back().id;
        parallelFor(batch.size(), [&](std::size_t i) { listen(batch[i]); });
    }
}

/// Those of the survey at `path`, if a run under `terms` would resume it.
QStringList resumedSources(const QString& path, const SurveyTerms& terms)
{
    if (!QFileInfo::exists(path))
        return {};
    const SurveyFile survey(path, SurveyFile::Access::Read);
    return survey.terms().differenceFrom(terms).isEmpty() ? survey.sources() : QStringList();
}

} // namespace

QStringList SurveyOutcome::notes() const
{
    QStringList sentences;
    const auto say = [&](qint64 count, const QString& sentence) {
        if (count > 0)
            sentences << sentence.arg(counted(count, QObject::tr("%1 file"), QObject::tr("%1 files")));
    };
    say(changes.moved, QObject::tr("Moved or renamed, and known by their sound: %1."));
    say(changes.changed, QObject::tr("Changed since then, and heard again: %1."));
    say(changes.gone, QObject::tr("Gone since then, and left out: %1."));
    say(changes.away, QObject::tr("Out of reach, and kept with their results: %1."));
    if (strandedRecords > 0)
        sentences << strandedRecordsNote(strandedRecords);
    if (thresholdsLapsed)
        sentences << QObject::tr("The validated thresholds were those of the earlier survey, and no longer hold. "
                                 "Validate this one.");
    return sentences;
}

QString modelDigest(const QString& path)
{
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !digest.addData(&file))
        throw FileError(path, QObject::tr("cannot be read (%1)").arg(file.errorString()));
    return digest.result().toHex();
}

SurveyOutcome runSurvey(const SurveyPlan& plan, const QString& path, SurveyFile::Access access, Earlier earlier,
                        const Progress& progress)
{
    const Identifier model = Identifier::load(plan.modelPath);
    const SurveyTerms terms{modelDigest(plan.modelPath), version(), plan.threshold, plan.shard, plan.timeExpansion};
    const QStringList sources =
        checkedSources(plan.sources, earlier == Earlier::Replace ? QStringList() : resumedSources(path, terms));
    if (!plan.verdictsFrom.isEmpty() && !QFileInfo::exists(plan.verdictsFrom))
        throw FileError(plan.verdictsFrom, QObject::tr("does not exist"));
    if (!QFileInfo::exists(path))
        SurveyFile::create(path);
    const SurveyFile survey(path, access);

    const SurveyTerms before = survey.terms();
    const QString difference = before.differenceFrom(terms);
    if (earlier == Earlier::Resume && !difference.isEmpty() && !before.modelDigest.isEmpty())
        throw SurveyMismatch(path, QObject::tr("holds a survey made with %1").arg(difference));

    // Before a restart too, so that verdicts which know only their recordings' paths learn their sound.
    survey.findRoot();
    const qint64 moved = findFiles(survey, sources, progress.part(0));
    SurveyOutcome outcome;
    if (earlier == Earlier::Replace || !difference.isEmpty()) {
        outcome.thresholdsLapsed = !validatedThresholds(survey).empty();
        survey.restart(terms, model.card().classes);
    }
    survey.setTrainedOn(model.card());
    keepModelFacts(survey, ModelFacts::of(model.card(), plan.modelPath));
    const bool fromProject = isProjectFileName(plan.verdictsFrom);
    if (!plan.verdictsFrom.isEmpty() && !fromProject && QFileInfo(plan.verdictsFrom) != QFileInfo(path)) {
        const SurveyFile other(plan.verdictsFrom, SurveyFile::Access::Read);
        outcome.thresholdsLapsed |= !validatedThresholds(other).empty() && validatedThresholds(survey).empty();
        copyVerdicts(other, survey);
    }
    outcome.changes = listFiles(survey, sources, plan.places, model, plan.dropMissing, progress.part(listingShare));
    if (fromProject)
        mirrorProject(survey, Project(plan.verdictsFrom, Project::Access::Read), progress.part(0));
    outcome.kept = survey.status().done;
    outcome.changes.moved = outcome.kept > 0 ? moved : 0;
    listenToWaiting(survey, model, plan, progress.part(1 - listingShare));
    renewThresholds(survey);
    survey.completeFile();
    outcome.strandedRecords = countStrandedRecords(survey);
    outcome.status = survey.status();
    outcome.lowRates = lowRateNotes(survey);
    return outcome;
}

} // namespace tymbal
