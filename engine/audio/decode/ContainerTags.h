#pragma once

#include <QMap>
#include <QString>

class QFile;

namespace tymbal {

/// What an MP4, QuickTime, CAF, WebM, WMA or WavPack file says of itself; for use inside this module only.
struct ContainerTags {
    QMap<QString, QString> text; ///< by FFmpeg's names, in lower case
    double seconds = 0;          ///< the stated length of its sound, if any
};

/// Empty, at little cost, for any other file. It reads only headers, once for as long as the file stays unchanged,
/// and throws nothing. It moves the file's position.
ContainerTags readContainerTags(QFile& file);

} // namespace tymbal
