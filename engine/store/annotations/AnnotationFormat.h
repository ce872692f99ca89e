#pragma once

#include "engine/core/Error.h"
#include "engine/store/annotations/Annotation.h"
#include "engine/store/annotations/ColumnRoles.h"
#include "engine/store/annotations/LabelScale.h"
#include "engine/store/columns/ColumnQuestion.h"
#include "engine/store/tables/Table.h"

#include <functional>
#include <span>

namespace tymbal {

/// The latest time that a file may give: three years. Anything later is a date.
inline constexpr double latestSeconds = 1e8;
inline constexpr double highestHz = 1e9;
/// The most that one file may hold. Each view of a Raven selection counts.
inline constexpr std::size_t mostAnnotations = 1'000'000;

/// Throws FileError for more than mostAnnotations.
void checkAnnotationCount(const QString& path, std::size_t count);

/// What the user says about a table, which counts over what its headings suggest.
struct ColumnChoice {
    std::map<Role, QString> columns; ///< each a heading, a number from 1, or "none"
    std::optional<TimeUnit> timeUnit;
    std::optional<FrequencyUnit> frequencyUnit;
};

struct ReadOptions {
    ColumnChoice choice;
    /// The labelRate() of the audio that Annotation::file names, or 0. It is needed only for times in samples.
    std::function<int(const QString& file)> rateOf = [](const QString&) { return 0; };
};

/// The top of a table, with the likeliest meaning of its columns.
struct TablePreview : ColumnPreview {
    ColumnRoles roles;
    std::optional<TimeUnit> timeUnit = TimeUnit::Seconds; ///< nothing where the user has to say
    FrequencyUnit frequencyUnit = FrequencyUnit::Hertz;
    bool frequencyUnitIsOpen = false;
    bool labelsInHeadings = false; ///< there is a column for each class
};

/// A table that can be read once the user has made a ColumnChoice.
class AmbiguousTable : public FileError {
public:
    AmbiguousTable(const QString& path, const QString& cause, TablePreview preview)
        : FileError(path, cause), m_preview(std::move(preview))
    {
    }
    const TablePreview& preview() const { return m_preview; }

private:
    TablePreview m_preview;
};

struct AnnotationList {
    std::vector<Annotation> annotations;
    QString format;       ///< the id of the one that read it
    TablePreview preview; ///< empty where the file is no table
    /// A sentence, where other columns than the one that was taken could be the labels.
    QString labelDoubt;
    QStringList notes;    ///< sentences about anything else that was assumed
    QString columnsTaken; ///< sentences, where the format does not fix them
};

/// A file on its way in. It is split into a table once, when a format first asks.
class AnnotationSource {
public:
    AnnotationSource(TextFile file, Progress progress) : m_file(std::move(file)), m_progress(std::move(progress)) {}

    const TextFile& file() const { return m_file; }
    const Progress& progress() const { return m_progress; }
    /// Throws FileError.
    const Table& table() const;

private:
    TextFile m_file;
    Progress m_progress;
    mutable std::optional<Table> m_table;
};

/// One kind of label file. Formats have no state, and are safe on any thread. annotationFormats() lists them.
class AnnotationFormat {
public:
    AnnotationFormat(QString id, QString title) : m_id(std::move(id)), m_title(std::move(title)) {}
    virtual ~AnnotationFormat() = default;
    Q_DISABLE_COPY_MOVE(AnnotationFormat)

    /// Lower case, as typed on the command line.
    const QString& id() const { return m_id; }
    const QString& title() const { return m_title; }

    /// Judges by content. Both throw FileError.
    virtual bool recognises(const AnnotationSource& source) const = 0;
    virtual AnnotationList read(const AnnotationSource& source, const ReadOptions& options) const = 0;
    /// That of the times and frequencies that read() gives.
    virtual Timing timingOf(const AnnotationSource& /*source*/) const { return Timing::Stored; }

private:
    QString m_id;
    QString m_title;
};

/// A format that gives back the times, bands and labels that were written to it.
class WritableFormat : public AnnotationFormat {
public:
    using AnnotationFormat::AnnotationFormat;

    /// What follows the audio's name, by custom: ".Table.1.selections.txt".
    virtual QString ending() const = 0;
    /// Whether it keeps the rest of an Annotation too, and so can hold those of several recordings.
    virtual bool keepsEverything() const = 0;
    /// That of the times and frequencies that write() must be given.
    virtual Timing writtenTiming() const { return Timing::Stored; }
    /// `audio`, where it is known, gives Raven the top of a box with no band, and Praat the end of its tiers.
    QByteArray write(std::span<const Annotation> annotations, const AudioFormat& audio,
                     const Progress& progress = {}) const
    {
        return compose(annotations, audio, progress);
    }

private:
    virtual QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& audio,
                               const Progress& progress) const = 0;
};

const WritableFormat& audacityFormat();
const WritableFormat& ravenFormat();
const WritableFormat& textGridFormat();
const WritableFormat& csvFormat();
const AnnotationFormat& birdNetFormat();
const AnnotationFormat& kaleidoscopeFormat();

} // namespace tymbal
