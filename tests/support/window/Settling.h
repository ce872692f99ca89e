#pragma once

#include "app/gui/Workspace.h"

#include <QEventLoop>

namespace tymbal::test {

/// Handles events until no edit is under way, as a user waits to see one.
inline void awaitEdits(const Document& document)
{
    while (document.queue().isBusy()) {
        QEventLoop loop;
        QObject::connect(&document.queue(), &EditQueue::busyChanged, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

inline bool isSettled(const Workbench& bench)
{
    return bench.jobs.running().empty() && !bench.document.queue().isBusy();
}

} // namespace tymbal::test
