#include "widgets/common/EmptyState.h"

#include "widgets/common/PlainText.h"
#include "widgets/common/SingleClickButton.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tymbal {

EmptyState::EmptyState(const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent), m_title(headingLabel(title)), m_advice(plainLabel(advice)), m_buttons(new QHBoxLayout)
{
    QFont font = m_title->font();
    font.setPointSizeF(1.5 * font.pointSizeF());
    m_title->setFont(font);
    m_buttons->addStretch();
    m_buttons->addStretch();

    auto* middle = new QWidget;
    middle->setMaximumWidth(fontMetrics().averageCharWidth() * 100);
    m_column = new QVBoxLayout(middle);
    m_column->setSpacing(14);
    m_column->addStretch(2);
    for (QLabel* label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        m_column->addWidget(label);
    }
    m_column->addLayout(m_buttons);
    m_column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(middle);
}

void EmptyState::setText(const QString& title, const QString& advice)
{
    m_title->setText(title);
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text)
{
    auto* button = new SingleClickButton(text);
    button->setMinimumHeight(2 * fontMetrics().height());
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void EmptyState::addWidget(QWidget* widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

} // namespace tymbal
