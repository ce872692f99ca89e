#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/TriggerGaps.h"
#include "engine/core/Progress.h"

#include <QString>

namespace tymbal {

class SoundSource;

/// Hands out a file's interleaved frames from any place, a piece at a time; for use inside this module only. It puts
/// back silences and decides when its source seeks. A piece has from one to `wanted` frames, and stays valid until
/// the next call. Frames asked for must lie in the file. Every member may throw FileError.
class Decoder {
public:
    /// `progress` cancels the first pass through a file that needs one.
    Decoder(QString path, int trueRate, const Progress& progress = {});
    ~Decoder();

    const QString& path() const { return m_path; }
    const AudioFormat& format() const { return m_format; }
    SampleType sampleType() const { return m_sampleType; }
    int headerRate() const { return m_headerRate; }
    Frame restoredFrames() const { return m_gaps ? m_gaps->addedFrames() : 0; }
    const std::shared_ptr<const TriggerGaps>& gaps() const { return m_gaps; }
    /// Gives a triggered file's frames as they are stored, from here on.
    void leaveGapsOut();
    /// Ends a file of joined streams after so many frames. It does nothing to any other.
    void endJoinedAt(Frame frames);
    bool isCutShort() const { return m_cutShort; }
    /// As channelForMix(), which only the first call asks.
    int mixChannel();

    /// Whether the file holds plain 16-bit samples, which are far cheaper through shorts().
    bool holdsShorts() const { return m_holdsShorts; }
    std::span<const short> shorts(Frame start, Frame wanted);
    std::span<const float> floats(Frame start, Frame wanted);

private:
    void restoreGaps(const Progress& progress);
    /// The recording's frames from the stored ones, with `silence` as room for those that are not.
    template <class Sample>
    std::span<const Sample> withSilences(Frame start, Frame wanted, std::vector<Sample>& silence,
                                         std::span<const Sample> (Decoder::*stored)(Frame, Frame));
    std::span<const short> storedShorts(Frame start, Frame wanted);
    std::span<const float> storedFloats(Frame start, Frame wanted);
    void seek(Frame frame);
    void decodeOn(Frame wanted);
    [[noreturn]] void failAt(Frame frame);

    QString m_path;
    std::unique_ptr<SoundSource> m_source;
    AudioFormat m_format;
    SampleType m_sampleType;
    int m_headerRate;
    bool m_cutShort;
    bool m_holdsShorts;
    std::optional<int> m_mixChannel;
    std::shared_ptr<const TriggerGaps> m_gaps; ///< null unless the file is a triggered one
    Frame m_noteFrames = 0;                    ///< at the start, which hold a recorder's notes and are given as silence
    Frame m_pieceFrames;
    bool m_placed = false; ///< whether the source stands at the end of m_held
    FrameRange m_held;     ///< the frames in m_floats
    std::vector<float> m_floats;
    std::vector<float> m_silence;
    std::vector<short> m_shorts;
};

} // namespace tymbal
