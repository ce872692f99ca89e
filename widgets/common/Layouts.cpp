#include "widgets/common/Layouts.h"

#include "widgets/common/ScrollPane.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>

namespace tymbal {

QWidget* column(const QList<QWidget*>& widgets)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return holder;
}

QScrollArea* scrolling(const QList<QWidget*>& widgets)
{
    QWidget* content = column(widgets);
    auto* layout = static_cast<QVBoxLayout*>(content->layout());
    layout->setContentsMargins(8, 6, 8, 4);
    layout->setSpacing(4);
    layout->addStretch();
    auto* area = new ScrollPane;
    area->setWidget(content);
    return area;
}

QSplitter* rememberedSplitter(const QString& key, Qt::Orientation orientation, const QList<Pane>& panes)
{
    auto* splitter = new QSplitter(orientation);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(sizes.size(), pane.stretches ? 1 : 0);
        splitter->setCollapsible(sizes.size(), !pane.stretches);
        sizes << pane.size;
    }
    if (!splitter->restoreState(QSettings().value(key).toByteArray()))
        splitter->setSizes(sizes);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

} // namespace tymbal
