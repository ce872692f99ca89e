#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace tymbal {

struct Plate;

/// Saves a plate as `stem` + ".pdf", ".png" and ".txt", the last of which is its caption. Throws Error and Cancelled.
using PlateSaver = std::function<void(const Plate&, const QString& stem, const Progress&)>;

struct Deposit {
    qint64 recordings = 0;
    qint64 segments = 0;
    qint64 audioBytes = 0;
    QStringList plates;              ///< the stems of their files, from the folder
    bool platesUndrawn = false;      ///< the project has some, and there was no PlateSaver
    std::vector<FileError> problems; ///< about measurements that could not be taken, and plates that could not be drawn
};

/// Writes a project's audio, confirmed labels, measurements, plates, settings and a README into `folder`, with a
/// project that opens wherever that is moved to. Tymbal writes no path of this computer into it; audio is copied byte
/// for byte. The folder must be new or empty, and is filled whole or not at all. Throws FileError, also for audio that
/// is missing or no longer what was labelled, and Cancelled.
Deposit writeDeposit(const QString& projectPath, const QString& folder, const PlateSaver& savePlate,
                     const Progress& progress);
/// Sentences for the user.
QString depositSummary(const Deposit& deposit, const QString& folder);

} // namespace tymbal
