#include "engine/store/columns/ColumnJudge.h"

#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {
namespace {

using Match = Heading::Match;

constexpr qsizetype previewRows = 50;
constexpr qsizetype mostHeadingsListed = 50;
/// No one chooses among more, and each is compared with the best.
constexpr std::size_t mostCandidates = 20;

struct Candidate {
    qsizetype column = -1;
    ColumnFit fit = ColumnFit::No; ///< No for an empty column
    ColumnRole::Naming naming;

    auto standing() const { return std::tuple(fit, naming.match, -naming.rank); }
};

} // namespace

ColumnJudge::ColumnJudge(const Table& table, std::vector<ColumnRole> roles, const ChosenColumns& chosen,
                         const QList<qsizetype>& reserved)
    : m_table(table), m_roles(std::move(roles)), m_reserved(table.header().size())
{
    for (qsizetype index = 0; index < table.header().size(); ++index) {
        m_columns.push_back(sampleOf(table, index));
        m_reserved[index] = reserved.contains(index);
    }
    for (const ColumnRole& role : m_roles) {
        Verdict& verdict = m_verdicts[role.id];
        if (const auto choice = chosen.find(role.id); choice != chosen.end()) {
            verdict = {.column = chosenColumn(table, choice->second), .chosen = true};
            verdict.open = verdict.column < 0 && role.demand == Demand::Required;
        }
    }
    // So that an early role does not take, for one of its words, the column whose whole heading names a later one.
    for (const Match least : {Match::Whole, Match::Part}) {
        for (const ColumnRole& role : m_roles)
            takeByName(role, least);
    }
    for (const ColumnRole& role : m_roles)
        takeByValues(role);
    for (auto& [id, verdict] : m_verdicts) {
        const bool hadRivals = !verdict.rivals.empty();
        verdict.rivals.removeIf([&](qsizetype rival) { return !isFree(rival); });
        verdict.open = verdict.open && !(hadRivals && verdict.rivals.empty());
    }
}

void ColumnJudge::takeByName(const ColumnRole& role, Match least)
{
    Verdict& verdict = m_verdicts.at(role.id);
    if (verdict.chosen || verdict.column >= 0)
        return;
    std::vector<Candidate> candidates;
    for (const ColumnSample& column : m_columns) {
        const ColumnRole::Naming naming = role.naming(column.heading);
        if (naming.match == Match::None || !isFree(column.index))
            continue;
        const ColumnFit fit = column.values.empty() ? ColumnFit::No : role.fit(column);
        if (fit != ColumnFit::No || (column.values.empty() && naming.match == Match::Whole))
            candidates.push_back({column.index, fit, naming});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::standing);
    candidates.resize(std::min(candidates.size(), mostCandidates));
    if (candidates.empty() || candidates.front().naming.match < least)
        return;

    const Candidate best = candidates.front();
    verdict = {.column = best.column, .naming = best.naming};
    for (const Candidate& other : candidates) {
        const bool contends = other.standing() == best.standing() || other.naming.match > best.naming.match;
        if (other.fit == ColumnFit::No || (other.fit < best.fit && !contends) || !differ(other.column, best.column))
            continue;
        verdict.rivals << other.column;
        verdict.open = verdict.open || (contends && role.asksOnTie);
    }
}

void ColumnJudge::takeByValues(const ColumnRole& role)
{
    Verdict& verdict = m_verdicts.at(role.id);
    if (verdict.chosen || verdict.column >= 0 || role.demand == Demand::Optional)
        return;
    for (const ColumnSample& column : m_columns) {
        if (!isFree(column.index) || column.values.empty() || column.heading.hasAny(role.barred) ||
            std::cmp_equal(verdict.rivals.size(), mostCandidates) || role.fit(column) != ColumnFit::Good)
            continue;
        if (verdict.column < 0)
            verdict.column = column.index;
        else if (differ(column.index, verdict.column))
            verdict.rivals << column.index;
    }
    verdict.open = verdict.column < 0 ? role.demand == Demand::Required : !verdict.rivals.empty() && role.asksOnTie;
    verdict.open = verdict.open || (verdict.column >= 0 && role.asksWhenUnnamed && m_table.hasHeader());
}

bool ColumnJudge::differ(qsizetype one, qsizetype other) const
{
    return one != other && std::ranges::any_of(m_table.rows(), [&](const CellRow& row) {
               return row.cells.value(one) != row.cells.value(other);
           });
}

bool ColumnJudge::isFree(qsizetype column) const
{
    return !m_reserved[column] &&
           std::ranges::none_of(m_verdicts, [&](const auto& entry) { return entry.second.column == column; });
}

void ColumnJudge::settle() const
{
    if (const QString cause = doubt(); !cause.isEmpty())
        throw ColumnQuestion(m_table.path(), cause, preview());
}

QString ColumnJudge::doubt() const
{
    for (const ColumnRole& role : m_roles) {
        const Verdict& one = verdict(role.id);
        if (one.open && one.rivals.empty())
            return QObject::tr("has no column that is clearly the one for \"%1\"").arg(role.title);
        if (one.open)
            return severalColumnsFor(role.title, m_table.header(), QList{one.column} + one.rivals);
    }
    return {};
}

ColumnPreview ColumnJudge::preview() const
{
    ColumnPreview top = previewOf(m_table);
    for (const ColumnRole& role : m_roles) {
        const Verdict& one = verdict(role.id);
        top.offers.push_back({role.id, role.title, role.demand == Demand::Required, one.column, one.open,
                              one.open && one.column >= 0 ? QList{one.column} + one.rivals : QList<qsizetype>()});
    }
    return top;
}

QString ColumnJudge::summary() const
{
    QList<qsizetype> rivals;
    for (const ColumnRole& role : m_roles)
        rivals << verdict(role.id).rivals;
    return preview().summary(rivals);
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
                         .arg(table.path(), quotedCell(name), listed(table.header(), mostHeadingsListed)));
}

ColumnPreview previewOf(const Table& table)
{
    ColumnPreview top{table.header()};
    for (qsizetype row = 0; row < std::min<qsizetype>(std::ssize(table.rows()), previewRows); ++row)
        top.rows << table.rows()[row].cells;
    return top;
}

Table tableFor(const TextFile& file, const std::vector<ColumnRole>& roles, const Progress& progress)
{
    for (const Match least : {Match::Whole, Match::Part}) {
        const auto namesRole = [&](const QString& cell) {
            const Heading heading(cell);
            const auto isNamed = [&](const ColumnRole& role) { return role.naming(heading).match >= least; };
            return std::ranges::any_of(roles, isNamed) && !isAudioName(cell);
        };
        if (std::optional<Table> table = Table::withHeader(file, namesRole, progress))
            return std::move(*table);
    }
    return Table::withoutHeader(file, progress);
}

} // namespace tymbal
