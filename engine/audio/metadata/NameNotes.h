#pragma once

#include "engine/audio/metadata/NotedTime.h"

#include <vector>

/// What a file's name says of its recording; for use inside this module only.
namespace tymbal {

struct NamedStart {
    /// Each way to read it; none where the name has no date with a time of day.
    std::vector<NotedTime> readings;
    /// If not, the order of the date is open, or the digits may be no date at all, as in 240714_224107.
    bool isSure = false;
};

NamedStart startInName(const QString& name);

/// The latitude and the longitude with a space between them, as Frontier Labs' recorders put them in names and tags;
/// else empty.
QString positionInName(const QString& name);

/// A Song Meter's or an AudioMoth's, which starts each name unless the owner chose a prefix; else empty.
QString serialInName(const QString& name);

} // namespace tymbal
