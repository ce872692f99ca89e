#include "engine/store/annotations/Verdicts.h"

#include "engine/store/columns/ColumnQuestion.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

#include <cmath>

namespace tymbal {
namespace {

constexpr double highestRating = 10;
/// A logit of 25 is a probability within 1e-10 of 1, and no table lists only percentages below it.
constexpr double highestLogit = 25;

/// With a per cent sign, it is divided by 100.
std::optional<double> scoreIn(QStringView cell)
{
    const bool percent = cell.endsWith(u'%');
    const QStringView digits = percent ? cell.chopped(1).trimmed() : cell;
    const std::optional<double> number = numberIn(digits, digits.contains(u',') ? ',' : '.');
    return number && percent ? std::optional(*number / 100) : number;
}

bool isUnconfirmed(const QString& cell)
{
    static const QStringList words =
        wordsOf("proposed predicted detected unconfirmed unverified unvalidated unreviewed");
    return words.contains(cell, Qt::CaseInsensitive);
}

bool confirms(const QString& cell)
{
    return statusIn(cell) == Status::Confirmed || answerIn(cell) == true;
}

bool namesMachine(const Heading& heading)
{
    return heading.hasAny(machineWords());
}

} // namespace

const QStringList& machineWords()
{
    static const QStringList words =
        wordsOf("prediction predictions predicted pred auto autoid automatic automated machine classifier detected "
                "suggested proposed top tadarida birdnet perch");
    return words;
}

ColumnRole confidenceRole()
{
    return {.id = "confidence",
            .title = QObject::tr("Confidence"),
            .names = {wordsOf("confidence conf confiance confianza konfidenz"), wordsOf("classprob classscore"),
                      wordsOf("probability prob proba probabilite probabilidad wahrscheinlichkeit posterior"),
                      wordsOf("score logit likelihood"),
                      wordsOf("similarity certainty accuracy softmax sigmoid activation prediction pred p")},
            .fillers = wordsOf("s"),
            .barred = wordsOf("threshold cutoff interval"),
            .fit =
                [](const ColumnSample& column) {
                    const auto isScore = [](const QString& value) { return scoreIn(value) || statusIn(value); };
                    const auto isNumber = [](const QString& value) { return scoreIn(value).has_value(); };
                    if (!column.most(isScore) || !column.any(isNumber))
                        return ColumnFit::No;
                    // "min_conf" is a setting, and "max_score" a score.
                    return column.heading.hasAny({"min", "minimum"}) ? ColumnFit::Weak : ColumnFit::Good;
                },
            .asksOnTie = false,
            .wholeNames = {"p", "pred", "prediction", "accuracy"}};
}

ColumnRole statusRole()
{
    static const QStringList answered = wordsOf("confirmed verified validated correct verification validation");
    ColumnRole role{.id = "status",
                    .title = QObject::tr("Status"),
                    .names = {wordsOf("status"), answered, wordsOf("review origin method")},
                    .barred = wordsOf("not auto by need needs to"),
                    .demand = Demand::Wanted,
                    .asksOnTie = false};
    role.fit = [named = role](const ColumnSample& column) {
        if (!named.isNamedBy(column.heading))
            return column.all(isStatus) && column.any(isUnconfirmed) ? ColumnFit::Good : ColumnFit::No;
        const bool yesOrNo = column.heading.hasAny(answered) && column.most(isAnswer);
        return yesOrNo || column.any(isStatus) ? ColumnFit::Good : ColumnFit::No;
    };
    return role;
}

std::optional<double> confidenceIn(QStringView cell)
{
    const double score = scoreIn(cell).value_or(-1);
    return score >= 0 && score <= 1 ? std::optional(score) : std::nullopt;
}

bool namesMeasurement(const Heading& heading)
{
    static const QStringList words =
        wordsOf("db dbfs hz khz freq frequency snr rms amplitude power energy level peak entropy index mean median "
                "temp temperature count number id selec selection value");
    return heading.hasAny(words);
}

bool isConfidence(const QString& cell)
{
    return confidenceIn(cell).has_value();
}

bool isStatus(const QString& cell)
{
    return statusIn(cell).has_value();
}

bool isAnswer(const QString& cell)
{
    return answerIn(cell).has_value();
}

bool marksPresence(const QString& cell)
{
    return cell == u"POS" || cell == u"NEG" || cell == u"UNK";
}

bool isFraction(const QString& cell)
{
    const double number = scoreIn(cell).value_or(0);
    return number != std::floor(number);
}

std::optional<Status> statusIn(const QString& cell)
{
    static const QStringList persons = wordsOf("confirmed verified validated correct annotated manual human");
    static const QStringList others = wordsOf("auto automatic machine model pending rejected incorrect missed");
    if (persons.contains(cell, Qt::CaseInsensitive))
        return Status::Confirmed;
    if (isUnconfirmed(cell) || others.contains(cell, Qt::CaseInsensitive))
        return Status::Proposed;
    return std::nullopt;
}

ScoreScale::ScoreScale(const Table& table, const QList<qsizetype>& columns)
{
    for (const Table::Row& row : table.rows()) {
        for (const qsizetype column : columns) {
            if (const std::optional<double> score = scoreIn(row[column])) {
                m_lowest = std::min(m_lowest, *score);
                m_highest = std::max(m_highest, *score);
                m_whole = m_whole && *score == std::floor(*score);
            }
        }
    }
    const QString heading = columns.size() == 1 ? table.keys().value(columns.first()) : QString();
    const bool inPercent = heading.contains('%') || heading.contains("percent") || heading.endsWith("pct");
    if (heading.contains("logit"))
        m_kind = Kind::Logit;
    else if (m_lowest >= 0 && m_highest <= 1)
        m_kind = Kind::Fraction;
    else if (m_lowest >= 0 && m_highest <= 100 && (inPercent || m_highest > highestLogit))
        m_kind = Kind::Percentage;
    else
        m_kind = m_highest <= highestLogit && !m_whole ? Kind::Logit : Kind::Unknown;
}

bool ScoreScale::isRating() const
{
    return !isEmpty() && m_whole && m_lowest >= 0 && m_highest <= highestRating && m_kind != Kind::Logit;
}

std::optional<double> ScoreScale::confidenceOf(const QString& cell) const
{
    if (m_kind == Kind::Fraction || cell.endsWith('%'))
        return confidenceIn(cell);
    const std::optional<double> score = scoreIn(cell);
    if (!score || m_kind == Kind::Unknown)
        return std::nullopt;
    return m_kind == Kind::Percentage ? *score / 100 : 1 / (1 + std::exp(-*score));
}

QString ScoreScale::note(const QString& headings) const
{
    switch (m_kind) {
    case Kind::Percentage:
        return QObject::tr("The scores under %1 are taken for percentages.").arg(headings);
    case Kind::Logit:
        return QObject::tr("The scores under %1 are taken for logits, and give confidences from 0 to 1.").arg(headings);
    case Kind::Unknown:
        return QObject::tr("The scores under %1 are on no known scale, and give no confidence.").arg(headings);
    default:
        return {};
    }
}

Verdicts::Verdicts(const Table& table, const ColumnRoles& taken, bool judged)
    : m_scores(columnOf(taken, Role::Confidence)),
      m_statuses(columnOf(taken, Role::Status)),
      m_manual(columnOf(taken, Role::ManualLabel)),
      m_scale(table, m_scores < 0 ? QList<qsizetype>() : QList{m_scores})
{
    // In Tymbal's own tables, one mistyped confidence must not change the others.
    const QString note = m_scale.note(quotedHeadings(table.header(), {m_scores}));
    m_scaled = !note.isEmpty() && (judged || m_statuses < 0);
    if (m_scaled) {
        m_notes << note;
        m_kept << m_scores;
    }
    const qsizetype labels = columnOf(taken, Role::Label);
    if (m_manual >= 0)
        m_kept << labels;
    if (!judged)
        return;

    const ColumnSample statuses = sampleOf(table, m_statuses);
    if (statuses.any([](const QString& value) { return !statusWords().contains(value, Qt::CaseInsensitive); }))
        m_kept << m_statuses;
    const bool ticksSome = statuses.heading.key() != "status" && statuses.any(confirms);
    m_guesses = !m_scale.isEmpty() || m_manual >= 0 || ticksSome || namesMachine(Heading(table.header().value(labels)));
}

void Verdicts::apply(const Table::Row& row, Annotation& annotation) const
{
    if (m_scores < 0 && m_statuses < 0 && !m_guesses && m_manual < 0)
        return;
    if (const QString manual = row[m_manual]; !isMissing(manual)) {
        annotation.text = manual;
        return;
    }
    const QString score = row[m_scores];
    annotation.confidence = m_scaled ? m_scale.confidenceOf(score) : confidenceIn(score);
    bool confirmed = !m_guesses && isMissing(score);
    if (const QString status = row[m_statuses]; !isMissing(status))
        confirmed = confirms(status);
    else if (!annotation.confidence && statusIn(score) == Status::Confirmed)
        confirmed = true;
    annotation.status = confirmed ? Status::Confirmed : Status::Proposed;
}

} // namespace tymbal
