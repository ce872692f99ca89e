#include "engine/core/Method.h"

#include "engine/core/Error.h"

#include <QObject>
#include <QStringList>

#include <cmath>

namespace tymbal {
namespace {

void checkValue(const QString& method, const Parameter& parameter, double value)
{
    const bool whole = parameter.decimals == 0;
    if (value >= parameter.minimum && value <= parameter.maximum && (!whole || value == std::round(value)))
        return;
    const QString rule = whole ? QObject::tr("%1.%2 must be a whole number from %3 to %4, not %5")
                               : QObject::tr("%1.%2 must be a number from %3 to %4, not %5");
    const auto text = [](double number) { return QString::number(number, 'g', 10); };
    throw UsageError(rule.arg(method, parameter.key, text(parameter.minimum), text(parameter.maximum), text(value)));
}

} // namespace

Settings MethodInfo::complete(const Settings& given) const
{
    Settings settings;
    QStringList keys;
    for (const Parameter& parameter : parameters) {
        const auto found = given.find(parameter.key);
        settings[parameter.key] = found == given.end() ? parameter.defaultValue : found->second;
        checkValue(id, parameter, settings[parameter.key]);
        keys << parameter.key;
    }
    for (const auto& [key, value] : given) {
        if (!settings.contains(key))
            throw UsageError(QObject::tr("%1 has no setting \"%2\"; it has: %3").arg(id, key, keys.join(", ")));
    }
    return settings;
}

} // namespace tymbal
