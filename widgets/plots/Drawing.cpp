#include "widgets/plots/Drawing.h"

#include "widgets/plots/Typesetting.h"

#include <QRegularExpression>

namespace tymbal {

void Drawing::setCaption(const QString& text, const PageOptions& page)
{
    caption = text;
    if (!page.caption)
        return;
    const int margin = style.ems(0.6);
    const int width = size.width() - 2 * margin;
    // A number stays with its unit, and the last word does not stand alone.
    static const QRegularExpression tie(R"((?<=\d) (?=(k?Hz|s)\b)| (?=\S+$))");
    const StyledText lines = wrapped(QString(caption).replace(tie, QChar(QChar::Nbsp)), style.font, width);
    const QRect rect(margin, size.height() + margin, width, lineCount(lines) * style.lineHeight());
    texts.push_back({rect, lines, Qt::AlignLeft | Qt::AlignTop});
    size.setHeight(rect.bottom() + margin);
}

QSize PageOptions::room() const
{
    constexpr double journalHeightMm = 240;
    return (QSizeF(widthMm, heightMm.value_or(std::max(journalHeightMm, widthMm * 4 / 3))) * PlotStyle::unitsPerMm)
        .toSize();
}

Drawing fittedToPage(const PageOptions& page, const std::function<Drawing(const PlotStyle&)>& draw)
{
    for (double points = page.textPoints;; points -= 0.5) {
        Drawing drawing = draw(PlotStyle::onPaper(points));
        if (drawing.size.boundedTo(page.room()) == drawing.size)
            return drawing;
        if (points <= PageOptions::leastTextPoints)
            return drawing;
    }
}

} // namespace tymbal
