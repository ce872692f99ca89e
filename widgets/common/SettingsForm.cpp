#include "widgets/common/SettingsForm.h"

#include "widgets/common/DecimalBox.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

#include <cmath>

namespace tymbal {

namespace {

bool isYesOrNo(const Parameter& parameter)
{
    return parameter.minimum == 0 && parameter.maximum == 1 && parameter.decimals == 0;
}

/// Qt converts between this property's type and a number.
const char* valueProperty(const Parameter& parameter)
{
    return isYesOrNo(parameter) ? "checked" : "value";
}

} // namespace

SettingsForm::SettingsForm(const MethodInfo& method, QWidget* parent) : QWidget(parent)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    for (const Parameter& parameter : method.parameters) {
        QWidget* field = isYesOrNo(parameter) ? checkBoxFor(parameter) : spinBoxFor(parameter);
        field->setObjectName(method.id + '.' + parameter.key);
        field->setToolTip(toolTipText(parameter.help));
        if (isYesOrNo(parameter)) {
            form->addRow(field);
        } else {
            form->addRow(parameter.title, field);
            form->labelForField(field)->setToolTip(field->toolTip());
        }
        m_fields.emplace_back(parameter, field);
    }
    setSettings({});
}

Settings SettingsForm::settings() const
{
    Settings settings;
    for (const auto& [parameter, field] : m_fields) {
        if (const double value = field->property(valueProperty(parameter)).toDouble(); value != parameter.defaultValue)
            settings[parameter.key] = value;
    }
    return settings;
}

void SettingsForm::setSettings(const Settings& settings)
{
    const QSignalBlocker blocker(this);
    for (const auto& [parameter, field] : m_fields) {
        field->setProperty(valueProperty(parameter),
                           settings.contains(parameter.key) ? settings.at(parameter.key) : parameter.defaultValue);
    }
}

QWidget* SettingsForm::checkBoxFor(const Parameter& parameter)
{
    auto* box = new QCheckBox(parameter.title);
    connect(box, &QCheckBox::toggled, this, &SettingsForm::changed);
    return box;
}

QWidget* SettingsForm::spinBoxFor(const Parameter& parameter)
{
    auto* field = new DecimalBox;
    field->setDecimals(parameter.decimals);
    field->setRange(parameter.minimum, parameter.maximum);
    const double magnitude = std::floor(std::log10(std::max(std::abs(parameter.defaultValue), 1e-9) / 2));
    field->setSingleStep(std::pow(10.0, std::max<double>(magnitude, -parameter.decimals)));
    field->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
    field->setSpecialValueText(parameter.minimumIsAutomatic ? tr("Automatic") : QString());
    field->setKeyboardTracking(false);
    connect(field, &QDoubleSpinBox::valueChanged, this, &SettingsForm::changed);
    return field;
}

} // namespace tymbal
