#include "engine/audio/decode/sources/MpegSource.h"

#include "engine/audio/decode/WavChunks.h"
#include "engine/audio/decode/sources/Streams.h"
#include "engine/core/Error.h"

#include <QFile>

#include <mpg123.h>

namespace tymbal {
namespace {

constexpr Frame packetFrames = 1152;
/// A packet may keep its bits in the ten or so before it.
constexpr Frame runUpFrames = 16 * packetFrames;
/// Encoders miscount their packets by one or two.
constexpr Frame strayFrames = 3 * packetFrames;
/// At 8 kbit/s and 24 kHz.
constexpr Frame mostFramesInByte = 24;

class MpegSource final : public SoundSource {
public:
    MpegSource(const QString& path, ByteRange bytes) : m_file(path), m_bytes(bytes)
    {
        openForReading(m_file);
        mpg123_handle* handle = m_handle.get();
        mpg123_param(handle, MPG123_REMOVE_FLAGS, MPG123_AUTO_RESAMPLE, 0);
        mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_GAPLESS | MPG123_SKIP_ID3V2,
                     0);
        mpg123_replace_reader_handle(handle, readBytes, seekBytes, nullptr);
        if (mpg123_open_handle(handle, this) == MPG123_OK)
            m_facts.format = present();
        if (m_facts.format.channels == 0)
            throw FileError(path, QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read"));
        m_facts.lossy = true;
        m_facts.readOnFrames = 32768;
    }

    void measure()
    {
        const bool statesLength = isLengthHeader(bytesAt(m_file, m_bytes.start, 64));
        const Frame stated = statesLength ? std::max<Frame>(mpg123_length(m_handle.get()), 0) : 0;
        const Frame most = std::min<Frame>(m_bytes.size() * mostFramesInByte, mostFrames);
        m_runUpFrames = 0;
        m_facts.joined = stated > 0 && holds(stated + strayFrames);
        if (m_facts.joined)
            dropStatedEnd();
        const Frame frames = findLength({0, stated > 0 && !m_facts.joined ? std::min(stated, most) : most});
        m_facts.cutShort = frames < stated || WavChunks(m_file).isCutShort();
        m_facts.format.frames = frames;
        m_runUpFrames = runUpFrames;
    }

    void take(const SoundFacts& facts)
    {
        if (facts.format.channels != m_facts.format.channels)
            return;
        m_facts = facts;
        if (facts.joined)
            dropStatedEnd();
    }

    bool seek(Frame frame) override
    {
        frame += m_leadFrames;
        const Frame target = std::max<Frame>(frame - m_runUpFrames, 0);
        m_otherFormat = false;
        return mpg123_seek(m_handle.get(), static_cast<off_t>(target), SEEK_SET) == target && skip(frame - target);
    }

    Frame read(std::span<float> samples) override
    {
        std::size_t bytes = 0;
        const auto decode = [&] { return mpg123_read(m_handle.get(), samples.data(), samples.size_bytes(), &bytes); };
        int outcome = decode();
        if (outcome == MPG123_NEW_FORMAT && bytes == 0)
            outcome = decode();
        // A change of format that ends a read applies to the next.
        if (bytes > 0 && outcome != MPG123_NEW_FORMAT) {
            const AudioFormat format = present();
            m_otherFormat =
                format.sampleRate != m_facts.format.sampleRate || format.channels != m_facts.format.channels;
        }
        return m_otherFormat ? 0 : static_cast<Frame>(bytes / sizeof(float)) / m_facts.format.channels;
    }

private:
    /// Past the end that a header states, libmpg123 misplaces seeks while it trims the encoder's padding.
    void dropStatedEnd()
    {
        constexpr Frame decoderDelayFrames = 529;
        long encoderDelayFrames = 0;
        mpg123_getstate(m_handle.get(), MPG123_ENC_DELAY, &encoderDelayFrames, nullptr);
        m_leadFrames = std::max<Frame>(encoderDelayFrames, 0) + decoderDelayFrames;
        mpg123_param(m_handle.get(), MPG123_REMOVE_FLAGS, MPG123_GAPLESS, 0);
        m_position = 0;
        mpg123_open_handle(m_handle.get(), this);
        present();
    }

    /// Of what is being decoded, with no channels after a failure.
    AudioFormat present()
    {
        long rate = 0;
        int channels = 0;
        int encoding = 0;
        const bool known = mpg123_getformat(m_handle.get(), &rate, &channels, &encoding) == MPG123_OK;
        return known && encoding == MPG123_ENC_FLOAT_32 ? AudioFormat{static_cast<int>(rate), channels} : AudioFormat();
    }

    static mpg123_ssize_t readBytes(void* user, void* bytes, std::size_t count)
    {
        MpegSource& self = *static_cast<MpegSource*>(user);
        const qint64 wanted = std::min(static_cast<qint64>(count), self.m_bytes.size() - self.m_position);
        if (wanted <= 0)
            return 0;
        const qint64 offset = self.m_bytes.start + self.m_position;
        if (self.m_file.pos() != offset && !self.m_file.seek(offset))
            return -1;
        const qint64 got = self.m_file.read(static_cast<char*>(bytes), wanted);
        self.m_position += std::max<qint64>(got, 0);
        return got;
    }

    static off_t seekBytes(void* user, off_t offset, int whence)
    {
        MpegSource& self = *static_cast<MpegSource*>(user);
        const qint64 target = seekTarget(self.m_position, self.m_bytes.size(), offset, whence);
        return static_cast<off_t>(target < 0 ? -1 : self.m_position = target);
    }

    QFile m_file;
    ByteRange m_bytes;
    qint64 m_position = 0; ///< within m_bytes
    Frame m_runUpFrames = runUpFrames;
    Frame m_leadFrames = 0;     ///< of priming, where the library does not drop it
    bool m_otherFormat = false; ///< the last read met sound of another rate or other channels
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> m_handle{mpg123_new(nullptr, nullptr), mpg123_delete};
};

} // namespace

std::unique_ptr<SoundSource> openMpegSource(const QString& path, ByteRange bytes, const SoundFacts* known)
{
    auto source = std::make_unique<MpegSource>(path, bytes);
    if (known)
        source->take(*known);
    else
        source->measure();
    return source;
}

} // namespace tymbal
