#include "widgets/common/Banner.h"

#include "widgets/common/PlainText.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tymbal {

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_sign(plainLabel("⚠")),
      m_text(plainLabel()),
      m_action(new QPushButton),
      m_details(new QPushButton(tr("Details…"))),
      m_dismiss(new QPushButton)
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    m_text->setMinimumWidth(200);
    m_action->setObjectName("bannerAction");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 5, 8, 5);
    m_sign->setAccessibleName(tr("Warning"));
    layout->addWidget(m_sign);
    layout->addWidget(m_text, 1);
    for (QPushButton* button : {m_action, m_details, m_dismiss}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_dismiss, &QPushButton::clicked, this, &Banner::dismiss);
    connect(m_details, &QPushButton::clicked, this, &Banner::showDetails);
    connect(m_action, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = m_notices.last().action;
        dismiss();
        action();
    });
    hide();
}

void Banner::post(const Notice& notice)
{
    // Mere news is outdated by the next; warnings and offers wait their turn.
    m_notices.removeIf(
        [&](const Notice& old) { return old.text == notice.text || old.passing || (!old.warning && !old.action); });
    m_notices << notice;
    showTop();
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::clear()
{
    m_notices.clear();
    showTop();
}

void Banner::dropPassing()
{
    if (m_notices.removeIf([](const Notice& notice) { return notice.passing; }) > 0)
        showTop();
}

QString Banner::text() const
{
    return m_notices.empty() ? QString() : m_notices.last().text;
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QColor colour =
        !m_notices.empty() && m_notices.last().warning ? QColor(0xe6, 0x9f, 0x00) : palette().highlight().color();
    QPainter painter(this);
    painter.fillRect(0, 0, 4, height(), colour);
    colour.setAlphaF(0.18F);
    painter.fillRect(rect(), colour);
}

void Banner::dismiss()
{
    m_notices.removeLast();
    showTop();
}

void Banner::showTop()
{
    setVisible(!m_notices.empty());
    if (m_notices.empty())
        return;
    const Notice& notice = m_notices.last();
    m_sign->setVisible(notice.warning);
    m_text->setText(notice.text);
    m_action->setText(menuText(notice.actionText));
    m_action->setVisible(notice.action != nullptr);
    m_details->setVisible(!notice.details.empty());
    m_dismiss->setText(m_notices.size() > 1 ? tr("Next (%1 more)").arg(m_notices.size() - 1) : tr("Dismiss"));
    update();
}

void Banner::showDetails()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Details"));
    auto* list = new QPlainTextEdit(m_notices.last().details.join("\n\n"));
    list->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(760, 380);
    dialog->show();
}

} // namespace tymbal
