#include "engine/import/Split.h"

#include "engine/edit/LabelPlanner.h"
#include "engine/store/tables/Table.h"

namespace tymbal {

std::optional<Side> sideNamed(const QString& value)
{
    static const QStringList training = {"train", "training", "validation", "valid", "val", "dev"};
    static const QStringList test = {"test", "testing"};
    const QString key = spellingKey(value);
    if (test.contains(key))
        return Side::Test;
    return training.contains(key) ? std::optional(Side::Training) : std::nullopt;
}

bool isSplitField(const QString& name)
{
    static const QStringList names = {"split", "subset", "set", "dataset", "partition"};
    return names.contains(headingKey(name));
}

std::optional<Side> splitOf(const std::map<QString, QString>& fields)
{
    std::optional<Side> side;
    for (const auto& [name, value] : fields) {
        if (isSplitField(name))
            side = std::max(side, sideNamed(value));
    }
    return side;
}

} // namespace tymbal
