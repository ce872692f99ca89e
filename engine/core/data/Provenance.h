#pragma once

#include <QString>

namespace tymbal {

/// Who or what made a segment.
struct Provenance {
    /// The numbers are stored in projects.
    enum class Kind { Unknown = 0, Person = 1, Detector = 2, Search = 3, Model = 4, Import = 5, Synthesiser = 6 };

    Kind kind = Kind::Unknown;
    /// The person's name, the detector's id, the label that the model gave, or what an imported table names as its
    /// source. It may be empty.
    QString name;

    /// For a table's `source` column, in English: "user: Ada", "adaptive", "model: Gryllus campestris", "BirdNET".
    QString text() const;
    /// The reverse of text(). Anything else is the name of an import.
    static Provenance fromText(const QString& text);
    /// In the user's language.
    QString title() const;

    bool operator==(const Provenance&) const = default;
};

} // namespace tymbal

Q_DECLARE_TYPEINFO(tymbal::Provenance, Q_RELOCATABLE_TYPE);
