#include "engine/segment/adaptive/Singers.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/levels/SongPower.h"

namespace tymbal {
namespace {

// Beside a likely singer, a band that is far fainter is not heard. Beside a sure one, nor is one of little contrast.
constexpr float likelyScore = 2.7F;
constexpr float singerBackgroundDb = 12;
constexpr float leastRivalDb = 5;

// A recording is of its nearest singer, so up to some height each decibel counts in their order.
constexpr float rankPerDb = 0.2F;
constexpr float nearDb = 14;
/// A second singer needs this rank, unless it is nearly as high as the first.
constexpr float secondRank = 3.9F;
constexpr float nearlyAsHigh = 0.5F;

// The correlations from which two bands are one singer, at the smoothing of syllables and of echemes.
constexpr double syllableSeconds = 0.01;
constexpr double likeBySyllable = 0.4;
constexpr double echemeSeconds = 0.07;
constexpr double likeByEcheme = 0.7;
constexpr double likeAtOnePace = 0.08;
constexpr double onePaceOctaves = 0.09;

constexpr double toneShareOfBand = 0.15;
constexpr float toneContrastDb = 9;

float rankOf(const SongCandidate& candidate)
{
    return candidate.score + (candidate.score > 0
                                  ? rankPerDb * std::clamp(candidate.traits[candidate.chosen].heightDb, 0.0F, nearDb)
                                  : 0);
}

double likeness(const SongEnvelope& a, const SongEnvelope& b, double seconds)
{
    const Scale& first = a.scales[a.scaleNear(seconds)];
    const Scale& second = b.scales[b.scaleNear(seconds)];
    std::vector<float> beside(first.size());
    for (int i = 0; i < first.size(); ++i)
        beside[i] = second.values[second.indexAt(first.frameAt(i))];
    return correlationOf(first.values, beside);
}

/// A cricket may well sing within the band of a grasshopper.
bool isToneWithin(const SongBand& tone, const SongBand& broad)
{
    return tone.band.widthHz() < toneShareOfBand * broad.band.widthHz() && tone.contrastDb > toneContrastDb;
}

/// Whether they share a band, or swell and fade together, as a carrier and its harmonics do. At one pace a little of
/// that is enough, since a cicada's throb reaches different frequencies at different moments.
bool areOneSinger(const SongCandidate& first, const SongCandidate& second)
{
    const SongEnvelope& a = first.envelope;
    const SongEnvelope& b = second.envelope;
    if (sharedShare(a.song.band, b.song.band) > 0 &&
        (a.ceaseless || b.ceaseless || !(isToneWithin(a.song, b.song) || isToneWithin(b.song, a.song))))
        return true;
    const bool onePace =
        octavesBetween(first.traits[first.chosen].periodMs, second.traits[second.chosen].periodMs) < onePaceOctaves;
    return std::abs(likeness(a, b, syllableSeconds)) > (onePace ? likeAtOnePace : likeBySyllable) ||
           (onePace && a.ceaseless && b.ceaseless) || likeness(a, b, echemeSeconds) > likeByEcheme;
}

/// Whether `band` lies far below a singer's, both in level and in contrast.
bool isBackground(const SongBand& band, const SongBand& singer, const LevelSpectrum& levels, float strictness)
{
    const float belowDb = singerBackgroundDb / strictness;
    return band.contrastDb < singer.contrastDb - belowDb &&
           levels.powerIn(band.band) < powerRatio(-belowDb) * levels.powerIn(singer.band);
}

} // namespace

std::vector<SongCandidate> candidatesIn(const SceneSpectra& spectra, const DetectorChoices& choices)
{
    std::vector<SongBand> bands =
        findSongBands(spectra, choices.band.value_or(Band{0, spectra.sound.sampleRate() / 2.0}));
    if (choices.band &&
        std::ranges::none_of(bands, [&](const SongBand& song) { return sharedShare(song.band, *choices.band) > 0.5; }))
        bands.push_back({*choices.band});
    std::vector<SongCandidate> candidates;
    candidates.reserve(bands.size());
    for (const SongBand& band : bands) {
        const auto makesNeedless = [&](const SongCandidate& other) {
            const SongBand& song = other.envelope.song;
            return (other.score > likelyScore && isBackground(band, song, spectra.levels, choices.strictness)) ||
                   (other.score > SongCandidate::sureScore &&
                    (sharedShare(song.band, band.band) > 0 ? !isToneWithin(band, song)
                                                           : band.contrastDb < leastRivalDb * choices.strictness));
        };
        if (choices.thorough || std::ranges::none_of(candidates, makesNeedless))
            candidates.emplace_back(spectra, band, choices);
    }
    std::ranges::stable_sort(candidates, std::greater(), rankOf);
    return candidates;
}

std::vector<const SongCandidate*> singersAmong(const std::vector<SongCandidate>& candidates,
                                               const DetectorChoices& choices)
{
    std::vector<const SongCandidate*> singers;
    for (const SongCandidate& candidate : candidates) {
        const auto rulesOut = [&](const SongCandidate* singer) {
            return choices.band || areOneSinger(*singer, candidate);
        };
        if (rankOf(candidate) > std::clamp(rankOf(candidates.front()) - nearlyAsHigh, 0.0F, secondRank) &&
            std::ranges::none_of(singers, rulesOut))
            singers.push_back(&candidate);
    }
    return singers;
}

} // namespace tymbal
