#include "app/cli/AudioInput.h"
#include "app/cli/ManifestInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/audio/AudioFlaw.h"
#include "engine/core/Files.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/model/Identifier.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/survey/SurveyNotes.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

struct Answer {
    QString path;
    std::optional<Verdict> verdict;
    std::optional<FileError> problem;
    QString flaw;
    int timeExpansion = 1; ///< as a manifest gives it
    int sampleRate = 0;
};

/// Files keep the names that they were given; folders and manifests give theirs.
std::vector<Answer> filesOf(const QStringList& operands, const ChosenColumns& columns,
                            std::vector<ManifestReport>& manifests, const Progress& progress)
{
    std::vector<Answer> answers;
    for (const QString& operand : operands) {
        if (!QFileInfo(operand).isDir() && !isManifestFileName(operand)) {
            answers.push_back({operand});
            continue;
        }
        const Scan scan = scanForFiles({operand}, columns, progress);
        std::ranges::copy(scan.manifests, std::back_inserter(manifests));
        for (const FoundRecording& found : scan.found)
            answers.push_back(
                {.path = found.recording.path, .timeExpansion = qRound(found.recording.notes.timeExpansion)});
        for (const FileError& problem : scan.problems)
            answers.push_back({.problem = problem});
    }
    return answers;
}

void addRow(CsvWriter& csv, const QString& path, const Verdict& verdict)
{
    const auto rounded = [](double confidence) { return std::round(confidence * 1e4) / 1e4; };
    const Guess& best = verdict.best.front();
    csv << path << (verdict.kind == Verdict::Kind::Ancestor ? best.label : verdict.answer.label) << best.label
        << rounded(best.confidence) << verdict.answer.label << rounded(verdict.answer.confidence);
    for (std::size_t place = 1; place < 3; ++place) {
        const Guess guess = place < verdict.best.size() ? verdict.best[place] : Guess{{}, NAN};
        csv << guess.label << rounded(guess.confidence);
    }
    csv.endRow();
}

void runClassify(const Arguments& arguments, Console& console)
{
    QStringList operands = arguments.operands("MODEL");
    if (operands.size() < 2)
        throw UsageError(QObject::tr("give a MODEL, and then the AUDIO to classify"));
    const QString output = arguments.outputBesides(operands);
    const Identifier identifier = Identifier::load(operands.takeFirst());

    const int factor = timeExpansionOf(arguments);
    std::vector<Answer> answers;
    std::vector<ManifestReport> manifests;
    console.showProgress([&](const Progress& progress) {
        answers = filesOf(operands, manifestColumnsOf(arguments), manifests, progress.part(0));
        progress.setStage(QObject::tr("Classifying"));
        parallelFor(answers.size(), [&](std::size_t i) {
            try {
                if (answers[i].problem)
                    return;
                AudioReader audio = openAudio(
                    answers[i].path, answers[i].timeExpansion > 1 ? answers[i].timeExpansion : factor, progress);
                answers[i].sampleRate = audio.format().sampleRate;
                answers[i].flaw = flawOf(audio, progress);
                answers[i].verdict = identifier.classify(audio, progress.part(1.0 / answers.size()));
            } catch (const FileError& error) {
                answers[i].problem = error;
            }
        });
    });
    sayColumns(console, manifests);

    CsvWriter csv;
    for (const char* heading : {"file", "label", "best_label", "confidence", "safe_label", "safe_confidence",
                                "second_label", "second_confidence", "third_label", "third_confidence"})
        csv << heading;
    csv.endRow();
    qint64 count = 0;
    std::map<int, qint64> filesByRate;
    for (const auto& [path, verdict, problem, flaw, timeExpansion, sampleRate] : answers) {
        warn(console, {flaw});
        if (problem)
            console.fail(*problem);
        if (verdict) {
            addRow(csv, path, *verdict);
            ++count;
            ++filesByRate[sampleRate];
        }
    }
    if (count == 0)
        throw Error(QObject::tr("Nothing was classified."));
    warn(console, lowRateNotes(identifier.card(), filesByRate));
    writeFile(output, csv.bytes());
    console.say(counted(count, QObject::tr("Classified %1 recording."), QObject::tr("Classified %1 recordings.")));
}

} // namespace

Command classifyCommand()
{
    return {"classify",
            "MODEL AUDIO... -o OUT.csv",
            QObject::tr("Name the singer in each audio file, or in each of a folder's or a manifest's."),
            {options::output("OUT.csv", QObject::tr("The table to write.")), options::manifestColumns(),
             options::timeExpansion(), options::force()},
            {},
            runClassify};
}

} // namespace tymbal::cli
