#pragma once

#include "Recipe.h"

namespace tymbal {

/// Describes windows of a few seconds by their spectrum, their rhythm and the form of their pulses. No feature depends
/// on how loud the song is. docs/identifying.md lists them.
class SongRecipe : public Recipe {
public:
    static MethodInfo info();
    explicit SongRecipe(const Settings& settings);

    Settings suit(std::span<const Material> collection, const Analysis& analysis,
                  const Progress& progress) const override;
    Band band(const Analysis& analysis) const override;
    QStringList featureNames() const override;
    std::vector<Span> cut(const Material& material, const Analysis& analysis, const Progress& progress) const override;
    double shortestSeconds() const override;
    Description describe(const Passage& passage, const Analysis& analysis) const override;

    /// featureNames() for people, each with its frequency, rate or time: "Beat at 31 Hz".
    QStringList featureTitles(const Analysis& analysis) const;

private:
    double windowSeconds() const;

    double m_windowSeconds; ///< these are 0 while automatic
    Band m_band;
};

} // namespace tymbal
