#pragma once

#include <QString>

#include <span>

class QWidget;

namespace tymbal {

class Document;
struct SoundMap;

/// Gives the label called `name`, which is made if it is new, to what a map's `points` are cut from, as one undo step.
/// It first asks about anything that calls for a LabelCaution, and leaves that alone unless the user ticks it.
/// Returns a sentence on what was done; empty after Cancel or a failure, of which the user has been told.
QString labelPoints(QWidget* parent, Document& document, const SoundMap& map, std::span<const int> points,
                    const QString& name);

} // namespace tymbal
