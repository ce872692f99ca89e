#include "ComparisonRunner.h"

#include "Jobs.h"
#include "Prompts.h"
#include "Text.h"

#include <QCryptographicHash>
#include <QPointer>
#include <QSettings>
#include <QWidget>

#include <variant>

namespace tymbal {
namespace {

constexpr double gatheringShare = 0.04;

/// Scores, a question for the user, or the reasons why nothing can be compared.
using Outcome = std::variant<Comparison, BandConflict, QStringList>;

/// Its value is whether the user chose the wider band.
QString answerKey(const QString& projectPath, const BandConflict& conflict)
{
    const QString identity = (QStringList(projectPath) + conflict.lowRateFiles + conflict.cutClasses).join('\n');
    return "compare/widerBand/" + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex();
}

Outcome run(const ComparisonRunner::Request& request, const Progress& progress)
{
    try {
        Dataset dataset = prepareDataset(request.projectPath, {request.band}, progress.part(gatheringShare));
        double shareLeft = 1 - gatheringShare;
        if (const std::optional<BandConflict> conflict = dataset.bandConflict) {
            const QVariant wider = QSettings().value(answerKey(request.projectPath, *conflict));
            if (!wider.isValid())
                return *conflict;
            if (wider.toBool()) {
                dataset = prepareDataset(request.projectPath, {conflict->widerBand}, progress.part(gatheringShare));
                shareLeft -= gatheringShare;
            }
        }
        return compare(std::move(dataset), request.plan, progress.part(shareLeft));
    } catch (const NothingToCompare& error) {
        QStringList reasons = error.message().split('\n');
        for (const FileError& problem : error.problems())
            reasons << problem.message();
        return reasons;
    }
}

} // namespace

ComparisonRunner::ComparisonRunner(Jobs& jobs, QWidget* parent) : QObject(parent), m_jobs(jobs) {}

ComparisonRunner::~ComparisonRunner()
{
    if (m_progress)
        m_progress->cancel();
}

void ComparisonRunner::start(const Request& request)
{
    cancel();
    const auto isWanted = [self = QPointer(this), number = m_run] { return self && self->m_run == number; };
    m_progress = m_jobs.start(
        tr("Comparing classifiers"), [request](const Progress& progress) { return run(request, progress); },
        [this, isWanted, request](Outcome outcome) {
            if (!isWanted())
                return;
            end();
            if (auto* comparison = std::get_if<Comparison>(&outcome))
                emit finished(std::make_shared<const Comparison>(std::move(*comparison)));
            else if (const auto* conflict = std::get_if<BandConflict>(&outcome))
                askAboutBand(request, *conflict);
            else
                emit failed(std::get<QStringList>(outcome));
        },
        [this, isWanted](const QString& message) {
            if (!isWanted())
                return;
            end();
            if (!message.isEmpty())
                emit failed({message});
        });
    emit runningChanged();
}

void ComparisonRunner::cancel()
{
    if (!m_progress)
        return;
    m_progress->cancel();
    end();
}

void ComparisonRunner::end()
{
    ++m_run;
    m_progress.reset();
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
