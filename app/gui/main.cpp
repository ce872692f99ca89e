#include "Appearance.h"
#include "Icons.h"
#include "Language.h"
#include "LanguageMenu.h"
#include "MainWindow.h"
#include "Projects.h"
#include "Style.h"
#include "Version.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tymbal");
    QApplication::setApplicationName("tymbal");
    QApplication::setApplicationVersion(tymbal::version());
    QApplication::setDesktopFileName("tymbal");
    const tymbal::Translation translation(tymbal::chosenLanguage());
    QApplication::setStyle(new tymbal::Style);
    QApplication::setWindowIcon(tymbal::applicationIcon());
    tymbal::applyAppearance();

    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A workbench for insect sound."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", QObject::tr("Open the demo project of synthetic songs.")});
    parser.addPositionalArgument("paths", QObject::tr("A project, or audio files, folders and CSV manifests."),
                                 "[PATH...]");
    parser.process(application);

    tymbal::MainWindow window;
    if (parser.isSet("demo"))
        window.projects().openDemo();
    else
        window.projects().open(parser.positionalArguments());
    window.showRemembered();
    return QApplication::exec();
}
