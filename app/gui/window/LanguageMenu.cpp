#include "app/gui/window/LanguageMenu.h"

#include "engine/core/text/Language.h"
#include "widgets/common/Banner.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* languageKey = "language";

QString chosenId()
{
    return QSettings().value(languageKey, "system").toString();
}

} // namespace

const Language& chosenLanguage()
{
    return languageAmong(QStringList(chosenId()) + QLocale::system().uiLanguages());
}

void addLanguageChoices(QMenu& menu, Banner& banner)
{
    auto* group = new QActionGroup(&menu);
    // Whoever chooses a language may not read the present one, so each speaks for itself.
    const auto offer = [&](const QString& id, const QString& text) {
        QAction* action = menu.addAction(text, &banner, [id, &banner] {
            QSettings().setValue(languageKey, id);
            const char* news = QT_TRANSLATE_NOOP("QObject", "The language changes when you next start Tymbal.");
            banner.dropPassing();
            if (&chosenLanguage() != &currentLanguage())
                banner.post({.text = inLanguage(chosenLanguage(), news), .passing = true});
        });
        action->setObjectName("language_" + id);
        action->setCheckable(true);
        action->setChecked(id == chosenId());
        group->addAction(action);
    };
    offer("system", QObject::tr("As the &System"));
    offer(languages().front().id, languages().front().name);
    for (const Language& language : languages().subspan(1)) {
        const char* credit = QT_TRANSLATE_NOOP("QObject", "%1 (translated by a language model)");
        offer(language.id, inLanguage(language, credit).arg(language.name));
    }
}

} // namespace tymbal
