#include "app/gui/compare/PastRuns.h"

#include "app/gui/dialogs/Prompts.h"
#include "app/gui/document/Document.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include <set>

namespace tymbal {

PastRuns::PastRuns(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_list(new QListWidget),
      m_hint(hintLabel(tr("Each run is kept in the project, with its settings and its seed."))),
      m_buttons(new QWidget)
{
    m_list->setObjectName("pastRuns");
    m_list->setAccessibleName(tr("Past runs"));
    m_list->setAlternatingRowColors(true);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setStyleSheet("QListView::item { padding: 4px; }");
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().empty())
            open(m_list->row(m_list->selectedItems().first()));
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_buttons->setEnabled(!m_list->selectedItems().empty()); });

    auto* reuse = new QPushButton(tr("Use Its Settings"));
    reuse->setObjectName("reuseRun");
    connect(reuse, &QPushButton::clicked, this, [this] {
        if (const std::optional<RunSummary>& summary = m_entries[m_list->currentRow()].summary)
            emit settingsWanted(*summary);
    });
    auto* remove = new QPushButton(tr("Delete…"));
    remove->setObjectName("deleteRun");
    connect(remove, &QPushButton::clicked, this, &PastRuns::removeSelected);
    new QShortcut(QKeySequence::Delete, m_list, remove, &QPushButton::click, Qt::WidgetShortcut);
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    row->addWidget(reuse, 1);
    row->addWidget(remove);
    m_buttons->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
    column->addWidget(m_buttons);

    connect(&document, &Document::runsChanged, this, &PastRuns::reload);
    connect(&document, &Document::reset, this, [this] {
        m_checks.cancelAll();
        m_fingerprints.clear();
        reload();
    });
    reload();
}

void PastRuns::reload()
{
    m_entries.clear();
    try {
        for (const KeptRun& run : m_document.project() ? m_document.project()->runs() : std::vector<KeptRun>())
            m_entries.push_back({run});
    } catch (const FileError& error) {
        emit failed(error.message());
    }
    std::ranges::reverse(m_entries);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_buttons->setEnabled(false);
    for (Entry& entry : m_entries) {
        m_list->addItem(QString());
        try {
            entry.summary = readSummary(entry.run.summary);
        } catch (const Error&) {
            entry.summary.reset(); // it stays in the list, to be deleted
        }
    }
    showEntries();
    emit countChanged();
}

QString PastRuns::textOf(const Entry& entry) const
{
    QStringList lines = {QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.run.timeMs), "d MMM yyyy, HH:mm")};
    if (!entry.summary)
        return (lines << tr("It cannot be read.")).join('\n');
    const RunSummary& run = *entry.summary;
    QStringList facts = {run.trials < run.plannedTrials ? tr("%1 of %2 trials").arg(run.trials).arg(run.plannedTrials)
                                                        : counted(run.trials, tr("%1 trial"), tr("%1 trials"))};
    if (!run.request.rank.isEmpty())
        facts << tr("rank %1").arg(termText(Term::Rank, run.request.rank));
    facts << tr("seed %1").arg(run.plan.seed);
    lines << facts.join(", ") << tr("Accuracy %1 per recording").arg(scoreText(run.accuracy)) << run.leader;
    if (hasChanged(run.request.rank, run.fingerprint))
        lines << tr("⚠ Labels have changed since");
    return lines.join('\n');
}

void PastRuns::showEntries()
{
    for (int row = 0; row < count(); ++row) {
        const Entry& entry = m_entries[row];
        m_list->item(row)->setText(textOf(entry));
        m_list->item(row)->setToolTip(entry.summary ? toolTipText(entry.summary->description) : QString());
    }
    m_hint->setVisible(m_entries.empty());
}

void PastRuns::keep(const std::shared_ptr<const Comparison>& comparison)
{
    m_document.queue().work(
        manyItems, [comparison] { return archive(*comparison); },
        [this](const ArchivedRun& run) {
            m_document.addRun(run.summary, run.content, [this] {
                const QSignalBlocker blocker(m_list);
                m_list->setCurrentRow(0);
            });
        });
}

void PastRuns::openNewest()
{
    if (!m_entries.empty() && m_entries.front().summary)
        m_list->setCurrentRow(0);
}

void PastRuns::clearSelection()
{
    m_list->clearSelection();
}

void PastRuns::open(int row)
{
    m_document.inTurn([this, run = m_entries[row].run] {
        const auto read = [&document = m_document, run] {
            return std::make_shared<const Comparison>(
                readComparison({run.summary, document.project()->runContent(run.id)}));
        };
        m_document.queue().work(manyItems, read, std::bind_front(&PastRuns::opened, this),
                                std::bind_front(&PastRuns::failed, this));
    });
}

void PastRuns::removeSelected()
{
    const Entry entry = m_entries[m_list->currentRow()];
    if (ask(this, tr("Delete this run from the project?"), tr("%1\n\nThat cannot be undone.").arg(textOf(entry)),
            {tr("Delete")}) == 0)
        m_document.removeRun(entry.run.id, [this] { emit removed(); });
}

void PastRuns::check(const QString& rank)
{
    m_checks.cancelAll();
    if (!m_document.project())
        return;
    std::set<QString> ranks = {rank};
    for (const Entry& entry : m_entries) {
        if (entry.summary)
            ranks.insert(entry.summary->request.rank);
    }
    m_checks.start(
        Runner::Background,
        [path = m_document.project()->path(), ranks](const Progress& progress) {
            std::map<QString, QByteArray> fingerprints;
            for (const QString& each : ranks)
                fingerprints[each] = trainingFingerprint(path, each, progress);
            return fingerprints;
        },
        [this](std::map<QString, QByteArray> fingerprints) {
            m_fingerprints = std::move(fingerprints);
            showEntries();
            emit checked();
        },
        [](const QString&) {});
}

bool PastRuns::hasChanged(const QString& rank, const QByteArray& fingerprint) const
{
    const auto now = m_fingerprints.find(rank);
    return now != m_fingerprints.end() && now->second != fingerprint;
}

} // namespace tymbal
