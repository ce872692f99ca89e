#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/survey/evaluation/EvaluationFiles.h"
#include "engine/survey/evaluation/EvaluationTables.h"
#include "engine/survey/evaluation/EvaluationText.h"

#include <QDir>

namespace tymbal::cli {
namespace {

void printScores(const Evaluation& evaluation, Console& console)
{
    const std::vector<ScoreRow> rows = scoreRows(evaluation);
    if (rows.empty())
        return;
    QStringList lines(std::ssize(rows) + 1);
    const auto addColumn = [&](const QString& title, const auto& textOf) {
        QStringList cells = {title};
        std::ranges::transform(rows, std::back_inserter(cells), textOf);
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype i = 0; i < cells.size(); ++i)
            lines[i] += lines[i].isEmpty() ? cells[i].leftJustified(width) : cells[i].rightJustified(width + 2);
    };
    addColumn(QObject::tr("Class"), [](const ScoreRow& row) { return row.name.plain(); });
    for (const ScoreColumn& column : scoreColumns())
        addColumn(column.title, [&](const ScoreRow& row) { return column.text(*row.score); });
    console.print(lines.join('\n'));
}

void runEvaluate(const Arguments& arguments, Console& console)
{
    const QStringList operands = arguments.operands("MODEL");
    if (operands.size() != 2)
        throw UsageError(QObject::tr("give a MODEL and then one DATA"));
    const EvaluationPlan plan{
        .modelPath = absolutePathOf(operands[0]),
        .dataPath = absolutePathOf(operands[1]),
        .testSet = testSetByField(arguments),
        .threshold = arguments.number("threshold", 0, 1),
        .blockSeconds = arguments.number("block", EvaluationPlan::shortestBlock, EvaluationPlan::longestBlock),
        .fullyLabelled = arguments.has("fully-labelled"),
        .grouping = arguments.has("group-by") ? arguments.text("group-by") : QString(),
        .columns = manifestColumnsOf(arguments)};
    const QString output = arguments.outputFolder();
    for (const QString& name : earlierEvaluationFiles(output)) {
        if (QFileInfo(QDir(output), name) == QFileInfo(plan.dataPath))
            throw UsageError(QObject::tr("the results would replace %1; give another folder").arg(plan.dataPath));
        arguments.checkMayReplace(QDir(output).filePath(name));
    }

    DataInput input(console, groupingFrom(arguments), plan.columns);
    std::vector<FileError> unread;
    const LabelledData data = input.load(operands[1], unread);
    Evaluation evaluation;
    input.work([&](const Progress& progress) { evaluation = evaluate(plan, data, progress); });
    evaluation.problems.insert(evaluation.problems.begin(), unread.begin(), unread.end());
    input.fail(evaluation.problems);
    input.say(notesOn(evaluation));
    console.print(descriptionOf(evaluation));
    printScores(evaluation, console);
    for (const QString& finding : findingsOf(evaluation))
        console.print(finding);
    writeEvaluation(output, evaluation);
}

} // namespace

Command evaluateCommand()
{
    const QString threshold = QString::number(EvaluationPlan().threshold);
    const QString block = QString::number(EvaluationPlan().blockSeconds);
    return {"evaluate",
            "MODEL DATA -o DIR",
            QObject::tr("Score a model's survey of annotated recordings that did not train it."),
            {options::output("DIR", QObject::tr("The folder for the report, its tables and its figures.")),
             {"threshold",
              QObject::tr("The least confidence of a detection, from 0 to 1. The default is %1.").arg(threshold), "P",
              threshold},
             {"block",
              QObject::tr("Score segments and boxes in blocks of this many seconds. The default is %1.").arg(block),
              "S", block},
             {"fully-labelled", QObject::tr("In each recording that has segments or boxes, they mark every song.")},
             {"test-by",
              QObject::tr("Score only the recordings whose field has this value, such as site=B; repeat it for more "
                          "values. By default a split column's test rows are scored, and with none, all."),
              "FIELD=VALUE"},
             options::manifestColumns(),
             options::groupBy(),
             options::force()},
            {},
            runEvaluate};
}

} // namespace tymbal::cli
