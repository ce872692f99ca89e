#include "widgets/timeline/DisplaySettings.h"

#include <QObject>

#include <algorithm>
#include <bit>

namespace tymbal {

QVariantMap DisplaySettings::toMap() const
{
    return {{"windowShape", static_cast<int>(windowShape)},
            {"windowSize", windowSize},
            {"automaticRange", automaticRange},
            {"floorDb", floorDb},
            {"ceilingDb", ceilingDb},
            {"colourMap", static_cast<int>(colourMap)},
            {"logFrequency", logFrequency},
            {"flattenNoise", flattenNoise}};
}

DisplaySettings DisplaySettings::fromMap(const QVariantMap& map)
{
    QVariantMap values = DisplaySettings().toMap();
    values.insert(map);
    const auto within = [&](const char* key, int least, auto most) {
        return static_cast<decltype(most)>(std::clamp(values[key].toInt(), least, static_cast<int>(most)));
    };
    const int size = static_cast<int>(std::bit_floor<unsigned>(within("windowSize", 0, largestWindow)));
    const int floor = within("floorDb", lowestDb, -1);
    return {.windowShape = within("windowShape", 0, WindowShape::Rectangular),
            .windowSize = size == 0 ? 0 : std::max(size, smallestWindow),
            .automaticRange = values["automaticRange"].toBool(),
            .floorDb = floor,
            .ceilingDb = within("ceilingDb", floor + 1, 0),
            .colourMap = within("colourMap", 0, ColourMap::Chalk),
            .logFrequency = values["logFrequency"].toBool(),
            .flattenNoise = values["flattenNoise"].toBool()};
}

QString windowName(WindowShape shape)
{
    const QStringList names{QObject::tr("Hann"), QObject::tr("Hamming"), QObject::tr("Blackman-Harris"),
                            QObject::tr("Rectangular")};
    return names[static_cast<int>(shape)];
}

} // namespace tymbal
