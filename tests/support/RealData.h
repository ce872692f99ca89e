#pragma once

#include <QDir>

namespace tymbal::test {

/// The path of `relative` in the folder of real recordings that TYMBAL_REAL_DATA names; empty where it is not there,
/// in which case a test skips itself.
inline QString realData(const QString& relative)
{
    const QString root = qEnvironmentVariable("TYMBAL_REAL_DATA");
    return !root.isEmpty() && QDir(root).exists(relative) ? QDir(root).absoluteFilePath(relative) : QString();
}

} // namespace tymbal::test
