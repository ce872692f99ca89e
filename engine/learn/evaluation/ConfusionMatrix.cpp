#include "engine/learn/evaluation/ConfusionMatrix.h"

#include <algorithm>
#include <numeric>

namespace tymbal {
namespace {

double ratio(double part, std::int64_t whole)
{
    return whole > 0 ? part / whole : 0;
}

} // namespace

ConfusionMatrix::ConfusionMatrix(int classCount)
    : m_classCount(classCount), m_counts(classCount * classCount), m_rowTotals(classCount), m_columnTotals(classCount)
{
}

void ConfusionMatrix::add(int truth, int predicted)
{
    ++m_counts[truth * m_classCount + predicted];
    ++m_rowTotals[truth];
    ++m_columnTotals[predicted];
}

std::int64_t ConfusionMatrix::total() const
{
    return std::reduce(m_rowTotals.begin(), m_rowTotals.end());
}

double ConfusionMatrix::rowShare(int truth, int predicted) const
{
    return ratio(count(truth, predicted), m_rowTotals[truth]);
}

double ConfusionMatrix::precision(int classIndex) const
{
    return ratio(count(classIndex, classIndex), m_columnTotals[classIndex]);
}

double ConfusionMatrix::f1(int classIndex) const
{
    return ratio(2 * count(classIndex, classIndex), m_rowTotals[classIndex] + m_columnTotals[classIndex]);
}

double ConfusionMatrix::accuracy() const
{
    std::int64_t right = 0;
    for (int i = 0; i < m_classCount; ++i)
        right += count(i, i);
    return ratio(right, total());
}

double ConfusionMatrix::balancedAccuracy() const
{
    return meanOverTested(&ConfusionMatrix::recall);
}

double ConfusionMatrix::macroF1() const
{
    return meanOverTested(&ConfusionMatrix::f1);
}

double ConfusionMatrix::majorityAccuracy() const
{
    return m_rowTotals.empty() ? 0 : ratio(std::ranges::max(m_rowTotals), total());
}

double ConfusionMatrix::meanOverTested(double (ConfusionMatrix::*score)(int) const) const
{
    double sum = 0;
    int tested = 0;
    for (int i = 0; i < m_classCount; ++i) {
        if (m_rowTotals[i] > 0) {
            sum += (this->*score)(i);
            ++tested;
        }
    }
    return ratio(sum, tested);
}

} // namespace tymbal
