#pragma once

#include "engine/import/Scan.h"
#include "widgets/common/Banner.h"

namespace tymbal {

class Document;

/// As scanSources(), and finds the label files among the sources and beside their audio. It is work for a job.
Scan scanForWindow(const QStringList& sources, const FolderReadings& readings, const ManifestChoices& choices,
                   const Progress& progress);

/// Puts what a scan found into the open project, and tells the user what came in, what failed and how it was grouped.
class Intake : public QObject {
    Q_OBJECT

public:
    explicit Intake(Document& document);

    void add(Scan scan);
    /// For a project that was once made from the same sources. Where a manifest differs from it, the user chooses.
    void addNewOnly(Scan scan);
    /// Only tells, starting with `outcome`.
    void report(const Scan& scan, const QString& outcome);

signals:
    void notice(const tymbal::Notice& notice);
    void labelFilesFound(const QStringList& paths);
    /// The user wishes to read these in another way. `unedited` says that nothing was changed since they were read.
    void columnsWanted(const std::vector<tymbal::ManifestReport>& manifests, bool unedited);

private:
    void sayAdded(const Scan& scan, qint64 added, qint64 updated);
    void applyGroups(const std::map<QString, QString>& groupOfPath);

    Document& m_document;
    qint64 m_changes = 0; ///< of the document
};

} // namespace tymbal
