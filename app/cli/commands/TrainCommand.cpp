#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/compare/report/TrialsFile.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"
#include "engine/model/FieldPipeline.h"
#include "engine/model/Training.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

/// An option that is given names the method; --set changes whichever it is.
void readMethod(const Arguments& arguments, const QString& option, const Catalogue& catalogue, MethodChoice& choice)
{
    if (arguments.has(option) && arguments.text(option) != choice.id)
        choice = arguments.method(option, catalogue);
    for (const auto& [key, value] : arguments.withSettings(choice.id, catalogue).settings)
        choice.settings[key] = value;
}

/// An option that only a recipe with a classifier has asks for the usual one of those.
Pipeline startingPipeline(const Arguments& arguments)
{
    const auto isGiven = [&](const char* option) { return arguments.has(option); };
    const auto isForField = [](const QString& setting) { return setting.trimmed().startsWith(fieldRecipe + '.'); };
    const bool ofClassifier =
        std::ranges::any_of(std::array{"classifier", "augment", "tune", "per-class", "top", "per-recording"},
                            isGiven) ||
        !std::ranges::all_of(arguments.texts("set"), isForField);
    return (arguments.has("recipe") ? arguments.text("recipe") == fieldRecipe : !ofClassifier) ? fieldPipeline()
                                                                                               : usualPipeline();
}

void readOptions(const Arguments& arguments, Pipeline& pipeline)
{
    readMethod(arguments, "recipe", trainableRecipes(), pipeline.recipe);
    if (!isField(pipeline) || arguments.has("classifier"))
        readMethod(arguments, "classifier", classifiers(), pipeline.classifier);
    if (!isField(pipeline) && !arguments.has("from") && !arguments.has("update"))
        pipeline.augmentation = usualAugmentation(pipeline.recipe.id);
    if (!isField(pipeline) || arguments.has("augment"))
        readMethod(arguments, "augment", augmentations(), pipeline.augmentation);
    arguments.checkSettingsAreFor({pipeline.recipe, pipeline.classifier, pipeline.augmentation});
    for (const auto& [option, count] : {std::pair("per-class", &pipeline.perClass),
                                        {"top", &pipeline.topFeatures},
                                        {"per-recording", &pipeline.instancesPerRecording}}) {
        if (arguments.has(option))
            *count = static_cast<int>(arguments.wholeNumber(option, 1, ComparisonPlan::highestCount));
    }
    pipeline.tune |= arguments.has("tune");
    if (arguments.has("seed"))
        pipeline.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    if (arguments.has("classes"))
        pipeline.data.classes = arguments.texts("classes");
    pipeline.data.purpose = Purpose::Train;
    checkTrainable(pipeline);
}

void runTrain(const Arguments& arguments, Console& console)
{
    if (arguments.has("trial") && !arguments.has("from"))
        throw UsageError(QObject::tr("--trial needs --from, the folder of a comparison's results"));
    if (arguments.has("update") && arguments.has("from"))
        throw UsageError(QObject::tr("give --update or --from, not both"));
    std::optional<Identifier> earlier;
    if (arguments.has("update"))
        earlier = Identifier::load(arguments.text("update"));
    TrialToTrain chosen{.pipeline = earlier ? earlier->card().pipeline : startingPipeline(arguments)};
    if (arguments.has("from"))
        chosen = readTrial(arguments.text("from"), arguments.texts("trial").value(0));
    const QString data =
        arguments.has("from") && !arguments.hasOperands() ? chosen.source.path : arguments.onlyOperand("DATA");
    const QString output = arguments.outputBesides({data});
    readOptions(arguments, chosen.pipeline);

    DataInput input(arguments, console, chosen.pipeline.data, chosen.source.grouping,
                    data == chosen.source.path ? chosen.source.columns : ChosenColumns());
    Dataset dataset = input.read(data);
    std::optional<Training> training;
    input.work([&](const Progress& progress) {
        training = train(std::move(dataset), chosen.pipeline, progress, !arguments.has("no-cache"),
                         earlier ? &*earlier : nullptr);
    });
    if (!training)
        return;
    input.report(training->dataset);
    training->identifier.save(output);
    ModelCard card = training->identifier.card();
    if (earlier && card.updates == 0) {
        console.say(
            QObject::tr("It was trained afresh. Only a field model is updated, and only with the same settings, "
                        "most of its classes and all of its recordings."));
    }
    card.notes.clear(); // They have been said.
    console.say(card.text());
}

void runCard(const Arguments& arguments, Console& console)
{
    console.print(Identifier::load(arguments.onlyOperand("MODEL")).card().text());
}

} // namespace

Command trainCommand()
{
    const Pipeline usual = usualPipeline();
    return {"train",
            "DATA -o MODEL",
            QObject::tr("Train a model on all of the labelled sound, and test it on held-out groups."),
            {options::output("MODEL", QObject::tr("The model file to write.")),
             {"from",
              QObject::tr("Train a trial of the comparison whose results are in this folder, with all its settings. "
                          "Without DATA, on the same data. Other options change it."),
              "RESULTS"},
             {"trial", QObject::tr("Which trial, by its name in summary.csv. The default is the leader."), "NAME"},
             {"update",
              QObject::tr("Teach this field model further, with its own settings. That takes a fifth of the time."),
              "MODEL"},
             {"recipe", QObject::tr("One of: %1. The default is %2.").arg(idsOf(trainableRecipes()), fieldRecipe), "R",
              fieldRecipe},
             {"classifier",
              QObject::tr("One of: %1. The default is %2. This and the like options train the recipe song, unless "
                          "another is given.")
                  .arg(idsOf(classifiers()), usual.classifier.id),
              "C", usual.classifier.id},
             {"augment",
              QObject::tr("One of: %1. The default is noise for song, else none.").arg(idsOf(augmentations())), "A"},
             {"tune", QObject::tr("Search for the classifier's best settings, within the training data.")},
             {"seed", QObject::tr("Decides the folds and the added noise. The default is 0."), "N", "0"},
             {"per-class", QObject::tr("Train on this many instances of each class."), "N"},
             {"top", QObject::tr("Keep this many of the most important features."), "N"},
             {"per-recording", QObject::tr("Use at most this many instances of a recording."), "N"},
             options::classes(),
             options::manifestColumns(),
             options::groupBy(),
             options::rank(),
             options::band(),
             options::settings(),
             options::force()},
            settingsHelp(trainableRecipes()) + settingsHelp(augmentations()) + settingsHelp(classifiers()),
            runTrain};
}

Command cardCommand()
{
    return {"card", "MODEL", QObject::tr("Show a model's classes, band, data and held-out scores."), {}, {}, runCard};
}

} // namespace tymbal::cli
