// Prints the precision and recall of "Find similar" on synthesised songs. Given an audio file of an hour or so, it
// times a search and the measurement of 100,000 segments in it instead.

#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "engine/measure/SongMeasurement.h"
#include "engine/similar/SimilarSounds.h"
#include "tests/support/sounds/Studio.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace tymbal;
using namespace tymbal::test;

namespace {

std::vector<std::pair<const char*, Song>> namedSongs()
{
    return {{"chirp", Song::chirp()}, {"trill", Song::trill()}, {"buzz", Song::buzz()}, {"clicks", Song::clicks()}};
}

Example exampleOf(const Song& song, bool echeme, Studio& studio)
{
    const SynthesisedSong sound = sing(song, 44100, 8, 20);
    const auto within = std::ranges::upper_bound(sound.syllables, sound.echemes[0].end - 1, {}, &FrameRange::end);
    return {studio.record(sound), {.span = {echeme ? sound.echemes[0] : *std::prev(within)}}};
}

/// Each song is sought in other individuals of every song.
void score(double snrDb)
{
    Studio studio;
    const auto songs = namedSongs();
    Random random(1);
    constexpr std::size_t individuals = 4;
    std::vector<SynthesisedSong> sounds;
    std::vector<Recording> targets;
    for (const auto& [name, song] : songs) {
        for (std::size_t i = 0; i < individuals; ++i) {
            const double pitch = random.uniform(0.93, 1.07);
            const Song other = varied(song, pitch, random.uniform(0.85, 1.18));
            sounds.push_back(sing(other, 48000, 8, snrDb, random.next(), 0.2 / static_cast<double>(1 + i * i)));
            targets.push_back(studio.record(sounds.back()));
        }
    }
    for (std::size_t kind = 0; kind < 2 * songs.size(); ++kind) {
        const bool echeme = kind % 2 == 1;
        const Example example = exampleOf(songs[kind / 2].second, echeme, studio);
        std::vector<Segment> proposals = findSimilar({&example, 1}, targets, 0.3, {}).proposals;
        std::printf("%2.0f dB %-6s %-8s", snrDb, songs[kind / 2].first, echeme ? "echeme" : "syllable");
        for (const double least : {0.3, 0.4, 0.5, 0.6, 0.7}) {
            std::erase_if(proposals, [&](const Segment& proposal) { return proposal.confidence < least; });
            double found = 0;
            double sung = 0;
            for (std::size_t i = kind / 2 * individuals; i < (kind / 2 + 1) * individuals; ++i) {
                const std::vector<FrameRange>& truth = echeme ? sounds[i].echemes : sounds[i].syllables;
                found += countFound(truth, std::ranges::equal_range(proposals, targets[i].id, {}, &Segment::recording));
                sung += truth.size();
            }
            std::printf("  %.1f: P %.2f R %.2f", least, found / std::max<double>(1, proposals.size()), found / sung);
        }
        std::printf("\n");
    }
}

void timeOn(const QString& path)
{
    AudioReader reader(path);
    const Recording recording{.path = path, .format = reader.format()};
    Studio studio;
    QElapsedTimer timer;
    for (const bool echeme : {false, true}) {
        for (const auto& [name, song] : namedSongs()) {
            const Example example = exampleOf(song, echeme, studio);
            timer.start();
            const SimilarSearch search = findSimilar({&example, 1}, {&recording, 1}, defaultLeastSimilarity, {});
            std::printf("%s %s: %zu proposals in %lld ms\n", name, echeme ? "echeme" : "syllable",
                        search.proposals.size(), timer.elapsed());
        }
    }
    std::vector<Segment> segments(100'000);
    const Frame period = recording.format.frames / std::ssize(segments);
    for (Frame i = 0; i < std::ssize(segments); ++i)
        segments[i] = {.id = SegmentId(i + 1), .span = {{i * period, i * period + period / 2}}};
    const SegmentList list(segments);
    timer.start();
    measureSegments(recording, list, {});
    std::printf("100,000 segments measured in %lld ms\n", timer.elapsed());
    for (const Frame length : {period, 100 * period, recording.format.frames}) {
        timer.start();
        measureSpan(reader, {{0, length}}, list);
        std::printf("a selection of %lld frames measured in %.1f ms\n", qint64(length), timer.nsecsElapsed() / 1e6);
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1) {
        timeOn(QString::fromLocal8Bit(argv[1]));
        return 0;
    }
    for (const double snrDb : {20, 10, 5})
        score(snrDb);
}
