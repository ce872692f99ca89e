#include "engine/store/annotations/RowReader.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/columns/ColumnJudge.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

/// Bands that all lie below this many hertz, under headings with no unit, may well be in kHz.
constexpr double lowestSureHz = 200;

QString timeWithinLimit()
{
    return QObject::tr("a time within a recording, up to the limit of %L1 seconds")
        .arg(static_cast<qint64>(latestSeconds));
}

/// A window may hold several species, with semicolons between their names.
void addEachNamed(Annotation window, std::vector<Annotation>& annotations)
{
    QStringList names = splitNames(window.text);
    names.removeAll(QString());
    names.removeDuplicates();
    for (const QString& name : names.empty() ? QStringList{window.text} : names) {
        window.text = name;
        annotations.push_back(window);
    }
}

} // namespace

RowReader::RowReader(const Table& table, TableLayout layout, const ReadOptions& options)
    : m_table(table),
      m_layout(std::move(layout)),
      m_options(options),
      m_guess(guessColumns(table, m_layout, options.choice)),
      m_verdicts(table, m_guess.roles, !m_layout.certain)
{
    checkAnnotationCount(table.path(), table.rows().size());
    settleUnits();
    askWhatIsOpen();
    settleNumbers();

    std::vector<bool> used(table.header().size());
    for (const qsizetype index : m_layout.spent + (m_guess.classes ? m_guess.classes->columns() : QList<qsizetype>())) {
        if (index >= 0 && index < table.header().size())
            used[index] = true;
    }
    for (const auto& [role, index] : m_guess.roles)
        used[index] = role != Role::Genus && !m_verdicts.columnsToKeep().contains(index);
    for (qsizetype other = 0; other < table.header().size(); ++other) {
        const QString& heading = table.header()[other];
        if (!used[other] && !heading.isEmpty())
            m_others.emplace_back(other, m_layout.pictures ? withoutControlPictures(heading) : heading);
    }
    m_layout.fromZero |= column(Role::Channel) >= 0 &&
                         std::ranges::any_of(table.rows(), [channels = column(Role::Channel)](const Table::Row& row) {
                             return row.cells.value(channels) == u"0";
                         });
}

void RowReader::settleUnits()
{
    const ColumnChoice& choice = m_options.choice;
    const std::optional<TimeUnit> startUnit = timeUnitIn(headingOf(Role::Start));
    for (const Role role : {Role::Start, Role::End, Role::Duration}) {
        const TimeUnit usual = startUnit.value_or(m_layout.timeUnit.value_or(TimeUnit::Seconds));
        m_timeUnits[role] = choice.timeUnit.value_or(timeUnitIn(headingOf(role)).value_or(usual));
    }
    const std::optional<FrequencyUnit> topUnit = frequencyUnitIn(headingOf(Role::High));
    for (const Role role : {Role::Low, Role::High}) {
        const FrequencyUnit usual = topUnit.value_or(m_layout.frequencyUnit.value_or(FrequencyUnit::Hertz));
        m_frequencyUnits[role] = choice.frequencyUnit.value_or(frequencyUnitIn(headingOf(role)).value_or(usual));
    }
    if (m_layout.certain)
        return;

    m_timeUnitIsOpen = !choice.timeUnit && !startUnit && mayCountSamples(m_table, m_guess.roles);
    if (!choice.frequencyUnit && !topUnit && column(Role::High) >= 0) {
        double highest = 0;
        for (auto row = m_table.rows().begin(); row != m_table.rows().end() && highest < lowestSureHz; ++row)
            highest = std::max(highest, numberIn((*row)[column(Role::High)]).value_or(0));
        if (highest > 0 && highest < lowestSureHz)
            m_doubtfulTop = highest;
    }
}

void RowReader::askWhatIsOpen() const
{
    const qsizetype starts = column(Role::Start);
    if (!m_layout.certain && !isChosen(Role::Start) && !m_guess.open.contains(Role::Start) &&
        mayBeClockTimes(m_table, starts)) {
        askAbout(
            Role::Start,
            QObject::tr("has %1 under %2, which may be a time of day; choose that column for the start only if it "
                        "counts from the start of the recording")
                .arg(quotedCell(sampleOf(m_table, starts).values.first()), quotedHeadings(m_table.header(), {starts})));
    }
    if (!m_guess.question.isEmpty())
        askUser(m_guess.question);
    if (m_timeUnitIsOpen)
        askUser(QObject::tr(
            "does not say whether its times, which are large whole numbers, are in seconds, milliseconds or samples"));
    if (m_doubtfulTop) {
        askUser(QObject::tr("does not say whether its frequencies, which reach only %L1, are in Hz or in kHz")
                    .arg(*m_doubtfulTop));
    }
}

void RowReader::settleNumbers()
{
    DecimalMark marks;
    for (const Role role : {Role::Start, Role::End, Role::Duration, Role::Low, Role::High}) {
        const qsizetype index = column(role);
        if (index < 0 || (m_timeUnits.contains(role) && m_timeUnits[role] == TimeUnit::Samples))
            continue;
        for (const Table::Row& row : m_table.rows()) {
            if (index < row.cells.size())
                marks.see(row.cells[index], row.line);
        }
    }
    m_decimalMark = marks.mark();
    const QString cell = marks.doubtfulCell();
    if (cell.isEmpty())
        return;
    if (marks.isMixed()) {
        throw FileError(m_table.path(),
                        QObject::tr("has both points and commas in its numbers, so %1 on line %2 can be "
                                    "read in two ways; save it with no separator for thousands")
                            .arg(quotedCell(cell), QString::number(marks.doubtfulLine())));
    }
    m_notes << QObject::tr("The comma in %1 is taken for a decimal mark.").arg(quotedCell(cell));
}

TablePreview RowReader::preview() const
{
    TablePreview top{previewOf(m_table),
                     m_guess.roles,
                     m_timeUnitIsOpen ? std::nullopt : std::optional(m_timeUnits.at(Role::Start)),
                     m_doubtfulTop ? FrequencyUnit::Kilohertz : m_frequencyUnits.at(Role::High),
                     m_doubtfulTop.has_value(),
                     m_guess.classes.has_value()};
    for (const RoleInfo& info : roles()) {
        ColumnPreview::Offer offer{info.id, info.title, info.role == Role::Start, column(info.role),
                                   m_guess.open.contains(info.role)};
        if (offer.open)
            offer.candidates = m_guess.open.at(info.role);
        else if (m_guess.likely.contains(info.role))
            offer.candidates = {offer.column};
        top.offers.push_back(offer);
    }
    return top;
}

void RowReader::askUser(const QString& cause) const
{
    throw AmbiguousTable(m_table.path(), cause, preview());
}

void RowReader::askAbout(Role role, const QString& cause) const
{
    TablePreview top = preview();
    ColumnPreview::Offer& offer = top.offers[static_cast<std::size_t>(role)];
    offer.open = true;
    offer.column = -1;
    throw AmbiguousTable(m_table.path(), cause, std::move(top));
}

AnnotationList RowReader::read(const Progress& progress) const
{
    AnnotationList list{.preview = preview(), .labelDoubt = m_guess.labelDoubt, .notes = m_notes + m_verdicts.notes()};
    if (!m_layout.certain)
        list.columnsTaken = list.preview.summary(m_guess.rivals);
    if (m_guess.classes && list.labelDoubt.isEmpty())
        list.notes << m_guess.classes->description();

    const qsizetype starts = column(Role::Start);
    const qsizetype ends = std::max(column(Role::End), column(Role::Duration));
    const bool listsNames =
        !m_layout.certain && !m_layout.rowForRow && column(Role::Confidence) < 0 && areWindows(m_table, m_guess.roles);
    int timelessLine = 0;
    int endlessLine = 0;
    list.annotations.reserve(m_table.rows().size());
    for (const Table::Row& row : m_table.rows()) {
        progress.advance(1.0 / static_cast<double>(m_table.rows().size()));
        const bool endless = isMissing(row[ends]);
        if (endless && !m_layout.rowForRow && isMissing(row[starts])) {
            timelessLine = timelessLine > 0 ? timelessLine : row.line;
            continue;
        }
        if (endless && endlessLine == 0)
            endlessLine = row.line;
        Annotation one = annotation(row);
        if (m_guess.classes)
            m_guess.classes->addEach(row, std::move(one), list.annotations);
        else if (listsNames && one.text.contains(';'))
            addEachNamed(std::move(one), list.annotations);
        else
            list.annotations.push_back(std::move(one));
        checkAnnotationCount(m_table.path(), list.annotations.size());
    }
    if (timelessLine > 0)
        list.notes << QObject::tr("Rows with no times, as on line %1, are left out.").arg(timelessLine);
    if (ends >= 0 && endlessLine > 0)
        list.notes << QObject::tr("Rows with no end, as on line %1, are taken for points.").arg(endlessLine);
    return list;
}

Annotation RowReader::annotation(const Table::Row& row) const
{
    const auto textOf = [&](Role role) {
        const QString cell = text(row, column(role));
        return !m_layout.certain && marksMissing(cell) ? QString() : cell;
    };
    Annotation result{.lowHz = hertz(row, Role::Low),
                      .highHz = hertz(row, Role::High),
                      .text = speciesName(textOf(Role::Genus), textOf(Role::Label)),
                      .file = textOf(Role::File),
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
        askAbout(end ? Role::End : Role::Duration, QObject::tr("has an end before its start on line %1").arg(row.line));
    if (result.endSeconds > latestSeconds)
        refuse(row, column(Role::Duration), timeWithinLimit());

    if (const auto channel = number(row, column(Role::Channel)))
        result.channel = static_cast<int>(std::clamp(*channel - (m_layout.fromZero ? 0 : 1), 0.0, 65535.0));
    m_verdicts.apply(row, result);
    if (column(Role::Certainty) >= 0)
        result.certainty =
            Certainty(std::max<qsizetype>(0, certaintyWords().indexOf(textOf(Role::Certainty).toLower())));
    result.otherColumns.reserve(m_others.size());
    for (const auto& [other, heading] : m_others)
        result.otherColumns.emplace_back(heading, text(row, other));
    return result;
}

QString RowReader::text(const Table::Row& row, qsizetype column) const
{
    if (column < 0)
        return {};
    const QString cell = m_layout.pictures ? withoutControlPictures(row.cells.value(column)) : row.cells.value(column);
    return m_layout.guarded ? withoutFormulaGuard(cell) : cell;
}

std::optional<double> RowReader::number(const Table::Row& row, qsizetype column) const
{
    const QString cell = column < 0 ? QString() : row[column];
    if (isMissing(cell))
        return std::nullopt;
    const std::optional<double> value = numberIn(cell, m_decimalMark);
    if (!value)
        refuse(row, column, QObject::tr("a number"));
    return value;
}

std::optional<double> RowReader::seconds(const Table::Row& row, Role role, const QString& file) const
{
    const QString cell = row[column(role)];
    if (isMissing(cell))
        return std::nullopt;
    const bool hasColons = cell.contains(':');
    std::optional<double> value = hasColons ? elapsedSecondsIn(cell) : numberIn(cell, m_decimalMark);
    if (!value)
        refuse(row, column(role), QObject::tr("a time within a recording"));
    if (const TimeUnit unit = hasColons ? TimeUnit::Seconds : m_timeUnits.at(role); unit == TimeUnit::Milliseconds) {
        *value /= 1000;
    } else if (unit == TimeUnit::Minutes) {
        *value *= 60;
    } else if (unit == TimeUnit::Samples) {
        const int rate = m_options.rateOf(file);
        if (rate <= 0)
            askUser(QObject::tr("gives times in samples, and the sample rate is not known"));
        // Samples are whole, so a mark before three digits parts thousands.
        value = std::max(numberIn(cell, '.'), numberIn(cell, ',')).value_or(0) / rate;
    }
    if (std::abs(*value) > latestSeconds)
        refuse(row, column(role), timeWithinLimit());
    return value;
}

std::optional<double> RowReader::hertz(const Table::Row& row, Role role) const
{
    const double scale = m_frequencyUnits.at(role) == FrequencyUnit::Kilohertz ? 1000 : 1;
    const double hz = number(row, column(role)).value_or(-1) * scale;
    if (hz > highestHz)
        refuse(row, column(role),
               QObject::tr("a frequency up to the limit of %L1 Hz").arg(static_cast<qint64>(highestHz)));
    return hz >= 0 ? std::optional(hz) : std::nullopt;
}

void RowReader::refuse(const Table::Row& row, qsizetype column, const QString& wanted) const
{
    const QString place =
        m_table.hasHeader()
            ? QObject::tr("line %1, under %2").arg(row.line).arg(quotedHeadings(m_table.header(), {column}))
            : QObject::tr("line %1").arg(row.line);
    const QString cause =
        QObject::tr("has %1 on %2, where there should be %3")
            .arg(row[column].isEmpty() ? QObject::tr("nothing") : quotedCell(row[column]), place, wanted);
    // Where the very first row fails, the fault may lie with the choice of the column.
    for (const auto& [role, index] : m_guess.roles) {
        if (index == column && &row == m_table.rows().data() && !m_layout.certain && !isChosen(role))
            askAbout(role, cause);
    }
    throw FileError(m_table.path(), cause);
}

} // namespace tymbal
