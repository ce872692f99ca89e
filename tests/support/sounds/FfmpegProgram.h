#pragma once

#include "tests/support/UnixProgram.h"

namespace tymbal::test {

/// Runs the program `ffmpeg` in a folder. One call can write many files, which saves its slow start.
inline void runFfmpeg(const QString& folder, const QString& arguments)
{
    const ProgramOutcome outcome =
        runUnixProgram(folder, QProcess::splitCommand("ffmpeg -v error -nostdin -y " + arguments));
    if (outcome.status != 0)
        qFatal("ffmpeg %s: %s", qPrintable(arguments), outcome.err.constData());
}

} // namespace tymbal::test
