#pragma once

namespace tymbal {

struct Candidate;

/// How surely a candidate that has bursts is an insect and not background, roughly in dB to spare on the test that it
/// passes most narrowly. Above 0 it is worth marking where nothing better sings. A band that the user `chose` needs
/// less.
double songEvidence(const Candidate& candidate, bool chose);

/// Whether that much evidence makes it worth marking beside another singer.
bool isConvincing(const Candidate& candidate, double evidence);

/// Whether two candidates are parts of one sound, such as a carrier and its harmonic.
bool sameSinger(const Candidate& a, const Candidate& b);

} // namespace tymbal
