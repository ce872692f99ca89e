#include "engine/core/text/Text.h"
#include "engine/survey/SurveyRun.h"
#include "engine/survey/SurveySchema.h"
#include "engine/survey/results/report/ModelFacts.h"
#include "engine/survey/review/VerdictMirror.h"
#include "engine/survey/sites/SurveySites.h"

#include <QDir>
#include <QObject>
#include <QTemporaryFile>

namespace tymbal {
namespace {

QString listingOf(const SurveyFile& survey)
{
    Statement row(survey.database(), "SELECT listing FROM survey");
    row.step();
    return row.text(0);
}

/// Checks one shard after another against the first.
class ShardRoll {
public:
    /// Throws FileError.
    void add(const QString& path)
    {
        const SurveyFile survey(path, SurveyFile::Access::Read);
        const SurveyTerms terms = survey.terms();
        const SurveyStatus status = survey.status();
        if (terms.modelDigest.isEmpty())
            throw FileError(path, QObject::tr("is unfinished; run it again to resume"));
        if (!m_terms)
            m_terms = terms;
        m_terms->shard.index = terms.shard.index;
        if (const QString difference = terms.differenceFrom(*m_terms); !difference.isEmpty())
            throw FileError(path, QObject::tr("was made with %1, unlike the first shard").arg(difference));
        if (!m_paths.emplace(terms.shard.index, path).second)
            throw FileError(path, QObject::tr("is shard %1 a second time").arg(name(terms.shard.index)));
        if (!status.finished())
            throw FileError(path,
                            QObject::tr("shard %1 is unfinished; run it again to resume").arg(name(terms.shard.index)));
        if (m_listing.isEmpty())
            m_listing = listingOf(survey);
        if (listingOf(survey) != m_listing)
            throw FileError(path, QObject::tr("saw other recordings than the first shard did; run every shard again"));
    }

    QStringList missing() const
    {
        QStringList names;
        for (int index = 1; m_terms && index <= m_terms->shard.count; ++index) {
            if (!m_paths.contains(index))
                names << name(index);
        }
        return names;
    }

private:
    QString name(int index) const { return QString("%1/%2").arg(index).arg(m_terms->shard.count); }

    std::optional<SurveyTerms> m_terms;
    QString m_listing;
    std::map<int, QString> m_paths;
};

void checkShards(const QStringList& shards)
{
    ShardRoll roll;
    QStringList complaints;
    for (const QString& path : shards) {
        try {
            roll.add(path);
        } catch (const FileError& error) {
            complaints << error.message();
        }
    }
    if (const QStringList missing = roll.missing(); !missing.empty())
        complaints << QObject::tr("Shards that are missing: %1.").arg(listed(missing, 50));
    if (!complaints.empty())
        throw Error((complaints << QObject::tr("Nothing was merged.")).join('\n'));
}

void copyTerms(const SurveyFile& shard, const SurveyFile& merged)
{
    SurveyTerms terms = shard.terms();
    terms.shard = {};
    merged.restart(terms, shard.classes());
    keepModelFacts(merged, modelFactsOf(shard));
    merged.setSources(shard.sources(), shard.root());
    Statement(merged.database(), "UPDATE survey SET listing = ?").with(listingOf(shard)).step();
}

/// Its paths are put under `root`, since machines may mount the same folder in different places.
void copyShard(const QString& path, const Database& database, const QString& root)
{
    const SurveyFile shard(path, SurveyFile::Access::Read);
    const QString ownRoot = shard.root();
    // A shard in an earlier format is up to date only in its copy.
    QTemporaryFile upgraded;
    const bool isCurrent = surveySchema::isCurrent(Database(path, Database::Holds::Survey));
    if (!isCurrent && !upgraded.open())
        throw FileError(QDir::tempPath(), QObject::tr("cannot be written (%1)").arg(upgraded.errorString()));
    if (!isCurrent)
        Database(upgraded.fileName(), Database::Holds::Survey).copyFrom(shard.database());
    Statement(database, "ATTACH ? AS part").with(isCurrent ? path : upgraded.fileName()).step();
    Transaction transaction(database);
    const qint64 firstId = database.number("SELECT max(id) FROM main.file");
    Statement(database,
              "INSERT INTO main.file SELECT id + ?, ? || substr(path, length(?) + 1), site, bytes, modified_ms, "
              "sample_rate, channels, frames, timestamp, time_expansion, 1, state, problem, digest FROM part.file "
              "WHERE shard = (SELECT shard FROM part.survey)")
        .with(firstId, folderPrefix(root), folderPrefix(ownRoot))
        .step();
    Statement(database,
              "INSERT INTO main.detection SELECT NULL, file + ?, start_frame, end_frame, low_hz, high_hz, "
              "excerpt_start, excerpt_end, box_low_hz, box_high_hz, label, confidence, label_1, confidence_1, "
              "label_2, confidence_2, label_3, confidence_3, interest, '', 0, 0, 0 FROM part.detection WHERE id > 0")
        .with(firstId)
        .step();
    database.run("INSERT OR IGNORE INTO main.label SELECT * FROM part.label ORDER BY rowid");
    database.run("INSERT OR IGNORE INTO main.trained SELECT * FROM part.trained");
    transaction.commit();
    database.run("DETACH part");
}

} // namespace

void mergeSurveys(const QStringList& shards, const QString& path, const Progress& progress)
{
    progress.setStage(QObject::tr("Merging"));
    checkShards(shards);
    std::optional<SurveyFile> replaced;
    if (QFileInfo(path).size() > 0)
        replaced.emplace(path, SurveyFile::Access::Read);
    SurveyFile::create(path, [&](const SurveyFile& merged) {
        copyTerms(SurveyFile(shards.first(), SurveyFile::Access::Read), merged);
        for (const QString& shard : shards) {
            copySites(SurveyFile(shard, SurveyFile::Access::Read), merged);
            copyShard(shard, merged.database(), merged.root());
            progress.advance(1.0 / shards.size());
        }
        for (const QString& shard : shards)
            copyVerdicts(SurveyFile(shard, SurveyFile::Access::Read), merged, merged.root());
        if (replaced)
            copyVerdicts(*replaced, merged);
        replaced.reset();
    });
}

} // namespace tymbal
