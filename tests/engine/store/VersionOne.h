#pragma once

#include "Delta.h"

namespace tymbal::test {

/// All that tests/fixtures/version-1.tymbal holds. It was saved in the folder /field, and has no audio.
inline Delta versionOneContent()
{
    const LabelId family{1}, genus{2}, cricket{3}, odd{4};
    const RecordingId heath{1}, bog{2}, clip{3};
    Delta content;
    content.labels.after = {{family, LabelId::None, "Gryllidae", "family", 0x1f77b4, 0},
                            {genus, family, "Gryllus", "genus", 0xff7f0e, 0},
                            {cricket, genus, "Gryllus campestris", "species", 0x2ca02c, 1},
                            {odd, LabelId::None, "=SUM(A1) <b>\"蟋蟀\"", "", 0xd62728, 9}};
    content.recordings.after = {
        {.id = heath,
         .path = "/field/audio/heath.wav",
         .format = {48000, 1, 480000},
         .notes = {"2024-06-30T21:15:00+02:00", 21.5, "ambient"},
         .group = "male 3",
         .label = cricket,
         .fullyLabelled = true,
         .fields = {{"place", "Veluwe"}, {"specimen", "RMNH 17"}}},
        {.id = bog, .path = "/field/audio/tourbière.flac", .format = {384000, 2, 5'000'000'000}},
        {.id = clip,
         .path = "/field/clips/1.wav",
         .format = {48000, 1, 9600},
         .notes = {"2024-06-30T21:15:01", -2.25, "recorder"},
         .synthetic = true,
         .cutFrom = "/field/audio/heath.wav"}};
    content.segments.after = {
        {SegmentId(4), heath, {{4800, 5760}}, tiers::syllable, cricket, "", Status::Confirmed, "user"},
        {SegmentId(5),
         heath,
         {{4800, 14400}, 0, Band{4100.25, 5300.5}},
         tiers::echeme,
         cricket,
         "two\nlines",
         Status::Confirmed,
         "user",
         {},
         "calling",
         Certainty::Probable},
        {SegmentId(6), heath, {{0, 480000}}, tiers::region, LabelId::None, "", Status::Proposed, "adaptive", 0.875},
        {SegmentId(7),
         bog,
         {{4'999'999'000, 4'999'999'001}, 1, Band{0, 192000}},
         "tooth impact",
         odd,
         "",
         Status::Confirmed,
         "import",
         {},
         "courtship",
         Certainty::Doubtful}};
    return content;
}

} // namespace tymbal::test
