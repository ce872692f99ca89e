#include "engine/store/annotations/ColumnGuess.h"

#include "engine/store/annotations/TimeColumns.h"
#include "engine/store/columns/ColumnJudge.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

using Match = Heading::Match;

/// No table has its times further to the right, among its columns of numbers.
constexpr qsizetype mostTimeCandidates = 20;

ColumnJudge judgeOf(const Table& table, const TableLayout& layout, const ColumnChoice& choice)
{
    // Words that could be labels could be most other things too, so the label chooses last.
    std::vector<ColumnRole> all;
    for (const RoleInfo& info : roles()) {
        if (info.role != Role::Label)
            all.push_back(info);
    }
    all.push_back(infoOf(Role::Label));

    ChosenColumns chosen;
    for (const auto& [role, name] : choice.columns)
        chosen[infoOf(role).id] = name;
    QList<qsizetype> reserved = layout.spent;
    reserved.removeIf([&](qsizetype column) { return roleNamedBy(table.header().value(column)) == Role::File; });
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        if (table.header()[column].endsWith(" (imported)"))
            reserved << column;
    }
    return {table, std::move(all), chosen, reserved};
}

/// Checks a judge's verdicts against each other, as it takes each role alone.
class Guesser {
public:
    Guesser(const Table& table, const TableLayout& layout, const ColumnChoice& choice)
        : m_table(table), m_layout(layout), m_judge(judgeOf(table, layout, choice))
    {
        for (const RoleInfo& info : roles()) {
            if (verdict(info.role).column >= 0)
                m_guess.roles[info.role] = verdict(info.role).column;
        }
    }

    ColumnGuess guess()
    {
        matchEndToStart();
        // Raven's "Max Freq (Hz)" is where the power peaks, and a column of that name with no partner is no bound.
        if (!has(Role::Low) || !has(Role::High))
            drop({Role::Low, Role::High});
        if (!m_table.rows().empty())
            findTimes();
        settleLabel();
        settleConfidence();
        for (const RoleInfo& info : roles()) {
            const ColumnJudge::Verdict& one = verdict(info.role);
            if (one.column < 0 || column(info.role) != one.column || m_settled.contains(info.role))
                continue;
            if (one.open) {
                const QList<qsizetype> candidates = QList{one.column} + one.rivals;
                ask(info.role, severalColumnsFor(info.title, m_table.header(), candidates), candidates);
            } else if (info.role != Role::File) {
                m_guess.rivals << one.rivals;
            }
        }
        return m_guess;
    }

private:
    const ColumnJudge::Verdict& verdict(Role role) const { return m_judge.verdict(infoOf(role).id); }
    qsizetype column(Role role) const { return columnOf(m_guess.roles, role); }
    bool has(Role role) const { return m_guess.roles.contains(role); }
    bool isChosen(Role role) const { return verdict(role).chosen; }
    const ColumnSample& sample(Role role) const { return m_judge.columns()[column(role)]; }
    bool isFree(qsizetype index) const { return !isTaken(m_guess.roles, index) && !m_layout.spent.contains(index); }

    void drop(std::initializer_list<Role> unwanted)
    {
        for (const Role role : unwanted) {
            if (!isChosen(role))
                m_guess.roles.erase(role);
        }
    }

    void ask(Role role, const QString& cause, const QList<qsizetype>& candidates = {})
    {
        m_guess.open[role] = candidates;
        if (m_guess.question.isEmpty())
            m_guess.question = cause;
    }

    /// The words of a time's heading that say whose time it is: "call" in "call_start_s".
    QStringList ownerOf(Role role, qsizetype index) const
    {
        QStringList words = m_judge.columns()[index].heading.words();
        words.removeIf([&](const QString& word) {
            return infoOf(role).fillers.contains(word) || infoOf(role).isNamedBy(Heading(word));
        });
        return words;
    }

    void matchEndToStart()
    {
        // An offset with a duration and no onset is where the sound starts.
        if (!has(Role::Start) && has(Role::End) && has(Role::Duration) && !isChosen(Role::Start) &&
            !isChosen(Role::End) && sample(Role::End).heading.hasAny({"offset"})) {
            m_guess.roles[Role::Start] = column(Role::End);
            m_guess.roles.erase(Role::End);
        }
        for (const Role role : {Role::End, Role::Duration}) {
            if (!has(Role::Start) || !has(role) || verdict(role).naming.match != Match::Part)
                continue;
            const QStringList owner = ownerOf(Role::Start, column(Role::Start));
            QList<qsizetype> partners = QList{column(role)} + verdict(role).rivals;
            partners.removeIf([&](qsizetype index) { return ownerOf(role, index) != owner; });
            if (partners.empty()) {
                drop({role});
            } else if (partners.size() == 1 && !verdict(Role::Start).open) {
                m_guess.roles[role] = partners.first();
                m_settled << role;
            }
        }
        if (has(Role::End) && has(Role::Duration)) {
            const bool byDuration = isChosen(Role::Duration) || !sample(Role::End).most(isTime);
            drop({byDuration && !isChosen(Role::End) ? Role::End : Role::Duration});
        }
    }

    QList<qsizetype> freeTimes() const
    {
        QList<qsizetype> found;
        for (const ColumnSample& one : m_judge.columns()) {
            if (found.size() < mostTimeCandidates && isFree(one.index) && one.all(isTime) &&
                !m_table.header()[one.index].isEmpty() && !numbersRows(m_table, one.index))
                found << one.index;
        }
        return found;
    }

    void guessStart()
    {
        const QList<qsizetype> times = freeTimes();
        QList<qsizetype> starts;
        for (qsizetype i = 0; i + 1 < times.size(); ++i) {
            if (areStartsAndEnds(m_table, times[i], times[i + 1]))
                starts << i;
        }
        m_guess.question = m_table.hasHeader() ? QObject::tr("has no heading that names the start times")
                                               : QObject::tr("has no header row to say what its columns are");
        if (!times.empty() && !isChosen(Role::Start))
            m_guess.roles[Role::Start] = times[starts.value(0)];
        const bool needsEnd = !has(Role::End) && !has(Role::Duration) && !isChosen(Role::End) && times.size() > 1;
        m_guess.likely << Role::Start;
        if (needsEnd && !starts.empty()) {
            m_guess.roles[Role::End] = times[starts.first() + 1];
            m_guess.likely << Role::End;
        }
        if (!has(Role::Start) || (starts.size() != 1 && (times.size() > 1 || m_table.hasHeader()))) {
            m_guess.open[Role::Start] = times;
            if (needsEnd)
                m_guess.open[Role::End] = times;
        }
    }

    void findTimes()
    {
        if (!has(Role::Start))
            return guessStart();
        const bool named = infoOf(Role::Start).isNamedBy(sample(Role::Start).heading);
        if (has(Role::End) || has(Role::Duration) || isChosen(Role::End) || (named && isChosen(Role::Start)))
            return;
        const QList<qsizetype> times = freeTimes();
        const qsizetype next = column(Role::Start) + 1;
        const bool follows = times.contains(next) && areStartsAndEnds(m_table, column(Role::Start), next);
        if (follows)
            m_guess.roles[Role::End] = next;
        const QString cause = QObject::tr("has no heading that names the end times or the durations");
        if (!follows && !times.empty()) {
            ask(Role::End, cause, times);
        } else if (follows && !isChosen(Role::Start)) {
            m_guess.question = cause;
            m_guess.likely << Role::End;
        }
    }

    void settleLabel()
    {
        const ColumnJudge::Verdict& label = verdict(Role::Label);
        if (label.chosen) {
            drop({Role::ManualLabel});
        } else if (label.naming.match == Match::None && has(Role::ManualLabel) && !has(Role::Confidence) &&
                   !isChosen(Role::ManualLabel)) {
            m_guess.roles[Role::Label] = column(Role::ManualLabel);
            drop({Role::ManualLabel});
        } else if (label.naming.match == Match::None && has(Role::Genus)) {
            drop({Role::Label});
        } else if (label.naming.match == Match::None) {
            labelByValues();
        } else if (!label.rivals.empty() && sample(Role::Label).heading.key() != "label") {
            m_guess.labelDoubt = QObject::tr("The labels are taken from %1, and not from %2.")
                                     .arg(quotedHeadings(m_table.header(), {label.column}),
                                          quotedHeadings(m_table.header(), label.rivals));
        }
        static const QStringList species = wordsOf("species epithet specificepithet espece especie art");
        if (has(Role::Label) && !sample(Role::Label).heading.hasAny(species))
            drop({Role::Genus});
    }

    void labelByValues()
    {
        ColumnRoles others = m_guess.roles;
        others.erase(Role::Label);
        if (!m_layout.rowForRow && m_guess.question.isEmpty())
            m_guess.classes = ClassColumns::in(m_table, others, has(Role::Label));
        if (m_guess.classes) {
            if (has(Role::Label) || !m_guess.classes->isPlain())
                m_guess.labelDoubt = m_guess.classes->description();
            drop({Role::Label});
        } else if (has(Role::Label)) {
            m_guess.labelDoubt = QObject::tr("The labels are taken from %1, the only column of words.")
                                     .arg(quotedHeadings(m_table.header(), {column(Role::Label)}));
        }
    }

    void settleConfidence()
    {
        if (isChosen(Role::Confidence) || m_guess.classes)
            return;
        if (has(Role::Confidence) && !has(Role::Status) && !sample(Role::Confidence).any(isFraction) &&
            !sample(Role::Confidence).heading.key().contains("prob") &&
            ScoreScale(m_table, {column(Role::Confidence)}).isRating())
            drop({Role::Confidence});
        // Beside a classifier's windows, or with no heading to say otherwise, fractions are its scores.
        // Raven has many measurements from 0 to 1.
        if (has(Role::Confidence) || m_layout.rowForRow || m_guess.open.contains(Role::End) ||
            (m_table.hasHeader() && !areWindows(m_table, m_guess.roles)))
            return;
        for (const ColumnSample& one : m_judge.columns()) {
            if (isFree(one.index) && one.all(isConfidence) && one.any(isFraction) && !namesMeasurement(one.heading) &&
                !roleNamedBy(m_table.header()[one.index])) {
                m_guess.roles[Role::Confidence] = one.index;
                return;
            }
        }
    }

    const Table& m_table;
    const TableLayout& m_layout;
    const ColumnJudge m_judge;
    ColumnGuess m_guess;
    QList<Role> m_settled; ///< by another role's column, whatever the judge left open
};

ColumnGuess withChoice(const Table& table, ColumnRoles taken, const ColumnChoice& choice)
{
    const auto isChosen = [&](Role role) { return choice.columns.contains(role); };
    std::erase_if(taken, [&](const auto& entry) { return entry.second < 0 || entry.second >= table.header().size(); });
    for (const auto& [role, name] : choice.columns) {
        const qsizetype chosen = chosenColumn(table, name);
        const Role wanted = role;
        std::erase_if(taken, [&](const auto& entry) {
            return entry.first == wanted || (entry.second == chosen && !isChosen(entry.first));
        });
        if (chosen >= 0)
            taken[role] = chosen;
    }
    if (isChosen(Role::Duration) && !isChosen(Role::End) && taken.contains(Role::Duration))
        taken.erase(Role::End);
    if (taken.contains(Role::Start) || table.rows().empty())
        return {.roles = taken};
    return {.roles = taken,
            .question = QObject::tr("has no heading that names the start times"),
            .open = {{Role::Start, {}}}};
}

} // namespace

ColumnGuess guessColumns(const Table& table, const TableLayout& layout, const ColumnChoice& choice)
{
    return layout.certain ? withChoice(table, layout.roles, choice) : Guesser(table, layout, choice).guess();
}

bool holdsNumbers(const Table& table, qsizetype column)
{
    const auto isGap = [&](const Table::Row& row) { return isMissing(row[column]); };
    return !std::ranges::all_of(table.rows(), isGap) && std::ranges::all_of(table.rows(), [&](const Table::Row& row) {
        return isGap(row) || numberIn(row[column]);
    });
}

} // namespace tymbal
