#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

#include <QHash>

/// BirdNET knows a species by two names, and each of its layouts gives one or both. The label is the scientific one
/// wherever that can be found, and both go with the segment, among its other columns.
namespace tymbal {

inline constexpr QLatin1StringView birdNetSource("BirdNET");

using OtherColumns = QList<std::pair<QString, QString>>;

/// Either may be empty.
struct SpeciesNames {
    QString scientific;
    QString common;

    /// From "Gryllus campestris_Field Cricket" or "Gryllus campestris, Field Cricket". Unless `text` is `surely`
    /// BirdNET's, it is parted only after a binomial or between two equal halves, as others' labels have such marks
    /// too.
    static SpeciesNames parted(const QString& text, bool surely);
    static SpeciesNames in(const OtherColumns& columns);
};

/// Scientific names by their common ones, as far as they have been seen together.
class SpeciesIndex {
public:
    void learn(const SpeciesNames& names);
    /// Empty where it is not known, or two species share the name.
    QString scientificOf(const QString& common) const { return m_scientific.value(common.toCaseFolded()); }

private:
    QHash<QString, QString> m_scientific;
};

/// Makes BirdNET's proposals of `list`, whose annotations have their names in their other columns, or joined as their
/// text. A scientific name that the file at `path` lacks is sought in BirdNET's other files beside it. Rows that stand
/// for no detection are dropped.
void takeAsBirdNets(AnnotationList& list, const QString& path);

} // namespace tymbal
