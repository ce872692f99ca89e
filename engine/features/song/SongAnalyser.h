#pragma once

#include "engine/dsp/BandEnvelopes.h"
#include "engine/features/Recipe.h"
#include "engine/features/song/SongRhythm.h"
#include "engine/features/song/SongSpectrum.h"

namespace tymbal::song {

/// Works out the features of the `song` recipe. Making one builds its tables; one thread at a time may use it.
class Analyser {
public:
    explicit Analyser(const Scope& scope);

    const Scope& scope() const { return m_scope; }
    static QStringList names();
    /// For each name, a few words with its frequency, rate or time.
    QStringList titles() const;
    Description describe(const Passage& passage);

private:
    /// The power in each band, throughout `samples`.
    std::vector<Values> bandPowers(std::span<const float> samples, Band box);
    /// Gives the mean power.
    float describeEnvelopes(std::span<const std::span<const float>> powers, FeatureWriter& out);

    Scope m_scope;
    Frame m_step; ///< frames for each value of an envelope
    BandEnvelopes m_envelopes;
    Spectrum m_spectrum;
    Rhythm m_rhythm;
};

} // namespace tymbal::song
