#pragma once

#include "engine/compare/kept/ComparisonArchive.h"
#include "engine/model/Doubts.h"
#include "engine/store/project/Project.h"
#include "engine/survey/SurveyDetections.h"

#include <QFileInfo>

/// All that a saved file holds, as lines of text, for comparing with the text that a release wrote of the same file.
/// When a type changes, change the code here so that the text stays the same. Never change the text.
namespace tymbal::test {

class StoredContent {
public:
    const QStringList& lines() const { return m_lines; }

    void add(const Project& project)
    {
        const LabelTree& labels = project.collection().labels;
        for (const LabelId id : labels.inOrder()) {
            const Label& label = *labels.find(id);
            line("label", id, label.parent, label.name, label.rank, label.colour, label.key);
        }
        for (const auto& [id, recording] : project.collection().recordings) {
            const RecorderNotes& notes = recording.notes;
            line("recording", id, fileOf(recording.path), recording.format, recording.group, recording.label,
                 recording.fullyLabelled, recording.synthetic, fileOf(recording.cutFrom), recording.cutShort,
                 recording.fields, recording.stamp.bytes, recording.stamp.modifiedMs, recording.stamp.digest);
            line("  notes", notes.timestamp, notes.temperatureC, notes.temperatureSource, notes.device, notes.latitude,
                 notes.longitude, notes.timeExpansion);
            line("  counts", project.tally().of(id).proposed, project.tally().of(id).confirmed);
            for (const Segment& each : project.segments(id)) {
                line("  segment", each.id, each.span, each.tier, each.label, each.note, each.status, each.source.text(),
                     each.confidence, each.songType, each.certainty, each.otherColumns);
            }
        }
        for (const char* key : {"survey/model", "survey/results", "survey/learnt"})
            line(key, fileOf(project.value(key)));
        for (const auto& [recording, span, label, guess] : doubtsFrom(project.value("survey/doubts")))
            line("doubt", recording, span, label, guess);
        for (const KeptRun& run : project.runs()) {
            const RunSummary summary = readSummary(run.summary);
            line("run", run.id, run.timeMs, summary.description, summary.leader, summary.accuracy, summary.trials);
            add(readComparison({run.summary, project.runContent(run.id)}));
        }
    }

    void add(const SurveyFile& survey)
    {
        const SurveyTerms terms = survey.terms();
        const SurveyStatus status = survey.status();
        line("terms", terms.modelDigest, terms.version, terms.threshold, terms.shard.index, terms.shard.count,
             terms.timeExpansion);
        line("status", status.listed, status.done, status.waiting, status.failed, status.detections,
             status.doneSeconds);
        for (const QString& source : survey.sources())
            line("source", fileOf(source));
        for (const QString& label : survey.labels())
            line("label", label, survey.lineageOf(label).front().name, survey.lineageOf(label).size());
        survey.forEachProblem([&](const FileError& problem) { line("problem", problem.cause()); });
        for (const SurveyEntry& entry : findDetections(survey, {.which = DetectionQuery::Which::All}, 1000).entries)
            line("review", entry.id, entry.detection.span, entry.review);
        addDetections(survey);
    }

    void addDetections(const SurveyFile& survey)
    {
        forEachSurveyed(survey, {}, [&](const Recording& recording, const QString& site, auto entries) {
            line("file", fileOf(recording.path), site, recording.format, recording.notes.timestamp);
            for (const SurveyEntry& entry : entries) {
                const Detection& found = entry.detection;
                line("  detection", found.span, found.excerpt, found.answer, found.best, entry.clockTime());
            }
        });
    }

    void add(const ModelCard& card)
    {
        line("card", card.madeBy, card.created, card.pipeline.seed, card.analysis.sampleRate, card.analysis.band,
             card.band());
        line("methods", card.recipe, card.pipeline.augmentation, card.pipeline.classifier, card.notes);
        for (const ModelCard::Class& each : card.classes)
            line("class", each.name, each.ancestors, each.recordings, each.groups, each.seconds, each.recall);
        if (const auto& held = card.heldOut)
            line("scores", held->folds, held->recordings, held->accuracy, held->macroF1, held->topThree,
                 held->namedShare);
    }

    /// The model's answer for the recording, and its scores for the first and the last instance.
    void addAnswer(const Identifier& model, const QString& path)
    {
        AudioReader audio(path);
        const Verdict verdict = model.classify(audio, {});
        const auto instances = model.score(audio, {audio.format().whole()}, {});
        line("answer", fileOf(path), verdict.kind, verdict.answer, verdict.best, instances.size());
        for (const auto& instance : {instances.front(), instances.back()})
            line("  instance", instance.span, instance.scores);
    }

private:
    void add(const Comparison& run)
    {
        const ComparisonPlan& plan = run.plan;
        const Dataset& data = run.dataset;
        line("  plan", plan.recipes, plan.classifiers, plan.folds, plan.seed, plan.instancesPerRecording,
             plan.augmentations, plan.windows, plan.perClass, plan.topFeatures, plan.ablation, plan.tune, plan.folding,
             plan.showLeak, plan.importance);
        line("  request", data.request.band, data.request.rank, QString(data.fingerprint.toHex()));
        line("  dataset", data.classes, data.ancestors, data.groups, data.analysis.sampleRate, data.analysis.band,
             data.notes, run.folds, run.foldCount, run.plannedTrials, run.madeBy);
        for (const FileError& problem : data.problems)
            line("  problem", problem.cause());
        for (const Sound& sound : data.sounds) {
            line("  sound", sound.recording.id, fileOf(sound.recording.path), sound.recording.format,
                 sound.recording.synthetic, sound.classIndex, sound.group, sound.spans);
        }
        for (const TestedFeatures* last = nullptr; const Trial& trial : run.trials) {
            if (std::exchange(last, trial.features.get()) != trial.features.get())
                line("  features", last->recipe, last->names, last->importance, last->instances);
            line("  trial", trial.recipe, trial.classifier, trial.augmentation, trial.perClass, trial.topFeatures,
                 trial.tuned, trial.seconds, trial.leak);
            for (const Level level : bothLevels) {
                const Outcome& outcome = trial.outcome(level);
                line("    outcome", outcome.predictions, outcome.topThree, outcome.matrix);
            }
        }
    }

    static QString fileOf(const QString& path) { return QFileInfo(path).fileName(); }

    void line(const char* title, const auto&... values) { m_lines << title + (' ' + words(values...)); }
    static QString words(const auto&... values) { return QStringList{text(values)...}.join(' '); }

    static QString text(const QString& value) { return '"' + QString(value).replace('\n', "\\n") + '"'; }
    static QString text(double value) { return QString::number(value, 'g', 9); }
    static QString text(float value) { return QString::number(value, 'f', 4); }
    static QString text(const Band& band) { return words(band.lowHz, band.highHz); }
    static QString text(const Span& span) { return words(span.range.start, span.range.end, span.channel, span.band); }
    static QString text(const AudioFormat& format) { return words(format.sampleRate, format.channels, format.frames); }
    static QString text(const Guess& guess) { return words(guess.label, guess.confidence); }
    static QString text(const Instance& instance) { return words(instance.sound, instance.span); }
    static QString text(const MethodChoice& choice) { return words(choice.id, choice.settings); }

    static QString text(const ConfusionMatrix& matrix)
    {
        std::vector<std::int64_t> counts(matrix.classCount() * matrix.classCount());
        for (int i = 0; i < std::ssize(counts); ++i)
            counts[i] = matrix.count(i / matrix.classCount(), i % matrix.classCount());
        return text(counts);
    }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    static QString text(Whole value)
    {
        return QString::number(static_cast<qint64>(value));
    }

    template <class Value>
    static QString text(const std::optional<Value>& value)
    {
        return value ? text(*value) : "none";
    }

    template <class Key, class Value>
    static QString text(const std::pair<Key, Value>& pair)
    {
        return words(pair.first, pair.second);
    }

    static QString text(const std::ranges::range auto& values)
    {
        QStringList texts{"["};
        for (const auto& value : values)
            texts << text(value);
        return texts.join(' ') + " ]";
    }

    QStringList m_lines;
};

} // namespace tymbal::test
