#include "engine/audio/decode/ffmpeg/Ffmpeg.h"

#include <QLibrary>

#include <array>

namespace tymbal {

QFunctionPointer Ffmpeg::find(Library library, const char* name)
{
    // Only the major versions of the headers have the structures that the headers describe.
    constexpr std::array libraries{std::pair("avutil", LIBAVUTIL_VERSION_MAJOR),
                                   std::pair("avcodec", LIBAVCODEC_VERSION_MAJOR),
                                   std::pair("avformat", LIBAVFORMAT_VERSION_MAJOR)};
    const auto [stem, version] = libraries.at(library);
#ifdef Q_OS_WIN
    QLibrary file(QString("%1-%2").arg(stem).arg(version));
#else
    QLibrary file(stem, version);
#endif
    const QFunctionPointer function = file.resolve(name);
    if (!function && problem.isEmpty())
        problem = file.errorString();
    return function;
}

const Ffmpeg& ffmpeg()
{
    // A damaged header can ask for tables of any size.
    constexpr std::size_t largestAllocationBytes = 256 << 20;
    static const Ffmpeg* const functions = [] {
        const auto* loaded = new Ffmpeg; // never freed, since remembered indexes need it until the program ends
        if (loaded->problem.isEmpty()) {
            loaded->av_log_set_level(AV_LOG_QUIET);
            loaded->av_max_alloc(largestAllocationBytes);
        }
        return loaded;
    }();
    return *functions;
}

} // namespace tymbal
