#pragma once

#include "engine/core/data/LabelTree.h"
#include "engine/store/annotations/AnnotationFormat.h"

/// Reading and writing other programs' label files, which docs/formats.md describes.
namespace tymbal {

/// In the order in which they are asked to recognise a file. A table that none does is read as CSV.
const std::vector<const AnnotationFormat*>& annotationFormats();
/// In the order in which they are offered.
std::vector<const WritableFormat*> writableFormats();

/// Reads a file of any of the formats. Throws FileError, which may be an AmbiguousTable, and UsageError for a choice
/// of a column that the table lacks.
AnnotationList readAnnotations(const QString& path, const ReadOptions& options = {}, const Progress& progress = {});
AnnotationList readAnnotations(const AnnotationSource& source, const ReadOptions& options = {});
/// What the file's numbers are measured on; a LabelScale makes them true. Throws FileError.
Timing timingOf(const AnnotationSource& source);

/// Writes the file whole or not at all. Throws FileError and Cancelled.
void writeAnnotations(const QString& path, const WritableFormat& format, std::span<const Annotation> annotations,
                      const AudioFormat& audio = {}, const Progress& progress = {});

/// The format that a name's ending stands for: .selections.txt, any other .txt, .TextGrid or .csv. Throws UsageError.
const WritableFormat& formatOfFileName(const QString& path);

/// In true seconds and Hz. Its file is the recording's name.
Annotation annotationOf(const Segment& segment, const Recording& recording, const LabelTree& labels);
/// Writes a recording's segments in formatOfFileName(), with that format's timing. Throws FileError and Cancelled.
void writeSegments(const QString& path, const Recording& recording, std::span<const Segment> segments,
                   const LabelTree& labels, const Progress& progress = {});

/// Whether `text` is the name of a tier that every project has. Where a format has no tiers, or no empty labels, that
/// name stands for a segment with no label.
bool namesTier(const QString& text);

} // namespace tymbal
