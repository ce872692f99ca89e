#include "engine/audio/decode/ffmpeg/FfmpegSource.h"

#include "engine/audio/decode/ffmpeg/PacketDecoder.h"

namespace tymbal {
namespace {

/// A lossy decoder's output depends on all that it has decoded: AAC, for one, fills noisy bands from a random generator
/// that is never set back. So the track is cut into fixed blocks of packets, and each is always decoded by a new
/// decoder after the same run-up. A block's last packet fades into the next decoder's version of it, so that two draws
/// of noise meet without a click. Where the versions agree, the fade changes nothing.
class FfmpegSource final : public SoundSource {
public:
    FfmpegSource(const QString& path, std::shared_ptr<const PacketIndex> index)
        : m_index(std::move(index)), m_decoder(path, *m_index)
    {
        m_facts = m_index->facts;
        m_facts.readOnFrames = 1; // a seek costs no more than reading on
        if (!m_facts.lossy)
            return;
        constexpr Frame plainAacFrames = 1024;
        const bool aac = m_index->codec->codec_id == AV_CODEC_ID_AAC;
        // HE-AAC repeats the settings for its high band about twice a second.
        m_highBand = aac && m_index->framesOf(0).length() > plainAacFrames;
        m_runUpPackets = m_highBand ? 24 : aac ? 4 : 16;
        m_blockFrames = aac && !m_highBand ? 1 << 15 : 1 << 17;
    }

    bool seek(Frame frame) override
    {
        m_part = 0;
        for (; m_part < m_index->played.size() && frame >= m_index->played[m_part].length(); ++m_part)
            frame -= m_index->played[m_part].length();
        if (m_part == m_index->played.size())
            return false;
        m_position = m_index->played[m_part].start + frame;
        return true;
    }

    Frame read(std::span<float> samples) override
    {
        if (m_position == m_index->played[m_part].end) {
            if (m_part + 1 == m_index->played.size())
                return 0;
            m_position = m_index->played[++m_part].start;
        }
        if (m_position < m_block.start || m_position >= m_block.end)
            decodeBlockAt(m_position);
        const int channels = m_facts.format.channels;
        Frame end = std::min({m_position + std::ssize(samples) / channels, m_block.end, m_index->played[m_part].end});
        for (const FrameRange damage : m_damage) {
            if (damage.end > m_position)
                end = std::min(end, std::max(damage.start, m_position));
        }
        if (end <= m_position)
            return 0;
        const Frame frames = end - m_position;
        std::copy_n(m_samples.begin() + (m_position - m_block.start) * channels, frames * channels, samples.begin());
        m_position = end;
        return frames;
    }

private:
    std::size_t firstPacketFrom(Frame frame) const
    {
        return std::ranges::lower_bound(m_index->packets, frame, {}, &PacketIndex::Packet::start) -
               m_index->packets.begin();
    }

    /// A block has the packets that start within one stretch of m_blockFrames.
    void decodeBlockAt(Frame frame)
    {
        constexpr Frame mostSamples = 32 << 20;
        const int channels = m_facts.format.channels;
        const Frame stretch = m_index->packets[firstPacketFrom(frame + 1) - 1].start / m_blockFrames * m_blockFrames;
        const std::size_t first = firstPacketFrom(stretch);
        const std::size_t end = firstPacketFrom(stretch + m_blockFrames);
        const FrameRange block{m_index->framesOf(first).start, m_index->framesOf(end - 1).end};
        m_block = {};
        if (block.length() * channels > mostSamples)
            return;
        if (std::exchange(m_readyFor, std::nullopt) != first)
            runUpTo(first);
        m_samples.resize(block.length() * channels);
        m_damage.clear();
        std::span<float> place;
        for (std::size_t packet = first; packet < end; ++packet) {
            const FrameRange frames = m_index->framesOf(packet);
            place = std::span(m_samples).subspan((frames.start - block.start) * channels, frames.length() * channels);
            if (const auto samples = m_decoder.decode(packet); samples && samples->size() == place.size())
                std::ranges::copy(*samples, place.begin());
            else if (!frames.empty())
                m_damage.push_back(frames);
        }
        if (m_facts.lossy && end < m_index->packets.size())
            fade(place, runUpTo(end));
        m_readyFor = end;
        m_block = block;
    }

    /// Gives the new decoder's version of the packet before, if any.
    std::span<const float> runUpTo(std::size_t packet)
    {
        m_decoder.restart();
        const std::size_t start = packet - std::min(packet, m_runUpPackets);
        // Some encoders give the high band's settings only once.
        if (m_highBand && start > 0)
            m_decoder.decode(0);
        std::span<const float> last;
        for (std::size_t earlier = start; earlier < packet; ++earlier)
            last = m_decoder.decode(earlier).value_or(std::span<const float>());
        return last;
    }

    static void fade(std::span<float> from, std::span<const float> to)
    {
        for (std::size_t i = 0; from.size() == to.size() && i < from.size(); ++i)
            from[i] += (to[i] - from[i]) * static_cast<float>(i + 1) / static_cast<float>(from.size());
    }

    std::shared_ptr<const PacketIndex> m_index;
    PacketDecoder m_decoder;
    bool m_highBand = false;
    std::size_t m_runUpPackets = 0;
    Frame m_blockFrames = 4096;
    std::optional<std::size_t> m_readyFor; ///< the block's first packet for which the decoder has had its run-up
    std::size_t m_part = 0;                ///< of those played
    // These count decoded frames.
    Frame m_position = 0;
    FrameRange m_block; ///< what m_samples holds
    std::vector<FrameRange> m_damage;
    std::vector<float> m_samples;
};

} // namespace

std::unique_ptr<SoundSource> openFfmpegSource(const QString& path, const QByteArray& format, const Progress& progress)
{
    return std::make_unique<FfmpegSource>(path, packetIndexOf(path, format, progress));
}

} // namespace tymbal
