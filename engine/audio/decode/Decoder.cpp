#include "engine/audio/decode/Decoder.h"

#include "engine/audio/decode/FileMemory.h"
#include "engine/audio/decode/InvertedStereo.h"
#include "engine/audio/decode/sources/SoundSource.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/core/Error.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr Frame pieceSamples = 32768;

} // namespace

Decoder::Decoder(QString path, int trueRate, const Progress& progress)
    : m_path(std::move(path)), m_source(openSource(m_path, progress))
{
    const FileMetadata metadata(m_path);
    const SoundFacts& facts = m_source->facts();
    m_format = facts.format;
    m_headerRate = facts.format.sampleRate;
    m_format.sampleRate = trueRate > 0 ? trueRate : m_headerRate * metadata.timeExpansion();
    m_cutShort = facts.cutShort;
    m_sampleType = facts.sampleType;
    m_holdsShorts = facts.holdsShorts;
    m_pieceFrames = pieceSamples / m_format.channels;
    m_noteFrames = metadata.noteFrames();
    // Lossy coding leaves no marker whole.
    if (m_format.channels == 1 && !facts.lossy && metadata.isTriggered(m_path.section('/', -1)))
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

void Decoder::endJoinedAt(Frame frames)
{
    if (m_source->facts().joined && frames > 0)
        m_format.frames = std::min(m_format.frames, frames);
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
    if (!m_placed || start != m_held.end)
        seek(start);
    wanted = std::min(wanted, m_pieceFrames);
    m_shorts.resize(std::max<std::size_t>(m_shorts.size(), wanted * m_format.channels));
    const Frame got = m_source->readShorts(std::span(m_shorts).first(wanted * m_format.channels));
    if (got <= 0)
        failAt(start);
    m_held = {start + got, start + got};
    return std::span(m_shorts).first(got * m_format.channels);
}

std::span<const float> Decoder::storedFloats(Frame start, Frame wanted)
{
    if (!m_placed || start < m_held.start || start > m_held.end + m_source->facts().readOnFrames)
        seek(start);
    while (m_held.end <= start)
        decodeOn(start + wanted - m_held.end);
    const int channels = m_format.channels;
    return std::span(m_floats).subspan((start - m_held.start) * channels,
                                       std::min(wanted, m_held.end - start) * channels);
}

void Decoder::seek(Frame frame)
{
    m_placed = false;
    m_floats.clear();
    m_held = {frame, frame};
    if (!m_source->seek(frame))
        failAt(frame);
    m_placed = true;
}

void Decoder::decodeOn(Frame wanted)
{
    const int channels = m_format.channels;
    // Where seeks are dear, recent frames stay, for reads that overlap and for the other channels.
    const Frame kept = m_source->facts().readOnFrames > 0 ? m_pieceFrames : 0;
    if (m_held.length() > 3 * kept) {
        m_floats.erase(m_floats.begin(), m_floats.end() - kept * channels);
        m_held.start = m_held.end - kept;
    }
    wanted = std::min(wanted, m_pieceFrames);
    m_floats.resize((m_held.length() + wanted) * channels);
    const Frame got = m_source->read(std::span(m_floats).subspan(m_held.length() * channels));
    if (got <= 0)
        failAt(m_held.end);
    m_held.end += got;
    m_floats.resize(m_held.length() * channels);
}

void Decoder::failAt(Frame frame)
{
    m_placed = false;
    const PlainNumbers plain; // runs and surveys keep the cause
    throw FileError(m_path, QObject::tr("is damaged or cannot be read, about %1 from its start")
                                .arg(durationText(toSeconds(frame, m_format.sampleRate))));
}

} // namespace tymbal
