#pragma once

#include "engine/import/labels/AnnotationImport.h"
#include "engine/store/annotations/formats/SpeciesNames.h"

#include <QSet>

namespace tymbal {

/// Gives a species one label in a project, whether each file calls it by its scientific name or by its common one.
class SpeciesLabels {
public:
    /// Learns which names go together from the files. Where those leave a common name open, it reads the project's
    /// segments for what earlier imports said.
    SpeciesLabels(std::span<const LabelFile> files, const Collection& collection,
                  const std::function<std::vector<Segment>(RecordingId)>& segmentsOf, const Progress& progress);

    /// The scientific name, unless the project has the species under its common name only. Any other label stays.
    QString nameFor(const Annotation& annotation) const;

private:
    bool isInProject(const QString& name) const;

    SpeciesIndex m_index;
    QSet<QString> m_spellings; ///< of the project's labels
};

} // namespace tymbal
