#include "widgets/plate/drawing/PlateLayout.h"

#include "engine/core/text/NumberText.h"
#include "widgets/plots/PanelLetters.h"
#include "widgets/plots/Typesetting.h"
#include "widgets/timeline/figure/SoundPanels.h"

#include <QObject>

#include <ranges>

namespace tymbal {
namespace {

constexpr double pointsPerMm = 72 / 25.4;
// In ems:
constexpr double margin = 0.25;
constexpr double sideMargin = 0.4; ///< an axis's first number juts out this far
constexpr double columnGap = 1.2;
constexpr double rowGap = 0.6;
constexpr double line = 1.25;
constexpr double ascent = 0.95;
constexpr double axisWidth = 3.7;
constexpr double axisHeight = 3.1;
constexpr double bracketHeight = 0.45;
constexpr double shadesWidth = 3.5;
constexpr double shadesHeight = 0.7;

using Panel = PlateLayout::Panel;

/// The longest of 1, 2, 5, 10... (or 0.5, 0.2...) that takes a quarter of the panel at most.
double barSecondsFor(double seconds)
{
    const double most = seconds / 4 * 1.0001;
    const double decade = std::pow(10, std::floor(std::log10(most)));
    return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

/// Curves of one name are told apart by their recordings, and then by their times.
StyledText keyName(const PlatePanel& panel, const PlateSound& sound)
{
    const auto namesakes = [&](bool inRecording) {
        return std::ranges::count_if(panel.sounds, [&](const PlateSound& other) {
            return other.name() == sound.name() && (!inRecording || other.recording.id == sound.recording.id);
        });
    };
    if (namesakes(false) == 1)
        return sound.name();
    const auto specimen = sound.recording.fields.find("specimen");
    const QString source = specimen == sound.recording.fields.end() ? sound.recording.fileName() : specimen->second;
    return sound.name() + ", " + (namesakes(true) > 1 ? scaleText(sound.startSeconds()) : source);
}

bool hasFrequencyAxis(const PlateRow& row, int column)
{
    const auto isSpectrogram = [&](int at) { return at >= 0 && row.panels[at].kind == PanelKind::Spectrogram; };
    return isSpectrogram(column) &&
           !(isSpectrogram(column - 1) && row.panels[column - 1].shownBand() == row.panels[column].shownBand());
}

/// Lays out one row after another, from the top down.
class Composer {
public:
    Composer(const Plate& plate, PlateLayout& layout)
        : m_plate(plate), m_layout(layout), m_em(plate.page.textPoints), m_font(panelFont(plate.page.textPoints))
    {
        m_bold.setBold(true);
    }

    void compose()
    {
        m_layout.size.setWidth(m_plate.page.widthMm * pointsPerMm);
        for (int row = 0; row < std::ssize(m_plate.rows); ++row)
            divide(row);
        // One rule for the whole plate, so that its rows look alike.
        bool namesFit = true;
        for (int row = 0; row < std::ssize(m_plate.rows); ++row)
            namesFit &= name(panelsOf(row));
        for (int row = 0; row < std::ssize(m_plate.rows); ++row) {
            const std::span<Panel> panels = panelsOf(row);
            const double top = m_y;
            head(panels, namesFit);
            picture(panels);
            foot(panels);
            for (Panel& panel : panels)
                panel.cell = {panel.cell.left(), top, panel.cell.width(), m_y - top};
            m_y += rowGap * m_em;
        }
        m_layout.size.setHeight(std::ceil(std::max(m_y + (margin - rowGap) * m_em, m_em)));
    }

private:
    std::span<Panel> panelsOf(int row) const
    {
        return std::ranges::equal_range(m_layout.panels, row, {}, [](const Panel& panel) { return panel.place.row; });
    }

    /// A column keeps room for an axis in all its rows if one needs it, so that their times stay in line.
    bool needsAxisRoom(PanelPlace place) const
    {
        const PlatePanel& panel = m_plate.at(place);
        return !panel.isTimed() || std::ranges::any_of(m_plate.rows, [&](const PlateRow& row) {
            return row.panels.size() == m_plate.rows[place.row].panels.size() && hasFrequencyAxis(row, place.column);
        });
    }

    void divide(int row)
    {
        const std::vector<PlatePanel>& panels = m_plate.rows[row].panels;
        const int count = static_cast<int>(panels.size());
        const double width = m_layout.size.width() - 2 * sideMargin * m_em;
        double weights = 0;
        double spacing = columnGap * m_em * (count - 1);
        for (int column = 0; column < count; ++column) {
            weights += panels[column].width;
            spacing += needsAxisRoom({row, column}) ? axisWidth * m_em : 0;
        }
        const double squeeze = std::min(1.0, 0.8 * width / std::max(spacing, 1.0));
        double x = sideMargin * m_em;
        for (int column = 0; column < count; ++column) {
            const double axis = needsAxisRoom({row, column}) ? axisWidth * m_em * squeeze : 0;
            const QRectF area(x + axis, 0, (width - spacing * squeeze) * panels[column].width / weights, 0);
            Panel panel{.place = {row, column}, .cell = area.adjusted(-axis, 0, 0, 0), .area = area};
            panel.frequencyAxis = hasFrequencyAxis(m_plate.rows[row], column);
            panel.letter.text = panelLetter(m_plate.page.letters, static_cast<int>(m_layout.panels.size()));
            m_layout.panels.push_back(panel);
            x = area.right() + columnGap * m_em * squeeze;
        }
    }

    double letterWidth(const Panel& panel) const
    {
        return panel.letter.text.isEmpty() ? 0 : textWidth(panel.letter.text, m_bold) + 0.6 * m_em;
    }

    /// Names a panel unless the one before it has that name. Gives whether all fit beside their letters.
    bool name(std::span<Panel> panels) const
    {
        bool fit = true;
        StyledText before;
        for (Panel& panel : panels) {
            const std::vector<PlateSound>& sounds = m_plate.at(panel.place).sounds;
            const StyledText own = sounds.size() == 1 ? sounds.front().name() : StyledText();
            panel.name.text = std::exchange(before, own) == own ? StyledText() : own;
            fit &= panel.letter.text.isEmpty() ||
                   letterWidth(panel) + textWidth(panel.name.text, m_font) <= panel.cell.width();
        }
        return fit;
    }

    void head(std::span<Panel> panels, bool namesFit)
    {
        const auto isNamed = [](const Panel& panel) { return !panel.name.text.isEmpty(); };
        double right = m_layout.size.width() - sideMargin * m_em;
        for (Panel& panel : std::views::reverse(panels)) {
            const double left = panel.cell.left() + (namesFit ? letterWidth(panel) : 0);
            panel.name = {{left, m_y + ascent * m_em}, elided(panel.name.text, m_font, right - left, Qt::ElideRight)};
            right = isNamed(panel) ? panel.cell.left() - margin * m_em : right;
        }
        m_y += !namesFit && std::ranges::any_of(panels, isNamed) ? line * m_em : 0;
        double bottom = m_y;
        for (Panel& panel : panels) {
            panel.letter.start = {panel.cell.left(), m_y + ascent * m_em};
            const int lines = isNamed(panel) || !panel.letter.text.isEmpty() ? 1 : 0;
            bottom = std::max(bottom, m_y + std::max(lines, key(panel)) * line * m_em);
        }
        m_y = bottom + margin * m_em;
    }

    /// Sets it in columns above the picture, and gives its lines.
    int key(Panel& panel) const
    {
        const PlatePanel& shown = m_plate.at(panel.place);
        if (shown.sounds.size() < 2)
            return 0;
        const double swatch = (PlateLayout::swatchEms + 0.4) * m_em;
        double widest = 0;
        for (const PlateSound& sound : shown.sounds) {
            panel.key.push_back({{}, elided(keyName(shown, sound), m_font, panel.area.width() - swatch)});
            widest = std::max(widest, swatch + textWidth(panel.key.back().text, m_font) + columnGap * m_em);
        }
        const int count = static_cast<int>(panel.key.size());
        const int columns = std::max(1, static_cast<int>((panel.area.width() + columnGap * m_em) / widest));
        const int lines = (count + columns - 1) / columns;
        for (int i = 0; i < count; ++i) {
            const int column = i / lines;
            panel.key[i].start = {panel.area.left() + swatch + column * widest,
                                  m_y + (ascent + i % lines * line) * m_em};
        }
        return lines;
    }

    void picture(std::span<Panel> panels)
    {
        const PlateRow& row = m_plate.rows[panels.front().place.row];
        const bool tall =
            std::ranges::any_of(row.panels, [](const PlatePanel& each) { return each.kind != PanelKind::Oscillogram; });
        const double height = pointsPerMm * (row.heightMm > 0 ? row.heightMm : m_plate.page.traceMm * (tall ? 2 : 1));
        for (Panel& panel : panels)
            panel.area = {panel.area.left(), m_y, panel.area.width(), height};
        m_y += height;
    }

    void foot(std::span<Panel> panels)
    {
        const bool axes = m_plate.page.timeMarks == TimeMarks::Axes;
        bool bracketed = false;
        for (Panel& panel : panels) {
            bracket(panel, m_y);
            bracketed |= !panel.brackets.empty();
        }
        const double barTop = m_y + (bracketed ? line : 0) * m_em;
        double bottom = barTop;
        for (Panel& panel : panels) {
            const PlatePanel& shown = m_plate.at(panel.place);
            if (shown.isTimed() && axes)
                panel.timeAxisY = barTop;
            if (!shown.isTimed() || axes)
                bottom = std::max(bottom, panel.timeAxisY.value_or(m_y) + axisHeight * m_em);
            if (!shown.isTimed() || axes || sharesBarBelow(panel))
                continue;
            panel.barSeconds = barSecondsFor(shown.seconds);
            const double length = panel.area.width() * panel.barSeconds / shown.seconds;
            panel.bar = {panel.area.right() - length, barTop + 0.6 * m_em, length, 2 * panelLinePoints};
            const QString text = scaleText(panel.barSeconds);
            panel.barText = {{panel.bar.left() - 0.4 * m_em - textWidth(text, m_font), barTop + m_em}, text};
            bottom = std::max(bottom, barTop + line * m_em);
        }
        m_y = bottom;
        for (Panel& panel : panels)
            shades(panel, axes ? bottom : barTop, bottom);
    }

    /// Beside the scale bar, at `top`, or else on a line of its own, at `below`.
    void shades(Panel& panel, double top, double below)
    {
        const PlatePanel& shown = m_plate.at(panel.place);
        const auto isAlike = [&](const PlatePanel& other) {
            return other.kind == PanelKind::Spectrogram && other.rangeDb == shown.rangeDb &&
                   other.inColour == shown.inColour;
        };
        const std::span earlier = std::span(m_plate.rows[panel.place.row].panels).first(panel.place.column);
        if (!isAlike(shown) || std::ranges::any_of(earlier, isAlike))
            return;
        const QString lowest = "−" + QString::number(shown.rangeDb);
        const QString highest = QObject::tr("%1 dB").arg(0);
        const double left = panel.area.left() + textWidth(lowest, m_font) + margin * m_em;
        const double right = left + shadesWidth * m_em;
        if (panel.barSeconds > 0 && right + textWidth(highest, m_font) + columnGap * m_em > panel.barText.start.x())
            top = below;
        const double baseline = top + m_em;
        panel.shades = {left, baseline - shadesHeight * m_em, right - left, shadesHeight * m_em};
        panel.shadeLevels = {{{{panel.area.left(), baseline}, lowest}, {{right + margin * m_em, baseline}, highest}}};
        m_y = std::max(m_y, top + line * m_em);
    }

    bool sharesBarBelow(const Panel& panel) const
    {
        const Panel* below = m_layout.find({panel.place.row + 1, panel.place.column});
        return m_plate.page.timeMarks == TimeMarks::BarsByColumn && below && m_plate.at(below->place).isTimed() &&
               m_plate.at(below->place).seconds == m_plate.at(panel.place).seconds &&
               below->area.left() == panel.area.left() && below->area.width() == panel.area.width();
    }

    void bracket(Panel& panel, double top) const
    {
        const PlatePanel& whole = m_plate.at(panel.place);
        const auto xOf = [&](Frame frame) {
            const PlateSound& sound = whole.sounds.front();
            const double seconds = toSeconds(frame - sound.range.start, sound.recording.format.sampleRate);
            return panel.area.left() + panel.area.width() * seconds / whole.seconds;
        };
        for (const Panel& detail : m_layout.panels) {
            if (!m_plate.page.brackets || m_enlarged.at(detail.place) != panel.place)
                continue;
            const FrameRange range = m_plate.at(detail.place).sounds.front().range;
            const QRectF box(xOf(range.start), top + margin * m_em, xOf(range.end) - xOf(range.start),
                             bracketHeight * m_em);
            const auto same = std::ranges::find(panel.brackets, box, &PlateLayout::Bracket::box);
            if (same == panel.brackets.end())
                panel.brackets.push_back({detail.place, box, {{}, detail.letter.text}});
            else if (!detail.letter.text.isEmpty())
                same->letters.text += ", " + detail.letter.text;
        }
        for (PlateLayout::Bracket& each : panel.brackets) {
            const double width = textWidth(each.letters.text, m_font) + 2 * margin * m_em;
            const QRectF after(each.box.right(), each.box.top(), width, each.box.height());
            const bool blocked = std::ranges::any_of(panel.brackets, [&](const PlateLayout::Bracket& other) {
                return &other != &each && other.box.intersects(after);
            });
            const bool before =
                (blocked || after.right() > panel.area.right()) && each.box.left() - width >= panel.cell.left();
            each.letters.start = {(before ? each.box.left() - width : after.left()) + margin * m_em,
                                  top + ascent * m_em};
        }
    }

    std::map<PanelPlace, std::optional<PanelPlace>> enlarged() const
    {
        std::map<PanelPlace, std::optional<PanelPlace>> wholes;
        for (const PanelPlace place : m_plate.places())
            wholes[place] = m_plate.enlargedBy(place);
        return wholes;
    }

    const Plate& m_plate;
    PlateLayout& m_layout;
    double m_em;
    QFont m_font;
    QFont m_bold = m_font;
    std::map<PanelPlace, std::optional<PanelPlace>> m_enlarged = enlarged();
    double m_y = margin * m_em;
};

} // namespace

QString scaleText(double seconds)
{
    const bool brief = seconds > 0 && seconds < 1;
    const QString number = decimalText(std::round(seconds * (brief ? 1e6 : 1e3)) / 1e3, 'g', 9);
    return (brief ? QObject::tr("%1 ms") : QObject::tr("%1 s")).arg(number).replace(' ', QChar::Nbsp);
}

PlateLayout PlateLayout::of(const Plate& plate)
{
    const PlainNumbers plain;
    PlateLayout layout;
    Composer(plate, layout).compose();
    return layout;
}

const PlateLayout::Panel* PlateLayout::find(PanelPlace place) const
{
    const auto found = std::ranges::find(panels, place, &Panel::place);
    return found == panels.end() ? nullptr : &*found;
}

} // namespace tymbal
