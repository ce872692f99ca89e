#include "app/cli/CommandLine.h"
#include "engine/core/text/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTextStream>

#include <unistd.h>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const tymbal::Translation translation(tymbal::languageAmong(QLocale::system().uiLanguages()));
    // What it prints is often piped into a file, and its options take decimal points.
    QLocale::setDefault(QLocale::c());
    QTextStream out(stdout);
    QTextStream err(stderr);
    tymbal::cli::Console console(out, err, isatty(fileno(stderr)) != 0);
    return static_cast<int>(tymbal::cli::run(QCoreApplication::arguments().mid(1), console));
}
