#include "engine/compare/report/TrialsFile.h"

#include "engine/compare/report/ComparisonText.h"
#include "engine/core/text/Text.h"
#include "engine/store/Cbor.h"
#include "engine/store/tables/TextFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace tymbal {
namespace {

struct Trials {
    DataSource source;
    QString leader;
    std::map<QString, Pipeline> pipelines;
};

void listFields(Trials& trials, const auto& field)
{
    field("data", trials.source.path);
    field("group_by", trials.source.grouping);
    field("columns", trials.source.columns);
    field("leader", trials.leader);
    field("trials", trials.pipelines);
}

Trials readTrials(const QString& path)
{
    const QJsonDocument json = QJsonDocument::fromJson(readTextFile(path).text.toUtf8());
    try {
        auto trials = fromCbor<Trials>(QCborMap::fromJsonObject(json.object()));
        DamagedData::unless(trials.pipelines.contains(trials.leader));
        for (const auto& [id, pipeline] : trials.pipelines)
            checkPipeline(pipeline);
        return trials;
    } catch (const Error& error) {
        throw FileError(path, error.message());
    }
}

} // namespace

DataSource DataSource::ofArguments(const QStringList& arguments)
{
    DataSource source{arguments.value(0)};
    for (qsizetype i = 1; i + 1 < arguments.size(); i += 2) {
        const QString& value = arguments[i + 1];
        if (arguments[i] == "--group-by")
            source.grouping = value;
        else if (arguments[i] == "--column")
            source.columns[value.section('=', 0, 0)] = value.section('=', 1);
    }
    return source;
}

QByteArray trialsJson(const Comparison& comparison, const DataSource& source)
{
    Trials trials{source, trialId(comparison.plan, comparison.trials[ranking(comparison, Level::Recording).front()])};
    for (const Trial& trial : comparison.trials)
        trials.pipelines[trialId(comparison.plan, trial)] = comparison.pipelineToTrain(trial);
    return QJsonDocument(toCbor(trials).toMap().toJsonObject()).toJson();
}

TrialToTrain readTrial(const QString& folder, const QString& id)
{
    const QString path = QDir(folder).filePath(trialsFileName);
    if (!QFileInfo::exists(path)) {
        throw FileError(
            folder,
            QObject::tr("holds no %1; name a folder that compare or Export All Tables wrote").arg(trialsFileName));
    }
    const Trials trials = readTrials(path);
    const auto found = trials.pipelines.find(id.isEmpty() ? trials.leader : id);
    if (found == trials.pipelines.end()) {
        QStringList ids;
        for (const auto& [known, pipeline] : trials.pipelines)
            ids << known;
        throw UsageError(QObject::tr("%1 has no trial \"%2\". Its trials are: %3.").arg(folder, id, listed(ids, 20)));
    }
    return {trials.source, found->second};
}

} // namespace tymbal
