#pragma once

#include "engine/core/Progress.h"
#include "engine/store/columns/ColumnQuestion.h"

#include <QStringList>

#include <set>
#include <vector>

namespace tymbal {

struct TextFile;

/// The ids of what a logger's columns can hold.
QStringList loggerRoles();

/// What the user says where a logger's table leaves it open. Empty text is no answer.
struct LoggerAnswers {
    ChosenColumns columns; ///< for loggerRoles()
    QString dateOrder;     ///< "dmy", "mdy" or "ymd"
    QString unit;          ///< "C" or "F"
    QString zone;          ///< of the times that name none: "UTC", "+02:00" or "Europe/Berlin"
    std::set<int> years;   ///< of the recordings, which tell whether 21.04.08 is in 2021 or in 2008
};

/// A table that can be read in several ways. Read it again with one of the answers. A zone need be none of them, and
/// there may be none to offer.
class LoggerQuestion : public FileError {
public:
    using Topic = QString LoggerAnswers::*;
    struct Choice {
        QString answer;
        QString text;
    };

    LoggerQuestion(const QString& path, const QString& cause, Topic topic, std::vector<Choice> choices)
        : FileError(path, cause), m_topic(topic), m_choices(std::move(choices))
    {
    }
    Topic topic() const { return m_topic; }
    const std::vector<Choice>& choices() const { return m_choices; }

private:
    Topic m_topic;
    std::vector<Choice> m_choices;
};

struct TemperatureLog {
    struct Reading {
        qint64 seconds = 0; ///< since 1970: in UTC where the log is zoned, else on the logger's own clock
        double celsius = 0;
    };

    QString path;
    std::vector<Reading> readings; ///< at least one, in order of time, and one for each time
    bool zoned = false;
    /// Whether its zone is stated by the name of a local time, as CEST is.
    bool inLocalTime = false;
    /// The zones that the table itself points to, for a clock that names none: the recorder's where the log is zoned,
    /// and else the logger's. Each text says when that zone is right.
    std::vector<LoggerQuestion::Choice> likelyZones;
    ColumnPreview columns;
    QString source;    ///< as RecorderNotes::temperatureSource
    QStringList notes; ///< sentences on what was assumed or left out
};

/// Reads the table that a temperature logger or a spreadsheet saved. What the table says counts over `answers`.
/// Throws FileError, ColumnQuestion, LoggerQuestion, Cancelled, and UsageError for a column that the table lacks.
TemperatureLog readTemperatureLog(const QString& path, const LoggerAnswers& answers, const Progress& progress = {});
TemperatureLog readTemperatureLog(const TextFile& file, const LoggerAnswers& answers, const Progress& progress = {});

} // namespace tymbal
