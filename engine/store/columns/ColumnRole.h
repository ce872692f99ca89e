#pragma once

#include "engine/store/columns/ColumnSample.h"

namespace tymbal {

/// How well a column's values suit a role.
enum class ColumnFit {
    No,   ///< it is never taken, unless the user says so
    Weak, ///< it is taken for its heading, where no other fits better
    Good
};

/// What becomes of a role that no heading names.
enum class Demand {
    Optional, ///< it has no column
    Wanted,   ///< it takes the only free column that is a Good fit, and asks where there are several
    Required  ///< as Wanted, and asks where there is none
};

/// Something that a column can mean to a reader of tables.
struct ColumnRole {
    QString id;    ///< as typed on the command line
    QString title; ///< as shown in the window
    /// What its headings are called, as for Heading::match(), in ranks: the surest first, and equals together.
    QList<QStringList> names;
    QStringList fillers; ///< words that add nothing to a name, such as its units
    QStringList barred;  ///< words that give a heading another meaning: "file" in "annotation_file"
    /// It is not asked about an empty column, which is taken only for a whole name, and last.
    std::function<ColumnFit(const ColumnSample&)> fit = [](const ColumnSample&) { return ColumnFit::Good; };
    Demand demand = Demand::Optional;
    bool wholeNamesOnly = false;
    bool asksOnTie = true; ///< else the first of two equal columns is taken
    /// Where the table has a header, a column that only its values speak for is offered, and not taken.
    bool asksWhenUnnamed = false;
    QStringList wholeNames; ///< those of its names that are too common to count as part of a heading

    struct Naming {
        Heading::Match match = Heading::Match::None;
        qsizetype rank = 0;
    };
    Naming naming(const Heading& heading) const;
    bool isNamedBy(const Heading& heading) const { return naming(heading).match != Heading::Match::None; }
};

/// For lists of names and words: wordsOf("start begin onset").
QStringList wordsOf(const char* text);

/// The roles that label tables and manifests share, with the ids "label", "file" and "genus".
ColumnRole labelRole();
ColumnRole fileRole();
ColumnRole genusRole();

/// Whether a name is one word in lower case, as "campestris" is.
bool isEpithet(const QString& name);
/// "Gryllus campestris" for a genus and an epithet, the genus where there is no `name`, and else `name`.
QString speciesName(const QString& genus, const QString& name);

} // namespace tymbal
