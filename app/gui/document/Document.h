#pragma once

#include "Project.h"
#include "SegmentList.h"

#include <QObject>

#include <deque>
#include <functional>

namespace tymbal {

/// The open project, its undo history, and what the user is working on in it. It belongs to the GUI thread. Every
/// change to labels, recordings and segments goes through edit(), and is on disk before anyone hears of it.
/// A member with much to read or write does that aside (Waiting.h), so events are handled before it returns.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Null closes the project. The history and the current recording start afresh.
    void setProject(std::unique_ptr<Project> project);
    /// Carries on in a copy of the project, with the same history. Throws FileError.
    void saveAs(const QString& path);
    /// Waits until the project's file has every edit, or cannot.
    SaveState saveNow();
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

    /// Makes `delta` one step of the history, named `text`; an empty one is no step. Where it cannot be saved, nothing
    /// changes, failed() is emitted and the result is false.
    bool edit(const QString& text, Delta delta);
    /// Saves what has become true on disk, which no undo could take back. Items that are only put in, over their old
    /// selves, are not announced. Where segments move, the history ends, since its steps hold their old frames.
    void amend(const Delta& delta);
    /// Each goes to the recording that the step changed, and selects the segments that it puts back.
    void undo();
    void redo();
    /// Empty where there is no such step.
    QString undoText() const { return m_done.empty() ? QString() : m_done.back().text; }
    QString redoText() const { return m_undone.empty() ? QString() : m_undone.back().text; }

    /// These three are outside the history, and fail as edit() does; addRun() then gives RunId::None.
    RunId addRun(const QByteArray& summary, const QByteArray& content);
    bool removeRun(RunId id);
    bool setValue(const QString& name, const QString& value);

    /// Null where there is none.
    const Recording* current() const { return collection().find(m_current); }
    RecordingId currentId() const { return m_current; }
    void setCurrent(RecordingId id);
    /// The current recording's. The list keeps its address.
    const SegmentList& segments() const { return m_segments; }

    const SegmentIds& selection() const { return m_selection; }
    void setSelection(SegmentIds ids);
    /// In order of time. The pointers hold until the next edit. Costs one copy of them.
    std::vector<const Segment*> selectedSegments() const { return m_selected; }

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
    struct Step {
        QString text;
        Delta delta;
    };

    struct Effect;

    void watchFile();
    bool save(const std::function<void()>& write);
    /// Changes the file and then memory, or neither.
    std::optional<Effect> commit(const Delta& delta);
    void announce(const Delta& delta, const Effect& effect);
    void move(std::deque<Step>& from, std::deque<Step>& to);

    std::unique_ptr<Project> m_project;
    /// Each step holds the delta that was last committed for it.
    std::deque<Step> m_done;
    std::deque<Step> m_undone;
    RecordingId m_current = RecordingId::None;
    SegmentList m_segments;
    SegmentIds m_selection;
    std::vector<const Segment*> m_selected;
    LabelId m_activeLabel = LabelId::None;
};

} // namespace tymbal
