#include "app/gui/help/ShortcutSheet.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace tymbal {
namespace {

QTreeWidgetItem* addSection(QTreeWidget& tree, const QString& title)
{
    auto* section = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    section->setFont(0, bold);
    return section;
}

void addCommands(QTreeWidgetItem* section, const QMenu& menu, const QString& prefix = {})
{
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << QKeySequence(key.toString().replace("Return", "Enter")).toString(QKeySequence::NativeText);
        keys.removeDuplicates();
        const QString name = prefix + action->iconText().remove(QChar(0x2026));
        if (const QMenu* below = QMenu::menuInAction(action);
            below && !below->property("transient").toBool() && !below->isEmpty())
            addCommands(section, *below, name + " ▸ ");
        else if (!action->text().isEmpty())
            new QTreeWidgetItem(section, {name, keys.join(ShortcutSheet::tr("  or  "))});
    }
}

void addGestures(QTreeWidgetItem* section)
{
    const auto add = [section](const QString& effect, const QString& gesture) {
        new QTreeWidgetItem(section, {effect, gesture});
    };
    add(ShortcutSheet::tr("Make a segment with the marked label"), ShortcutSheet::tr("Drag on the sound"));
    add(ShortcutSheet::tr("Select sound, and the segments in it"), ShortcutSheet::tr("Shift+drag"));
    add(ShortcutSheet::tr("Extend the selection"), ShortcutSheet::tr("Shift+click"));
    add(ShortcutSheet::tr("Add a segment to the selection"), ShortcutSheet::tr("Ctrl+click"));
    add(ShortcutSheet::tr("Move or resize a segment"), ShortcutSheet::tr("Drag its bar or its edge"));
    add(ShortcutSheet::tr("Hear a segment"), ShortcutSheet::tr("Double-click"));
    add(ShortcutSheet::tr("Zoom in time"), ShortcutSheet::tr("Ctrl+wheel"));
    add(ShortcutSheet::tr("Zoom in frequency"), ShortcutSheet::tr("Ctrl+Shift+wheel"));
    add(ShortcutSheet::tr("Scroll"), ShortcutSheet::tr("Wheel  or  Shift+wheel"));
    add(ShortcutSheet::tr("Select points on the map"), ShortcutSheet::tr("Drag a loop; Shift adds, Ctrl removes"));
    add(ShortcutSheet::tr("Move the map"), ShortcutSheet::tr("Drag with the right button"));
    add(ShortcutSheet::tr("Choose a table's columns"), ShortcutSheet::tr("Right-click its header"));
}

void filter(QTreeWidget& tree, const QString& search)
{
    for (int i = 0; i < tree.topLevelItemCount(); ++i) {
        QTreeWidgetItem* section = tree.topLevelItem(i);
        bool any = false;
        for (int j = 0; j < section->childCount(); ++j) {
            QTreeWidgetItem* item = section->child(j);
            const bool matches =
                (section->text(0) + '\n' + item->text(0) + '\n' + item->text(1)).contains(search, Qt::CaseInsensitive);
            item->setHidden(!matches);
            any |= matches;
        }
        section->setHidden(!any);
    }
}

} // namespace

ShortcutSheet::ShortcutSheet(const QList<QMenu*>& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keys and Mouse"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search commands and keys"));
    search->setAccessibleName(search->placeholderText());
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setAlternatingRowColors(true);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    addGestures(addSection(*tree, tr("Mouse")));
    for (const QMenu* menu : menus)
        addCommands(addSection(*tree, menu->menuAction()->iconText()), *menu);
    tree->expandAll();
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(search, &QLineEdit::textChanged, tree, [tree](const QString& text) { filter(*tree, text); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(tree);
    tree->resizeColumnToContents(0);
    tree->resizeColumnToContents(1);
    resize(tree->columnWidth(0) + tree->columnWidth(1) + 48, 640);
}

} // namespace tymbal
