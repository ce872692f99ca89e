#pragma once

#include <QTextObjectInterface>

namespace tymbal {

/// Draws a document's images, which are in the manual, no wider than its text. Qt's own scaling skips pixels, and
/// so breaks up the lettering of a screenshot.
class FittedImages : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// Takes over from the document's own handler, and belongs to the document.
    explicit FittedImages(QTextDocument& document);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace tymbal
