#include "widgets/plots/Typesetting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace tymbal {
namespace {

QFont fontOf(const StyledText::Run& run, QFont font)
{
    font.setItalic(run.italic);
    return font;
}

} // namespace

double textWidth(const StyledText& text, const QFont& font)
{
    double widest = 0;
    for (const StyledText& line : text.split('\n')) {
        double width = 0;
        for (const StyledText::Run& run : line.runs())
            width += QFontMetricsF(fontOf(run, font)).horizontalAdvance(run.text);
        widest = std::max(widest, width);
    }
    return widest;
}

StyledText elided(const StyledText& text, const QFont& font, double width, Qt::TextElideMode mode)
{
    StyledText line;
    for (const StyledText& part : text.split('\n'))
        line += line.isEmpty() ? part : " " + part;
    if (textWidth(line, font) <= width)
        return line;
    const auto boundary = [&](qsizetype at) { return at - (at < line.size() && line.plain()[at].isLowSurrogate()); };
    const auto keeping = [&](qsizetype kept) {
        const qsizetype tail = mode == Qt::ElideMiddle ? kept / 2 : 0;
        return line.mid(0, boundary(kept - tail)) + "…" + line.mid(boundary(line.size() - tail));
    };
    qsizetype fits = 0;
    for (qsizetype tooMany = line.size(); fits + 1 < tooMany;) {
        const qsizetype middle = (fits + tooMany) / 2;
        (textWidth(keeping(middle), font) <= width ? fits : tooMany) = middle;
    }
    return keeping(fits);
}

StyledText wrapped(const StyledText& text, const QFont& font, double width)
{
    if (textWidth(text, font) <= width)
        return text;
    StyledText lines;
    qsizetype start = 0;
    qsizetype end = 0;
    for (const StyledText& word : text.split(' ')) {
        const qsizetype next = end + word.size() + (end > 0 ? 1 : 0);
        if (end > start && textWidth(text.mid(start, next - start), font) > width) {
            lines += elided(text.mid(start, end - start), font, width) + "\n";
            start = end + 1;
        }
        end = next;
    }
    return lines + elided(text.mid(start), font, width);
}

int lineCount(const StyledText& text)
{
    return static_cast<int>(text.plain().count('\n')) + 1;
}

void paintLine(QPainter& painter, QPointF start, const StyledText& line)
{
    const QFont upright = painter.font();
    for (const StyledText::Run& run : line.runs()) {
        painter.setFont(fontOf(run, upright));
        painter.drawText(start, run.text);
        start.rx() += QFontMetricsF(fontOf(run, upright)).horizontalAdvance(run.text);
    }
    painter.setFont(upright);
}

} // namespace tymbal
