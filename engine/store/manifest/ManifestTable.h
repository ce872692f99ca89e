#pragma once

#include "engine/store/logger/Degrees.h"
#include "engine/store/manifest/ManifestReport.h"
#include "engine/store/tables/Manifest.h"

#include <QHash>

namespace tymbal {

/// The field that keeps a machine's guess, which is no label.
inline constexpr QLatin1StringView guessField("proposed_label");

/// All that a manifest says, and how it was read.
struct ManifestTable {
    Manifest manifest;
    QHash<QString, Temperature> temperatures; ///< by the audio's path
    ManifestReport report;
    QStringList warnings; ///< "path: cause"
};

/// Throws FileError, ManifestQuestion, and UsageError for a choice of a column that the table lacks.
ManifestTable readManifestTable(const TextFile& file, const ChosenColumns& chosen);

} // namespace tymbal
