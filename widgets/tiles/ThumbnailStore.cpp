#include "widgets/tiles/ThumbnailStore.h"

namespace tymbal {

std::size_t qHash(const ThumbnailRequest& request, std::size_t seed)
{
    return qHashMulti(seed, request.path, request.span.range.start, request.span.range.end, request.pixels.width());
}

ThumbnailStore::ThumbnailStore(std::function<void()> arrived, qsizetype mostBytes)
    : m_arrived(std::move(arrived)), m_made(mostBytes)
{
}

const Thumbnail* ThumbnailStore::find(const ThumbnailRequest& request)
{
    if (const Thumbnail* made = m_made.object(request))
        return made;
    if (const auto job = m_waiting.find(request); job != m_waiting.end()) {
        job->wanted = true;
        return nullptr;
    }
    const Progress progress = m_jobs.start(
        Runner::Visible, [request](const Progress& own) { return makeThumbnail(request, own); },
        [this, request](Thumbnail thumbnail) { keep(request, std::move(thumbnail)); },
        [this, request](const QString& message) { keep(request, {.problem = message}); });
    m_waiting.insert(request, {progress});
    return nullptr;
}

void ThumbnailStore::dropStale()
{
    m_waiting.removeIf([](QHash<ThumbnailRequest, Job>::iterator job) {
        const bool stale = !std::exchange(job->wanted, false);
        if (stale)
            job->progress.cancel();
        return stale;
    });
}

void ThumbnailStore::clear()
{
    m_jobs.cancelAll();
    m_waiting.clear();
    m_made.clear();
}

void ThumbnailStore::keep(const ThumbnailRequest& request, Thumbnail thumbnail)
{
    constexpr qsizetype overhead = 512;
    m_waiting.remove(request);
    // One that the cache refused as too large would be asked for without end.
    const qsizetype cost = std::min(thumbnail.image.sizeInBytes() + overhead, m_made.maxCost());
    m_made.insert(request, new Thumbnail(std::move(thumbnail)), cost);
    m_arrived();
}

} // namespace tymbal
