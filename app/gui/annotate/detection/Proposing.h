#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

class DetectorPanel;
class RecordingPane;

/// Runs the detector, and the search for similar sounds, in the background. What they find arrives as proposals, in
/// one step of the history.
class Proposing : public QObject {
    Q_OBJECT

public:
    Proposing(const AnnotateContext& context, DetectorPanel& panel, const RecordingPane& recordings, QMenu* menu);

private:
    struct Search {
        Recording recording;
        Span where;
    };
    struct Findings {
        std::map<RecordingId, std::vector<Segment>> proposals; ///< with an entry for each recording that was searched
        std::vector<FileError> problems;
        QString remark;   ///< said before the outcome
        qint64 found = 0; ///< how many proposals there were, before repeats were left out
    };

    void detectHere();
    void detectIn(const std::vector<const Recording*>& recordings);
    void detect(std::vector<Search> searches);
    void findSimilarIn(const std::vector<const Recording*>& recordings);
    /// `outdated` tells which earlier proposals this run replaces.
    void report(const Findings& findings, qint64 added, const QString& adviceIfNone);
    void place(const QString& step, Findings findings, const std::function<bool(const Segment&)>& outdated,
               const QString& adviceIfNone);

    AnnotateContext m_context;
    DetectorPanel& m_panel;
};

} // namespace tymbal
