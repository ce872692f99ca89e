#pragma once

#include <QTextEdit>

namespace tymbal {

/// Plain sentences that must be seen, as a list that is as tall as they are, up to a few lines; then it scrolls.
class NotesView : public QTextEdit {
    Q_OBJECT

public:
    explicit NotesView(int mostLines, QWidget* parent = nullptr);

    /// It hides while there are none.
    void setNotes(const QStringList& notes);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tymbal
