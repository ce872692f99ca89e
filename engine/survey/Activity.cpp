#include "engine/survey/Activity.h"

#include "engine/core/text/Text.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/survey/SurveyDetections.h"

#include <QDateTime>

#include <set>

namespace tymbal {
namespace {

using Column = ActivityTable::Column;

constexpr int hoursPerDay = 24;
constexpr double hourSeconds = 3600;

class Tally {
public:
    explicit Tally(const ActivityOptions& options) : m_options(options) {}

    void add(const Recording& recording, const QString& site, std::span<const SurveyEntry> entries)
    {
        const QDateTime clock = wallClock(recording.notes);
        const double start = clock.toMSecsSinceEpoch() / 1000.0 + m_options.shiftHours * hourSeconds;
        // Shares out the time between two of the recording's frames among the columns that it lies in.
        const auto shareOut = [&](FrameRange range, const auto& take) {
            const int rate = recording.format.sampleRate;
            take(m_sites[site], toSeconds(range.length(), rate), true);
            const double from = start + toSeconds(range.start, rate);
            const double to = start + toSeconds(range.end, rate);
            for (qint64 hour = from / hourSeconds; clock.isValid() && hour >= 0 && hour * hourSeconds < to; ++hour) {
                const double seconds = std::min(to, (hour + 1) * hourSeconds) - std::max(from, hour * hourSeconds);
                take(m_hours[hour % hoursPerDay], seconds, hour * hourSeconds <= from);
                take(m_days[hour / hoursPerDay], seconds, hour * hourSeconds <= from);
            }
        };
        ++(clock.isValid() ? m_timedFiles : m_untimedFiles);
        shareOut(recording.format.whole(),
                 [](Column& column, double seconds, bool) { column.recordedSeconds += seconds; });
        for (const SurveyEntry& entry : entries) {
            if (!entry.counts(m_options.leastConfidence))
                continue;
            m_labels.insert(entry.label());
            shareOut(entry.detection.span.range, [&](Column& column, double seconds, bool first) {
                ActivityTable::Amount& amount = column.amounts[entry.label()];
                amount.detections += first ? 1 : 0;
                amount.seconds += seconds;
            });
        }
    }

    /// Labels that are not in `order` come last.
    Activity finish(QStringList order)
    {
        order.removeIf([this](const QString& label) { return m_labels.erase(label) == 0; });
        order += QStringList(m_labels.begin(), m_labels.end());
        Activity activity{.untimedFiles = m_untimedFiles};
        activity.byHour.labels = activity.byDate.labels = activity.bySite.labels = order;
        const auto put = [](ActivityTable& table, const QString& name, Column& column) {
            table.columns.emplace_back(std::move(column)).name = name;
        };
        for (int hour = 0; m_timedFiles > 0 && hour < hoursPerDay; ++hour)
            put(activity.byHour, QString::number(hour), m_hours[hour]);
        for (auto& [day, column] : m_days)
            put(activity.byDate, QDate(1970, 1, 1).addDays(day).toString(Qt::ISODate), column);
        for (auto& [site, column] : m_sites)
            put(activity.bySite, site, column);
        std::ranges::stable_sort(activity.bySite.columns, naturalLess, &Column::name);
        return activity;
    }

private:
    ActivityOptions m_options;
    std::array<Column, hoursPerDay> m_hours;
    std::map<qint64, Column> m_days; ///< since 1970
    std::map<QString, Column> m_sites;
    std::set<QString> m_labels;
    qint64 m_timedFiles = 0;
    qint64 m_untimedFiles = 0;
};

} // namespace

QByteArray ActivityTable::csv(Measure measure) const
{
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    CsvWriter writer;
    writer << QString(by == By::Hour ? "hour" : by == By::Date ? "date" : "site") << QString("hours_recorded");
    for (const QString& label : labels)
        writer << label;
    writer.endRow();
    for (const Column& column : columns) {
        writer << column.name << rounded(column.recordedSeconds / hourSeconds);
        for (const QString& label : labels) {
            // Where nothing was recorded, nothing is known, and that is no zero.
            const double none = column.recordedSeconds > 0 ? 0 : std::nan("");
            writer << (column.amounts.contains(label) ? rounded(column.amounts.at(label).in(measure)) : none);
        }
        writer.endRow();
    }
    return writer.bytes();
}

const ActivityTable& Activity::table(ActivityTable::By by) const
{
    return by == ActivityTable::By::Hour ? byHour : by == ActivityTable::By::Date ? byDate : bySite;
}

Activity summarise(const SurveyFile& survey, const ActivityOptions& options, const Progress& progress)
{
    Tally tally(options);
    forEachSurveyed(survey, progress, std::bind_front(&Tally::add, &tally));
    return tally.finish(survey.labels());
}

} // namespace tymbal
