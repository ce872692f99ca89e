#pragma once

#include "engine/core/data/Delta.h"
#include "engine/core/text/Text.h"
#include "widgets/common/Icons.h"
#include "widgets/common/PlainText.h"
#include "widgets/tables/Column.h"
#include "widgets/tables/RowsModel.h"

#include <QHash>

#include <cmath>

namespace tymbal {

/// A sorted and filtered table of items that someone else owns. An edit of a few items costs a few row moves, however
/// many rows there are.
template <class Item>
class ItemsModel : public RowsModel {
public:
    using Id = decltype(Item::id);
    struct Source {
        std::function<const Item*(Id)> find;
        std::function<std::vector<const Item*>()> all; ///< in the order of `before`
        std::function<bool(const Item&, const Item&)> before;
    };

    ItemsModel(Source source, QObject* parent) : RowsModel(parent), m_source(std::move(source)) {}

    const std::vector<Column<Item>>& columns() const { return m_columns; }
    void setColumns(std::vector<Column<Item>> columns)
    {
        emit aboutToRearrange();
        beginResetModel();
        m_columns = std::move(columns);
        m_sortColumn = m_sortColumn < columnCount() ? m_sortColumn : -1;
        endResetModel();
        emit rearranged();
        reload();
    }

    /// Shows the items that have every word of `search` in some column of text, and that `accept`, if set, takes.
    void setFilter(const QString& search, std::function<bool(const Item&)> accept)
    {
        m_words = search.split(' ', Qt::SkipEmptyParts);
        m_accept = std::move(accept);
        reload();
    }

    /// With column -1, the source's own order.
    void sort(int column, Qt::SortOrder order) override
    {
        m_sortColumn = column < columnCount() ? column : -1;
        m_descending = order == Qt::DescendingOrder;
        reload();
    }

    void reload()
    {
        std::vector<const Item*> items = m_source.all();
        std::erase_if(items, [this](const Item* item) { return !accepts(*item); });
        std::vector<qint64> ids;
        ids.reserve(items.size());
        if (m_sortColumn < 0) {
            for (const Item* item : items)
                ids.push_back(number(item->id));
        } else {
            std::vector<Key> keys;
            keys.reserve(items.size());
            for (const Item* item : items)
                keys.push_back(keyOf(*item));
            rankTexts(keys);
            std::vector<std::pair<double, qint64>> order;
            order.reserve(keys.size());
            for (const Key& key : keys)
                order.emplace_back(m_descending ? -key.number : key.number, key.id);
            std::ranges::stable_sort(order, {}, &std::pair<double, qint64>::first);
            for (const auto& [rank, id] : order)
                ids.push_back(id);
        }
        replaceRows(std::move(ids));
    }

    /// Call it when the source has taken `changes`.
    void update(const Changes<Item>& changes)
    {
        constexpr std::size_t mostSingleMoves = 6;
        if (changes.before.size() + changes.after.size() > mostSingleMoves)
            return reload();
        std::vector<qint64> leaving;
        std::vector<qint64> arriving;
        leaving.reserve(changes.before.size());
        for (const Item& item : changes.before)
            leaving.push_back(number(item.id));
        for (const Item& item : changes.after) {
            if (accepts(item))
                arriving.push_back(number(item.id));
        }
        updateRows(leaving, arriving, [this](qint64 left, qint64 right) {
            const Item& a = *m_source.find(Id(left));
            const Item& b = *m_source.find(Id(right));
            if (m_sortColumn < 0 || precedes(keyOf(a), keyOf(b)) == precedes(keyOf(b), keyOf(a)))
                return m_source.before(a, b);
            return precedes(keyOf(a), keyOf(b));
        });
    }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columns.size(); }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const bool editable = index.isValid() && m_columns[index.column()].isEditable();
        return RowsModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Item* item = index.isValid() ? m_source.find(Id(ids()[index.row()])) : nullptr;
        if (!item)
            return {};
        const Column<Item>& column = m_columns[index.column()];
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return column.text(*item);
        if (role == Qt::ToolTipRole && !column.number)
            return toolTipText(column.text(*item));
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(column);
        if (const QColor colour = role == Qt::DecorationRole && column.colour ? column.colour(*item) : QColor();
            colour.isValid())
            return swatch(colour);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
            return {};
        const Column<Item>& column = m_columns[section];
        switch (role) {
        case Qt::DisplayRole:
            return column.title;
        case Qt::ToolTipRole:
            return toolTipText(column.help);
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case ChoicesRole:
            return column.choices ? column.choices() : QStringList();
        case OnlyChoicesRole:
            return column.onlyChoices;
        case IdRole:
            return column.id;
        case WidthCharsRole:
            return column.widthChars;
        case HiddenAtFirstRole:
            return column.hiddenAtFirst;
        default:
            return {};
        }
    }

private:
    struct Key {
        qint64 id = 0;
        double number = 0;
        QString text;
    };

    static int alignmentOf(const Column<Item>& column)
    {
        return ((column.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }

    bool accepts(const Item& item) const
    {
        return (!m_accept || m_accept(item)) && std::ranges::all_of(m_words, [&](const QString& word) {
                   return std::ranges::any_of(m_columns, [&](const Column<Item>& column) {
                       return !column.number && column.text(item).contains(word, Qt::CaseInsensitive);
                   });
               });
    }

    Key keyOf(const Item& item) const
    {
        const Column<Item>& column = m_columns[m_sortColumn];
        if (!column.number)
            return {number(item.id), 0, column.text(item)};
        const double value = column.number(item);
        return {number(item.id), std::isnan(value) ? -HUGE_VAL : value};
    }

    /// Gives keys of text the numbers of their places in order. Many rows share a text, and numbers sort much faster.
    void rankTexts(std::vector<Key>& keys) const
    {
        if (m_columns[m_sortColumn].number)
            return;
        QHash<QString, double> ranks;
        for (const Key& key : keys)
            ranks[key.text];
        QStringList texts = ranks.keys();
        std::ranges::sort(texts, naturalLess);
        for (qsizetype rank = 0; rank < texts.size(); ++rank)
            ranks[texts[rank]] = static_cast<double>(rank);
        for (Key& key : keys)
            key.number = ranks[key.text];
    }

    bool precedes(const Key& left, const Key& right) const
    {
        const Key& a = m_descending ? right : left;
        const Key& b = m_descending ? left : right;
        return a.number != b.number ? a.number < b.number : a.text != b.text && naturalLess(a.text, b.text);
    }

    Source m_source;
    std::vector<Column<Item>> m_columns;
    QStringList m_words;
    std::function<bool(const Item&)> m_accept;
    int m_sortColumn = -1;
    bool m_descending = false;
};

} // namespace tymbal
