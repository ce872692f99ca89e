#include "app/gui/compare/NotesView.h"

#include "engine/core/text/NumberText.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextList>

#include <cmath>

namespace tymbal {

NotesView::NotesView(int mostLines, QWidget* parent) : QTextEdit(parent)
{
    setAccessibleName(tr("Notes"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setIndentWidth(fontMetrics().height());
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this, mostLines] {
            const double most = (mostLines + 0.5) * fontMetrics().lineSpacing() + 2 * document()->documentMargin();
            setFixedHeight(std::ceil(std::min(document()->size().height(), most)));
        },
        Qt::QueuedConnection);
    hide();
}

void NotesView::setNotes(const QStringList& notes)
{
    const QString text = withLocalNumbers(notes.join('\n'));
    if (toPlainText() == text)
        return;
    setPlainText(text);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.createList(QTextListFormat::ListDisc);
    setHidden(notes.empty());
}

void NotesView::paintEvent(QPaintEvent* event)
{
    QPainter(viewport()).fillRect(viewport()->rect(), QColor(0xe6, 0x9f, 0x00, 30));
    QTextEdit::paintEvent(event);
}

} // namespace tymbal
