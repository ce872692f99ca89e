#include "widgets/tables/Column.h"

#include "engine/core/Error.h"
#include "engine/core/text/NumberText.h"

#include <QObject>

#include <cmath>

namespace tymbal {

QString numberText(double number, int decimals)
{
    return std::isnan(number) ? QString() : decimalText(number, 'f', decimals);
}

double typedNumber(const QString& text)
{
    bool valid = false;
    const double number = QString(text).replace(',', '.').replace(QChar(0x2212), '-').toDouble(&valid);
    if (!valid || !std::isfinite(number))
        throw UsageError(QObject::tr("\"%1\" is not a number.").arg(text));
    return number;
}

} // namespace tymbal
