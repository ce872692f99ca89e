#pragma once

#include "engine/audio/metadata/MakerNotes.h"

/// What phones and cameras note in MP4, QuickTime and CAF files; for use inside this module only. Nothing is thrown.
namespace tymbal {

/// From the tags, whose time has its true zone if it has any.
MakerNotes phoneNotes(const FileMetadata& metadata);

/// The start, by the creation time in the container's header. Nothing where a converter or an editor set that time.
std::optional<NotedTime> startInHeader(const FileMetadata& metadata);

} // namespace tymbal
