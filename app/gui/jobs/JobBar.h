#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace tymbal {

class Jobs;

/// For the status bar: the latest job's stage, progress and time left, and Cancel. Hidden while there is no job.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(const Jobs& jobs, QWidget* parent = nullptr);

private:
    void refresh();

    const Jobs& m_jobs;
    QLabel* m_text;
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace tymbal
