#pragma once

#include "engine/core/Ids.h"
#include "engine/core/Units.h"
#include "engine/core/data/Provenance.h"

#include <QList>
#include <QString>

namespace tymbal {

/// The tiers that every project has. A segment's tier may be any other name too.
namespace tiers {
inline constexpr QLatin1StringView syllable("syllable");
inline constexpr QLatin1StringView echeme("echeme");
inline constexpr QLatin1StringView region("region");
} // namespace tiers

/// Only confirmed segments train. The numbers are stored in projects.
enum class Status { Proposed = 0, Confirmed = 1 };

/// How sure the labeller is of a segment's label. Doubtful ones never train. The numbers are stored in projects.
enum class Certainty { Certain = 0, Probable = 1, Doubtful = 2 };

struct Segment {
    SegmentId id = SegmentId::None;
    RecordingId recording = RecordingId::None;
    Span span;
    QString tier = tiers::syllable;
    LabelId label = LabelId::None;
    QString note;
    Status status = Status::Confirmed;
    Provenance source;
    std::optional<double> confidence; ///< 0 to 1, where its source gives one
    QString songType;                 ///< "calling", "courtship"..., or empty
    Certainty certainty = Certainty::Certain;
    /// The headings and cells of an imported table that mean nothing to Tymbal, kept for writing it out again.
    QList<std::pair<QString, QString>> otherColumns;

    bool operator==(const Segment&) const = default;
};

} // namespace tymbal

Q_DECLARE_TYPEINFO(tymbal::Segment, Q_RELOCATABLE_TYPE);
