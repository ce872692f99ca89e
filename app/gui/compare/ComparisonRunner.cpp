#include "app/gui/compare/ComparisonRunner.h"

#include "app/gui/dialogs/BandQuestion.h"
#include "app/gui/jobs/Jobs.h"

#include <QPointer>
#include <QWidget>

#include <mutex>
#include <variant>

namespace tymbal {
namespace {

constexpr double gatheringShare = 0.04;
constexpr int collectingMs = 200;

/// A question for the user, or the reasons why nothing can be compared, of which success has none.
using Ending = std::variant<QStringList, BandConflict>;

Ending run(const ComparisonRunner::Request& request, const Progress& progress, const TrialWatcher& watcher)
{
    try {
        auto prepared = prepareAsAnswered(request.projectPath, request.data, progress.part(gatheringShare));
        if (const auto* conflict = std::get_if<BandConflict>(&prepared))
            return *conflict;
        compare(std::get<Dataset>(std::move(prepared)), request.plan, progress.part(1 - gatheringShare), watcher);
        return {};
    } catch (const NothingToCompare& error) {
        QStringList reasons = error.message().split('\n');
        for (const FileError& problem : error.problems())
            reasons << problem.message();
        return reasons;
    }
}

} // namespace

/// What the job has finished and the window has not yet taken.
struct ComparisonRunner::Mailbox {
    std::mutex mutex;
    std::optional<Comparison> beginning; ///< with its first trial
    std::vector<Trial> trials;           ///< after that
    QStringList notes;

    void post(const Comparison& comparison)
    {
        const std::scoped_lock lock(mutex);
        notes = comparison.dataset.notes;
        if (comparison.trials.size() > 1) {
            trials.push_back(comparison.trials.back());
            return;
        }
        beginning = comparison;
        trials.clear();
    }
};

ComparisonRunner::ComparisonRunner(Document& document, Jobs& jobs, QWidget* parent)
    : QObject(parent), m_document(document), m_jobs(jobs)
{
    m_collecting.setInterval(collectingMs);
    connect(&m_collecting, &QTimer::timeout, this, &ComparisonRunner::collect);
}

ComparisonRunner::~ComparisonRunner()
{
    if (m_progress)
        m_progress->cancel();
}

void ComparisonRunner::start(const Request& request)
{
    cancel();
    m_mailbox = std::make_shared<Mailbox>();
    const auto isWanted = [self = QPointer(this), mailbox = m_mailbox] { return self && self->m_mailbox == mailbox; };
    const auto stop = [this, isWanted](const QStringList& reasons) {
        if (!isWanted())
            return;
        if (const bool hadTrials = end(); !reasons.empty())
            emit failed(reasons, hadTrials);
    };
    m_progress = m_jobs.start(
        tr("Comparing classifiers"),
        [request, mailbox = m_mailbox](const Progress& progress) {
            return run(request, progress, [&](const Comparison& comparison) { mailbox->post(comparison); });
        },
        [this, isWanted, stop, request](const Ending& ending) {
            if (const auto* reasons = std::get_if<QStringList>(&ending)) {
                stop(*reasons);
            } else if (isWanted()) {
                end();
                askAboutBand(static_cast<QWidget*>(parent()), m_document, std::get<BandConflict>(ending),
                             [this, request] { start(request); });
            }
        },
        [stop](const QString& message) { stop(message.isEmpty() ? QStringList() : QStringList(message)); });
    m_collecting.start();
    emit runningChanged();
}

void ComparisonRunner::collect()
{
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        if (m_mailbox->beginning)
            m_comparison = std::make_shared<Comparison>(*std::exchange(m_mailbox->beginning, {}));
        else if (m_mailbox->trials.empty())
            return;
        std::ranges::move(m_mailbox->trials, std::back_inserter(m_comparison->trials));
        m_mailbox->trials.clear();
        m_comparison->dataset.notes = m_mailbox->notes;
    }
    emit progressed(m_comparison);
}

void ComparisonRunner::cancel()
{
    if (m_progress)
        end();
}

bool ComparisonRunner::end()
{
    collect();
    const std::shared_ptr<const Comparison> comparison = m_comparison;
    abandon();
    if (comparison)
        emit ended(comparison);
    return comparison != nullptr;
}

void ComparisonRunner::abandon()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, {})->cancel();
    m_collecting.stop();
    m_mailbox.reset();
    m_comparison.reset();
    emit runningChanged();
}

} // namespace tymbal
