#include "app/gui/compare/setup/MethodList.h"

#include "widgets/common/PlainText.h"
#include "widgets/common/SettingsForm.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSettings>
#include <QToolButton>

namespace tymbal {

class MethodList::Row : public QWidget {
public:
    Row(MethodList& list, const MethodInfo& method, bool ticked)
        : m_list(list), m_method(method), m_tick(new QCheckBox(menuText(method.title)))
    {
        const QSettings store;
        m_tick->setObjectName("tick." + method.id);
        m_tick->setToolTip(toolTipText(method.summary));
        m_tick->setChecked(store.value(key("ticked"), ticked).toBool());
        connect(m_tick, &QCheckBox::toggled, this, [this](bool on) {
            QSettings().setValue(key("ticked"), on);
            emit m_list.changed();
        });

        const QVariantMap saved = store.value(key("settings")).toMap();
        for (const Parameter& parameter : method.parameters) {
            if (saved.contains(parameter.key))
                m_settings[parameter.key] =
                    std::clamp(saved[parameter.key].toDouble(), parameter.minimum, parameter.maximum);
        }

        m_unfold->setObjectName("settings." + method.id);
        m_unfold->setCheckable(true);
        m_unfold->setAutoRaise(true);
        m_unfold->setAccessibleName(MethodList::tr("Settings of %1").arg(method.title));
        connect(m_unfold, &QToolButton::toggled, this, [this](bool open) { unfold(open); });
        showWhetherChanged();

        m_grid->setContentsMargins({});
        m_grid->setSpacing(2);
        m_grid->setColumnStretch(0, 1);
        m_grid->addWidget(m_tick, 0, 0);
        m_grid->addWidget(m_unfold, 0, 1);
        m_unfold->setHidden(method.parameters.empty());
    }

    QCheckBox* tick() const { return m_tick; }
    MethodChoice choice() const { return {m_method.id, m_settings}; }

    void showSettings(const Settings& settings)
    {
        if (m_form)
            m_form->setSettings(settings);
        setSettings(settings);
    }

private:
    QString key(const QString& name) const { return QString("compare/methods/%1/%2").arg(m_method.id, name); }

    void unfold(bool open)
    {
        if (!m_drawer)
            makeDrawer();
        m_drawer->setVisible(open);
        showWhetherChanged();
    }

    void makeDrawer()
    {
        m_form = new SettingsForm(m_method);
        m_form->findChild<QFormLayout*>()->setRowWrapPolicy(QFormLayout::WrapLongRows);
        m_form->setSettings(m_settings);
        connect(m_form, &SettingsForm::changed, this, [this] { setSettings(m_form->settings()); });
        auto* restore = new QToolButton;
        restore->setText(MethodList::tr("Restore Defaults"));
        connect(restore, &QToolButton::clicked, this, [this] { showSettings({}); });
        m_drawer = new QWidget;
        auto* column = new QVBoxLayout(m_drawer);
        column->setContentsMargins(18, 0, 0, 8);
        column->addWidget(m_form);
        column->addWidget(restore, 0, Qt::AlignRight);
        m_grid->addWidget(m_drawer, 1, 0, 1, 2);
    }

    void setSettings(Settings settings)
    {
        m_settings = std::move(settings);
        QVariantMap saved;
        for (const auto& [name, value] : m_settings)
            saved[name] = value;
        QSettings().setValue(key("settings"), saved);
        showWhetherChanged();
        emit m_list.changed();
    }

    /// Settings outlast the session, so a change must show while they are folded away.
    void showWhetherChanged()
    {
        const QString text = m_settings.empty() ? MethodList::tr("Settings") : MethodList::tr("Changed");
        m_unfold->setText(text + (m_unfold->isChecked() ? " ▾" : " ▸"));
    }

    MethodList& m_list;
    MethodInfo m_method;
    Settings m_settings;
    QCheckBox* m_tick;
    QToolButton* m_unfold = new QToolButton;
    QGridLayout* m_grid = new QGridLayout(this);
    QWidget* m_drawer = nullptr;
    SettingsForm* m_form = nullptr;
};

MethodList::MethodList(const std::vector<MethodInfo>& methods, const std::vector<MethodChoice>& usual, QWidget* parent)
    : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const MethodInfo& method : methods) {
        m_rows.push_back(new Row(*this, method, std::ranges::count(usual, method.id, &MethodChoice::id) > 0));
        column->addWidget(m_rows.back());
    }
}

void MethodList::setTicked(const std::vector<MethodChoice>& choices)
{
    for (Row* row : m_rows) {
        const auto choice = std::ranges::find(choices, row->choice().id, &MethodChoice::id);
        row->tick()->setChecked(choice != choices.end());
        if (choice != choices.end())
            row->showSettings(choice->settings);
    }
}

std::vector<MethodChoice> MethodList::ticked() const
{
    std::vector<MethodChoice> choices;
    for (const Row* row : m_rows) {
        if (row->tick()->isChecked())
            choices.push_back(row->choice());
    }
    return choices;
}

} // namespace tymbal
