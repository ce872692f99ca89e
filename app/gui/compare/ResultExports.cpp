#include "ResultExports.h"

#include "ComparisonFiles.h"
#include "Files.h"
#include "MatrixDrawing.h"
#include "PlotExportDialog.h"
#include "Prompts.h"
#include "ScoreDrawing.h"
#include "ScoreText.h"
#include "Text.h"

#include <QDir>

namespace tymbal {
namespace {

QString matrixFileName(const MatrixSheet& sheet, int trial)
{
    const Trial& chosen = sheet.comparison->trials[trial];
    return QStringList{"confusion", chosen.recipe.id, chosen.classifier.id, levelId(sheet.level)}.join('_');
}

} // namespace

QString exportTables(QWidget* parent, const Comparison& comparison)
{
    const QString folder = askFolder(parent, QObject::tr("Export Tables into a Folder"));
    if (folder.isEmpty())
        return {};
    const QStringList earlier = earlierComparisonFiles(folder);
    if (!earlier.empty() &&
        ask(parent, QObject::tr("Replace the earlier results in %1?").arg(QDir::toNativeSeparators(folder)),
            QObject::tr("These files will be replaced or removed: %1.").arg(listed(earlier, 5)),
            {QObject::tr("Replace")}) != 0)
        return {};
    return attempt(parent, [&] { writeComparison(folder, comparison); }) ? folder : QString();
}

QString exportMatrixCsv(QWidget* parent, const MatrixSheet& sheet, int trial)
{
    const QString title =
        QObject::tr("Export the Matrix of %1, %2")
            .arg(trialTitle(*sheet.comparison, sheet.comparison->trials[trial]), levelText(sheet.level));
    const QString path = askFileToSave(parent, title, matrixFileName(sheet, trial), {QObject::tr("CSV table (*.csv)")});
    const auto write = [&] { writeFile(path, confusionCsv(sheet.classes(), sheet.matrix(trial))); };
    return !path.isEmpty() && attempt(parent, write) ? path : QString();
}

QString exportFigure(QWidget* parent, const MatrixSheet& sheet, bool scoresFirst)
{
    const Comparison& comparison = *sheet.comparison;
    const auto figureOf = [&](std::vector<int> trials) {
        return std::bind_front(matrixFigure,
                               MatrixSheet{sheet.comparison, std::move(trials), sheet.level, sheet.percentages});
    };
    std::vector<PlotOffer> offers = {{QObject::tr("All matrices"), "confusion_" + levelId(sheet.level)}};
    std::vector<int> all;
    for (int trial = 0; trial < std::ssize(comparison.trials); ++trial) {
        all.push_back(trial);
        offers.push_back({QObject::tr("Matrix: %1").arg(trialTitle(comparison, comparison.trials[trial])),
                          matrixFileName(sheet, trial), figureOf({trial})});
    }
    offers.front().draw = figureOf(all);
    offers.push_back({QObject::tr("Score plot"), "scores_" + levelId(sheet.level),
                      [&](const PageOptions& page) { return scoreFigure(comparison, sheet.level, page); }});

    const int shown = sheet.trials.size() == 1 ? sheet.trials.front() + 1 : 0;
    PlotExportDialog dialog(offers, scoresFirst ? offers.size() - 1 : shown, parent);
    dialog.exec();
    return dialog.savedPath();
}

} // namespace tymbal
