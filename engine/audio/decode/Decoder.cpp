#include "engine/audio/decode/Decoder.h"

#include "engine/audio/decode/FileMemory.h"
#include "engine/audio/decode/InvertedStereo.h"
#include "engine/audio/decode/SoundFile.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/core/Error.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"

namespace tymbal {
namespace {

constexpr Frame pieceSamples = 32768;
constexpr Frame longestVorbisPage = 255 * 2048;
constexpr Frame longestFile = Frame{1} << 40;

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

} // namespace

Decoder::Decoder(QString path, int trueRate, const Progress& progress)
    : m_path(std::move(path)), m_file(std::make_unique<SoundFile>(m_path))
{
    const FileMetadata metadata(m_path);
    const SF_INFO info = m_file->info();
    const int subtype = info.format & SF_FORMAT_SUBMASK;
    const bool flac = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC;
    const bool ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    m_mpeg = subtype >= SF_FORMAT_MPEG_LAYER_I && subtype <= SF_FORMAT_MPEG_LAYER_III;
    m_headerRate = info.samplerate;
    m_cutShort = m_file->isCutShort();
    m_format = {trueRate > 0 ? trueRate : m_headerRate * metadata.timeExpansion(), info.channels, info.frames};
    m_sampleType = sampleTypeOf(subtype);
    m_holdsShorts = subtype == SF_FORMAT_PCM_16 && !flac && info.seekable;
    m_pieceFrames = pieceSamples / info.channels;
    // An MP3 frame may keep its bits in the ten or so frames before it.
    m_runUpFrames = m_mpeg ? 16 * 1152 : 0;
    m_readOnFrames = flac ? 6144 : ogg || m_mpeg || !info.seekable ? 32768 : 0;
    m_lastSeekTarget = info.seekable ? longestFile : 0;
    // libsndfile 1.2 misplaces a seek into the last page of a Vorbis stream.
    if (subtype == SF_FORMAT_VORBIS)
        m_lastSeekTarget = std::max<Frame>(info.frames - longestVorbisPage, 0);

    // These headers tell what the encoder meant to write, or nothing. Other lengths come from the file's size.
    if (flac || m_mpeg || info.frames > longestFile) {
        const bool stated = m_file->statesLength() && info.frames <= longestFile;
        m_format.frames = findLength(std::min<Frame>(info.frames, longestFile));
        m_cutShort = m_cutShort || (stated && m_format.frames < info.frames);
    }
    m_noteFrames = metadata.noteFrames();
    // Lossy coding leaves no marker whole.
    if (info.channels == 1 && !ogg && !m_mpeg && metadata.isTriggered(m_path.section('/', -1)))
        restoreGaps(progress);
    if (m_format.frames <= 0)
        throw FileError(m_path, QObject::tr("has a header but no audio"));
}

Decoder::~Decoder() = default;

int Decoder::mixChannel()
{
    if (!m_mixChannel)
        m_mixChannel = m_format.channels == 2 ? channelForMix(m_path) : allChannels;
    return *m_mixChannel;
}

void Decoder::restoreGaps(const Progress& progress)
{
    constexpr qsizetype mostGaps = 1'000'000;
    constexpr std::size_t costOfEntry = 20;
    static FileMemory<std::shared_ptr<const TriggerGaps>> memory(mostGaps);
    const auto read = [&](Frame start, Frame wanted) {
        progress.check();
        if (m_holdsShorts)
            return storedShorts(start, wanted);
        const std::span<const float> piece = storedFloats(start, wanted);
        m_shorts.resize(piece.size());
        std::ranges::transform(piece, m_shorts.begin(), TriggerGaps::markerSample);
        return std::span<const short>(m_shorts);
    };
    m_gaps = memory.recall(m_path, [&] {
        const auto gaps = std::make_shared<const TriggerGaps>(read, m_format.frames);
        return std::pair(gaps, gaps->size() + costOfEntry);
    });
    constexpr Frame secondsInDay = 86'400;
    if (restoredFrames() > std::min(secondsInDay * m_headerRate, TriggerGaps::mostAddedFrames))
        throw FileError(m_path, QObject::tr("is a damaged triggered file, whose silences add up to over a day"));
    m_format.frames += restoredFrames();
}

void Decoder::leaveGapsOut()
{
    m_format.frames -= restoredFrames();
    m_gaps.reset();
}

template <class Sample>
std::span<const Sample> Decoder::withSilences(Frame start, Frame wanted, std::vector<Sample>& silence,
                                              std::span<const Sample> (Decoder::*stored)(Frame, Frame))
{
    TriggerGaps::Stretch stretch{.storedStart = start, .length = wanted};
    if (start < m_noteFrames)
        stretch = {.silent = true, .length = std::min(wanted, m_noteFrames - start)};
    else if (m_gaps)
        stretch = m_gaps->at(start, std::min(wanted, m_pieceFrames));
    if (!stretch.silent)
        return (this->*stored)(stretch.storedStart, stretch.length);
    silence.assign(stretch.length * m_format.channels, 0);
    return silence;
}

std::span<const short> Decoder::shorts(Frame start, Frame wanted)
{
    return withSilences(start, wanted, m_shorts, &Decoder::storedShorts);
}

std::span<const float> Decoder::floats(Frame start, Frame wanted)
{
    return withSilences(start, wanted, m_silence, &Decoder::storedFloats);
}

std::span<const short> Decoder::storedShorts(Frame start, Frame wanted)
{
    if ((!m_file || start != m_held.end) && !seek(start))
        failAt(start);
    wanted = std::min(wanted, m_pieceFrames);
    m_shorts.resize(std::max<std::size_t>(m_shorts.size(), wanted * m_format.channels));
    const Frame got = sf_readf_short(m_file->handle(), m_shorts.data(), wanted);
    if (got <= 0)
        failAt(start);
    m_held = {start + got, start + got};
    return std::span(m_shorts).first(got * m_format.channels);
}

std::span<const float> Decoder::storedFloats(Frame start, Frame wanted)
{
    const bool farAhead = start > m_held.end + m_readOnFrames && m_held.end < m_lastSeekTarget;
    if ((!m_file || start < m_held.start || farAhead) && !seek(start))
        failAt(start);
    while (m_held.end <= start)
        decodeOn(start + wanted - m_held.end);
    const int channels = m_format.channels;
    return std::span(m_floats).subspan((start - m_held.start) * channels,
                                       std::min(wanted, m_held.end - start) * channels);
}

Frame Decoder::findLength(Frame claimed)
{
    if (claimed <= 0 || holds(claimed - 1))
        return claimed;
    FrameRange possible{0, claimed - 1};
    while (!possible.empty()) {
        const Frame middle = possible.start + possible.length() / 2;
        if (holds(middle))
            possible.start = middle + 1;
        else
            possible.end = middle;
    }
    return possible.start;
}

bool Decoder::holds(Frame frame)
{
    // A fresh MP3 decoder would pass through the whole file again for each seek, and this one outlives a failure.
    if (m_mpeg && m_lastSeekTarget > 0) {
        m_held = {longestFile, longestFile};
        std::array<float, AudioReader::mostChannels> samples{};
        return sf_seek(m_file->handle(), frame, SEEK_SET) == frame &&
               sf_readf_float(m_file->handle(), samples.data(), 1) == 1;
    }
    try {
        storedFloats(frame, 1);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

/// Brings the file to `frame` or somewhat before it.
bool Decoder::seek(Frame frame)
{
    const Frame target = std::clamp<Frame>(frame - m_runUpFrames, 0, m_lastSeekTarget);
    const bool fresh = !m_file || !m_file->info().seekable;
    if (fresh) {
        m_file = std::make_unique<SoundFile>(m_path);
        if (m_file->info().channels != m_format.channels)
            return false;
    }
    m_floats.clear();
    m_held = {target, target};
    if ((!fresh || target > 0) && sf_seek(m_file->handle(), target, SEEK_SET) != target)
        return false;
    if (target > 0 && target < frame) {
        while (m_held.end < frame)
            decodeOn(frame - m_held.end);
        m_floats.clear();
        m_held.start = m_held.end;
    }
    return true;
}

void Decoder::decodeOn(Frame wanted)
{
    const int channels = m_format.channels;
    // Where seeks are dear, recent frames stay, for reads that overlap and for the other channels.
    const Frame kept = m_readOnFrames > 0 ? m_pieceFrames : 0;
    if (m_held.length() > 3 * kept) {
        m_floats.erase(m_floats.begin(), m_floats.end() - kept * channels);
        m_held.start = m_held.end - kept;
    }
    wanted = std::min(wanted, m_pieceFrames);
    m_floats.resize((m_held.length() + wanted) * channels);
    const Frame got = sf_readf_float(m_file->handle(), m_floats.data() + m_held.length() * channels, wanted);
    if (got <= 0 || sf_error(m_file->handle()) != SF_ERR_NO_ERROR)
        failAt(m_held.end);
    m_held.end += got;
    m_floats.resize(m_held.length() * channels);
}

void Decoder::failAt(Frame frame)
{
    m_file.reset();
    const PlainNumbers plain; // runs and surveys keep the cause
    throw FileError(m_path, QObject::tr("is damaged or cannot be read, about %1 from its start")
                                .arg(durationText(toSeconds(frame, m_format.sampleRate))));
}

} // namespace tymbal
