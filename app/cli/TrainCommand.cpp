#include "Augmentation.h"
#include "Commands.h"
#include "DataInput.h"
#include "Training.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

void runTrain(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand("DATA");
    const QString output = arguments.outputBesides({data});
    TrainingPlan plan{arguments.method("recipe", recipes()), {arguments.method("classifier", classifiers())}};
    plan.learner.tune = arguments.has("tune");
    const MethodChoice augmentation =
        arguments.has("augment") ? arguments.method("augment", augmentations())
                                 : arguments.withSettings(usualAugmentation(plan.recipe.id).id, augmentations());
    plan.augmentation = augmentation;
    arguments.checkSettingsAreFor({plan.recipe, plan.learner.classifier, augmentation});
    plan.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    plan.useCache = !arguments.has("no-cache");

    DataInput input(arguments, console);
    Dataset dataset = input.read(data, true);
    std::optional<Training> training;
    input.work([&](const Progress& progress) { training = train(std::move(dataset), plan, progress); });
    if (!training)
        return;
    input.report(training->dataset);
    training->identifier.save(output);
    ModelCard card = training->identifier.card();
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
    const TrainingPlan usual;
    const auto choice = [](const QString& name, const Catalogue& catalogue, const QString& value, const QString& id) {
        return QCommandLineOption(name, QObject::tr("One of: %1. The default is %2.").arg(idsOf(catalogue), id), value,
                                  id);
    };
    return {"train",
            "DATA -o MODEL",
            QObject::tr("Train a model on all of the labelled sound, and test it on held-out groups."),
            {options::output("MODEL", QObject::tr("The model file to write.")),
             choice("recipe", recipes(), "R", usual.recipe.id),
             choice("classifier", classifiers(), "C", usual.learner.classifier.id),
             {"augment",
              QObject::tr("One of: %1. The default is noise for song, else none.").arg(idsOf(augmentations())), "A"},
             {"tune", QObject::tr("Search for the classifier's best settings, within the training data.")},
             {"seed", QObject::tr("Decides the folds and the added noise. The default is 0."), "N", "0"},
             options::groupBy(),
             options::rank(),
             options::band(),
             options::settings(),
             options::force()},
            settingsHelp(recipes()) + settingsHelp(augmentations()) + settingsHelp(classifiers()),
            runTrain};
}

Command cardCommand()
{
    return {"card", "MODEL", QObject::tr("Show a model's classes, band, data and held-out scores."), {}, {}, runCard};
}

} // namespace tymbal::cli
