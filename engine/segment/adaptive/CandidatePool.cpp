#include "engine/segment/adaptive/CandidatePool.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/SongEvidence.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr double nearDb = 12;
constexpr double loudDb = 20;
constexpr double backgroundDb = 12; ///< a candidate this much fainter than a near one is part of its background
constexpr double scrapDb = 25;
constexpr float leastRivalDb = 5.5F; ///< the prominence of any band that could be convincing

/// Whether two bands swell and fade together, cell by cell.
bool moveTogether(const SongBand& a, const SongBand& b)
{
    const SpectrumSummary& summary = *a.summary;
    return correlationOf(summary.amplitudesIn(a.band), summary.amplitudesIn(b.band)) > 0.85;
}

/// Whether it is plainly an insect, as a dog or a clock is not, however loud.
bool isQuickOrLasting(const Candidate& candidate)
{
    const BurstSeries& series = candidate.series;
    const double slowestSeconds = series.rhythmic() && candidate.timbre.peakHz > 5000 ? 0.23 : 0.1;
    const bool quick = series.leading.size() >= 8 && series.rhythm > -0.5 * series.leading.size() &&
                       candidate.envelope.seconds(series.period) < slowestSeconds;
    return candidate.timbre.peakHz > flightToneHz && (quick || candidate.coverage > 0.5);
}

} // namespace

bool CandidatePool::Member::isNear() const
{
    return evidence > 0 && candidate.snrDb > nearDb && candidate.timbre.crestDb > 3 &&
           (candidate.series.rhythmic() || candidate.coverage > 0.04);
}

/// The carrier is to stand for a singer, though a harmonic may well be further above the noise.
bool CandidatePool::Member::isClearerThan(const Member& other) const
{
    // A harmonic of a flight tone beats with any steady line beside it, as if it were a trill.
    if (other.candidate.series.tracked && convincing && candidate.timbre.peakHz < flightToneHz)
        return true;
    const double allowanceDb = candidate.song.band.highHz < other.candidate.song.band.lowHz ? 4 : 1;
    const bool clearEnough = candidate.snrDb > std::min(other.candidate.snrDb - allowanceDb, 13.0) &&
                             (evidence > std::min(other.evidence - 0.5, 3.0) || candidate.snrDb > 30);
    // A single line of a cicada's spectrum may well beat in time, but a tone that shows less rhythm is heard worse.
    const bool orderly = !other.candidate.series.rhythmic() ||
                         candidate.series.rhythm > other.candidate.series.rhythm / 2 ||
                         (candidate.snrDb > (candidate.song.tonal() ? 30 : 20) && isQuickOrLasting(candidate));
    return candidate.timbre.power > 2 * other.candidate.timbre.power &&
           candidate.energyDb() > other.candidate.energyDb() && clearEnough && orderly &&
           (isQuickOrLasting(candidate) || !isQuickOrLasting(other.candidate));
}

bool CandidatePool::Member::makesNeedless(const SongBand& band, double leniencyDb) const
{
    const BurstSeries& series = candidate.series;
    // A low hump may yet prove to be the background of another singer.
    if (evidence <= 0 || (candidate.envelope.ceaseless() && !series.rhythmic() && candidate.snrDb < 15))
        return false;
    // A clear tone may sing through barks and crackles that reach its band.
    if (!isQuickOrLasting(candidate) && band.tonal() && band.prominenceDb > 2 * leastRivalDb &&
        band.peakHz > flightToneHz)
        return false;
    if (band.lastResort || !convincing)
        return band.lastResort && (convincing || candidate.snrDb > loudDb);

    const bool otherTone =
        band.tonal() && candidate.snrDb < loudDb && std::abs(std::log(band.peakHz / candidate.timbre.peakHz)) > 0.25;
    if (!otherTone && (candidate.song.holds(band.peakHz) || band.holds(candidate.song.peakHz))) {
        // The same singer again: a narrower band may lift it from the noise, and a wider one show its gaps better.
        if (band.band.widthHz() < candidate.song.band.widthHz())
            return candidate.snrDb > nearDb;
        return series.rhythm > 100 &&
               (band.snrDb < nearDb || (band.tonal() && series.rhythm > 0.8 * series.bursts.size()));
    }
    const double fainterDb = candidate.song.levelDb - band.levelDb;
    const bool background = isNear() && isQuickOrLasting(candidate) && fainterDb > backgroundDb &&
                            band.snrDb < candidate.snrDb - backgroundDb - leniencyDb;
    return background || band.prominenceDb + leniencyDb < leastRivalDb ||
           (fainterDb > 3 && moveTogether(band, candidate.song));
}

bool CandidatePool::isWorthTrying(const SongBand& band) const
{
    return std::ranges::none_of(m_members,
                                [&](const Member& member) { return member.makesNeedless(band, m_leniencyDb); });
}

void CandidatePool::add(Candidate candidate)
{
    // A train of clicks is a second opinion, which is to count only where it finds far more order than the first.
    const auto hasMoreOrder = [&](const Member& other) {
        return other.evidence > 0 && other.candidate.series.rhythm > candidate.series.rhythm / 2 &&
               !other.candidate.series.clicks && other.candidate.song.holds(candidate.timbre.peakHz);
    };
    if (candidate.series.clicks && std::ranges::any_of(m_members, hasMoreOrder))
        return;
    Member member{std::move(candidate), -HUGE_VAL, -HUGE_VAL};
    if (const Candidate& heard = member.candidate; heard.hasBursts()) {
        member.evidence = songEvidence(heard, m_locked) + m_leniencyDb;
        member.convincing = isConvincing(heard, member.evidence);
        // Clicks fill little of the time by their nature.
        member.merit = std::min(member.evidence, 8.0) + std::min(heard.snrDb, 30.0) / 4 +
                       (heard.series.clicks ? 2 : 0) + std::log(heard.coverage) +
                       (member.convincing ? 1.5 : 0.3) * std::log(1 + std::max(heard.series.rhythm, 0.0));
    }
    const auto rank = [](const Member& each) { return std::pair(each.evidence > 0, each.merit); };
    const auto place = std::ranges::upper_bound(m_members, rank(member), std::greater(), rank);
    m_members.insert(place, std::move(member));
}

bool CandidatePool::hasPlainSinger() const
{
    return std::ranges::any_of(m_members, [](const Member& member) {
        const Candidate& candidate = member.candidate;
        const BurstSeries& series = candidate.series;
        const bool orderly = series.rhythmic() && series.rhythm > 0.4 * series.leading.size();
        // Faint clicks are heard better as a train, however well they keep time.
        const bool plain = member.convincing && candidate.lengthSeconds > 0.005 && (orderly || candidate.snrDb > 16);
        const bool bouts = member.evidence > 2 && candidate.lengthSeconds > 0.3 && candidate.timbre.pauseDb > 6;
        return member.evidence > 0 && (plain || bouts || candidate.snrDb > loudDb);
    });
}

std::vector<const Candidate*> CandidatePool::singers() const
{
    std::vector<const Member*> chosen;
    for (const Member& member : m_members) {
        if (member.evidence <= 0)
            break;
        const auto same = std::ranges::find_if(
            chosen, [&](const Member* other) { return m_locked || sameSinger(other->candidate, member.candidate); });
        if (same == chosen.end())
            chosen.push_back(&member);
        else if (member.isClearerThan(**same))
            *same = &member;
    }

    // The singer that the recording is of stays even if it is ragged, and what is far fainter goes.
    const Member* nearest = nullptr;
    for (const Member* member : chosen) {
        if (member->isNear() && (!nearest || member->candidate.energyDb() > nearest->candidate.energyDb()))
            nearest = member;
    }
    const auto isBackground = [&](const Candidate& candidate) {
        return nearest && (isQuickOrLasting(nearest->candidate) || !isQuickOrLasting(candidate)) &&
               candidate.energyDb() < nearest->candidate.energyDb() - backgroundDb - m_leniencyDb &&
               (candidate.snrDb < nearest->candidate.snrDb - backgroundDb ||
                (!candidate.series.rhythmic() && nearest->candidate.snrDb > loudDb));
    };
    const auto rivalsNearest = [&](const Member* member) {
        return member->candidate.energyDb() > nearest->candidate.energyDb() + (member->convincing ? -6 : 6);
    };
    if (nearest && !nearest->convincing && std::ranges::any_of(chosen, rivalsNearest))
        nearest = nullptr;
    // Ragged scraps that hold next to none of the sound go too, such as those that a codec leaves above its cliff.
    const auto isScrap = [&](const Candidate& candidate) {
        return !candidate.series.rhythmic() && !isQuickOrLasting(candidate) &&
               std::ranges::any_of(chosen, [&](const Member* other) {
                   return other->convincing &&
                          other->candidate.energyDb() > candidate.energyDb() + scrapDb + m_leniencyDb;
               });
    };
    // A long song that holds most of the sound stays beside a bird that stands further above the noise.
    const auto fillsTheScene = [&](const Member* member) {
        return nearest && member->evidence > 2 && member->candidate.coverage > 0.5 &&
               member->candidate.timbre.peakHz > flightToneHz && !isQuickOrLasting(nearest->candidate) &&
               rivalsNearest(member);
    };
    std::vector<const Candidate*> singers;
    for (const Member* member : chosen) {
        if (!isScrap(member->candidate) &&
            (member == nearest || fillsTheScene(member) || (member->convincing && !isBackground(member->candidate))))
            singers.push_back(&member->candidate);
    }
    if (singers.empty() && !chosen.empty())
        singers.push_back(&chosen.front()->candidate);
    return singers;
}

} // namespace tymbal
