#include "app/gui/annotate/MenuActions.h"

#include "app/gui/document/Document.h"

#include <QMenu>
#include <QSettings>

namespace tymbal {

MenuActions::MenuActions(const Document& document, QWidget* parent) : QObject(parent), m_document(document)
{
    for (const auto signal :
         {&Document::reset, &Document::currentChanged, &Document::selectionChanged, &Document::activeLabelChanged})
        connect(&document, signal, this, &MenuActions::refresh);
    connect(&document.queue(), &EditQueue::busyChanged, this, &MenuActions::refresh);
}

QAction* MenuActions::add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                          Need need, const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcuts(keys);
    action->setEnabled(has(need));
    if (!keys.empty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, id] { trigger(m_actions.at(id)); });
    menu->addAction(action);
    m_actions[id] = {action, need, text.endsWith(u'…') ? Timing::BeforeTyping : Timing::InTurn, run};
    return action;
}

QAction* MenuActions::addSwitch(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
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

void MenuActions::confineToPanes(QAction* action)
{
    action->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* pane : std::as_const(m_panes))
        pane->addAction(action);
}

void MenuActions::trigger(const Entry& entry)
{
    const auto runIfPossible = [this, &entry] {
        if (has(entry.need))
            entry.run();
    };
    if (m_awaitsTyping)
        return;
    if (entry.timing == Timing::AtOnce)
        return runIfPossible();
    if (entry.timing == Timing::BeforeTyping) {
        m_awaitsTyping = true;
        m_document.queue().run([this] { m_awaitsTyping = false; });
    }
    m_document.inTurn(runIfPossible);
}

bool MenuActions::has(Need need) const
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

void MenuActions::refresh()
{
    // Behind a large edit, what an action needs may be there by the time that its turn comes.
    const bool busy = m_document.queue().isBusy();
    for (const auto& [id, entry] : m_actions) {
        const bool waits = busy && entry.timing != Timing::AtOnce;
        entry.action->setEnabled(has(entry.need) || (waits && has(Need::Project)));
        entry.action->setAutoRepeat(!waits); // a key that is kept down must not pile up steps
    }
}

} // namespace tymbal
