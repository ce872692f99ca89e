#pragma once

#include "widgets/timeline/TimelineEditing.h"
#include "widgets/timeline/TimelineNavigation.h"
#include "widgets/timeline/TimelineView.h"
#include "widgets/timeline/painting/SoundPicture.h"
#include "widgets/timeline/painting/TimelinePainter.h"

namespace tymbal {

/// What the sources of TimelineView share.
struct TimelineView::Parts {
    explicit Parts(TimelineView& view) : navigation(view, scene), editing(view, scene) {}

    bool isDragging() const { return editing.isDragging() || navigation.isDragging(); }
    QString readoutAt(QPoint point) const;

    TimelineScene scene;
    SoundPicture sound;
    TimelinePainter painter{scene, sound};
    TimelineNavigation navigation;
    TimelineEditing editing;
};

} // namespace tymbal
