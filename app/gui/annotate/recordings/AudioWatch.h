#pragma once

#include "app/gui/annotate/AnnotateContext.h"
#include "widgets/jobs/Runner.h"

namespace tymbal {

struct AudioCheck;

/// Notices audio files that have gone or changed: when a project opens, when the user comes back from another program,
/// and when such a recording is chosen. The project then remembers them as they are, and their pictures are dropped.
class AudioWatch : public QObject {
    Q_OBJECT

public:
    /// `locate` lets the user search for missing files.
    AudioWatch(const AnnotateContext& context, std::function<void()> locate);

private:
    void check();
    void take(const AudioCheck& check);
    void tellOf(const AudioCheck& check, bool soundChanged);
    void tellOfMissing(const QStringList& paths);
    void forgetPictures() const;

    AnnotateContext m_context;
    std::function<void()> m_locate;
    qsizetype m_missing = 0; ///< as many as the user has been told of
    qint64 m_checks = 0;     ///< how many have been started, of which only the last counts
    Runner m_jobs{WorkQueue::Display};
};

} // namespace tymbal
