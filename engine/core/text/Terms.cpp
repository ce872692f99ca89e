#include "engine/core/text/Terms.h"

#include "engine/core/system/PerThread.h"
#include "engine/core/text/Language.h"

#include <QMap>
#include <QObject>

namespace tymbal {
namespace {

QMap<QString, QString> textsOf(Term kind)
{
    if (kind == Term::Tier) {
        return {{"pulse", QObject::tr("pulse", "a tier")},       {"sequence", QObject::tr("sequence", "a tier")},
                {"syllable", QObject::tr("syllable", "a tier")}, {"echeme", QObject::tr("echeme", "a tier")},
                {"excluded", QObject::tr("excluded", "a tier")}, {"region", QObject::tr("region", "a tier")}};
    }
    if (kind == Term::SongType) {
        return {{"calling", QObject::tr("calling", "a song type")},
                {"courtship", QObject::tr("courtship", "a song type")},
                {"rivalry", QObject::tr("rivalry", "a song type")},
                {"disturbance", QObject::tr("disturbance", "a song type")},
                {"response", QObject::tr("response", "a song type")},
                {"flight", QObject::tr("flight", "a song type")}};
    }
    return {{"order", QObject::tr("order", "a taxonomic rank")},
            {"suborder", QObject::tr("suborder", "a taxonomic rank")},
            {"superfamily", QObject::tr("superfamily", "a taxonomic rank")},
            {"family", QObject::tr("family", "a taxonomic rank")},
            {"subfamily", QObject::tr("subfamily", "a taxonomic rank")},
            {"tribe", QObject::tr("tribe", "a taxonomic rank")},
            {"genus", QObject::tr("genus", "a taxonomic rank")},
            {"species", QObject::tr("species", "a taxonomic rank")},
            {"subspecies", QObject::tr("subspecies", "a taxonomic rank")}};
}

/// Sorting a table asks for every row's text, so each language's are looked up once.
const QMap<QString, QString>& keptTextsOf(Term kind)
{
    auto& kept = perThread<QMap<std::pair<const Language*, Term>, QMap<QString, QString>>>();
    QMap<QString, QString>& texts = kept[{&currentLanguage(), kind}];
    if (texts.empty())
        texts = textsOf(kind);
    return texts;
}

} // namespace

QString termText(Term kind, const QString& stored)
{
    return keptTextsOf(kind).value(stored, stored);
}

QStringList termTexts(Term kind, QStringList stored)
{
    for (QString& name : stored)
        name = termText(kind, name);
    return stored;
}

QString storedTerm(Term kind, const QString& text)
{
    return keptTextsOf(kind).key(text, text);
}

} // namespace tymbal
