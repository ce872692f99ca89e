#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/store/tables/Table.h"

namespace tymbal::test {

struct Features {
    arma::fmat instances;
    std::vector<int> classes;
    QStringList labels;
    std::vector<int> folds; ///< empty without a `fold` column
};

/// From a CSV file with a `label` column, and features in columns named f_*.
inline Features readFeatures(const QString& path)
{
    const Table table(path, {"label"});
    const qsizetype labelColumn = table.column({"label"});
    const qsizetype foldColumn = table.column({"fold"});
    const QStringList& header = table.header();
    std::vector<qsizetype> columns;
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (header[column].startsWith("f_"))
            columns.push_back(column);
    }

    Features features{.instances = arma::fmat(columns.size(), table.rows().size())};
    for (std::size_t instance = 0; instance < features.instances.n_cols; ++instance) {
        const Table::Row& cells = table.rows()[instance];
        const QString label = cells[labelColumn];
        if (!features.labels.contains(label))
            features.labels << label;
        features.classes.push_back(static_cast<int>(features.labels.indexOf(label)));
        if (foldColumn >= 0)
            features.folds.push_back(cells[foldColumn].toInt());
        std::ranges::transform(columns, features.instances.colptr(instance),
                               [&](qsizetype column) { return cells[column].toFloat(); });
    }
    return features;
}

} // namespace tymbal::test
