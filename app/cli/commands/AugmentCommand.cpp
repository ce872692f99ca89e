#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/export/VariantSet.h"

#include <QDir>

namespace tymbal::cli {
namespace {

void runAugment(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand("DATA");
    const QString output = arguments.outputFolder();
    VariantPlan plan{arguments.method("augment", augmentations())};
    arguments.checkSettingsAreFor({plan.augmentation});
    plan.windowSeconds = arguments.wholeNumber("window-ms", qRound(1000 * VariantPlan::shortestWindow),
                                               qRound(1000 * VariantPlan::longestWindow)) /
                         1000.0;
    plan.pad = !arguments.has("no-padding");
    plan.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    if (!QDir(output).isEmpty())
        throw UsageError(QObject::tr("%1 exists; --output takes a new or an empty folder").arg(output));

    DataInput input(arguments, console);
    Dataset dataset = input.read(data);
    std::size_t files = 0;
    input.work([&](const Progress& progress) { files = exportVariants(output, dataset, plan, progress); });
    input.report(dataset);
    console.say(
        QObject::tr("%1; band %2.")
            .arg(counted(files, QObject::tr("%1 file"), QObject::tr("%1 files")), bandText(dataset.analysis.band)));
}

} // namespace

Command augmentCommand()
{
    const QString usual = VariantPlan().augmentation.id;
    return {"augment",
            "DATA -o DIR",
            QObject::tr("Cut labelled sound into windows, and write each and its variants as WAV files."),
            {options::output("DIR", QObject::tr("A new or an empty folder.")),
             {"augment", QObject::tr("One of: %1. The default is %2.").arg(idsOf(augmentations()), usual), "A", usual},
             {"window-ms", QObject::tr("The length of a window. The default is 100."), "N", "100"},
             {"no-padding", QObject::tr("Do not bring shorter files to the window's length with silence.")},
             {"seed", QObject::tr("Decides the added noise. The default is 0."), "N", "0"},
             options::manifestColumns(),
             options::groupBy(),
             options::rank(),
             options::band(),
             options::settings()},
            settingsHelp(augmentations()),
            runAugment};
}

} // namespace tymbal::cli
