#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <QStringList>

#include <vector>

namespace tymbal {

struct TextFile;

/// What the user says where a logger's table leaves it open. Empty text is no answer.
struct LoggerAnswers {
    QString column;    ///< the heading of the temperatures, or their column's number from 1
    QString dateOrder; ///< "dmy", "mdy" or "ymd"
    QString unit;      ///< "C" or "F"
    QString zone;      ///< of the times that name none: "UTC", "+02:00" or "Europe/Berlin"
};

/// A table that can be read in several ways. Read it again with one of the answers.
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
    QString source;    ///< as RecorderNotes::temperatureSource
    QStringList notes; ///< sentences on what was assumed or left out
};

/// Reads the table that a temperature logger or a spreadsheet saved. What the table says counts over `answers`.
/// Throws FileError, LoggerQuestion and Cancelled.
TemperatureLog readTemperatureLog(const QString& path, const LoggerAnswers& answers, const Progress& progress = {});
TemperatureLog readTemperatureLog(const TextFile& file, const LoggerAnswers& answers, const Progress& progress = {});

} // namespace tymbal
