#include "app/gui/window/Appearance.h"

#include "app/gui/window/DesktopTheme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* appearanceKey = "appearance";

QPalette paletteOf(bool dark)
{
    const auto colour = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor text = colour(0x1d1f23, 0xe4e5e8);
    const QColor window = colour(0xf1f2f4, 0x31343b);
    QPalette palette(colour(0xf6f7f8, 0x444851), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, colour(0xa3a7ae, 0x7d818a));
    }
    palette.setColor(QPalette::Base, colour(0xffffff, 0x191a1e));
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, colour(0xf6f7f9, 0x212328));
    palette.setColor(QPalette::ToolTipBase, colour(0xffffff, 0x363940));
    palette.setColor(QPalette::PlaceholderText, colour(0x686d76, 0xa3a8b1));
    palette.setColor(QPalette::Highlight, colour(0x2b72c8, 0x3873bd));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colour(0x1f62b5, 0x7db4f5));
    return palette;
}

QString chosenAppearance()
{
    return QSettings().value(appearanceKey, "system").toString();
}

} // namespace

void applyAppearance()
{
    static const DesktopTheme* const desktop = [] {
        auto* theme = new DesktopTheme(qApp);
        QObject::connect(theme, &DesktopTheme::changed, qApp, applyAppearance);
        return theme;
    }();
    const QString chosen = chosenAppearance();
    QApplication::setPalette(paletteOf(chosen == "system" ? desktop->isDark() : chosen == "dark"));
}

void addAppearanceChoices(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const std::vector<std::pair<QString, QString>> choices = {
        {"system", QObject::tr("As the &System")}, {"light", QObject::tr("&Light")}, {"dark", QObject::tr("&Dark")}};
    for (const auto& [id, text] : choices) {
        QAction* action = menu.addAction(text, [chosen = id] {
            QSettings().setValue(appearanceKey, chosen);
            applyAppearance();
        });
        action->setCheckable(true);
        action->setChecked(id == chosenAppearance());
        group->addAction(action);
    }
}

} // namespace tymbal
