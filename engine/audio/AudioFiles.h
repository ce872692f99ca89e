#pragma once

#include <QStringList>

namespace tymbal {

/// Whether a file's name, or path, ends like an audio file's, in any letter case. The "._" files that macOS leaves
/// beside recordings are not audio.
bool isAudioFileName(const QString& name);

/// "*.wav", "*.WAV", "*.flac" and so on, for file dialogs and QDir.
QStringList audioNameFilters();

} // namespace tymbal
