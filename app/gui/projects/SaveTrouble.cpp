#include "app/gui/projects/SaveTrouble.h"

#include "app/gui/dialogs/Prompts.h"
#include "app/gui/document/Document.h"
#include "app/gui/projects/ProjectShelf.h"
#include "engine/store/project/ProjectFile.h"

#include <QDir>

namespace tymbal {
namespace {

QString nameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

} // namespace

SaveTrouble::SaveTrouble(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    connect(&document, &Document::saveStateChanged, this, &SaveTrouble::tell);
    connect(&document, &Document::pathChanged, this, &SaveTrouble::tellOfRescue);
}

void SaveTrouble::tellOfRescue()
{
    m_failing = false;
    const QString copy = m_document.project() ? m_document.project()->rescuedCopy() : QString();
    if (copy.isEmpty())
        return;
    emit notice(
        {.text = tr("Your last edits never reached this file, and it has been replaced since. The project as you "
                    "left it is beside it, as “%1”.")
                     .arg(nameOf(copy)),
         .warning = true,
         .actionText = tr("Open My Version"),
         .action = [this, copy] { emit openRequested(copy); }});
}

void SaveTrouble::mend(const SaveState& state, const std::function<void(const Notice&)>& safe,
                       const Runner::Failure& failed)
{
    const QString path = m_document.project()->path();
    if (state.kind == SaveState::Failed)
        return failed(state.message);
    if (state.kind == SaveState::Rewritten) {
        return safe(
            {.text = tr("%1 was moved or deleted while it was open, so Tymbal has saved it there again. Your edits "
                        "go into this file, and not into one that was moved. To move a project, use File ▸ Save As.")
                         .arg(path),
             .warning = true});
    }
    const QString own = projectFile::pathForOwnVersion(path);
    const auto carriedOn = [=, this] {
        shelf::remember(own);
        safe({.text = tr("Another version has taken the place of “%1”, perhaps from a colleague or a sync program. "
                         "It is untouched. All of your work carries on beside it, in “%2”.")
                          .arg(nameOf(path), nameOf(own)),
              .warning = true,
              .actionText = tr("Open the Other Version"),
              .action = [this, path] { emit openRequested(path); }});
    };
    m_document.saveAs(own, carriedOn, failed);
}

void SaveTrouble::tell(const SaveState& state)
{
    const bool wasFailing = std::exchange(m_failing, false);
    if (state.kind != SaveState::Saved) {
        mend(state, std::bind_front(&SaveTrouble::notice, this), [this](const QString& message) {
            m_failing = true;
            emit notice({.text = tr("The project's file cannot be saved. %1. Your edits are kept on this computer, and "
                                    "Tymbal keeps "
                                    "trying.")
                                     .arg(message),
                         .warning = true,
                         .actionText = tr("Save As…"),
                         .action = [this] { emit saveAsRequested({}); }});
        });
    } else if (wasFailing) {
        emit notice({tr("The project's file can be saved again, and has all of your edits.")});
    }
}

void SaveTrouble::saveNow()
{
    m_document.saveNow([this](const SaveState& state) {
        tell(state);
        if (state.kind == SaveState::Saved)
            emit notice({tr("Every edit is saved as you make it, in %1.").arg(m_document.project()->path())});
    });
}

void SaveTrouble::secure(const std::function<void()>& saved, const std::function<void()>& savedElsewhere)
{
    const auto safe = [this, saved](const Notice& notice) {
        showError(&m_window, notice.text);
        saved();
    };
    const auto failed = [this, savedElsewhere](const QString& message) {
        const int answer = ask(&m_window, tr("The project's file cannot be saved. %1.").arg(message),
                               tr("Save the project elsewhere, or keep it on this computer, under File ▸ Recent."),
                               {tr("Save As…"), tr("Keep Unfiled")});
        if (answer == 0)
            emit saveAsRequested(savedElsewhere);
        if (answer != 1)
            return;
        const QString unfiled = projectFile::pathForOwnVersion(shelf::unfiledPathFor({m_document.project()->path()}));
        QDir().mkpath(QFileInfo(unfiled).path());
        m_document.saveAs(unfiled, savedElsewhere, [this, savedElsewhere](const QString& why) {
            showError(&m_window, why);
            savedElsewhere(); // the working copy stays, and the next opening takes it up
        });
    };
    m_document.saveNow(
        [=, this](const SaveState& state) { state.kind == SaveState::Saved ? saved() : mend(state, safe, failed); });
}

} // namespace tymbal
