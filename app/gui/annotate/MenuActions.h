#pragma once

#include <QAction>
#include <QObject>

#include <functional>
#include <map>

class QMenu;

namespace tymbal {

class Document;

/// What must be there for a command to be enabled.
enum class Need { Nothing, Project, Recording, Segments, Label };

/// Makes Annotate's actions, each in a menu, and keeps them enabled only while they have something to act on. An action
/// runs as a turn of the edit queue, so keys that are pressed during a large edit take effect after it, in order.
class MenuActions : public QObject {
    Q_OBJECT

public:
    MenuActions(const Document& document, QWidget* parent);

    /// `id` becomes the action's object name. One whose text ends in "…" leads to typing.
    QAction* add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys, Need need,
                 const std::function<void()>& run);
    /// A switch whose state is kept in the settings under `id`. `apply` is called now, and at each change.
    QAction* addSwitch(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                       bool atFirst, const std::function<void(bool)>& apply);
    QAction* operator[](const QString& id) const { return m_actions.at(id).action; }

    /// The widgets in which confineToPanes() keys work.
    void setPanes(const QList<QWidget*>& panes) { m_panes = panes; }
    /// For keys, such as Tab and Enter, that must keep their usual meaning in forms.
    void confineToPanes(QAction* action);
    /// For an action that changes only the view or where the keyboard is: it does not wait for its turn.
    void runAtOnce(QAction* action) { m_actions.at(action->objectName()).timing = Timing::AtOnce; }
    /// While such an action waits for its turn, other keys are ignored, since they were meant as text.
    void leadsToTyping(QAction* action) { m_actions.at(action->objectName()).timing = Timing::BeforeTyping; }

private:
    enum class Timing { InTurn, AtOnce, BeforeTyping };
    struct Entry {
        QAction* action = nullptr;
        Need need = Need::Nothing;
        Timing timing = Timing::InTurn;
        std::function<void()> run;
    };

    void trigger(const Entry& entry);
    bool has(Need need) const;
    void refresh();

    const Document& m_document;
    std::map<QString, Entry> m_actions;
    bool m_awaitsTyping = false;
    QList<QWidget*> m_panes;
};

} // namespace tymbal
