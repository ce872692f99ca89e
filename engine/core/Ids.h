#pragma once

#include <cstdint>

namespace tymbal {

/// Ids are unique within a project and survive undo and redo.
/// They are `long long` because a signal or a QVariant can carry only enums whose type QDataStream knows.
enum class RecordingId : long long { None = 0 };
enum class SegmentId : long long { None = 0 };
enum class LabelId : long long { None = 0 };

template <class Id>
constexpr std::int64_t number(Id id)
{
    return static_cast<std::int64_t>(id);
}

} // namespace tymbal
