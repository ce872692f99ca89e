#pragma once

#include <QIcon>

namespace tymbal {

enum class Glyph {
    Play,
    Stop,
    Loop,
    Listening,
    Draw,
    DrawBox,
    Select,
    Snap,
    ZoomIn,
    ZoomOut,
    ZoomToSelection,
    ZoomToFit,
    Display,
    Undo,
    Redo,
    Add
};

/// A line drawing in the palette's text colour, sharp at any size.
QIcon icon(Glyph glyph);
/// A dot of a label's colour.
QIcon swatch(const QColor& colour);
QIcon applicationIcon();

} // namespace tymbal
