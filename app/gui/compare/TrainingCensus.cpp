#include "TrainingCensus.h"

#include "AnalysisBand.h"
#include "LabelPlanner.h"

#include <QSet>

#include <set>

namespace tymbal {
namespace {

/// As trainingSpans() gives them, with LabelId::None for background.
std::vector<LabelId> labelsTaughtBy(const Recording& recording, const SegmentTally::Counts& counts)
{
    std::vector<LabelId> labels;
    for (auto entry = counts.upper_bound({recording.id, LabelId::None});
         entry != counts.end() && entry->first.first == recording.id; ++entry) {
        if (entry->second.confirmed > 0)
            labels.push_back(entry->first.second);
    }
    if (labels.empty() && recording.label != LabelId::None)
        return {recording.label};
    if (recording.fullyLabelled)
        labels.push_back(LabelId::None);
    return labels;
}

} // namespace

TrainingCensus takeCensus(const Collection& collection, const SegmentTally& tally, const QString& rank)
{
    TrainingCensus census;
    std::map<LabelId, LabelId> raised = raisedLabels(collection.labels, rank);
    std::map<LabelId, QSet<QString>> groupsOfClass;
    QSet<QString> groups;
    std::set<int> rates;
    for (const auto& [id, recording] : collection.recordings) {
        const std::vector<LabelId> labels = labelsTaughtBy(recording, tally.counts());
        if (labels.empty())
            continue;
        const QString& source = recording.cutFrom.isEmpty() ? recording.path : recording.cutFrom;
        const QString group = recording.group.isEmpty() ? source : spellingKey(recording.group);
        for (const LabelId label : labels)
            groupsOfClass[raised[label]] << group;
        groups << group;
        rates.insert(recording.format.sampleRate);
        ++census.recordings;
    }
    census.classes = groupsOfClass.size();
    census.groups = groups.size();
    for (const auto& [label, ofClass] : groupsOfClass) {
        if (ofClass.size() == 1)
            census.loneClasses << (label == LabelId::None ? QString("background") : collection.labels.nameOf(label));
    }
    if (!rates.empty())
        census.commonBand = commonBand(*rates.begin(), rates.size() > 1);
    return census;
}

} // namespace tymbal
