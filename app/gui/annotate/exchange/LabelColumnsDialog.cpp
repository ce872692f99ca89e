#include "app/gui/annotate/exchange/LabelColumnsDialog.h"

#include <QComboBox>

namespace tymbal {

LabelColumnsDialog::LabelColumnsDialog(const QString& question, const TablePreview& preview, QWidget* parent)
    : ColumnsDialog(question, preview,
                    tr("Only the start is needed: without an end or a duration, each row is a point. Other "
                       "columns are kept, and come back when you export a table."),
                    parent),
      m_preview(preview),
      m_timeUnit(addList(tr("&Times in"), {tr("seconds"), tr("milliseconds"), tr("samples"), tr("minutes")},
                         preview.timeUnit ? static_cast<int>(*preview.timeUnit) : -1)),
      m_frequencyUnit(addList(tr("&Frequencies in"), {tr("Hz"), tr("kHz")}, static_cast<int>(preview.frequencyUnit)))
{
    if (preview.labelsInHeadings)
        m_labelPlace = addList(tr("&Labels in"), {tr("the headings"), tr("one column")}, 0);
    const auto enableUnit = [this] {
        m_frequencyUnit->setEnabled(columnOf(Role::Low) >= 0 || columnOf(Role::High) >= 0);
    };
    enableUnit();
    connect(this, &ColumnsDialog::changed, this, enableUnit);
    connect(this, &ColumnsDialog::assigned, this, [this](const QString& id, qsizetype column) {
        follow(std::ranges::find(roles(), id, &RoleInfo::id)->role, column);
    });
}

ColumnChoice LabelColumnsDialog::choice() const
{
    ColumnChoice choice{.frequencyUnit = FrequencyUnit(m_frequencyUnit->currentIndex())};
    const ChosenColumns columns = chosen();
    for (const RoleInfo& info : roles())
        choice.columns[info.role] = columns.at(info.id);
    // Scores, and a column for each class, may come to light only once the times are known.
    for (const Role role : {Role::Confidence, Role::Label}) {
        const bool declined = m_preview.roles.contains(role) ||
                              (role == Role::Label && m_labelPlace && m_labelPlace->currentIndex() == 1);
        if (columnOf(role) < 0 && !declined)
            choice.columns.erase(role);
    }
    // Left alone, each column of times keeps the unit that its heading names.
    if (const auto unit = TimeUnit(m_timeUnit->currentIndex());
        unit != m_preview.timeUnit || columnOf(Role::Start) != tymbal::columnOf(m_preview.roles, Role::Start))
        choice.timeUnit = unit;
    return choice;
}

void LabelColumnsDialog::follow(Role role, qsizetype column)
{
    if (role == Role::End || role == Role::Duration)
        setColumn(infoOf(role == Role::End ? Role::Duration : Role::End).id, -1);
    if (role == Role::Label && m_labelPlace)
        m_labelPlace->setCurrentIndex(1);
    const Heading heading(m_preview.headings[column]);
    if (const auto unit = timeUnitIn(heading); unit && role == Role::Start)
        m_timeUnit->setCurrentIndex(static_cast<int>(*unit));
    if (const auto unit = frequencyUnitIn(heading); unit && (role == Role::Low || role == Role::High))
        m_frequencyUnit->setCurrentIndex(static_cast<int>(*unit));
}

} // namespace tymbal
