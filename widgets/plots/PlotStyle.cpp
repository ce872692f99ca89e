#include "widgets/plots/PlotStyle.h"

#include "widgets/plots/Typesetting.h"

#include <QFontInfo>
#include <QFontMetrics>
#include <QWidget>

namespace tymbal {
namespace {

constexpr double faintestHeat = 0.1;

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int one, int other) { return qRound(one + share * (other - one)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

} // namespace

PlotStyle PlotStyle::onScreen(const QWidget& widget)
{
    QFont font = widget.font();
    font.setPixelSize(std::max(11, qRound(0.83 * QFontInfo(font).pixelSize())));
    return {font, widget.palette().color(QPalette::Active, QPalette::Base),
            widget.palette().color(QPalette::Active, QPalette::Text)};
}

PlotStyle PlotStyle::onPaper(double textPoints)
{
    // All of one width, so that an SVG file keeps its layout on another machine.
    QFont font(QStringList{"Arial", "Helvetica", "Liberation Sans", "Nimbus Sans"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(textPoints * unitsPerPoint));
    return {font, Qt::white, Qt::black, 0.5 * unitsPerPoint, qRound(4.5 * unitsPerPoint)};
}

int PlotStyle::lineHeight() const
{
    return std::max(QFontMetrics(font).height(), ems(1.2));
}

int PlotStyle::widthOf(const StyledText& text) const
{
    return static_cast<int>(std::ceil(textWidth(text, font)));
}

StyledText PlotStyle::elided(const StyledText& text, int width) const
{
    return tymbal::elided(text, font, width);
}

QFont PlotStyle::boldFont() const
{
    QFont bold = font;
    bold.setBold(true);
    return bold;
}

QColor PlotStyle::grey(double share) const
{
    return mixed(paper, ink, share);
}

QColor PlotStyle::heat(double share) const
{
    if (share <= 0)
        return paper;
    const bool dark = paper.lightness() < ink.lightness();
    const QColor middle = dark ? QColor(0x2b, 0x74, 0xb8) : QColor(0x62, 0xa8, 0xd8);
    const QColor strongest = dark ? QColor(0xb4, 0xe1, 0xff) : QColor(0x0a, 0x36, 0x72);
    const double place = 2 * (faintestHeat + (1 - faintestHeat) * share);
    return place < 1 ? mixed(paper, middle, place) : mixed(middle, strongest, place - 1);
}

} // namespace tymbal
