#include "app/gui/annotate/detection/Proposing.h"

#include "app/gui/annotate/detection/DetectorSetupActions.h"
#include "app/gui/annotate/detection/Identifying.h"
#include "app/gui/annotate/detection/Previewing.h"
#include "app/gui/annotate/detection/SpeciesLevels.h"
#include "app/gui/annotate/recordings/RecordingPane.h"
#include "app/gui/dialogs/Problems.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/edit/Edits.h"
#include "engine/similar/SimilarSounds.h"
#include "widgets/detector/DetectorPanel.h"

#include <QMenu>

#include <mutex>

namespace tymbal {
namespace {

std::vector<const Recording*> allOf(const Collection& collection)
{
    std::vector<const Recording*> recordings;
    recordings.reserve(collection.recordings.size());
    for (const auto& [id, recording] : collection.recordings)
        recordings.push_back(&recording);
    return recordings;
}

} // namespace

Proposing::Proposing(const AnnotateContext& context, DetectorPanel& panel, const RecordingPane& recordings, QMenu* menu)
    : QObject(&context.workspace), m_context(context), m_panel(panel)
{
    MenuActions& actions = m_context.actions;
    const Document& document = m_context.document;
    panel.setCommands(
        {actions.add(menu, "detect", tr("Detect in T&his Recording or Selection"), {Qt::CTRL | Qt::Key_D},
                     Need::Recording, [this] { detectHere(); }),
         actions.add(menu, "detectInSelected", tr("Detect in the &Selected Recordings"), {}, Need::Recording,
                     [&, this] { detectIn(recordings.selected()); }),
         actions.add(menu, "detectInProject", tr("Detect in the &Whole Project"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                     Need::Recording, [&, this] { detectIn(allOf(document.collection())); })});
    menu->addSeparator();
    const auto* levels = new SpeciesLevels(m_context, panel, menu);
    new DetectorSetupActions(m_context, panel, *new Previewing(m_context, panel, *levels, menu), menu);
    menu->addSeparator();
    actions.add(menu, "findSimilar", tr("&Find Similar in This Recording"), {Qt::Key_F}, Need::Segments,
                [&, this] { findSimilarIn({document.current()}); });
    actions.add(menu, "findSimilarInProject", tr("Find Similar in the Whole &Project"), {Qt::SHIFT | Qt::Key_F},
                Need::Segments, [&, this] { findSimilarIn(allOf(document.collection())); });
    menu->addSeparator();
    addIdentifyCommand(m_context, menu);
    panel.setSimilarCommands({actions["findSimilar"], actions["findSimilarInProject"]});
    connect(&m_context.timeline, &TimelineView::selectionChanged, &panel,
            [this] { m_panel.setHasSelection(m_context.timeline.selection().has_value()); });
}

void Proposing::detectHere()
{
    const Recording& recording = *m_context.document.current();
    detect({{recording,
             m_context.timeline.selection().value_or(Span{recording.format.whole(), m_context.timeline.channel()})}});
}

void Proposing::detectIn(const std::vector<const Recording*>& recordings)
{
    std::vector<Search> searches;
    searches.reserve(recordings.size());
    for (const Recording* recording : recordings)
        searches.push_back({*recording, {recording->format.whole()}});
    detect(std::move(searches));
}

void Proposing::detect(std::vector<Search> searches)
{
    const DetectorSetup& setup = m_panel.setup();
    QString remark;
    std::map<RecordingId, Span> searched;
    double seconds = 0;
    for (auto& [recording, where] : searches) {
        if (setup.band && !where.band) {
            where.band = setup.band;
            remark = tr("Only the locked band, %1, was searched.").arg(bandText(*setup.band));
        }
        searched[recording.id] = where;
        seconds += toSeconds(where.range.length(), recording.format.sampleRate);
    }

    const auto work = [searches = std::move(searches), setup, seconds,
                       path = m_context.document.project()->path()](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        const SongConventions conventions(project);
        Findings findings;
        std::mutex mutex;
        parallelFor(searches.size(), [&](std::size_t i) {
            const auto& [recording, where] = searches[i];
            const double share = toSeconds(where.range.length(), recording.format.sampleRate) / seconds;
            try {
                const Span reached{where.range, where.channel, searchedSpan(recording, where.band).band};
                const std::vector<Segment> marked = project.segments(recording.id);
                const QString species = project.collection().labels.nameOf(speciesOf(recording, marked));
                const SegmentationPlan plan{setup.detector, setup.level, conventions.of(species), Exclusions(marked)};
                std::vector<Segment> proposals = proposeSegments(recording, reached, plan, progress.part(share));
                const std::scoped_lock lock(mutex);
                findings.proposals[recording.id] = std::move(proposals);
            } catch (const FileError& error) {
                const std::scoped_lock lock(mutex);
                findings.problems.push_back(error);
            }
        });
        return findings;
    };
    const auto outdated = [searched = std::move(searched), tier = setup.tier()](const Segment& old) {
        return old.tier == tier && old.label == LabelId::None && old.span.overlaps(searched.at(old.recording));
    };
    m_context.jobs.start(tr("Detecting"), work, [this, outdated, remark](Findings findings) {
        findings.remark = remark;
        place(tr("Detect", "a step to undo"), std::move(findings), outdated,
              tr("Select the song's band with a box and detect again, or change the settings under Detect."));
    });
}

void Proposing::findSimilarIn(const std::vector<const Recording*>& recordings)
{
    std::vector<Example> examples;
    std::set<std::pair<LabelId, QString>> kinds;
    for (const Segment* segment : m_context.document.selectedSegments()) {
        examples.push_back({*m_context.document.current(), *segment});
        kinds.insert({segment->label, segment->tier});
    }
    std::vector<Recording> targets;
    targets.reserve(recordings.size());
    for (const Recording* recording : recordings)
        targets.push_back(*recording);

    const auto work = [examples, targets, least = m_panel.leastSimilarity(),
                       path = m_context.document.project()->path()](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        std::map<RecordingId, Exclusions> excluded;
        for (const Recording& target : targets) {
            progress.check();
            excluded.emplace(target.id, project.segments(target.id));
        }
        SimilarSearch search = findSimilar(examples, targets, least, progress, excluded);
        Findings findings{.problems = std::move(search.problems)};
        for (const Recording& target : targets)
            findings.proposals[target.id];
        for (Segment& proposal : search.proposals)
            findings.proposals[proposal.recording].push_back(std::move(proposal));
        return findings;
    };
    const auto outdated = [kinds](const Segment& old) {
        return old.source.kind == Provenance::Kind::Search && kinds.contains({old.label, old.tier});
    };
    m_context.jobs.start(tr("Finding similar sounds"), work, [this, outdated](Findings findings) {
        place(tr("Find Similar"), std::move(findings), outdated,
              tr("Select more examples, or lower the similarity under Detect."));
    });
}

void Proposing::place(const QString& step, Findings findings, const std::function<bool(const Segment&)>& outdated,
                      const QString& adviceIfNone)
{
    const auto owned = std::make_shared<Findings>(std::move(findings));
    const auto plan = [&document = m_context.document, owned, outdated, newId = m_context.segmentIds()] {
        Delta delta;
        for (auto& [id, proposals] : owned->proposals) {
            if (!document.collection().find(id))
                continue;
            owned->found += std::ssize(proposals);
            // The user may have deleted a label while the search ran.
            for (Segment& proposal : proposals)
                proposal.label = document.collection().labels.find(proposal.label) ? proposal.label : LabelId::None;
            Changes<Segment> changes =
                placeProposals(SegmentList(document.project()->segments(id)), std::move(proposals), outdated, newId);
            std::ranges::move(changes.before, std::back_inserter(delta.segments.before));
            std::ranges::move(changes.after, std::back_inserter(delta.segments.after));
        }
        return delta;
    };
    m_context.document.plan(manyItems, plan, [=, this](Delta delta) {
        const qint64 added = std::ssize(delta.segments.after);
        m_context.document.edit(step, std::move(delta), [=, this] { report(*owned, added, adviceIfNone); });
    });
}

void Proposing::report(const Findings& findings, qint64 added, const QString& adviceIfNone)
{
    QString text =
        counted(added, tr("%1 proposal."), tr("%1 proposals.")) + ' ' +
        tr("Tab goes to the next; Enter or a number key confirms it, Delete rejects it, P selects them all.");
    if (added == 0)
        text = findings.found > 0 ? tr("Nothing new: all that was found is marked already.")
                                  : tr("Nothing was found. %1").arg(adviceIfNone);
    if (!findings.remark.isEmpty())
        text = findings.remark + ' ' + text;
    if (added > 0 && findings.problems.empty())
        m_context.say(text);
    else
        m_context.tell(withProblems(text, findings.problems));
}

} // namespace tymbal
