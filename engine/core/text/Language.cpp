#include "engine/core/text/Language.h"

#include "engine/core/text/NumberText.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <clocale>

namespace tymbal {
namespace {

const Language* current = nullptr;

bool load(QTranslator& translator, const QString& catalogue, const Language& language)
{
    return translator.load(QString(":/translations/%1_%2.qm").arg(catalogue, language.id));
}

/// QString::arg() fills "%L1" from the locale of the whole process, so PlainNumbers takes the L out beforehand.
class OwnTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* meaning, int count) const override
    {
        QString text = QTranslator::translate(context, source, meaning, count);
        if (PlainNumbers::inForce() && QByteArray(source).contains("%L"))
            return (text.isEmpty() ? QString::fromUtf8(source) : text).replace("%L", "%");
        return text;
    }
};

} // namespace

std::span<const Language> languages()
{
    static const std::array all{
        Language{"en", "English"}, Language{.id = "de", .name = "Deutsch", .capitalisesNouns = true},
        Language{"es", "Español"}, Language{.id = "fr", .name = "Français", .zeroIsSingular = true}};
    return all;
}

const Language& languageAmong(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        const auto found = std::ranges::find(languages(), name.section('-', 0, 0), &Language::id);
        if (found != languages().end())
            return *found;
    }
    return languages().front();
}

const Language& currentLanguage()
{
    return current ? *current : languages().front();
}

Translation::Translation(const Language& language)
    : m_qt(std::make_unique<QTranslator>()), m_own(std::make_unique<OwnTranslator>())
{
    // Qt has given the C library the user's locale, in which other libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread runs yet
    // Every language here, and whatever reads typed numbers, has Western digits.
    if (QLocale().zeroDigit() != "0")
        QLocale::setDefault(QLocale::c());

    current = &language;
    if (load(*m_qt, "qtbase", language))
        QCoreApplication::installTranslator(m_qt.get());
    load(*m_own, "tymbal", language);
    QCoreApplication::installTranslator(m_own.get());
}

Translation::~Translation()
{
    current = nullptr;
}

QString inLanguage(const Language& language, const char* source)
{
    QTranslator translator;
    load(translator, "tymbal", language);
    const QString text = translator.translate("QObject", source);
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

QString midSentence(const QString& title)
{
    return currentLanguage().capitalisesNouns ? title : title.left(1).toLower() + title.mid(1);
}

} // namespace tymbal
