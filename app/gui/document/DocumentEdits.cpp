// The members of Document that commit deltas.

#include "app/gui/document/Document.h"

namespace tymbal {
namespace {

/// About how many segments would cost as much to write.
std::size_t weightOf(const Delta& delta)
{
    constexpr std::size_t perRecording = 4;
    return delta.segments.before.size() + delta.segments.after.size() +
           perRecording * (delta.recordings.before.size() + delta.recordings.after.size());
}

/// Nothing where all of them are the recording's already.
std::optional<Changes<Segment>> narrowed(const Changes<Segment>& changes, RecordingId recording)
{
    const auto isHere = [recording](const Segment& segment) { return segment.recording == recording; };
    if (std::ranges::all_of(changes.before, isHere) && std::ranges::all_of(changes.after, isHere))
        return std::nullopt;
    Changes<Segment> here;
    std::ranges::copy_if(changes.before, std::back_inserter(here.before), isHere);
    std::ranges::copy_if(changes.after, std::back_inserter(here.after), isHere);
    return here;
}

} // namespace

/// What a delta that is on disk does to what is in memory.
struct Document::Effect {
    SegmentTally::Counts difference;
    std::optional<Changes<Segment>> here; ///< nothing where all the delta's segments are the current recording's
    std::optional<SegmentList> list;      ///< the new list, where that takes long to make
    std::vector<const Segment*> selected;
    std::optional<SegmentIds> selectedIds; ///< nothing where no segment has left the selection

    const Changes<Segment>& changes(const Delta& delta) const { return here ? *here : delta.segments; }
    void select(const SegmentIds& ids, const SegmentList& segments)
    {
        selected = SegmentSelection::lookUp(ids, segments);
        if (selected.size() != ids.size())
            selectedIds = SegmentSelection::idsOf(selected);
    }
};

void Document::edit(const QString& text, Delta delta, Done done)
{
    whileUnchanged([this, text, owned = std::make_shared<const Delta>(std::move(delta)),
                    done = done ? std::move(done) : Done([] {})] {
        if (owned->empty())
            return done();
        commit(owned, [=, this](const Effect& effect) {
            m_history.add({text, owned});
            announce(*owned, effect);
            m_queue.run(done);
        });
    });
}

void Document::editByPlan(const QString& text, std::size_t items, std::function<Delta()> makeDelta, Done done)
{
    plan(items, std::move(makeDelta),
         [this, text, done = std::move(done)](Delta delta) { edit(text, std::move(delta), done); });
}

void Document::amend(Delta delta)
{
    if (delta.empty())
        return;
    whileUnchanged([this, owned = std::make_shared<const Delta>(std::move(delta))] {
        commit(owned, [this, owned](const Effect& effect) {
            if (!owned->segments.empty())
                m_history.clear();
            m_history.takeFileFacts(collection());
            if (!owned->recordings.before.empty())
                announce(*owned, effect);
        });
    });
}

void Document::undo()
{
    inTurn([this] { travel(History::Undo); });
}

void Document::redo()
{
    inTurn([this] { travel(History::Redo); });
}

void Document::travel(History::Direction direction)
{
    const std::shared_ptr<const Delta> last = m_history.next(direction).delta;
    if (!last)
        return;
    const auto invert = [last] {
        auto inverse = std::make_shared<Delta>(*last);
        inverse->invert();
        return inverse;
    };
    m_queue.work(weightOf(*last), invert, [this, direction](const std::shared_ptr<const Delta>& inverse) {
        commit(inverse, [=, this](const Effect& effect) {
            m_history.turn(direction, inverse);
            announce(*inverse, effect);
            m_queue.run([this, inverse] { showRestored(inverse); });
        });
    });
}

void Document::showRestored(const std::shared_ptr<const Delta>& delta)
{
    const std::vector<Segment>& touched =
        delta->segments.after.empty() ? delta->segments.before : delta->segments.after;
    if (touched.empty() || !collection().find(touched.front().recording) || !delta->labels.before.empty() ||
        touched.front().recording != touched.back().recording)
        return;
    setCurrent(touched.front().recording);
    const auto idsPutBack = [delta] {
        SegmentIds ids;
        for (const Segment& segment : delta->segments.after)
            ids.insert(ids.end(), segment.id);
        return ids;
    };
    m_queue.work(delta->segments.after.size(), idsPutBack, std::bind_front(&Document::setSelection, this));
    m_queue.run([this, range = touched.front().span.range.joined(touched.back().span.range)] { emit restored(range); });
}

void Document::commit(const std::shared_ptr<const Delta>& delta, std::function<void(const Effect&)> then)
{
    m_queue.work(
        weightOf(*delta), [this, delta] { return write(*delta); },
        [this, delta, then = std::move(then)](Effect effect) {
            adopt(*delta, effect);
            then(effect);
        },
        std::bind_front(&Document::fail, this));
}

Document::Effect Document::write(const Delta& delta) const
{
    Effect effect{.here = narrowed(delta.segments, m_current)};
    // The window goes on showing the old list until the disk has the change.
    if (weightOf(delta) >= manyItems && !effect.changes(delta).empty()) {
        effect.list.emplace(m_segments).apply(effect.changes(delta));
        effect.select(m_selection.ids, *effect.list);
    }
    effect.difference = m_project->write(delta);
    return effect;
}

void Document::adopt(const Delta& delta, Effect& effect)
{
    ++m_changes;
    m_project->adopt(delta, effect.difference);
    if (effect.changes(delta).empty())
        return;
    if (effect.list) {
        m_segments = std::move(*effect.list);
    } else {
        m_segments.apply(effect.changes(delta));
        effect.select(m_selection.ids, m_segments);
    }
    m_selection.segments = std::move(effect.selected);
    if (effect.selectedIds)
        m_selection.ids = std::move(*effect.selectedIds);
}

void Document::announce(const Delta& delta, const Effect& effect)
{
    if (!effect.changes(delta).empty())
        emit segmentsChanged(effect.changes(delta));
    emit changed(delta);
    if (effect.selectedIds)
        emit selectionChanged();
    if (!collection().labels.find(m_activeLabel))
        setActiveLabel(LabelId::None);
    if (const auto& recordings = collection().recordings; !current()) {
        const auto next = recordings.lower_bound(m_current);
        setCurrent(recordings.empty() ? RecordingId::None : (next == recordings.end() ? std::prev(next) : next)->first);
    }
}

} // namespace tymbal
