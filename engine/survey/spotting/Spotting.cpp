#include "engine/survey/spotting/Spotting.h"

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/survey/spotting/CoarseSpectrogram.h"
#include "engine/survey/spotting/Solo.h"
#include "engine/survey/spotting/SongRuns.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double stretchSeconds = 60;
/// A stretch is heard with this much of its neighbours.
constexpr double marginSeconds = 2;
/// A singer's songs that are no further apart make one detection.
constexpr double pauseSeconds = 3;
/// Two sounds are told apart over this long, at steps of half of it.
constexpr double partingSeconds = 3;
constexpr double partingDrift = 1.25;

constexpr double sureEnough = 0.9;
/// Each band that is heard alone is one more chance of a false alarm, so more is asked of it.
constexpr double leastSolo = 0.6;

/// Whether most of the shorter lies in the longer.
bool coincide(FrameRange one, FrameRange other)
{
    return 2 * one.within(other).length() > std::min(one.length(), other.length());
}

/// Whether a song that was found in the whole band is surely all that `side` holds.
bool explains(const Detection& song, const Span& side)
{
    const std::optional<Band>& band = song.span.band;
    return song.answer.confidence >= sureEnough &&
           2 * song.span.range.within(side.range).length() > side.range.length() && band &&
           band->lowHz >= side.band->lowHz - 1 && band->highHz <= side.band->highHz + 1;
}

/// Finds the songs in one stretch of a recording.
class StretchSpotter {
public:
    StretchSpotter(const Identifier& model, const Recording& recording, const Span& where, Band band,
                   const Progress& progress)
        : m_model(model), m_audio(recording), m_where(where), m_band(band), m_progress(progress)
    {
    }

    std::vector<Detection> run(const SpottingOptions& options)
    {
        std::vector<Detection> found = songsIn(m_where);
        if (!options.partBands || m_where.band)
            return found;
        std::vector<Detection> solos;
        for (const auto& [range, hz] : partings()) {
            for (const Band side : {Band{m_band.lowHz, hz}, Band{hz, m_band.highHz}}) {
                const Span span{range, m_where.channel, side};
                if (std::ranges::any_of(found, [&](const Detection& song) { return explains(song, span); }))
                    continue;
                std::ranges::copy_if(songsIn(span), std::back_inserter(solos),
                                     [](const Detection& song) { return song.answer.confidence >= leastSolo; });
            }
        }
        std::ranges::move(solos, std::back_inserter(found));
        return found;
    }

private:
    const CoarseSpectrogram& map()
    {
        if (!m_map)
            m_map.emplace(m_audio, Span{m_where.range, m_where.channel, m_band}, m_progress);
        return *m_map;
    }

    /// The times at which two sounds lie apart in frequency, each with a frequency between them.
    std::vector<std::pair<FrameRange, double>> partings()
    {
        const Frame length = toFrames(partingSeconds, m_audio.format().sampleRate);
        std::vector<std::pair<FrameRange, double>> found;
        for (Frame start = m_where.range.start; start + length / 2 < m_where.range.end; start += length / 2) {
            const FrameRange range = FrameRange{start, start + length}.within(m_where.range);
            const std::optional<double> hz = map().partingHz(range);
            if (!hz)
                continue;
            if (!found.empty() && found.back().first.end >= start &&
                std::max(*hz / found.back().second, found.back().second / *hz) < partingDrift)
                found.back().first.end = range.end;
            else
                found.emplace_back(range, *hz);
        }
        std::erase_if(found, [&](const auto& parting) {
            return parting.first.length() <= length && parting.first != m_where.range;
        });
        return found;
    }

    std::vector<ScoredInstance> score(const Span& span)
    {
        if (!span.band)
            return m_model.score(m_audio, span, m_progress);
        const CoarseSpectrogram& sounds = map();
        return m_model.score(m_audio, {span.range, span.channel}, m_progress, [&](std::span<float> samples) {
            makeSolo(samples, m_model.card().analysis.sampleRate, *span.band,
                     std::bind_front(&CoarseSpectrogram::floorDensity, &sounds));
        });
    }

    std::vector<Detection> songsIn(const Span& span)
    {
        const std::vector<ScoredInstance> scored = score(span);
        if (scored.empty())
            return {};
        std::vector<Verdict> verdicts;
        verdicts.reserve(scored.size());
        for (const ScoredInstance& window : scored)
            verdicts.push_back(m_model.decide({&window, 1}));
        const FrameRange first = scored.front().span.range;
        const Frame step = scored.size() > 1 ? scored[1].span.range.start - first.start : first.length();

        std::vector<Detection> songs;
        for (const SongRun& run : findSongRuns(verdicts, std::min(1.0, 1.0 * step / first.length()))) {
            Verdict verdict = m_model.decide(std::span(scored).subspan(run.first, run.end - run.first));
            if (verdict.kind == Verdict::Kind::Background || verdict.kind == Verdict::Kind::Unknown)
                continue;
            const FrameRange covered =
                scored[run.first].span.range.joined(scored[run.end - 1].span.range).within(span.range);
            const std::optional<Band> band = map().songBand(covered, span.band.value_or(m_band));
            songs.push_back({{band ? map().tightened(covered, *band, first.length()) : covered, span.channel,
                              band ? band : span.band},
                             {scored[run.clearest].span.range, span.channel, span.band},
                             std::move(verdict.answer),
                             std::move(verdict.best)});
        }
        return songs;
    }

    const Identifier& m_model;
    AudioReader m_audio;
    Span m_where;
    Band m_band;
    Progress m_progress;
    std::optional<CoarseSpectrogram> m_map;
};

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

std::vector<Detection> joinedByLabel(std::vector<Detection> pieces, Frame pause)
{
    std::ranges::stable_sort(pieces, {}, [](const Detection& piece) { return piece.span.range.start; });
    std::vector<Detection> songs;
    std::map<QString, std::size_t> latest;
    for (Detection& piece : pieces) {
        const auto before = latest.find(piece.answer.label);
        if (before != latest.end() && piece.span.range.start <= songs[before->second].span.range.end + pause) {
            absorb(songs[before->second], std::move(piece));
        } else {
            latest[piece.answer.label] = songs.size();
            songs.push_back(std::move(piece));
        }
    }
    return songs;
}

/// Where one sound has two names, from the whole band and from its own, the one with less evidence goes.
void dropRivals(std::vector<Detection>& songs)
{
    std::vector<bool> beaten(songs.size());
    for (std::size_t i = 0; i < songs.size(); ++i) {
        const Span& span = songs[i].span;
        for (std::size_t j = i + 1; j < songs.size() && songs[j].span.range.start < span.range.end; ++j) {
            if (coincide(span.range, songs[j].span.range) && span.overlaps(songs[j].span))
                beaten[evidenceOf(songs[i]) < evidenceOf(songs[j]) ? i : j] = true;
        }
    }
    std::vector<Detection> kept;
    for (std::size_t i = 0; i < songs.size(); ++i) {
        if (!beaten[i])
            kept.push_back(std::move(songs[i]));
    }
    songs = std::move(kept);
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

} // namespace

std::vector<Detection> spotSongs(const Identifier& model, const Recording& recording, const Span& where,
                                 const SpottingOptions& options, const Progress& progress)
{
    model.checkBand(AudioReader(recording));
    const AudioFormat& format = recording.format;
    const Band band = listenedBand(model, recording.path, where);
    const FrameRange all = where.range.within(format.whole());
    const Frame margin = toFrames(marginSeconds, format.sampleRate);
    const Frame count =
        all.empty() ? 0 : std::max<Frame>(1, std::llround(toSeconds(all.length(), format.sampleRate) / stretchSeconds));

    std::vector<std::vector<Detection>> byStretch(count);
    parallelFor(count, [&](std::size_t i) {
        const Frame index = i;
        const FrameRange own{all.start + all.length() * index / count, all.start + all.length() * (index + 1) / count};
        const Span scored{FrameRange{own.start - margin, own.end + margin}.within(all), where.channel, where.band};
        byStretch[i] = StretchSpotter(model, recording, scored, band, progress.part(0)).run(options);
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
    dropRivals(songs);
    for (Detection& song : songs)
        fitExcerpt(song, format.sampleRate);
    return songs;
}

} // namespace tymbal
