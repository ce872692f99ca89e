#pragma once

#include <QStringList>

#include <algorithm>
#include <functional>

namespace tymbal {

class Table;
struct CellRow;

/// A heading as words, which punctuation, digits and capitals part: "StTime (ms)" has "st", "time" and "ms". Letter
/// case and accents do not count. Lists of words are in lower case.
class Heading {
public:
    enum class Match { None, Part, Whole };

    explicit Heading(const QString& text);

    const QStringList& words() const { return m_words; }
    /// The words, run together.
    const QString& key() const { return m_key; }
    bool hasAny(const QStringList& words) const;
    /// Whole where it has nothing but `name` and `fillers`, however they are parted; Part where it has other words too.
    /// A name of several words is run together: "scientificname".
    Match match(const QString& name, const QStringList& fillers) const;

private:
    QStringList m_words;
    QString m_key;
    QList<qsizetype> m_edges; ///< of the words, in the key
};

/// What a column is judged by: its heading, and a few hundred values from all down the table.
struct ColumnSample {
    qsizetype index = -1;
    Heading heading;    ///< with no words, where the table has no header
    QStringList values; ///< none isMissing(), and there is one unless the whole column is

    using Test = std::function<bool(const QString& value)>;
    bool any(const Test& test) const { return std::ranges::any_of(values, test); }
    /// Both are false for an empty column.
    bool all(const Test& test) const { return !values.empty() && std::ranges::all_of(values, test); }
    bool most(const Test& test) const { return 2 * std::ranges::count_if(values, test) > values.size(); }
};

ColumnSample sampleOf(const Table& table, qsizetype index);

/// A cell as text: empty where a program has marked it as missing.
QString textIn(const CellRow& row, qsizetype column);

/// Tests of a value.
bool isNumeric(const QString& value);
/// Whether it has the ending of an audio file.
bool isAudioName(const QString& value);
/// Whether it could name a sound: it has letters, and is no number, date, file, yes or no.
bool isName(const QString& value);
/// True for "yes", "TRUE", "1", "oui" and the like, false for their opposites, else nothing.
std::optional<bool> answerIn(const QString& value);

} // namespace tymbal
