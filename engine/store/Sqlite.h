#pragma once

#include "engine/core/Error.h"

#include <functional>
#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace tymbal {

class DatabaseError : public FileError {
public:
    enum class Kind {
        Busy,    ///< another connection has it locked
        Disk,    ///< it cannot be reached, read or written
        Content, ///< it is damaged, or holds something else
    };

    DatabaseError(const QString& path, const QString& cause, Kind kind) : FileError(path, cause), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// A connection to an SQLite file that exists. Failures throw DatabaseError. One thread at a time may use it.
class Database {
public:
    enum class Holds { Project, Survey }; ///< for messages

    explicit Database(const QString& path, Holds holds = Holds::Project);

    void run(const char* sql) const;
    /// As run(), for tidying up that may fail without harm.
    void attempt(const char* sql) const noexcept;
    /// The first cell of the first row.
    qint64 number(const char* sql) const;
    /// Carries on in a private copy, which goes when this does. The file is left as it is.
    void switchToCopy();
    /// Puts a copy of `source` in place of all that this holds.
    void copyFrom(const Database& source) const;

    /// Bytes of the file itself, whatever its log holds. To read them with QFile would release this program's locks.
    QByteArray fileBytes(qint64 offset, int most) const;
    /// The file's header counts the transactions that were written without a write-ahead log.
    quint32 changeCounter() const;
    bool usesWriteAheadLog() const;
    /// Locks the file without reading it or replaying a log, until this goes. False where anyone else is using it.
    bool lockUnread() const;
    /// Whether its path has come to name another file, or none.
    bool hasMoved() const;
    /// Closing will not write the write-ahead log into the file.
    void abandonLog() const noexcept;

private:
    friend class Statement;
    struct Close {
        void operator()(sqlite3* connection) const;
    };
    using Connection = std::unique_ptr<sqlite3, Close>;

    void open(const QString& name);
    void check(int status) const;

    QString m_path;
    Holds m_holds;
    Connection m_connection;
};

/// Deletes a database and its logs.
void removeDatabase(const QString& path);

/// Lets `fill` make a database in an empty file, which then takes the place of any at `path`. So a database is never
/// seen half made. No one else may be writing to `path`. Throws FileError.
void writeDatabase(const QString& path, const std::function<void(const QString&)>& fill);

/// A prepared statement. Values are always bound, never spliced into its text.
class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts the statement anew with these values for its parameters. Strings must outlive its run.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        reset();
        int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    /// Runs on to the next row; false at the end.
    bool step();

    /// The cells of the current row. An Integer may be an enumeration.
    template <class Integer = qint64>
    Integer integer(int column) const
    {
        return static_cast<Integer>(wholeNumber(column));
    }
    std::optional<double> real(int column) const;
    QString text(int column) const;
    /// As text(), but shares `likely`'s memory where the two are equal.
    QString text(int column, const QString& likely) const;
    QByteArray bytes(int column) const;

private:
    struct Finalise {
        void operator()(sqlite3_stmt* statement) const;
    };

    void reset();
    qint64 wholeNumber(int column) const;
    void bindInteger(int index, qint64 value);
    void bind(int index, const QString& value);
    void bind(int index, const QByteArray& value);
    void bind(int index, const std::optional<double>& value);
    template <class Integer>
        requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
    void bind(int index, Integer value)
    {
        bindInteger(index, static_cast<qint64>(value));
    }

    const Database& m_database;
    std::unique_ptr<sqlite3_stmt, Finalise> m_statement;
};

/// Takes back all that was written since its start, unless it is committed.
class Transaction {
public:
    explicit Transaction(const Database& database);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    const Database& m_database;
    bool m_committed = false;
};

} // namespace tymbal
