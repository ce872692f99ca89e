#pragma once

#include "app/gui/document/EditQueue.h"
#include "app/gui/document/History.h"
#include "app/gui/document/SegmentSelection.h"
#include "engine/store/project/Project.h"

#include <QObject>

#include <functional>

namespace tymbal {

/// The open project, its undo history, and what the user is working on in it. It belongs to the GUI thread. Every
/// change to labels, recordings and segments goes through edit(), and is on disk before anyone hears of it.
/// Each member that changes anything is a step of queue(), so it may take effect after it returns. Its `done` is called
/// once it has; where it cannot be saved, nothing changes and failed() is emitted instead.
class Document : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void()>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    EditQueue& queue() const { return m_queue; }
    /// For a user's command: runs `step` in the queue, unless another project has been opened by then.
    void inTurn(EditQueue::Step step) const;
    /// As EditQueue::work(), for a plan that holds pointers into the document. Call it in a turn: if the document
    /// changes before the plan's own turn comes, the plan is refused.
    template <class Plan, class Then>
    void plan(std::size_t items, Plan plan, Then then) const
    {
        whileUnchanged([this, items, plan = std::move(plan), then = std::move(then)]() mutable {
            m_queue.work(items, std::move(plan), std::move(then));
        });
    }

    /// Null closes the project. The history and the current recording start afresh.
    void setProject(std::unique_ptr<Project> project);
    /// Carries on in a copy of the project, with the same history.
    void saveAs(const QString& path, Done done, Runner::Failure failed);
    /// Tells `then` once the project's file has every edit, or cannot.
    void saveNow(std::function<void(const SaveState&)> then);
    /// Null while none is open.
    const Project* project() const { return m_project.get(); }
    /// These two are empty while no project is open. Their addresses change with reset() and pathChanged().
    const Collection& collection() const;
    const SegmentTally& tally() const;
    template <class Id>
    Id newId()
    {
        return m_project->newId<Id>();
    }

    /// Makes `delta` one step of the history, named `text`; an empty one is no step. Make the delta in the same turn:
    /// it is refused as plan() is.
    void edit(const QString& text, Delta delta, Done done = {});
    /// plan(), then edit() with the delta that it gives.
    void editByPlan(const QString& text, std::size_t items, std::function<Delta()> makeDelta, Done done = {});
    /// Saves what has become true on disk, which no undo could take back. Items that are only put in, over their old
    /// selves, are not announced. Where segments move, the history ends, since its steps hold their old frames.
    void amend(Delta delta);
    /// Each goes to the recording that the step changed, and selects the segments that it puts back.
    void undo();
    void redo();
    /// Empty where there is no such step.
    QString undoText() const { return m_history.next(History::Undo).text; }
    QString redoText() const { return m_history.next(History::Redo).text; }

    /// These three are outside the history.
    void addRun(const QByteArray& summary, const QByteArray& content, Done done = {});
    void removeRun(RunId id, Done done = {});
    void setValue(const QString& name, const QString& value, Done done = {});

    /// Null where there is none.
    const Recording* current() const { return collection().find(m_current); }
    RecordingId currentId() const { return m_current; }
    void setCurrent(RecordingId id);
    /// The current recording's. The list keeps its address.
    const SegmentList& segments() const { return m_segments; }

    const SegmentIds& selection() const { return m_selection.ids; }
    void setSelection(SegmentIds ids);
    /// In order of time. The pointers hold until the next edit. Costs one copy of them.
    std::vector<const Segment*> selectedSegments() const { return m_selection.segments; }

    /// The label that new segments get.
    LabelId activeLabel() const { return m_activeLabel; }
    void setActiveLabel(LabelId id);

signals:
    /// Another project, or none, is open. currentChanged() follows.
    void reset();
    void pathChanged();
    /// After an edit, an undo or a redo.
    void changed(const tymbal::Delta& delta);
    /// The current recording's segments have changed; it comes before changed().
    void segmentsChanged(const tymbal::Changes<tymbal::Segment>& changes);
    void currentChanged();
    void selectionChanged();
    void activeLabelChanged();
    /// An undo or a redo has changed this part of the current recording.
    void restored(tymbal::FrameRange range);
    void runsChanged();
    void valueChanged(const QString& name);
    void failed(const QString& message);
    /// Something has happened to the project's file, or it is well again.
    void saveStateChanged(const tymbal::SaveState& state);

private:
    struct Effect;

    void whileUnchanged(EditQueue::Step step) const;
    void watchFile();
    /// Closes it on another thread, since that waits for the disk.
    void close(std::shared_ptr<Project> project);
    /// Saves something that is outside the history.
    void store(std::size_t items, std::function<void(Project&)> write, Done done);
    void fail(const QString& message);
    /// Changes the disk and then memory, or neither.
    void commit(const std::shared_ptr<const Delta>& delta, std::function<void(const Effect&)> then);
    Effect write(const Delta& delta) const;
    void adopt(const Delta& delta, Effect& effect);
    void announce(const Delta& delta, const Effect& effect);
    void travel(History::Direction direction);
    void showRestored(const std::shared_ptr<const Delta>& delta);

    std::shared_ptr<Project> m_project;
    History m_history;
    qint64 m_openings = 0; ///< counts projects
    qint64 m_changes = 0;  ///< counts all that can outdate a pointer into the document
    mutable EditQueue m_queue;
    RecordingId m_current = RecordingId::None;
    SegmentList m_segments;
    SegmentSelection m_selection;
    LabelId m_activeLabel = LabelId::None;
};

} // namespace tymbal
