#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

/// Audacity and Praat keep nothing of a label but its text, so that is where a machine's guess is marked as one:
/// "Gryllus campestris [proposed: 0.81]". A confirmed label that itself ends like a guess is closed with " []".
namespace tymbal {

/// `text`, which stands for the annotation in the file, with the tag that its status needs. An unlabelled syllable or
/// echeme guesses at no name, and gets none.
QString withProposalTag(QString text, const Annotation& annotation);

/// Takes the tags off the labels of one file, and makes proposals of those that had one. Where every label ends in a
/// score, as "Gryllus (0.81)" does, they are another program's guesses, and the score comes off in the same way.
void takeProposalTags(AnnotationList& list);

} // namespace tymbal
