#include "engine/plate/SongChoice.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/data/RecordingLabels.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"
#include "engine/plate/SongContour.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double blockSeconds = 30;
constexpr std::size_t mostBlocksRead = 3;
constexpr std::size_t mostBlocksProbed = 120;
constexpr Frame probesInABlock = 8;
constexpr Frame probeFrames = 4096;
/// The highest that lies an octave below the song's band is taken.
constexpr std::array windCutOffsHz{1000.0, 500.0, 200.0, 100.0, 50.0};
/// More contrast than this cannot be seen in an oscillogram.
constexpr double mostContrastDb = 36;
constexpr double clippingCostDb = 12;

std::vector<Segment> songOf(const Recording& recording, std::span<const Segment> segments, LabelId label)
{
    const Exclusions exclusions(segments);
    const bool alone = soleLabel(recording) == label;
    std::vector<Segment> song;
    std::ranges::copy_if(segments, std::back_inserter(song), [&](const Segment& segment) {
        return segment.status == Status::Confirmed && segment.certainty != Certainty::Doubtful &&
               (segment.label == label || (alone && segment.label == LabelId::None)) &&
               !exclusions.leftOf(segment.span.range).empty();
    });
    const auto isOther = [](const Segment& segment) {
        return !segment.songType.isEmpty() && segment.songType != "calling";
    };
    if (!std::ranges::all_of(song, isOther))
        std::erase_if(song, isOther);
    return song;
}

/// Of a few short samples, above any wind.
double loudnessOf(AudioReader& reader, FrameRange block)
{
    double sum = 0;
    for (Frame probe = 0; probe < probesInABlock; ++probe) {
        const Frame start = block.start + block.length() * probe / probesInABlock;
        const std::vector<float> samples = readFiltered(reader, {2 * windCutOffsHz[0]}, {start, start + probeFrames});
        sum += std::sqrt(meanProduct(samples, samples));
    }
    return sum;
}

/// The few pieces of what is not excluded that are worth reading: those with most marked song, or else the loudest.
std::vector<FrameRange> promisingBlocks(AudioReader& reader, const Exclusions& exclusions,
                                        std::span<const FrameRange> marked, Frame length, const Progress& progress)
{
    const Frame least = std::max(3 * length, toFrames(blockSeconds, reader.format().sampleRate));
    std::vector<FrameRange> blocks;
    for (const FrameRange piece : exclusions.leftOf(reader.format().whole())) {
        const Frame count = std::max<Frame>(1, piece.length() / least);
        for (Frame i = 0; i < count; ++i)
            blocks.push_back(
                {piece.start + piece.length() * i / count, piece.start + piece.length() * (i + 1) / count});
    }
    std::vector<std::tuple<Frame, double, FrameRange>> ranked;
    const std::size_t stride = marked.empty() ? blocks.size() / mostBlocksProbed + 1 : 1;
    for (std::size_t i = 0; i < blocks.size(); i += stride) {
        progress.check();
        double song = marked.empty() && blocks.size() > mostBlocksRead ? loudnessOf(reader, blocks[i]) : 0;
        for (const FrameRange& each : marked)
            song += each.within(blocks[i]).length();
        if (marked.empty() || song > 0)
            ranked.emplace_back(std::min(blocks[i].length(), length), song, blocks[i]);
    }
    std::ranges::sort(ranked, std::greater());
    blocks.clear();
    for (std::size_t i = 0; i < std::min(ranked.size(), mostBlocksRead); ++i)
        blocks.push_back(std::get<FrameRange>(ranked[i]));
    return blocks;
}

/// `block` with the channel and the band of its song.
Span songIn(AudioReader& reader, FrameRange block, std::span<const Segment> song, const SoundFilter& filter,
            const Progress& progress)
{
    Span sample{block};
    if (!song.empty()) {
        sample = std::ranges::max_element(song, {}, [&](const Segment& segment) {
                     return segment.span.range.within(block).length();
                 })->span;
    }
    const bool boxed = sample.band && sample.band->widthHz() > 2 * SoundFilter::leastHz;
    return {block, sample.channel,
            boxed ? *sample.band
                  : likelySongBand(reader, {sample.range.within(block), sample.channel}, filter, progress)};
}

double windCutOffHz(Band song)
{
    const auto* fitting = std::ranges::find_if(windCutOffsHz, [&](double hz) { return 2 * hz <= song.lowHz; });
    return fitting == windCutOffsHz.end() ? SoundFilter::leastHz : *fitting;
}

} // namespace

PlateRow SongChoice::row(std::span<const double> seconds) const
{
    PlateRow made;
    for (std::size_t i = 0; i < sounds.size(); ++i)
        made.panels.push_back({.sounds = {sounds[i]}, .seconds = seconds[i]});
    return made;
}

SongChoice chooseSong(const Recording& recording, std::span<const Segment> segments, const Label& label,
                      std::span<const double> seconds, const Progress& progress)
{
    AudioReader reader(recording);
    const auto framesIn = [&](double time) { return std::max<Frame>(1, toFrames(time, recording.format.sampleRate)); };
    const std::vector<Segment> song = songOf(recording, segments, label.id);
    std::vector<FrameRange> marked;
    std::ranges::transform(song, std::back_inserter(marked), [](const Segment& each) { return each.span.range; });

    std::optional<SongChoice> best;
    const Frame longest = framesIn(seconds.front());
    for (const FrameRange block : promisingBlocks(reader, Exclusions(segments), marked, longest, progress)) {
        const Span span = songIn(reader, block, song, filterOf(recording), progress);
        PlateSound sound{.recording = recording, .label = label, .range = block, .channel = span.channel};
        sound.highPassHz = filterOf(recording).lowHz > 0 ? 0 : windCutOffHz(*span.band);
        const SongContour contour = SongContour::of(reader, span, sound.filter(), marked, progress);

        SongChoice choice{.fromSegments = !song.empty()};
        for (const double each : seconds) {
            sound.range = contour.clearest(sound.range, framesIn(each));
            choice.sounds.push_back(sound);
        }
        const FrameRange shown = choice.sounds.front().range;
        const double filled = static_cast<double>(shown.length()) / longest;
        // Pauses count half: they frame a panel, but some of the best recordings have none.
        const double clarity = std::sqrt(contour.purityOf(shown) * contour.clarityOf(shown));
        choice.meritDb = std::min(contour.contrastDb, mostContrastDb) - (contour.clipped ? clippingCostDb : 0) +
                         2 * inDecibels(static_cast<float>(filled * filled * clarity) + 1e-9F);
        if (!best || choice.meritDb > best->meritDb)
            best = std::move(choice);
    }
    if (!best)
        throw FileError(recording.path, QObject::tr("all of it is excluded"));
    return *best;
}

} // namespace tymbal
