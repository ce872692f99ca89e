#include "app/cli/ColumnInput.h"

namespace tymbal::cli {
namespace {

constexpr qsizetype mostColumns = 60;
constexpr qsizetype longestText = 40;

QString columnLines(const ColumnPreview& preview)
{
    QString text;
    for (qsizetype column = 0; column < std::min(preview.headings.size(), mostColumns); ++column) {
        const auto filled =
            std::ranges::find_if(preview.rows, [&](const QStringList& row) { return !row.value(column).isEmpty(); });
        const QString cell = filled == preview.rows.end() ? QString() : filled->at(column);
        text += QString("  %1  %2: %3\n")
                    .arg(QString::number(column + 1).rightJustified(2),
                         preview.headings[column].left(longestText).simplified(), cell.left(longestText).simplified());
    }
    return text;
}

QString optionLine(const ColumnPreview::Offer& offer, const QString& option)
{
    QStringList numbers;
    for (const qsizetype column : offer.candidates)
        numbers << QString::number(column + 1);
    if (!offer.required && !numbers.empty())
        numbers << "none";
    const QString usage = QString("--%1 %2=N").arg(option, offer.id);
    return numbers.empty() ? usage : QObject::tr("%1, where N is one of: %2").arg(usage, numbers.join(", "));
}

} // namespace

QCommandLineOption options::columns(const QString& option, const QStringList& roles)
{
    return {option,
            QObject::tr(
                "Say what a column holds, by its heading, its number from 1, or \"none\". May be repeated. Roles: %1.")
                .arg(roles.join(", ")),
            "ROLE=COLUMN"};
}

ChosenColumns chosenColumns(const Arguments& arguments, const QString& option, const QStringList& roles)
{
    ChosenColumns chosen;
    for (const QString& assignment : arguments.texts(option)) {
        const QString role = assignment.section('=', 0, 0);
        const QString column = assignment.section('=', 1);
        if (!roles.contains(role) || column.isEmpty()) {
            throw UsageError(QObject::tr("--%1 takes ROLE=COLUMN, not \"%2\"; the roles are: %3")
                                 .arg(option, assignment, roles.join(", ")));
        }
        chosen[role] = column;
    }
    return chosen;
}

Error columnAdvice(const ColumnQuestion& question, const QString& option, const QStringList& otherOptions)
{
    QStringList lines;
    for (const ColumnPreview::Offer& offer : question.columns().offers) {
        if (offer.open)
            lines << optionLine(offer, option);
    }
    lines << otherOptions;
    if (lines.empty())
        lines << QString("--%1 ROLE=N").arg(option);
    return Error(question.message() + ".\n" + QObject::tr("Its columns, with their first cells:\n") +
                 columnLines(question.columns()) + QObject::tr("Say how to read it, with:") + "\n  " +
                 lines.join("\n  "));
}

} // namespace tymbal::cli
