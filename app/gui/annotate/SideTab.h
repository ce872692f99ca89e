#pragma once

#include <QTabWidget>

namespace tymbal {

/// Turns the nearest tab widget around `panel` to the page that holds it.
inline void showTabOf(const QWidget& panel)
{
    for (QWidget* page = panel.parentWidget(); page && page->parentWidget(); page = page->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(page->parentWidget()->parentWidget()))
            return tabs->setCurrentWidget(page);
    }
}

} // namespace tymbal
