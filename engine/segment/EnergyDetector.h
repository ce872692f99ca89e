#pragma once

#include "engine/segment/Detector.h"

namespace tymbal {

/// The ultra-short-time energy detector of Potamitis, Ganchev and Fakotakis (2006): mean removal, gain control, and a
/// threshold on the energy in groups of five samples. docs/detection.md gives our reading of what the paper leaves
/// open. It listens to some seconds on either side of a range, and so finds in it what a run over the whole recording
/// does.
class EnergyDetector : public Detector {
public:
    static MethodInfo info();
    explicit EnergyDetector(Settings settings) : m_settings(std::move(settings)) {}

    std::vector<Singer> listen(AudioReader& audio, const Span& where, const LevelTrace& blank,
                               const Progress& progress) const override;

private:
    Settings m_settings;
};

} // namespace tymbal
