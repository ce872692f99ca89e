#include "engine/survey/spotting/Spotting.h"

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/text/Text.h"
#include "engine/model/ScoringBeside.h"
#include "engine/model/field/Singers.h"
#include "engine/survey/spotting/CoarseSpectrogram.h"
#include "engine/survey/spotting/SongRuns.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double stretchSeconds = 60;
/// A stretch is heard with this much of its neighbours.
constexpr double marginSeconds = 2;
/// A singer's songs that are no further apart make one detection.
constexpr double pauseSeconds = 3;
/// A stretch holds no more samples, however high the rate.
constexpr double mostStretchFrames = 8e6;

/// With a recipe and a classifier, which hear one singer at a time.
std::vector<Detection> songsInWindows(const Identifier& model, AudioReader& audio, const Span& span, Band listened,
                                      const Exclusions& excluded, const Progress& progress)
{
    const std::vector<ScoredInstance> scored = scoreBeside(excluded, model, audio, span, progress);
    if (scored.empty())
        return {};
    std::vector<Verdict> verdicts;
    verdicts.reserve(scored.size());
    for (const ScoredInstance& window : scored)
        verdicts.push_back(model.decide({&window, 1}));
    const FrameRange first = scored.front().span.range;
    const Frame step = scored.size() > 1 ? scored[1].span.range.start - first.start : first.length();

    std::vector<Detection> songs;
    std::optional<CoarseSpectrogram> map;
    for (const SongRun& run : findSongRuns(verdicts, std::min(1.0, 1.0 * step / first.length()))) {
        Verdict verdict = model.decide(std::span(scored).subspan(run.first, run.end - run.first));
        if (verdict.kind == Verdict::Kind::Background || verdict.kind == Verdict::Kind::Unknown)
            continue;
        if (!map)
            map.emplace(audio, Span{span.range, span.channel, listened}, progress);
        const FrameRange covered =
            scored[run.first].span.range.joined(scored[run.end - 1].span.range).within(span.range);
        const std::optional<Band> band =
            map->songBand(covered, span.band.value_or(listened), span.band.value_or(listened));
        songs.push_back(
            {{band ? map->tightened(covered, *band, first.length()) : covered, span.channel, band ? band : span.band},
             {scored[run.clearest].span.range, span.channel, span.band},
             std::move(verdict.answer),
             std::move(verdict.best)});
    }
    return songs;
}

/// With a field model. It tells roughly where each singer is, and the spectrogram gives the edges.
std::vector<Detection> singersInBands(const Identifier& model, AudioReader& audio, const Span& span, Band listened,
                                      double threshold, const Progress& progress)
{
    const int rate = audio.format().sampleRate;
    const field::Hearing hearing = model.hear(audio, span, progress);
    const auto framesOf = [&](field::Cells cells) {
        const auto at = [&](int cell) { return span.range.start + toFrames(cell / field::cellsInSecond, rate); };
        return FrameRange{at(cells.first), at(cells.end)}.within(span.range);
    };
    std::vector<Detection> songs;
    std::optional<CoarseSpectrogram> map;
    for (field::Bout& singer : field::singersIn(hearing, model.card(), threshold)) {
        if (!map)
            map.emplace(hearing, span.range, rate);
        const FrameRange covered = framesOf(singer.cells);
        const FrameRange clearest = framesOf(singer.clearest);
        const Band rough{std::round(std::max(singer.band.lowHz, listened.lowHz)),
                         std::round(std::min({singer.band.highHz, listened.highHz, rate / 2.0}))};
        const std::optional<Band> band = map->songBand(covered, rough, singer.surestBand);
        songs.push_back(
            {{band ? map->tightened(covered, *band, clearest.length()) : covered, span.channel, band.value_or(rough)},
             {clearest, span.channel, band.value_or(rough)},
             std::move(singer.answer),
             std::move(singer.best)});
    }
    return songs;
}

double evidenceOf(const Detection& song)
{
    return song.answer.confidence * song.span.range.length();
}

/// The one with more evidence speaks for both.
void absorb(Detection& song, Detection other)
{
    if (evidenceOf(other) > evidenceOf(song))
        std::swap(song, other);
    song.span.range = song.span.range.joined(other.span.range);
}

/// Unknown songs are one singer's only if they share some frequencies.
std::vector<Detection> joinedByLabel(std::vector<Detection> pieces, Frame pause)
{
    std::ranges::stable_sort(pieces, {}, [](const Detection& piece) { return piece.span.range.start; });
    std::vector<Detection> songs;
    std::vector<std::size_t> open;
    for (Detection& piece : pieces) {
        std::erase_if(open, [&](std::size_t i) { return songs[i].span.range.end + pause < piece.span.range.start; });
        const auto before = std::ranges::find_if(open, [&](std::size_t i) {
            return songs[i].answer.label == piece.answer.label &&
                   (piece.answer.label != unknownLabel ||
                    piece.span.overlaps({piece.span.range, allChannels, songs[i].span.band}));
        });
        if (before != open.end()) {
            absorb(songs[*before], std::move(piece));
        } else {
            open.push_back(songs.size());
            songs.push_back(std::move(piece));
        }
    }
    return songs;
}

/// Widens the excerpt from the clearest window to its full length, within the song.
void fitExcerpt(Detection& song, int sampleRate)
{
    const FrameRange whole = song.span.range;
    FrameRange& excerpt = song.excerpt.range;
    const Frame length = std::min(whole.length(), toFrames(Detection::excerptSeconds, sampleRate));
    const Frame start = std::clamp((excerpt.start + excerpt.end - length) / 2, whole.start, whole.end - length);
    excerpt = {start, start + length};
}

Band listenedBand(const Identifier& model, const QString& path, const Span& where)
{
    const Band own = model.card().band();
    const Band box = where.band.value_or(own);
    const Band shared{std::max(own.lowHz, box.lowHz), std::min(own.highHz, box.highHz)};
    if (shared.widthHz() <= 0)
        throw FileError(path, QObject::tr("the model hears only %1, not %2").arg(bandText(own), bandText(box)));
    return shared;
}

/// `where` is clear of `excluded`.
std::vector<Detection> songsInPiece(const Identifier& model, const Recording& recording, const Span& where,
                                    const Exclusions& excluded, const SpottingOptions& options,
                                    const Progress& progress)
{
    model.checkBand(AudioReader(recording));
    const AudioFormat& format = recording.format;
    const Band band = listenedBand(model, recording.path, where);
    const FrameRange all = where.range.within(format.whole());
    const Frame margin = toFrames(marginSeconds, format.sampleRate);
    const Frame count =
        all.empty() ? 0
                    : std::max<Frame>(1, std::llround(all.length() /
                                                      std::min(stretchSeconds * format.sampleRate, mostStretchFrames)));

    std::vector<std::vector<Detection>> byStretch(count);
    parallelFor(count, [&](std::size_t i) {
        const Frame index = i;
        const FrameRange own{all.start + all.length() * index / count, all.start + all.length() * (index + 1) / count};
        const Span scored{FrameRange{own.start - margin, own.end + margin}.within(all), where.channel, where.band};
        AudioReader audio(recording);
        byStretch[i] = model.card().isField()
                           ? singersInBands(model, audio, scored, band, options.threshold, progress.part(0))
                           : songsInWindows(model, audio, scored, band, excluded, progress.part(0));
        std::erase_if(byStretch[i], [&](const Detection& song) {
            return song.answer.confidence < options.threshold || !song.span.range.overlaps(own);
        });
        byStretch[i].shrink_to_fit();
        progress.advance(1.0 / count);
    });

    std::vector<Detection> pieces;
    for (std::vector<Detection>& found : byStretch)
        std::ranges::move(found, std::back_inserter(pieces));
    std::vector<Detection> songs = joinedByLabel(std::move(pieces), toFrames(pauseSeconds, format.sampleRate));
    for (Detection& song : songs)
        fitExcerpt(song, format.sampleRate);
    return songs;
}

} // namespace

std::vector<Detection> spotSongs(const Identifier& model, const Recording& recording, const Span& where,
                                 const SpottingOptions& options, const Progress& progress)
{
    return songsInPiece(model, recording, where, {}, options, progress);
}

std::vector<Detection> spotSongs(const Identifier& model, const Recording& recording, const Span& where,
                                 const Exclusions& excluded, const SpottingOptions& options, const Progress& progress)
{
    std::vector<Detection> songs;
    for (const FrameRange piece : excluded.leftOf(where.range)) {
        const Progress part = progress.part(static_cast<double>(piece.length()) / where.range.length());
        std::ranges::move(songsInPiece(model, recording, {piece, where.channel, where.band}, excluded, options, part),
                          std::back_inserter(songs));
    }
    return songs;
}

} // namespace tymbal
