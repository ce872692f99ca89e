#pragma once

#include <QStringList>

#include <memory>
#include <span>

class QTranslator;

namespace tymbal {

struct Language {
    QString id;   ///< as in translations/tymbal_ID.ts
    QString name; ///< in that language
    bool zeroIsSingular = false;
    bool capitalisesNouns = false;
};

/// English, in which the source is written, and then those of translations/.
std::span<const Language> languages();
/// The first of `wanted`, such as "de-AT" or "fr", that Tymbal speaks; else English.
const Language& languageAmong(const QStringList& wanted);
/// That of the Translation that lives; else English.
const Language& currentLanguage();

/// While it lives, tr() and Qt's own dialogs speak `language`. A program makes one right after its QCoreApplication,
/// since registries keep their titles from first use, and before it starts any thread.
class Translation {
public:
    explicit Translation(const Language& language);
    ~Translation();
    Q_DISABLE_COPY_MOVE(Translation)

private:
    std::unique_ptr<QTranslator> m_qt;
    std::unique_ptr<QTranslator> m_own;
};

/// A text marked with QT_TRANSLATE_NOOP("QObject", ...), in `language` whatever the current one is.
QString inLanguage(const Language& language, const char* source);
/// A translated title, as it is written in the middle of a sentence.
QString midSentence(const QString& title);

} // namespace tymbal
