#pragma once

#include "engine/core/Ids.h"
#include "engine/core/text/StyledText.h"

#include <QStringList>

/// Labels' names as zoologists print them: a genus, a subgenus and the epithets in italics; higher taxa, "sp.", "cf.",
/// authors, numbers and common names upright.
namespace tymbal {

class LabelTree;

/// `rank` is as in Label. Without one, a name counts as scientific where it has the form of a Latin binomial.
StyledText styledName(const QString& name, const QString& rank = {});
StyledText styledName(const LabelTree& labels, LabelId label);
/// `ranks` may be shorter than `names`. A single word without a rank is a genus where another name starts with it.
std::vector<StyledText> styledNames(const QStringList& names, const QStringList& ranks = {});

} // namespace tymbal
