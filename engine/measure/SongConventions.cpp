#include "engine/measure/SongConventions.h"

#include "engine/store/project/Project.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tymbal {
namespace {

constexpr QLatin1StringView periodKey("syllable_period_s");
constexpr QLatin1StringView durationKey("echeme_duration_s");
constexpr QLatin1StringView inheritedKey("inherited_from");

/// The label that the sound of `leaving` has after a merge, which replaces its items one for one.
LabelId heirOf(LabelId leaving, const Delta& delta, bool undone)
{
    const auto sides = [undone](const auto& changes) {
        return undone ? std::tie(changes.after, changes.before) : std::tie(changes.before, changes.after);
    };
    const auto& [oldSegments, segments] = sides(delta.segments);
    for (std::size_t i = 0; i < std::min(oldSegments.size(), segments.size()); ++i) {
        if (oldSegments[i].label == leaving && oldSegments[i].id == segments[i].id)
            return segments[i].label;
    }
    const auto& [oldRecordings, recordings] = sides(delta.recordings);
    for (std::size_t i = 0; i < std::min(oldRecordings.size(), recordings.size()); ++i) {
        if (oldRecordings[i].label == leaving && oldRecordings[i].labels().size() == recordings[i].labels().size())
            return recordings[i].label;
    }
    return LabelId::None;
}

} // namespace

SongConventions::SongConventions(const Project& project)
{
    const QJsonObject all = QJsonDocument::fromJson(project.value(valueName).toUtf8()).object();
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const auto seconds = [&](QLatin1StringView key) {
            return std::clamp(entry.value().toObject().value(key).toDouble(), 0.0, SongConvention::longestSeconds);
        };
        m_bySpecies[entry.key()] = {{seconds(periodKey), seconds(durationKey)},
                                    entry.value().toObject().value(inheritedKey).toString()};
    }
}

SongConvention SongConventions::of(const QString& species) const
{
    const auto found = m_bySpecies.find(species);
    return found == m_bySpecies.end() ? SongConvention() : found->second.convention;
}

void SongConventions::set(const QString& species, SongConvention convention)
{
    if (convention == SongConvention())
        m_bySpecies.erase(species);
    else
        m_bySpecies[species] = {convention};
}

bool SongConventions::follow(const Delta& delta, const LabelTree& labels)
{
    const std::map<QString, Entry> before = m_bySpecies;
    for (const Label& old : delta.labels.before) {
        const auto entry = before.find(old.name);
        if (entry == before.end())
            continue;
        if (const Label* now = labels.find(old.id); !now) {
            if (const Label* heir = labels.find(heirOf(old.id, delta, false)))
                m_bySpecies.try_emplace(heir->name, Entry{entry->second.convention, old.name});
        } else if (now->name != old.name) {
            m_bySpecies.erase(old.name);
            m_bySpecies[now->name] = entry->second;
        }
    }
    for (const Label& label : delta.labels.after) {
        if (!before.contains(label.name))
            continue;
        const auto heir = m_bySpecies.find(labels.nameOf(heirOf(label.id, delta, true)));
        if (heir != m_bySpecies.end() && heir->second.inheritedFrom == label.name)
            m_bySpecies.erase(heir);
    }
    return m_bySpecies != before;
}

QString SongConventions::text() const
{
    QJsonObject all;
    for (const auto& [species, entry] : m_bySpecies) {
        QJsonObject fields{{periodKey, entry.convention.syllablePeriodSeconds},
                           {durationKey, entry.convention.echemeDurationSeconds}};
        if (!entry.inheritedFrom.isEmpty())
            fields[inheritedKey] = entry.inheritedFrom;
        all[species] = fields;
    }
    return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

std::map<LabelId, SongConvention> SongConventions::byLabel(const LabelTree& labels, LabelId own) const
{
    std::map<LabelId, SongConvention> conventions{{LabelId::None, of(labels.nameOf(own))}};
    for (const auto& [species, entry] : m_bySpecies) {
        if (const Label* label = labels.find(species))
            conventions[label->id] = entry.convention;
    }
    return conventions;
}

} // namespace tymbal
