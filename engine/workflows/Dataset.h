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

struct DatasetRequest {
    /// Without one, the band is the widest that all the recordings have; with it, those that lack it are left out.
    std::optional<Band> band;
    /// One of ranksOf(), to which labels are raised; one with nothing above it at that rank stays as it is.
    /// Empty for the labels as they are.
    QString rank;
    /// Keeps the classes that have a single group, and accepts a single class: for all but testing.
    bool everyClass = false;

    bool operator==(const DatasetRequest&) const = default;
};

/// Labelled sound. Unless every class was asked for, it can be tested honestly: each has two groups or more.
struct Dataset {
    DatasetRequest request;
    QStringList classes;                ///< in taxonomic order
    std::vector<QStringList> ancestors; ///< for each class, the labels above it, the highest first
    QStringList groups;
    std::vector<Sound> sounds;
    Analysis analysis;
    /// Set where no band was asked for and the common one cuts off songs. The user must be told, or asked.
    std::optional<BandConflict> bandConflict;
    /// What was left out or changed, and why, in sentences.
    QStringList notes;
    /// Files that could not be read.
    std::vector<FileError> problems;
    /// The project's trainingFingerprint() when this was gathered.
    QByteArray fingerprint;
};

/// Raised where fewer than two classes can be tested or, where every class was asked for, there is none. Its message
/// holds the dataset's notes.
class NothingToCompare : public Error {
public:
    explicit NothingToCompare(const Dataset& dataset);
    const std::vector<FileError>& problems() const { return m_problems; }

private:
    std::vector<FileError> m_problems;
};

using SegmentSource = std::function<std::vector<Segment>(RecordingId)>;

/// The ranks to which these labels can be raised, the highest first: "family", "genus". They are in lower case. In a
/// tree that names no ranks they are its depths: "1" for the top.
QStringList ranksOf(const LabelTree& labels);
/// For each label, and for LabelId::None, the one that stands for it at `rank`. Throws UsageError for an unknown rank.
std::map<LabelId, LabelId> raisedLabels(const LabelTree& labels, const QString& rank);

/// Gathers what trainingSpans() gives for each recording. Copies of one recording, and clips and their source, are put
/// in one group whatever their names say. Throws NothingToCompare, and UsageError for an unknown rank or a bad band.
Dataset prepareDataset(const Collection& collection, const SegmentSource& segmentsOf, const DatasetRequest& request,
                       const Progress& progress);
/// The same for a project file, as it is now. Throws FileError too.
Dataset prepareDataset(const QString& projectPath, const DatasetRequest& request, const Progress& progress);

/// Changes when what trains at `rank` does: the labelled spans, which of them share a class, or which share a group.
/// Names, colours, notes, proposals and the places of files do not count. It reads every segment, and no audio.
/// Empty where the project no longer has that rank. Throws FileError.
QByteArray trainingFingerprint(const QString& projectPath, const QString& rank, const Progress& progress);

/// Takes out the recordings whose sounds have a failure, which holds an entry for each sound, and lists the failures.
void dropFailed(Dataset& dataset, std::span<const std::optional<FileError>> failures);
/// Takes out each class that has no sound and, unless every class was asked for, each that has a single group, with a
/// note. Numbers the rest anew. Throws NothingToCompare.
void dropUntestableClasses(Dataset& dataset);

/// For each sound, the fold from 0 in which it is tested, as assignFolds() deals them: whole groups, and fewer than
/// `foldCount` folds where there are fewer groups. A class that has a single group lies in one fold. Throws Error.
std::vector<int> groupedFolds(const Dataset& dataset, int foldCount, std::uint64_t seed);

} // namespace tymbal
