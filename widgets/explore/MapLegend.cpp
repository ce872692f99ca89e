#include "widgets/explore/MapLegend.h"

#include "widgets/common/PlainText.h"
#include "widgets/timeline/painting/Axes.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStringListModel>
#include <QToolTip>

namespace tymbal {

class MapLegend::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(MapLegend* legend) : QAbstractItemDelegate(legend), m_legend(*legend) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const MapCategory& category = m_legend.m_categories[index.row()];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        QColor ground = option.palette.color(QPalette::Active, QPalette::Highlight);
        ground.setAlpha(selected ? 70 : 0);
        painter->save();
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(option.palette.highlight(), 0)
                                                                      : Qt::NoPen);
        painter->setBrush(ground);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        painter->setOpacity(selected || !m_legend.selectionModel()->hasSelection() ? 1 : 0.55);

        const int height = option.rect.height();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillPath(markPath(category.shape, 0.58 * height)
                              .translated(option.rect.left() + 0.7 * height, option.rect.top() + 0.5 * height),
                          colourOn(option.palette.color(QPalette::Base), category.colour));

        painter->setFont(captionFont(option.font));
        const QFontMetrics metrics = painter->fontMetrics();
        const QRect rest = option.rect.adjusted(qRound(1.4 * height), 0, -4, 0);
        const QString count = QLocale().toString(category.count);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter, count);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(
            rest, Qt::AlignVCenter | Qt::TextSingleLine,
            metrics.elidedText(category.name, Qt::ElideMiddle, rest.width() - metrics.horizontalAdvance(count) - 6));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, QFontMetrics(captionFont(option.font)).height() + 3};
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        QToolTip::showText(event->globalPos(), index.isValid() ? toolTipText(index.data().toString()) : QString(),
                           view);
        return true;
    }

private:
    const MapLegend& m_legend;
};

MapLegend::MapLegend(QWidget* parent) : QListView(parent), m_names(new QStringListModel(this))
{
    setAccessibleName(tr("Key to the map"));
    setModel(m_names);
    setItemDelegate(new Delegate(this));
    setSelectionMode(MultiSelection);
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MapLegend::setCategories(std::vector<MapCategory> categories)
{
    QSet<QString> kept;
    for (const int category : highlighted())
        kept << m_categories[category].name;
    m_categories = std::move(categories);
    QStringList names;
    for (const MapCategory& category : m_categories)
        names << category.name;
    if (names != m_names->stringList()) {
        m_names->setStringList(names);
        QItemSelection selection;
        for (int row = 0; row < names.size(); ++row) {
            if (kept.contains(names[row]))
                selection.select(m_names->index(row), m_names->index(row));
        }
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    viewport()->update();
    emit highlightChanged();
}

std::vector<int> MapLegend::highlighted() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.push_back(index.row());
    return rows;
}

void MapLegend::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    viewport()->update();
    emit highlightChanged();
}

} // namespace tymbal
