#include "Document.h"

#include "Error.h"

#include <QFileInfo>

namespace tymbal {
namespace {

constexpr std::size_t mostSteps = 10000;
/// About 200 MB. The latest step is kept whatever its size.
constexpr std::size_t mostSegmentsInHistory = 1'000'000;

std::size_t segmentCount(const Delta& delta)
{
    return delta.segments.before.size() + delta.segments.after.size();
}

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

Document::Document(QObject* parent) : QObject(parent) {}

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
}

void Document::saveAs(const QString& path)
{
    if (QFileInfo(path) == QFileInfo(m_project->path()))
        return;
    m_project->saveCopy(path);
    const auto old = std::exchange(m_project, std::make_unique<Project>(path, Project::Access::Edit));
    emit pathChanged();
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
    if (!commit(delta))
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
    announce(m_done.back().delta);
    return true;
}

void Document::amend(const Delta& delta)
{
    if (delta.empty() || !commit(delta))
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
        announce(delta);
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
    if (!commit(from.back().delta)) {
        from.back().delta.invert();
        return;
    }
    to.push_back(std::move(from.back()));
    from.pop_back();
    const Delta& delta = to.back().delta;
    announce(delta);

    const std::vector<Segment>& touched = delta.segments.after.empty() ? delta.segments.before : delta.segments.after;
    if (touched.empty() || !collection().find(touched.front().recording) || !delta.labels.before.empty() ||
        touched.front().recording != touched.back().recording)
        return;
    setCurrent(touched.front().recording);
    SegmentIds ids;
    for (const Segment& segment : delta.segments.after)
        ids.insert(ids.end(), segment.id);
    setSelection(std::move(ids));
    emit restored(touched.front().span.range.joined(touched.back().span.range));
}

RunId Document::addRun(const QByteArray& summary, const QByteArray& content)
{
    RunId id = RunId::None;
    if (save([&] { id = m_project->addRun(summary, content); }))
        emit runsChanged();
    return id;
}

bool Document::removeRun(RunId id)
{
    if (!save([&] { m_project->removeRun(id); }))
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

bool Document::commit(const Delta& delta)
{
    return save([&] { m_project->commit(delta); });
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

void Document::announce(const Delta& delta)
{
    const auto isHere = [this](const Segment& segment) { return segment.recording == m_current; };
    Changes<Segment> here;
    const bool allHere =
        std::ranges::all_of(delta.segments.before, isHere) && std::ranges::all_of(delta.segments.after, isHere);
    if (!allHere) {
        std::ranges::copy_if(delta.segments.before, std::back_inserter(here.before), isHere);
        std::ranges::copy_if(delta.segments.after, std::back_inserter(here.after), isHere);
    }

    std::size_t unselected = 0;
    if (const Changes<Segment>& changes = allHere ? delta.segments : here; !changes.empty()) {
        m_segments.apply(changes);
        for (const Segment& segment : changes.before)
            unselected +=
                m_selection.contains(segment.id) && !m_segments.find(segment.id) ? m_selection.erase(segment.id) : 0;
        emit segmentsChanged(changes);
    }
    emit changed(delta);
    if (unselected > 0)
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
        m_segments = SegmentList(id == RecordingId::None ? std::vector<Segment>() : m_project->segments(id));
    } catch (const FileError& error) {
        emit failed(error.message());
        return;
    }
    m_current = id;
    m_selection.clear();
    emit currentChanged();
    emit selectionChanged();
    if (current() && current()->label != LabelId::None)
        setActiveLabel(current()->label);
}

void Document::setSelection(SegmentIds ids)
{
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    emit selectionChanged();
}

std::vector<const Segment*> Document::selectedSegments() const
{
    std::vector<const Segment*> segments;
    for (const SegmentId id : m_selection) {
        if (const Segment* segment = m_segments.find(id))
            segments.push_back(segment);
    }
    std::ranges::sort(segments); // the list is one array, in order of time
    return segments;
}

void Document::setActiveLabel(LabelId id)
{
    if (std::exchange(m_activeLabel, id) != id)
        emit activeLabelChanged();
}

} // namespace tymbal
