#include "app/gui/dialogs/BandQuestion.h"

#include "app/gui/dialogs/Prompts.h"
#include "app/gui/document/Document.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/BandAnswer.h"

namespace tymbal {

std::variant<Dataset, BandConflict> prepareAsAnswered(const QString& projectPath, const DatasetRequest& request,
                                                      const Progress& progress)
{
    auto [dataset, unanswered] = withBandAnswer(projectPath, request, [&](const DatasetRequest& asked) {
        return prepareDataset(projectPath, asked, asked == request ? progress : progress.part(0));
    });
    if (unanswered)
        return *dataset.bandConflict;
    return std::move(dataset);
}

void askAboutBand(QWidget* parent, Document& document, const BandConflict& conflict, std::function<void()> answered)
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
    const auto [name, value] = bandAnswerSetting(conflict, answer == 0);
    if (answer >= 0 && document.project())
        document.setValue(name, value, std::move(answered));
}

} // namespace tymbal
