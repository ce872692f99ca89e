#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

/// The commands that take segments out of the project, as labels, clips and figures.
class Exchanging : public QObject {
    Q_OBJECT

public:
    Exchanging(const AnnotateContext& context, QMenu* menu);

private:
    void exportSegments();
    void exportClips();
    void askForClips(std::vector<Segment> here, std::vector<Segment> selected);
    void exportFigure();
    void showFigure(const Span& view, const SegmentList& segments);

    AnnotateContext m_context;
};

} // namespace tymbal
