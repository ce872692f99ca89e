#pragma once

#include "engine/dataset/TestSet.h"
#include "engine/import/Scan.h"

/// Labelled sound as it lies on disk: a project, a folder of classes, a manifest or a table of boxes.
namespace tymbal {

/// As the file is now. Throws FileError.
LabelledData dataOfProject(const QString& path);

/// For a folder or a table. Throws FileError for anything else, and where it cannot be read at all, and
/// ManifestQuestion. A column of temperatures stays a field, unless it is among `columns`.
Scan scanData(const QString& path, Grouping grouping, const Progress& progress, const ChosenColumns& columns = {});
/// The recordings that scanData() found, with the segments that readBoxes() gives them. What goes wrong with those is
/// added to the scan's problems. Throws FileError.
LabelledData dataOfScan(const QString& path, Scan& scan, const Progress& progress, const ChosenColumns& columns = {});

} // namespace tymbal
