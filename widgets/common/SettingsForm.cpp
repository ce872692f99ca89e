#include "SettingsForm.h"

#include "PlainText.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

#include <cmath>

namespace tymbal {

SettingsForm::SettingsForm(const MethodInfo& method, QWidget* parent) : QWidget(parent)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    for (const Parameter& parameter : method.parameters) {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(method.id + '.' + parameter.key);
        field->setDecimals(parameter.decimals);
        field->setRange(parameter.minimum, parameter.maximum);
        const double magnitude = std::floor(std::log10(std::max(std::abs(parameter.defaultValue), 1e-9) / 2));
        field->setSingleStep(std::pow(10.0, std::max<double>(magnitude, -parameter.decimals)));
        field->setValue(parameter.defaultValue);
        field->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
        field->setSpecialValueText(parameter.minimumIsAutomatic ? tr("Automatic") : QString());
        field->setToolTip(toolTipText(parameter.help));
        field->setKeyboardTracking(false);
        connect(field, &QDoubleSpinBox::valueChanged, this, &SettingsForm::changed);
        form->addRow(parameter.title, field);
        form->labelForField(field)->setToolTip(field->toolTip());
        m_fields.emplace_back(parameter, field);
    }
}

Settings SettingsForm::settings() const
{
    Settings settings;
    for (const auto& [parameter, field] : m_fields) {
        if (field->value() != parameter.defaultValue)
            settings[parameter.key] = field->value();
    }
    return settings;
}

void SettingsForm::setSettings(const Settings& settings)
{
    const QSignalBlocker blocker(this);
    for (const auto& [parameter, field] : m_fields)
        field->setValue(settings.contains(parameter.key) ? settings.at(parameter.key) : parameter.defaultValue);
}

} // namespace tymbal
