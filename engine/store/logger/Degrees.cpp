#include "engine/store/logger/Degrees.h"

#include "engine/store/tables/Numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace tymbal {

QString temperatureUnitIn(const QString& text)
{
    // A degree sign that was saved in an old encoding arrives as the replacement character.
    static const QRegularExpression pattern(
        R"((?|(c)(?:elsius|entigrade)|(f)ahrenheit|(?:[°º˚*\x{FFFD}] ?|[(\[]o(?=.[)\]])|[(\[_]|deg(?:rees?)?[ ._]?|)"
        R"(temp[a-z]*?(?: in)?[ ,./-]*|\d ?|^)([CF])(?![a-z\d])))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString(text).replace(u'℃', "°C").replace(u'℉', "°F")).captured(1).toUpper();
}

std::optional<double> degreesIn(QString cell)
{
    static const QRegularExpression unit(R"( ?(?:[°º\x{FFFD}] ?[CF]?|[CF℃℉])$)");
    // No temperature has thousands, so a comma is always the decimal mark.
    return numberIn(cell.remove(unit).replace(',', '.'));
}

bool setTemperature(RecorderNotes& notes, const Temperature& temperature)
{
    if (temperature.source != "ambient" && notes.temperatureSource == "ambient")
        return false;
    notes.temperatureC = std::round(temperature.celsius * 100) / 100;
    notes.temperatureSource = temperature.source;
    return true;
}

} // namespace tymbal
