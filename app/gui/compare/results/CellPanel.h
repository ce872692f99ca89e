#pragma once

#include "widgets/compare/MatrixSheet.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace tymbal {

class CellSoundsModel;
class Document;
class TileGrid;

/// Shows the sound behind the chosen cell of a confusion matrix, to be heard, opened or given another label.
class CellPanel : public QWidget {
    Q_OBJECT

public:
    explicit CellPanel(Document& document, QWidget* parent = nullptr);

    /// Selects the first tile, unless that cell is shown already.
    void setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell);
    /// Asks for the selected sound, if there is one, to be played.
    void play();
    /// Enter; other widgets may share it.
    QAction* openAction() const { return m_open; }

signals:
    void playRequested(const tymbal::Recording& recording, const tymbal::Span& span);
    void openRequested(tymbal::RecordingId recording, const tymbal::Span& span);
    /// What came of a request, in a sentence.
    void reported(const QString& news, bool failed);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The selected sound's, as the project has it now. Null, which is reported, where it is gone.
    const Recording* selectedRecording();
    void fillLabelMenu(QMenu& menu);
    void relabel(LabelId label);

    Document& m_document;
    MatrixSheet m_sheet;
    std::optional<MatrixCell> m_cell;
    CellSoundsModel* m_model;
    QLabel* m_title;
    QLabel* m_details;
    QLabel* m_scarcity;
    TileGrid* m_tiles;
    QWidget* m_buttons;
    QAction* m_open;
};

} // namespace tymbal
