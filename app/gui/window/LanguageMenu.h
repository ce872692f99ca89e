#pragma once

class QMenu;

namespace tymbal {

class Banner;
struct Language;

/// The one that the user chose, or else the system's.
const Language& chosenLanguage();
/// The choice of a language for the next start, which `banner` announces.
void addLanguageChoices(QMenu& menu, Banner& banner);

} // namespace tymbal
