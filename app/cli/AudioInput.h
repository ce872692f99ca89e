#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Console.h"
#include "engine/audio/AudioOpening.h"

/// What the commands that take audio files share.
namespace tymbal {
struct Collection;
}

namespace tymbal::cli {

namespace options {
QCommandLineOption timeExpansion();
/// --temperatures, and the answers to its questions.
QList<QCommandLineOption> temperatures();
} // namespace options

/// What --time-expansion gives, or 1. Throws UsageError.
int timeExpansionOf(const Arguments& arguments);

/// Says each line that is not empty as a warning, which leaves the exit status alone.
void warn(Console& console, const QStringList& lines);
/// Warns of the project's files whose sound is no longer what was labelled.
void warnOfChangedAudio(Console& console, const Collection& collection);

/// The recordings, with the temperatures that the log named by --temperatures has for them, if there is one. Throws
/// FileError, and UsageError with the option that settles an ambiguous log.
std::vector<Recording> withTemperatures(std::vector<Recording> recordings, const Arguments& arguments,
                                        Console& console);

} // namespace tymbal::cli
