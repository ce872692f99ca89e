#include "app/gui/jobs/JobBar.h"

#include "app/gui/jobs/Jobs.h"
#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace tymbal {
namespace {

constexpr int steps = 1000;

QString timeLeft(const Jobs::Job& job)
{
    const double elapsed = job.clock.elapsed() / 1000.0;
    const double done = job.progress.fraction();
    if (elapsed < 0.5 || done < 0.02)
        return {};
    const double left = std::ceil(elapsed * (1 - done) / done);
    return JobBar::tr("about %1 left")
        .arg(left < 60 ? JobBar::tr("%1 s").arg(std::max(1.0, left)) : durationText(left));
}

} // namespace

JobBar::JobBar(const Jobs& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_text(plainLabel()), m_bar(new QProgressBar)
{
    m_bar->setRange(0, steps);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 12);
    m_bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (!m_jobs.running().empty())
            m_jobs.running().back().progress.cancel();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);

    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &JobBar::refresh);
    connect(&jobs, &Jobs::changed, this, &JobBar::refresh);
    refresh();
}

void JobBar::refresh()
{
    setVisible(!m_jobs.running().empty());
    if (m_jobs.running().empty()) {
        m_timer.stop();
        return;
    }
    m_timer.start();
    const Jobs::Job& job = m_jobs.running().back();
    QStringList parts = {job.progress.stage().isEmpty() ? job.title : job.progress.stage(), timeLeft(job)};
    if (m_jobs.running().size() > 1)
        parts << tr("%1 more running").arg(m_jobs.running().size() - 1);
    parts.removeAll(QString());
    m_text->setText(job.progress.cancelled() ? tr("Cancelling") : parts.join(" · "));
    m_bar->setValue(qRound(steps * job.progress.fraction()));
}

} // namespace tymbal
