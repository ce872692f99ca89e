#pragma once

#include <QList>

class QScrollArea;
class QSplitter;
class QWidget;

/// Containers, which own the widgets that they are given.
namespace tymbal {

/// One above another, with no margins.
QWidget* column(const QList<QWidget*>& widgets);
/// One above another, with margins, scrolling where they do not fit.
QScrollArea* scrolling(const QList<QWidget*>& widgets);

struct Pane {
    QWidget* widget = nullptr;
    int size = 0; ///< at first, in pixels
    bool stretches = false;
};

/// A splitter whose sizes are kept in the settings under `key`.
QSplitter* rememberedSplitter(const QString& key, Qt::Orientation orientation, const QList<Pane>& panes);

} // namespace tymbal
