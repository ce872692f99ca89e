#pragma once

#include <QStringList>

namespace tymbal {

/// Tiers, song types and ranks are stored and exported in English. The built-in ones are shown in the user's language,
/// and those of the user's own as they are.
enum class Term { Tier, SongType, Rank };

QString termText(Term kind, const QString& stored);
QStringList termTexts(Term kind, QStringList stored);
/// What to store for a name that was chosen or typed.
QString storedTerm(Term kind, const QString& text);

} // namespace tymbal
