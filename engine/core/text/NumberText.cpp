#include "engine/core/text/NumberText.h"

#include <QLocale>
#include <QRegularExpression>

#include <utility>

namespace tymbal {
namespace {

thread_local bool plain = false;

} // namespace

PlainNumbers::PlainNumbers() : m_nested(std::exchange(plain, true)) {}

PlainNumbers::~PlainNumbers()
{
    plain = m_nested;
}

bool PlainNumbers::inForce()
{
    return plain;
}

QLocale numberLocale()
{
    return plain ? QLocale::c() : QLocale();
}

QString decimalText(double number, char format, int precision)
{
    return QString::number(number, format, precision).replace('.', numberLocale().decimalPoint());
}

QString withLocalNumbers(QString remark)
{
    static const QRegularExpression point(R"((?<=\d)\.(?=\d+(–[\d.]+)?\h(k?Hz|m?s)\b))");
    return remark.replace(point, numberLocale().decimalPoint());
}

} // namespace tymbal
