#include "engine/import/labels/SpeciesLabels.h"

#include "engine/edit/LabelPlanner.h"

namespace tymbal {

SpeciesLabels::SpeciesLabels(std::span<const LabelFile> files, const Collection& collection,
                             const std::function<std::vector<Segment>(RecordingId)>& segmentsOf,
                             const Progress& progress)
{
    for (const LabelId id : collection.labels.inOrder())
        m_spellings << spellingKey(collection.labels.nameOf(id));
    QSet<QString> open;
    for (const LabelFile& file : files) {
        for (const Annotation& annotation : file.annotations) {
            if (annotation.source != birdNetSource)
                continue;
            const SpeciesNames names = SpeciesNames::in(annotation.otherColumns);
            m_index.learn(names);
            if (names.scientific.isEmpty() && !names.common.isEmpty())
                open << names.common;
        }
    }
    for (const auto& [id, recording] : collection.recordings) {
        open.removeIf([&](const QString& common) { return !m_index.scientificOf(common).isEmpty(); });
        if (open.empty())
            break;
        progress.check();
        for (const Segment& segment : segmentsOf(id))
            m_index.learn(SpeciesNames::in(segment.otherColumns));
    }
}

QString SpeciesLabels::nameFor(const Annotation& annotation) const
{
    if (annotation.source != birdNetSource || annotation.text.isEmpty())
        return annotation.text;
    const SpeciesNames names = SpeciesNames::in(annotation.otherColumns);
    if (names.common.isEmpty() || (annotation.text != names.common && annotation.text != names.scientific))
        return annotation.text;
    const QString scientific = names.scientific.isEmpty() ? m_index.scientificOf(names.common) : names.scientific;
    return scientific.isEmpty() || (!isInProject(scientific) && isInProject(names.common)) ? names.common : scientific;
}

bool SpeciesLabels::isInProject(const QString& name) const
{
    return m_spellings.contains(spellingKey(name));
}

} // namespace tymbal
