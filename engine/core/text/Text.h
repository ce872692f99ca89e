#pragma once

#include "engine/core/Units.h"

#include <QStringList>

namespace tymbal {

/// Order for names that people read: letter case is ignored and numbers compare by value, so "a2" precedes "A10".
/// It is the same in every locale, because the order of classes and files decides the folds.
bool naturalLess(const QString& left, const QString& right);

/// `one` or `many`, with %1 replaced by `count`: counted(3, tr("%1 file"), tr("%1 files")).
QString counted(qint64 count, const QString& one, const QString& many);

/// The first few of `names`, with commas between them, and how many more there are.
QString listed(const QStringList& names, qsizetype most = 3);

/// "450 Hz", "4.52 kHz".
QString frequencyText(double hz);
/// "2–10 kHz".
QString bandText(Band band);
/// "12.5 ms", "3.20 s", "4 min 10 s", "1 h 05 min".
QString durationText(double seconds);

} // namespace tymbal
