#pragma once

#include "engine/model/Training.h"

namespace tymbal {

/// A confirmed label that a model, which had not trained on its group, takes for something else.
struct Doubt {
    RecordingId recording = RecordingId::None;
    Span span; ///< from the first of that label's sound in the recording to the last
    QString label;
    Guess predicted; ///< another class, or backgroundLabel

    bool operator==(const Doubt&) const = default;
};

/// The surest first, and at most a thousand.
std::vector<Doubt> doubtsOf(const Training& training);

/// As JSON, to keep with a project. Text that is not from doubtsText() gives none.
QString doubtsText(std::span<const Doubt> doubts);
std::vector<Doubt> doubtsFrom(const QString& text);

} // namespace tymbal
