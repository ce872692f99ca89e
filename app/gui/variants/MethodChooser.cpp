#include "app/gui/variants/MethodChooser.h"

#include "widgets/common/PlainText.h"
#include "widgets/common/SettingsForm.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace tymbal {

MethodChooser::MethodChooser(const QString& title, const QString& name, const Catalogue& catalogue,
                             const MethodChoice& atFirst)
    : m_catalogue(catalogue), m_list(new QComboBox), m_summary(hintLabel())
{
    QLabel* heading = headingLabel(title);
    heading->setBuddy(m_list);
    m_list->setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading);
    layout->addWidget(m_list);
    layout->addWidget(m_summary);
    for (const MethodInfo& method : catalogue.methods()) {
        m_list->addItem(method.title);
        SettingsForm* form = m_forms.emplace_back(new SettingsForm(method));
        layout->addWidget(form);
        connect(form, &SettingsForm::changed, this, &MethodChooser::changed);
        if (method.id == atFirst.id) {
            m_list->setCurrentIndex(m_list->count() - 1);
            form->setSettings(atFirst.settings);
        }
    }
    showChosen();
    connect(m_list, &QComboBox::currentIndexChanged, this, &MethodChooser::showChosen);
}

MethodChoice MethodChooser::choice() const
{
    return {m_catalogue.methods()[m_list->currentIndex()].id, m_forms[m_list->currentIndex()]->settings()};
}

void MethodChooser::showChosen()
{
    m_summary->setText(m_catalogue.methods()[m_list->currentIndex()].summary);
    for (SettingsForm* form : std::as_const(m_forms))
        form->setVisible(form == m_forms[m_list->currentIndex()]);
    emit changed();
}

} // namespace tymbal
