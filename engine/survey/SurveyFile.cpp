#include "engine/survey/SurveyFile.h"

#include "engine/core/system/Paths.h"
#include "engine/store/ForeignLogs.h"
#include "engine/survey/SurveySchema.h"

#include <QDir>

namespace tymbal {
namespace {

Database openFile(const QString& path)
{
    if (!QFileInfo(path).isFile())
        throw FileError(path, QObject::tr("does not exist"));
    setAsideForeignLogs(path);
    return Database(path, Database::Holds::Survey);
}

QStringList firstColumn(const Database& database, const char* sql)
{
    QStringList cells;
    for (Statement row(database, sql); row.step();)
        cells << row.text(0);
    return cells;
}

bool hasTable(const Database& database, const QString& name)
{
    return Statement(database, "SELECT 1 FROM sqlite_schema WHERE name = ?").with(name).step();
}

} // namespace

QString SurveyTerms::differenceFrom(const SurveyTerms& wanted) const
{
    if (modelDigest != wanted.modelDigest)
        return QObject::tr("another model");
    if (threshold != wanted.threshold)
        return QObject::tr("a threshold of %1").arg(threshold);
    if (timeExpansion != wanted.timeExpansion)
        return QObject::tr("a time expansion of %1").arg(timeExpansion);
    if (version != wanted.version)
        return QObject::tr("Tymbal %1").arg(version);
    if (shard != wanted.shard)
        return shard.count == 1 ? QObject::tr("no shards")
                                : QObject::tr("shard %1/%2").arg(shard.index).arg(shard.count);
    return {};
}

QString folderPrefix(const QString& folder)
{
    return folder.endsWith('/') ? folder : folder + '/';
}

SurveyFile::SurveyFile(const QString& path, Access access)
    : m_path(QFileInfo(path).absoluteFilePath()), m_access(access), m_database(openFile(path))
{
    // Alone, SQLite needs no shared memory for its log, and its lock ends with the process on whichever machine.
    if (access == Access::Own)
        m_database.run("PRAGMA main.locking_mode = EXCLUSIVE");
    surveySchema::check(m_database, path);
    const bool current = surveySchema::isCurrent(m_database);
    if (!writes() && (!current || (access == Access::Copy && !m_database.usesWriteAheadLog())))
        m_database.switchToCopy();
    if (!current)
        surveySchema::upgrade(m_database, m_path);
    m_database.run(writes() ? "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL" : "PRAGMA query_only = ON");
    if (access == Access::Own)
        Transaction(m_database).commit();
}

SurveyFile::~SurveyFile()
{
    // At rest a survey is a single file, which can be copied, or read from a read-only disk.
    if (writes() && isDisplaced())
        m_database.abandonLog();
    else if (writes())
        m_database.attempt("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

bool SurveyFile::isDisplaced() const
{
    try {
        return writes() && (m_database.hasMoved() || !m_database.usesWriteAheadLog());
    } catch (const FileError&) {
        return true;
    }
}

void SurveyFile::completeFile() const
{
    if (isDisplaced())
        throw FileError(m_path, QObject::tr("was moved or replaced while it was being written; run the survey again to "
                                            "resume"));
    if (writes())
        m_database.run("PRAGMA wal_checkpoint(PASSIVE)");
}

void SurveyFile::create(const QString& path, const std::function<void(const SurveyFile&)>& fill)
{
    writeDatabase(path, [&](const QString& draft) {
        surveySchema::upgrade(Database(draft, Database::Holds::Survey), draft);
        if (fill)
            fill(SurveyFile(draft, Access::Own));
    });
}

SurveyTerms SurveyFile::terms() const
{
    Statement row(m_database, "SELECT model_digest, version, threshold, shard, shards FROM survey");
    row.step();
    SurveyTerms terms{row.text(0), row.text(1), row.real(2).value_or(0), {row.integer<int>(3), row.integer<int>(4)}};
    if (hasTable(m_database, "expansion"))
        terms.timeExpansion = static_cast<int>(m_database.number("SELECT factor FROM expansion"));
    return terms;
}

void SurveyFile::restart(const SurveyTerms& terms, std::span<const ModelCard::Class> classes) const
{
    Transaction transaction(m_database);
    m_database.run("DELETE FROM detection; DELETE FROM file; DELETE FROM label; DELETE FROM source; DELETE FROM class; "
                   "DELETE FROM trained; DELETE FROM sample; DELETE FROM threshold; "
                   "UPDATE survey SET wanted_precision = NULL");
    Statement(m_database,
              "UPDATE survey SET model_digest = ?, version = ?, threshold = ?, shard = ?, shards = ?, listing = ''")
        .with(terms.modelDigest, terms.version, terms.threshold, terms.shard.index, terms.shard.count)
        .step();
    m_database.run("DROP TABLE IF EXISTS expansion");
    if (terms.timeExpansion != 1) {
        m_database.run("CREATE TABLE expansion(factor INTEGER NOT NULL) STRICT");
        Statement(m_database, "INSERT INTO expansion VALUES(?)").with(terms.timeExpansion).step();
    }
    Statement putClass(m_database, "INSERT INTO class VALUES(?, ?)");
    Statement put(m_database, "INSERT OR IGNORE INTO label VALUES(?, ?)");
    for (const ModelCard::Class& each : classes) {
        putClass.with(each.name, each.lowestRate).step();
        QString parent;
        for (const QString& name : each.ancestors + QStringList(each.name)) {
            put.with(name, parent).step();
            parent = name;
        }
    }
    transaction.commit();
}

void SurveyFile::setTrainedOn(const ModelCard& card) const
{
    Transaction transaction(m_database);
    Statement put(m_database, "INSERT OR IGNORE INTO trained VALUES(?)");
    for (const std::vector<qint64>* digests : {&card.trainedOn, &card.trainedGroups}) {
        for (const qint64 digest : *digests)
            put.with(digest).step();
    }
    transaction.commit();
}

QStringList SurveyFile::labels() const
{
    return firstColumn(m_database, "SELECT name FROM label ORDER BY rowid");
}

std::vector<ModelCard::Class> SurveyFile::classes() const
{
    std::vector<ModelCard::Class> classes;
    for (Statement row(m_database, "SELECT name, lowest_rate FROM class ORDER BY rowid"); row.step();) {
        ModelCard::Class& each = classes.emplace_back();
        each.name = row.text(0);
        each.lowestRate = row.integer<int>(1);
        for (const Taxon& taxon : lineageOf(each.name)) {
            if (taxon.name != each.name)
                each.ancestors << taxon.name;
        }
    }
    return classes;
}

Lineage SurveyFile::lineageOf(const QString& label) const
{
    Lineage lineage;
    Statement parent(m_database, "SELECT parent FROM label WHERE name = ?");
    for (QString name = label; !name.isEmpty() && std::ranges::count(lineage, name, &Taxon::name) == 0;) {
        lineage.insert(lineage.begin(), {name});
        name = parent.with(lineage.front().name).step() ? parent.text(0) : QString();
    }
    if (parent.with(label).step())
        return lineage;

    Statement given(m_database, "SELECT ancestors FROM verdict WHERE label = ? LIMIT 1");
    const QStringList ancestors =
        given.with(label).step() ? given.text(0).split('\n', Qt::SkipEmptyParts) : QStringList();
    const QString genus = label.section(' ', 0, 0);
    Lineage above = ancestors.empty() && parent.with(genus).step() ? lineageOf(genus) : Lineage();
    for (const QString& name : ancestors)
        above.push_back({name});
    lineage.insert(lineage.begin(), above.begin(), above.end());
    return lineage;
}

SurveyStatus SurveyFile::status() const
{
    SurveyStatus status{.listed = m_database.number("SELECT listing != '' FROM survey") != 0,
                        .detections = m_database.number("SELECT (SELECT count(*) FROM detection) - "
                                                        "(SELECT count(*) FROM detection WHERE id < 0)")};
    for (Statement row(m_database, "SELECT state, count(*), total(1.0 * frames / sample_rate) FROM file "
                                   "WHERE shard = (SELECT shard FROM survey) GROUP BY state");
         row.step();) {
        const auto state = row.integer<FileState>(0);
        if (state == FileState::Failed) {
            status.failed = row.integer(1);
        } else {
            (state == FileState::Done ? status.done : status.waiting) += row.integer(1);
            (state == FileState::Done ? status.doneSeconds : status.waitingSeconds) += row.real(2).value_or(0);
        }
    }
    return status;
}

std::map<int, qint64> SurveyFile::filesByRate() const
{
    std::map<int, qint64> files;
    Statement row(m_database, "SELECT sample_rate, count(*) FROM file WHERE state = ? GROUP BY sample_rate");
    for (row.with(FileState::Done); row.step();)
        files[row.integer<int>(0)] = row.integer(1);
    return files;
}

void SurveyFile::forEachProblem(const std::function<void(const FileError&)>& visit) const
{
    Statement row(
        m_database,
        "SELECT path, problem FROM file WHERE state = ? AND shard = (SELECT shard FROM survey) ORDER BY path");
    for (row.with(FileState::Failed); row.step();)
        visit(FileError(row.text(0), row.text(1)));
}

QStringList SurveyFile::sources() const
{
    return firstColumn(m_database, "SELECT path FROM source ORDER BY rowid");
}

QString SurveyFile::root() const
{
    return firstColumn(m_database, "SELECT root FROM survey").value(0);
}

void SurveyFile::setSources(const QStringList& sources, const QString& root) const
{
    m_database.run("DELETE FROM source");
    for (const QString& source : sources)
        Statement(m_database, "INSERT INTO source VALUES(?)").with(source).step();
    Statement(m_database, "UPDATE survey SET root = ?, relative_root = ?")
        .with(root, pathFrom(QFileInfo(m_path).path(), root))
        .step();
}

void SurveyFile::moveRoot(const QString& folder) const
{
    const QString old = root();
    const auto moved = [&](const QString& path) { return pathIn(folder, pathFrom(old, path)); };
    const QString first =
        firstColumn(m_database, "SELECT path FROM file WHERE frames > 0 ORDER BY path LIMIT 1").value(0);
    if (!first.isEmpty() && !QFileInfo::exists(moved(first)))
        throw FileError(folder, QObject::tr("does not hold %1").arg(pathFrom(old, first)));

    // A copy has another time of change, so the next run goes by the sound.
    Transaction transaction(m_database);
    Statement(m_database, "UPDATE file SET path = ?1 || substr(path, length(?2) + 1), "
                          "modified_ms = iif(digest = 0, modified_ms, 0) WHERE substr(path, 1, length(?2)) = ?2")
        .with(folderPrefix(folder), folderPrefix(old))
        .step();
    QStringList paths = sources();
    std::ranges::transform(paths, paths.begin(), moved);
    setSources(paths, folder);
    transaction.commit();
}

bool SurveyFile::findRoot() const
{
    if (const QString known = root(); known.isEmpty() || QFileInfo::exists(known))
        return true;
    const QString relative = firstColumn(m_database, "SELECT relative_root FROM survey").value(0);
    try {
        moveRoot(pathIn(QFileInfo(m_path).path(), relative));
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace tymbal
