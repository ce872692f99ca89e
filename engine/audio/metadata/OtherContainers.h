#pragma once

#include <QByteArray>
#include <QMap>

class QIODevice;

namespace tymbal {

/// What a FLAC or Wave64 file holds beside its sound; for use inside this module only.
struct ContainerNotes {
    /// The chunks of a WAV file that it has or has kept, as a WAV file with no sound. Each is cut to 64 kB.
    QByteArray wav;
    QMap<QString, QString> tags; ///< Vorbis comments, by their names in lower case
    int flacRate = 0;
};

/// Empty for any other format. It moves the position of `file`, and reads a megabyte at most.
ContainerNotes readContainerNotes(QIODevice& file);

} // namespace tymbal
