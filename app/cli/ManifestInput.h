#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Console.h"
#include "engine/import/Scan.h"

/// What the commands that take manifests share. `option` is the name of the one that chooses their columns.
namespace tymbal::cli {

namespace options {
QCommandLineOption manifestColumns();
}

/// Throws UsageError.
ChosenColumns manifestColumnsOf(const Arguments& arguments, const QString& option = "column");
/// For work on the audio alone: of a manifest, only the column of files is read, and nothing else is asked about.
Scan scanForFiles(const QStringList& sources, const ChosenColumns& columns, const Progress& progress);
/// Says which columns were taken, and which labels were not.
void sayColumns(Console& console, const std::vector<ManifestReport>& manifests, const QString& option = "column");

} // namespace tymbal::cli
