#pragma once

#include "app/gui/annotate/AnnotateContext.h"
#include "engine/measure/Measurements.h"
#include "widgets/tables/Column.h"
#include "widgets/timeline/DelayedJob.h"

namespace tymbal {

class SegmentPane;

/// The command that adds each segment's measurements to the segment table. They are computed in the background, and
/// only while one of the columns is shown. From an edit until then, their cells show "…".
class MeasuredColumns : public QObject {
    Q_OBJECT

public:
    MeasuredColumns(const AnnotateContext& context, SegmentPane& pane, QMenu* menu);

private:
    using Values = std::unordered_map<SegmentId, Measurements>;

    std::vector<Column<Segment>> makeColumns() const;
    void setOffered(bool offered);
    bool areShown() const;
    void outdate();
    void begin(Runner& jobs);
    void take(std::shared_ptr<const Values> values);

    AnnotateContext m_context;
    SegmentPane& m_pane;
    int m_firstColumn;
    /// Outdated ones are kept, since the table's rows are in their order if it is sorted by one.
    std::shared_ptr<const Values> m_values = std::make_shared<Values>();
    bool m_outdated = true;
    DelayedJob m_job;
};

} // namespace tymbal
