#pragma once

#include <QDoubleSpinBox>

namespace tymbal {

/// Shows the locale's decimal mark, and takes a point or a comma for it. A plain QDoubleSpinBox takes the other mark
/// for a separator of thousands, so that "0.5" is 5 in German.
class DecimalBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override
    {
        const qsizetype start = text.startsWith(prefix()) ? prefix().size() : 0;
        const qsizetype end = text.size() - (text.endsWith(suffix()) ? suffix().size() : 0);
        for (qsizetype i = start; decimals() > 0 && text != specialValueText() && i < end; ++i) {
            if (text[i] == '.' || text[i] == ',')
                text[i] = locale().decimalPoint().at(0);
        }
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace tymbal
