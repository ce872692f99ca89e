#include "engine/segment/adaptive/Cues.h"

namespace tymbal {
namespace {

using T = Traits;

// docs/detection.md tells how the weights were set, and DetectorBench what a change to one does.
// clang-format off
constexpr std::array table{
    //                    On the fit of                On the song of
    //                    bursts    bouts      tone    bursts    bouts      tone
    //                         beats     clicks             beats     clicks
    Cue{"always",         { 9.5,   9, 4.5, 5.5, 2.5}, {   4,   4, 4.5, 4.5,   7}, {}},

    // How plain the sounds are.
    Cue{"near",           {   0,   0,   0,   0,   0}, {   4,   4, 2.5,   1,   0}, {{
        {&T::heightDb, 8, 15.5}, {&T::outshoneDb, 15, 3}, {&T::pitchKhz, 1.8, 2.5}}}},
    Cue{"weak",           {  -3,  -2,   0,-1.5,   0}, {   0,   0,   0,   0,   0}, {{{&T::heightDb, 20, 6}}}},
    Cue{"feeble",         {   0,   0,   0,   0,   0}, {  -1,  -1,   0,   0,-2.5}, {{{&T::heightDb, 8, 0}}}},
    Cue{"faint",          {  -3,   0,   0,-0.5,   0}, {  -2,   0,   0,   0,   0}, {{{&T::deviations, 12, 4}}}},
    Cue{"few",            {  -3,-2.5,-1.5,   0,  -1}, {   0,   0,  -1,   0,  -3}, {{{&T::count, 8, 2}}}},

    // An insect makes a peak of its own in the spectrum. Rain, rotors and gusts are the skirt of something wider.
    Cue{"flat",           {  -1,  -1,   0,-1.5,   0}, {-0.5,-0.5,  -1,   0,   0}, {{{&T::crestBelowDb, 17, 0}}}},
    Cue{"skirt",          {   0,   0,   0,   0,   0}, {  -2,  -2,-2.5,-1.5,   0}, {{{&T::crestBelowDb, 2, -11}}}},
    Cue{"flat above",     {   0,   0,   0,   0,   0}, {   0,   0,  -1,-0.5,   0}, {{{&T::crestAboveDb, 13, 0}}}},
    Cue{"thud",           {   0,   0,   0,   0,   0}, {  -3,-3.5,-0.5,  -2,   0}, {{{&T::thudShare, 0.1, 0.7}}}},
    Cue{"broad",          {   0,   0,  -1,  -1,   0}, {   0,   0,-0.5,-0.5,   0}, {{
        {&T::sideShare, 0.1, 0.6}, {&T::heightDb, 20, 6}}}},
    Cue{"shared",         {   0,   0,   0,   0,   0}, {   0,   0,  -1,-0.5,   0}, {{
        {&T::ownRiseDb, 5, 1}, {&T::crestBelowDb, 13, 6.5}}}},
    Cue{"pauseless",      {   0,   0,-1.5,   0,-0.5}, {   0,   0,   0,   0,   0}, {{
        {&T::riseDb, 4.5, 0}, {&T::crestBelowDb, 11, 4.5}}}},

    // A singer is best heard in the band that holds its sound.
    Cue{"loudest",        {   0,   0,   0,   0,   0}, { 1.5, 1.5, 0.5,   0,   0}, {{{&T::loudest, 0, 1}}}},
    Cue{"outshone",       {   0,   0,   0,   0,   0}, {  -1,  -1,  -1,-0.5,  -2}, {{{&T::outshoneDb, 1, 18}}}},
    Cue{"low",            {   0,   0,   0,   0,   0}, {  -4,-3.5,  -3,   0,   0}, {{{&T::pitchKhz, 2.4, 1.2}}}},
    Cue{"wide",           {   0,   0,   0,   0,   0}, {-0.5,  -1,  -1,   0,   0}, {{{&T::breadth, 0.5, 1.2}}}},
    Cue{"impure",         {   0,   0,   0,   0,   0}, {   0,   0,   0,   0,-3.5}, {{{&T::breadth, 0.1, 0.35}}}},

    // Voices and machines.
    Cue{"voice",          {   0,   0,   0,   0,   0}, {  -5,  -5,  -5,  -5,   0}, {{
        {&T::thudShare, 0.3, 0.7}, {&T::pitchKhz, 5, 3.8}, {&T::breadth, 0.1, 0.35}}}},
    Cue{"glottal",        {   0,   0,   0,   0,   0}, {  -3,  -3,   0,  -3,   0}, {{
        {&T::thudShare, 0.4, 0.8}, {&T::periodMs, 14, 11}}}},
    Cue{"hum",            {   0,   0,   0,   0,   0}, {   0,   0,   0,   0,  -6}, {{
        {&T::humpDb, 1, 5}, {&T::drownedDb, -9, 2}, {&T::coverage, 0.7, 0.9}}}},
    Cue{"whine",          {   0,   0,   0,   0,   0}, {   0,   0,  -5,   0,   0}, {{
        {&T::breadth, 0.08, 0.03}, {&T::drownedDb, -4, 9}, {&T::lengthMs, 50, 150}}}},
    Cue{"rotor",          {   0,   0,   0,   0,   0}, {-3.5,  -4,   0,   0,   0}, {{
        {&T::periodMs, 40, 55}, {&T::periodMs, 350, 250}, {&T::persistence, 0.4, 0.7}, {&T::runLength, 8, 16},
        {&T::duty, 0.35, 0.6}, {&T::heightDb, 15.5, 9.5}, {&T::drownedDb, -7, -1}}}},

    // A singer repeats itself.
    Cue{"clustered",      {   0,   0,   0,   0,   0}, { 1.5, 1.5,   0,   0,   0}, {{
        {&T::persistence, 0.3, 0.15}, {&T::runLength, 3, 7}, {&T::thudShare, 0.5, 0.2}}}},
    Cue{"out of step",    {  -3,-0.5,   0,-1.5,   0}, {-0.5,  -5,   0,   0,   0}, {{
        {&T::inStepShare, 0.95, 0.4}, {&T::count, 1, 6}}}},
    Cue{"irregular",      {   0,  -1,  -1,  -1,  -1}, {  -1,-0.5,-1.5,  -1,-1.5}, {{
        {&T::stepSpreadOctaves, 0.4, 2.6}, {&T::inStepShare, 0.9, 0.6}}}},
    Cue{"unrepeated",     {   0,   0,   0,-0.5,   0}, {  -2,  -2,   0,  -1,   0}, {{{&T::repetition, 0.7, 0.2}}}},
    Cue{"unlike lengths", {  -3,-1.5,-1.5,-1.5,-1.5}, {-3.5,-1.5,-3.5,-2.5,-2.5}, {{
        {&T::lengthChange, 0.04, 0.35}, {&T::count, 1, 4}}}},
    Cue{"uneven lengths", {  -1,-2.5,  -2,  -1,-1.5}, {   0,   0,-2.5,-0.5,   0}, {{
        {&T::lengthSpreadOctaves, 0.3, 1.7}, {&T::count, 1, 4}}}},
    Cue{"uneven heights", {-1.5,-0.5,   0,   0,   0}, {  -1,   0,  -2,-0.5,-3.5}, {{{&T::heightSpreadDb, 2.5, 10.5}}}},

    // The right reading marks all of the song, and each sound once.
    Cue{"untidy",         {-1.5,  -1,-0.5,   0,-0.5}, {   0,   0,  -3,   0,  -1}, {{{&T::explained, 1, 0.85}}}},
    Cue{"unexplained",    {  -1,  -2,-2.5,   0,-1.5}, {  -2,  -3,  -1,-1.5,-0.5}, {{{&T::explained, 0.9, 0.3}}}},
    Cue{"fused",          {  -4,   0,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{{&T::overlongShare, 0.02, 0.35}}}},
    Cue{"rough",          {-3.5,-3.5,-0.5,   0,-0.5}, {-5.5,  -1,  -1,   0,-2.5}, {{{&T::dip, 0.3, 1}}}},
    Cue{"unsteady",       {   0,   0,   0,   0,   0}, {   0,   0,  -4,   0,-3.5}, {{
        {&T::dip, 0.15, 0.55}, {&T::heightDb, 20, 10}}}},
    Cue{"blurred",        {-2.5,-2.5,   0,   0,  -1}, {   0,   0,   0,   0,   0}, {{{&T::blur, 0.12, 0.42}}}},
    Cue{"filled",         {-4.5,-0.5,   0,   0,-0.5}, {   0,  -2,   0,   0,   0}, {{{&T::gapHeight, 0.1, 0.7}}}},
    Cue{"flutter",        {   0,  -6,   0,   0,   0}, {   0,-1.5,   0,   0,   0}, {{
        {&T::valleyHeight, 0.47, 0.72}, {&T::repetition, 0.7, 0.48}, {&T::heightDb, 3.5, 12}}}},
    Cue{"forced",         {   0,  -3,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::repetition, 0.7, 0.35}, {&T::heightDb, 8, 16}}}},
    Cue{"crowded",        {   0,   0,-0.5,   0,-0.5}, {   0,   0,   0,   0,-1.5}, {{{&T::coverage, 0.6, 0.95}}}},
    Cue{"ceaseless",      {   0,   0,   0,   0,   0}, {   0,   0,-1.5,   0,   0}, {{{&T::coverage, 0.95, 1}}}},

    // Syllables lie between a song's pulses and its echemes.
    Cue{"hurried",        {  -3,  -3,   0,   0,   0}, {  -2,  -3,   0,   0,   0}, {{{&T::periodMs, 11, 4}}}},
    Cue{"grouped",        {  -3,  -3,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::periodMs, 15.5, 9}, {&T::slowerRepetition, 0.2, 0.7}, {&T::persistence, 0.15, 0.35}}}},
    Cue{"endless",        {  -8,  -8,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::periodMs, 10.5, 8.5}, {&T::persistence, 0.25, 0.5}}}},
    Cue{"slow",           {  -1,-1.5,   0,  -1,-0.5}, {  -1,-1.5,   0,  -1,   0}, {{{&T::periodMs, 80, 300}}}},
    Cue{"seldom",         {   0,   0,   0,   0,   0}, {   0,   0,   0,-2.5,   0}, {{
        {&T::gapMs, 600, 1200}, {&T::heightDb, 20, 10}}}},
    Cue{"divided",        {  -2,  -2,-0.5,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::innerRepetition, 0.4, 0.6}, {&T::dip, 0.15, 0.4}}}},
    Cue{"cleft",          {-3.5,-3.5,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::waist, 0.3, 0.55}, {&T::lengthMs, 25, 40}}}},
    Cue{"compound",       {   0,   0,  -1,   0,   0}, {   0,   0,   0,   0,-1.5}, {{
        {&T::quickerRepetition, 0.3, 0.8}}}},
    Cue{"solitary",       {  -5,  -5,  -5,   0,   0}, {   0,   0,   0,   0,   0}, {{
        {&T::lengthMs, 30, 60}, {&T::gapMs, 80, 130}, {&T::lengthMs, 700, 400}}}},
    Cue{"lasting",        {  -6,-4.5,   0,   0,   0}, {   0,   0,   0,   0,   0}, {{{&T::lengthMs, 220, 550}}}},
    Cue{"brief",          {   0,   0,   0,   0,  -2}, {   0,   0,-1.5,   0,-5.5}, {{{&T::lengthMs, 330, 80}}}},
    Cue{"blunt",          {   0,   0,   0,  -6,   0}, {   0,   0,   0,  -2,   0}, {{{&T::lengthMs, 3.3, 6}}}},
};
// clang-format on

} // namespace

float Cue::strengthIn(const Traits& traits) const
{
    float strength = 1;
    for (const auto& [trait, absent, present] : ramps) {
        if (trait)
            strength *= std::clamp((traits.*trait - absent) / (present - absent), 0.0F, 1.0F);
    }
    return strength;
}

std::span<const Cue> cues()
{
    return table;
}

ReadingScores scoresOf(Reading::Kind kind, const Traits& traits)
{
    const std::size_t column =
        1000 * traits.pitchKhz < flightToneHz ? std::tuple_size_v<Cue::Weights> - 1 : static_cast<std::size_t>(kind);
    ReadingScores scores{0, 0};
    for (const Cue& cue : table) {
        const float strength = cue.strengthIn(traits);
        scores.fit += strength * cue.onFit[column];
        scores.song += strength * cue.onSong[column];
    }
    return scores;
}

} // namespace tymbal
