#include "engine/store/columns/ColumnSample.h"

#include "engine/audio/AudioFiles.h"
#include "engine/store/tables/Numbers.h"
#include "engine/store/tables/Table.h"

#include <QRegularExpression>

namespace tymbal {
namespace {

constexpr std::size_t mostValues = 256;
/// Columns past this many are classes or measurements, thousands alike, and a glance at each is enough.
constexpr qsizetype closelyRead = 500;
constexpr std::size_t glancedValues = 16;
/// Anything longer is a remark, of which only the start is looked at.
constexpr qsizetype longestHeading = 100;

bool startsWord(QChar before, QChar c, QChar after)
{
    const bool endsCapitals = before.isUpper() && after.isLower();
    return before.isDigit() != c.isDigit() || (c.isUpper() && (before.isLower() || endsCapitals));
}

/// The places in `key` that can be reached from `place` over nothing but `fillers`.
QList<qsizetype> reach(QStringView key, qsizetype place, const QStringList& fillers, bool forwards)
{
    QList<qsizetype> places = {place};
    for (qsizetype i = 0; i < places.size(); ++i) {
        const qsizetype from = places[i];
        for (const QString& filler : fillers) {
            const qsizetype to = forwards ? from + filler.size() : from - filler.size();
            if ((forwards ? key.sliced(from).startsWith(filler) : key.first(from).endsWith(filler)) &&
                !places.contains(to))
                places << to;
        }
    }
    return places;
}

} // namespace

Heading::Heading(const QString& text)
{
    QString plain = text.left(longestHeading).normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar c) { return c.isMark(); });
    plain = ' ' + plain + ' ';
    for (qsizetype i = 1; i + 1 < plain.size(); ++i) {
        if (!plain[i].isLetterOrNumber())
            continue;
        if (!plain[i - 1].isLetterOrNumber() || startsWord(plain[i - 1], plain[i], plain[i + 1])) {
            m_edges << m_key.size();
            m_words.emplace_back();
        }
        m_words.last() += plain[i].toLower();
        m_key += plain[i].toLower();
    }
    m_edges << m_key.size();
}

bool Heading::hasAny(const QStringList& words) const
{
    return std::ranges::any_of(m_words, [&](const QString& word) { return words.contains(word); });
}

Heading::Match Heading::match(const QString& name, const QStringList& fillers) const
{
    const auto isEdge = [&](qsizetype place) { return m_edges.contains(place); };
    Match best = Match::None;
    // Each heading meets hundreds of names, and Qt's search takes longer to set up than a heading takes to read.
    const auto find = [&](qsizetype from) {
        return std::search(m_key.begin() + from, m_key.end(), name.begin(), name.end()) - m_key.begin();
    };
    for (qsizetype at = find(0); at < m_key.size(); at = find(at + 1)) {
        const QList<qsizetype> starts = reach(m_key, at, fillers, false);
        const QList<qsizetype> ends = reach(m_key, at + name.size(), fillers, true);
        if (starts.contains(0) && ends.contains(m_key.size()))
            return Match::Whole;
        if (std::ranges::any_of(starts, isEdge) && std::ranges::any_of(ends, isEdge))
            best = Match::Part;
    }
    return best;
}

ColumnSample sampleOf(const Table& table, qsizetype index)
{
    ColumnSample column{index, Heading(table.hasHeader() ? table.header().value(index) : QString())};
    const std::vector<CellRow>& rows = table.rows();
    const std::size_t stretches =
        index < 0 ? 0 : std::min(rows.size(), index < closelyRead ? mostValues : glancedValues);
    column.values.reserve(static_cast<qsizetype>(stretches));
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
        for (std::size_t i = stretch * rows.size() / stretches; i < (stretch + 1) * rows.size() / stretches; ++i) {
            if (index >= rows[i].cells.size() || isMissing(rows[i].cells[index]))
                continue;
            if (QString value = rows[i][index]; !isMissing(value)) {
                column.values << std::move(value);
                break;
            }
        }
    }
    return column;
}

QString textIn(const CellRow& row, qsizetype column)
{
    const QString cell = row[column];
    return marksMissing(cell) ? QString() : cell;
}

bool isNumeric(const QString& value)
{
    return numberIn(value).has_value();
}

bool isAudioName(const QString& value)
{
    return value.contains('.') && isAudioFileName(value);
}

bool isName(const QString& value)
{
    static const QRegularExpression dateOrClock(R"(^\d{1,4}[-/.]\w{1,3}[-/.]\d|^\d+:\d\d)");
    return std::ranges::any_of(value, [](QChar c) { return c.isLetter(); }) && !isNumeric(value) &&
           !isAudioName(value) && !value.contains(dateOrClock) && (value.size() == 1 || !answerIn(value));
}

std::optional<bool> answerIn(const QString& value)
{
    static const QStringList yes = QString("1 1.0 y yes t true x ja oui si sí wahr vrai verdadero").split(' ');
    static const QStringList no = QString("0 0.0 n no f false nein non falsch faux falso").split(' ');
    if (yes.contains(value, Qt::CaseInsensitive))
        return true;
    return no.contains(value, Qt::CaseInsensitive) ? std::optional(false) : std::nullopt;
}

} // namespace tymbal
