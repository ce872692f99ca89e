#pragma once

#include "engine/compare/Comparison.h"

/// What others need to judge a comparison and to repeat it.
namespace tymbal {

/// A paragraph for a paper's methods section, in plain text.
QString methodsParagraph(const Comparison& comparison);

/// "svm.cost=2", for every setting of every method, with what an automatic one came to.
QStringList settingLines(const Comparison& comparison);

/// The command, for this system's shell, that gives the same predictions. `source` is the arguments that name the data:
/// an absolute path, and any option that decides how it is read.
QString repeatCommand(const Comparison& comparison, const QStringList& source);
/// The arguments on one line, quoted for this system's shell where they need it.
QString shellCommand(QStringList arguments);

} // namespace tymbal
