#pragma once

#include "widgets/explore/MapScene.h"
#include "widgets/plots/Drawing.h"

namespace tymbal {

struct MapLayout;

/// "PC 1 (32% of the variance)" and "PC 2…", or "UMAP 1" and "UMAP 2".
std::array<QString, 2> axisTitles(const MapLayout& layout);

/// The whole of a map for a paper, with the highlight that it has on the screen, and a key below it.
Drawing mapFigure(const MapScene& scene, const MapLayout& layout, bool named, const QString& caption,
                  const PageOptions& page);

} // namespace tymbal
