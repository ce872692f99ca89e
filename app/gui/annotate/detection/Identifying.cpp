#include "app/gui/annotate/detection/Identifying.h"

#include "app/gui/annotate/AnnotateContext.h"
#include "app/gui/survey/KeptFiles.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/text/Text.h"
#include "engine/survey/SurveyNotes.h"
#include "engine/survey/review/SurveyReview.h"
#include "engine/survey/spotting/Spotting.h"

#include <QMenu>

namespace tymbal {
namespace {

struct Findings {
    ModelCard card;
    std::vector<Detection> songs;
};

void report(const AnnotateContext& context, qint64 added, bool heardNone, const QStringList& lowRate)
{
    QStringList news;
    if (added > 0) {
        context.say(
            counted(added, QObject::tr("%1 proposal."), QObject::tr("%1 proposals.")) + ' ' +
            QObject::tr("Tab goes to the next; Enter confirms it, Delete keeps it as background for the model to "
                        "learn from, Shift+Delete discards it."));
    } else {
        news << (heardNone ? QObject::tr("The model heard no song that it can name.")
                           : QObject::tr("Nothing new: all that the model heard is marked already."));
    }
    news << lowRate.mid(0, 1);
    if (!news.empty())
        context.tell({.text = news.join(' '), .details = lowRate.mid(1), .warning = !lowRate.empty(), .passing = true});
}

void place(const AnnotateContext& context, RecordingId recording, const Span& where, Findings findings)
{
    Document& document = context.document;
    if (!document.collection().find(recording))
        return;
    const bool heardNone = findings.songs.empty();
    // In short, and in full where that is longer.
    const std::map<int, qint64> file = {{document.collection().find(recording)->format.sampleRate, 1}};
    QStringList lowRate = lowRateNotes(findings.card, file, fewClasses) + lowRateNotes(findings.card, file);
    lowRate.removeDuplicates();
    const auto plan = [&document, recording, where, findings = std::move(findings), newId = context.segmentIds()] {
        return planProposals(findings.songs, findings.card, recording, where,
                             SegmentList(document.project()->segments(recording)), document.collection().labels, newId);
    };
    document.plan(manyItems, plan, [context, heardNone, lowRate](Delta delta) {
        const auto done = std::bind_front(report, context, std::ssize(delta.segments.after), heardNone, lowRate);
        context.document.edit(QObject::tr("Identify"), std::move(delta), done);
    });
}

void identify(const AnnotateContext& context)
{
    const QString model = keptPath(context.document, Kept::Model);
    if (model.isEmpty())
        throw Error(QObject::tr("This project has no model yet. Train or load one under Survey."));
    const Recording& recording = *context.document.current();
    const Span where =
        context.timeline.selection().value_or(Span{recording.format.whole(), context.timeline.channel()});
    context.jobs.start(
        QObject::tr("Identifying"),
        [model, recording, where, excluded = Exclusions(context.document.segments())](const Progress& progress) {
            const Identifier identifier = Identifier::load(model);
            return Findings{identifier.card(), spotSongs(identifier, recording, where, excluded, {}, progress)};
        },
        [context, id = recording.id, where](Findings findings) { place(context, id, where, std::move(findings)); });
}

} // namespace

void addIdentifyCommand(const AnnotateContext& context, QMenu* menu)
{
    context.actions.add(menu, "identify", QObject::tr("&Identify Songs with the Model"), {Qt::Key_I}, Need::Recording,
                        [context] { identify(context); });
}

} // namespace tymbal
