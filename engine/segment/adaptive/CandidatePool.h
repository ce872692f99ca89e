#pragma once

#include "engine/segment/adaptive/Candidate.h"

namespace tymbal {

/// Collects the candidates of a scene, and picks one for each singer.
class CandidatePool {
public:
    /// With a `locked` band there is one singer at most.
    CandidatePool(bool locked, float strictness) : m_locked(locked), m_leniencyDb(-3 * std::log2(strictness)) {}

    /// Whether a band could still add a singer, or show one more clearly, to judge by the summary alone. Bands that are
    /// offered in falling order of prominence are seldom all worth trying.
    bool isWorthTrying(const SongBand& band) const;
    void add(Candidate candidate);

    /// Whether one is so loud, or so orderly, that there is no need to search for faint clicks.
    bool hasPlainSinger() const;

    /// The clearest first. They last as long as the pool is left unchanged.
    std::vector<const Candidate*> singers() const;
    /// The candidate that comes nearest to being one, or null for none.
    const Candidate* likeliest() const { return m_members.empty() ? nullptr : &m_members.front().candidate; }

private:
    struct Member {
        Candidate candidate;
        double evidence = 0;
        double merit = 0;
        bool convincing = false;

        /// Whether it is so far above the noise that the recording is likely to be of it.
        bool isNear() const;
        bool isClearerThan(const Member& other) const;
        bool makesNeedless(const SongBand& band, double leniencyDb) const;
    };

    bool m_locked;
    double m_leniencyDb;
    std::vector<Member> m_members; ///< the best first
};

} // namespace tymbal
