#pragma once

#include "app/gui/jobs/Jobs.h"
#include "engine/store/manifest/ManifestReport.h"

#include <variant>

class QWidget;

namespace tymbal {

/// `question` is plain text. Nothing after Cancel.
std::optional<ChosenColumns> askManifestColumns(QWidget* parent, const QString& question, const ColumnPreview& columns);
std::optional<ChosenColumns> askManifestColumns(QWidget* parent, const ManifestQuestion& question);

template <class Result>
using OrQuestion = std::variant<Result, ManifestQuestion>;

/// The same work for a job, which gives the question that it would throw.
template <class Work>
auto orQuestion(const Work& work)
{
    return [work](const Progress& progress) -> OrQuestion<std::invoke_result_t<Work, Progress>> {
        try {
            return work(progress);
        } catch (const ManifestQuestion& question) {
            return question;
        }
    };
}

/// Runs `work(choices, progress)` as a job, and then `done(result)`. Where a manifest's columns are in doubt, it asks
/// the user and runs it again.
template <class Work, class Done>
void startAskingColumns(Jobs& jobs, QWidget* parent, const QString& title, const Work& work, const Done& done,
                        const ManifestChoices& choices = {})
{
    jobs.start(title, orQuestion(std::bind_front(work, choices)),
               [=, &jobs](OrQuestion<std::invoke_result_t<Work, ManifestChoices, Progress>> outcome) {
                   const auto* question = std::get_if<ManifestQuestion>(&outcome);
                   if (!question) {
                       done(std::get<0>(std::move(outcome)));
                   } else if (const std::optional<ChosenColumns> columns = askManifestColumns(parent, *question)) {
                       ManifestChoices more = choices;
                       more.byPath[question->path()] = *columns;
                       startAskingColumns(jobs, parent, title, work, done, more);
                   }
               });
}

} // namespace tymbal
