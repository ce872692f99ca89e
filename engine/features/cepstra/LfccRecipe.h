#pragma once

#include "engine/features/Recipe.h"

namespace tymbal {

/// The features of Potamitis, Ganchev and Fakotakis (2006), with one frame for each pulse that a detector finds:
/// cepstral coefficients on a linear scale, the dominant harmonic and the duration. docs/methods.md gives our reading
/// of what the paper leaves open.
class LfccRecipe : public Recipe {
public:
    static MethodInfo info();
    /// Throws UsageError where no feature is left, or the band has no width.
    explicit LfccRecipe(Settings settings);

    RecipeTraits traits() const override;
    Band band(const Analysis& analysis) const override;
    QStringList featureNames() const override;
    std::vector<Span> cut(const Material& material, const Analysis& analysis, const Progress& progress) const override;
    double shortestSeconds() const override;
    Description describe(const Passage& passage, const Analysis& analysis) const override;
    void normalise(arma::fmat& features) const override;

protected:
    struct Framing {
        double lengthSeconds = 0; ///< of the longest frame
        double hopSeconds = 0;
        double bridgedSeconds = 0; ///< pulses with less between them are one active part
    };

    virtual Framing framing() const;
    double setting(const char* key) const { return m_settings.at(key); }

private:
    bool uses(const char* key) const { return setting(key) != 0; }
    std::size_t coefficients() const;

    Settings m_settings;
};

/// The paper's other variant: overlapping frames of one length, on the active parts of the sound.
class FixedLfccRecipe : public LfccRecipe {
public:
    static MethodInfo info();
    using LfccRecipe::LfccRecipe;

    RecipeTraits traits() const override;

private:
    Framing framing() const override;
};

} // namespace tymbal
