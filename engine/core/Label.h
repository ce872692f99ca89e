#pragma once

#include "Ids.h"

#include <QString>

namespace tymbal {

/// What a label's sound is to a model. The numbers are stored.
enum class LabelRole { Song = 0, Background = 1 };

/// The name of the label for sound that is no insect's song.
inline constexpr QLatin1StringView backgroundLabel("background");

struct Label {
    LabelId id = LabelId::None;
    LabelId parent = LabelId::None;
    QString name;             ///< unique in its project
    QString rank;             ///< "order", "family", "genus"..., or empty
    std::uint32_t colour = 0; ///< 0xRRGGBB
    int key = 0;              ///< the number key, 1 to 9, that applies it; 0 for none

    bool operator==(const Label&) const = default;
};

} // namespace tymbal
