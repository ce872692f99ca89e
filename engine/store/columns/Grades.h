#pragma once

#include "engine/store/columns/ColumnRole.h"
#include "engine/store/tables/Table.h"

namespace tymbal {

/// For a role whose fit is relative: a column that would serve is passed over where the table has a better one.
class Grades {
public:
    /// `grade` is 0 for a column that does not fit, and higher for a better one.
    Grades(const Table& table, const std::function<int(const ColumnSample&)>& grade)
    {
        for (qsizetype column = 0; column < table.header().size(); ++column)
            m_best = std::max(m_best, m_grades.emplace_back(grade(sampleOf(table, column))));
    }

    int best() const { return m_best; }
    /// For ColumnRole::fit: Good for the best grade, and Weak for a lower one.
    auto fit() const
    {
        return [grades = m_grades, best = m_best](const ColumnSample& column) {
            const int grade = grades[column.index];
            return grade == 0 ? ColumnFit::No : grade == best ? ColumnFit::Good : ColumnFit::Weak;
        };
    }

private:
    QList<int> m_grades;
    int m_best = 0;
};

} // namespace tymbal
