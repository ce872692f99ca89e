#pragma once

#include "widgets/tables/Column.h"

#include <QWidget>

#include <optional>

class QFormLayout;

namespace tymbal {

/// A combo box where there are `onlyChoices`, else a line of text that completes to the choices.
QWidget* makeFieldEditor(const QStringList& choices, bool onlyChoices);

/// The editable facts of one or many items. Where they differ, a field says so, and an edit goes to them all.
class FieldsForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldsForm(QWidget* parent = nullptr);

    template <class Item>
    void showItems(const std::vector<Column<Item>>& columns, const std::vector<const Item*>& items)
    {
        std::vector<Field> fields;
        for (int i = 0; i < std::ssize(columns); ++i) {
            const Column<Item>& column = columns[i];
            if (!column.isEditable())
                continue;
            const QString first = items.empty() ? QString() : column.text(*items.front());
            const bool enabled = items.size() == 1 || (!items.empty() && column.bulk);
            const bool same = (enabled || items.empty()) &&
                              std::ranges::all_of(items, [&](const Item* item) { return column.text(*item) == first; });
            fields.push_back({i, column.id, column.title, column.help, column.choices, column.onlyChoices, enabled,
                              same ? std::optional(first) : std::nullopt});
        }
        showFields(std::move(fields));
    }

    /// Puts the keyboard in the field of the column with this id.
    void focusField(const QString& id);

signals:
    void edited(int column, const QString& text);
    /// The user has pressed Enter or Esc in a field.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        int column = 0;
        QString id;
        QString title;
        QString help;
        std::function<QStringList()> choices;
        bool onlyChoices = false;
        bool enabled = false;
        std::optional<QString> value; ///< nothing where the items differ
    };

    void showFields(std::vector<Field> fields);
    void addEditor(const Field& field);

    QFormLayout* m_form;
    std::vector<Field> m_fields;
    QList<QWidget*> m_editors;
};

} // namespace tymbal
