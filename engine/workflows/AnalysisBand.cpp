#include "AnalysisBand.h"

#include "Fft.h"
#include "Parallel.h"
#include "Text.h"

#include <QObject>

#include <numeric>
#include <set>

namespace tymbal {
namespace {

constexpr double trustedShareOfNyquist = 0.9;
constexpr std::size_t probedSoundsOfClass = 12;
constexpr Frame probesOfSound = 16;
constexpr std::size_t probeSize = 1024;
/// Wind and handling noise lie below this, and would outweigh any song.
constexpr double rumbleHz = 300;

int rateOf(const Sound& sound)
{
    return sound.recording.format.sampleRate;
}

/// The frequency that halves the sound's power, judged from a few windows; 0 where the file cannot be read.
double medianFrequency(const Sound& sound)
{
    Fft fft(probeSize);
    const std::vector<float> window = hannWindow(probeSize);
    std::vector<float> samples(probeSize);
    std::vector<float> power(fft.bins());
    std::vector<double> total(fft.bins());
    try {
        AudioReader audio(sound.recording.path);
        for (Frame probe = 0; probe < probesOfSound; ++probe) {
            const Span& span = sound.spans[probe * std::ssize(sound.spans) / probesOfSound];
            const Frame middle = span.range.start + (2 * probe + 1) * span.range.length() / (2 * probesOfSound);
            audio.read(middle - static_cast<Frame>(probeSize / 2), span.channel, samples);
            fft.power(samples.data(), window, power);
            const Band band = span.band.value_or(Band{rumbleHz, HUGE_VAL});
            for (std::size_t bin = 0; bin < power.size(); ++bin) {
                const double hz = static_cast<double>(bin) * rateOf(sound) / probeSize;
                total[bin] += hz >= band.lowHz && hz <= band.highHz ? power[bin] : 0;
            }
        }
    } catch (const FileError&) {
        return 0; // reported when its features are extracted
    }
    std::partial_sum(total.begin(), total.end(), total.begin());
    const auto bin = std::ranges::lower_bound(total, total.back() / 2) - total.begin();
    return static_cast<double>(bin) * rateOf(sound) / probeSize;
}

/// For each class, where its song lies in the recordings that reach beyond the analysis; 0 where it has none.
std::vector<double> songFrequencies(const Dataset& dataset, const Progress& progress)
{
    std::vector<double> frequencies(dataset.classes.size());
    parallelFor(frequencies.size(), [&](std::size_t classIndex) {
        std::vector<const Sound*> sounds;
        for (const Sound& sound : dataset.sounds) {
            if (std::cmp_equal(sound.classIndex, classIndex) && rateOf(sound) > dataset.analysis.sampleRate)
                sounds.push_back(&sound);
        }
        std::vector<double> medians(std::min(sounds.size(), probedSoundsOfClass));
        for (std::size_t i = 0; i < medians.size(); ++i) {
            progress.check();
            medians[i] = medianFrequency(*sounds[i * sounds.size() / medians.size()]);
        }
        std::ranges::sort(medians);
        frequencies[classIndex] = medians.empty() ? 0 : medians[medians.size() / 2];
    });
    return frequencies;
}

/// The paths of the recordings whose rate is below `rate`.
QStringList filesBelow(double rate, const Dataset& dataset)
{
    QStringList paths;
    for (const Sound& sound : dataset.sounds) {
        if (rateOf(sound) < rate)
            paths << sound.recording.path;
    }
    paths.removeDuplicates();
    return paths;
}

QString namesOf(QStringList paths)
{
    for (QString& path : paths)
        path = path.section('/', -1);
    return listed(paths, 12);
}

std::optional<BandConflict> findConflict(const Dataset& dataset, const std::set<int>& rates, const Progress& progress)
{
    BandConflict conflict{.commonBand = dataset.analysis.band};
    const std::vector<double> songsHz = songFrequencies(dataset, progress);
    for (qsizetype i = 0; i < dataset.classes.size(); ++i) {
        if (songsHz[i] > conflict.commonBand.highHz)
            conflict.cutClasses << dataset.classes[i];
    }
    if (conflict.cutClasses.empty())
        return std::nullopt;

    const int highestRate = *rates.rbegin();
    const auto bandFrom = [&](int rate) { return commonBand(rate, rate < highestRate); };
    const int enoughRate = *std::ranges::find_if(rates, [&, needHz = std::ranges::max(songsHz)](int rate) {
        return rate == highestRate || bandFrom(rate).highHz >= needHz;
    });
    conflict.widerBand = bandFrom(enoughRate);
    conflict.lowRateFiles = filesBelow(enoughRate, dataset);
    conflict.description =
        QObject::tr("The band that all the recordings share, %1, cuts off most of the sound of: %2. Without the "
                    "recordings of a low sample rate it would be %3. They are: %4.")
            .arg(bandText(conflict.commonBand), listed(conflict.cutClasses, 8), bandText(conflict.widerBand),
                 namesOf(conflict.lowRateFiles));
    return conflict;
}

} // namespace

Band commonBand(int lowestRate, bool mixedRates)
{
    return {0, mixedRates ? std::floor(trustedShareOfNyquist * lowestRate / 2) : lowestRate / 2.0};
}

void dropSoundsWithout(Band band, Dataset& dataset)
{
    const double neededRate = 2 * band.highHz;
    if (const QStringList paths = filesBelow(neededRate, dataset); !paths.empty()) {
        dataset.notes << QObject::tr("Left out, because their sample rate is too low for the band %1: %2.")
                             .arg(bandText(band), namesOf(paths));
    }
    std::erase_if(dataset.sounds, [&](const Sound& sound) { return rateOf(sound) < neededRate; });
}

void chooseAnalysis(Dataset& dataset, std::optional<Band> asked, const Progress& progress)
{
    std::set<int> rates;
    for (const Sound& sound : dataset.sounds)
        rates.insert(rateOf(sound));
    const int lowestRate = *rates.begin();
    const Band common = commonBand(lowestRate, rates.size() > 1);
    const Band band = asked ? Band{asked->lowHz, std::min(asked->highHz, common.highHz)} : common;
    if (band.widthHz() <= 0)
        throw UsageError(QObject::tr("The band must start below %1.").arg(frequencyText(band.highHz)));
    dataset.analysis = {lowestRate, band};

    if (rates.size() > 1 && band.highHz == common.highHz) {
        QString note = QObject::tr("Sample rates differ. So that no model can learn the recorder, the band ends at %1, "
                                   "just below the %2 that the lowest rate reaches.")
                           .arg(frequencyText(common.highHz), frequencyText(lowestRate / 2.0));
        if (const QStringList low = filesBelow(lowestRate + 1, dataset); 2 * low.size() <= std::ssize(dataset.sounds))
            note += ' ' + QObject::tr("It is the rate of: %1.").arg(namesOf(low));
        dataset.notes << note;
        if (!asked)
            dataset.bandConflict = findConflict(dataset, rates, progress);
    }
    progress.advance(1);
}

} // namespace tymbal
