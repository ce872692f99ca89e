#pragma once

#include "engine/compare/Comparison.h"

#include <QObject>
#include <QTimer>

namespace tymbal {

class Document;
class Jobs;

/// Runs one comparison at a time in the background. Where the band is in conflict it asks the user, and keeps the
/// answer in the project.
class ComparisonRunner : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString projectPath;
        DatasetRequest data;
        ComparisonPlan plan;
    };

    /// `parent` also gets the question's dialog.
    ComparisonRunner(Document& document, Jobs& jobs, QWidget* parent);
    ~ComparisonRunner() override;

    void start(const Request& request);
    /// The trials that have finished are still delivered.
    void cancel();
    /// Nothing more is heard of the run, but for runningChanged().
    void abandon();
    bool isRunning() const { return m_progress.has_value(); }

signals:
    void runningChanged();
    /// There are more trials. The comparison is the same object as last time, grown, unless the run has begun again.
    void progressed(const std::shared_ptr<const tymbal::Comparison>& comparison);
    /// It has at least one trial, and will grow no more.
    void ended(const std::shared_ptr<const tymbal::Comparison>& comparison);
    /// Why it could not go on, a sentence or a file a line. It comes after any ended().
    void failed(const QStringList& reasons, bool afterSomeTrials);

private:
    struct Mailbox;

    void collect();
    /// Whether there were trials.
    bool end();

    Document& m_document;
    Jobs& m_jobs;
    std::optional<Progress> m_progress;
    std::shared_ptr<Mailbox> m_mailbox; ///< the present run's, so that late news of an earlier one is dropped
    std::shared_ptr<Comparison> m_comparison;
    QTimer m_collecting;
};

} // namespace tymbal
