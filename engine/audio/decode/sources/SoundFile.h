#pragma once

#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/audio/decode/sources/SkimmedFile.h"

#include <sndfile.h>

#include <memory>

namespace tymbal {

/// A file opened for reading by libsndfile; for use inside this module only. A WAV file is shown to libsndfile behind
/// a header made afresh from its chunks, so that a wrong size or stray bytes cannot make it refuse the audio.
class SoundFile {
public:
    /// Throws FileError, with the cause in plain words.
    SoundFile(const QString& path, ByteRange bytes);

    SNDFILE* handle() const { return m_handle.get(); }
    const SF_INFO& info() const { return m_info; }
    /// As far as the container shows it. FLAC shows it only by holding fewer frames than it states.
    bool isCutShort() const { return m_cutShort; }

private:
    void mendWavHeader();
    void openView();
    QString whyNotAudio();
    qint64 readView(char* bytes, qint64 count);
    qint64 viewSize() const { return m_header.size() + m_bodySize; }
    [[noreturn]] void fail(const QString& cause) const;

    SkimmedFile m_file;
    // What libsndfile sees: m_header, then m_bodySize bytes of the file from m_bodyOffset on.
    QByteArray m_header;
    qint64 m_bodyOffset = 0;
    qint64 m_bodySize = 0;
    qint64 m_viewPosition = 0;
    bool m_cutShort = false;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_handle{nullptr, sf_close};
};

} // namespace tymbal
