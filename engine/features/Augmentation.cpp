#include "Augmentation.h"

#include "AddedNoise.h"

#include <QObject>

namespace tymbal {
namespace {

class NoAugmentation : public Augmentation {
public:
    static MethodInfo info() { return {"none", QObject::tr("None"), QObject::tr("Trains on the sound as it is.")}; }
    explicit NoAugmentation(const Settings&) {}

    std::vector<Variant> variants() const override { return {}; }
};

class NoiseAugmentation : public Augmentation {
public:
    static MethodInfo info()
    {
        return {
            "noise",
            QObject::tr("Added noise"),
            QObject::tr("Also trains on copies mixed with synthesised wind, rain and engine noise."),
            {{"copies", QObject::tr("Copies"), {}, QObject::tr("How many noisy copies of each instance."), 2, 1, 16},
             {"snr", QObject::tr("Signal to noise"), QObject::tr("dB"),
              QObject::tr("How far the noise lies below the sound, on average."), 12, -10, 40}}};
    }
    explicit NoiseAugmentation(const Settings& settings)
        : m_variants(static_cast<std::size_t>(settings.at("copies")), {.noiseSnrDb = settings.at("snr")})
    {
    }

    std::vector<Variant> variants() const override { return m_variants; }

private:
    std::vector<Variant> m_variants;
};

} // namespace

std::vector<float> altered(std::span<const float> sound, std::optional<Band> box, const Variant& variant,
                           const Analysis& analysis, std::uint64_t seed)
{
    std::vector<float> samples(sound.begin(), sound.end());
    if (variant.noiseSnrDb)
        addFieldNoise(samples, analysis.sampleRate, box.value_or(analysis.band), *variant.noiseSnrDb, seed);
    return samples;
}

const Registry<Augmentation>& augmentations()
{
    static const auto registry = Registry<Augmentation>::of< //
        NoAugmentation,                                      //
        NoiseAugmentation>(QObject::tr("augmentation"));
    return registry;
}

MethodChoice usualAugmentation(const QString& recipeId)
{
    return {recipeId == "song" ? "noise" : "none"};
}

} // namespace tymbal
