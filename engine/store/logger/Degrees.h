#pragma once

#include "engine/core/data/Recording.h"

/// Temperatures as tables hold them.
namespace tymbal {

/// Numbers up to this, with no unit, are taken as °C. In Fahrenheit they would be too cold for song.
inline constexpr double warmestPlainCelsius = 45;

/// "C" or "F", where a heading or a cell names one; else empty.
QString temperatureUnitIn(const QString& text);
/// The number in a cell such as "21,5 °C".
std::optional<double> degreesIn(QString cell);

struct Temperature {
    double celsius = 0;
    QString source; ///< as RecorderNotes::temperatureSource
};

/// Gives it to a recording, to a hundredth of a degree. A recorder's own replaces no ambient one, and gives false.
bool setTemperature(RecorderNotes& notes, const Temperature& temperature);

} // namespace tymbal
