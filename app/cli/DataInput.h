#pragma once

#include "app/cli/ManifestInput.h"
#include "engine/dataset/Dataset.h"
#include "engine/import/Scan.h"

#include <QSet>

namespace tymbal::cli {

namespace options {
QCommandLineOption groupBy();
QCommandLineOption rank();
QCommandLineOption classes();
} // namespace options

QString absolutePathOf(const QString& path);
/// What --test-by asks for. Throws UsageError.
TestSet testSetByField(const Arguments& arguments);
/// What --group-by asks for; without it `usual`, if that is one of its values. Throws UsageError.
Grouping groupingFrom(const Arguments& arguments, const QString& usual = {});

/// Reads a command's DATA: a project, a folder of classes, a CSV manifest or a table of boxes. Each note and each
/// problem with a file reaches the console once.
class DataInput {
public:
    /// For load() alone.
    DataInput(Console& console, Grouping grouping, ChosenColumns columns)
        : m_console(console), m_grouping(grouping), m_columns(std::move(columns))
    {
    }
    /// The command must offer options::band(), options::groupBy(), options::manifestColumns() and options::rank(), and
    /// for a test set of other data, --test-column.
    /// Those options, where they are given, change `request`, `columns`, and `grouping`, which is a value of --group-by
    /// or empty.
    DataInput(const Arguments& arguments, Console& console, DatasetRequest request = {.purpose = Purpose::Describe},
              const QString& grouping = {}, ChosenColumns columns = {});

    /// Throws UsageError, also where the common band would cut off most classes' songs; FileError; NothingToCompare.
    Dataset read(const QString& data);
    /// The same, with `prepare` in place of prepareDataset().
    using Preparer =
        std::function<Dataset(const Collection&, const SegmentSource&, const DatasetRequest&, const Progress&)>;
    Dataset read(const QString& data, const Preparer& prepare);
    /// Shows the progress of work on the dataset, and reports the problems behind a NothingToCompare that it throws.
    void work(const std::function<void(const Progress&)>& work);
    /// Reports the notes and problems that the dataset has gained since read().
    void report(const Dataset& dataset);

    /// The data as they are, with no dataset made of them. Adds the files that could not be read to `problems`.
    LabelledData load(const QString& data, std::vector<FileError>& problems, bool forTest = false);
    void fail(const std::vector<FileError>& problems);
    void say(const QStringList& notes);

private:
    Console& m_console;
    DatasetRequest m_request;
    Grouping m_grouping;
    ChosenColumns m_columns;
    ChosenColumns m_testColumns;
    QSet<QString> m_said;
};

} // namespace tymbal::cli
