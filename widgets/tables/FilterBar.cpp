#include "widgets/tables/FilterBar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace tymbal {

FilterBar::FilterBar(const QString& placeholder, const QStringList& kinds, QWidget* parent)
    : QWidget(parent), m_search(new QLineEdit), m_kind(new QComboBox)
{
    m_search->setPlaceholderText(placeholder);
    m_search->setAccessibleName(placeholder);
    m_search->setClearButtonEnabled(true);
    m_kind->addItems(kinds);
    m_kind->setAccessibleName(tr("Show"));
    setFocusProxy(m_search);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_search, 1);
    layout->addWidget(m_kind);
    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &FilterBar::finished);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(m_kind, &QComboBox::activated, this, &FilterBar::finished);
}

QString FilterBar::search() const
{
    return m_search->text();
}

int FilterBar::kind() const
{
    return m_kind->currentIndex();
}

void FilterBar::clear()
{
    m_search->clear();
    m_kind->setCurrentIndex(0);
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_search->clear();
    emit finished();
}

} // namespace tymbal
