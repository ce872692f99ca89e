#include "Detector.h"

#include "EnergyDetector.h"

#include <QObject>

namespace tymbal {

const Registry<Detector>& detectors()
{
    static const auto registry = Registry<Detector>::of<EnergyDetector>(QObject::tr("detector"));
    return registry;
}

} // namespace tymbal
