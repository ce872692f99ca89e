#pragma once

#include "engine/features/Recipe.h"

namespace tymbal {

/// Describes windows of a few seconds by their spectrum, their rhythm and the form of their pulses. No feature depends
/// on how loud the song is. docs/identifying.md lists them.
class SongRecipe : public Recipe {
public:
    static MethodInfo info();
    explicit SongRecipe(const Settings& settings);

    RecipeTraits traits() const override { return {.windowKey = "window", .usualAugmentation = "noise"}; }
    std::vector<Settings> suit(std::span<const Material> collection, std::span<const Selection> selections,
                               const Analysis& analysis, const Progress& progress) const override;
    Band band(const Analysis& analysis) const override;
    QStringList featureNames() const override;
    std::vector<Span> cut(const Material& material, const Analysis& analysis, const Progress& progress) const override;
    double shortestSeconds() const override;
    Description describe(const Passage& passage, const Analysis& analysis) const override;
    QStringList featureTitles(const Analysis& analysis) const override;

private:
    double windowSeconds() const;

    double m_windowSeconds; ///< these are 0 while automatic
    Band m_band;
};

} // namespace tymbal
