#pragma once

#include "engine/core/data/LabelTree.h"
#include "engine/measure/Measurements.h"
#include "widgets/tables/Column.h"

/// How measurements are written in the window. Each has one unit everywhere, so that figures can be compared.
namespace tymbal {

/// Every measurement, in the order in which they are listed: the peak, which is most asked for, then times, then the
/// rest of the spectrum.
std::vector<Measure> listedMeasures();

/// Empty for a count or a ratio.
QString shownUnit(Measure measure);
/// "Syllable period (ms)".
QString titleWithUnit(Measure measure);
/// A value in the engine's unit, as a bare number in the shown one. Empty for none.
QString figureText(Measure measure, std::optional<double> value);
/// "35.2 ± 1.3", or the mean alone where there is one value. Empty where there is none.
QString meanText(Measure measure, const Statistics& spread);
/// "33.0–38.1". Empty where there is no value.
QString rangeText(Measure measure, const Statistics& spread);

/// "18.5 °C ambient", "24.0 °C in recorder", or empty.
QString temperatureText(const RecorderNotes& notes);
/// The label's name, or "Unlabelled".
QString singerName(const LabelTree& labels, LabelId label);

/// A column of one measurement, whose values `valueOf` gives in the engine's unit.
template <class Item>
Column<Item> measureColumn(Measure measure, const std::function<std::optional<double>(const Item&)>& valueOf)
{
    return {.id = infoOf(measure).id,
            .title = titleWithUnit(measure),
            .text = [=](const Item& item) { return figureText(measure, valueOf(item)); },
            .number = [=](const Item& item) { return valueOf(item).value_or(NAN); },
            .help = infoOf(measure).help};
}

} // namespace tymbal
