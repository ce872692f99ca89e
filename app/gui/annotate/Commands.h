#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <map>

class QAction;
class QMenu;

namespace tymbal {

class Document;

/// What must be there for a command to be enabled.
enum class Need { Nothing, Project, Recording, Segments, Label };

/// Makes Annotate's actions, each in a menu, and keeps them enabled only while they have something to act on.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(const Document& document, QWidget* parent);

    /// `id` becomes the action's object name. An Error from `run` is passed to refused().
    QAction* add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys, Need need,
                 const std::function<void()>& run);
    /// A switch whose state is kept in the settings under `id`. `apply` is called now, and at each change.
    QAction* addSwitch(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                       bool atFirst, const std::function<void(bool)>& apply);
    QAction* operator[](const QString& id) const { return m_actions.at(id).first; }

    /// The widgets in which confineToPanes() keys work.
    void setPanes(const QList<QWidget*>& panes) { m_panes = panes; }
    /// For keys, such as Tab and Enter, that must keep their usual meaning in forms.
    void confineToPanes(QAction* action);
    /// Calls `run`, and passes an Error to refused().
    void guard(const std::function<void()>& run);

signals:
    void refused(const QString& message);

private:
    bool has(Need need) const;
    void refresh();

    const Document& m_document;
    std::map<QString, std::pair<QAction*, Need>> m_actions;
    QList<QWidget*> m_panes;
};

} // namespace tymbal
