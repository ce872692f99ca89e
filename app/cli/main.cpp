#include "app/cli/CommandLine.h"
#include "app/cli/Terminal.h"
#include "engine/core/text/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTextStream>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const tymbal::Translation translation(tymbal::languageAmong(QLocale::system().uiLanguages()));
    // What it prints is often piped into a file, and its options take decimal points.
    QLocale::setDefault(QLocale::c());
    tymbal::cli::StandardStream output(stdout);
    tymbal::cli::StandardStream errors(stderr);
    QTextStream out(&output);
    QTextStream err(&errors);
    tymbal::cli::Console console(out, err, errors.isTerminal());
    return static_cast<int>(tymbal::cli::run(tymbal::cli::shellArguments(), console));
}
