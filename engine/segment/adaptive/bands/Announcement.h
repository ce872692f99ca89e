#pragma once

#include "engine/segment/adaptive/bands/SceneSpectra.h"

namespace tymbal {

/// The frames of a scene that are left without a spoken announcement at its start or its end: all of them where there
/// is none. An announcement is a run of low sounds, close together, that outweigh everything higher.
FrameRange withoutAnnouncement(const SceneSpectra& spectra);

} // namespace tymbal
