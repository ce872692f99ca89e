#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

/// Plain tables in which a program gives its columns a meaning, or a unit, that their headings do not tell.
namespace tymbal {

const AnnotationFormat& auditionFormat();
const AnnotationFormat& chirpityFormat();
const AnnotationFormat& songExplorerFormat();
const AnnotationFormat& sonicVisualiserFormat();
const AnnotationFormat& tadaridaFormat();

} // namespace tymbal
