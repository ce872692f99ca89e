#pragma once

#include "Banner.h"
#include "SaveState.h"

namespace tymbal {

class Document;

/// Keeps the user's work safe, and tells them, when the open project's file is moved, replaced or out of reach.
class SaveTrouble : public QObject {
    Q_OBJECT

public:
    SaveTrouble(Document& document, QWidget& window);

    /// False after a notice.
    bool saveNow();
    /// Before the project is left, when a notice would go unseen. False where the user chose to stay.
    bool secure(const std::function<bool()>& askToSaveAs);

signals:
    void notice(const tymbal::Notice& notice);
    void openRequested(const QString& path);
    void saveAsRequested();

private:
    void tell(const SaveState& state);
    void tellOfRescue();
    /// Where another version has taken the file's place, this carries on beside it, or else makes `state` a failure.
    Notice respondTo(SaveState& state);

    Document& m_document;
    QWidget& m_window;
    bool m_failing = false;
};

} // namespace tymbal
