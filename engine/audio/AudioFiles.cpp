#include "engine/audio/AudioFiles.h"

#include "engine/audio/decode/sources/Container.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace tymbal {
namespace {

const QStringList& suffixes()
{
    static const QStringList all =
        QString("wav flac aif aiff aifc ogg oga opus spx mp3 rf64 w64 bwf au mp2 mpga m4a m4b m4p aac caf wv "
                "amr awb wma mka weba 3ga qta mp4 m4v mov 3gp 3gpp 3g2 webm mkv ogv wmv avi mts m2ts")
            .split(' ');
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

bool startsLikeAudio(QIODevice& file)
{
    return containerOf(file).kind != Container::Kind::Unknown;
}

QString whyForeign(const QString& name)
{
    // Anabat's files end in the last digits of their time, and a hash.
    static const QRegularExpression zeroCrossing(R"(^(zca?|\d\d#)$)");
    static const QStringList others = QString("ac3 ape dff ds2 dsf dss dvf flv mpc mpeg mpg msv ra sud tta").split(' ');
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (suffix == "w4v" || suffix == "wac")
        return QObject::tr(
            "is in a compressed format of Wildlife Acoustics, which Tymbal cannot read; convert it to WAV "
            "with their program Kaleidoscope");
    if (zeroCrossing.match(suffix).hasMatch())
        return QObject::tr("is a zero-crossing file, which holds no sound; use the recorder's full-spectrum WAV files");
    if (suffix == "raw" || suffix == "pcm")
        return QObject::tr("has no header to give its sample rate; convert it to WAV with the recorder's own program");
    if (others.contains(suffix))
        return QObject::tr("holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC").arg(suffix.toUpper());
    return {};
}

QString whyNoFile(const QString& path)
{
    static const QRegularExpression strayByte(R"(\\x[89A-F][0-9A-F]|\x{FFFD})");
    const QFileInfo entry(path);
    if (entry.isFile())
        return {};
    if (entry.isDir()) {
        return entry.isReadable() ? QObject::tr("is a folder, not an audio file")
                                  : QObject::tr("is a folder that cannot be read");
    }
    // Opening a pipe would wait for ever.
    if (entry.exists())
        return QObject::tr("is not an ordinary file");
    if (entry.isSymLink())
        return QObject::tr("is a link to %1, which does not exist").arg(entry.symLinkTarget());
    if (path.contains(strayByte))
        return QObject::tr("has a name that is not UTF-8; rename it, or convert many names at once with convmv");
    std::error_code error;
    if (!std::filesystem::exists(entry.filesystemFilePath(), error) && error == std::errc::permission_denied)
        return QObject::tr("lies in a folder that cannot be read");
    return QObject::tr("does not exist");
}

} // namespace tymbal
