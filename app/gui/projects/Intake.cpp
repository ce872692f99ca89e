#include "app/gui/projects/Intake.h"

#include "app/gui/dialogs/Problems.h"
#include "app/gui/document/Document.h"
#include "engine/core/text/Text.h"
#include "engine/import/Import.h"
#include "engine/import/labels/LabelFiles.h"

#include <QFileInfo>
#include <QSet>

namespace tymbal {

Scan scanForWindow(const QStringList& sources, const FolderReadings& readings, const ManifestChoices& choices,
                   const Progress& progress)
{
    QStringList labels;
    QStringList others;
    for (const QString& source : sources)
        (isLabelFile(source) ? labels : others) << source;
    // A table by itself is tried as a manifest, which it may also be.
    Scan scan = scanSources(others.empty() ? sources : others, Grouping::Automatic, progress, readings, choices);
    QStringList audio;
    for (const FoundRecording& found : scan.found)
        audio << found.recording.path;
    if (!audio.empty()) {
        for (const QString& path : labels + labelFilesBeside(audio, progress))
            scan.labelFiles << QFileInfo(path).canonicalFilePath();
        scan.labelFiles.removeDuplicates();
    }
    return scan;
}

Intake::Intake(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] { ++m_changes; });
}

void Intake::addNewOnly(Scan scan)
{
    // The project may hold corrections to what a manifest says, so only new files come in.
    QSet<QString> known;
    for (const auto& [id, recording] : m_document.collection().recordings)
        known << recording.path;
    const auto isKnown = [&](const FoundRecording& found) { return known.contains(found.recording.path); };
    Scan news{.problems = scan.problems};
    std::ranges::remove_copy_if(scan.found, std::back_inserter(news.found), isKnown);
    for (const FoundRecording& found : news.found)
        news.warnings << scan.warnings.filter(found.recording.path + ": ");
    if (news.found.empty()) {
        report(news, {});
    } else {
        news.labelFiles = scan.labelFiles;
        news.manifests = scan.manifests;
        add(std::move(news));
    }

    const auto whole = std::make_shared<const Scan>(std::move(scan));
    const auto countDifferences = [this, whole] {
        return planImport(*whole, m_document.collection(), [] { return RecordingId::None; }).recordings.before.size();
    };
    m_document.queue().work(whole->found.size(), countDifferences, [this, whole](std::size_t differences) {
        if (differences == 0)
            return;
        emit notice(
            {.text = tr("Your earlier work on these recordings is back. For %L1 of them, the manifest says otherwise.")
                         .arg(differences),
             .actionText = tr("Follow the Manifest"),
             .action = [this, whole] { m_document.inTurn([this, whole] { add(*whole); }); }});
    });
}

void Intake::add(Scan scan)
{
    const auto owned = std::make_shared<const Scan>(std::move(scan));
    const auto plan = [this, owned] {
        return planImport(*owned, m_document.collection(), [this] { return m_document.newId<RecordingId>(); });
    };
    m_document.plan(owned->found.size(), plan, [this, owned](Delta delta) {
        const qint64 updated = std::ssize(delta.recordings.before);
        const qint64 added = std::ssize(delta.recordings.after) - updated;
        const RecordingId first = delta.recordings.empty() ? m_document.currentId() : delta.recordings.after.front().id;
        m_document.edit(tr("Add Recordings"), std::move(delta), [=, this] {
            m_document.setCurrent(first);
            m_document.inTurn([=, this] { sayAdded(*owned, added, updated); });
        });
    });
}

void Intake::sayAdded(const Scan& scan, qint64 added, qint64 updated)
{
    QStringList sentences = {counted(added, tr("Added %1 recording."), tr("Added %1 recordings."))};
    if (updated > 0)
        sentences << tr("Updated from the manifest: %L1.").arg(updated);
    if (const qint64 same = std::ssize(scan.found) - added - updated; same > 0)
        sentences << tr("In the project already: %L1.").arg(same);
    report(added > 0 ? scan
                     : Scan{.problems = scan.problems, .labelFiles = scan.labelFiles, .manifests = scan.manifests},
           sentences.join(' '));
}

void Intake::report(const Scan& scan, const QString& outcome)
{
    QStringList sentences = QStringList(outcome) + scan.notes;
    for (const ManifestReport& manifest : scan.manifests)
        sentences << manifest.summary << manifest.guesses;
    sentences.removeAll(QString());
    Notice news = withProblems(sentences.join(' '), scan.problems);
    news.warning |= !std::ranges::all_of(scan.manifests, &QString::isEmpty, &ManifestReport::guesses);
    if (!scan.manifests.empty()) {
        news.actionText = tr("Choose Columns…");
        news.action = [this, manifests = scan.manifests, changes = m_changes] {
            emit columnsWanted(manifests, changes == m_changes);
        };
    }
    if (!sentences.empty() || !scan.problems.empty())
        emit notice(news);
    if (!scan.warnings.empty()) {
        const QString first = scan.warnings.first().section('/', -1);
        emit notice(
            {.text = scan.warnings.size() == 1
                         ? first + '.'
                         : tr("%1. Other files with a flaw: %2.").arg(first, QString::number(scan.warnings.size() - 1)),
             .details = scan.warnings,
             .warning = true});
    }
    if (!scan.offer.isEmpty())
        emit notice({.text = scan.offer, .actionText = tr("Group Them"), .action = [this, groups = scan.offeredGroups] {
                         m_document.inTurn([this, groups] { applyGroups(groups); });
                     }});
    if (!scan.labelFiles.empty())
        emit labelFilesFound(scan.labelFiles);
}

void Intake::applyGroups(const std::map<QString, QString>& groupOfPath)
{
    Delta delta;
    for (const auto& [id, recording] : m_document.collection().recordings) {
        Recording changed = recording;
        if (const auto found = groupOfPath.find(recording.path); found != groupOfPath.end())
            changed.group = found->second;
        delta.recordings.replace(recording, std::move(changed));
    }
    m_document.edit(tr("Group by Name"), std::move(delta));
}

} // namespace tymbal
