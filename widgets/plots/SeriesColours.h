#pragma once

#include <QRgb>

#include <array>

namespace tymbal {

/// The hues of Okabe and Ito (2008), moved in lightness so that colour-blind readers can tell each from the others and
/// from grey, on light and on dark paper.
constexpr std::array<QRgb, 7> seriesColours = {0x66c0fa, 0xffac04, 0x329b5a, 0xa462a6, 0xd3c86e, 0x7a7af8, 0xcb450f};

} // namespace tymbal
