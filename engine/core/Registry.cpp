#include "engine/core/Registry.h"

#include "engine/core/Error.h"

#include <QObject>
#include <QStringList>

namespace tymbal {

std::size_t Catalogue::indexOf(const QString& id) const
{
    QStringList ids;
    for (const MethodInfo& method : m_methods)
        ids << method.id;
    if (!ids.contains(id))
        throw UsageError(QObject::tr("unknown %1 \"%2\"; choose from: %3").arg(m_kind, id, ids.join(", ")));
    return ids.indexOf(id);
}

} // namespace tymbal
