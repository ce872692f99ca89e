#include "app/gui/explore/MethodPicker.h"

#include "widgets/common/PlainText.h"
#include "widgets/common/SettingsForm.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSettings>
#include <QToolButton>

namespace tymbal {

MethodPicker::MethodPicker(const Catalogue& catalogue, const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent),
      m_catalogue(catalogue),
      m_key("explore/" + name),
      m_list(new QComboBox),
      m_unfold(new QToolButton)
{
    m_list->setObjectName(name);
    m_list->setAccessibleName(title);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const MethodInfo& each : catalogue.methods()) {
        m_list->addItem(each.title, each.id);
        m_list->setItemData(m_list->count() - 1, toolTipText(each.summary), Qt::ToolTipRole);
    }
    m_list->setCurrentIndex(std::max(0, m_list->findData(QSettings().value(m_key + "/id"))));
    m_unfold->setCheckable(true);
    m_unfold->setAutoRaise(true);
    m_unfold->setAccessibleName(tr("Settings of %1").arg(title));

    auto* row = new QHBoxLayout;
    row->addWidget(m_list, 1);
    row->addWidget(m_unfold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    makeForm();

    connect(m_unfold, &QToolButton::toggled, this, &MethodPicker::showFold);
    connect(m_list, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(m_key + "/id", method().id);
        makeForm();
        emit changed();
    });
}

MethodChoice MethodPicker::choice() const
{
    return {method().id, m_form->settings()};
}

const MethodInfo& MethodPicker::method() const
{
    return m_catalogue.methods()[m_list->currentIndex()];
}

void MethodPicker::makeForm()
{
    const QString key = m_key + '/' + method().id;
    delete std::exchange(m_form, new SettingsForm(method()));
    m_form->findChild<QFormLayout*>()->setRowWrapPolicy(QFormLayout::WrapLongRows);
    Settings settings;
    const QVariantMap saved = QSettings().value(key).toMap();
    for (const auto& [name, value] : saved.asKeyValueRange())
        settings[name] = value.toDouble();
    m_form->setSettings(settings);
    layout()->addWidget(m_form);
    m_list->setToolTip(toolTipText(method().summary));
    showFold();

    connect(m_form, &SettingsForm::changed, this, [this, key] {
        QVariantMap values;
        for (const auto& [name, value] : m_form->settings())
            values[name] = value;
        QSettings().setValue(key, values);
        showFold();
        emit changed();
    });
}

void MethodPicker::showFold()
{
    const bool hasSettings = !method().parameters.empty();
    // Settings outlast the session, so a change must show while they are folded away.
    m_unfold->setText((m_form->settings().empty() ? tr("Settings") : tr("Changed")) +
                      (m_unfold->isChecked() ? " ▾" : " ▸"));
    m_unfold->setEnabled(hasSettings);
    m_form->setVisible(hasSettings && m_unfold->isChecked());
}

} // namespace tymbal
