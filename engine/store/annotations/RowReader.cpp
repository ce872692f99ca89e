#include "engine/store/annotations/RowReader.h"

#include "engine/core/text/Text.h"
#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr qsizetype previewRows = 50;
constexpr qsizetype longestQuote = 40;
/// Bands that all lie below this many hertz, under headings with no unit, may well be in kHz.
constexpr double lowestSureHz = 200;

QString quoted(const QString& text)
{
    return '"' + text.left(longestQuote).simplified() + (text.size() > longestQuote ? "…\"" : "\"");
}

QString headingsOf(const Table& table, const QList<qsizetype>& columns)
{
    QStringList headings;
    for (const qsizetype column : columns)
        headings << quoted(table.header()[column]);
    return listed(headings);
}

qsizetype chosenColumn(const Table& table, const QString& name)
{
    if (const qsizetype number = name.toLongLong(); number >= 1 && number <= table.header().size())
        return number - 1;
    if (const qsizetype exact = table.header().indexOf(name); exact >= 0)
        return exact;
    if (const qsizetype column = table.firstColumn({name}); column >= 0 || name == "none")
        return column;
    throw UsageError(QObject::tr("%1 has no column %2; its columns are: %3")
                         .arg(table.path(), quoted(name), listed(table.header(), previewRows)));
}

} // namespace

RowReader::RowReader(const Table& table, TableLayout layout, const ReadOptions& options)
    : m_table(table), m_layout(std::move(layout)), m_options(options)
{
    checkAnnotationCount(table.path(), table.rows().size());
    follow(options.choice);
    for (const Role role : {Role::Start, Role::End, Role::Duration})
        m_timeUnits[role] = timeUnit(role);
    for (const Role role : {Role::Low, Role::High}) {
        const auto named = frequencyUnitIn(table.keys().value(column(role)));
        m_frequencyUnits[role] = options.choice.frequencyUnit.value_or(named.value_or(FrequencyUnit::Hertz));
    }
    settleLabel();
    settleNumbers();
    settleTimes();
    for (qsizetype other = 0; other < table.header().size(); ++other) {
        const QString& heading = table.header()[other];
        if (!isTaken(m_layout.roles, other) && !m_layout.spent.contains(other) && !heading.isEmpty())
            m_others.emplace_back(other, m_layout.pictures ? withoutControlPictures(heading) : heading);
    }
    m_layout.fromZero |= std::ranges::any_of(
        table.rows(), [&](const Table::Row& row) { return row.cells.value(column(Role::Channel)) == u"0"; });
}

void RowReader::follow(const ColumnChoice& choice)
{
    ColumnRoles& taken = m_layout.roles;
    std::erase_if(taken,
                  [&](const auto& entry) { return entry.second < 0 || entry.second >= m_table.header().size(); });
    for (const auto& [role, name] : choice.columns) {
        const qsizetype chosen = chosenColumn(m_table, name);
        const Role wanted = role;
        std::erase_if(taken, [&](const auto& entry) {
            return entry.first == wanted || (entry.second == chosen && !isChosen(entry.first));
        });
        if (chosen >= 0)
            taken[role] = chosen;
    }
    if (isChosen(Role::Duration) && !isChosen(Role::End) && taken.contains(Role::Duration))
        taken.erase(Role::End);
}

void RowReader::settleLabel()
{
    const QString key = m_table.keys().value(column(Role::Label));
    if (m_layout.certain || isChosen(Role::Label) || key == "label" || key == "annotation")
        return;
    const bool named = column(Role::Label) >= 0;
    QList<qsizetype> rivals = labelCandidates(m_table, m_layout.roles, named);
    rivals.removeIf([&](qsizetype rival) { return m_layout.spent.contains(rival); });
    if (rivals.empty())
        return;
    if (named) {
        m_labelDoubt = QObject::tr("The labels are taken from %1, and not from %2.")
                           .arg(headingsOf(m_table, {column(Role::Label)}), headingsOf(m_table, rivals));
        return;
    }
    m_layout.roles[Role::Label] = rivals.first();
    if (rivals.size() > 1)
        askUser(QObject::tr("has several columns that could be the labels: %1").arg(headingsOf(m_table, rivals)));
    m_labelDoubt =
        QObject::tr("The labels are taken from %1, the only column of words.").arg(headingsOf(m_table, rivals));
}

void RowReader::settleTimes()
{
    if (m_table.rows().empty() || (m_layout.certain && column(Role::Start) >= 0))
        return;
    const bool named = infoOf(Role::Start).keys.contains(m_table.keys().value(column(Role::Start)));
    if (column(Role::Start) < 0 || (!named && !isChosen(Role::Start))) {
        askUser(m_table.hasHeader() ? QObject::tr("has no heading that names the start times")
                                    : QObject::tr("has no header row to say what its columns are"));
    }
    if (column(Role::End) < 0 && column(Role::Duration) < 0 && !isChosen(Role::End) && !isChosen(Role::Start)) {
        for (qsizetype other = 0; other < m_table.header().size(); ++other) {
            if (!isTaken(m_layout.roles, other) && !m_layout.spent.contains(other) && holdsNumbers(m_table, other))
                askUser(QObject::tr("has no heading that names the end times or the durations"));
        }
    }
    if (!m_options.choice.frequencyUnit && !frequencyUnitIn(m_table.keys().value(column(Role::High)))) {
        double highest = 0;
        for (const Table::Row& row : m_table.rows())
            highest = std::max(highest, number(row, column(Role::High)).value_or(0));
        if (highest > 0 && highest < lowestSureHz) {
            m_frequencyUnits[Role::Low] = m_frequencyUnits[Role::High] = FrequencyUnit::Kilohertz;
            askUser(QObject::tr("does not say whether its frequencies, which reach only %L1, are in Hz or in kHz")
                        .arg(highest));
        }
    }
}

void RowReader::settleNumbers()
{
    DecimalMark marks;
    for (const Role role : {Role::Start, Role::End, Role::Duration, Role::Low, Role::High}) {
        const qsizetype index = column(role);
        if (index < 0 || (m_timeUnits.contains(role) && m_timeUnits[role] == TimeUnit::Samples))
            continue;
        for (const Table::Row& row : m_table.rows())
            marks.see(row.cells.value(index), row.line);
    }
    m_decimalMark = marks.mark();
    const QString cell = marks.doubtfulCell();
    if (cell.isEmpty())
        return;
    if (marks.isMixed()) {
        throw FileError(m_table.path(),
                        QObject::tr("has both points and commas in its numbers, so %1 on line %2 can be "
                                    "read in two ways; save it with no separator for thousands")
                            .arg(quoted(cell), QString::number(marks.doubtfulLine())));
    }
    m_notes << QObject::tr("The comma in %1 is taken for a decimal mark.").arg(quoted(cell));
}

TimeUnit RowReader::timeUnit(Role role) const
{
    if (m_options.choice.timeUnit)
        return *m_options.choice.timeUnit;
    const auto named = [&](Role which) { return timeUnitIn(m_table.keys().value(column(which))); };
    return named(role).value_or(named(Role::Start).value_or(TimeUnit::Seconds));
}

TablePreview RowReader::preview() const
{
    TablePreview top{
        m_table.header(), {}, m_layout.roles, m_timeUnits.at(Role::Start), m_frequencyUnits.at(Role::High)};
    for (const Table::Row& row :
         std::span(m_table.rows()).first(std::min<qsizetype>(std::ssize(m_table.rows()), previewRows)))
        top.rows << row.cells;
    return top;
}

void RowReader::askUser(const QString& cause) const
{
    throw AmbiguousTable(m_table.path(), cause, preview());
}

AnnotationList RowReader::read(const Progress& progress) const
{
    AnnotationList list{.preview = preview(), .labelDoubt = m_labelDoubt, .notes = m_notes};
    list.annotations.reserve(m_table.rows().size());
    for (const Table::Row& row : m_table.rows()) {
        progress.advance(1.0 / static_cast<double>(m_table.rows().size()));
        list.annotations.push_back(annotation(row));
    }
    const qsizetype ends = std::max(column(Role::End), column(Role::Duration));
    const auto endless =
        std::ranges::find_if(m_table.rows(), [&](const Table::Row& row) { return isMissing(row[ends]); });
    if (ends >= 0 && endless != m_table.rows().end())
        list.notes << QObject::tr("Rows with no end, as on line %1, are taken for points.").arg(endless->line);
    return list;
}

qsizetype RowReader::column(Role role) const
{
    const auto found = m_layout.roles.find(role);
    return found == m_layout.roles.end() ? -1 : found->second;
}

Annotation RowReader::annotation(const Table::Row& row) const
{
    const auto textOf = [&](Role role) { return text(row, column(role)); };
    Annotation result{.lowHz = hertz(row, Role::Low),
                      .highHz = hertz(row, Role::High),
                      .text = textOf(Role::Label),
                      .file = textOf(Role::File),
                      .confidence = confidenceIn(textOf(Role::Confidence)),
                      .source = textOf(Role::Source),
                      .tier = textOf(Role::Tier),
                      .note = textOf(Role::Note),
                      .songType = textOf(Role::SongType),
                      .origin = {row.line}};

    const std::optional<double> start = seconds(row, Role::Start, result.file);
    if (!start)
        refuse(row, column(Role::Start), QObject::tr("a start time"));
    result.startSeconds = *start;
    const std::optional<double> end = seconds(row, Role::End, result.file);
    result.endSeconds = end ? *end : *start + seconds(row, Role::Duration, result.file).value_or(0);
    if (result.endSeconds < result.startSeconds)
        askUser(QObject::tr("has an end before its start on line %1").arg(row.line));
    if (result.endSeconds > latestSeconds)
        refuse(row, column(Role::Duration), QObject::tr("a time within a recording"));

    if (const auto channel = number(row, column(Role::Channel)))
        result.channel = static_cast<int>(std::clamp(*channel - (m_layout.fromZero ? 0 : 1), 0.0, 65535.0));
    const qsizetype status = statusWords().indexOf(textOf(Role::Status).toLower());
    result.status = status >= 0 ? Status(status) : (result.confidence ? Status::Proposed : Status::Confirmed);
    result.certainty = Certainty(std::max<qsizetype>(0, certaintyWords().indexOf(textOf(Role::Certainty).toLower())));
    result.otherColumns.reserve(m_others.size());
    for (const auto& [other, heading] : m_others)
        result.otherColumns.emplace_back(heading, text(row, other));
    return result;
}

QString RowReader::text(const Table::Row& row, qsizetype column) const
{
    const QString cell = m_layout.pictures ? withoutControlPictures(row.cells.value(column)) : row.cells.value(column);
    return m_layout.guarded ? withoutFormulaGuard(cell) : cell;
}

std::optional<double> RowReader::number(const Table::Row& row, qsizetype column) const
{
    const QString cell = row[column];
    if (isMissing(cell))
        return std::nullopt;
    const std::optional<double> value = numberIn(cell, m_decimalMark);
    if (!value)
        refuse(row, column, QObject::tr("a number"));
    return value;
}

std::optional<double> RowReader::seconds(const Table::Row& row, Role role, const QString& file) const
{
    std::optional<double> value = number(row, column(role));
    if (!value)
        return std::nullopt;
    if (const TimeUnit unit = m_timeUnits.at(role); unit == TimeUnit::Milliseconds) {
        *value /= 1000;
    } else if (unit == TimeUnit::Samples) {
        const int rate = m_options.rateOf(file);
        if (rate <= 0)
            askUser(QObject::tr("gives times in samples, and the sample rate is not known"));
        // Samples are whole, so a mark before three digits parts thousands.
        const QString cell = row[column(role)];
        value = std::max(numberIn(cell, '.'), numberIn(cell, ',')).value_or(0) / rate;
    }
    if (std::abs(*value) > latestSeconds)
        refuse(row, column(role), QObject::tr("a time within a recording"));
    return value;
}

std::optional<double> RowReader::hertz(const Table::Row& row, Role role) const
{
    const double scale = m_frequencyUnits.at(role) == FrequencyUnit::Kilohertz ? 1000 : 1;
    const double hz = number(row, column(role)).value_or(-1) * scale;
    if (hz > highestHz)
        refuse(row, column(role), QObject::tr("a frequency"));
    return hz >= 0 ? std::optional(hz) : std::nullopt;
}

void RowReader::refuse(const Table::Row& row, qsizetype column, const QString& wanted) const
{
    const QString place = m_table.hasHeader()
                              ? QObject::tr("line %1, under %2").arg(row.line).arg(headingsOf(m_table, {column}))
                              : QObject::tr("line %1").arg(row.line);
    throw FileError(m_table.path(),
                    QObject::tr("has %1 on %2, where there should be %3")
                        .arg(row[column].isEmpty() ? QObject::tr("nothing") : quoted(row[column]), place, wanted));
}

} // namespace tymbal
