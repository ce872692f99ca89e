#pragma once

class QMenu;

namespace tymbal {

/// Gives the application the light or dark look that the user chose, or else the desktop's.
void applyAppearance();
/// The choice between System, Light and Dark.
void addAppearanceChoices(QMenu& menu);

} // namespace tymbal
