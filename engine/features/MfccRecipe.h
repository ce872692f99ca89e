#pragma once

#include "Recipe.h"

namespace tymbal {

/// The features of Wang and Vhaduri ("Sound Classification of Four Insect Classes"): 40 MFCCs for each window of a
/// fixed length, here averaged over the window's frames. Only the windows asked for are read, one at a time.
class MfccRecipe : public Recipe {
public:
    static MethodInfo info();
    explicit MfccRecipe(const Settings& settings) : m_windowSeconds(settings.at("window")) {}

    QStringList featureNames() const override;
    std::vector<Span> cut(std::span<const Span> spans, int fileRate) const override;
    Matrix extract(AudioReader& audio, std::span<const Span> instances, const Analysis& analysis,
                   const Progress& progress) const override;

private:
    double m_windowSeconds;
};

} // namespace tymbal
