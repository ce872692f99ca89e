#pragma once

#include "app/cli/Arguments.h"
#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/columns/ColumnQuestion.h"

/// The choice of a table's columns. `option` is the name of one that takes ROLE=COLUMN, and `roles` are their ids.
namespace tymbal::cli {

namespace options {
QCommandLineOption columns(const QString& option, const QStringList& roles);
/// For a table of labels.
QCommandLineOption labelColumns();
QCommandLineOption timeUnit();
QCommandLineOption frequencyUnit();
} // namespace options

/// Throws UsageError.
ChosenColumns chosenColumns(const Arguments& arguments, const QString& option, const QStringList& roles);

/// The question, the table's columns, and a line for each open role. It never fills in a guess for the user to copy.
/// `otherOptions` are further lines.
Error columnAdvice(const ColumnQuestion& question, const QString& option, const QStringList& otherOptions = {});

/// What the options for a table of labels say. Throws UsageError.
ColumnChoice labelColumnsOf(const Arguments& arguments);
/// As readAnnotations(), but the error for an unclear table lists its columns and the options that would read it.
AnnotationList readLabels(const AnnotationSource& source, const ReadOptions& options);

} // namespace tymbal::cli
