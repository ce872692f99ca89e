#pragma once

#include "engine/features/Recipe.h"

namespace tymbal {

/// The features of Wang and Vhaduri ("Sound Classification of Four Insect Classes"): 40 MFCCs for each window of a
/// fixed length, here averaged over the window's frames.
class MfccRecipe : public Recipe {
public:
    static MethodInfo info();
    explicit MfccRecipe(const Settings& settings)
        : m_windowSeconds(settings.at("window")), m_pads(settings.at("pad") != 0)
    {
    }

    RecipeTraits traits() const override { return {.windowKey = "window"}; }
    QStringList featureNames() const override;
    std::vector<Span> cut(const Material& material, const Analysis& analysis, const Progress& progress) const override;
    double shortestSeconds() const override;
    Description describe(const Passage& passage, const Analysis& analysis) const override;

private:
    double m_windowSeconds;
    bool m_pads;
};

} // namespace tymbal
