#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/annotations/RowReader.h"
#include "engine/store/annotations/formats/ProposalTag.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// Audacity's own number of decimals.
constexpr int decimals = 6;

bool isBandRow(const Table::Row& row)
{
    return row.cells.first().startsWith('\\');
}

/// A row for each label, with its band in the two columns from `bandColumn` on.
Table oneRowEach(const Table& table, qsizetype bandColumn)
{
    std::vector<Table::Row> rows;
    rows.reserve(table.rows().size());
    for (const Table::Row& row : table.rows()) {
        if (isBandRow(row)) {
            if (!rows.empty() && rows.back().cells.size() <= bandColumn) {
                rows.back().cells.resize(bandColumn);
                rows.back().cells << row.cells.value(1) << row.cells.value(2);
            }
        } else if (row.cells.size() == 2 && !numberIn(row.cells[1])) {
            rows.push_back({row.line, {row.cells[0], row.cells[0], row.cells[1]}});
        } else {
            rows.push_back(row);
        }
    }
    return table.withRows(std::move(rows));
}

/// The field after the text in which a program gave most labels a score, or -1. People rate in small whole numbers, and
/// where several fields follow, those that are not from 0 to 1 are measurements.
qsizetype scoreColumn(const Table& table)
{
    constexpr double highestRating = 10;
    const qsizetype width = table.header().size();
    for (qsizetype column = 3; column < width; ++column) {
        qsizetype scoresOverOthers = 0;
        bool allRatings = true;
        for (const Table::Row& row : table.rows()) {
            const QString cell = row[column];
            if (isMissing(cell))
                continue;
            const bool isScore = confidenceIn(cell) || (width == 4 && numberIn(cell));
            scoresOverOthers += isScore ? 1 : -1;
            if (!isScore)
                continue;
            allRatings &=
                std::ranges::all_of(cell, [](QChar c) { return c.isDigit(); }) && cell.toDouble() <= highestRating;
        }
        if (scoresOverOthers > 0 && !allRatings)
            return column;
    }
    return -1;
}

/// Audacity keeps nothing of a label but its text, so the rest of a segment follows its name there, in tags:
/// "Gryllus campestris [tier: echeme] [note: windy]". A name that itself ends in a tag is closed with " []".
const QRegularExpression& lastTag()
{
    static const QRegularExpression tag(R"( ?\[(tier|song|certainty|note): ((?:[^\[\]\\]|\\.)*+)\]((?: \[\])*+)\z)",
                                        QRegularExpression::DotMatchesEverythingOption);
    return tag;
}

QString taggedText(const Annotation& annotation)
{
    static const QRegularExpression special(R"(([\[\]\\]))");
    const bool namedForTier = annotation.text.isEmpty() && namesTier(annotation.tier);
    QString text = withProposalTag(namedForTier ? annotation.tier : annotation.text, annotation);
    if (text.contains(lastTag()))
        text += " []";
    // With no tier it is another program's label, which should stay as that wrote it.
    if (annotation.tier.isEmpty())
        return text;
    const auto add = [&](const QString& name, QString value) {
        if (!value.isEmpty())
            text += (text.isEmpty() ? "[" : " [") + name + ": " + value.replace(special, R"(\\1)") + ']';
    };
    if (!namedForTier && (annotation.tier != tiers::syllable || namesTier(annotation.text)))
        add("tier", annotation.tier);
    add("song", annotation.songType);
    if (annotation.certainty != Certainty::Certain)
        add("certainty", certaintyWords()[static_cast<int>(annotation.certainty)]);
    add("note", annotation.note);
    return text;
}

void takeTags(Annotation& annotation)
{
    static const QRegularExpression escaped(R"(\\(.))");
    while (annotation.text.endsWith(']')) {
        const QRegularExpressionMatch tag = lastTag().match(annotation.text);
        if (!tag.hasMatch())
            return;
        if (tag.capturedLength(3) > 0)
            return annotation.text.chop(3);
        const QString name = tag.captured(1);
        const QString value = tag.captured(2).replace(escaped, R"(\1)");
        if (name == "certainty")
            annotation.certainty = Certainty(std::max<qsizetype>(0, certaintyWords().indexOf(value.toLower())));
        else
            (name == "tier" ? annotation.tier : name == "song" ? annotation.songType : annotation.note) = value;
        annotation.text.truncate(tag.capturedStart());
    }
}

/// A row is a start, an end and a text, with tabs between them. A row that starts with a backslash gives the band of
/// the one before, with -1 for a bound that is not set.
class AudacityFormat : public WritableFormat {
public:
    AudacityFormat() : WritableFormat("audacity", QObject::tr("Audacity labels")) {}

    QString ending() const override { return ".txt"; }
    bool keepsEverything() const override { return false; }

    bool recognises(const AnnotationSource& source) const override
    {
        const Table& table = source.table();
        if (table.rows().empty())
            return !table.hasHeader();
        if (std::ranges::none_of(table.rows(), [](const Table::Row& row) { return numberIn(row[0]).has_value(); }))
            return false;
        if (table.rows().size() > 1 &&
            std::ranges::any_of(table.rows(), [](const Table::Row& row) { return row[0] == u"\\"; }))
            return true;
        // Sonic Visualiser's tables look much the same, but have commas or a third number.
        return !table.hasHeader() &&
               (table.delimiter() == '\t' || table.path().endsWith(ending(), Qt::CaseInsensitive)) &&
               (table.header().size() <= 3 || !holdsNumbers(table, 2));
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const override
    {
        const qsizetype band = std::max<qsizetype>(3, source.table().header().size());
        const Table table = oneRowEach(source.table(), band);
        const ColumnRoles columns = {{Role::Start, 0},       {Role::End, 1},
                                     {Role::Label, 2},       {Role::Low, band},
                                     {Role::High, band + 1}, {Role::Confidence, scoreColumn(source.table())}};
        AnnotationList list =
            RowReader(table, {.roles = columns, .certain = true, .pictures = true, .guarded = false}, options)
                .read(source.progress());
        std::ranges::for_each(list.annotations, takeTags);
        takeProposalTags(list);
        if (list.preview.roles.contains(Role::Confidence)) {
            for (Annotation& annotation : list.annotations)
                annotation.status = Status::Proposed;
        }
        if (!std::ranges::all_of(list.annotations, &QString::isEmpty, &Annotation::tier)) {
            for (Annotation& annotation : list.annotations) {
                if (annotation.tier.isEmpty() && !namesTier(annotation.text))
                    annotation.tier = tiers::syllable;
            }
        }
        return list;
    }

    QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& /*audio*/,
                       const Progress& progress) const override
    {
        QString text;
        for (const Annotation& annotation : annotations) {
            progress.check();
            text += secondsText(annotation.startSeconds, decimals) + '\t' +
                    secondsText(annotation.endSeconds, decimals) + '\t' + withControlPictures(taggedText(annotation)) +
                    '\n';
            if (annotation.lowHz || annotation.highHz) {
                text += "\\\t" + exactText(annotation.lowHz.value_or(-1), decimals) + '\t' +
                        exactText(annotation.highHz.value_or(-1), decimals) + '\n';
            }
        }
        return unquotedTabs(std::move(text));
    }
};

} // namespace

const WritableFormat& audacityFormat()
{
    static const AudacityFormat format;
    return format;
}

} // namespace tymbal
