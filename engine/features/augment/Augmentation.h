#pragma once

#include "engine/features/Recipe.h"

namespace tymbal {

/// One way of altering a sound, so that a model also learns from what might have been recorded.
struct Variant {
    double semitones = 0;             ///< a shift of pitch that keeps the timing
    double speed = 1;                 ///< a change of tempo that keeps the pitch; 2 halves the length
    std::optional<double> noiseSnrDb; ///< how far below the sound, on average, added noise lies

    bool operator==(const Variant&) const = default;
};

/// `sound`, which is at the analysis rate and not empty, as `variant` makes it: never empty. `box` is where its song
/// lies, if that is known. A change of pitch or speed keeps only what lies in the box and the band.
/// Safe on several threads at once.
std::vector<float> altered(std::span<const float> sound, std::optional<Band> box, const Variant& variant,
                           const Analysis& analysis, std::uint64_t seed);

/// Where a song that lay in `box` lies in the variant.
std::optional<Band> alteredBox(std::optional<Band> box, const Variant& variant);

/// "Pitch +2 semitones", "Speed 0.5×", "Noise 12 dB below", or "Original".
QString variantText(const Variant& variant);
/// The same for file names and tables, in any language: "P+2", "T0.5", "N12", or "O".
QString variantCode(const Variant& variant);

/// A set of variants. Each instance trains once as it is and once as each variant, and is tested only as it is.
class Augmentation {
public:
    virtual ~Augmentation() = default;

    virtual std::vector<Variant> variants() const = 0;
};

const Registry<Augmentation>& augmentations();

/// What is used with a recipe unless the user chooses.
MethodChoice usualAugmentation(const QString& recipeId);

} // namespace tymbal
