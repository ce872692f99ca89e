#pragma once

#include "engine/store/columns/ColumnQuestion.h"

/// What Tymbal and the user tell each other about manifests.
namespace tymbal {

/// The ids of what a manifest's columns can hold.
inline QStringList manifestRoles()
{
    return {"file", "label", "genus", "group", "temperature", "confidence", "status"};
}

/// `chosen`, with no column for those of `roles` that it says nothing of. Nothing is then asked about them.
inline ChosenColumns leavingOut(const QStringList& roles, ChosenColumns chosen)
{
    for (const QString& role : roles)
        chosen.try_emplace(role, "none");
    return chosen;
}

/// For work that needs no labels.
inline ChosenColumns leavingOutLabels(ChosenColumns chosen)
{
    return leavingOut({"label", "genus", "confidence", "status"}, std::move(chosen));
}

inline ChosenColumns leavingOutAllButFiles(ChosenColumns chosen)
{
    return leavingOut(manifestRoles().mid(1), std::move(chosen));
}

/// The options that repeat a choice on the command line.
inline QStringList asOptions(const QString& option, const ChosenColumns& chosen)
{
    QStringList options;
    for (const auto& [role, column] : chosen)
        options << option << role + '=' + column;
    return options;
}

struct ManifestChoices {
    ChosenColumns usual;
    std::map<QString, ChosenColumns> byPath; ///< in place of the usual ones

    const ChosenColumns& of(const QString& path) const { return byPath.contains(path) ? byPath.at(path) : usual; }
};

/// How a manifest was read.
struct ManifestReport {
    QString path;
    ColumnPreview columns;
    QString summary; ///< names the file, and the columns taken
    QString guesses; ///< a sentence, where labels were set aside as a machine's
};

class ManifestQuestion : public ColumnQuestion {
public:
    ManifestQuestion(const QString& path, const QString& cause, ColumnPreview columns)
        : ColumnQuestion(path, cause, std::move(columns)), m_path(path)
    {
    }
    const QString& path() const { return m_path; }
    /// Or else it may be no manifest at all.
    bool listsFiles() const { return columns().offers.front().column >= 0; }

private:
    QString m_path;
};

} // namespace tymbal
