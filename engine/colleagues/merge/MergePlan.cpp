#include "engine/colleagues/merge/MergePlan.h"

#include "engine/core/data/RecordingLabels.h"

#include <QObject>

namespace tymbal {
namespace {

using Kind = MarkDifference::Kind;

bool isConfirmed(const Segment* segment)
{
    return segment && segment->status == Status::Confirmed;
}

bool sameBand(const std::optional<Band>& one, const std::optional<Band>& other)
{
    return one && other ? std::abs(one->lowHz - other->lowHz) < 0.5 && std::abs(one->highHz - other->highHz) < 0.5
                        : one == other;
}

MarkDifference revisionOf(const Segment& mine, const Segment& theirs, const std::set<Role>& stated)
{
    Segment next = mine;
    const auto take = [&]<class Value>(Role role, Value Segment::* field) {
        if (stated.contains(role) || theirs.*field != Value())
            next.*field = theirs.*field;
    };
    take(Role::Label, &Segment::label);
    take(Role::Note, &Segment::note);
    take(Role::SongType, &Segment::songType);
    take(Role::Certainty, &Segment::certainty);
    next.span.range = theirs.span.range;
    if ((stated.contains(Role::Low) || theirs.span.band) && !sameBand(mine.span.band, theirs.span.band))
        next.span.band = theirs.span.band;
    next.status = Status::Confirmed;

    MarkDifference difference{.recording = mine.recording, .mine = mine, .theirs = next};
    if (mine.status != next.status)
        difference.kinds.push_back(Kind::Confirmed);
    if (mine.span != next.span)
        difference.kinds.push_back(Kind::Moved);
    if (mine.label != next.label)
        difference.kinds.push_back(Kind::Relabelled);
    // Label files drop the spaces at the ends of a text.
    if (mine.note.trimmed() != next.note.trimmed() || mine.songType != next.songType ||
        mine.certainty != next.certainty)
        difference.kinds.push_back(Kind::Described);
    return difference;
}

/// Whether `next` only adds to what the user has said of a segment.
bool keepsAllOf(const Segment& mine, const Segment& next)
{
    const auto kept = [&]<class Value>(Value Segment::* field) {
        return mine.*field == Value() || mine.*field == next.*field;
    };
    return next.note.contains(mine.note.trimmed()) &&
           (!isConfirmed(&mine) ||
            (mine.span == next.span && kept(&Segment::label) && kept(&Segment::songType) && kept(&Segment::certainty)));
}

class MergePlanner {
public:
    MergePlanner(MergePlan& plan, QString tier, QString me) : m_plan(plan), m_tier(std::move(tier)), m_me(std::move(me))
    {
    }

    void compare(const Recording& recording, std::span<const Segment> mine, const ColleagueWork::Marks& marks,
                 const Progress& progress)
    {
        if (!marks.wholeLabels.empty() && !std::ranges::is_permutation(marks.wholeLabels, recording.labels())) {
            m_plan.differences.push_back({.recording = recording.id,
                                          .kinds = {Kind::Relabelled},
                                          .wholeLabels = marks.wholeLabels,
                                          .taken = recording.label == LabelId::None});
        }
        const std::vector<SegmentPair> pairs = pairSegments(mine, marks.segments, progress);
        std::set<QString> theirTiers;
        for (const SegmentPair& pair : pairs) {
            if (isConfirmed(pair.theirs))
                theirTiers.insert(tierOf(pair));
            if (pair.mine && pair.theirs && pair.mine->span.range == pair.theirs->span.range)
                m_newestShared = std::max(m_newestShared, pair.mine->id);
        }
        for (const SegmentPair& pair : pairs) {
            if (pair.theirs && !isConfirmed(pair.theirs))
                proposals += pair.mine ? 0 : 1;
            else if (pair.theirs ||
                     (isConfirmed(pair.mine) && (marks.hasEveryTier || theirTiers.contains(pair.mine->tier))))
                add(pair, recording, marks.stated);
        }
    }

    /// Ids rise with time, so their copy held every segment that is older than one which it has to the sample.
    void findDeletions()
    {
        for (MarkDifference& difference : m_plan.differences) {
            if (difference.is(Kind::OnlyMine) && difference.mine->id < m_newestShared)
                difference.kinds = {Kind::Deleted};
        }
    }

    qint64 proposals = 0;

private:
    QString tierOf(const SegmentPair& pair) const
    {
        return pair.mine ? pair.mine->tier : pair.theirs->tier.isEmpty() ? m_tier : pair.theirs->tier;
    }

    void add(const SegmentPair& pair, const Recording& recording, const std::set<Role>& stated)
    {
        MarkDifference difference{recording.id};
        if (pair.mine && pair.theirs) {
            difference = revisionOf(*pair.mine, *pair.theirs, stated);
        } else if (pair.mine) {
            difference.kinds = {Kind::OnlyMine};
            difference.mine = *pair.mine;
        } else {
            difference.kinds = {Kind::Added};
            difference.theirs.emplace(*pair.theirs).tier = tierOf(pair);
        }
        const SegmentPair judged{isConfirmed(pair.mine) ? pair.mine : nullptr,
                                 difference.theirs ? &*difference.theirs : nullptr};
        m_plan.agreement.add(judged, recording.format.sampleRate);
        m_plan.agreementByTier[tierOf(pair)].add(judged, recording.format.sampleRate);
        if (difference.kinds.empty())
            return;
        if (const Segment* theirs = pair.theirs; theirs && theirs->source.kind == Provenance::Kind::Person &&
                                                 theirs->source.name != m_me &&
                                                 (!pair.mine || pair.mine->source != theirs->source))
            difference.author = theirs->source.name;
        // A segment in my name that only they have is one that I have deleted since.
        const Provenance byMe{Provenance::Kind::Person, m_me};
        difference.taken = pair.theirs && (pair.mine ? keepsAllOf(*pair.mine, *difference.theirs)
                                                     : m_me.isEmpty() || pair.theirs->source != byMe);
        m_plan.differences.push_back(std::move(difference));
    }

    MergePlan& m_plan;
    QString m_tier;
    QString m_me;
    SegmentId m_newestShared = SegmentId::None;
};

QString commonestAuthor(const std::vector<MarkDifference>& differences)
{
    std::map<QString, qint64> counts;
    for (const MarkDifference& difference : differences) {
        if (!difference.author.isEmpty())
            ++counts[difference.author];
    }
    return counts.empty() ? QString()
                          : std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

} // namespace

QString MergePlan::authorOf(const MarkDifference& difference) const
{
    return difference.is(Kind::OnlyMine) ? QString() : difference.author.isEmpty() ? colleague : difference.author;
}

bool MergePlan::revises() const
{
    return std::ranges::any_of(differences, [](const MarkDifference& difference) {
        return difference.mine && difference.mine->status == Status::Confirmed &&
               (difference.theirs || difference.is(Kind::Deleted));
    });
}

MergePlan planMerge(ColleagueWork work, const Collection& own, const SegmentSource& segmentsOf, const QString& tier,
                    const QString& me, const Progress& progress)
{
    MergePlan plan{.collection = {std::move(work.labels), own.recordings},
                   .problems = std::move(work.problems),
                   .notes = std::move(work.notes)};
    MergePlanner planner(plan, tier, me);
    for (const auto& [id, marks] : work.recordings) {
        planner.compare(*own.find(id), segmentsOf(id), marks, progress);
        progress.advance(1.0 / static_cast<double>(work.recordings.size()));
    }
    planner.findDeletions();
    if (planner.proposals > 0)
        plan.notes
            << QObject::tr("Their proposals, which no one has confirmed, are left out: %L1.").arg(planner.proposals);
    plan.colleague = work.editor.isEmpty() || work.editor == me ? commonestAuthor(plan.differences) : work.editor;
    return plan;
}

Delta mergeDelta(const MergePlan& plan, const Collection& own, const std::function<SegmentId()>& newId)
{
    Delta delta;
    std::set<LabelId> used;
    for (const MarkDifference& difference : plan.differences) {
        if (!difference.taken)
            continue;
        if (!difference.segment()) {
            Recording recording = *own.find(difference.recording);
            setLabels(recording, difference.wholeLabels);
            delta.recordings.replace(*own.find(difference.recording), std::move(recording));
            used.insert(difference.wholeLabels.begin(), difference.wholeLabels.end());
        }
        if (difference.mine)
            delta.segments.remove(*difference.mine);
        if (!difference.theirs)
            continue;
        Segment segment = *difference.theirs;
        if (!difference.mine)
            segment.id = newId();
        // A survey knows its own detections by their source.
        if (segment.source.kind != Provenance::Kind::Model && difference.kinds != std::vector{Kind::Described})
            segment.source = {Provenance::Kind::Person, plan.authorOf(difference)};
        used.insert(segment.label);
        delta.segments.add(std::move(segment));
    }
    std::set<LabelId> brought;
    for (const LabelId id : used) {
        for (const Label* label = plan.collection.labels.find(id);
             label && !own.labels.find(label->id) && brought.insert(label->id).second;
             label = plan.collection.labels.find(label->parent))
            delta.labels.add(*label);
    }
    return delta;
}

} // namespace tymbal
