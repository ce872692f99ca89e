#include "engine/audio/AudioFiles.h"

#include <QFileInfo>

namespace tymbal {
namespace {

const QStringList& suffixes()
{
    static const QStringList all{"wav", "flac", "aif", "aiff", "aifc", "ogg", "oga", "opus", "mp3", "rf64", "w64"};
    return all;
}

} // namespace

bool isAudioFileName(const QString& name)
{
    const QFileInfo file(name);
    return !file.fileName().startsWith("._") && suffixes().contains(file.suffix(), Qt::CaseInsensitive);
}

QStringList audioNameFilters()
{
    // Some native file dialogs match letter case, and recorders write names in capitals.
    QStringList filters;
    for (const QString& suffix : suffixes())
        filters << "*." + suffix << "*." + suffix.toUpper();
    return filters;
}

} // namespace tymbal
