#pragma once

#include <QStringList>

namespace tymbal {

struct Comparison;
struct TestedFeatures;

/// What plots and reports call each of a comparison's features: "Beat at 31 Hz", "mfcc 03".
QStringList featureTitles(const Comparison& comparison, const TestedFeatures& features);

} // namespace tymbal
