#pragma once

#include "engine/core/Units.h"

#include <QStringList>

#include <map>

namespace tymbal {

class WavChunks;

/// The fields that recorders write into a WAV file, as text; for use inside this module only. A field that is missing
/// is empty, and nothing is thrown.
class FileMetadata {
public:
    /// The fields of Wildlife Acoustics' "wamd" chunk, numbered as in its wa_meta.h.
    enum class Wamd {
        Model = 0x01,
        Serial = 0x02,
        Timestamp = 0x05,
        FirstPosition = 0x06,
        TimeExpansion = 0x0f,
        LastPosition = 0x14,
        InternalTemperature = 0x15,
        ExternalTemperature = 0x16
    };

    FileMetadata() = default;
    explicit FileMetadata(const QString& path);

    QString guano(const QString& key) const;
    QString wamd(Wamd field) const;
    const QString& comment() const { return m_comment; }
    const QString& artist() const { return m_artist; }

    /// How many times slower than life the file plays: 1 unless a field is believable.
    int timeExpansion() const;
    /// How many frames at the start hold notes in place of sound.
    Frame noteFrames() const { return m_noteFrames; }
    /// Whether an AudioMoth may have cut the silences out of the file, which now has this name.
    bool isTriggered(const QString& fileName) const;

private:
    void readWamd(const WavChunks& chunks);

    QStringList m_guano;
    std::map<Wamd, QByteArray> m_wamd;
    QString m_comment;
    QString m_artist;
    Frame m_noteFrames = 0;
    double m_headerRate = 0;
};

} // namespace tymbal
