#pragma once

#include "engine/explore/SoundMap.h"

#include <QTimer>

namespace tymbal {

class Document;
class Jobs;

struct MapRequest {
    MapScope scope;
    std::optional<Band> band;
    MapPlan plan;
    MethodChoice method;

    bool operator==(const MapRequest&) const = default;
};

/// Makes a map of the open project in two jobs, its points and then their places, and keeps its labels up to date.
class MapRunner : public QObject {
    Q_OBJECT

public:
    MapRunner(Document& document, Jobs& jobs, QObject* parent);

    /// In place of any run in hand. Where only the method differs from the last, the points are kept.
    void start(const MapRequest& request);
    void cancel() { m_progress.cancel(); }
    bool isRunning() const { return m_running; }

    /// Null until there are points. It holds until the next pointsChanged().
    const SoundMap* map() const { return m_map ? &*m_map : nullptr; }
    /// Null unless the map has settled.
    const MapLayout* layout() const { return m_layout ? &*m_layout : nullptr; }
    /// What the map was made from.
    const MapRequest& request() const { return m_request; }
    /// Whether recordings or segments have come, gone or moved since.
    bool isOutdated() const { return m_outdated; }

signals:
    void runningChanged();
    void pointsChanged();
    /// A few times a second while the map settles, and once when it has.
    void placesChanged(const std::vector<tymbal::Place>& places, bool settled);
    /// The project has been edited, and the map's items have followed.
    void edited();
    void failed(const QString& message);

private:
    struct Mailbox;

    void takePoints(const MapRequest& request, SoundMap map);
    void layOut();
    void stopped(const QString& message);
    void setRunning(bool running);
    void follow(const Delta& delta);
    void forget();
    /// `action`, but only for as long as no other job has started.
    template <class Action>
    auto whileCurrent(Action action);

    Document& m_document;
    Jobs& m_jobs;
    Progress m_progress;
    int m_job = 0;
    bool m_running = false;
    std::optional<std::vector<Delta>> m_missedEdits; ///< while points are being made
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_polling;

    MapRequest m_request;
    std::optional<SoundMap> m_map;
    std::optional<MapLayout> m_layout;
    bool m_edited = false;
    bool m_outdated = false;
};

} // namespace tymbal
