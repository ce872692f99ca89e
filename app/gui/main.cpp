#include "app/gui/plates/PlateSaving.h"
#include "app/gui/projects/Projects.h"
#include "app/gui/window/Appearance.h"
#include "app/gui/window/LanguageMenu.h"
#include "app/gui/window/MainWindow.h"
#include "app/gui/window/Style.h"
#include "engine/core/Version.h"
#include "engine/core/system/UserFolders.h"
#include "engine/core/text/Language.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

namespace {

/// Without a display there can be no QApplication.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const QStringList onlyPrint = {"-h", "--help", "--help-all", "-v", "--version"};
    if (std::any_of(argv, argv + argc, [&](const char* argument) { return onlyPrint.contains(argument); }))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // which always has a display, and no fonts without it
    for (const char* option : tymbal::windowlessOptions) {
        const QByteArray word = QByteArray("--") + option;
        if (std::any_of(argv, argv + argc, [&](QByteArrayView argument) { return argument.startsWith(word); }))
            qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    tymbal::keepSettingsInFile();
    const auto application = makeApplication(argc, argv);
    QApplication::setOrganizationName("tymbal");
    QApplication::setApplicationName("tymbal");
    QApplication::setApplicationVersion(tymbal::version());
    const tymbal::Translation translation(tymbal::chosenLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A workbench for insect sound."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", QObject::tr("Open the demo project of synthetic songs.")});
    tymbal::addPlateOptions(parser);
    parser.addPositionalArgument("paths", QObject::tr("A project, or audio files, folders and CSV manifests."),
                                 "[PATH...]");
    parser.process(*application);
    if (!qobject_cast<QApplication*>(application.get()))
        parser.showHelp(); // the word came after "--"
    if (std::ranges::any_of(tymbal::windowlessOptions, [&](const char* option) { return parser.isSet(option); }))
        return tymbal::saveAsAsked(parser);

    QApplication::setDesktopFileName("tymbal");
    QApplication::setStyle(new tymbal::Style);
    QApplication::setWindowIcon(tymbal::applicationIcon());
    tymbal::applyAppearance();
    tymbal::MainWindow window;
    QStringList paths = parser.positionalArguments();
    std::ranges::transform(paths, paths.begin(), QDir::fromNativeSeparators);
    if (parser.isSet("demo"))
        window.projects().openDemo();
    else
        window.projects().open(paths);
    window.showRemembered();
    return QApplication::exec();
}
