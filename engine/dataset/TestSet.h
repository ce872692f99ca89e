#pragma once

#include "engine/core/data/Collection.h"
#include "engine/import/Split.h"

#include <QStringList>

#include <functional>

namespace tymbal {

/// The recordings that are tested, and never train, in place of folds. Whatever its kind, a recording whose split says
/// "test" never trains.
struct TestSet {
    /// The numbers are stored.
    enum class Kind {
        Split = 0,    ///< those whose split says "test"; where there are none, as None
        None = 1,     ///< no test set, so folds
        Field = 2,    ///< those in which `field` has one of `values`
        OtherData = 3 ///< as Split, after withTestData(); `values` holds the path of those data
    };

    Kind kind = Kind::Split;
    QString field;
    QStringList values;

    /// "site = B, C".
    QString text() const;
    bool operator==(const TestSet&) const = default;
};

/// The fields by which a test set can be chosen, each with its values in order: the user's own, the group, the recorder
/// and the date.
std::map<QString, QStringList> testSetFields(const Collection& collection);

/// Tells which side each of a collection's recordings is on.
class Sides {
public:
    /// Throws UsageError for a field or a value that no recording has.
    Sides(const Collection& collection, TestSet testSet);

    Side of(const Recording& recording) const;
    /// What was left out and why, in sentences.
    QStringList notes(const Collection& collection) const;

private:
    /// The value of a split that is in use, where it names no side: "holdout".
    QString strangeSplit(const Recording& recording) const;

    TestSet m_testSet;
    QStringList m_valueKeys;
    QStringList m_splitFields; ///< those that name a side for some recording
};

using SegmentSource = std::function<std::vector<Segment>(RecordingId)>;

struct LabelledData {
    Collection collection;
    SegmentSource segmentsOf;
    QStringList notes;
};

/// `data` and `test` as one, in which all of `test`, and nothing else, has the split "test". Labels are matched by
/// name.
LabelledData withTestData(LabelledData data, const LabelledData& test);

} // namespace tymbal
