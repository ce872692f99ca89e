#pragma once

#include "engine/dataset/TrainingCensus.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tymbal {

/// Says what a project has to learn from, and chooses the rank, the classes and the test set of a run.
class DataChooser : public QWidget {
    Q_OBJECT

public:
    explicit DataChooser(QWidget* parent = nullptr);

    /// Offers what the project has, and counts what is chosen. A choice that it no longer has is dropped.
    TrainingCensus showProject(const Collection& collection, const SegmentTally& tally);
    /// Without a band.
    const DatasetRequest& request() const { return m_request; }
    void setRequest(const DatasetRequest& request);

signals:
    /// The project must be shown again.
    void changed();

private:
    void offerRanks(const QStringList& ranks);
    void offerTestSets(bool hasTestSplit);
    void dropMissingTestValues();
    void chooseClasses();
    void chooseTestSet();

    DatasetRequest m_request;
    QStringList m_allClasses;
    std::map<QString, QStringList> m_fields; ///< those that can part the recordings, with their values
    QLabel* m_census;
    QLabel* m_hint;
    QComboBox* m_rank;
    QPushButton* m_classes;
    QComboBox* m_testSet; ///< an item's data is its TestSet::Kind or, for a field, its name
};

} // namespace tymbal
