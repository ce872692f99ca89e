#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

#include <QJsonValue>

#include <array>

/// The label files that are JSON, and what their readers share.
namespace tymbal {

const AnnotationFormat& aviaNzFormat();
const AnnotationFormat& batDetectFormat();

/// The file's array or object. Throws FileError, with the line of the fault.
QJsonValue jsonOf(const TextFile& file);

/// Start and end in seconds, low and high in Hz.
using JsonBox = std::array<QJsonValue, 4>;

/// A band that reaches no higher than 0 is none. Throws FileError, which names the segment by its `number` from 1.
Annotation annotationOfBox(const JsonBox& box, const QString& path, qsizetype number);

/// Adds an object's texts and numbers, but for those that are `spent`, to the annotation's other columns.
void keepOtherKeys(Annotation& annotation, const QJsonObject& object, const QStringList& spent);

} // namespace tymbal
