#include "ClassRows.h"

#include "Error.h"

#include <QObject>

#include <cmath>

namespace tymbal {

std::vector<ClassRows> rowsByClass(const TrainingSet& data)
{
    if (data.rows.rows() == 0 || data.rows.columns() == 0)
        throw Error(QObject::tr("there is nothing to learn from: no instances, or no features"));
    Q_ASSERT(data.classes.size() == data.rows.rows());

    std::vector<ClassRows> classes(data.classCount);
    for (std::size_t row = 0; row < data.classes.size(); ++row) {
        ClassRows& owner = classes.at(data.classes[row]);
        owner.id = data.classes[row];
        owner.rows.push_back(row);
    }
    std::erase_if(classes, [](const ClassRows& each) { return each.rows.empty(); });
    for (ClassRows& each : classes)
        each.rowWeight = static_cast<double>(data.rows.rows()) / static_cast<double>(classes.size() * each.rows.size());
    return classes;
}

KnownClasses::KnownClasses(const std::vector<ClassRows>& known, int classCount) : m_classCount(classCount)
{
    for (const ClassRows& each : known)
        m_ids.push_back(each.id);
}

Matrix KnownClasses::widen(Matrix scores) const
{
    if (size() == m_classCount)
        return scores;
    Matrix all(scores.rows(), m_classCount);
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        // A margin of 1 alone would be rounded away from a very low score.
        const float lowest = std::ranges::min(scores.row(row));
        std::ranges::fill(all.row(row), lowest - std::abs(lowest) - 1);
        for (std::size_t known = 0; known < size(); ++known)
            all(row, m_ids[known]) = scores(row, known);
    }
    return all;
}

} // namespace tymbal
