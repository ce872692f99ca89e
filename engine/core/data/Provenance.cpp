#include "engine/core/data/Provenance.h"

#include <QObject>

#include <array>

namespace tymbal {
namespace {

using Kind = Provenance::Kind;

constexpr QLatin1StringView separator(": ");
constexpr std::array<std::pair<Kind, QLatin1StringView>, 6> words = {
    {{Kind::Person, QLatin1StringView("user")},
     {Kind::Detector, QLatin1StringView("detector")},
     {Kind::Search, QLatin1StringView("similar")},
     {Kind::Model, QLatin1StringView("model")},
     {Kind::Import, QLatin1StringView("import")},
     {Kind::Synthesiser, QLatin1StringView("synthesiser")}}};

} // namespace

QString Provenance::text() const
{
    const auto* entry = std::ranges::find(words, kind, [](const auto& each) { return each.first; });
    // A name stands alone where it says all.
    if (entry == words.end() || (!name.isEmpty() && fromText(name) == *this))
        return name;
    return name.isEmpty() ? QString(entry->second) : entry->second + separator + name;
}

Provenance Provenance::fromText(const QString& text)
{
    if (text == u"adaptive" || text == u"energy")
        return {Kind::Detector, text};
    const qsizetype end = text.indexOf(separator);
    for (const auto& [kind, word] : words) {
        if (text.left(end) == word)
            return {kind, end < 0 ? QString() : text.mid(end + separator.size())};
    }
    return {Kind::Import, text};
}

QString Provenance::title() const
{
    switch (kind) {
    case Kind::Person:
        return name.isEmpty() ? QObject::tr("A person") : name;
    case Kind::Detector:
        return QObject::tr("Detector: %1").arg(name);
    case Kind::Search:
        return QObject::tr("Search for similar sounds");
    case Kind::Model:
        return QObject::tr("Model: %1").arg(name);
    case Kind::Import:
        return name.isEmpty() ? QObject::tr("Imported") : QObject::tr("Imported: %1").arg(name);
    case Kind::Synthesiser:
        return QObject::tr("Synthesiser");
    case Kind::Unknown:
        break;
    }
    return name;
}

} // namespace tymbal
