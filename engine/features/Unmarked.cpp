#include "engine/features/Unmarked.h"

#include "engine/core/numeric/Matrices.h"

namespace tymbal {
namespace {

/// Short enough that a song in a small part of a long recording is not lost among the rest.
constexpr double longestPieceSeconds = 30;
constexpr double longestGapSeconds = 1;

Frame middleOf(FrameRange range)
{
    return range.start + range.length() / 2;
}

Frame middleOfSpan(const Span& span)
{
    return middleOf(span.range);
}

/// In order and apart. None reaches over a gap in which another class's sound begins.
std::vector<FrameRange> boutsOf(const Material& material)
{
    const Frame longestGap = toFrames(longestGapSeconds, material.format.sampleRate);
    std::vector<FrameRange> bouts;
    for (const Span& span : material.spans) {
        if (!bouts.empty() && span.range.start - bouts.back().end < longestGap) {
            const auto other = std::ranges::lower_bound(material.others, bouts.back().end, {},
                                                        [](const Span& each) { return each.range.start; });
            if (other == material.others.end() || other->range.start >= span.range.start) {
                bouts.back() = bouts.back().joined(span.range);
                continue;
            }
        }
        bouts.push_back(span.range);
    }
    return bouts;
}

std::vector<FrameRange> piecesLeft(const AudioFormat& format, const Exclusions& excluded)
{
    std::vector<FrameRange> left;
    for (const FrameRange piece : piecesOf(format))
        std::ranges::copy(excluded.leftOf(piece), std::back_inserter(left));
    return left;
}

} // namespace

std::vector<FrameRange> piecesOf(const AudioFormat& format)
{
    const auto count = static_cast<Frame>(std::ceil(format.seconds() / longestPieceSeconds));
    std::vector<FrameRange> pieces(count);
    for (Frame piece = 0; piece < count; ++piece)
        pieces[piece] = {piece * format.frames / count, (piece + 1) * format.frames / count};
    return pieces;
}

std::vector<Span> cutWhole(const Recipe& recipe, const QString& path, const AudioFormat& format, const Span& stretch,
                           const Analysis& analysis, const Progress& progress, const Exclusions& excluded)
{
    return recipe.cut({path, format, {stretch}, {}, excluded}, analysis, progress);
}

std::vector<Span> cutUnmarked(const Recipe& recipe, const Material& material, const Analysis& analysis,
                              const Progress& progress)
{
    const std::vector<FrameRange> bouts = boutsOf(material);
    std::vector<Span> all;
    for (const FrameRange piece : piecesLeft(material.format, material.excluded)) {
        const auto bout = std::ranges::upper_bound(bouts, piece.start, {}, &FrameRange::end);
        if (bout != bouts.end() && bout->overlaps(piece)) {
            std::ranges::copy(recipe.cut({material.path, material.format, {{piece}}, {}, material.excluded}, analysis,
                                         progress.part(0)),
                              std::back_inserter(all));
        }
    }
    progress.advance(1);

    // By their middles, since a rule of overlap would favour instances that are as long as the marks.
    std::ranges::stable_sort(all, {}, middleOfSpan);
    std::vector<Span> chosen;
    for (const FrameRange bout : bouts) {
        const auto first = std::ranges::lower_bound(all, bout.start, {}, middleOfSpan);
        const auto end = std::ranges::lower_bound(all, bout.end, {}, middleOfSpan);
        const auto distance = [&](const Span& span) { return std::abs(middleOfSpan(span) - middleOf(bout)); };
        if (first != end)
            chosen.insert(chosen.end(), first, end);
        else if (first == all.end() || (first != all.begin() && distance(first[-1]) < distance(*first)))
            chosen.push_back(first[-1]);
        else
            chosen.push_back(*first);
    }
    std::ranges::sort(chosen, {}, &Span::range);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

Instances extractUnmarked(const Recipe& recipe, AudioReader& audio, std::vector<Span> spans, const Analysis& analysis,
                          const Progress& progress, std::span<const Variant> variants, std::uint64_t seed,
                          const Exclusions& excluded)
{
    if (!recipe.traits().normalises)
        return extract(recipe, audio, std::move(spans), analysis, progress, variants, seed, excluded);

    // Each instance is adjusted by all those of its piece.
    Instances result{.features = arma::fmat(recipe.featureNames().size(), spans.size())};
    result.variants.assign(variants.size(), result.features);
    for (const FrameRange piece : piecesLeft(audio.format(), excluded)) {
        const std::size_t done = result.spans.size();
        if (done == spans.size() || !piece.contains(middleOfSpan(spans[done])))
            continue;
        const Material material{audio.path(), audio.format(), {{piece}}, {}, excluded};
        Instances whole = extract(recipe, audio, recipe.cut(material, analysis, progress.part(0)), analysis,
                                  progress.part(0), variants, seed, excluded);
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < whole.spans.size(); ++i) {
            if (done + wanted.size() < spans.size() && whole.spans[i] == spans[done + wanted.size()])
                wanted.push_back(i);
        }
        keepOnly(whole, wanted);
        putColumns(whole.features, result.features, done);
        for (std::size_t i = 0; i < variants.size(); ++i)
            putColumns(whole.variants[i], result.variants[i], done);
        std::ranges::copy(whole.spans, std::back_inserter(result.spans));
        std::ranges::copy(whole.powers, std::back_inserter(result.powers));
    }
    progress.advance(1);
    return result;
}

} // namespace tymbal
