#pragma once

#include <QString>

#include <stdexcept>

namespace tymbal {

/// A failure whose message can be shown to the user as it is, as plain text.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A file that cannot be read or written. The message is "path: cause".
class FileError : public Error {
public:
    FileError(const QString& path, const QString& cause) : Error(path + ": " + cause), m_cause(cause) {}
    const QString& cause() const { return m_cause; }

private:
    QString m_cause;
};

/// A request that names something unknown, or gives a value out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Thrown by Progress to unwind work that the user has stopped. It is no Error, so handlers of those let it pass.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace tymbal
