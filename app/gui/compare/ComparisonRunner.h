#pragma once

#include "Comparison.h"

#include <QObject>

namespace tymbal {

class Jobs;

/// Runs one comparison at a time in the background. Where the band is in conflict it asks the user, and keeps the
/// answer in QSettings for that project and that conflict.
class ComparisonRunner : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString projectPath;
        std::optional<Band> band;
        ComparisonPlan plan;
    };

    /// `parent` also gets the question's dialog.
    ComparisonRunner(Jobs& jobs, QWidget* parent);
    ~ComparisonRunner() override;

    /// In place of any that is running.
    void start(const Request& request);
    /// Nothing more is heard of that run, but for runningChanged().
    void cancel();
    bool isRunning() const { return m_progress.has_value(); }

signals:
    void runningChanged();
    void finished(const std::shared_ptr<const tymbal::Comparison>& comparison);
    /// Why there are no scores, a sentence or a file a line.
    void failed(const QStringList& reasons);

private:
    void askAboutBand(const Request& request, const BandConflict& conflict);
    void end();

    Jobs& m_jobs;
    std::optional<Progress> m_progress;
    int m_run = 0; ///< numbers the runs, so that late news of an earlier one is dropped
};

} // namespace tymbal
