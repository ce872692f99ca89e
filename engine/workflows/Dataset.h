#pragma once

#include "AudioReader.h"
#include "Collection.h"
#include "Error.h"
#include "Recipe.h"

#include <functional>

namespace tymbal {

/// One class's sound in one recording. Scores "per recording" count these.
struct Sound {
    Recording recording;
    int classIndex = 0;
    int group = 0;
    std::vector<Span> spans; ///< in order and apart
};

/// A few recordings of a low rate narrow the band so far that it cuts off other recordings' songs.
struct BandConflict {
    QStringList lowRateFiles; ///< paths
    QStringList cutClasses;
    Band commonBand; ///< what every recording has
    Band widerBand;  ///< what the others have, without the low-rate files
    /// The above, in sentences.
    QString description;
};

/// The labelled sound that can be tested honestly: every class has two groups or more.
struct Dataset {
    QStringList classes; ///< in taxonomic order
    QStringList groups;
    std::vector<Sound> sounds;
    Analysis analysis;
    /// Set where no band was asked for and the common one cuts off songs. The user must be told, or asked.
    std::optional<BandConflict> bandConflict;
    /// What was left out or changed, and why, in sentences.
    QStringList notes;
    /// Files that could not be read.
    std::vector<FileError> problems;
};

/// Raised where fewer than two classes can be tested. Its message holds the dataset's notes.
class NothingToCompare : public Error {
public:
    explicit NothingToCompare(const Dataset& dataset);
    const std::vector<FileError>& problems() const { return m_problems; }

private:
    std::vector<FileError> m_problems;
};

using SegmentSource = std::function<std::vector<Segment>(RecordingId)>;

/// Gathers what trainingSpans() gives for each recording. Copies of one recording, and clips and their source, are put
/// in one group whatever their names say. Without `band`, the band is the widest that all the recordings have; with
/// it, those that lack it are left out. Throws NothingToCompare.
Dataset prepareDataset(const Collection& collection, const SegmentSource& segmentsOf, std::optional<Band> band,
                       const Progress& progress);
/// The same for a project file, as it is now. Throws FileError too.
Dataset prepareDataset(const QString& projectPath, std::optional<Band> band, const Progress& progress);

/// Takes out the recordings whose sounds have a failure, which holds an entry for each sound, and lists the failures.
void dropFailed(Dataset& dataset, std::span<const std::optional<FileError>> failures);
/// Takes out each class that has a single group, with a note, and numbers the rest anew. Throws NothingToCompare.
void dropUntestableClasses(Dataset& dataset);

} // namespace tymbal
