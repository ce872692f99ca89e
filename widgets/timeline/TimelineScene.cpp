#include "widgets/timeline/TimelineScene.h"

namespace tymbal {

TimelineLayout TimelineLayout::fit(QSize size, const QFontMetrics& metrics, int laneCount)
{
    const int text = metrics.height();
    const int left = metrics.horizontalAdvance(tiers::syllable) + text;
    const int width = std::max(1, size.width() - left - 4);
    int top = 4;
    const auto next = [&](int height) {
        const QRect rect(left, top, width, std::max(1, height));
        top += rect.height();
        return rect;
    };
    TimelineLayout layout;
    layout.laneHeight = text + 6;
    layout.overview = next(std::clamp(size.height() / 15, 24, 44));
    layout.ruler = next(text + 10);
    const int lanesHeight = laneCount * layout.laneHeight;
    layout.waveform = next(std::max(2 * text, (size.height() - top) * 3 / 10 - lanesHeight));
    layout.lanes = next(lanesHeight);
    layout.spectrogram = next(size.height() - top - 4);
    return layout;
}

} // namespace tymbal
