#include "engine/store/FeatureCache.h"

#include "engine/core/system/UserFolders.h"
#include "engine/store/Sqlite.h"

#include <QDir>

namespace tymbal {
namespace {

// An entry's `end` is the number of bytes that had been kept in all once it was, which orders them by age. The table
// `entry` is that of Tymbal 0.1.0, which has no checksums.
constexpr const char* setUp = R"(
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 10000; PRAGMA secure_delete = OFF;
DROP TABLE IF EXISTS entry;
CREATE TABLE IF NOT EXISTS checked_entry(end INTEGER PRIMARY KEY, key BLOB UNIQUE, checksum INTEGER, value BLOB) STRICT;
)";

/// A transaction costs as much as the features of a short clip.
constexpr qint64 batchBytes = 1 << 20;

qint64 checksumOf(const QByteArray& key, const QByteArray& value)
{
    return static_cast<qint64>(qHashMulti(0, key, value));
}

} // namespace

QString FeatureCache::usualPath()
{
    return userCacheFolder() + "/features.sqlite";
}

FeatureCache::FeatureCache(QString path, qint64 mostBytes) : m_path(std::move(path)), m_mostBytes(mostBytes) {}

FeatureCache::~FeatureCache()
{
    writeWaiting();
}

void FeatureCache::open()
{
    QFileInfo(m_path).dir().mkpath(".");
    QFile(m_path).open(QIODevice::NewOnly);
    m_database = std::make_unique<Database>(m_path);
    m_database->run(setUp);
}

template <class Work>
void FeatureCache::attempt(const Work& work)
{
    for (bool rebuilt = false; m_usable; rebuilt = true) {
        try {
            if (!m_database)
                open();
            return work(*m_database);
        } catch (const DatabaseError& error) {
            m_database.reset();
            m_usable = !rebuilt && error.kind() == DatabaseError::Kind::Content;
            if (m_usable)
                removeDatabase(m_path);
        }
    }
}

std::optional<QByteArray> FeatureCache::find(const QByteArray& key)
{
    std::optional<QByteArray> value;
    qint64 checksum = 0;
    std::unique_lock lock(m_mutex);
    if (const auto waiting = m_waiting.constFind(key); m_database && waiting != m_waiting.cend())
        return *waiting;
    attempt([&](const Database& database) {
        if (Statement row(database, "SELECT checksum, value FROM checked_entry WHERE key = ?"); row.with(key).step()) {
            checksum = row.integer(0);
            value = row.bytes(1);
        }
    });
    lock.unlock();
    return value && checksumOf(key, *value) == checksum ? value : std::nullopt;
}

void FeatureCache::keep(const QByteArray& key, const QByteArray& value)
{
    const qint64 size = key.size() + value.size();
    if (size > m_mostBytes / 4)
        return;
    const std::scoped_lock lock(m_mutex);
    m_waitingKeys << key;
    m_waiting[key] = value;
    m_waitingBytes += size;
    if (!m_database || m_waitingBytes >= std::min(batchBytes, m_mostBytes / 4))
        writeWaiting();
}

void FeatureCache::writeWaiting()
{
    if (m_waitingKeys.empty())
        return;
    attempt([&](const Database& database) {
        Transaction transaction(database);
        qint64 end = database.number("SELECT coalesce(max(end), 0) FROM checked_entry");
        Statement(database, "DELETE FROM checked_entry WHERE end <= ?").with(end + m_waitingBytes - m_mostBytes).step();
        Statement replace(database, "REPLACE INTO checked_entry VALUES(?, ?, ?, ?)");
        for (const QByteArray& key : std::as_const(m_waitingKeys)) {
            const QByteArray& value = m_waiting[key];
            end += key.size() + value.size();
            replace.with(end, key, checksumOf(key, value), value).step();
        }
        transaction.commit();
    });
    m_waitingKeys.clear();
    m_waiting.clear();
    m_waitingBytes = 0;
}

} // namespace tymbal
