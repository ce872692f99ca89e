#include "engine/core/text/TaxonNames.h"

#include "engine/core/data/LabelTree.h"

#include <QRegularExpression>
#include <QSet>

namespace tymbal {
namespace {

/// Matches whole words.
class Form {
public:
    explicit Form(const QString& pattern, QRegularExpression::PatternOptions options = {})
        : m_pattern(QRegularExpression::anchoredPattern(pattern), options)
    {
    }

    bool operator()(const QString& word) const { return m_pattern.match(word).hasMatch(); }

private:
    QRegularExpression m_pattern;
};

struct Forms {
    Form genus{R"([A-Z]([a-z]+|\.))"};
    Form latinGenus{R"([A-Z]([a-z]*([aeiox]|[aeiouyp]s|um|[eou]r|on|cen)|\.))"};
    Form subgenus{R"(\([A-Z][a-z]+\))"};
    Form epithet{"[a-z][a-z-]+"};
    Form latinEpithet{"[a-z-]{2,}([aeiox]|[aeiouynpr]s|um|[eou]r|on|en)"};
    /// Stricter, since a third word is more often a remark: "male", "summer".
    Form subspecies{"[a-z-]{3,}([ai]|[ui]s|um|ae|[ae]ns)"};
    /// Of open nomenclature. A name may follow these, and none follows "sp.".
    Form qualifier{R"((cf|aff|nr|ssp|subsp|var|f|gr|x)\.?|×|\?)"};
    Form unnamed{R"(spp?\.?(\d.*)?|indet\.?)"};
    Form higherTaxon{"[A-Z][a-z]+(idae|inae|oidea)|(Orth|Hem|Hom|Cole|D|Hymen|Lepid|Is|Chir)[io]ptera|"
                     "(Ens|Cael)ifera|Insecta|Aves|Anura|Blattodea"};
    /// What common names end or start in, in Tymbal's languages.
    Form vernacular{
        ".*(cricket|katydid|hopper|head|beetle|grille|schrecke|hüpfer|zikade)s?|termites?|bees?|flies|mosquito|"
        "grill(o|on)|criquet|cigale|sauterelle|cigarra|chicharra|saltamontes|(?-i)cicadas?",
        QRegularExpression::CaseInsensitiveOption};
    Form remark{
        "background|noises?|ruido|unknown|other|silence|chorus|songs?|calls?|voices?|(fe)?males?|group|complex|agg|"
        "sensu|lato|stricto",
        QRegularExpression::CaseInsensitiveOption};

    bool common(const QString& word) const { return vernacular(word) || remark(word); }
};

const Forms& forms()
{
    static const Forms all;
    return all;
}

/// Decides on the words of one name, from the first to the last.
class NameReader {
public:
    /// With `ranked`, the label tree says that the name is of a genus or of something below one.
    NameReader(const QStringList& words, bool ranked) : m_ranked(ranked)
    {
        const Forms& is = forms();
        const QStringList named = words.mid(is.qualifier(words.value(0)) ? 1 : 0);
        const QString first = named.value(0);
        const QString second = named.value(1);
        const bool open = is.qualifier(second) || is.unnamed(second) || is.subgenus(second);
        if (is.common(first) || is.higherTaxon(first) ||
            (named.size() > 1 && is.vernacular(named.last()) && (named.size() == 2 || !is.subspecies(second))))
            m_next = Part::Remark;
        else if (ranked && named.size() == 1 && is.latinEpithet(first))
            m_next = Part::Species;
        else if (is.genus(first) && (ranked ? is.latinGenus(first) || open || second.isEmpty() || isEpithet(second)
                                            : is.latinGenus(first) && (open || isEpithet(second))))
            m_next = Part::Genus;
    }

    bool isItalic(const QString& word)
    {
        const Forms& is = forms();
        if (is.qualifier(word)) {
            m_next = m_next == Part::Genus || !m_hasGenus ? m_next : Part::Species;
            return false;
        }
        if (m_next == Part::Genus) {
            m_hasGenus = true;
            m_next = Part::Species;
            return true;
        }
        if (m_next == Part::Species && is.subgenus(word))
            return true;
        const bool italic = m_next == Part::Species
                                ? isEpithet(word)
                                : m_next == Part::Subspecies && is.subspecies(word) && !is.common(word);
        m_next = italic && m_next == Part::Species ? Part::Subspecies : Part::Remark;
        return italic;
    }

private:
    enum class Part { Genus, Species, Subspecies, Remark };

    bool isEpithet(const QString& word) const
    {
        const Forms& is = forms();
        return (m_ranked ? is.epithet(word) : is.latinEpithet(word)) && !is.unnamed(word) && !is.common(word);
    }

    bool m_ranked;
    bool m_hasGenus = false;
    Part m_next = Part::Remark;
};

StyledText styledTaxon(const QString& name, bool ranked)
{
    // Names of files run words together, as in "sp11cfhirtipennis" and "G.campestris".
    static const QRegularExpression wordForm(R"(sp\.?\d+|cf\.?|[^\s_.]+\.?)");
    std::vector<QRegularExpressionMatch> found;
    QStringList words;
    for (auto each = wordForm.globalMatch(name); each.hasNext();)
        words << found.emplace_back(each.next()).captured();

    NameReader reader(words, ranked);
    StyledText styled;
    bool afterItalic = false;
    for (const QRegularExpressionMatch& match : found) {
        const QString word = match.captured();
        const bool italic = reader.isItalic(word);
        const bool bracketed = italic && word.startsWith('(');
        styled += {name.mid(styled.size(), match.capturedStart() - styled.size()), italic && afterItalic};
        styled += bracketed ? StyledText(word.mid(1).chopped(1), true).within("(%1)") : StyledText(word, italic);
        afterItalic = italic;
    }
    return styled + name.mid(styled.size());
}

} // namespace

StyledText styledName(const QString& name, const QString& rank)
{
    static const QStringList italicRanks = {"genus", "subgenus", "species", "subspecies"};
    static const QRegularExpression conjunction("[;+/,]");
    const bool ranked = italicRanks.contains(rank, Qt::CaseInsensitive);
    if (!ranked && !rank.isEmpty())
        return name;
    StyledText styled;
    for (const QString& taxon : name.split(conjunction)) {
        // What follows a comma or a slash may be a place or a year, whatever the rank.
        styled += styledTaxon(taxon, ranked && styled.isEmpty());
        styled += name.mid(styled.size(), 1);
    }
    return styled;
}

StyledText styledName(const LabelTree& labels, LabelId label)
{
    const Label* found = labels.find(label);
    return found ? styledName(found->name, found->rank) : StyledText();
}

std::vector<StyledText> styledNames(const QStringList& names, const QStringList& ranks)
{
    std::vector<StyledText> styled;
    QSet<QString> genera;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const std::vector<StyledText::Run> runs = styled.emplace_back(styledName(names[i], ranks.value(i))).runs();
        if (!runs.empty() && runs.front().italic)
            genera << runs.front().text.section(' ', 0, 0);
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (ranks.value(i).isEmpty() && genera.contains(names[i]))
            styled[i] = {names[i], true};
    }
    return styled;
}

} // namespace tymbal
