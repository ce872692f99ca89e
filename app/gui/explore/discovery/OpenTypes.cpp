#include "app/gui/explore/discovery/OpenTypes.h"

#include "app/gui/dialogs/Problems.h"
#include "app/gui/survey/KeptFiles.h"
#include "engine/core/Files.h"
#include "engine/discover/naming/TypesFile.h"
#include "engine/import/sites/NightGroups.h"
#include "engine/survey/SurveyFile.h"

#include <QFileInfo>

namespace tymbal {
namespace {

constexpr std::size_t mostSteps = 50;
constexpr double findingShare = 0.96;

Kept keptFor(OpenTypes::Among among)
{
    return among == OpenTypes::Among::Project ? Kept::SongTypes : Kept::UnknownTypes;
}

OpenTypes::Search searchOf(const QString& path, KeptTypes kept)
{
    return {path, kept.search, std::move(kept.found), std::move(kept.types)};
}

FoundSongs findSongsIn(const QString& projectPath, std::vector<SearchedRecording> recordings, const Progress& progress)
{
    const Project project(projectPath, Project::Access::Read);
    std::vector<Exclusions> excluded;
    for (const SearchedRecording& searched : recordings) {
        progress.check();
        excluded.emplace_back(project.segments(searched.recording.id));
    }
    return findSongs(std::move(recordings), excluded, progress);
}

} // namespace

OpenTypes::OpenTypes(Workbench& bench) : m_document(bench.document), m_jobs(bench.jobs)
{
    connect(&m_document, &Document::changed, this, &OpenTypes::follow);
    connect(&m_document, &Document::reset, this, [this] {
        m_among = Among::Project;
        close();
    });
    connect(&m_document, &Document::valueChanged, this, [this](const QString& name) {
        if (name == valueName(SiteList::Given) || name == valueName(SiteList::Found))
            m_document.inTurn([this] { adopt(m_search); });
    });
}

void OpenTypes::close()
{
    m_job.cancel();
    ++m_jobNumber;
    m_state = State::Closed;
    m_search.reset();
    m_history.clear();
    m_takenFrom.clear();
    emit changed();
}

void OpenTypes::open(Among among)
{
    m_document.inTurn([this, among] {
        if (m_state != State::Closed && among == m_among)
            return;
        m_among = among;
        close();
        m_state = State::Idle;
        if (const QString path = keptPath(m_document, keptFor(among)); QFileInfo::exists(path)) {
            start(State::Opening, tr("Opening the song types"),
                  [path](const Progress& progress) { return searchOf(path, readTypesFile(path, progress)); });
        }
    });
}

void OpenTypes::find()
{
    m_document.inTurn([this] {
        if (!m_document.project() || isFinding())
            return;
        const bool unknown = m_among == Among::UnknownSongs;
        const QString path = keptFolder(m_document) + (unknown ? "/unknown songs" : "/all songs") + typesSuffix;
        const auto recordings = std::make_shared<std::vector<SearchedRecording>>(
            unknown ? std::vector<SearchedRecording>() : recordingsToSearch(m_document.collection()));
        start(State::Finding, tr("Finding song types"),
              [=, survey = keptPath(m_document, Kept::Survey),
               project = m_document.project()->path()](const Progress& progress) {
                  checkCanWriteFolder(QFileInfo(path).path());
                  const Progress finding = progress.part(findingShare);
                  KeptTypes kept{.found = unknown
                                              ? findUnknownSongs(SurveyFile(survey, SurveyFile::Access::Read), finding)
                                              : findSongsIn(project, std::move(*recordings), finding)};
                  if (kept.found.recordings.empty() && !kept.found.problems.empty())
                      throw FileError(kept.found.problems.front());
                  kept.types = sortedTypesOf(kept.found, groupSongs(kept.found, progress.part(1 - findingShare)));
                  writeTypesFile(path, kept, progress);
                  return searchOf(path, std::move(kept));
              });
    });
}

void OpenTypes::start(State state, const QString& title, const std::function<Search(const Progress&)>& work)
{
    m_job.cancel();
    m_state = state;
    const int number = ++m_jobNumber;
    const auto done = [this](Search search) {
        m_history.clear();
        m_takenFrom.clear();
        if (!search.found.problems.empty())
            emit notice(withProblems(tr("Some recordings could not be searched."), search.found.problems));
        keepPath(m_document, keptFor(m_among), search.path);
        m_state = State::Idle;
        m_document.inTurn([this, owned = std::make_shared<Search>(std::move(search))] { adopt(owned); });
    };
    m_job = m_jobs.start(title, work, done, [this, number](const QString& message) {
        if (number != m_jobNumber)
            return;
        m_state = State::Idle;
        if (!message.isEmpty())
            emit notice({.text = message, .warning = true});
        emit changed();
    });
    emit changed();
}

void OpenTypes::adopt(const std::shared_ptr<Search>& search)
{
    if (!search)
        return;
    followProject(search->found, m_document.collection());
    const auto read = [this, search] {
        const Project& project = *m_document.project();
        return std::pair(factsOf(search->found, search->types, sitesIn(project)),
                         taughtSongsIn(project, search->found));
    };
    m_document.queue().work(manyItems, read, [this, search](std::pair<SearchFacts, TaughtSongs> known) {
        std::tie(search->facts, search->taught) = std::move(known);
        m_search = search;
        emit changed();
    });
}

void OpenTypes::follow(const Delta& delta)
{
    if (!m_search)
        return;
    if (!delta.recordings.empty())
        followProject(m_search->found, m_document.collection());
    const std::size_t before = m_search->taught.size();
    const std::vector<std::size_t> taught =
        followEdit(m_search->taught, delta.segments, m_search->found, m_document.collection());
    std::map<int, std::vector<std::size_t>> returning;
    for (const std::size_t song : taught) {
        if (const auto taken = m_takenFrom.extract(song))
            returning[taken.mapped()].push_back(song);
    }
    for (const auto& each : returning) {
        sort({}, [each](const FoundSongs& found, SortedTypes types) {
            return withSongsMoved(found, std::move(types), each.second, each.first);
        });
    }
    // Places may have changed, and with them the sites and hours.
    if (!delta.recordings.before.empty())
        sort({}, [](const FoundSongs&, SortedTypes types) { return types; });
    if (!taught.empty() || before != m_search->taught.size() || !delta.labels.empty() || !delta.recordings.empty())
        emit changed();
}

void OpenTypes::sort(const QString& text, const Step& step)
{
    const auto work = [this, step, search = m_search] {
        SortedTypes types = step(search->found, search->types);
        if (types != search->types)
            keepSorting(search->path, search->id, types);
        SearchFacts facts = factsOf(search->found, types, sitesIn(*m_document.project()));
        return std::pair(std::move(types), std::move(facts));
    };
    m_document.queue().work(manyItems, work,
                            [this, text, search = m_search](std::pair<SortedTypes, SearchFacts> sorted) {
                                if (!text.isEmpty() && sorted.first != search->types)
                                    m_history.emplace_back(text, std::move(search->types));
                                if (m_history.size() > mostSteps)
                                    m_history.pop_front();
                                std::tie(search->types, search->facts) = std::move(sorted);
                                emit changed();
                            });
}

void OpenTypes::undoSorting()
{
    if (m_history.empty())
        return;
    SortedTypes earlier = std::move(m_history.back().second);
    m_history.pop_back();
    sort({}, [earlier = std::move(earlier)](const FoundSongs&, const SortedTypes&) { return earlier; });
}

void OpenTypes::teach(const QString& text, const Lesson& lesson, std::optional<int> from)
{
    std::map<std::size_t, int> taken;
    for (const std::size_t song : lesson.withdrawn) {
        if (from && m_search->taught.contains(song))
            taken[song] = *from;
    }
    const auto plan = [this, lesson, search = m_search] {
        return planLesson(
            lesson, search->found, search->taught, m_document.collection(),
            [this] { return m_document.newId<RecordingId>(); }, [this] { return m_document.newId<SegmentId>(); });
    };
    m_document.editByPlan(text, manyItems, plan, [this, from, taken, songs = lesson.withdrawn] {
        if (!from || songs.empty())
            return;
        m_takenFrom.insert(taken.begin(), taken.end());
        sort(tr("Take Out"), [songs](const FoundSongs& found, SortedTypes types) {
            return withSongsMoved(found, std::move(types), songs, SortedType::strays);
        });
    });
}

} // namespace tymbal
