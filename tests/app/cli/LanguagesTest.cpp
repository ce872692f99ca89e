#include "engine/core/text/Language.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "tests/support/UnixProgram.h"
#include "tests/support/sounds/Meadow.h"

#include <QDirIterator>
#include <QTest>
#include <QXmlStreamReader>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// What a translation must keep: placeholders, file patterns and options, and as many tabs.
QStringList fixedParts(const QString& text)
{
    static const QRegularExpression fixed(R"(%L?\d|\*\.\w+\)?|(?<![\w-])--[a-z][a-z-]*[a-z])");
    QStringList parts = {QString::number(text.count('\t'))};
    for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    /// scripts/translations.sh checks that none is missing.
    void translationsKeepTheirPlaceholders()
    {
        for (const Language& language : languages().subspan(1)) {
            QFile file(QT_TESTCASE_SOURCEDIR "/../translations/tymbal_" + language.id + ".ts");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"translation" && xml.attributes().empty()) {
                    const QString text = xml.readElementText();
                    QVERIFY2(!text.isEmpty() && fixedParts(text) == fixedParts(source),
                             qPrintable(source + " | " + text));
                }
            }
            QVERIFY(!xml.hasError());
        }
    }

    void theFirstLanguageThatTymbalSpeaksIsTaken()
    {
        QCOMPARE(languageAmong({"ca-ES", "es-419", "de"}).id, "es");
        QCOMPARE(languageAmong({"en-GB", "de-DE"}).id, "en");
        QCOMPARE(languageAmong({"fry", "C"}).id, "en");
    }

    void grammarFollowsTheLanguage()
    {
        QCOMPARE(counted(0, "%1 file", "%1 files"), "0 files");
        QCOMPARE(midSentence("Freedom (C)"), "freedom (C)");
        {
            const Translation french(languageAmong({"fr"}));
            QCOMPARE(counted(0, "%1 fichier", "%1 fichiers"), "0 fichier");
            QCOMPARE(counted(2, "%1 fichier", "%1 fichiers"), "2 fichiers");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Annuler");
        }
        const Translation german(languageAmong({"de"}));
        QCOMPARE(midSentence("Dauer"), "Dauer");
    }

    void numbersFollowTheLocaleUnlessTheyArePlain()
    {
        QLocale::setDefault(QLocale("de_DE"));
        const Translation english(languages().front());
        const auto sample = [] {
            return QStringList{durationText(3.2), bandText({2500, 1'200'000}), counted(1200, "", "%1")}.join(' ');
        };
        QCOMPARE(sample(), "3,20 s 2,5–1200 kHz 1.200");
        {
            const PlainNumbers plain;
            {
                const PlainNumbers nested;
            }
            QCOMPARE(sample(), "3.20 s 2.5–1200 kHz 1200");
        }
        QCOMPARE(decimalText(1234.5), "1234,5");
        QCOMPARE(withLocalNumbers("a1.5.wav: 1.5–7.2 kHz, 0.5 s."), "a1.5.wav: 1,5–7,2 kHz, 0,5 s.");
    }

    /// The program itself, in a locale that the C library knows, so that its decimal comma could reach any library.
    void everyCommandWritesTheSameDataInGerman()
    {
        const Scratch scratch;
        QDir().mkpath(scratch.path("locales"));
        QCOMPARE(
            runUnixProgram(scratch.path(), {"localedef", "-i", "de_DE", "-f", "UTF-8", "locales/de_DE.UTF-8"}).status,
            0);
        Meadow meadow(scratch);
        meadow.collection();
        meadow.record("field/bog/20240630_215950.wav", 16, {{Meadow::low, 1}, {Meadow::high, 9}});
        scratch.write("bare.csv", "0.5,1.25,chirp,wet\n2.5,3.75,trill,dry\n");

        const QString song = "../field/bog/20240630_215950.wav";
        const QStringList commands = {
            "info " + song,
            "segment " + song + " -o song.txt --band 2.2k-3.1k --set adaptive.smoothing=1.5",
            "convert song.txt -o song.selections.txt",
            "convert song.txt -o song.TextGrid",
            "convert ../bare.csv -o bare.csv --column start=1 --column end=2 --column label=3",
            "measure " + song + " -o measured.csv",
            "features ../taught -o features.csv",
            "features " + song + " --recipe mfcc --frames -o frames.npy",
            "map ../taught -o map.csv --method pca",
            "compare ../taught -o scores --recipe mfcc --per-recording 5 --windows 0.25 --classifiers xgboost",
            "train ../taught -o meadow.tymbal-model --set field.effort=0.1",
            "classify meadow.tymbal-model ../field -o classified.csv",
            "survey meadow.tymbal-model ../field -o found.csv --threshold 0.25",
            "report found.tymbal-survey -o hours.csv --to hours --measure minutes"};
        QMap<QString, QByteArray> said;
        for (const QString locale : {"C.UTF-8", "de_DE.UTF-8"}) {
            QDir().mkpath(scratch.path(locale));
            QStringList program = {"env", "LC_ALL=" + locale, "LOCPATH=../locales",
                                   "XDG_CACHE_HOME=" + scratch.path("cache-" + locale)};
            const QString path = QCoreApplication::applicationDirPath() + "/../bin/tymbal-cli";
#ifdef Q_OS_WIN
            program << "wine" << path + ".exe"; // Wine takes its language from the locale that it starts in
#else
            program << path;
#endif
            for (const QString& command : commands) {
                const ProgramOutcome outcome = runUnixProgram(scratch.path(locale), program + command.split(' '));
                said[locale] += outcome.err;
                QVERIFY2(outcome.status == 0, said[locale]);
                if (command.startsWith("info"))
                    scratch.write(locale + "/info.json", outcome.out);
            }
        }
        QVERIFY(said.first().contains("1 recording"));
        QVERIFY2(said.last().contains("1 Aufnahme"), said.last());

        // These hold prose, or the time at which they were made. What the models and surveys give is compared.
        const QRegularExpression apart(R"(notes\.txt|report\.html|times\.csv|\.tymbal-)");
        int compared = 0;
        for (QDirIterator file(scratch.path("C.UTF-8"), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString name = QDir(scratch.path("C.UTF-8")).relativeFilePath(file.next());
            if (!name.contains(apart)) {
                QVERIFY2(scratch.read("C.UTF-8/" + name) == scratch.read("de_DE.UTF-8/" + name), qPrintable(name));
                ++compared;
            }
        }
        QVERIFY(compared >= 19);
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "LanguagesTest.moc"
