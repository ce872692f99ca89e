#include "app/gui/help/HelpMenu.h"

#include "app/gui/help/HelpWindow.h"
#include "app/gui/help/ShortcutSheet.h"
#include "engine/core/Version.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QPushButton>

namespace tymbal {

HelpMenu::HelpMenu(QWidget* window, const std::function<QString()>& currentPage,
                   const std::function<QList<QMenu*>()>& menus)
    : QMenu(window)
{
    setTitle(tr("&Help"));
    addAction(tr("&Help on This Workspace"), Qt::SHIFT | Qt::Key_F1, this,
              [this, currentPage] { openManual(currentPage()); });
    addAction(tr("&Keys and Mouse"), {Qt::Key_F1}, this, [window, menus] {
        auto* sheet = new ShortcutSheet(menus(), window);
        sheet->setAttribute(Qt::WA_DeleteOnClose);
        sheet->show();
    });
    addSeparator();
    addAction(tr("&Tutorial"), this, &HelpMenu::openTutorial);
    addAction(tr("&Coming from Audacity"), this, [this] { openManual("from-audacity.md"); });
    addAction(tr("&Manual"), this, [this] { openManual("README.md"); });
    addSeparator();
    addAction(tr("&About Tymbal"), this, &HelpMenu::showAbout);
}

HelpMenu::~HelpMenu() = default;

void HelpMenu::openTutorial()
{
    openManual("tutorial.md");
}

void HelpMenu::openManual(const QString& link)
{
    if (!m_manual)
        m_manual = std::make_unique<HelpWindow>();
    m_manual->open(link);
}

void HelpMenu::showAbout()
{
    // A citation keeps the language of the work that it names.
    const QString citation =
        QString("The Tymbal project. Tymbal: a workbench for insect sound. Version %1.").arg(version());
    constexpr int iconSize = 64;
    QMessageBox box(QMessageBox::NoIcon, tr("About Tymbal"),
                    QString("<h2>Tymbal %1</h2><p>%2</p><p>%3</p><p><b>%4</b><br>%5</p>")
                        .arg(version(), tr("A workbench for insect sound."),
                             tr("Free software under the GNU General Public License, version 3 or later, with no "
                                "warranty."),
                             tr("How to cite it"), citation),
                    QMessageBox::Close, parentWidget());
    box.setIconPixmap(QApplication::windowIcon().pixmap(iconSize));
    const QPushButton* copy = box.addButton(tr("Copy the Citation"), QMessageBox::ActionRole);
    const QPushButton* licence = box.addButton(tr("Read the Licence"), QMessageBox::ActionRole);
    box.setDefaultButton(QMessageBox::Close);
    box.exec();
    if (box.clickedButton() == copy)
        QApplication::clipboard()->setText(citation);
    else if (box.clickedButton() == licence)
        openManual("../LICENSE");
}

} // namespace tymbal
