#include "engine/store/Sqlite.h"

#include "engine/core/Files.h"
#include "engine/core/system/Paths.h"

#include <QFileInfo>
#include <QObject>
#include <QScopeGuard>
#include <QtEndian>

#include <sqlite3.h>

#include <algorithm>
#include <array>

namespace tymbal {
namespace {

constexpr int busyTimeoutMs = 3000;

QString causeOf(int status, sqlite3* connection, bool project)
{
    switch (status) {
    case SQLITE_NOTADB:
        return project ? QObject::tr("is not a Tymbal project") : QObject::tr("is not a Tymbal survey");
    case SQLITE_CORRUPT:
        return QObject::tr("is damaged");
    case SQLITE_FULL:
        return QObject::tr("cannot be written, because the disk is full");
    case SQLITE_READONLY:
        return QObject::tr("cannot be written, because it or its folder is read-only");
    case SQLITE_IOERR:
        return QObject::tr("cannot be read or written; the disk may be full, failing or unplugged");
    case SQLITE_BUSY:
        return QObject::tr("is in use by another program");
    default:
        return (project ? QObject::tr("cannot be used as a project (%1)")
                        : QObject::tr("cannot be used as a survey (%1)"))
            .arg(QString::fromUtf8(sqlite3_errmsg(connection)));
    }
}

DatabaseError::Kind kindOf(int status)
{
    switch (status) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return DatabaseError::Kind::Busy;
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: // a table is missing
        return DatabaseError::Kind::Content;
    default:
        return DatabaseError::Kind::Disk;
    }
}

sqlite3_file* fileOf(sqlite3* connection)
{
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file;
}

/// A log left by a database that once had this name would be replayed into the new one.
void removeLogs(const QString& path)
{
    for (const char* suffix : {"-wal", "-shm", "-journal"})
        QFile::remove(path + suffix);
}

} // namespace

Database::Database(const QString& path, Holds holds) : m_path(path), m_holds(holds)
{
    open(path);
}

void Database::open(const QString& name)
{
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(pathForLibrary(name).toUtf8().constData(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, busyTimeoutMs);
}

void Database::run(const char* sql) const
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::attempt(const char* sql) const noexcept
{
    sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr);
}

qint64 Database::number(const char* sql) const
{
    Statement query(*this, sql);
    return query.step() ? query.integer(0) : 0;
}

void Database::switchToCopy()
{
    const Database original = std::move(*this);
    m_path = original.m_path;
    open({}); // without a name, SQLite makes a temporary database
    copyFrom(original);
}

void Database::copyFrom(const Database& source) const
{
    sqlite3_backup* backup = sqlite3_backup_init(m_connection.get(), "main", source.m_connection.get(), "main");
    check(sqlite3_errcode(m_connection.get()));
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    check(status);
}

QByteArray Database::fileBytes(qint64 offset, int most) const
{
    constexpr int primaryStatus = 0xff;
    sqlite3_file* file = fileOf(m_connection.get());
    sqlite3_int64 size = 0;
    check(file->pMethods->xFileSize(file, &size) & primaryStatus);
    QByteArray bytes(std::clamp<qint64>(size - offset, 0, most), '\0');
    check(file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), offset) & primaryStatus);
    return bytes;
}

quint32 Database::changeCounter() const
{
    return qFromBigEndian<quint32>(fileBytes(24, 4).leftJustified(4, '\0').constData());
}

bool Database::usesWriteAheadLog() const
{
    return fileBytes(18, 1) == "\2";
}

bool Database::lockUnread() const
{
    return std::ranges::all_of(
        std::array{SQLITE_LOCK_SHARED, SQLITE_LOCK_RESERVED, SQLITE_LOCK_EXCLUSIVE},
        [file = fileOf(m_connection.get())](int level) { return file->pMethods->xLock(file, level) == SQLITE_OK; });
}

bool Database::hasMoved() const
{
    int moved = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::abandonLog() const noexcept
{
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::check(int status) const
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        throw DatabaseError(m_path, causeOf(status, m_connection.get(), m_holds == Holds::Project), kindOf(status));
}

void Database::Close::operator()(sqlite3* connection) const
{
    sqlite3_close(connection);
}

void removeDatabase(const QString& path)
{
    QFile::remove(path);
    removeLogs(path);
}

void writeDatabase(const QString& path, const std::function<void(const QString&)>& fill)
{
    QFile draft(path + ".draft");
    const auto tidy = qScopeGuard([&] { draft.remove(); });
    removeLogs(draft.fileName());
    if (!draft.open(QIODevice::WriteOnly))
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(draft.errorString()));
    draft.close();
    try {
        fill(draft.fileName());
    } catch (const FileError& error) {
        throw FileError(path, error.cause());
    }

    removeLogs(path);
    replaceFile(path, draft.fileName());
}

Statement::Statement(const Database& database, const char* sql) : m_database(database)
{
    sqlite3_stmt* statement = nullptr;
    database.check(sqlite3_prepare_v2(database.m_connection.get(), sql, -1, &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::step()
{
    const int status = sqlite3_step(m_statement.get());
    m_database.check(status);
    return status == SQLITE_ROW;
}

std::optional<double> Statement::real(int column) const
{
    if (sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL)
        return std::nullopt;
    return sqlite3_column_double(m_statement.get(), column);
}

QString Statement::text(int column) const
{
    return text(column, {});
}

QString Statement::text(int column, const QString& likely) const
{
    const unsigned char* bytes = sqlite3_column_text(m_statement.get(), column);
    const QUtf8StringView view(reinterpret_cast<const char*>(bytes), sqlite3_column_bytes(m_statement.get(), column));
    if (view.isEmpty())
        return {};
    return QAnyStringView::equal(view, likely) ? likely : view.toString();
}

QByteArray Statement::bytes(int column) const
{
    const void* data = sqlite3_column_blob(m_statement.get(), column);
    return {static_cast<const char*>(data), sqlite3_column_bytes(m_statement.get(), column)};
}

void Statement::reset()
{
    sqlite3_reset(m_statement.get());
}

qint64 Statement::wholeNumber(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

void Statement::bindInteger(int index, qint64 value)
{
    sqlite3_bind_int64(m_statement.get(), index, value);
}

void Statement::bind(int index, const QString& value)
{
    if (value.isEmpty())
        sqlite3_bind_text(m_statement.get(), index, "", 0, SQLITE_STATIC);
    else
        sqlite3_bind_text16(m_statement.get(), index, value.constData(), 2 * value.size(), SQLITE_STATIC);
}

void Statement::bind(int index, const QByteArray& value)
{
    m_database.check(sqlite3_bind_blob64(m_statement.get(), index, value.constData(), value.size(), SQLITE_STATIC));
}

void Statement::bind(int index, const std::optional<double>& value)
{
    if (value)
        sqlite3_bind_double(m_statement.get(), index, *value);
    else
        sqlite3_bind_null(m_statement.get(), index);
}

void Statement::Finalise::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Transaction::Transaction(const Database& database) : m_database(database)
{
    m_database.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction()
{
    if (!m_committed)
        m_database.attempt("ROLLBACK");
}

void Transaction::commit()
{
    m_database.run("COMMIT");
    m_committed = true;
}

} // namespace tymbal
