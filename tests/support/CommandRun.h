#pragma once

#include "app/cli/CommandLine.h"

#include <QTextStream>

namespace tymbal::test {

struct Outcome {
    int status = 0;
    QString out;
    QString err;
};

/// Runs tymbal-cli in this process.
inline Outcome run(const QStringList& arguments)
{
    Outcome outcome;
    QTextStream out(&outcome.out);
    QTextStream err(&outcome.err);
    cli::Console console(out, err, false);
    outcome.status = static_cast<int>(cli::run(arguments, console));
    return outcome;
}

} // namespace tymbal::test
