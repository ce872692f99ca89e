#pragma once

#include "engine/core/Units.h"

#include <QMap>
#include <QStringList>

#include <map>

namespace tymbal {

class WavChunks;

/// The fields that recorders write into a WAV file, and that FLAC and Wave64 files have or keep; for use inside this
/// module only. A field that is missing is empty, and nothing is thrown.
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
    /// A Vorbis comment or a phone's tag by its name in lower case, or the INFO chunk that means the same.
    QString tag(const QString& name) const { return m_tags.value(name); }
    const QString& comment() const { return m_comment; }
    QString artist() const { return tag("artist"); }
    /// The program that wrote the file, if it says so.
    QString software() const { return tag("encoder"); }
    /// The bext or the iXML chunk.
    QByteArray chunk(const QByteArray& id) const { return m_chunks.value(id); }
    /// The notes that a Pettersson D500X writes where the sound should start.
    const QByteArray& d500xBlock() const { return m_d500xBlock; }
    bool isWav() const { return m_isWav; }
    /// The length that a phone's file states for its sound.
    double statedSeconds() const { return m_statedSeconds; }
    double headerRate() const { return m_headerRate; }

    /// How many times slower than life the file plays: 1 unless a field is believable.
    int timeExpansion() const;
    /// How many frames at the start hold notes in place of sound.
    Frame noteFrames() const { return m_d500xBlock.size() / 2; }
    /// Whether an AudioMoth may have cut the silences out of the file, which now has this name.
    bool isTriggered(const QString& fileName) const;

private:
    void readChunks(const WavChunks& chunks);
    void readWamd(const WavChunks& chunks);

    QStringList m_guano;
    std::map<Wamd, QByteArray> m_wamd;
    QString m_comment;
    QMap<QString, QString> m_tags;
    QMap<QByteArray, QByteArray> m_chunks;
    QByteArray m_d500xBlock;
    bool m_isWav = false;
    double m_headerRate = 0;
    double m_statedSeconds = 0;
};

} // namespace tymbal
