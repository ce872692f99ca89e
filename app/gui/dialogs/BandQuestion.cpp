#include "BandQuestion.h"

#include "Prompts.h"
#include "Text.h"

#include <QCryptographicHash>
#include <QSettings>

namespace tymbal {
namespace {

/// Its value is whether the user chose the wider band.
QString answerKey(const QString& projectPath, const BandConflict& conflict)
{
    const QString identity = (QStringList(projectPath) + conflict.lowRateFiles + conflict.cutClasses).join('\n');
    return "compare/widerBand/" + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

std::variant<Dataset, BandConflict> prepareAsAnswered(const QString& projectPath, DatasetRequest request,
                                                      const Progress& progress)
{
    Dataset dataset = prepareDataset(projectPath, request, progress);
    if (!dataset.bandConflict)
        return dataset;
    const QVariant wider = QSettings().value(answerKey(projectPath, *dataset.bandConflict));
    if (!wider.isValid())
        return *dataset.bandConflict;
    if (!wider.toBool())
        return dataset;
    request.band = dataset.bandConflict->widerBand;
    return prepareDataset(projectPath, request, progress.part(0));
}

bool askAboutBand(QWidget* parent, const QString& projectPath, const BandConflict& conflict)
{
    QStringList files;
    for (const QString& path : conflict.lowRateFiles)
        files << path.section('/', -1);
    const QString few = counted(files.size(), QObject::tr("%1 recording"), QObject::tr("%1 recordings"));
    const QString common = bandText(conflict.commonBand);
    const QString wider = bandText(conflict.widerBand);
    const int answer =
        ask(parent, QObject::tr("Leave out %1 with a low sample rate?").arg(few),
            QObject::tr(
                "All recordings are heard in one band, so that no classifier can tell them apart by their recorder. "
                "The band that they all have, %1, misses most of the song of: %2.\n\n"
                "The band can be %3 without: %4.\n\n"
                "Your answer is kept for this project. To compare on another band later, set your own.")
                .arg(common, listed(conflict.cutClasses, 8), wider, listed(files, 8)),
            {QObject::tr("Leave Out, Use %1").arg(wider), QObject::tr("Keep All, Use %1").arg(common)});
    if (answer >= 0)
        QSettings().setValue(answerKey(projectPath, conflict), answer == 0);
    return answer >= 0;
}

} // namespace tymbal
