#include "CommandLine.h"

#include <QCoreApplication>
#include <QTextStream>

#include <unistd.h>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream err(stderr);
    tymbal::cli::Console console(out, err, isatty(fileno(stderr)) != 0);
    return static_cast<int>(tymbal::cli::run(QCoreApplication::arguments().mid(1), console));
}
