#include "app/gui/dialogs/ManifestQuestions.h"

#include "app/gui/dialogs/ColumnsDialog.h"

#include <QFileInfo>

namespace tymbal {

std::optional<ChosenColumns> askManifestColumns(QWidget* parent, const QString& question, const ColumnPreview& columns)
{
    ColumnsDialog dialog(question, columns,
                         QObject::tr("Only the audio files are needed. A row with a machine's score gets no label, "
                                     "unless its status is confirmed. Other columns become fields of the recordings."),
                         parent);
    dialog.forgetGuesses();
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

std::optional<ChosenColumns> askManifestColumns(QWidget* parent, const ManifestQuestion& question)
{
    return askManifestColumns(parent, QString("%1 %2.").arg(QFileInfo(question.path()).fileName(), question.cause()),
                              question.columns());
}

} // namespace tymbal
