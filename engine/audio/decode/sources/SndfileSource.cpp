#include "engine/audio/decode/sources/SndfileSource.h"

#include "engine/audio/decode/sources/SoundFile.h"

namespace tymbal {
namespace {

constexpr Frame longestVorbisPage = 255 * 2048;

SampleType sampleTypeOf(int subtype)
{
    switch (subtype) {
    case SF_FORMAT_PCM_S8:
    case SF_FORMAT_PCM_U8:
        return SampleType::Int8;
    case SF_FORMAT_PCM_16:
    case SF_FORMAT_ULAW:
    case SF_FORMAT_ALAW:
    case SF_FORMAT_IMA_ADPCM:
    case SF_FORMAT_MS_ADPCM:
        return SampleType::Int16;
    case SF_FORMAT_PCM_24:
        return SampleType::Int24;
    case SF_FORMAT_PCM_32:
        return SampleType::Int32;
    default:
        return SampleType::Float;
    }
}

class SndfileSource final : public SoundSource {
public:
    SndfileSource(const QString& path, ByteRange bytes)
        : m_path(path), m_bytes(bytes), m_file(std::make_unique<SoundFile>(path, bytes))
    {
        const SF_INFO info = m_file->info();
        const int subtype = info.format & SF_FORMAT_SUBMASK;
        const bool flac = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC;
        const bool ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
        m_facts = {.format = {info.samplerate, info.channels, info.frames},
                   .sampleType = sampleTypeOf(subtype),
                   .lossy = ogg,
                   .holdsShorts = subtype == SF_FORMAT_PCM_16 && !flac && info.seekable,
                   .cutShort = m_file->isCutShort(),
                   .readOnFrames = flac                    ? 6144
                                   : ogg || !info.seekable ? 32768
                                                           : 0};
        m_lastSeekTarget = info.seekable ? mostFrames : 0;
        // libsndfile 1.2 misplaces a seek into the last page of a Vorbis stream.
        if (subtype == SF_FORMAT_VORBIS)
            m_lastSeekTarget = std::max<Frame>(info.frames - longestVorbisPage, 0);
        // These headers tell what the encoder meant to write, or nothing. Other lengths come from the file's size.
        if (flac || info.frames > mostFrames) {
            m_facts.format.frames = findLength({0, std::min<Frame>(info.frames, mostFrames)});
            m_facts.cutShort |= info.frames <= mostFrames && m_facts.format.frames < info.frames;
        }
    }

    bool seek(Frame frame) override
    {
        const Frame target = std::min(frame, m_lastSeekTarget);
        const auto isOnTheWay = [&] { return m_file && m_position >= target && m_position <= frame; };
        if (!m_file || (!isOnTheWay() && !m_file->info().seekable)) {
            m_file = std::make_unique<SoundFile>(m_path, m_bytes);
            m_position = 0;
        }
        if (!isOnTheWay())
            m_position = sf_seek(m_file->handle(), target, SEEK_SET);
        if (!isOnTheWay() || m_file->info().channels != m_facts.format.channels) {
            m_file.reset();
            return false;
        }
        return skip(frame - m_position);
    }

    Frame read(std::span<float> samples) override { return readWith(sf_readf_float, samples); }
    Frame readShorts(std::span<short> samples) override { return readWith(sf_readf_short, samples); }

private:
    template <class Read, class Sample>
    Frame readWith(Read readFrames, std::span<Sample> samples)
    {
        const Frame got = readFrames(m_file->handle(), samples.data(), std::ssize(samples) / m_facts.format.channels);
        if (got <= 0 || sf_error(m_file->handle()) != SF_ERR_NO_ERROR) {
            m_file.reset();
            return 0;
        }
        m_position += got;
        return got;
    }

    QString m_path;
    ByteRange m_bytes;
    std::unique_ptr<SoundFile> m_file; ///< null after a failure, from which libsndfile's decoders do not recover
    Frame m_position = 0;
    Frame m_lastSeekTarget = 0; ///< later frames are reached by reading on
};

} // namespace

std::unique_ptr<SoundSource> openSndfileSource(const QString& path, ByteRange bytes)
{
    return std::make_unique<SndfileSource>(path, bytes);
}

} // namespace tymbal
