#include "engine/model/Identifier.h"

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/AnalysisBand.h"
#include "engine/features/Unmarked.h"
#include "engine/model/IdentifierParts.h"
#include "engine/model/ScoringBeside.h"

#include <QObject>

namespace tymbal {
namespace {

Evidence evidenceOf(std::span<const ScoredInstance> scored)
{
    std::vector<float> powers(scored.size());
    std::ranges::transform(scored, powers.begin(), &ScoredInstance::power);
    Evidence evidence;
    for (const std::size_t index : loudOnes(powers))
        evidence.add(scored[index].scores);
    return evidence;
}

double reachOf(int sampleRate, const ModelCard& card)
{
    return commonBand(sampleRate, sampleRate < card.analysis.sampleRate).highHz;
}

} // namespace

const ModelCard& Identifier::card() const
{
    return m_parts->card;
}

bool Identifier::hasBandAt(int sampleRate) const
{
    return card().isField() ? card().classesAbove(sampleRate).size() < std::ssize(card().classes)
                            : reachOf(sampleRate, card()) >= card().band().highHz;
}

void Identifier::checkBand(const AudioReader& audio) const
{
    if (const int rate = audio.format().sampleRate; !hasBandAt(rate)) {
        const PlainNumbers plain; // a survey keeps the cause
        const QString cause = card().isField()
                                  ? QObject::tr("holds sound only up to %1, and all of the model's classes sing higher")
                                        .arg(frequencyText(reachOf(rate, card())))
                                  : QObject::tr("holds sound only up to %1, but the model listens to %2; train a model "
                                                "on a band that this recording has")
                                        .arg(frequencyText(reachOf(rate, card())), bandText(card().band()));
        throw FileError(audio.path(), cause);
    }
}

field::Hearing Identifier::hear(AudioReader& audio, const Span& span, const Progress& progress) const
{
    checkBand(audio);
    return m_parts->field.value().hear(card(), audio, span, progress);
}

std::vector<ScoredInstance> Identifier::score(AudioReader& audio, const Span& span, const Progress& progress) const
{
    return scoreBeside({}, *this, audio, span, progress);
}

std::vector<ScoredInstance> scoreBeside(const Exclusions& excluded, const Identifier& model, AudioReader& audio,
                                        const Span& span, const Progress& progress)
{
    model.checkBand(audio);
    const WindowModel& windows = model.parts().windows.value();
    const Recipe& recipe = *windows.recipe;
    const Analysis& analysis = model.card().analysis;
    std::vector<Span> spans =
        cutWhole(recipe, audio.path(), audio.format(), span, analysis, progress.part(0.05), excluded);
    const Instances instances = extract(recipe, audio, std::move(spans), analysis, progress.part(0.9), {}, 0, excluded);
    const arma::fmat evidence = windows.evidenceModel.evidence(instances.features, progress.part(0.05));
    std::vector<ScoredInstance> scored;
    scored.reserve(evidence.n_cols);
    for (std::size_t i = 0; i < evidence.n_cols; ++i) {
        scored.push_back({instances.spans[i],
                          instances.powers.empty() ? 0 : instances.powers[i],
                          {evidence.begin_col(i), evidence.end_col(i)}});
    }
    return scored;
}

Verdict Identifier::decide(std::span<const ScoredInstance> scored) const
{
    return m_parts->windows->rule.verdict(evidenceOf(scored), card().classes);
}

Verdict Identifier::classify(AudioReader& audio, const Progress& progress) const
{
    checkBand(audio);
    if (m_parts->field)
        return m_parts->field->classify(card(), audio, progress);
    const std::vector<FrameRange> ranges = piecesOf(audio.format());
    std::vector<Evidence> pieces(ranges.size());
    parallelFor(pieces.size(), [&](std::size_t piece) {
        std::optional<AudioReader> own;
        AudioReader& reader = piece == 0 ? audio : own.emplace(audio.path(), audio.format().sampleRate);
        pieces[piece] = evidenceOf(score(reader, {ranges[piece]}, progress.part(1.0 / pieces.size())));
    });

    // Pieces with a song that can be named count before those with one that cannot, and those before background.
    std::map<Verdict::Kind, Evidence> byKind;
    for (const Evidence& piece : pieces) {
        const Verdict::Kind kind = m_parts->windows->rule.verdict(piece, card().classes).kind;
        byKind[std::max(kind, Verdict::Kind::Ancestor)].add(piece.values, piece.instances);
    }
    return m_parts->windows->rule.verdict(byKind.begin()->second, card().classes);
}

} // namespace tymbal
