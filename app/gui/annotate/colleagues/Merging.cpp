#include "app/gui/annotate/colleagues/Merging.h"

#include "app/gui/annotate/colleagues/MergeDialog.h"
#include "app/gui/dialogs/PersonName.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/plates/PlateSaving.h"
#include "engine/colleagues/deposit/Deposit.h"
#include "engine/colleagues/merge/MergePlan.h"
#include "engine/core/text/Text.h"

#include <QDir>

namespace tymbal {

void reviewMerge(const AnnotateContext& context, MergePlan plan, const QString& source,
                 const std::function<void()>& addAll)
{
    if (plan.differences.empty() && plan.agreementByTier.empty()) {
        return context.tell(withProblems(
            (QStringList(QObject::tr("There is nothing to merge from %1.").arg(source)) + plan.notes).join(' '),
            plan.problems));
    }
    if (plan.colleague.isEmpty())
        plan.colleague = QObject::tr("Colleague");
    MergeDialog dialog(plan, source, context.player, &context.workspace);
    if (addAll)
        dialog.offerToAddAll();
    const int answer = dialog.exec();
    if (answer == MergeDialog::addAll)
        addAll();
    if (answer != QDialog::Accepted)
        return;

    Document& document = context.document;
    std::set<RecordingId> changed;
    qint64 taken = 0;
    for (const MarkDifference& difference : plan.differences) {
        if (difference.taken) {
            changed.insert(difference.recording);
            ++taken;
        }
    }
    const Notice outcome{
        QObject::tr("Took %L1 of %2 from %3. Undo takes them all back.")
            .arg(taken)
            .arg(counted(std::ssize(plan.differences), QObject::tr("%1 difference"), QObject::tr("%1 differences")),
                 source)};
    document.edit(QObject::tr("Merge a Colleague's Work"),
                  mergeDelta(plan, document.collection(), context.segmentIds()), [context, changed, outcome] {
                      if (!changed.empty() && !changed.contains(context.document.currentId()))
                          context.document.setCurrent(*changed.begin());
                      context.tell(outcome);
                  });
}

void signEdits(const AnnotateContext& context)
{
    Document& document = context.document;
    QObject::connect(&document, &Document::changed, &context.workspace, [&document] {
        if (const QString name = personName(); document.project()->value(lastEditorValue) != name)
            document.setValue(lastEditorValue, name);
    });
}

void askToDeposit(const AnnotateContext& context)
{
    const QString project = context.document.project()->path();
    const QString chosen = askFolder(&context.workspace, QObject::tr("Choose Where the Deposit Goes"));
    if (chosen.isEmpty())
        return;
    // A folder that is in use gets a new one within it.
    QString folder = chosen;
    for (int copy = 1; QFileInfo::exists(folder) && !QDir(folder).isEmpty(); ++copy) {
        folder = QDir(chosen).filePath(QFileInfo(project).completeBaseName() + "_deposit" +
                                       (copy > 1 ? '_' + QString::number(copy) : QString()));
    }
    context.jobs.start(
        QObject::tr("Writing the deposit"),
        [project, folder](const Progress& progress) { return writeDeposit(project, folder, depositPlate, progress); },
        [context, folder](const Deposit& deposit) {
            context.tell(withProblems(depositSummary(deposit, folder), deposit.problems));
        });
}

} // namespace tymbal
