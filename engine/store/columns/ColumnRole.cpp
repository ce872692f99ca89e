#include "engine/store/columns/ColumnRole.h"

#include <QObject>

namespace tymbal {
namespace {

/// One letter may name a syllable, but a column of nothing but these holds answers.
bool holdsInitials(const ColumnSample& column)
{
    const auto onlyHas = [&](const QStringList& letters) {
        return column.all([&](const QString& value) { return letters.contains(value); });
    };
    return !column.heading.words().empty() && column.values.size() > 1 &&
           (onlyHas({"y", "n"}) || onlyHas({"Y", "N"}) || onlyHas({"T", "F"}));
}

} // namespace

ColumnRole::Naming ColumnRole::naming(const Heading& heading) const
{
    Naming best;
    for (qsizetype rank = 0; rank < names.size(); ++rank) {
        for (const QString& name : names[rank]) {
            const Heading::Match match = heading.match(name, fillers);
            if (match > best.match && (match == Heading::Match::Whole || !wholeNames.contains(name)))
                best = {match, rank};
        }
    }
    // Tymbal's Raven tables mark so the columns that they only carry along.
    const bool otherMeaning = best.match == Heading::Match::Part &&
                              (wholeNamesOnly || heading.hasAny(barred) || heading.hasAny({"imported"}));
    return otherMeaning ? Naming() : best;
}

QStringList wordsOf(const char* text)
{
    return QString::fromUtf8(text).split(' ');
}

ColumnRole labelRole()
{
    return {.id = "label",
            .title = QObject::tr("Label"),
            .names = {wordsOf("label"), wordsOf("species espece especie"),
                      wordsOf("scientific latin sciname binomial taxon"), wordsOf("specificepithet epithet"),
                      wordsOf("annotation"), wordsOf("class"), wordsOf("common vernacular english"),
                      wordsOf("speciescode"), wordsOf("soundtype calltype category"), wordsOf("tag text"),
                      wordsOf("name"), wordsOf("type")},
            .fillers = wordsOf("s name"),
            .barred = wordsOf("file filename path folder dir list count number date time prob probability score "
                              "confidence author authorship rank site location place station observer user annotator "
                              "recorder recordist device model project recording secondary other autre alternate "
                              "background comment comments note notes remarks status source method quality"),
            .fit =
                [](const ColumnSample& column) {
                    if (column.most(isAudioName))
                        return ColumnFit::No;
                    return column.any(isName) && !holdsInitials(column) ? ColumnFit::Good : ColumnFit::Weak;
                },
            .demand = Demand::Wanted};
}

ColumnRole fileRole()
{
    return {.id = "file",
            .title = QObject::tr("Audio file"),
            .names = {wordsOf("file"), wordsOf("beginpath"), wordsOf("beginfile"), wordsOf("filepath"),
                      wordsOf("filename"), wordsOf("path"), wordsOf("soundfile audiofile wavfile infile notatedpath"),
                      wordsOf("fichier datei archivo"), wordsOf("recording audio wav input clip")},
            .fillers = wordsOf("s"),
            .barred = wordsOf("annotation annot label selection table end out output offset"),
            .fit =
                [](const ColumnSample& column) {
                    if (column.most(isAudioName))
                        return ColumnFit::Good;
                    // A name may lack its ending, but then the heading must be plain about it.
                    static const QStringList plain = wordsOf("file files filename path fichier datei archivo");
                    static const QStringList fillers =
                        wordsOf("s name file path begin sound audio wav recording notated in nom du de nombre");
                    const auto isWhole = [&](const QString& name) {
                        return column.heading.match(name, fillers) == Heading::Match::Whole;
                    };
                    return std::ranges::any_of(plain, isWhole) ? ColumnFit::Weak : ColumnFit::No;
                },
            .demand = Demand::Wanted};
}

ColumnRole genusRole()
{
    return {.id = "genus",
            .title = QObject::tr("Genus"),
            .names = {wordsOf("genus gattung genero"), wordsOf("genre gen")},
            .fillers = wordsOf("name"),
            .fit =
                [](const ColumnSample& column) {
                    const auto isGenus = [](const QString& value) { return value.front().isUpper() && isName(value); };
                    return column.most(isGenus) ? ColumnFit::Good : ColumnFit::No;
                },
            .wholeNamesOnly = true};
}

bool isEpithet(const QString& name)
{
    return !name.isEmpty() && !name.contains(' ') && name.front().isLower();
}

QString speciesName(const QString& genus, const QString& name)
{
    if (genus.isEmpty() || name.isEmpty())
        return genus + name;
    // A subspecies or a "cf." may come with the epithet.
    const bool lacksGenus = name.front().isLower() && !name.startsWith(genus + ' ', Qt::CaseInsensitive);
    return lacksGenus ? genus + ' ' + name : name;
}

} // namespace tymbal
