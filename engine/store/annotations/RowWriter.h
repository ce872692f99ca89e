#pragma once

#include "engine/core/Progress.h"
#include "engine/store/annotations/Annotation.h"
#include "engine/store/annotations/ColumnRoles.h"

#include <cmath>
#include <functional>
#include <span>

namespace tymbal {

/// As times are written. Sums and differences of such times lose no digit.
inline double toNanosecond(double seconds)
{
    return std::round(seconds * 1e9) / 1e9 + 0.0;
}

struct WrittenColumn {
    QString heading;
    /// The cell of the annotation in row `index`, from 0. Text must have its guard against formulas.
    std::function<QString(const Annotation& annotation, std::size_t index)> cell;
};

/// The column in which RowReader finds this role again.
WrittenColumn writtenColumn(const QString& heading, Role role);

/// Calls `writeRow` with the header, and then with each annotation's cells: those of `columns`, then its others.
void writeRows(std::span<const Annotation> annotations, const std::vector<WrittenColumn>& columns,
               const Progress& progress, const std::function<void(const QStringList&)>& writeRow);

} // namespace tymbal
