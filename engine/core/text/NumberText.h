#pragma once

#include <QString>

class QLocale;

/// Numbers for people to read. They follow the user's locale, except under PlainNumbers.
namespace tymbal {

/// While one lives, its thread writes numbers with a decimal point and no grouping: here, in Text.h, and for "%L1" in
/// tr(). Make one around any prose or drawing that goes into a file. Tables of data never use the locale at all.
class PlainNumbers {
public:
    PlainNumbers();
    ~PlainNumbers();
    Q_DISABLE_COPY_MOVE(PlainNumbers)

    static bool inForce();

private:
    bool m_nested;
};

QLocale numberLocale();
/// As QString::number() writes it, but for the decimal mark.
QString decimalText(double number, char format = 'g', int precision = 6);
/// For showing a remark that was made under PlainNumbers: its frequencies and durations get the decimal mark.
QString withLocalNumbers(QString remark);

} // namespace tymbal
