#pragma once

#include <QColor>
#include <QStringList>

#include <functional>

namespace tymbal {

/// One fact about an item, declared once for tables and for forms.
template <class Item>
struct Column {
    QString id; ///< names the column in settings, and its field in a form
    QString title;
    std::function<QString(const Item&)> text;
    /// Makes the column one of numbers, which sorts by this and is not searched. NaN where there is none.
    std::function<double(const Item&)> number;
    /// Makes the column editable. Throws UsageError, which says what is wanted.
    std::function<void(Item&, const QString&)> set;
    /// Values to offer when editing; with `onlyChoices`, the only ones.
    std::function<QStringList()> choices;
    bool onlyChoices = false;
    /// Whether an edit of one item goes to all that are selected with it.
    bool bulk = true;
    /// A swatch beside the text; invalid for none.
    std::function<QColor(const Item&)> colour;
    QString help;
    int widthChars = 9;
    bool hiddenAtFirst = false;
    /// Editable without `set`, since a typed name may have to become a label in the same step.
    bool holdsLabel = false;

    bool isEditable() const { return set || holdsLabel; }
};

/// `number` in the user's locale; empty for NaN.
QString numberText(double number, int decimals);
/// A number typed with a decimal point or a decimal comma. Throws UsageError.
double typedNumber(const QString& text);

} // namespace tymbal
