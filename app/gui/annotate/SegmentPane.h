#pragma once

#include "Desk.h"
#include "ItemsModel.h"

class QLabel;

namespace tymbal {

class FieldsForm;
class FilterBar;
class RowsView;

/// The table of the current recording's segments, and the form that edits the selected ones.
class SegmentPane : public QWidget {
    Q_OBJECT

public:
    explicit SegmentPane(const Desk& desk);

    ItemsModel<Segment>& model() const { return *m_model; }
    RowsView& table() const { return *m_table; }
    /// It is for the caller to place, and so to own.
    FieldsForm& form() const { return *m_form; }

private:
    void followDocument();
    void filter();
    void showSelection();
    void showCount();
    void pick(const std::vector<qint64>& ids, qint64 current);
    void edit(const std::vector<const Segment*>& segments, int column, const QString& text);

    Desk m_desk;
    ItemsModel<Segment>* m_model;
    RowsView* m_table;
    FieldsForm* m_form;
    FilterBar* m_filter;
    QLabel* m_count;
};

} // namespace tymbal
