#pragma once

#include <QString>

class QLabel;

/// Qt takes text that looks like HTML for HTML, and "&" for a shortcut. These keep users' text as it is.
namespace tymbal {

QLabel* plainLabel(const QString& text = {});
/// A plain label that wraps, in the palette's quieter colour.
QLabel* hintLabel(const QString& text = {});
/// A plain label in bold.
QLabel* headingLabel(const QString& text = {});

QString toolTipText(const QString& text);
/// For a menu entry, a button or a tab.
QString menuText(QString text);

} // namespace tymbal
