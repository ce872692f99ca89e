#include "app/gui/explore/BulkLabelling.h"

#include "app/gui/annotate/AnnotateContext.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/document/Document.h"
#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/explore/MapLabelling.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace tymbal {
namespace {

QString recordingsText(qint64 count)
{
    return counted(count, QObject::tr("%1 whole recording"), QObject::tr("%1 whole recordings"));
}

QString titleOf(const LabelBatch& batch)
{
    return (batch.caution.partly ? QObject::tr("%1, with half of the points selected, or fewer")
                                 : QObject::tr("%1, with most or all of the points selected"))
        .arg(batch.caution.whole ? recordingsText(batch.items) : segmentsText(batch.items));
}

QString explanationOf(const LabelBatch& batch, const LabelTree& labels)
{
    QStringList names;
    for (const LabelId id : batch.otherLabels)
        names << labels.nameOf(id);
    QStringList sentences;
    if (batch.caution.replaces)
        sentences << QObject::tr("This replaces a confirmed label: %1.").arg(listed(names, 6));
    else if (batch.caution.overlaps)
        sentences << QObject::tr("Their sound is shared with confirmed segments of: %1.").arg(listed(names, 6));
    else
        sentences << QObject::tr("No confirmed label is replaced.");
    if (batch.parts > 0)
        sentences << QObject::tr("Inside them, %1 will get the label too.").arg(segmentsText(batch.parts));
    return sentences.join(' ');
}

/// Keeps those of `batches` that the user ticks: none after Cancel.
void askWhich(QWidget* parent, std::vector<LabelBatch>& batches, const LabelTree& labels, const QString& name)
{
    QDialog dialog(parent);
    dialog.setObjectName("bulkLabelling");
    dialog.setWindowTitle(QObject::tr("Label the Selection"));
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(2);
    column->addWidget(headingLabel(QObject::tr("Give “%1” to:").arg(name)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(QObject::tr("Label", "a verb"), QDialogButtonBox::AcceptRole);
    accept->setEnabled(false);
    accept->setDefault(true);

    std::vector<QCheckBox*> ticks;
    for (const LabelBatch& batch : batches) {
        QCheckBox* tick = ticks.emplace_back(new QCheckBox(titleOf(batch)));
        QObject::connect(tick, &QCheckBox::toggled, accept,
                         [&ticks, accept] { accept->setEnabled(std::ranges::any_of(ticks, &QCheckBox::isChecked)); });
        tick->setChecked(batch.caution == LabelCaution{.whole = batch.caution.whole});
        QLabel* explanation = hintLabel(explanationOf(batch, labels));
        explanation->setIndent(qRound(1.3 * dialog.fontMetrics().height()));
        tick->setAccessibleDescription(explanation->text());
        column->addSpacing(10);
        column->addWidget(tick);
        column->addWidget(explanation);
    }
    column->addSpacing(14);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const int width = 76 * dialog.fontMetrics().averageCharWidth();
    dialog.resize(width, dialog.heightForWidth(width));

    const bool accepted = dialog.exec() == QDialog::Accepted;
    for (std::size_t i = batches.size(); i-- > 0;) {
        if (!accepted || !ticks[i]->isChecked())
            batches.erase(batches.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void apply(Document& document, const Changes<Label>& labels, std::vector<LabelBatch> batches, const QString& spelt,
           const std::function<void(const QString&)>& say)
{
    auto join = [labels, batches = std::move(batches)]() mutable {
        Delta delta{.labels = labels};
        for (LabelBatch& batch : batches)
            addBatch(delta, std::move(batch));
        return delta;
    };
    document.plan(manyItems, std::move(join), [&document, spelt, say](Delta delta) {
        QStringList done;
        if (!delta.segments.empty())
            done << segmentsText(std::ssize(delta.segments.after));
        if (!delta.recordings.empty())
            done << recordingsText(std::ssize(delta.recordings.after));
        const QString what = done.size() == 1 ? done[0] : QObject::tr("%1 and %2").arg(done[0], done[1]);
        document.edit(QObject::tr("Label %1").arg(what), std::move(delta),
                      std::bind_front(say, QObject::tr("Gave “%1” to %2.").arg(spelt, what)));
    });
}

} // namespace

void labelPoints(QWidget* parent, Document& document, const SoundMap& map, const std::vector<int>& points,
                 const QString& name, const std::function<void(const QString&)>& say)
{
    const Collection& collection = document.collection();
    LabelPlanner planner(collection.labels);
    const LabelId label = planner.ensure({{name}});
    const QString spelt = collection.labels.find(label) ? collection.labels.nameOf(label) : name;
    auto plan = [&document, map, points, label] {
        return planLabelling(map, points, label, document.collection(),
                             [&](RecordingId id) { return document.project()->segments(id); });
    };
    document.plan(manyItems, std::move(plan),
                  [=, &document, labels = planner.changes()](std::vector<LabelBatch> batches) {
                      if (batches.empty())
                          return say(QObject::tr("All of these have the label “%1” already.").arg(spelt));
                      if (batches.back().caution != LabelCaution())
                          askWhich(parent, batches, document.collection().labels, spelt);
                      if (!batches.empty())
                          apply(document, labels, std::move(batches), spelt, say);
                  });
}

} // namespace tymbal
