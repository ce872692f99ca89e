#pragma once

#include "engine/core/Error.h"
#include "engine/core/data/Recording.h"
#include "engine/store/annotations/Annotation.h"

#include <QStringList>

#include <map>

namespace tymbal {

/// How a label can fail to fit its recording, worst first.
enum class Misfit { PastEnd, BeforeStart, AboveBand, PartlyPastEnd, PartlyBeforeStart, PartlyAboveBand };

/// For an annotation in true seconds and Hz. A length or a rate of 0 is not known, and holds anything. A band from 0 Hz
/// to the top or beyond stands for the whole band, and fits.
std::optional<Misfit> misfitOf(const Annotation& annotation, const AudioFormat& format);

/// Whether no moment of such a label lies in the recording.
inline bool isOutside(Misfit misfit)
{
    return misfit <= Misfit::BeforeStart;
}

/// Tells of the labels of one file that do not fit their recordings.
class Misfits {
public:
    void add(Misfit misfit, const Annotation& annotation, const Recording& recording);

    /// For each kind that there is, what follows the file's name: "has 2 labels past the end of a.wav (3 s), on…".
    std::map<Misfit, QString> causes() const;

private:
    struct Tally {
        qint64 count = 0;
        QStringList recordings; ///< the first few, each with the length or the frequency that was passed
        QString firstPlace;
    };

    std::map<Misfit, Tally> m_tallies;
};

} // namespace tymbal
