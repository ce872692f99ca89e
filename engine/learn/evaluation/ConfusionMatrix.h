#pragma once

#include <cstdint>
#include <vector>

namespace tymbal {

/// How often each true class (a row) was given each name (a column), and the scores that follow, from 0 to 1.
/// A ratio with nothing to divide by is 0.
class ConfusionMatrix {
public:
    ConfusionMatrix() = default;
    explicit ConfusionMatrix(int classCount);

    void add(int truth, int predicted);

    int classCount() const { return m_classCount; }
    std::int64_t count(int truth, int predicted) const { return m_counts[truth * m_classCount + predicted]; }
    std::int64_t rowTotal(int truth) const { return m_rowTotals[truth]; }
    std::int64_t columnTotal(int predicted) const { return m_columnTotals[predicted]; }
    std::int64_t total() const;
    /// The share of a true class that was given a name.
    double rowShare(int truth, int predicted) const;

    double recall(int classIndex) const { return rowShare(classIndex, classIndex); }
    double precision(int classIndex) const;
    double f1(int classIndex) const;

    double accuracy() const;
    /// The mean recall of the classes that were tested, which are those with a row total.
    double balancedAccuracy() const;
    /// The mean F1 of the classes that were tested. Naming any other is a miss for the true class.
    double macroF1() const;
    /// The accuracy of always naming the commonest class.
    double majorityAccuracy() const;

    bool operator==(const ConfusionMatrix&) const = default;

private:
    double meanOverTested(double (ConfusionMatrix::*score)(int) const) const;

    int m_classCount = 0;
    std::vector<std::int64_t> m_counts;
    std::vector<std::int64_t> m_rowTotals;
    std::vector<std::int64_t> m_columnTotals;
};

} // namespace tymbal
