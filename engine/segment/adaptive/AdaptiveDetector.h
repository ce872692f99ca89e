#pragma once

#include "engine/segment/Detector.h"

namespace tymbal {

/// Finds each singer's band, noise floor and rhythm from the sound itself; docs/detection.md tells how. It cuts a
/// recording into scenes of about 20 s, at places that depend only on what is heard, and analyses them in parallel. So
/// a range gives what a run over everything gives there, on any number of threads. It holds at most about 130 MB.
class AdaptiveDetector : public Detector {
public:
    static MethodInfo info();
    explicit AdaptiveDetector(Settings settings) : m_settings(std::move(settings)) {}

    std::vector<Singer> listen(AudioReader& audio, const Span& where, const LevelTrace& blank,
                               const Progress& progress) const override;
    std::vector<Singer> listenToSongs(AudioReader& audio, const Span& where, const SongHearing& hearing,
                                      const LevelTrace& blank, const Progress& progress) const override;

private:
    Settings m_settings;
};

} // namespace tymbal
