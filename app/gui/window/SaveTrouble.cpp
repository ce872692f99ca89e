#include "SaveTrouble.h"

#include "Document.h"
#include "ProjectFile.h"
#include "ProjectShelf.h"
#include "Prompts.h"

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

Notice SaveTrouble::respondTo(SaveState& state)
{
    const QString path = m_document.project()->path();
    if (state.kind == SaveState::Rewritten) {
        return {.text = tr("%1 was moved or deleted while it was open, so Tymbal has saved it there again. Your edits "
                           "go into this file, and not into one that was moved. To move a project, use File ▸ Save As.")
                            .arg(path),
                .warning = true};
    }
    if (state.kind == SaveState::Replaced) {
        try {
            const QString own = projectFile::pathForOwnVersion(path);
            m_document.saveAs(own);
            shelf::remember(own);
            return {.text =
                        tr("Another version has taken the place of “%1”, perhaps from a colleague or a sync program. "
                           "It is untouched. All of your work carries on beside it, in “%2”.")
                            .arg(nameOf(path), nameOf(own)),
                    .warning = true,
                    .actionText = tr("Open the Other Version"),
                    .action = [this, path] { emit openRequested(path); }};
        } catch (const FileError& error) {
            state = {SaveState::Failed, error.message()};
        }
    }
    return {.text = tr("The project's file cannot be saved. %1. Your edits are kept on this computer, and Tymbal keeps "
                       "trying.")
                        .arg(state.message),
            .warning = true,
            .actionText = tr("Save As…"),
            .action = [this] { emit saveAsRequested(); }};
}

void SaveTrouble::tell(const SaveState& state)
{
    if (state.kind != SaveState::Saved) {
        SaveState outcome = state;
        emit notice(respondTo(outcome));
        m_failing = outcome.kind == SaveState::Failed;
    } else if (std::exchange(m_failing, false)) {
        emit notice({tr("The project's file can be saved again, and has all of your edits.")});
    }
}

bool SaveTrouble::saveNow()
{
    const SaveState state = m_document.saveNow();
    tell(state);
    return state.kind == SaveState::Saved;
}

bool SaveTrouble::secure(const std::function<bool()>& askToSaveAs)
{
    SaveState state = m_document.saveNow();
    if (state.kind == SaveState::Saved)
        return true;
    const QString text = respondTo(state).text;
    if (state.kind != SaveState::Failed) {
        showError(&m_window, text);
        return true;
    }
    const int answer = ask(&m_window, tr("The project's file cannot be saved. %1.").arg(state.message),
                           tr("Save the project elsewhere, or keep it on this computer, under File ▸ Recent."),
                           {tr("Save As…"), tr("Keep Unfiled")});
    if (answer != 1)
        return answer == 0 && askToSaveAs();
    const QString unfiled = projectFile::pathForOwnVersion(shelf::unfiledPathFor({m_document.project()->path()}));
    QDir().mkpath(QFileInfo(unfiled).path());
    attempt(&m_window, [&] { m_document.saveAs(unfiled); }); // failing that, the working copy stays
    return true;
}

} // namespace tymbal
