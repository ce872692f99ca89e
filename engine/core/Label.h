#pragma once

#include "Ids.h"

#include <QString>

namespace tymbal {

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
