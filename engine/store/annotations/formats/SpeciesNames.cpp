#include "engine/store/annotations/formats/SpeciesNames.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

constexpr QStringView scientificHeading = u"Scientific name";
constexpr QStringView commonHeading = u"Common name";
constexpr QStringView codeHeading = u"Species code";

/// Whether the two differ only as "Common Name" and "common_name" do.
bool isHeading(const QString& heading, QStringView wanted)
{
    const auto same = [](QChar c, QChar letter) {
        return letter == u' ' ? c == u' ' || c == u'_' : (c.unicode() | u' ') == (letter.unicode() | u' ');
    };
    return std::ranges::equal(heading, wanted, same);
}

/// `heading` is one of the constants, which last.
void keep(OtherColumns& columns, QStringView heading, const QString& name)
{
    const auto place = std::ranges::find_if(columns, [&](const auto& each) { return isHeading(each.first, heading); });
    if (place != columns.end())
        place->second = name;
    else if (!name.isEmpty())
        columns.emplace_back(QString::fromRawData(heading.data(), heading.size()), name);
}

/// What the recording's results in other layouts say, and the species list that BirdNET was given.
SpeciesIndex speciesBeside(const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    QStringList files = {folder.filePath("species_list.txt")};
    if (const qsizetype stem = path.lastIndexOf(".BirdNET."); stem >= 0)
        files << path.left(stem) + ".BirdNET.results.txt" << path.left(stem) + ".BirdNET.results.csv";
    else if (QFileInfo(path).fileName().startsWith("BirdNET_"))
        files << folder.filePath("BirdNET_AudacityLabels.txt") << folder.filePath("BirdNET_CombinedTable.csv");
    SpeciesIndex index;
    for (const QString& file : files) {
        if (!QFileInfo(file).isFile())
            continue;
        try {
            const TextFile text = readTextFile(file);
            if (file.endsWith(".csv")) {
                const Table table(text, {headingKey(scientificHeading)});
                const qsizetype scientific = table.firstColumn({scientificHeading.toString()});
                const qsizetype common = table.firstColumn({commonHeading.toString()});
                for (const Table::Row& row : table.rows())
                    index.learn({row[scientific], row[common]});
            } else {
                for (const QString& line : text.text.split('\n'))
                    index.learn(SpeciesNames::parted(line.contains('\t') ? line.section('\t', 2, 2) : line, true));
            }
        } catch (const FileError&) {
            continue; // it was not asked for, and the note tells which names stay unknown
        }
    }
    return index;
}

/// In place of a code, a species that eBird lacks has its whole label, as all of a custom classifier's do.
QString scientificInCode(const OtherColumns& columns, const QString& common)
{
    for (const auto& [heading, cell] : columns) {
        if (isHeading(heading, codeHeading) && cell.endsWith('_' + common))
            return cell.section('_', 0, 0);
    }
    return {};
}

} // namespace

SpeciesNames SpeciesNames::parted(const QString& text, bool surely)
{
    static const QRegularExpression binomial(R"(\A\p{Lu}\p{Ll}+( [-.\p{Ll}]+){1,2}\z)");
    const QString plain = text.simplified();
    const QString mark = plain.contains('_') ? "_" : ", ";
    const SpeciesNames names{plain.section(mark, 0, 0).trimmed(), plain.section(mark, 1).trimmed()};
    const bool isPair = surely || names.scientific == names.common || names.scientific.contains(binomial);
    return isPair && !names.scientific.isEmpty() ? names : SpeciesNames{text};
}

SpeciesNames SpeciesNames::in(const OtherColumns& columns)
{
    SpeciesNames names;
    for (const auto& [heading, cell] : columns) {
        if (isHeading(heading, scientificHeading))
            names.scientific = cell;
        else if (isHeading(heading, commonHeading))
            names.common = cell;
    }
    return names;
}

void SpeciesIndex::learn(const SpeciesNames& names)
{
    if (names.scientific.isEmpty() || names.common.isEmpty())
        return;
    const QString key = names.common.toCaseFolded();
    m_scientific[key] = m_scientific.value(key, names.scientific) == names.scientific ? names.scientific : QString();
}

void takeAsBirdNets(AnnotationList& list, const QString& path)
{
    const bool surely = QFileInfo(path).fileName().contains("BirdNET");
    std::optional<SpeciesIndex> beside;
    QHash<QString, SpeciesNames> partedTexts;
    const QString source = birdNetSource;
    bool commonOnly = false;
    // A file in which nothing was heard gets one row, named "nocall".
    std::erase_if(list.annotations, [](const Annotation& annotation) {
        return annotation.text == u"nocall" && annotation.status == Status::Proposed;
    });
    for (Annotation& annotation : list.annotations) {
        annotation.source = source;
        SpeciesNames names = SpeciesNames::in(annotation.otherColumns);
        const bool joined =
            annotation.status == Status::Proposed && names.scientific.isEmpty() && names.common.isEmpty();
        if (joined) {
            const auto known = partedTexts.constFind(annotation.text);
            names = known != partedTexts.constEnd()
                        ? *known
                        : *partedTexts.insert(annotation.text, SpeciesNames::parted(annotation.text, surely));
        }
        if (annotation.text.isEmpty())
            annotation.text = names.common;
        if (names.scientific.isEmpty() && !names.common.isEmpty())
            names.scientific = scientificInCode(annotation.otherColumns, names.common);
        if (names.scientific.isEmpty() && !names.common.isEmpty()) {
            if (!beside)
                beside = speciesBeside(path);
            names.scientific = beside->scientificOf(names.common);
            commonOnly |= annotation.text == names.common && names.scientific.isEmpty();
        }
        if (joined || (annotation.text == names.common && !names.scientific.isEmpty()))
            annotation.text = names.scientific;
        if (!names.common.isEmpty()) {
            keep(annotation.otherColumns, scientificHeading, names.scientific);
            keep(annotation.otherColumns, commonHeading, names.common);
        }
    }
    if (commonOnly) {
        list.notes << QObject::tr("This table has only common names. For scientific ones, put BirdNET's CSV or its "
                                  "species_list.txt beside it.");
    }
}

} // namespace tymbal
