#include "app/gui/projects/Projects.h"

#include "app/gui/dialogs/ManifestQuestions.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/projects/ProjectShelf.h"
#include "app/gui/projects/SubFolders.h"
#include "app/gui/survey/KeptFiles.h"
#include "engine/audio/AudioFiles.h"
#include "engine/import/Demo.h"
#include "engine/import/Import.h"

#include <QApplication>
#include <QDir>

namespace tymbal {
namespace {

QString projectFilter()
{
    return QObject::tr("Tymbal projects (*%1)").arg(projectSuffix);
}

QStringList sourceFilters(bool withProjects)
{
    const QString sources = audioNameFilters().join(' ') + " *.csv *.CSV *.tsv";
    return {withProjects ? QObject::tr("Projects, audio and manifests (*%1 %2)").arg(projectSuffix, sources)
                         : QObject::tr("Audio and manifests (%1)").arg(sources),
            QObject::tr("All files (*)")};
}

struct Opened {
    Scan scan;
    std::unique_ptr<Project> project; ///< null where the scan found nothing, or the project is there already
};

Opened scanIntoNewProject(const QStringList& sources, const FolderReadings& readings, const QString& path,
                          const ManifestChoices& choices, const Progress& progress)
{
    Opened opened{scanForWindow(sources, readings, choices, progress)};
    if (opened.scan.found.empty() || QFileInfo::exists(path))
        return opened;
    QDir().mkpath(QFileInfo(path).path());
    opened.project = std::make_unique<Project>(path, Project::Access::Create);
    Project& project = *opened.project;
    project.commit(planImport(opened.scan, project.collection(), [&] { return project.newId<RecordingId>(); }));
    return opened;
}

} // namespace

Projects::Projects(Workbench& bench, QWidget& window)
    : QObject(&window),
      m_document(bench.document),
      m_jobs(bench.jobs),
      m_window(window),
      m_intake(bench.document),
      m_saving(bench.document, window)
{
    connect(&m_intake, &Intake::notice, this, &Projects::notice);
    connect(&m_intake, &Intake::labelFilesFound, this, &Projects::labelFilesFound);
    connect(&m_intake, &Intake::columnsWanted, this, &Projects::chooseColumnsAgain);
    connect(&m_saving, &SaveTrouble::notice, this, &Projects::notice);
    connect(&m_saving, &SaveTrouble::openRequested, this, [this](const QString& path) { open({path}); });
    connect(&m_saving, &SaveTrouble::saveAsRequested, this, &Projects::askToSaveAs);
    connect(&m_document, &Document::changed, this, &Projects::noteWork);
    connect(&m_document, &Document::runsChanged, this, &Projects::noteWork);
    connect(&m_document, &Document::valueChanged, this, &Projects::noteWork);
}

void Projects::noteWork()
{
    m_disposable = false;
    if (!std::exchange(m_edited, true))
        shelf::remember(m_document.project()->path());
}

void Projects::open(const QStringList& paths)
{
    if (paths.empty())
        return;
    const auto project = std::ranges::find_if(paths, isProjectFileName);
    if (project != paths.end() && paths.size() > 1)
        return showError(&m_window, tr("Open a project by itself, then add recordings to it."));
    const QString target = project != paths.end() ? *project : shelf::unfiledPathFor(paths);
    const bool isProject = project != paths.end();
    m_document.queue().run([=, this] {
        if (!m_document.project() || !m_document.project()->isAt(target))
            leave([=, this] {
                isProject ? openProject(target, Project::Access::Edit)
                          : readFolders(paths, target, std::bind_front(&Projects::openSources, this, paths));
            });
        else if (!isProject)
            add(paths);
    });
}

void Projects::add(const QStringList& sources)
{
    if (sources.empty())
        return;
    m_document.queue().run([this, sources] {
        if (!m_document.project() || shelf::isDemo(m_document.project()->path()) ||
            std::ranges::any_of(sources, isProjectFileName))
            return open(sources);
        readFolders(sources, m_document.project()->path(), [this, sources](const FolderReadings& readings) {
            startAskingColumns(m_jobs, &m_window, tr("Adding recordings"),
                               std::bind_front(scanForWindow, sources, readings),
                               [this](Scan scan) { m_intake.add(std::move(scan)); });
        });
    });
}

void Projects::readFolders(const QStringList& sources, const QString& path,
                           const std::function<void(const FolderReadings&)>& then)
{
    if (std::ranges::none_of(sources, [](const QString& source) { return QFileInfo(source).isDir(); }))
        return then({});
    m_jobs.start(tr("Opening recordings"), std::bind_front(findSubFolders, sources, path),
                 [this, then](const SubFolders& folders) {
                     if (const std::optional<FolderReadings> readings = askAboutSubFolders(&m_window, folders))
                         then(*readings);
                 });
}

void Projects::openDemo()
{
    m_jobs.start(
        tr("Making the demo"),
        [folder = shelf::demoFolder()](const Progress& progress) { return ensureDemoProject(folder, progress); },
        [this](const QString& path) {
            open({path});
            m_document.queue().run([this] {
                if (m_document.project() && shelf::isDemo(m_document.project()->path())) {
                    emit notice({tr(
                        "These songs are synthetic. Drag across a sound to mark it, press Space to hear it, or go to "
                        "Compare and press Run. File ▸ Open takes your own recordings.")});
                }
            });
        });
}

void Projects::askToCreate()
{
    leave([this] {
        const QString path = askProjectPath(tr("New Project"), tr("Insects"));
        if (path.isEmpty())
            return;
        if (QFileInfo::exists(path))
            return showError(&m_window,
                             tr("%1 exists, and a new project would lose its labels. Choose another name.").arg(path));
        openProject(path, Project::Access::Create);
    });
}

void Projects::askToOpen()
{
    open(askFilesToOpen(&m_window, tr("Open"), sourceFilters(true), true));
}

void Projects::askToOpenFolder()
{
    if (const QString folder = askFolder(&m_window, tr("Open a Folder of Recordings")); !folder.isEmpty())
        open({folder});
}

void Projects::askToAdd()
{
    add(askFilesToOpen(&m_window, tr("Add Recordings"), sourceFilters(false), true));
}

void Projects::askToAddFolder()
{
    if (const QString folder = askFolder(&m_window, tr("Add a Folder of Recordings")); !folder.isEmpty())
        add({folder});
}

void Projects::askToSaveAs(const Document::Done& done)
{
    m_document.inTurn([this, done] {
        const QString old = m_document.project()->path();
        const QString path = askProjectPath(tr("Save Project As"), QFileInfo(old).completeBaseName());
        const auto saved = [this, old, done] {
            if (shelf::isUnfiled(old) && m_document.project()->path() != old) {
                shelf::noteFiled(old, m_document.project()->path());
                shelf::discard(old);
            }
            m_disposable = false;
            shelf::remember(m_document.project()->path());
            if (done)
                done();
        };
        if (!path.isEmpty())
            m_document.saveAs(path, saved, std::bind_front(showError, &m_window));
    });
}

void Projects::save()
{
    m_document.inTurn([this] {
        if (shelf::isUnfiled(m_document.project()->path()))
            askToSaveAs();
        else
            m_saving.saveNow();
    });
}

void Projects::askToClose()
{
    leave([this] { replaceProject(nullptr); });
}

bool Projects::close()
{
    askToClose();
    m_document.queue().finish();
    return !m_document.project();
}

bool Projects::mayStopJobs()
{
    const auto busy =
        std::ranges::find_if(m_jobs.running(), [](const Jobs::Job& job) { return !job.progress.cancelled(); });
    return !m_document.project() || busy == m_jobs.running().end() ||
           ask(&m_window, tr("“%1” is still running.").arg(busy->title), tr("Leaving the project stops it."),
               {tr("Stop It")}) == 0;
}

void Projects::leave(const Document::Done& then)
{
    // What is half typed in a field becomes an edit.
    if (QWidget* field = QApplication::focusWidget())
        field->clearFocus();
    const auto askAboutUnfiled = [this, then] {
        if (!m_edited || !shelf::isUnfiled(m_document.project()->path()))
            return then();
        const int answer =
            ask(&m_window, tr("Give this project a name and a place?"),
                tr("Your work is saved either way. Unfiled, it stays under File ▸ Recent, and comes back when "
                   "you open the same audio."),
                {tr("Save As…"), tr("Leave Unfiled")});
        if (answer == 0)
            askToSaveAs(then);
        else if (answer == 1)
            then();
    };
    m_document.queue().run([=, this] {
        if (mayStopJobs())
            m_saving.secure(askAboutUnfiled, then);
    });
}

void Projects::replaceProject(std::unique_ptr<Project> project)
{
    m_jobs.cancelAll();
    // Models and surveys lie beside the project, and one that was stopped early has not been noted in it.
    const QString disposable =
        m_disposable && !QFileInfo::exists(keptFolder(m_document)) ? m_document.project()->path() : QString();
    if (project && !shelf::isUnfiled(project->path()))
        shelf::remember(project->path());
    m_disposable = m_edited = false;
    m_document.setProject(std::move(project));
    if (!disposable.isEmpty())
        m_document.queue().run([disposable] { shelf::discard(disposable); });
}

void Projects::openProject(const QString& path, Project::Access access, const Document::Done& done)
{
    m_document.queue().work(
        manyItems, [path, access] { return std::make_unique<Project>(path, access); },
        [this, done](std::unique_ptr<Project> project) {
            replaceProject(std::move(project));
            if (done)
                m_document.queue().run(done);
        },
        std::bind_front(showError, &m_window));
}

void Projects::openSources(const QStringList& sources, const FolderReadings& readings)
{
    const QString path = shelf::unfiledPathFor(sources);
    startAskingColumns(m_jobs, &m_window, tr("Opening recordings"),
                       std::bind_front(scanIntoNewProject, sources, readings, path), [this, path](Opened opened) {
                           if (opened.project) {
                               replaceProject(std::move(opened.project));
                               m_disposable = true;
                               m_document.queue().run([this, path, scan = std::move(opened.scan)] {
                                   m_intake.report(scan, {});
                                   offerFiled(shelf::filedAs(path));
                               });
                           } else if (opened.scan.found.empty()) {
                               m_intake.report(opened.scan, tr("Nothing was opened."));
                           } else {
                               openProject(path, Project::Access::Edit,
                                           [this, scan = std::make_shared<Scan>(std::move(opened.scan))] {
                                               m_intake.addNewOnly(std::move(*scan));
                                           });
                           }
                       });
}

void Projects::chooseColumnsAgain(const std::vector<ManifestReport>& manifests, bool unedited)
{
    QStringList paths;
    ManifestChoices choices;
    for (const ManifestReport& manifest : manifests) {
        const QString question = tr("What do the columns of %1 hold?").arg(QFileInfo(manifest.path).fileName());
        if (const std::optional<ChosenColumns> columns = askManifestColumns(&m_window, question, manifest.columns)) {
            paths << manifest.path;
            choices.byPath[manifest.path] = *columns;
        }
    }
    if (paths.empty() || !m_document.project())
        return;
    const auto correct = [this, unedited](Scan scan) {
        // After an edit, a label that the manifest lacks may be the user's own.
        scan.corrects = unedited;
        m_intake.add(std::move(scan));
    };
    startAskingColumns(m_jobs, &m_window, tr("Adding recordings"),
                       std::bind_front(scanForWindow, paths, FolderReadings()), correct, choices);
}

void Projects::offerFiled(const QString& project)
{
    if (project.isEmpty())
        return;
    emit notice({.text = tr("Your earlier work on these recordings is in %1.").arg(project),
                 .actionText = tr("Open That Project"),
                 .action = [this, project] { open({project}); }});
}

QString Projects::askProjectPath(const QString& title, const QString& name)
{
    QString path = askFileToSave(&m_window, title, name + projectSuffix, {projectFilter()});
    if (path.isEmpty() || isProjectFileName(path))
        return path;
    if (!QFileInfo::exists(path + projectSuffix))
        return path + projectSuffix;
    showError(&m_window, tr("%1 exists. To replace it, choose it by its full name.").arg(path + projectSuffix));
    return {};
}

} // namespace tymbal
