#pragma once

#include <QTimeZone>

namespace tymbal {

/// The IANA names that this system knows, in their present spelling.
QList<QByteArray> zoneIds();
/// The zone of an IANA name in its present or its earlier spelling; invalid where there is none.
QTimeZone zoneWithId(const QByteArray& id);
/// The zone of an IANA name in any letter case, such as Europe/Berlin or just its city, or of an offset that
/// zoneOffsetIn() reads. Throws UsageError.
QTimeZone zoneNamed(const QString& name);
/// "UTC", "UTC+10:00".
QString offsetName(int offsetSeconds);

} // namespace tymbal
