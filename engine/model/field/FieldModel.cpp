#include "engine/model/field/FieldModel.h"

#include "engine/core/Parallel.h"
#include "engine/core/system/PerThread.h"
#include "engine/features/Unmarked.h"
#include "engine/features/field/BandFeatures.h"
#include "engine/model/field/Singers.h"

#include <numeric>

namespace tymbal::field {
namespace {

constexpr std::size_t windowsInBlock = 16;
constexpr float neverLogOdds = -40;

std::vector<Cells> coresOf(int cells)
{
    const int length = std::min(cells, cellsInCore);
    const int steps = (cells - length + cellsInCore / 2 - 1) / (cellsInCore / 2);
    std::vector<Cells> cores(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const int first = step == 0 ? 0 : (cells - length) * step / steps;
        cores[step] = {first, first + length};
    }
    return cores;
}

/// The best that any piece of a recording says of each class, and of a song that none of them explains.
struct Findings {
    Values logOdds;
    std::optional<Bout> unnamed;
};

Findings findingsOf(const Hearing& hearing, const ModelCard& card)
{
    Findings findings{bestLogOdds(hearing)};
    for (const Bout& singer : singersIn(hearing, card, 0.5)) {
        if (singer.kind != Verdict::Kind::Class &&
            (!findings.unnamed || singer.answer.confidence > findings.unnamed->answer.confidence))
            findings.unnamed = singer;
    }
    return findings;
}

/// Moves each class's log odds up or down by how likely the second opinion finds it.
void addOpinion(const Verdict& opinion, const ModelCard& card, Values& logOdds)
{
    const double likeliest = opinion.best.front().confidence;
    const double listed = std::transform_reduce(opinion.best.begin(), opinion.best.end(), 1e-9, std::plus(),
                                                [](const Guess& guess) { return guess.confidence; });
    if (likeliest < 1e-6)
        return;
    for (std::size_t i = 0; i < card.classes.size(); ++i) {
        const auto guess = std::ranges::find(opinion.best, card.classes[i].name, &Guess::label);
        const double share =
            (guess == opinion.best.end() ? opinion.best.back().confidence / 2 : guess->confidence) / listed;
        logOdds[i] += static_cast<float>(std::log(2 * share + 0.02));
    }
}

} // namespace

arma::fmat outdoorLogOdds(const BandNetwork& network, arma::fmat features)
{
    constexpr float anyInsectHandicap = 2;
    constexpr float classHandicap = 0.4F;
    // A class loses this share of whatever the log odds of any insect lack of being plain.
    constexpr float doubtShare = 0.4F;
    constexpr float plainInsect = 1.5F;
    constexpr float noInsect = -6;
    network.standardise(features);
    arma::fmat logOdds = network.logOdds(features);
    const arma::uword classes = logOdds.n_rows - 1;
    logOdds.row(classes) -= anyInsectHandicap;
    const arma::frowvec doubts = plainInsect - arma::clamp(logOdds.row(classes), noInsect, plainInsect);
    logOdds.head_rows(classes).each_row() -= classHandicap + doubtShare * doubts;
    return logOdds;
}

Bands bandsOf(const std::optional<Band>& box, const BandScale& scale)
{
    Bands bands;
    for (int band = 0; band < bandCount; ++band)
        bands[band] = !box || (scale.hertzAt(band + 0.5) >= box->lowHz && scale.hertzAt(band - 0.5) <= box->highHz);
    return bands;
}

Hearing FieldModel::hear(const ModelCard& card, AudioReader& audio, const Span& span, const Progress& progress) const
{
    const int rate = audio.format().sampleRate;
    Hearing hearing{
        .scale = {card.band()}, .classCount = static_cast<int>(card.classes.size()), .sharpness = sharpness};
    hearing.listened = bandsOf(span.band, hearing.scale) & ~(Bands().set() << hearing.scale.bandsAt(rate));
    BandPowers powers = bandPowersOf(audio.read(span.range, span.channel), rate, hearing.scale);
    hearing.cores = coresOf(powers.cells());

    auto& describer = perThread<BandDescriber>();
    for (std::size_t first = 0; first < hearing.cores.size(); first += windowsInBlock) {
        const std::size_t count = std::min(windowsInBlock, hearing.cores.size() - first);
        arma::fmat features(featuresInBand, count * bandCount, arma::fill::none);
        for (std::size_t i = 0; i < count; ++i)
            describer.describe(powers, hearing.cores[first + i], {features.colptr(i * bandCount), featuresInWindow});
        arma::fmat logOdds = outdoorLogOdds(network, std::move(features));
        for (std::size_t i = 0; i < card.classes.size(); ++i) {
            if (card.classes[i].lowestRate > rate)
                logOdds.row(i).fill(neverLogOdds);
        }
        hearing.logOdds.insert(hearing.logOdds.end(), logOdds.begin(), logOdds.end());
        progress.advance(static_cast<double>(count) / hearing.cores.size());
    }
    hearing.rows = std::move(powers.rows);
    return hearing;
}

Verdict FieldModel::classify(const ModelCard& card, AudioReader& audio, const Progress& progress) const
{
    const std::vector<FrameRange> ranges = piecesOf(audio.format());
    std::vector<Findings> pieces(ranges.size());
    parallelFor(pieces.size(), [&](std::size_t piece) {
        std::optional<AudioReader> own;
        AudioReader& reader = piece == 0 ? audio : own.emplace(audio.path(), audio.format().sampleRate);
        pieces[piece] = findingsOf(hear(card, reader, {ranges[piece]}, progress.part(0.5 / pieces.size())), card);
    });
    Findings all = pieces.front();
    for (const Findings& piece : pieces) {
        std::ranges::transform(all.logOdds, piece.logOdds, all.logOdds.begin(), std::ranges::max);
        if (piece.unnamed && (!all.unnamed || piece.unnamed->answer.confidence > all.unnamed->answer.confidence))
            all.unnamed = piece.unnamed;
    }
    const double songChance = chanceOf(all.logOdds.back());
    all.logOdds.pop_back();
    if (secondOpinion && card.classes.size() > 1 && secondOpinion->card().classes.size() == card.classes.size() &&
        secondOpinion->hasBandAt(audio.format().sampleRate))
        addOpinion(secondOpinion->classify(audio, progress.part(0.5)), card, all.logOdds);
    else
        progress.advance(0.5);

    Verdict verdict{.best = likeliestOf(all.logOdds, card)};
    if (verdict.best.front().confidence >= 0.5)
        return {Verdict::Kind::Class, verdict.best.front(), verdict.best};
    if (all.unnamed)
        return {all.unnamed->kind, all.unnamed->answer, verdict.best};
    if (songChance >= 0.5)
        return {Verdict::Kind::Unknown, {unknownLabel, songChance}, verdict.best};
    return {Verdict::Kind::Background, {backgroundLabel, 1 - songChance}, verdict.best};
}

} // namespace tymbal::field
