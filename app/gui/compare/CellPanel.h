#pragma once

#include "MatrixSheet.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeView;

namespace tymbal {

class CellSoundsModel;

/// Lists the sound behind the chosen cell of a confusion matrix, to be heard or opened.
class CellPanel : public QWidget {
    Q_OBJECT

public:
    explicit CellPanel(QWidget* parent = nullptr);

    /// Selects the first recording.
    void setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell);
    /// Asks for the selected sound, if there is one, to be played.
    void play();
    /// Enter; other widgets may share it.
    QAction* openAction() const { return m_open; }

signals:
    void playRequested(const tymbal::Recording& recording, const tymbal::Span& span);
    void openRequested(tymbal::RecordingId recording, const tymbal::Span& span);

private:
    CellSoundsModel* m_model;
    QLabel* m_title;
    QLabel* m_details;
    QTreeView* m_list;
    QWidget* m_buttons;
    QAction* m_open;
};

} // namespace tymbal
