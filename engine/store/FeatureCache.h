#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>

#include <memory>
#include <mutex>
#include <optional>

namespace tymbal {

class Database;

/// Keeps results that are slow to compute, by keys that name everything on which they depend. Past its size it forgets
/// the oldest. A value that fails its checksum is not found, and a damaged file is made anew. Nothing is lost without
/// it, so where its file cannot be written it keeps nothing and says nothing. Safe on several threads, and in several
/// programs, at once.
class FeatureCache {
public:
    static constexpr qint64 usualBytes = qint64{2} << 30;

    /// In the user's cache folder.
    static QString usualPath();

    explicit FeatureCache(QString path, qint64 mostBytes = usualBytes);
    ~FeatureCache();
    Q_DISABLE_COPY_MOVE(FeatureCache)

    std::optional<QByteArray> find(const QByteArray& key);
    /// Small values are written some hundreds at a time, and the last of them when the cache goes.
    void keep(const QByteArray& key, const QByteArray& value);

private:
    void open();
    void writeWaiting();
    template <class Work>
    void attempt(const Work& work);

    QString m_path;
    bool m_usable = true;
    std::mutex m_mutex;
    std::unique_ptr<Database> m_database;
    qint64 m_mostBytes;
    QList<QByteArray> m_waitingKeys; ///< from the oldest
    QHash<QByteArray, QByteArray> m_waiting;
    qint64 m_waitingBytes = 0;
};

} // namespace tymbal
