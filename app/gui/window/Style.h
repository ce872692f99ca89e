#pragma once

#include <QProxyStyle>

namespace tymbal {

/// Qt's Fusion, with plain buttons and with outlines that show in the dark. A menu's arrow stands clear of its button's
/// text, and a choice that is too long for its box ends in an ellipsis. In a panel that scrolls, the wheel scrolls the
/// panel and never changes the setting that happens to pass under the pointer.
class Style : public QProxyStyle {
public:
    Style();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace tymbal
