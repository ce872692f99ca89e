#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/data/Recording.h"
#include "engine/dsp/Values.h"
#include "engine/store/manifest/ManifestReport.h"

#include <QStringList>

#include <span>

namespace tymbal {

class SurveyFile;

/// What an entomologist would note of a song. A rate is missing where the song shows none plainly.
struct SongOutline {
    double carrierHz = 0;
    std::optional<double> syllableRateHz; ///< the quicker of two nested rhythms, or the only one if that is quick
    std::optional<double> echemeRateHz;   ///< the slower, or the only one if that is slow
    double aboveNoiseDb = 0;              ///< of its loud moments, in its own band
};

/// One singer's bout, with the short pauses in it.
struct FoundSong {
    static constexpr double excerptSeconds = 4;

    std::size_t recording = 0; ///< in FoundSongs::recordings
    Span span;                 ///< always with a band, which leaves out faint harmonics
    Span excerpt;              ///< the clearest part of `span`, or all of a short one
    SongOutline outline;
    Values description; ///< only for comparing it with the other songs of its search
};

struct SearchedRecording {
    Recording recording;
    QString site;
};

struct FoundSongs {
    std::vector<SearchedRecording> recordings; ///< all that could be read, with or without songs
    std::vector<FoundSong> songs;              ///< in order of recording, and then of start
    std::vector<FileError> problems;           ///< of the files that were skipped
    std::vector<ManifestReport> manifests;

    const Recording& recordingOf(const FoundSong& song) const { return recordings[song.recording].recording; }
    double secondsOf(const FoundSong& song) const
    {
        return toSeconds(song.span.range.length(), recordingOf(song).format.sampleRate);
    }
};

/// Finds every singer, with no labels and no model. Recordings may have any rates. It works in parallel, with the same
/// result on any number of threads, and keeps under a kilobyte a song. `excluded` has each recording's stretches that
/// are not to be heard, or is empty. Throws Cancelled.
FoundSongs findSongs(std::vector<SearchedRecording> recordings, std::span<const Exclusions> excluded,
                     const Progress& progress);
/// The same in folders, searched to any depth, audio files and manifests. Sites are as in a survey. `timeExpansion` is
/// for the files that have none of their own. Throws FileError too, for a source that is missing or holds no audio.
FoundSongs findSongs(const QStringList& sources, int timeExpansion, const Progress& progress,
                     const ChosenColumns& columns = {});
/// The same among a survey's entries whose label is `unknown`. It reads only the audio around those, and its recordings
/// are all that the survey has finished. Throws FileError and Cancelled.
FoundSongs findUnknownSongs(const SurveyFile& survey, const Progress& progress);

} // namespace tymbal
