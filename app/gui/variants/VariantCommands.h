#pragma once

#include "app/gui/Workspace.h"
#include "engine/core/Method.h"

/// Each opens a modal dialog over `workspace`, whose banner then tells how an export went. `band` is the analysis band
/// of an export; without one, it is the widest that all the recordings have.
namespace tymbal {

/// Lets the user see and hear the variants of `span` in the current recording, and export the project's whole set.
/// Without a span it takes a selected segment, else a labelled one, else the start of the recording.
void showVariants(Workspace& workspace, Workbench& bench, const MethodChoice& augmentation,
                  std::optional<Band> band = {}, std::optional<Span> span = {});

/// Asks for a recipe and an augmentation, and writes the features of the project's labelled sound as a table.
void askToExportFeatures(Workspace& workspace, Workbench& bench, std::optional<Band> band = {});

} // namespace tymbal
