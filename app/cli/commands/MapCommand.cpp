#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/Files.h"
#include "engine/explore/SoundMap.h"

namespace tymbal::cli {
namespace {

MapScope scopeFrom(const Arguments& arguments)
{
    MapScope scope{.labelledOnly = arguments.has("labelled-only")};
    if (arguments.has("tier") && arguments.has("whole-recordings"))
        throw UsageError(QObject::tr("--tier and --whole-recordings exclude each other"));
    if (arguments.has("tier"))
        scope = {MapScope::Kind::Tier, arguments.text("tier"), scope.labelledOnly};
    else if (arguments.has("whole-recordings"))
        scope.kind = MapScope::Kind::Recordings;
    return scope;
}

void runMap(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand("DATA");
    const QString output = arguments.outputBesides({data});
    const MapScope scope = scopeFrom(arguments);
    const MethodChoice method = arguments.method("method", mapMethods());
    const MapPlan plan{arguments.method("recipe", recipes()), arguments.method("augment", augmentations()),
                       static_cast<int>(arguments.wholeNumber("points", 1, MapPlan::pointLimit)),
                       static_cast<std::uint64_t>(arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max())),
                       !arguments.has("no-cache")};
    arguments.checkSettingsAreFor({method, plan.recipe, plan.augmentation});

    DataInput input(arguments, console);
    MapSource source;
    QString rank;
    input.read(data, [&](const Collection& collection, const SegmentSource& segmentsOf, const DatasetRequest& request,
                         const Progress& progress) {
        rank = request.rank;
        raisedLabels(collection.labels, rank); // refuses an unknown rank before the long work
        source = gatherMapSource(collection, segmentsOf, scope, request.band, progress);
        return source.dataset;
    });
    const LabelTree labels = source.labels;
    SoundMap map;
    MapLayout layout;
    input.work([&](const Progress& progress) {
        map = extractMapPoints(std::move(source), plan, progress.part(0.5));
        layout = layOutMap(*map.features, method, plan.seed, progress.part(0.5));
    });
    input.report(map.dataset);
    writeFile(output, mapCsv(map, layout.placement.places, labels, rank));
    console.say((coverageNotes(map) << describeMap(map, layout)).join('\n'));
}

QCommandLineOption methodOption(const QString& name, const QString& valueName, const Catalogue& catalogue)
{
    const QString usual = catalogue.methods().front().id;
    return {name, QObject::tr("One of: %1. The default is %2.").arg(idsOf(catalogue), usual), valueName, usual};
}

} // namespace

Command mapCommand()
{
    const QString usualPoints = QString::number(MapPlan().mostPoints);
    return {"map",
            "DATA -o OUT.csv",
            QObject::tr("Place short pieces of sound on a plane, so that similar ones lie together."),
            {options::output("OUT.csv", QObject::tr("The table of points.")),
             methodOption("method", "M", mapMethods()),
             methodOption("recipe", "R", recipes()),
             methodOption("augment", "A", augmentations()),
             {"points", QObject::tr("At most this many points. The default is %1.").arg(usualPoints), "N", usualPoints},
             {"tier", QObject::tr("Map only the segments of this tier, such as echeme."), "TIER"},
             {"whole-recordings", QObject::tr("Map every recording as a whole, whatever its segments.")},
             {"labelled-only", QObject::tr("Leave out proposals, and sound that has no label.")},
             {"seed", QObject::tr("Decides all that is random. The default is 0."), "N", "0"},
             options::manifestColumns(),
             options::groupBy(),
             options::rank(),
             options::band(),
             options::settings(),
             options::force()},
            settingsHelp(mapMethods()) + settingsHelp(recipes()) + settingsHelp(augmentations()),
            runMap};
}

} // namespace tymbal::cli
