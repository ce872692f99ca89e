#pragma once

#include <cstdint>

namespace tymbal {

/// Ids are unique within a project and survive undo and redo.
enum class RecordingId : std::int64_t { None = 0 };
enum class SegmentId : std::int64_t { None = 0 };
enum class LabelId : std::int64_t { None = 0 };

template <class Id>
constexpr std::int64_t number(Id id)
{
    return static_cast<std::int64_t>(id);
}

} // namespace tymbal
