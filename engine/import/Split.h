#pragma once

#include <QString>

#include <map>
#include <optional>

/// The parts for training and for testing, as a published data set gives them.
namespace tymbal {

enum class Side { Training, Test, Neither };

/// The side that a value of a split names, if any.
std::optional<Side> sideNamed(const QString& value);
/// What a recording's split says: a field named split, subset, set, data set or partition that holds "train",
/// "validation", "test" or a usual short form of those. Empty where it has no such field.
std::optional<Side> splitOf(const std::map<QString, QString>& fields);
/// Whether splitOf() reads a field of this name.
bool isSplitField(const QString& name);

} // namespace tymbal
