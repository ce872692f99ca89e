#include "engine/discover/finding/RecordingSearch.h"

#include "engine/audio/AudioOpening.h"
#include "engine/core/numeric/Sampling.h"
#include "engine/discover/finding/Likeness.h"
#include "engine/learn/Blocks.h"

namespace tymbal::discovery {
namespace {

/// Its rows then fit a transform of 4,096 steps.
constexpr double longestStretchSeconds = 11.8;
/// One reader reads so many stretches in a row, which spares a compressed file most seeking.
constexpr std::size_t stretchesInBlock = 5;
/// Pieces are one singer's where they are no further apart than this, in time and in description.
constexpr double pauseSeconds = 10;
constexpr float sameSinger = 0.75F;
/// A doubtful song is judged by those within this distance of it, among so many.
constexpr float alike = 0.7F;
constexpr std::size_t mostJudges = 600;

/// A singer's pieces so far.
class Chain {
public:
    explicit Chain(const PossibleSong& piece) : m_whole(piece), m_clarity(clarityOf(piece)), m_last(piece.song) {}

    const PossibleSong& whole() const { return m_whole; }

    /// The distance in description, which counts for less between two that lie in one band with no pause between them.
    /// A bout's few first or last syllables, cut off by a stretch's edge, are then still its own.
    double distanceTo(const FoundSong& piece, Frame touching) const
    {
        const double common = commonShare(*piece.span.band, *m_whole.song.span.band);
        if (common <= 0)
            return HUGE_VAL;
        const float distance = std::min(distanceBetween(m_last, piece), distanceBetween(m_whole.song, piece));
        const bool touches = piece.span.range.start < m_whole.song.span.range.end + touching;
        const auto tellsLittle = [&](const FoundSong& song) {
            return song.span.range.length() < touching || (!song.outline.syllableRateHz && !song.outline.echemeRateHz);
        };
        const bool vague = tellsLittle(piece) || tellsLittle(m_whole.song);
        return touches && common > 0.5 ? distance * (vague ? 0.6 : 0.85) : distance;
    }

    /// The clearest piece stands for all.
    void add(const PossibleSong& piece)
    {
        const FrameRange range = m_whole.song.span.range.joined(piece.song.span.range);
        if (clarityOf(piece) > m_clarity) {
            m_whole = piece;
            m_clarity = clarityOf(piece);
        }
        m_whole.song.span.range = range;
        m_last = piece.song;
    }

private:
    static std::pair<bool, double> clarityOf(const PossibleSong& piece)
    {
        return {piece.sure, std::sqrt(piece.song.span.range.length()) * (piece.song.outline.aboveNoiseDb + 1)};
    }

    PossibleSong m_whole;
    std::pair<bool, double> m_clarity;
    FoundSong m_last;
};

std::vector<PossibleSong> joined(const std::vector<std::vector<PossibleSong>>& byStretch, const Exclusions& excluded,
                                 int sampleRate)
{
    std::vector<Chain> chains;
    std::vector<std::size_t> open;
    for (const std::vector<PossibleSong>& pieces : byStretch) {
        for (const PossibleSong& piece : pieces) {
            const Frame since = piece.song.span.range.start - toFrames(pauseSeconds, sampleRate);
            std::erase_if(open, [&](std::size_t i) {
                const FrameRange range = chains[i].whole().song.span.range;
                return range.end < since || excluded.overlaps(range.joined(piece.song.span.range));
            });
            std::pair best(double{sameSinger}, chains.size());
            for (const std::size_t i : open)
                best = std::min(best, {chains[i].distanceTo(piece.song, sampleRate), i});
            if (best.second < chains.size()) {
                chains[best.second].add(piece);
            } else {
                open.push_back(chains.size());
                chains.emplace_back(piece);
            }
        }
    }
    std::vector<PossibleSong> songs(chains.size());
    std::ranges::transform(chains, songs.begin(), &Chain::whole);
    return songs;
}

} // namespace

std::vector<PossibleSong> songsIn(const Recording& recording, std::span<const FrameRange> wanted,
                                  const Exclusions& excluded, const Progress& progress)
{
    const AudioFormat& format = recording.format;
    std::vector<FrameRange> stretches;
    for (const FrameRange left : excluded.leftOf(format.whole())) {
        const auto count =
            static_cast<Frame>(std::ceil(toSeconds(left.length(), format.sampleRate) / longestStretchSeconds));
        for (Frame i = 0; i < count; ++i) {
            const FrameRange stretch{left.start + left.length() * i / count,
                                     left.start + left.length() * (i + 1) / count};
            if (std::ranges::any_of(wanted, [&](FrameRange range) { return range.overlaps(stretch); }))
                stretches.push_back(stretch);
        }
    }
    std::vector<std::vector<PossibleSong>> byStretch(stretches.size());
    forEachBlock(stretches.size(), stretchesInBlock, progress, [&](std::size_t first, std::size_t size) {
        AudioReader audio = openAudio(recording, progress.part(0));
        for (std::size_t i = first; i < first + size; ++i) {
            progress.check();
            byStretch[i] = songsInStretch(audio.read(stretches[i]), format.sampleRate);
            for (PossibleSong& piece : byStretch[i]) {
                for (FrameRange* range : {&piece.song.span.range, &piece.song.excerpt.range})
                    *range = {range->start + stretches[i].start, range->end + stretches[i].start};
            }
        }
    });
    return joined(byStretch, excluded, format.sampleRate);
}

std::vector<FoundSong> credibleSongs(std::vector<PossibleSong> songs, const Progress& progress)
{
    const std::vector<PossibleSong> judges = evenSample(songs, mostJudges);
    forEachBlock(songs.size(), 256, progress, [&](std::size_t first, std::size_t count) {
        for (PossibleSong& own : std::span(songs).subspan(first, count)) {
            int sure = 0;
            int doubtful = 0;
            for (std::size_t i = 0; !own.sure && i < judges.size(); ++i) {
                if (distanceBetween(own.song, judges[i].song) < alike)
                    ++(judges[i].sure ? sure : doubtful);
            }
            // It may be among the doubtful itself.
            own.sure = own.sure || (sure > 0 && sure + 1 >= doubtful);
        }
    });
    std::vector<FoundSong> credible;
    for (PossibleSong& own : songs) {
        if (own.sure)
            credible.push_back(std::move(own.song));
    }
    return credible;
}

} // namespace tymbal::discovery
