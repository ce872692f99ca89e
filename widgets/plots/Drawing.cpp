#include "Drawing.h"

#include <QFontMetrics>

namespace tymbal {

void Drawing::addCaption(const QString& caption)
{
    constexpr int flags = Qt::AlignLeft | Qt::AlignTop | int(Qt::TextWordWrap);
    const int margin = style.ems(0.6);
    QRect rect(margin, size.height() + margin, size.width() - 2 * margin, 0);
    // Measured a little narrower, since a printer's lines may break sooner than the screen's.
    rect.setHeight(QFontMetrics(style.font).boundingRect(rect.adjusted(0, 0, -margin, 0), flags, caption).height());
    rect.adjust(0, 0, 0, margin);
    texts.push_back({rect, caption, flags});
    size.setHeight(rect.bottom() + 1);
}

} // namespace tymbal
