#pragma once

#include "app/gui/annotate/AnnotateContext.h"
#include "widgets/tables/ItemsModel.h"

class QLabel;

namespace tymbal {

class FieldsForm;
class FilterBar;
class RowsView;

/// The table of the current recording's segments, and the form that edits the selected ones.
class SegmentPane : public QWidget {
    Q_OBJECT

public:
    explicit SegmentPane(const AnnotateContext& context);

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
    /// The selected segments, or only the one whose id is `row` if it is not among them or the column is its own.
    void edit(std::optional<qint64> row, int column, const QString& text);

    AnnotateContext m_context;
    ItemsModel<Segment>* m_model;
    RowsView* m_table;
    FieldsForm* m_form;
    FilterBar* m_filter;
    QLabel* m_count;
};

} // namespace tymbal
