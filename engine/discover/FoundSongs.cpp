#include "engine/discover/FoundSongs.h"

#include "engine/audio/AudioOpening.h"
#include "engine/core/Parallel.h"
#include "engine/discover/finding/Likeness.h"
#include "engine/discover/finding/RecordingSearch.h"
#include "engine/import/Scan.h"
#include "engine/import/sites/SiteTable.h"
#include "engine/survey/SurveyDetections.h"
#include "engine/survey/SurveyListing.h"
#include "engine/survey/sites/SiteNames.h"

#include <QFileInfo>

namespace tymbal {
namespace {

using discovery::PossibleSong;

/// The songs of the recording at a place in the list.
using Search = std::function<std::vector<PossibleSong>(std::size_t, const Recording&, const Progress&)>;

FoundSongs searchEach(std::vector<SearchedRecording> recordings, const Search& search, const Progress& progress)
{
    constexpr double judgingShare = 0.01;
    progress.setStage(QObject::tr("Finding songs"));
    double seconds = 1e-9;
    for (const SearchedRecording& searched : recordings)
        seconds += searched.recording.format.seconds();
    std::vector<std::vector<PossibleSong>> songs(recordings.size());
    std::vector<std::optional<FileError>> problems(recordings.size());
    parallelFor(recordings.size(), [&](std::size_t i) {
        const Recording& recording = recordings[i].recording;
        try {
            songs[i] = search(i, recording, progress.part((1 - judgingShare) * recording.format.seconds() / seconds));
        } catch (const FileError& error) {
            problems[i] = error;
        }
    });

    FoundSongs found;
    std::vector<PossibleSong> all;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        if (problems[i]) {
            found.problems.push_back(*problems[i]);
            continue;
        }
        for (PossibleSong& own : std::exchange(songs[i], {})) {
            own.song.recording = found.recordings.size();
            all.push_back(std::move(own));
        }
        found.recordings.push_back(std::move(recordings[i]));
    }
    found.songs = discovery::credibleSongs(std::move(all), progress.part(judgingShare));
    return found;
}

/// A recording's site is its place in a manifest, or else comes from its folder within its source.
std::vector<SearchedRecording> withSites(std::vector<FoundRecording> files, const QStringList& sources)
{
    FolderSites folders;
    QStringList roots;
    for (const QString& source : sources) {
        roots << (QFileInfo(source).isDir() ? source : QFileInfo(source).path());
        folders.add(source);
    }
    roots.removeDuplicates();
    std::vector<SearchedRecording> recordings;
    for (FoundRecording& file : files) {
        const QString path = file.recording.path;
        const auto root = std::ranges::find_if(roots, [&](auto& own) { return path.startsWith(folderPrefix(own)); });
        const auto own = file.recording.fields.find("place");
        const QString site = own != file.recording.fields.end()
                                 ? own->second
                                 : siteOf(path, root == roots.end() ? QFileInfo(path).path() : *root);
        recordings.push_back({std::move(file.recording), folders.places.value(path, site)});
    }
    return recordings;
}

/// A survey's entry, as far as it tells which singer it is.
struct Claim {
    Span span;
    bool unknown = false;

    /// The share of the song's time that it covers, times the share of their two bands that is common.
    double fitTo(const FoundSong& song) const
    {
        return discovery::commonShare(*song.span.band, span.band.value_or(*song.span.band)) *
               span.range.within(song.span.range).length() / song.span.range.length();
    }
};

std::vector<PossibleSong> unknownSongsIn(const Recording& recording, const std::vector<Claim>& claims,
                                         const Progress& progress)
{
    std::vector<FrameRange> wanted;
    for (const Claim& claim : claims) {
        if (claim.unknown)
            wanted.push_back(claim.span.range);
    }
    std::vector<PossibleSong> songs = discovery::songsIn(recording, wanted, {}, progress);
    std::erase_if(songs, [&](const PossibleSong& own) {
        double balance = 0;
        for (const Claim& claim : claims)
            balance += (claim.unknown ? 1 : -1) * claim.fitTo(own.song);
        return balance <= 0;
    });
    return songs;
}

} // namespace

FoundSongs findSongs(std::vector<SearchedRecording> recordings, std::span<const Exclusions> excluded,
                     const Progress& progress)
{
    const auto whole = [excluded](std::size_t i, const Recording& recording, const Progress& part) {
        return discovery::songsIn(recording, std::array{recording.format.whole()},
                                  excluded.empty() ? Exclusions() : excluded[i], part);
    };
    return searchEach(std::move(recordings), whole, progress);
}

FoundSongs findSongs(const QStringList& sources, int timeExpansion, const Progress& progress,
                     const ChosenColumns& columns)
{
    constexpr double openingShare = 0.03;
    const QStringList paths = checkedSources(sources);
    Scan scan = scanSources(paths, Grouping::ByFile, progress.part(openingShare), {}, {leavingOutAllButFiles(columns)});
    std::vector<FoundRecording> files;
    for (FoundRecording& file : std::exchange(scan.found, {})) {
        try {
            expandUnlessKnown(file.recording, timeExpansion);
            files.push_back(std::move(file));
        } catch (const FileError& error) {
            scan.problems.push_back(error);
        }
    }
    FoundSongs found = findSongs(withSites(std::move(files), paths), {}, progress.part(1 - openingShare));
    found.problems.insert(found.problems.begin(), scan.problems.begin(), scan.problems.end());
    found.manifests = std::move(scan.manifests);
    return found;
}

FoundSongs findUnknownSongs(const SurveyFile& survey, const Progress& progress)
{
    constexpr double readingShare = 0.02;
    std::vector<SearchedRecording> recordings;
    std::vector<std::vector<Claim>> claims;
    forEachSurveyed(survey, progress.part(readingShare),
                    [&](const Recording& recording, const QString& site, std::span<const SurveyEntry> entries) {
                        recordings.push_back({recording, site});
                        claims.emplace_back();
                        for (const SurveyEntry& entry : entries)
                            claims.back().push_back({entry.detection.span, entry.label() == unknownLabel});
                    });
    const auto unknown = [&](std::size_t i, const Recording& recording, const Progress& part) {
        return unknownSongsIn(recording, claims[i], part);
    };
    return searchEach(std::move(recordings), unknown, progress.part(1 - readingShare));
}

} // namespace tymbal
