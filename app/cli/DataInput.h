#pragma once

#include "Arguments.h"
#include "Console.h"
#include "Dataset.h"

#include <QSet>

namespace tymbal::cli {

namespace options {
QCommandLineOption groupBy();
QCommandLineOption rank();
} // namespace options

/// Reads a command's DATA: a project, a folder of classes or a CSV manifest. The command must offer options::band(),
/// options::groupBy() and options::rank(). Each note and each problem with a file reaches the console once.
class DataInput {
public:
    DataInput(const Arguments& arguments, Console& console) : m_arguments(arguments), m_console(console) {}

    /// Throws UsageError, also where the common band would cut off most classes' songs; FileError; NothingToCompare.
    /// `everyClass` is that of DatasetRequest.
    Dataset read(const QString& data, bool everyClass = false);
    /// The same, with `prepare` in place of prepareDataset().
    using Preparer =
        std::function<Dataset(const Collection&, const SegmentSource&, const DatasetRequest&, const Progress&)>;
    Dataset read(const QString& data, bool everyClass, const Preparer& prepare);
    /// Shows the progress of work on the dataset, and reports the problems behind a NothingToCompare that it throws.
    void work(const std::function<void(const Progress&)>& work);
    /// Reports the notes and problems that the dataset has gained since read().
    void report(const Dataset& dataset);

private:
    void fail(const std::vector<FileError>& problems);
    void say(const QStringList& notes);

    const Arguments& m_arguments;
    Console& m_console;
    QSet<QString> m_said;
};

} // namespace tymbal::cli
