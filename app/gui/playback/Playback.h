#pragma once

#include "app/gui/playback/AudioOutput.h"
#include "engine/audio/AudioReader.h"
#include "engine/dsp/audition/Audition.h"

#include <QTimer>

namespace tymbal {

/// The half of Player that lives on the playback thread and keeps an output fed. One sound follows another on the
/// same stream, which closes once the last has been heard. Its signals carry the `request` given to play().
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    void play(int request, const Recording& recording, const Span& span, const AuditionOptions& options,
              const OutputFactory& openOutput);
    /// Fades the sound out, and sends no more news of it.
    void stop();
    void setOptions(const AuditionOptions& options);
    /// Drops the output at once.
    void close();

signals:
    void moved(int request, tymbal::Frame frame);
    void finished(int request);
    void failed(int request, const QString& message);

private:
    void guarded(const std::function<void()>& work);
    void fadeOut();
    void feed();
    void report();

    QTimer m_feeding;
    QTimer m_reporting;
    std::unique_ptr<AudioOutput> m_output;
    std::optional<AudioReader> m_reader;
    std::optional<Audition> m_audition;
    std::vector<float> m_queued; ///< rendered, not yet written
    int m_request = 0;
    // In frames of the output's stream:
    Frame m_rendered = 0;
    Frame m_soundStart = 0;
    std::optional<Frame> m_soundEnd;
};

} // namespace tymbal
