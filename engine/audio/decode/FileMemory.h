#pragma once

#include "engine/audio/AudioStamp.h"

#include <QCache>

#include <mutex>

namespace tymbal {

/// Keeps what was found out about files, for as long as each stays unchanged; for use inside this module only. Views
/// and workers open a file many times, and only the first should pay for a search of it. Safe on any thread.
template <class Fact>
class FileMemory {
public:
    explicit FileMemory(qsizetype mostCost) : m_known(mostCost) {}

    /// `find` gives the fact and the cost of keeping it. Threads that ask at once may each call it.
    template <class Find>
    Fact recall(const QString& path, const Find& find)
    {
        const FileStamp stamp = readStamp(path);
        const QString key = QString("%1 %2 ").arg(stamp.modifiedMs).arg(stamp.digest) + path;
        if (const std::scoped_lock lock(m_mutex); const Fact* known = m_known.object(key))
            return *known;
        const auto [fact, cost] = find();
        const std::scoped_lock lock(m_mutex);
        m_known.insert(key, new Fact(fact), static_cast<qsizetype>(cost));
        return fact;
    }

private:
    std::mutex m_mutex;
    QCache<QString, Fact> m_known;
};

} // namespace tymbal
