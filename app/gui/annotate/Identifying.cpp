#include "Identifying.h"

#include "Desk.h"
#include "KeptFiles.h"
#include "Spotting.h"
#include "SurveyReview.h"
#include "Text.h"
#include "Waiting.h"

#include <QMenu>

namespace tymbal {
namespace {

struct Findings {
    ModelCard card;
    std::vector<Detection> songs;
};

void place(const Desk& desk, RecordingId recording, const Span& where, const Findings& findings)
{
    Document& document = desk.document;
    if (!document.collection().find(recording))
        return;
    Delta delta = aside([&] {
        return planProposals(findings.songs, findings.card, recording, where,
                             SegmentList(document.project()->segments(recording)), document.collection().labels,
                             desk.segmentIds());
    });
    const qint64 added = std::ssize(delta.segments.after);
    if (!document.edit(QObject::tr("Identify"), std::move(delta)))
        return;
    if (added > 0) {
        desk.say(counted(added, QObject::tr("%1 proposal."), QObject::tr("%1 proposals.")) + ' ' +
                 QObject::tr("Tab goes to the next; Enter confirms it, Delete keeps it as background for the model to "
                             "learn from, Shift+Delete discards it."));
    } else {
        desk.tell({.text = findings.songs.empty()
                               ? QObject::tr("The model heard no song that it can name.")
                               : QObject::tr("Nothing new: all that the model heard is marked already."),
                   .passing = true});
    }
}

void identify(const Desk& desk)
{
    const QString model = keptPath(desk.document, Kept::Model);
    if (model.isEmpty())
        throw Error(QObject::tr("This project has no model yet. Train or load one under Survey."));
    const Recording& recording = *desk.document.current();
    const Span where = desk.timeline.selection().value_or(Span{recording.format.whole(), desk.timeline.channel()});
    desk.jobs.start(
        QObject::tr("Identifying"),
        [model, recording, where](const Progress& progress) {
            const Identifier identifier = Identifier::load(model);
            return Findings{identifier.card(), spotSongs(identifier, recording, where, {}, progress)};
        },
        [desk, id = recording.id, where](const Findings& findings) {
            desk.commands.guard([&] { place(desk, id, where, findings); });
        });
}

} // namespace

void addIdentifyCommand(const Desk& desk, QMenu* menu)
{
    desk.commands.add(menu, "identify", QObject::tr("&Identify Songs with the Model"), {Qt::Key_I}, Need::Recording,
                      [desk] { identify(desk); });
}

} // namespace tymbal
