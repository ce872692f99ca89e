#include "app/gui/explore/MapRunner.h"

#include "app/gui/document/Document.h"
#include "app/gui/jobs/Jobs.h"

#include <mutex>

namespace tymbal {
namespace {

constexpr int frameMs = 80;

} // namespace

/// Holds one set of places on their way from the worker. It posts no more until those have been taken.
struct MapRunner::Mailbox {
    std::mutex mutex;
    std::vector<Place> places;

    void post(std::span<const Place> latest)
    {
        const std::scoped_lock lock(mutex);
        if (places.empty())
            places.assign(latest.begin(), latest.end());
    }
    std::vector<Place> take()
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(places, {});
    }
};

MapRunner::MapRunner(Document& document, Jobs& jobs, QObject* parent)
    : QObject(parent), m_document(document), m_jobs(jobs)
{
    m_polling.setInterval(frameMs);
    m_polling.callOnTimeout(this, [this] {
        if (const std::vector<Place> places = m_mailbox->take(); !places.empty())
            emit placesChanged(places, false);
    });
    connect(&document, &Document::changed, this, &MapRunner::follow);
    connect(&document, &Document::reset, this, &MapRunner::forget);
}

template <class Action>
auto MapRunner::whileCurrent(Action action)
{
    return [this, job = m_job, action = std::move(action)](auto&& result) {
        if (job == m_job)
            std::invoke(action, this, std::forward<decltype(result)>(result));
    };
}

void MapRunner::start(const MapRequest& request)
{
    cancel();
    ++m_job;
    m_polling.stop();
    m_missedEdits.reset();
    if (m_map && !m_edited && m_request == MapRequest{request.scope, request.band, request.plan, m_request.method}) {
        m_request = request;
        return layOut();
    }

    m_missedEdits.emplace();
    m_progress = m_jobs.start(
        tr("Gathering sound for the map"),
        [path = m_document.project()->path(), request](const Progress& progress) {
            const Project project(path, Project::Access::Read);
            const auto segmentsOf = [&](RecordingId id) { return project.segments(id); };
            return extractMapPoints(
                gatherMapSource(project.collection(), segmentsOf, request.scope, request.band, progress.part(0.1)),
                request.plan, progress.part(0.9));
        },
        whileCurrent([request](MapRunner* self, SoundMap map) { self->takePoints(request, std::move(map)); }),
        whileCurrent(&MapRunner::stopped));
    setRunning(true);
}

void MapRunner::takePoints(const MapRequest& request, SoundMap map)
{
    const std::vector<Delta> missed = std::exchange(m_missedEdits, {}).value_or(std::vector<Delta>());
    m_edited = !missed.empty();
    m_outdated = false;
    for (const Delta& delta : missed)
        m_outdated |= !map.follow(delta);
    m_request = request;
    m_map = std::move(map);
    m_layout.reset();
    emit pointsChanged();
    layOut();
}

void MapRunner::layOut()
{
    m_layout.reset();
    m_mailbox = std::make_shared<Mailbox>();
    m_polling.start();
    m_progress = m_jobs.start(
        tr("Drawing the map"),
        [features = map()->features, request = m_request, mailbox = m_mailbox](const Progress& progress) {
            return layOutMap(*features, request.method, request.plan.seed, progress,
                             std::bind_front(&Mailbox::post, mailbox));
        },
        whileCurrent([](MapRunner* self, MapLayout layout) {
            emit self->placesChanged(self->m_layout.emplace(std::move(layout)).placement.places, true);
            self->stopped({});
        }),
        whileCurrent(&MapRunner::stopped));
    setRunning(true);
}

void MapRunner::stopped(const QString& message)
{
    m_polling.stop();
    m_missedEdits.reset();
    setRunning(false);
    if (!message.isEmpty())
        emit failed(message);
}

void MapRunner::setRunning(bool running)
{
    m_running = running;
    emit runningChanged();
}

void MapRunner::follow(const Delta& delta)
{
    m_edited = true;
    if (m_missedEdits)
        m_missedEdits->push_back(delta);
    if (m_map)
        m_outdated |= !m_map->follow(delta);
    emit edited();
}

void MapRunner::forget()
{
    cancel();
    ++m_job;
    m_map.reset();
    m_layout.reset();
    m_outdated = false;
    emit pointsChanged();
    stopped({});
}

} // namespace tymbal
