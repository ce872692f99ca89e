#include "app/cli/AudioInput.h"

#include "app/cli/ColumnInput.h"
#include "engine/import/ChangedAudio.h"
#include "engine/measure/Temperatures.h"

namespace tymbal::cli {
namespace {

constexpr std::array topics = {std::pair("date-order", &LoggerAnswers::dateOrder),
                               std::pair("logger-unit", &LoggerAnswers::unit), std::pair("zone", &LoggerAnswers::zone)};

LoggerAnswers answersOf(const Arguments& arguments)
{
    if (arguments.has("date-order"))
        arguments.oneOf("date-order", {"dmy", "mdy", "ymd"});
    if (arguments.has("logger-unit"))
        arguments.oneOf("logger-unit", {"C", "F"});
    LoggerAnswers answers;
    for (const QString& choice : arguments.texts("logger-column")) {
        const QString role = choice.section('=', 0, 0);
        const bool namesRole = choice.contains('=') && loggerRoles().contains(role);
        answers.columns[namesRole ? role : "temperature"] = namesRole ? choice.section('=', 1) : choice;
    }
    for (const auto& [option, topic] : topics) {
        if (arguments.has(option))
            answers.*topic = arguments.text(option);
    }
    return answers;
}

UsageError withOptions(const LoggerQuestion& question)
{
    const QString option = std::ranges::find(topics, question.topic(), &decltype(topics)::value_type::second)->first;
    QStringList ways;
    for (const auto& [answer, text] : question.choices()) {
        const QString way = QString("\"--%1 %2\"").arg(option, answer);
        ways << (text == answer ? way : QObject::tr("%1 for %2").arg(way, text));
    }
    if (question.topic() == &LoggerAnswers::zone)
        ways << QObject::tr("\"--zone\" with the zone of the clock that names none");
    return UsageError(QObject::tr("%1; add %2").arg(question.message(), ways.join(QObject::tr(", or "))));
}

} // namespace

QCommandLineOption options::timeExpansion()
{
    return {"time-expansion",
            QObject::tr("Files play this many times slower than life, unless their metadata gives another factor."),
            "N", "1"};
}

QList<QCommandLineOption> options::temperatures()
{
    return {{"temperatures", QObject::tr("A temperature logger's table, to match with the recordings by time."), "CSV"},
            {"logger-column",
             QObject::tr(
                 "Its column of temperatures, by heading or number; or ROLE=COLUMN, which may be repeated. Roles: %1.")
                 .arg(loggerRoles().join(", ")),
             "COLUMN"},
            {"logger-unit", QObject::tr("C or F, where it names no unit."), "UNIT"},
            {"date-order", QObject::tr("dmy, mdy or ymd, where its dates leave that open."), "ORDER"},
            {"zone",
             QObject::tr("The time zone of the logger or the recordings, whichever names none: UTC, +02:00 or "
                         "Europe/Berlin."),
             "ZONE"}};
}

int timeExpansionOf(const Arguments& arguments)
{
    return static_cast<int>(arguments.wholeNumber("time-expansion", 1, AudioReader::mostExpansion));
}

void warn(Console& console, const QStringList& lines)
{
    for (const QString& line : lines) {
        if (!line.isEmpty())
            console.say(QObject::tr("Warning: %1").arg(line));
    }
}

void warnOfChangedAudio(Console& console, const Collection& collection)
{
    for (const QString& path : checkAudio(collection, {}).changed())
        warn(console, {QObject::tr("%1: has changed since it was labelled").arg(path)});
}

std::vector<Recording> withTemperatures(std::vector<Recording> recordings, const Arguments& arguments, Console& console)
try {
    if (!arguments.has("temperatures"))
        return recordings;
    TemperatureMatch match =
        matchTemperatures(arguments.text("temperatures"), answersOf(arguments), std::move(recordings));
    warn(console, match.unmatched);
    console.say(match.summary);
    return std::move(match.recordings);
} catch (const LoggerQuestion& question) {
    throw withOptions(question);
} catch (const ColumnQuestion& question) {
    throw UsageError(columnAdvice(question, "logger-column").message());
}

} // namespace tymbal::cli
