#pragma once

#include "engine/store/project/SaveState.h"
#include "widgets/common/Banner.h"
#include "widgets/jobs/Runner.h"

namespace tymbal {

class Document;

/// Keeps the user's work safe, and tells them, when the open project's file is moved, replaced or out of reach.
class SaveTrouble : public QObject {
    Q_OBJECT

public:
    SaveTrouble(Document& document, QWidget& window);

    /// Says how it went.
    void saveNow();
    /// Before the project is left, when a notice would go unseen. Calls `saved` where the file has every edit,
    /// `savedElsewhere` where it could not, or neither where the user chose to stay.
    void secure(const std::function<void()>& saved, const std::function<void()>& savedElsewhere);

signals:
    void notice(const tymbal::Notice& notice);
    void openRequested(const QString& path);
    void saveAsRequested(const std::function<void()>& done);

private:
    void tell(const SaveState& state);
    void tellOfRescue();
    /// Where another version has taken the file's place, this first carries on beside it. Then it calls `safe` with
    /// what there is to say, or `failed`.
    void mend(const SaveState& state, const std::function<void(const Notice&)>& safe, const Runner::Failure& failed);

    Document& m_document;
    QWidget& m_window;
    bool m_failing = false;
};

} // namespace tymbal
