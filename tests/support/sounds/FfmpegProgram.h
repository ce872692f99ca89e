#pragma once

#include <QProcess>

namespace tymbal::test {

/// Runs the program `ffmpeg` in a folder. One call can write many files, which saves its slow start.
inline void runFfmpeg(const QString& folder, const QString& arguments)
{
    QProcess program;
    program.setWorkingDirectory(folder);
    program.start("ffmpeg", QProcess::splitCommand("-v error -nostdin -y " + arguments));
    if (!program.waitForFinished(-1) || program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0)
        qFatal("ffmpeg %s: %s", qPrintable(arguments), program.readAllStandardError().constData());
}

} // namespace tymbal::test
