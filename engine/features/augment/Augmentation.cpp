#include "engine/features/augment/Augmentation.h"

#include "engine/features/Pulses.h"
#include "engine/features/augment/FieldSounds.h"
#include "engine/features/augment/PitchAndTempo.h"

#include <QObject>

namespace tymbal {
namespace {

class NoAugmentation : public Augmentation {
public:
    static MethodInfo info() { return {"none", QObject::tr("None"), QObject::tr("Trains on the sound as it is.")}; }
    explicit NoAugmentation(const Settings&) {}

    std::vector<Variant> variants() const override { return {}; }
};

/// Some changes of pitch and speed, one at a time, and then the noisy copies that the settings ask for.
class ListedAugmentation : public Augmentation {
public:
    std::vector<Variant> variants() const override { return m_variants; }

protected:
    ListedAugmentation(const std::vector<double>& semitones, const std::vector<double>& speeds,
                       const Settings& settings)
    {
        for (const double shift : semitones)
            m_variants.push_back({.semitones = shift});
        for (const double speed : speeds)
            m_variants.push_back({.speed = speed});
        std::erase(m_variants, Variant());
        m_variants.insert(m_variants.end(), static_cast<std::size_t>(settings.at("copies")),
                          {.noiseSnrDb = settings.at("snr")});
    }

    static std::vector<Parameter> withNoise(std::vector<Parameter> parameters, double copies = 0)
    {
        parameters.push_back({"copies",
                              QObject::tr("Noisy copies"),
                              {},
                              QObject::tr("How many noisy copies of each instance."),
                              copies,
                              std::min(copies, 1.0),
                              16});
        parameters.push_back({"snr", QObject::tr("Signal to noise"), QObject::tr("dB"),
                              QObject::tr("How far the noise lies below the sound, on average."), 12, -10, 40});
        return parameters;
    }

private:
    std::vector<Variant> m_variants;
};

/// From `first` on in steps, and then `last`, which is not below it. They are exact to a thousandth.
std::vector<double> steps(double first, double last, double step)
{
    std::vector<double> values;
    for (int i = 0; first + i * step < last - 0.001; ++i)
        values.push_back(std::round(1000 * (first + i * step)) / 1000);
    values.push_back(last);
    return values;
}

std::vector<double> shiftsBothWays(double widest, double step)
{
    std::vector<double> shifts;
    for (const double shift : steps(0, widest, step))
        shifts.insert(shifts.end(), {-shift, shift});
    std::ranges::sort(shifts);
    return shifts;
}

class NoiseAugmentation : public ListedAugmentation {
public:
    static MethodInfo info()
    {
        return {"noise", QObject::tr("Added noise"),
                QObject::tr("Also trains on copies mixed with synthesised wind, rain and engine noise."),
                withNoise({}, 2)};
    }
    explicit NoiseAugmentation(const Settings& settings) : ListedAugmentation({}, {}, settings) {}
};

/// The grid of Wang and Vhaduri's experiments (their section V-D).
class NarrowAugmentation : public ListedAugmentation {
public:
    static MethodInfo info()
    {
        return {"narrow", QObject::tr("Pitch and speed, narrow"),
                QObject::tr("Also trains on 6 copies: 1 and 2 semitones up and down, and at half and double speed."),
                withNoise({})};
    }
    explicit NarrowAugmentation(const Settings& settings) : ListedAugmentation(shiftsBothWays(2, 1), {0.5, 2}, settings)
    {
    }
};

/// The grid of their data set (section IV-F).
class WideAugmentation : public ListedAugmentation {
public:
    static MethodInfo info()
    {
        return {
            "wide", QObject::tr("Pitch and speed, wide"),
            QObject::tr("Also trains on 21 copies: up to 3.5 semitones up and down in halves, and from a quarter to "
                        "double speed in quarters."),
            withNoise({})};
    }
    explicit WideAugmentation(const Settings& settings)
        : ListedAugmentation(shiftsBothWays(3.5, 0.5), steps(0.25, 2, 0.25), settings)
    {
    }
};

class PitchAugmentation : public ListedAugmentation {
public:
    static MethodInfo info()
    {
        const QString semitones = QObject::tr("semitones");
        return {"pitch", QObject::tr("Pitch shift"),
                QObject::tr("Also trains on higher and lower copies with the same timing, as from smaller and larger "
                            "singers."),
                withNoise({{"semitones", QObject::tr("Widest shift"), semitones,
                            QObject::tr("How far up and down the copies go. A semitone is 6%."), 2, 0.1, 12, 2},
                           {"step", QObject::tr("Step"), semitones, QObject::tr("How far apart the copies are."), 1,
                            0.1, 12, 2}})};
    }
    explicit PitchAugmentation(const Settings& settings)
        : ListedAugmentation(shiftsBothWays(settings.at("semitones"), settings.at("step")), {}, settings)
    {
    }
};

class StretchAugmentation : public ListedAugmentation {
public:
    static MethodInfo info()
    {
        const QString times = QObject::tr("×");
        return {
            "stretch", QObject::tr("Time stretch"),
            QObject::tr("Also trains on slower and faster copies at the same pitch, as on colder and warmer nights."),
            withNoise(
                {{"slowest", QObject::tr("Slowest"), times, QObject::tr("The speed of the slowest copy."), 0.5, 0.25, 1,
                  2},
                 {"fastest", QObject::tr("Fastest"), times, QObject::tr("The speed of the fastest copy."), 2, 1, 4, 2},
                 {"step", QObject::tr("Step"), times, QObject::tr("How far apart the copies' speeds are."), 0.5, 0.05,
                  4, 2}})};
    }
    explicit StretchAugmentation(const Settings& settings)
        : ListedAugmentation({}, steps(settings.at("slowest"), settings.at("fastest"), settings.at("step")), settings)
    {
    }
};

double pitchOf(const Variant& variant)
{
    return std::exp2(variant.semitones / 12);
}

} // namespace

std::vector<float> altered(std::span<const float> sound, std::optional<Band> box, const Variant& variant,
                           const Analysis& analysis, std::uint64_t seed)
{
    const Band kept = bandWithin(box.value_or(analysis.band), analysis.band).value_or(Band());
    std::vector<float> samples =
        variant.semitones == 0 && variant.speed == 1
            ? std::vector(sound.begin(), sound.end())
            : withPitchAndTempo(sound, analysis.sampleRate, kept, pitchOf(variant), variant.speed);
    if (variant.noiseSnrDb)
        addFieldNoise(samples, analysis.sampleRate, alteredBox(box, variant).value_or(analysis.band),
                      *variant.noiseSnrDb, seed);
    return samples;
}

std::optional<Band> alteredBox(std::optional<Band> box, const Variant& variant)
{
    return box ? std::optional(Band{box->lowHz * pitchOf(variant), box->highHz * pitchOf(variant)}) : box;
}

QString variantText(const Variant& variant)
{
    QStringList parts;
    if (variant.semitones != 0) {
        const QString text = std::abs(variant.semitones) == 1 ? QObject::tr("Pitch %1%L2 semitone")
                                                              : QObject::tr("Pitch %1%L2 semitones");
        parts << text.arg(variant.semitones > 0 ? "+" : "−").arg(std::abs(variant.semitones));
    }
    if (variant.speed != 1)
        parts << QObject::tr("Speed %L1×").arg(variant.speed);
    if (variant.noiseSnrDb)
        parts << QObject::tr("Noise %L1 dB below").arg(*variant.noiseSnrDb);
    return parts.empty() ? QObject::tr("Original") : parts.join(", ");
}

QString variantCode(const Variant& variant)
{
    QString code;
    if (variant.semitones != 0)
        code += QString::asprintf("P%+g", variant.semitones);
    if (variant.speed != 1)
        code += QString::asprintf("T%g", variant.speed);
    if (variant.noiseSnrDb)
        code += QString::asprintf("N%g", *variant.noiseSnrDb);
    return code.isEmpty() ? "O" : code;
}

const Registry<Augmentation>& augmentations()
{
    static const auto registry = Registry<Augmentation>::of< //
        NoAugmentation,                                      //
        NoiseAugmentation,                                   //
        NarrowAugmentation,                                  //
        WideAugmentation,                                    //
        PitchAugmentation,                                   //
        StretchAugmentation>(QObject::tr("augmentation"));
    return registry;
}

MethodChoice usualAugmentation(const QString& recipeId)
{
    return {traitsOf(recipeId).usualAugmentation};
}

} // namespace tymbal
