#pragma once

#include <QString>

class QComboBox;

namespace tymbal {

/// How the panels of a figure are lettered. Journals differ.
enum class PanelLetters { Capital, Small, Bracketed, None };

/// "B", "b", "(b)" or nothing, for the panel with `index` 1.
QString panelLetter(PanelLetters letters, int index);
/// `text` as a caption's words on that panel: "(B) text".
QString aboutPanel(PanelLetters letters, int index, const QString& text);
/// Offers each of PanelLetters, in order.
QComboBox* panelLettersBox();

} // namespace tymbal
