#include "engine/dataset/BandAnswer.h"

#include "engine/core/text/Text.h"
#include "engine/store/project/Project.h"

#include <QCryptographicHash>
#include <QObject>

namespace tymbal {

std::pair<QString, QString> bandAnswerSetting(const BandConflict& conflict, bool wider)
{
    // Without folders and labels, so that the answer outlives moving the project and renaming a class.
    QStringList identity;
    for (const QString& path : conflict.lowRateFiles)
        identity << path.section('/', -1);
    identity.sort();
    identity << QString::number(conflict.commonBand.highHz) << QString::number(conflict.widerBand.highHz);
    return {"band/" + QCryptographicHash::hash(identity.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex(),
            wider ? "wider" : "common"};
}

AnsweredDataset withBandAnswer(const QString& projectPath, DatasetRequest request,
                               const std::function<Dataset(const DatasetRequest&)>& prepare)
{
    Dataset dataset = prepare(request);
    if (!dataset.bandConflict)
        return {std::move(dataset)};
    const auto [name, wider] = bandAnswerSetting(*dataset.bandConflict, true);
    const QString answer = Project(projectPath, Project::Access::Read).value(name);
    if (answer != wider)
        return {std::move(dataset), answer.isEmpty()};
    request.band = dataset.bandConflict->widerBand;
    dataset = prepare(request);
    dataset.notes.prepend(QObject::tr("The band is %1, as was chosen for this project.").arg(bandText(*request.band)));
    return {std::move(dataset)};
}

} // namespace tymbal
