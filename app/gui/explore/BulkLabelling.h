#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace tymbal {

class Document;
struct SoundMap;

/// Gives the label called `name`, which is made if it is new, to what a map's `points` are cut from, as one undo step.
/// It first asks about anything that calls for a LabelCaution, and leaves that alone unless the user ticks it.
/// Call it in a turn of the edit queue. `say` gets a sentence on what was done, unless the user cancels or it fails.
void labelPoints(QWidget* parent, Document& document, const SoundMap& map, const std::vector<int>& points,
                 const QString& name, const std::function<void(const QString&)>& say);

} // namespace tymbal
