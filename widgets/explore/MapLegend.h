#pragma once

#include "widgets/explore/MapKey.h"

#include <QListView>

class QStringListModel;

namespace tymbal {

/// A map's categories, with their marks and counts. A click highlights one, and another click takes that back.
class MapLegend : public QListView {
    Q_OBJECT

public:
    explicit MapLegend(QWidget* parent = nullptr);

    /// Those of the same names stay highlighted. Emits highlightChanged().
    void setCategories(std::vector<MapCategory> categories);
    std::vector<int> highlighted() const;

signals:
    void highlightChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Delegate;

    std::vector<MapCategory> m_categories;
    QStringListModel* m_names;
};

} // namespace tymbal
