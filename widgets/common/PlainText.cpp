#include "widgets/common/PlainText.h"

#include <QLabel>

namespace tymbal {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString toolTipText(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace tymbal
