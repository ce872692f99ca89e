#include "widgets/labels/LabelDialogs.h"

#include "engine/core/text/Terms.h"
#include "engine/store/tables/Manifest.h"
#include "widgets/common/Icons.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tymbal {
namespace {

/// Lists every label but `without` and those below it, indented as in the tree.
void addLabels(QComboBox& combo, const LabelTree& labels, LabelId without, LabelId parent = LabelId::None,
               int depth = 0)
{
    for (const LabelId id : labels.children(parent)) {
        if (id == without)
            continue;
        const Label& label = *labels.find(id);
        combo.addItem(swatch(QColor(label.colour)), QString(2 * depth, ' ') + label.name,
                      static_cast<qint64>(number(id)));
        addLabels(combo, labels, without, id, depth + 1);
    }
    combo.setIconSize({11, 11});
    combo.setMaxVisibleItems(20);
}

QPushButton* addButtons(QDialog& dialog, QFormLayout& form)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.addRow(buttons);
    dialog.setMinimumWidth(380);
    return buttons->button(QDialogButtonBox::Ok);
}

/// The rank that usually comes below `rank`.
QString rankBelow(const QString& rank)
{
    static const QStringList usual = {"order", "family", "subfamily", "genus", "species"};
    return usual.contains(rank) ? usual.value(usual.indexOf(rank) + 1) : QString();
}

/// Sets the role of `label`. It stays ticked below a label of background, and for the name that results give to that.
QCheckBox* backgroundBox(const LabelTree& labels, Label& label, const QLineEdit* name, const QComboBox* above)
{
    auto* box = new QCheckBox(QObject::tr("Back&ground: no insect's song"));
    box->setObjectName("background");
    box->setToolTip(toolTipText(QObject::tr("Models learn to ignore the sound of this label, and of all below it.")));
    const auto refresh = [=, &labels, &label] {
        const bool bound = usualRole(name->text()) == LabelRole::Background ||
                           labels.roleOf(LabelId(above->currentData().toLongLong())) == LabelRole::Background;
        box->setEnabled(!bound);
        box->setChecked(bound || label.role == LabelRole::Background);
    };
    QObject::connect(name, &QLineEdit::textChanged, box, refresh);
    QObject::connect(above, &QComboBox::currentIndexChanged, box, refresh);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&label](bool ticked) { label.role = ticked ? LabelRole::Background : LabelRole::Song; });
    refresh();
    return box;
}

} // namespace

std::optional<Label> askLabelDetails(QWidget* parent, const LabelTree& labels, Label label)
{
    const bool isNew = !labels.find(label.id);
    QDialog dialog(parent);
    dialog.setWindowTitle(isNew ? QObject::tr("New Label") : QObject::tr("Edit Label"));
    auto* name = new QLineEdit(label.name);
    name->selectAll();

    auto* above = new QComboBox;
    above->setObjectName("parent");
    above->addItem(QObject::tr("Nothing: a top label"), 0);
    addLabels(*above, labels, label.id);
    above->setCurrentIndex(std::max(0, above->findData(static_cast<qint64>(number(label.parent)))));

    auto* rank = new QComboBox;
    rank->setEditable(true);
    rank->addItems(QStringList("") + termTexts(Term::Rank, taxonomicRanks()));
    const Label* parentLabel = labels.find(label.parent);
    rank->setCurrentText(termText(Term::Rank, isNew && parentLabel ? rankBelow(parentLabel->rank) : label.rank));

    auto* key = new QComboBox;
    key->setObjectName("key");
    key->addItem(QObject::tr("None", "no number key"));
    for (int digit = 1; digit <= 9; ++digit)
        key->addItem(QString::number(digit));
    for (const LabelId id : labels.inOrder()) {
        if (const Label& other = *labels.find(id); other.key > 0 && id != label.id)
            key->setItemText(other.key, QObject::tr("%1, taken from %2").arg(QString::number(other.key), other.name));
    }
    key->setCurrentIndex(label.key);

    auto* colour = new QPushButton(swatch(QColor(label.colour)), QObject::tr("Choose…"));
    colour->setAutoDefault(false);
    QObject::connect(colour, &QPushButton::clicked, &dialog, [&] {
        if (const QColor chosen = QColorDialog::getColor(QColor(label.colour), &dialog); chosen.isValid()) {
            label.colour = chosen.rgb() & RGB_MASK;
            colour->setIcon(swatch(chosen));
        }
    });

    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&Name"), name);
    form->addRow(QObject::tr("&Belongs to"), above);
    form->addRow(QObject::tr("&Rank"), rank);
    form->addRow(QString(), backgroundBox(labels, label, name, above));
    form->addRow(QObject::tr("Number &key"), key);
    form->addRow(QObject::tr("Co&lour"), colour);
    QPushButton* ok = addButtons(dialog, *form);
    const auto checkName = [&] { ok->setEnabled(!name->text().trimmed().isEmpty()); };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, checkName);
    checkName();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    label.name = name->text().simplified();
    label.parent = LabelId(above->currentData().toLongLong());
    label.rank = storedTerm(Term::Rank, rank->currentText().trimmed());
    label.key = key->currentIndex();
    if (usualRole(label.name) == LabelRole::Background)
        label.role = LabelRole::Background;
    return label;
}

std::optional<LabelId> askMergeTarget(QWidget* parent, const LabelTree& labels, LabelId leaving)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Merge Labels"));
    auto* target = new QComboBox;
    addLabels(*target, labels, leaving);
    auto* form = new QFormLayout(&dialog);
    QLabel* explanation =
        plainLabel(QObject::tr("Every segment and recording labelled “%1” gets the label below, and “%1” goes.")
                       .arg(labels.nameOf(leaving)));
    explanation->setWordWrap(true);
    form->addRow(explanation);
    form->addRow(QObject::tr("Merge &into"), target);
    addButtons(dialog, *form)->setEnabled(target->count() > 0);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return LabelId(target->currentData().toLongLong());
}

} // namespace tymbal
