#pragma once

#include "engine/core/Ids.h"

#include <QString>

namespace tymbal {

/// What a label's sound is to a model. The numbers are stored.
enum class LabelRole { Song = 0, Background = 1 };

/// What models and surveys call sound that is no insect's song. A label of this name starts with that role.
inline constexpr QLatin1StringView backgroundLabel("background");

/// The role that a label of this name is made with.
inline LabelRole usualRole(const QString& name)
{
    return name.trimmed().compare(backgroundLabel, Qt::CaseInsensitive) == 0 ? LabelRole::Background : LabelRole::Song;
}

struct Label {
    LabelId id = LabelId::None;
    LabelId parent = LabelId::None;
    QString name;                     ///< unique in its project
    QString rank;                     ///< "order", "family", "genus"..., or empty
    std::uint32_t colour = 0;         ///< 0xRRGGBB
    int key = 0;                      ///< the number key, 1 to 9, that applies it; 0 for none
    LabelRole role = LabelRole::Song; ///< its own; LabelTree::roleOf() also looks above it

    bool operator==(const Label&) const = default;
};

} // namespace tymbal
