#include "engine/store/annotations/ClassColumns.h"

#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double leastConfidence = 0.5;
constexpr double largestScore = 100;

bool isScore(const QString& value)
{
    return std::abs(numberIn(value).value_or(INFINITY)) <= largestScore;
}

} // namespace

std::optional<ClassColumns> ClassColumns::in(const Table& table, const ColumnRoles& taken, bool hasWords)
{
    QList<qsizetype> flags;
    QList<qsizetype> marked;
    QList<qsizetype> scores;
    bool anyFraction = false;
    bool anyOther = false;
    bool anyYes = false;
    for (qsizetype column = 0; table.hasHeader() && column < table.header().size(); ++column) {
        if (isTaken(taken, column) || table.header()[column].isEmpty())
            continue;
        const ColumnSample sample = sampleOf(table, column);
        const bool isClass = isName(table.header()[column]) && !namesMeasurement(sample.heading);
        if (sample.all(marksPresence))
            marked << column;
        // A class that the table never holds may be left blank.
        if (isClass && std::ranges::all_of(sample.values, isAnswer)) {
            flags << column;
            anyYes = anyYes || !sample.values.empty();
        }
        if (isClass && std::ranges::all_of(sample.values, isScore))
            scores << column;
        else
            anyOther = true;
        anyFraction = anyFraction || sample.any(isFraction);
    }
    if (!marked.empty() && !hasWords)
        return ClassColumns(table, marked);
    const bool windows = areWindows(table, taken);
    if (windows && anyFraction && !anyOther && !taken.contains(Role::Confidence)) {
        ClassColumns classes(table, scores);
        classes.m_scale.emplace(table, scores);
        return classes.m_scale->confidenceOf("0") ? std::optional(classes) : std::nullopt;
    }
    const bool areClasses = flags.size() > 1 ? windows || !hasWords : windows && !hasWords;
    return anyYes && areClasses ? std::optional(ClassColumns(table, flags)) : std::nullopt;
}

QString ClassColumns::description() const
{
    const QString headings = quotedHeadings(m_table->header(), m_columns);
    if (sampleOf(*m_table, m_columns.first()).all(marksPresence)) {
        return QObject::tr(
                   "Each row gives a label for each of these columns that holds POS, and a doubtful one for UNK: %1.")
            .arg(headings);
    }
    if (!m_scale)
        return QObject::tr("Each row gives a label for each of these columns that holds 1: %1.").arg(headings);
    const QString rule = QObject::tr("Each row gives a proposal for each of these columns whose confidence is at least "
                                     "one half: %1.");
    return (rule.arg(headings) + ' ' + m_scale->note(headings)).trimmed();
}

void ClassColumns::addEach(const Table::Row& row, Annotation stretch, std::vector<Annotation>& annotations) const
{
    for (const qsizetype column : m_columns) {
        const QString cell = row[column];
        if (cell == u"0" || cell == u"NEG" || isMissing(cell))
            continue;
        if (m_scale) {
            stretch.status = Status::Proposed;
            stretch.confidence = m_scale->confidenceOf(cell);
        }
        const std::optional<bool> present = marksPresence(cell) ? std::optional(true) : answerIn(cell);
        if (m_scale ? !stretch.confidence : !present) {
            throw FileError(
                m_table->path(),
                QObject::tr("has %1 on line %2, under %3, which is unlike the rest of that column")
                    .arg(quotedCell(cell), QString::number(row.line), quotedCell(m_table->header()[column])));
        }
        if (m_scale ? stretch.confidence >= leastConfidence : present == true) {
            stretch.text = m_table->header()[column];
            annotations.push_back(stretch);
            if (cell == u"UNK")
                annotations.back().certainty = Certainty::Doubtful;
        }
    }
    checkAnnotationCount(m_table->path(), annotations.size());
}

} // namespace tymbal
