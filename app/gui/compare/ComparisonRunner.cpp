#include "ComparisonRunner.h"

#include "Jobs.h"
#include "Prompts.h"
#include "Text.h"

#include <QCryptographicHash>
#include <QPointer>
#include <QSettings>
#include <QWidget>

#include <mutex>
#include <variant>

namespace tymbal {
namespace {

constexpr double gatheringShare = 0.04;
constexpr int collectingMs = 200;

/// A question for the user, or the reasons why nothing can be compared, of which success has none.
using Ending = std::variant<QStringList, BandConflict>;

/// Its value is whether the user chose the wider band.
QString answerKey(const QString& projectPath, const BandConflict& conflict)
{
    const QString identity = (QStringList(projectPath) + conflict.lowRateFiles + conflict.cutClasses).join('\n');
    return "compare/widerBand/" + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex();
}

Ending run(ComparisonRunner::Request request, const Progress& progress, const TrialWatcher& watcher)
{
    try {
        Dataset dataset = prepareDataset(request.projectPath, request.data, progress.part(gatheringShare));
        double shareLeft = 1 - gatheringShare;
        if (const std::optional<BandConflict> conflict = dataset.bandConflict) {
            const QVariant wider = QSettings().value(answerKey(request.projectPath, *conflict));
            if (!wider.isValid())
                return *conflict;
            if (wider.toBool()) {
                request.data.band = conflict->widerBand;
                dataset = prepareDataset(request.projectPath, request.data, progress.part(gatheringShare));
                shareLeft -= gatheringShare;
            }
        }
        compare(std::move(dataset), request.plan, progress.part(shareLeft), watcher);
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

ComparisonRunner::ComparisonRunner(Jobs& jobs, QWidget* parent) : QObject(parent), m_jobs(jobs)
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
                askAboutBand(request, std::get<BandConflict>(ending));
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

void ComparisonRunner::askAboutBand(const Request& request, const BandConflict& conflict)
{
    QStringList files;
    for (const QString& path : conflict.lowRateFiles)
        files << path.section('/', -1);
    const QString few = counted(files.size(), tr("%1 recording"), tr("%1 recordings"));
    const QString common = bandText(conflict.commonBand);
    const QString wider = bandText(conflict.widerBand);
    const int answer =
        ask(static_cast<QWidget*>(parent()), tr("Leave out %1 with a low sample rate?").arg(few),
            tr("All recordings are compared on one band, so that no classifier can tell them apart by their recorder. "
               "The band that they all have, %1, misses most of the song of: %2.\n\n"
               "The band can be %3 without: %4.\n\n"
               "Your answer is kept for this project. To change it later, set your own frequency band.")
                .arg(common, listed(conflict.cutClasses, 8), wider, listed(files, 8)),
            {tr("Leave Out, Use %1").arg(wider), tr("Keep All, Use %1").arg(common)});
    if (answer < 0)
        return;
    QSettings().setValue(answerKey(request.projectPath, conflict), answer == 0);
    start(request);
}

} // namespace tymbal
