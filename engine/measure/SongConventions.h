#pragma once

#include "engine/core/data/LabelTree.h"
#include "engine/core/data/Recording.h"
#include "engine/core/data/Segment.h"
#include "engine/segment/levels/SongConvention.h"

#include <map>

namespace tymbal {

class Project;

/// The convention that the user has picked for each species of a project, which keeps them as one of its values.
class SongConventions {
public:
    static constexpr QLatin1StringView valueName{"song levels"};

    SongConventions() = default;
    /// Throws FileError.
    explicit SongConventions(const Project& project);

    /// Automatic where none was picked.
    SongConvention of(const QString& species) const;
    void set(const QString& species, SongConvention convention);
    /// For an edit, an undo or a redo that `labels` has taken. A convention goes with a renamed label, and passes from
    /// a merged label to an heir that has none. Gives whether anything changed.
    bool follow(const Delta& delta, const LabelTree& labels);
    /// For the project to keep under valueName.
    QString text() const;

    /// For each label that has one; and under LabelId::None, that of `own`, the recording's species.
    std::map<LabelId, SongConvention> byLabel(const LabelTree& labels, LabelId own) const;

private:
    struct Entry {
        SongConvention convention;
        QString inheritedFrom; ///< the species that was merged into this one; empty for the user's own choice

        bool operator==(const Entry&) const = default;
    };

    /// A species stays here when its label goes, since Undo may bring that back.
    std::map<QString, Entry> m_bySpecies;
};

/// A recording's own label, or else the one that most of its segments have; LabelId::None for neither.
template <class Segments>
LabelId speciesOf(const Recording& recording, const Segments& segments)
{
    if (recording.label != LabelId::None)
        return recording.label;
    std::map<LabelId, qsizetype> counts{{LabelId::None, 0}};
    for (const Segment& segment : segments)
        counts[segment.label] += segment.label == LabelId::None ? 0 : 1;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace tymbal
