#pragma once

#include <QStringList>

class QIODevice;

namespace tymbal {

/// Whether a file's name, or path, ends like that of audio or video that Tymbal reads, in any letter case. The "._"
/// files that macOS leaves beside recordings are not audio.
bool isAudioFileName(const QString& name);

/// "*.wav", "*.WAV", "*.flac" and so on, for file dialogs and QDir.
QStringList audioNameFilters();

/// Whether the first bytes are those of a sound or a video, even of a kind that Tymbal cannot decode.
bool startsLikeAudio(QIODevice& file);

/// For a name that ends like that of sound which Tymbal cannot decode, the cause and what to do; else empty.
QString whyForeign(const QString& name);

/// Why `path` is no ordinary file; empty where it is one. A name that is not UTF-8 is known by the marks that stand for
/// its bytes: "\xE9" from a listing, or U+FFFD from the command line.
QString whyNoFile(const QString& path);

} // namespace tymbal
