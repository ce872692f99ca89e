#include "engine/store/columns/ColumnQuestion.h"

#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {

QString ColumnPreview::summary(const QList<qsizetype>& rivals) const
{
    QStringList taken;
    for (const Offer& offer : offers) {
        if (offer.column >= 0)
            taken << offer.title + " = " + quotedHeadings(headings, {offer.column});
    }
    const QString text = taken.empty() ? QString() : QObject::tr("Columns taken: %1.").arg(taken.join(", "));
    return rivals.empty() ? text : text + ' ' + QObject::tr("Not taken: %1.").arg(quotedHeadings(headings, rivals));
}

QString quotedCell(const QString& text)
{
    constexpr qsizetype longest = 40;
    return '"' + text.left(longest).simplified() + (text.size() > longest ? "…\"" : "\"");
}

QString quotedHeadings(const QStringList& headings, const QList<qsizetype>& columns)
{
    constexpr qsizetype mostListed = 5;
    QStringList names;
    for (const qsizetype column : columns) {
        const QString heading = headings.value(column);
        const bool unclear = names.size() < mostListed && (heading.isEmpty() || headings.count(heading) > 1);
        names << (unclear ? QObject::tr("%1 (column %2)").arg(quotedCell(heading), QString::number(column + 1))
                          : quotedCell(heading));
    }
    return listed(names, mostListed);
}

QString severalColumnsFor(const QString& title, const QStringList& headings, const QList<qsizetype>& columns)
{
    return QObject::tr("has several columns that could be the one for \"%1\": %2")
        .arg(title, quotedHeadings(headings, columns));
}

} // namespace tymbal
