#pragma once

#include "app/gui/Workspace.h"
#include "app/gui/projects/Intake.h"
#include "app/gui/projects/SaveTrouble.h"

namespace tymbal {

/// Opens, fills, saves and closes the window's project. Audio that is opened without a project gets an unfiled one,
/// which is saved at every edit like any other, and is deleted on closing only if the user did nothing in it.
/// All of this happens in turns of the edit queue.
class Projects : public QObject {
    Q_OBJECT

public:
    Projects(Workbench& bench, QWidget& window);

    /// A project, or audio files, folders and manifests, in place of what is open.
    void open(const QStringList& paths);
    /// Adds audio files, folders and manifests to the open project. With none, or only the demo, it opens them.
    void add(const QStringList& sources);
    void openDemo();
    /// These ask the user for their paths.
    void askToCreate();
    void askToOpen();
    void askToOpenFolder();
    void askToAdd();
    void askToAddFolder();
    void askToSaveAs(const Document::Done& done = {});
    void save();
    void askToClose();
    /// As askToClose(), but blocks until the queue is empty. False where the user chose to keep it open.
    bool close();

signals:
    void notice(const tymbal::Notice& notice);
    void labelFilesFound(const QStringList& paths);

private:
    void noteWork();
    /// Asks about running jobs, and work that is unsaved or unfiled. Calls `then` unless the user chose to stay.
    void leave(const Document::Done& then);
    bool mayStopJobs();
    void replaceProject(std::unique_ptr<Project> project);
    void openProject(const QString& path, Project::Access access, const Document::Done& done = {});
    /// Calls `then` with what the sub-folders of `sources` stand for, unless the user cancels. It asks only where they
    /// bring recordings that the project at `path`, if there is one, lacks.
    void readFolders(const QStringList& sources, const QString& path,
                     const std::function<void(const FolderReadings&)>& then);
    void openSources(const QStringList& sources, const FolderReadings& readings);
    void chooseColumnsAgain(const std::vector<ManifestReport>& manifests, bool unedited);
    /// Points to the project, if any, under which the sources just opened were once saved.
    void offerFiled(const QString& project);
    QString askProjectPath(const QString& title, const QString& name);

    Document& m_document;
    Jobs& m_jobs;
    QWidget& m_window;
    Intake m_intake;
    SaveTrouble m_saving;
    bool m_disposable = false; ///< the open project is unfiled, and holds only what its sources say
    bool m_edited = false;
};

} // namespace tymbal
