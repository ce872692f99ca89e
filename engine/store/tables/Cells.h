#pragma once

#include "engine/core/Progress.h"

#include <QStringList>

#include <vector>

/// The cells of delimited text, and what keeps a user's text whole and harmless in them.
namespace tymbal {

struct CellRow {
    int line = 0;      ///< where it starts in the file, from 1
    QStringList cells; ///< without the spaces round them, and without the empty ones at the end

    /// The cell with no formula guard, and no tab or line break at its ends. Empty for a column that the row lacks.
    QString operator[](qsizetype column) const;
};

struct SplitText {
    std::vector<CellRow> rows; ///< but for blank ones
    int unclosedQuoteLine = 0; ///< 0 where all is well
};

/// `text` starts on `firstLine` of its file. Between tabs, quotation marks are text unless quotesAreSyntax().
SplitText splitCells(QStringView text, char delimiter, int firstLine = 1, const Progress& progress = {});

/// Whether tab-separated text has quoted cells, as spreadsheets save it. Audacity and Raven quote nothing.
bool quotesAreSyntax(QStringView text);

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
QString withFormulaGuard(const QString& text);
QString withoutFormulaGuard(const QString& cell);

/// For formats with no quoting: tabs and line breaks become their Unicode pictures, ␉, ␊ and ␍. The picture of
/// escape, ␛, marks the next character as itself.
QString withControlPictures(const QString& text);
QString withoutControlPictures(const QString& cell);
/// The bytes of tab-separated text whose cells have control pictures, marked so that none seems to be quoted.
QByteArray unquotedTabs(QString text);

} // namespace tymbal
