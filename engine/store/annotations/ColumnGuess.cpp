#include "engine/store/annotations/ColumnGuess.h"

#include "engine/store/tables/Numbers.h"

namespace tymbal {
namespace {

constexpr double mostChannels = 1024;

template <class Test>
bool anyCell(const Table& table, qsizetype column, Test test)
{
    return std::ranges::any_of(table.rows(), [&](const Table::Row& row) {
        return column < row.cells.size() && !isMissing(row.cells[column]) && test(row.cells[column]);
    });
}

bool isFilled(const Table& table, qsizetype column)
{
    return anyCell(table, column, [](const QString&) { return true; });
}

bool fits(Role role, const Table& table, qsizetype column)
{
    const auto holdsOnly = [&](const auto& test) { return !anyCell(table, column, std::not_fn(test)); };
    const auto holdsWords = [&](const QStringList& words) {
        return holdsOnly([&](const QString& cell) { return words.contains(cell, Qt::CaseInsensitive); });
    };
    switch (role) {
    case Role::Channel:
        return holdsOnly([](const QString& cell) {
            const double number = numberIn(cell).value_or(-1);
            return number >= 0 && number <= mostChannels && number == std::floor(number);
        });
    case Role::Confidence:
        // People score their own labels in whole numbers; a machine gives fractions.
        return holdsOnly([](const QString& cell) { return confidenceIn(cell).has_value(); }) &&
               (table.has("status") || !isFilled(table, column) || anyCell(table, column, [](const QString& cell) {
                    return confidenceIn(cell) > 0.0 && confidenceIn(cell) < 1.0;
                }));
    case Role::Status:
        return holdsWords(statusWords());
    case Role::Certainty:
        return holdsWords(certaintyWords());
    case Role::Low:
    case Role::High: {
        // Raven's "Max Freq (Hz)" is where the power peaks, and a column of that name with no partner is no bound.
        const RoleInfo& partner = infoOf(role == Role::Low ? Role::High : Role::Low);
        return table.firstColumn(partner.keys) >= 0;
    }
    default:
        return true;
    }
}

/// The likeliest that has something in it, else the likeliest.
qsizetype columnFor(const RoleInfo& info, const Table& table)
{
    qsizetype empty = -1;
    for (const QString& key : info.keys) {
        const qsizetype column = table.keys().indexOf(key);
        if (column < 0 || !fits(info.role, table, column))
            continue;
        if (isFilled(table, column) || (info.role != Role::Label && info.role != Role::File))
            return column;
        empty = empty < 0 ? column : empty;
    }
    return empty;
}

bool isNeverBelow(const Table& table, qsizetype later, qsizetype earlier)
{
    return std::ranges::all_of(table.rows(), [&](const Table::Row& row) {
        return numberIn(row[later]).value_or(INFINITY) >= numberIn(row[earlier]).value_or(0);
    });
}

void guessFromCells(const Table& table, ColumnRoles& guess)
{
    QList<qsizetype> numbers;
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        if (!isTaken(guess, column) && holdsNumbers(table, column))
            numbers << column;
    }
    if (!numbers.empty())
        guess.emplace(Role::Start, numbers[0]);
    if (numbers.size() > 1 && !guess.contains(Role::End) && !guess.contains(Role::Duration))
        guess.emplace(isNeverBelow(table, numbers[1], numbers[0]) ? Role::End : Role::Duration, numbers[1]);
    if (numbers.size() > 3 && isNeverBelow(table, numbers[3], numbers[2])) {
        guess.emplace(Role::Low, numbers[2]);
        guess.emplace(Role::High, numbers[3]);
    }
}

} // namespace

ColumnRoles guessColumns(const Table& table)
{
    ColumnRoles guess;
    for (const RoleInfo& info : roles()) {
        if (const qsizetype column = columnFor(info, table); column >= 0)
            guess[info.role] = column;
    }
    if (!guess.contains(Role::Start))
        guessFromCells(table, guess);
    if (guess.contains(Role::End))
        guess.erase(Role::Duration);
    return guess;
}

QList<qsizetype> labelCandidates(const Table& table, const ColumnRoles& taken, bool byHeading)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        if (!isTaken(taken, column) && (!byHeading || infoOf(Role::Label).keys.contains(table.keys()[column])) &&
            anyCell(table, column, [](const QString& cell) { return cell.front().isLetter(); }))
            columns << column;
    }
    return columns;
}

bool isTaken(const ColumnRoles& taken, qsizetype column)
{
    return std::ranges::any_of(taken, [&](const auto& entry) { return entry.second == column; });
}

bool holdsNumbers(const Table& table, qsizetype column)
{
    return isFilled(table, column) && !anyCell(table, column, [](const QString& cell) { return !numberIn(cell); });
}

std::optional<double> confidenceIn(QStringView cell)
{
    const bool percent = cell.endsWith(u'%');
    const QStringView digits = percent ? cell.chopped(1).trimmed() : cell;
    const double number = numberIn(digits, digits.contains(u',') ? ',' : '.').value_or(-1) / (percent ? 100 : 1);
    return number >= 0 && number <= 1 ? std::optional(number) : std::nullopt;
}

} // namespace tymbal
