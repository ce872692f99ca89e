#pragma once

#include "engine/compare/kept/ComparisonArchive.h"
#include "engine/store/project/Project.h"
#include "widgets/jobs/Runner.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace tymbal {

class Document;

/// Lists the runs that the project keeps, the newest first, and marks those whose training sound has changed since.
class PastRuns : public QWidget {
    Q_OBJECT

public:
    explicit PastRuns(Document& document, QWidget* parent = nullptr);

    int count() const { return m_entries.size(); }
    /// Adds it to the project, and selects it without opened().
    void keep(const std::shared_ptr<const Comparison>& comparison);
    /// Opens the newest, if there is one.
    void openNewest();
    void clearSelection();

    /// Finds out in the background what trains now, at the kept runs' ranks and at `rank`; then emits checked().
    void check(const QString& rank);
    /// By the last check.
    bool hasChanged(const QString& rank, const QByteArray& fingerprint) const;

signals:
    void countChanged();
    void opened(const std::shared_ptr<const tymbal::Comparison>& comparison);
    /// The one that was selected.
    void removed();
    void settingsWanted(const tymbal::RunSummary& run);
    void failed(const QString& message);
    void checked();

private:
    struct Entry {
        KeptRun run;
        std::optional<RunSummary> summary; ///< none where it cannot be read
    };

    void reload();
    void showEntries();
    QString textOf(const Entry& entry) const;
    void open(int row);
    void removeSelected();

    Document& m_document;
    std::vector<Entry> m_entries;
    std::map<QString, QByteArray> m_fingerprints; ///< by rank
    QListWidget* m_list;
    QLabel* m_hint;
    QWidget* m_buttons;
    Runner m_checks{WorkQueue::Jobs}; ///< too slight for the status bar
};

} // namespace tymbal
