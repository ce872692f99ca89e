#include "app/cli/AudioInput.h"
#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/export/FeatureFiles.h"
#include "engine/features/augment/Augmentation.h"

namespace tymbal::cli {
namespace {

void writeFrames(const Arguments& arguments, const QString& audio, const QString& output, Console& console)
{
    if (arguments.has("recipe") && arguments.text("recipe") != "mfcc")
        throw UsageError(QObject::tr("--frames works only with --recipe mfcc"));
    for (const char* option : {"augment", "band", "set", "rank", "group-by", "per-recording"}) {
        if (arguments.has(option))
            throw UsageError(QObject::tr("--frames keeps to librosa's defaults, and takes no --%1").arg(option));
    }
    const int factor = timeExpansionOf(arguments);
    console.showProgress([&](const Progress& progress) {
        exportMfccFrames(output, readRecording(openAudio(audio, factor, progress)), progress);
    });
}

void runFeatures(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand(arguments.has("frames") ? "AUDIO" : "DATA");
    const QString output = arguments.outputBesides({data});
    if (arguments.has("frames")) {
        writeFrames(arguments, data, output, console);
        return;
    }
    if (arguments.has("time-expansion")) {
        throw UsageError(QObject::tr("--time-expansion works only with --frames; for a table, give the factors in a "
                                     "manifest's time_expansion column"));
    }
    if (output.endsWith(".npy", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("only --frames writes a .npy file; a table of instances is a .csv file"));

    FeaturePlan plan{arguments.method("recipe", recipes()), arguments.method("augment", augmentations())};
    arguments.checkSettingsAreFor({plan.recipe, plan.augmentation});
    plan.mostPerSound =
        arguments.has("per-recording") ? arguments.wholeNumber("per-recording", 1, everyInstance) : everyInstance;
    plan.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    plan.useCache = !arguments.has("no-cache");

    DataInput input(arguments, console);
    Dataset dataset = input.read(data);
    std::size_t rows = 0;
    input.work([&](const Progress& progress) { rows = exportFeatures(output, dataset, plan, progress); });
    input.report(dataset);
    console.say(
        QObject::tr("%1; band %2.")
            .arg(counted(rows, QObject::tr("%1 row"), QObject::tr("%1 rows")), bandText(dataset.analysis.band)));
}

} // namespace

Command featuresCommand()
{
    const QString defaultRecipe = recipes().methods().front().id;
    return {
        "features",
        "DATA -o OUT.csv",
        QObject::tr("Write the features of every instance, or with --frames the MFCCs of every frame of one file."),
        {options::output("FILE", QObject::tr("The table, or with --frames a .npy file.")),
         {"recipe", QObject::tr("One of: %1. The default is %2.").arg(idsOf(recipes()), defaultRecipe), "R",
          defaultRecipe},
         {"augment", QObject::tr("Add rows for variants: %1. The default is none.").arg(idsOf(augmentations())), "A",
          "none"},
         {"frames", QObject::tr("DATA is one audio file: write frames x 40 MFCCs, as librosa's defaults give them.")},
         options::timeExpansion(),
         {"seed", QObject::tr("Decides the added noise. The default is 0."), "N", "0"},
         {"per-recording", QObject::tr("Write at most this many instances of a recording, evenly spaced."), "N"},
         options::manifestColumns(),
         options::groupBy(),
         options::rank(),
         options::band(),
         options::settings(),
         options::force()},
        settingsHelp(recipes()) + settingsHelp(augmentations()),
        runFeatures};
}

} // namespace tymbal::cli
