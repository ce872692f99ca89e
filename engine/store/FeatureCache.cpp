#include "FeatureCache.h"

#include "Error.h"
#include "Sqlite.h"

#include <QDir>
#include <QStandardPaths>

namespace tymbal {

QString FeatureCache::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tymbal/features.sqlite";
}

FeatureCache::FeatureCache(const QString& path, qint64 mostBytes) : m_mostBytes(mostBytes)
{
    QFileInfo(path).dir().mkpath(".");
    QFile(path).open(QIODevice::NewOnly);
    try {
        m_database = std::make_unique<Database>(path);
        // An entry's `end` is the number of bytes that had been kept in all once it was, which orders them by age.
        m_database->run(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 10000;"
            "CREATE TABLE IF NOT EXISTS entry(end INTEGER PRIMARY KEY, key BLOB UNIQUE, value BLOB) STRICT");
    } catch (const FileError&) {
        m_database.reset();
    }
}

FeatureCache::~FeatureCache() = default;

template <class Work>
void FeatureCache::attempt(const Work& work)
{
    const std::scoped_lock lock(m_mutex);
    try {
        if (m_database)
            work(*m_database);
    } catch (const FileError&) {
        m_database.reset();
    }
}

std::optional<QByteArray> FeatureCache::find(const QByteArray& key)
{
    std::optional<QByteArray> value;
    attempt([&](const Database& database) {
        if (Statement row(database, "SELECT value FROM entry WHERE key = ?"); row.with(key).step())
            value = row.bytes(0);
    });
    return value;
}

void FeatureCache::keep(const QByteArray& key, const QByteArray& value)
{
    const qint64 size = key.size() + value.size();
    if (size > m_mostBytes / 4)
        return;
    attempt([&](const Database& database) {
        Transaction transaction(database);
        const qint64 end = database.number("SELECT coalesce(max(end), 0) FROM entry") + size;
        Statement(database, "DELETE FROM entry WHERE end <= ?").with(end - m_mostBytes).step();
        Statement(database, "REPLACE INTO entry VALUES(?, ?, ?)").with(end, key, value).step();
        transaction.commit();
    });
}

} // namespace tymbal
