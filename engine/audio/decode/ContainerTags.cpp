#include "engine/audio/decode/ContainerTags.h"

#include "engine/audio/decode/FileMemory.h"
#include "engine/audio/decode/ffmpeg/Demuxer.h"
#include "engine/audio/decode/sources/Container.h"
#include "engine/core/Error.h"

namespace tymbal {

ContainerTags readContainerTags(QFile& file)
try {
    constexpr qsizetype mostKeptCharacters = 1 << 20;
    constexpr qsizetype entryCharacters = 256;
    static FileMemory<ContainerTags> memory(mostKeptCharacters);
    const Container container = containerOf(file);
    if (container.kind != Container::Kind::Ffmpeg && container.kind != Container::Kind::PlainCaf)
        return {};
    return memory.recall(file.fileName(), [&] {
        const Demuxer demuxer(file.fileName(), container.name);
        const AVStream& track = demuxer.track();
        const ContainerTags tags{demuxer.tags(),
                                 std::max(static_cast<double>(track.duration) * av_q2d(track.time_base), 0.0)};
        return std::pair(tags, entryCharacters + tags.text.values().join(QString()).size());
    });
} catch (const FileError&) {
    return {};
}

} // namespace tymbal
