#pragma once

#include "widgets/timeline/DisplaySettings.h"

#include <QImage>

#include <array>

namespace tymbal {

/// From the quietest to the loudest, in equal steps of perceived lightness.
using ColourTable = std::array<QRgb, 256>;

const ColourTable& colourTable(ColourMap map);
/// The table as one row of pixels.
QImage colourRamp(ColourMap map);

/// Black or white: whichever stands out from the map's quiet end.
QRgb inkOn(ColourMap map);

} // namespace tymbal
