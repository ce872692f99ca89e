#include "engine/similar/SimilarSounds.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/similar/SimilarPattern.h"

#include <QObject>

#include <set>

namespace tymbal {
namespace {

constexpr Frame shortestBlock = 1 << 21;

struct Sought {
    const Segment* example = nullptr;
    Pattern pattern;
};

struct Hit {
    Match match;
    std::size_t sought = 0;
};

using AllExclusions = std::map<RecordingId, Exclusions>;

Exclusions exclusionsOf(const Recording& recording, const AllExclusions& all)
{
    const auto found = all.find(recording.id);
    return found == all.end() ? Exclusions() : found->second;
}

/// Takes examples from each label and tier in turn, spread evenly over those that it has.
std::vector<const Example*> thinned(std::span<const Example> examples)
{
    std::map<std::pair<LabelId, QString>, std::vector<const Example*>> kinds;
    for (const Example& example : examples)
        kinds[{example.segment.label, example.segment.tier}].push_back(&example);
    if (kinds.empty())
        throw UsageError(QObject::tr("Select at least one segment as an example."));
    if (kinds.size() > mostExamples)
        throw UsageError(QObject::tr("Select examples of at most %1 labels and tiers at a time.").arg(mostExamples));

    std::vector<std::vector<const Example*>> bySize;
    bySize.reserve(kinds.size());
    for (auto& [kind, members] : kinds)
        bySize.push_back(std::move(members));
    std::ranges::stable_sort(bySize, {}, [](const auto& members) { return members.size(); });
    std::vector<const Example*> chosen;
    std::size_t waiting = bySize.size();
    for (const auto& members : bySize) {
        const std::size_t count = std::min(members.size(), (mostExamples - chosen.size()) / waiting--);
        for (std::size_t i = 0; i < count; ++i)
            chosen.push_back(members[(2 * i + 1) * members.size() / (2 * count)]);
    }
    return chosen;
}

std::vector<Sought> learnExamples(std::span<const Example> examples, const AllExclusions& excluded,
                                  std::vector<FileError>& problems, const Progress& progress)
{
    std::vector<Sought> sought;
    for (const Example* example : thinned(examples)) {
        progress.check();
        try {
            AudioReader reader(example->recording);
            const Span& span = example->segment.span;
            if (std::optional<Pattern> pattern =
                    Pattern::learn(reader, span, exclusionsOf(example->recording, excluded))) {
                sought.push_back({&example->segment, std::move(*pattern)});
            } else {
                const QString time = durationText(toSeconds(span.range.start, reader.format().sampleRate));
                problems.emplace_back(reader.path(), QObject::tr("no sound stands out in the example at %1").arg(time));
            }
        } catch (const FileError& error) {
            problems.push_back(error);
        }
    }
    return sought;
}

int channelFor(const Segment& example, const AudioFormat& format)
{
    return example.span.channel < format.channels ? example.span.channel : allChannels;
}

std::vector<Hit> searchBlocks(const Recording& target, const AudioFormat& format, const Exclusions& excluded,
                              std::span<const Sought> sought, double leastSimilarity, const Progress& progress)
{
    Frame margin = 0;
    std::map<int, std::vector<std::size_t>> byChannel;
    for (std::size_t i = 0; i < sought.size(); ++i) {
        if (sought[i].pattern.fits(format.sampleRate)) {
            margin = std::max(margin, sought[i].pattern.margin(format.sampleRate));
            byChannel[channelFor(*sought[i].example, format)].push_back(i);
        }
    }
    if (byChannel.empty()) {
        throw FileError(
            target.path,
            QObject::tr("reaches only %1, below the examples' sound").arg(frequencyText(format.fullBand().highHz)));
    }

    const Frame length = std::max(shortestBlock, 2 * margin);
    std::vector<FrameRange> ranges;
    for (const FrameRange piece : excluded.leftOf(format.whole())) {
        for (Frame start = piece.start; start < piece.end; start += length)
            ranges.push_back(FrameRange{start, start + length}.within(piece));
    }
    std::vector<std::vector<Hit>> blocks(ranges.size());
    parallelFor(blocks.size(), [&](std::size_t block) {
        const FrameRange where = ranges[block];
        const FrameRange heard = FrameRange{where.start - margin, where.end + margin}.within(
            excluded.roomAround(where.start, format.whole()));
        AudioReader reader(target);
        for (const auto& [channel, indices] : byChannel) {
            const Excerpt excerpt{format.sampleRate, heard.start, reader.read(heard, channel)};
            for (const std::size_t index : indices) {
                progress.check();
                for (const Match& match : sought[index].pattern.find(excerpt, where, leastSimilarity))
                    blocks[block].push_back({match, index});
            }
        }
        progress.advance(1.0 / static_cast<double>(blocks.size()));
    });
    std::vector<Hit> hits;
    for (const std::vector<Hit>& block : blocks)
        hits.insert(hits.end(), block.begin(), block.end());
    return hits;
}

/// Makes one hit, as good as the best of them, of each run of pieces of a continuous song.
std::vector<Hit> joinPieces(std::vector<Hit> hits, std::span<const Sought> sought)
{
    std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return std::pair(hit.sought, hit.match.range); });
    std::vector<Hit> joined;
    for (const Hit& hit : hits) {
        if (sought[hit.sought].pattern.isContinuous() && !joined.empty() && joined.back().sought == hit.sought &&
            hit.match.range.start <= joined.back().match.range.end) {
            Match& run = joined.back().match;
            run = {run.range.joined(hit.match.range), std::max(run.similarity, hit.match.similarity)};
        } else {
            joined.push_back(hit);
        }
    }
    return joined;
}

/// Of hits that share time and frequencies, keeps the best. The result is in order of time.
std::vector<Hit> bestOnEachSound(std::vector<Hit> hits, std::span<const Sought> sought)
{
    std::ranges::stable_sort(hits, std::greater(), [](const Hit& hit) { return hit.match.similarity; });
    std::vector<std::set<FrameRange>> taken(sought.size());
    const auto isTaken = [&](const Hit& hit) {
        const Band band = sought[hit.sought].pattern.searchBand();
        const FrameRange range = hit.match.range;
        for (std::size_t other = 0; other < sought.size(); ++other) {
            const Band otherBand = sought[other].pattern.searchBand();
            const auto after = taken[other].lower_bound({range.end, range.end});
            if (band.lowHz < otherBand.highHz && otherBand.lowHz < band.highHz && after != taken[other].begin() &&
                std::prev(after)->overlaps(range))
                return true;
        }
        return false;
    };
    std::vector<Hit> kept;
    for (const Hit& hit : hits) {
        if (!isTaken(hit)) {
            taken[hit.sought].insert(hit.match.range);
            kept.push_back(hit);
        }
    }
    std::ranges::stable_sort(kept, {}, [](const Hit& hit) { return hit.match.range; });
    return kept;
}

std::vector<Segment> searchRecording(const Recording& target, const Exclusions& excluded,
                                     std::span<const Sought> sought, double leastSimilarity, const Progress& progress)
{
    const AudioFormat format = AudioReader(target).format();
    std::vector<Hit> hits = searchBlocks(target, format, excluded, sought, leastSimilarity, progress);
    std::vector<Segment> proposals;
    for (const Hit& hit : bestOnEachSound(joinPieces(std::move(hits), sought), sought)) {
        const Segment& example = *sought[hit.sought].example;
        Span span{hit.match.range, channelFor(example, format), example.span.band};
        if (span.band)
            span.band->highHz = std::min(span.band->highHz, format.fullBand().highHz);
        proposals.push_back({.recording = target.id,
                             .span = span,
                             .tier = example.tier,
                             .label = example.label,
                             .status = Status::Proposed,
                             .source = {Provenance::Kind::Search},
                             .confidence = hit.match.similarity,
                             .songType = example.songType});
    }
    return proposals;
}

} // namespace

SimilarSearch findSimilar(std::span<const Example> examples, std::span<const Recording> targets, double leastSimilarity,
                          const Progress& progress, const AllExclusions& excluded)
{
    SimilarSearch search;
    const std::vector<Sought> sought = learnExamples(examples, excluded, search.problems, progress);
    if (sought.empty())
        return search;

    const auto weightOf = [](const Recording& target) { return static_cast<double>(target.format.frames + 1); };
    double total = 0;
    for (const Recording& target : targets)
        total += weightOf(target);
    std::vector<SimilarSearch> results(targets.size());
    parallelFor(targets.size(), [&](std::size_t i) {
        try {
            results[i].proposals = searchRecording(targets[i], exclusionsOf(targets[i], excluded), sought,
                                                   leastSimilarity, progress.part(weightOf(targets[i]) / total));
        } catch (const FileError& error) {
            results[i].problems.push_back(error);
        }
    });
    for (SimilarSearch& result : results) {
        std::ranges::move(result.proposals, std::back_inserter(search.proposals));
        result.proposals = std::vector<Segment>();
        search.problems.insert(search.problems.end(), result.problems.begin(), result.problems.end());
    }
    return search;
}

} // namespace tymbal
