#include "Commands.h"

#include "Document.h"
#include "Error.h"

#include <QMenu>
#include <QSettings>

namespace tymbal {

Commands::Commands(const Document& document, QWidget* parent) : QObject(parent), m_document(document)
{
    for (const auto signal :
         {&Document::reset, &Document::currentChanged, &Document::selectionChanged, &Document::activeLabelChanged})
        connect(&document, signal, this, &Commands::refresh);
}

QAction* Commands::add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys, Need need,
                       const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcuts(keys);
    action->setEnabled(has(need));
    if (!keys.empty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, run] { guard(run); });
    menu->addAction(action);
    m_actions[id] = {action, need};
    return action;
}

QAction* Commands::addSwitch(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                             bool atFirst, const std::function<void(bool)>& apply)
{
    const QString key = "annotate/" + id;
    QAction* action = add(menu, id, text, keys, Need::Nothing, [] {});
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, atFirst).toBool());
    connect(action, &QAction::toggled, this, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    apply(action->isChecked());
    return action;
}

void Commands::confineToPanes(QAction* action)
{
    action->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* pane : std::as_const(m_panes))
        pane->addAction(action);
}

void Commands::guard(const std::function<void()>& run)
{
    try {
        run();
    } catch (const Error& error) {
        emit refused(error.message());
    }
}

bool Commands::has(Need need) const
{
    switch (need) {
    case Need::Nothing:
        return true;
    case Need::Project:
        return m_document.project() != nullptr;
    case Need::Recording:
        return m_document.current() != nullptr;
    case Need::Segments:
        return !m_document.selection().empty();
    case Need::Label:
        return m_document.activeLabel() != LabelId::None;
    }
    return false;
}

void Commands::refresh()
{
    for (const auto& [id, entry] : m_actions)
        entry.first->setEnabled(has(entry.second));
}

} // namespace tymbal
