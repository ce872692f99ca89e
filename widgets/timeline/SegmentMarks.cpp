#include "SegmentMarks.h"

#include "LabelTree.h"

#include <QObject>

#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t mostTiers = 32;

struct Tier {
    QString name;
    double frames = 0;
    double count = 0;
};

std::size_t indexOfTier(std::vector<Tier>& known, const QString& name)
{
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (known[i].name.size() == name.size() && (known[i].name.isSharedWith(name) || known[i].name == name))
            return i;
    }
    if (known.size() < mostTiers)
        known.push_back({name});
    return known.size() - 1;
}

/// The three standard tiers keep their order whatever their lengths; the others go by mean length.
std::vector<int> coarsestFirst(const std::vector<Tier>& known)
{
    std::vector<int> order(known.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return known[i].frames / known[i].count; });
    const auto rank = [&](int i) {
        return known[i].name == tiers::region     ? 1
               : known[i].name == tiers::echeme   ? 2
               : known[i].name == tiers::syllable ? 3
                                                  : 0;
    };
    for (auto first = order.begin(); first != order.end(); ++first) {
        for (auto second = first + 1; second != order.end(); ++second) {
            if (rank(*second) != 0 && rank(*second) < rank(*first))
                std::iter_swap(first, second);
        }
    }
    return order;
}

} // namespace

void SegmentMarks::rebuild(const SegmentList* segments, const LabelTree* labels, int channel)
{
    static const SegmentList none;
    m_marks.clear();
    m_looks = {{QString(), neutral}};
    m_longest = 0;
    std::vector<Tier> known;
    QHash<std::int64_t, std::uint32_t> lookOfLabel;
    for (const Segment& segment : segments ? *segments : none) {
        const Span& span = segment.span;
        if (channel != allChannels && span.channel != allChannels && span.channel != channel)
            continue;
        auto look = lookOfLabel.constFind(number(segment.label));
        if (look == lookOfLabel.cend()) {
            const Label* label = labels ? labels->find(segment.label) : nullptr;
            look = lookOfLabel.insert(number(segment.label), label ? m_looks.size() : 0);
            if (label)
                m_looks.push_back({label->name, 0xff000000 | label->colour});
        }
        const std::size_t tier = indexOfTier(known, segment.tier);
        known[tier].frames += span.range.length();
        ++known[tier].count;
        m_longest = std::max(m_longest, span.range.length());
        const Band band = span.band.value_or(Band());
        m_marks.push_back({span.range, segment.id, static_cast<float>(band.lowHz), static_cast<float>(band.highHz),
                           *look, static_cast<std::uint8_t>(tier), span.band.has_value(),
                           segment.status == Status::Proposed});
    }

    m_laneNames.clear();
    m_laneOfTier.resize(known.size());
    for (const int tier : coarsestFirst(known)) {
        if (m_laneNames.size() < mostLanes)
            m_laneNames.push_back(known[tier].name);
        else
            m_laneNames.back() = QObject::tr("others");
        m_laneOfTier[tier] = static_cast<int>(m_laneNames.size()) - 1;
    }
    flagSelected();
}

void SegmentMarks::select(const SegmentIds& ids)
{
    m_selected.clear();
    std::ranges::copy(ids, std::back_inserter(m_selected));
    flagSelected();
}

void SegmentMarks::recolour(QRgb colour)
{
    for (Look& look : m_looks)
        look.colour = colour;
}

void SegmentMarks::flagSelected()
{
    ++m_revision;
    // Ids mostly rise with time, so the place after the last one found is tried before a search.
    auto next = m_selected.cbegin();
    for (Mark& mark : m_marks) {
        if ((next != m_selected.cend() && *next < mark.id) || (next != m_selected.cbegin() && next[-1] >= mark.id))
            next = std::ranges::lower_bound(m_selected, mark.id);
        mark.selected = next != m_selected.cend() && *next == mark.id;
        next += mark.selected;
    }
}

std::vector<MarkRow> SegmentMarks::rows(FrameRange range, int width) const
{
    std::vector<MarkRow> lanes(laneCount(), MarkRow(width));
    std::vector<std::pair<int, int>> lastFilled(laneCount(), {-1, -1});
    const double scale = static_cast<double>(width) / range.length();
    const auto pixelOf = [&](Frame frame) {
        return qRound((std::clamp(frame, range.start, range.end) - range.start) * scale);
    };
    forEachIn(range, [&](const Mark& mark) {
        const int lane = laneOf(mark);
        MarkRow& row = lanes[lane];
        int left = std::min(pixelOf(mark.range.start), width - 1);
        const int right = std::max(pixelOf(mark.range.end), left + 1);
        // Of the marks that start on one pixel, each adds only what reaches further, which bounds the work.
        auto& [lastLeft, lastRight] = lastFilled[lane];
        if (left == lastLeft && (!mark.selected || row[left]->selected)) {
            left = lastRight;
            lastRight = std::max(lastRight, right);
        } else {
            lastFilled[lane] = {left, right};
        }
        for (int x = left; x < right; ++x) {
            const Mark* under = row[x];
            const bool nested = under && under->range.length() > 2 * mark.range.length();
            if (!under || mark.selected || !under->selected || nested)
                row[x] = &mark;
        }
    });
    return lanes;
}

} // namespace tymbal
