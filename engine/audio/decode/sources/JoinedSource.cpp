#include "engine/audio/decode/sources/JoinedSource.h"

#include "engine/audio/decode/FileMemory.h"
#include "engine/core/Error.h"

#include <QFile>

namespace tymbal {
namespace {

struct Stream {
    ByteRange bytes;
    FrameRange frames;
    SoundFacts facts;
};

struct Streams {
    std::vector<Stream> all;
    SoundFacts facts;
};

Streams measureStreams(QFile& file, ByteRange bytes, FindStreams find, OpenStream open)
{
    const std::vector<ByteRange> parts = find(file, bytes);
    const ByteRange first = parts.empty() ? bytes : parts.front();
    Streams streams{.facts = open(file.fileName(), first, nullptr)->facts()};
    SoundFacts& whole = streams.facts;
    streams.all.push_back({first, whole.format.whole(), whole});
    for (std::size_t i = 1; i < parts.size() && !whole.changesFormat; ++i) {
        const ByteRange part = parts[i];
        try {
            const SoundFacts facts = open(file.fileName(), part, nullptr)->facts();
            whole.changesFormat =
                facts.format.sampleRate != whole.format.sampleRate || facts.format.channels != whole.format.channels;
            if (whole.changesFormat)
                break;
            const Frame end = std::min(whole.format.frames + facts.format.frames, SoundSource::mostFrames);
            streams.all.push_back({part, {whole.format.frames, end}, facts});
            whole.format.frames = end;
            whole.joined = true;
            whole.cutShort |= facts.cutShort;
        } catch (const FileError&) {
            whole.cutShort = true;
        }
    }
    return streams;
}

/// It keeps one stream open, from the first seek on.
class JoinedSource final : public SoundSource {
public:
    JoinedSource(QString path, std::shared_ptr<const Streams> streams, OpenStream open)
        : m_path(std::move(path)), m_streams(std::move(streams)), m_open(open)
    {
        m_facts = m_streams->facts;
    }

    bool seek(Frame frame) override
    {
        const auto stream =
            std::ranges::partition_point(m_streams->all, [&](const Stream& each) { return each.frames.end <= frame; });
        if (stream == m_streams->all.end())
            return false;
        if (m_stream != &*stream) {
            std::unique_ptr<SoundSource> source = m_open(m_path, stream->bytes, &stream->facts);
            if (source->facts().format.channels != m_facts.format.channels)
                return false;
            m_source = std::move(source);
            m_stream = &*stream;
        }
        m_position = frame;
        return m_source->seek(frame - m_stream->frames.start);
    }

    Frame read(std::span<float> samples) override
    {
        if (m_position == m_stream->frames.end && !seek(m_position))
            return 0;
        const Frame left = (m_stream->frames.end - m_position) * m_facts.format.channels;
        const Frame got = m_source->read(samples.first(std::min<Frame>(std::ssize(samples), left)));
        m_position += got;
        return got;
    }

private:
    QString m_path;
    std::shared_ptr<const Streams> m_streams;
    OpenStream m_open;
    const Stream* m_stream = nullptr;
    std::unique_ptr<SoundSource> m_source; ///< of m_stream
    Frame m_position = 0;
};

} // namespace

std::unique_ptr<SoundSource> openJoined(QFile& file, ByteRange bytes, FindStreams find, OpenStream open)
{
    constexpr qsizetype mostStreams = 200'000;
    constexpr std::size_t costOfEntry = 10;
    static FileMemory<std::shared_ptr<const Streams>> memory(mostStreams);
    auto streams = memory.recall(file.fileName(), [&] {
        const auto found = std::make_shared<const Streams>(measureStreams(file, bytes, find, open));
        return std::pair(found, found->all.size() + costOfEntry);
    });
    return std::make_unique<JoinedSource>(file.fileName(), std::move(streams), open);
}

} // namespace tymbal
