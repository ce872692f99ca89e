#include "engine/store/columns/ColumnQuestion.h"

#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {

QString ColumnPreview::summary() const
{
    QStringList taken;
    for (const Offer& offer : offers) {
        if (offer.column >= 0)
            taken << offer.title + " = " + quotedHeadings(headings, {offer.column});
    }
    return taken.empty() ? QString() : QObject::tr("Columns taken: %1.").arg(taken.join(", "));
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

} // namespace tymbal
