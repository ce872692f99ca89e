#include "Document.h"

#include "Error.h"
#include "Waiting.h"

namespace tymbal {
namespace {

constexpr std::size_t mostSteps = 10000;
/// About 200 MB. The latest step is kept whatever its size.
constexpr std::size_t mostSegmentsInHistory = 1'000'000;

std::size_t segmentCount(const Delta& delta)
{
    return delta.segments.before.size() + delta.segments.after.size();
}

/// About how many segments would cost as much to write.
std::size_t weightOf(const Delta& delta)
{
    constexpr std::size_t perRecording = 4;
    return segmentCount(delta) + perRecording * (delta.recordings.before.size() + delta.recordings.after.size());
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

/// Those of `ids` that `segments` holds, in order of time.
std::vector<const Segment*> lookUp(const SegmentIds& ids, const SegmentList& segments)
{
    std::vector<const Segment*> found;
    found.reserve(ids.size());
    qsizetype next = 0;
    for (const SegmentId id : ids) {
        // Ids mostly rise with time, so the place after the last one found is tried before a search.
        const qsizetype index = next < segments.size() && segments[next].id == id ? next : segments.indexOf(id);
        if (index >= 0)
            found.push_back(&segments[index]);
        next = index + 1;
    }
    if (!std::ranges::is_sorted(found))
        std::ranges::sort(found); // the list is one array, in order of time
    return found;
}

/// The selection once those that are no longer in `segments` have left it.
struct Remaining {
    std::vector<const Segment*> segments;
    std::optional<SegmentIds> ids; ///< nothing where none has left

    Remaining(const SegmentIds& selection, const SegmentList& list) : segments(lookUp(selection, list))
    {
        if (segments.size() == selection.size())
            return;
        ids.emplace();
        for (const Segment* segment : segments)
            ids->insert(ids->end(), segment->id);
    }
};

void takeFileFacts(const Collection& collection, Recording& recording)
{
    const Recording* now = collection.find(recording.id);
    if (!now || now->path != recording.path || now->stamp == recording.stamp)
        return;
    recording.format = now->format;
    recording.format.sampleRate =
        qRound(now->format.sampleRate / now->notes.timeExpansion * recording.notes.timeExpansion);
    recording.stamp = now->stamp;
    recording.cutShort = now->cutShort;
}

} // namespace

/// What a committed delta has done to the current recording.
struct Document::Effect {
    std::optional<Changes<Segment>> here; ///< nothing where all the delta's segments are its own
    bool unselected = false;

    const Changes<Segment>& changes(const Delta& delta) const { return here ? *here : delta.segments; }
};

Document::Document(QObject* parent) : QObject(parent)
{
    connect(this, &Document::pathChanged, this, &Document::watchFile);
}

void Document::watchFile()
{
    if (!m_project)
        return;
    m_project->watchFile([this, path = m_project->path()](const SaveState& state) {
        const auto tell = [this, path, state] {
            if (m_project && m_project->path() == path)
                emit saveStateChanged(state);
        };
        QMetaObject::invokeMethod(this, [this, tell] { afterWaiting(this, tell); }, Qt::QueuedConnection);
    });
}

SaveState Document::saveNow()
{
    return m_project ? aside([this] { return m_project->save(); }) : SaveState();
}

void Document::setProject(std::unique_ptr<Project> project)
{
    setCurrent(RecordingId::None);
    setActiveLabel(LabelId::None);
    m_done.clear();
    m_undone.clear();
    m_project.swap(project);
    emit reset();
    emit pathChanged();
    if (!collection().recordings.empty())
        setCurrent(collection().recordings.begin()->first);
    if (project)
        runAside([&] { project.reset(); }); // closing waits for the disk
}

void Document::saveAs(const QString& path)
{
    if (m_project->isAt(path))
        return;
    auto other = aside([&] { return m_project->saveAs(path); });
    m_project.swap(other);
    emit pathChanged();
    runAside([&] { other.reset(); });
}

const Collection& Document::collection() const
{
    static const Collection none;
    return m_project ? m_project->collection() : none;
}

const SegmentTally& Document::tally() const
{
    static const SegmentTally none;
    return m_project ? m_project->tally() : none;
}

bool Document::edit(const QString& text, Delta delta)
{
    if (delta.empty())
        return true;
    const std::optional<Effect> effect = commit(delta);
    if (!effect)
        return false;
    m_undone.clear();
    m_done.push_back({text, std::move(delta)});
    std::size_t held = 0;
    for (const Step& step : m_done)
        held += segmentCount(step.delta);
    while (m_done.size() > 1 && (m_done.size() > mostSteps || held > mostSegmentsInHistory)) {
        held -= segmentCount(m_done.front().delta);
        m_done.pop_front();
    }
    announce(m_done.back().delta, *effect);
    return true;
}

void Document::amend(const Delta& delta)
{
    const std::optional<Effect> effect = delta.empty() ? std::nullopt : commit(delta);
    if (!effect)
        return;
    if (!delta.segments.empty()) {
        m_done.clear();
        m_undone.clear();
    }
    // A step holds whole recordings, and must not bring back the old facts of a file.
    for (std::deque<Step>* steps : {&m_done, &m_undone}) {
        for (Step& step : *steps) {
            for (std::vector<Recording>* side : {&step.delta.recordings.before, &step.delta.recordings.after})
                std::ranges::for_each(*side, std::bind_front(takeFileFacts, std::cref(collection())));
        }
    }
    if (!delta.recordings.before.empty())
        announce(delta, *effect);
}

void Document::undo()
{
    move(m_done, m_undone);
}

void Document::redo()
{
    move(m_undone, m_done);
}

void Document::move(std::deque<Step>& from, std::deque<Step>& to)
{
    if (from.empty())
        return;
    from.back().delta.invert();
    const std::optional<Effect> effect = commit(from.back().delta);
    if (!effect) {
        from.back().delta.invert();
        return;
    }
    to.push_back(std::move(from.back()));
    from.pop_back();
    const Delta& delta = to.back().delta;
    announce(delta, *effect);

    const std::vector<Segment>& touched = delta.segments.after.empty() ? delta.segments.before : delta.segments.after;
    if (touched.empty() || !collection().find(touched.front().recording) || !delta.labels.before.empty() ||
        touched.front().recording != touched.back().recording)
        return;
    setCurrent(touched.front().recording);
    const auto idsPutBack = [&] {
        SegmentIds ids;
        for (const Segment& segment : delta.segments.after)
            ids.insert(ids.end(), segment.id);
        return ids;
    };
    setSelection(aside(idsPutBack, delta.segments.after.size()));
    emit restored(touched.front().span.range.joined(touched.back().span.range));
}

RunId Document::addRun(const QByteArray& summary, const QByteArray& content)
{
    RunId id = RunId::None;
    if (save([&] { id = aside([&] { return m_project->addRun(summary, content); }); }))
        emit runsChanged();
    return id;
}

bool Document::removeRun(RunId id)
{
    if (!save([&] { runAside([&] { m_project->removeRun(id); }); }))
        return false;
    emit runsChanged();
    return true;
}

bool Document::setValue(const QString& name, const QString& value)
{
    if (!save([&] { m_project->setValue(name, value); }))
        return false;
    emit valueChanged(name);
    return true;
}

std::optional<Document::Effect> Document::commit(const Delta& delta)
{
    Effect effect;
    SegmentTally::Counts difference;
    std::optional<SegmentList> list;
    std::optional<Remaining> remaining;
    const std::size_t weight = weightOf(delta);
    const auto write = [&] {
        effect.here = narrowed(delta.segments, m_current);
        // The window goes on showing the old list until the file has the change.
        if (weight >= manyItems && !effect.changes(delta).empty()) {
            list.emplace(m_segments).apply(effect.changes(delta));
            remaining.emplace(m_selection, *list);
        }
        difference = m_project->write(delta);
    };
    if (!save([&] { aside(write, weight); }))
        return std::nullopt;

    m_project->adopt(delta, difference);
    if (effect.changes(delta).empty())
        return effect;
    if (list) {
        m_segments = std::move(*list);
    } else {
        m_segments.apply(effect.changes(delta));
        remaining.emplace(m_selection, m_segments);
    }
    m_selected = std::move(remaining->segments);
    effect.unselected = remaining->ids.has_value();
    if (remaining->ids)
        m_selection = std::move(*remaining->ids);
    return effect;
}

bool Document::save(const std::function<void()>& write)
{
    try {
        write();
        return true;
    } catch (const FileError& error) {
        emit failed(tr("The change was not made. %1").arg(error.message()));
        return false;
    }
}

void Document::announce(const Delta& delta, const Effect& effect)
{
    if (!effect.changes(delta).empty())
        emit segmentsChanged(effect.changes(delta));
    emit changed(delta);
    if (effect.unselected)
        emit selectionChanged();
    if (!collection().labels.find(m_activeLabel))
        setActiveLabel(LabelId::None);
    if (const auto& recordings = collection().recordings; !current()) {
        const auto next = recordings.lower_bound(m_current);
        setCurrent(recordings.empty() ? RecordingId::None : (next == recordings.end() ? std::prev(next) : next)->first);
    }
}

void Document::setCurrent(RecordingId id)
{
    if (id == m_current)
        return;
    try {
        const auto read = [&] {
            return id == RecordingId::None ? SegmentList() : SegmentList(m_project->segments(id));
        };
        m_segments = aside(read, tally().of(id).total());
    } catch (const FileError& error) {
        emit failed(error.message());
        return;
    }
    m_current = id;
    m_selection.clear();
    m_selected.clear();
    emit currentChanged();
    emit selectionChanged();
    if (current() && current()->label != LabelId::None)
        setActiveLabel(current()->label);
}

void Document::setSelection(SegmentIds ids)
{
    if (ids == m_selection)
        return;
    m_selected = aside([&] { return lookUp(ids, m_segments); }, ids.size());
    m_selection = std::move(ids);
    emit selectionChanged();
}

void Document::setActiveLabel(LabelId id)
{
    if (std::exchange(m_activeLabel, id) != id)
        emit activeLabelChanged();
}

} // namespace tymbal
