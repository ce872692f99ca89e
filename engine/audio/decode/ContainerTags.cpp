#include "engine/audio/decode/ContainerTags.h"

#include "engine/audio/decode/ffmpeg/Demuxer.h"
#include "engine/audio/decode/sources/Container.h"
#include "engine/core/Error.h"

namespace tymbal {

ContainerTags readContainerTags(const QString& path)
try {
    QFile file(path);
    openForReading(file);
    const Container container = containerOf(file);
    if (container.kind != Container::Kind::Ffmpeg && container.kind != Container::Kind::PlainCaf)
        return {};
    const Demuxer demuxer(path, container.name);
    const AVStream& track = demuxer.track();
    return {demuxer.tags(), track.duration > 0 ? static_cast<double>(track.duration) * av_q2d(track.time_base) : 0};
} catch (const FileError&) {
    return {};
}

} // namespace tymbal
