#include "app/cli/ColumnInput.h"

#include "engine/store/annotations/Annotations.h"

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

QStringList roleIds()
{
    QStringList ids;
    for (const RoleInfo& info : roles())
        ids << info.id;
    return ids;
}

/// The options that settle what is open. Only what the table leaves no doubt about is filled in.
QString optionsFor(const TablePreview& preview, bool knowsRate)
{
    QStringList options;
    for (const ColumnPreview::Offer& offer : preview.offers) {
        if (offer.open)
            options << QString("--column %1=N").arg(offer.id);
        else if (!offer.candidates.empty())
            options << QString("--column %1=%2").arg(offer.id).arg(offer.column + 1);
    }
    if (!preview.timeUnit)
        options << "--time-unit s|ms|samples";
    if (preview.timeUnit == TimeUnit::Samples && !knowsRate)
        options << "--rate HZ";
    if (preview.frequencyUnitIsOpen)
        options << "--frequency-unit hz|khz";
    return options.join(' ');
}

/// The table's columns, and the options that would read it.
QString labelAdvice(const TablePreview& preview, bool knowsRate)
{
    const QString options = optionsFor(preview, knowsRate);
    QString text = QObject::tr("Its columns, with their first cells:\n") + columnLines(preview) +
                   QObject::tr("Say what they mean, with options such as:") + ' ' +
                   (options.isEmpty() ? "--column start=N" : options);
    if (preview.offers[static_cast<std::size_t>(Role::End)].open)
        text +=
            '\n' +
            QObject::tr("In place of an end, --column duration=N gives lengths, and --column end=none makes points.");
    return text;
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

QCommandLineOption options::labelColumns()
{
    return columns("column", roleIds());
}

QCommandLineOption options::timeUnit()
{
    return {"time-unit", QObject::tr("s, ms, min or samples, where the headings do not say."), "UNIT"};
}

QCommandLineOption options::frequencyUnit()
{
    return {"frequency-unit", QObject::tr("hz or khz, where the headings do not say."), "UNIT"};
}

ColumnChoice labelColumnsOf(const Arguments& arguments)
{
    ColumnChoice choice;
    for (const auto& [role, column] : chosenColumns(arguments, "column", roleIds()))
        choice.columns[Role(roleIds().indexOf(role))] = column;
    if (arguments.has("time-unit"))
        choice.timeUnit = TimeUnit(arguments.oneOf("time-unit", {"s", "ms", "samples", "min"}));
    if (arguments.has("frequency-unit"))
        choice.frequencyUnit = FrequencyUnit(arguments.oneOf("frequency-unit", {"hz", "khz"}));
    return choice;
}

AnnotationList readLabels(const AnnotationSource& source, const ReadOptions& options)
try {
    return readAnnotations(source, options);
} catch (const AmbiguousTable& table) {
    throw Error(table.message() + ".\n" + labelAdvice(table.preview(), options.rateOf({}) > 0));
}

} // namespace tymbal::cli
