#include "engine/colleagues/deposit/Deposit.h"

#include "engine/colleagues/deposit/DepositProject.h"
#include "engine/colleagues/deposit/DepositReadme.h"
#include "engine/core/Files.h"
#include "engine/core/Version.h"
#include "engine/core/data/RecordingLabels.h"
#include "engine/core/text/Text.h"
#include "engine/import/ChangedAudio.h"
#include "engine/import/labels/AnnotationExport.h"
#include "engine/measure/report/MeasurementTables.h"
#include "engine/measure/summary/SongTable.h"
#include "engine/plate/KeptPlates.h"
#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/tables/CsvWriter.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace tymbal {
namespace {

constexpr qint64 blockBytes = 1 << 20;

void checkSources(const Project& project, const Progress& progress)
{
    if (project.collection().recordings.empty())
        throw FileError(project.path(), QObject::tr("has no recordings to deposit"));
    const AudioCheck check = checkAudio(project.collection(), progress);
    if (!check.missing.empty()) {
        throw FileError(
            project.path(),
            QObject::tr("cannot be deposited while audio is missing; find or remove: %1").arg(listed(check.missing)));
    }
    if (!check.changed().empty()) {
        throw FileError(project.path(),
                        QObject::tr("has audio that has changed since it was labelled; open the project and check: %1")
                            .arg(listed(check.changed())));
    }
}

/// Returns its SHA-256. `progress` advances by one for each byte.
QByteArray copyAudio(const QString& from, const QString& to, const Progress& progress)
{
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        throw FileError(from, source.errorString());
    QDir().mkpath(QFileInfo(to).path());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    writeFile(to, [&](QIODevice& target) {
        while (!source.atEnd()) {
            const QByteArray block = source.read(blockBytes);
            if (block.isEmpty())
                throw FileError(from, source.errorString());
            hash.addData(block);
            if (target.write(block) != block.size())
                throw FileError(to, target.errorString());
            progress.advance(static_cast<double>(block.size()));
        }
    });
    return hash.result().toHex();
}

/// It is a manifest too.
QByteArray recordingsTable(const Collection& collection, const QDir& folder)
{
    const QStringList titles =
        QString("file label group sample_rate channels seconds time_expansion timestamp temperature_c "
                "temperature_source device latitude longitude")
            .split(' ');
    QStringList fields;
    for (const auto& [id, recording] : collection.recordings) {
        for (const auto& [name, value] : recording.fields) {
            if (!fields.contains(name))
                fields << name;
        }
    }
    CsvWriter csv;
    for (const QString& title : titles)
        csv << title;
    for (const QString& field : fields)
        csv << (titles.contains(field, Qt::CaseInsensitive) ? field + " (field)" : field);
    csv.endRow();
    const double none = std::nan("");
    for (const auto& [id, recording] : collection.recordings) {
        const RecorderNotes& notes = recording.notes;
        csv << folder.relativeFilePath(recording.path) << joinNames(namesOf(recording.labels(), collection.labels))
            << recording.group << recording.format.sampleRate << recording.format.channels << recording.format.seconds()
            << notes.timeExpansion << notes.timestamp << notes.temperatureC.value_or(none) << notes.temperatureSource
            << notes.device << notes.latitude.value_or(none) << notes.longitude.value_or(none);
        for (const QString& field : fields)
            csv << (recording.fields.contains(field) ? recording.fields.at(field) : QString());
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray settingsJson(const std::map<QString, QString>& settings)
{
    QJsonObject object{{"tymbal_version", version()}};
    for (const auto& [name, value] : settings) {
        const QJsonDocument nested = QJsonDocument::fromJson(value.toUtf8());
        object[name] = nested.isObject()  ? QJsonValue(nested.object())
                       : nested.isArray() ? QJsonValue(nested.array())
                                          : QJsonValue(value);
    }
    return QJsonDocument(object).toJson();
}

/// False where there is nothing to measure.
bool writeMeasurements(const Project& project, const QDir& folder, Deposit& deposit, const Progress& progress)
{
    MeasurementReport report = measureProject(project.path(), Detail::Segments, progress);
    for (const FileError& problem : report.problems)
        deposit.problems.push_back(problem);
    if (report.recordings.empty())
        return false;
    for (RecordingReport& each : report.recordings)
        each.recording.path = folder.relativeFilePath(each.recording.path);
    folder.mkpath("measurements");
    writeFile(folder.filePath("measurements/segments.csv"), segmentsCsv(report));
    writeFile(folder.filePath("measurements/singers.csv"), singersCsv(report));
    SongTableOptions options{.rows = SongTableOptions::fromText(project.value(songTableSetting)).rows};
    for (const auto& [by, name] : {std::pair(SongTableOptions::By::Species, "measurements/species.csv"),
                                   {SongTableOptions::By::Individual, "measurements/individuals.csv"}}) {
        options.by = by;
        writeFile(folder.filePath(name), SongTable(report, options).fileContent(name));
    }
    return true;
}

void writePlates(const Project& project, const QDir& folder, const PlateSaver& savePlate, Deposit& deposit,
                 const Progress& progress)
{
    const std::vector<Plate> plates = platesOf(project);
    deposit.platesUndrawn = !savePlate && !plates.empty();
    for (std::size_t i = 0; savePlate && i < plates.size(); ++i) {
        if (plates[i].rows.empty())
            continue;
        const QString stem = "plates/plate_" + QString::number(i + 1);
        folder.mkpath("plates");
        try {
            savePlate(plates[i], folder.filePath(stem), progress.part(1.0 / plates.size()));
            deposit.plates << stem;
        } catch (const Error& error) {
            deposit.problems.emplace_back(
                plates[i].name, QObject::tr("is left out, since it cannot be drawn from the deposit's audio (%1)")
                                    .arg(error.message()));
        }
    }
}

Deposit fill(const QDir& folder, const Project& original, const PlateSaver& savePlate, const Progress& progress)
{
    const Collection& collection = original.collection();
    const std::map<RecordingId, QString> places = depositPaths(collection);
    Deposit deposit{.recordings = std::ssize(places)};
    for (const auto& [id, recording] : collection.recordings)
        deposit.audioBytes += QFileInfo(recording.path).size();
    progress.setStage(QObject::tr("Copying the audio"));
    const Progress perByte = progress.part(0.6 / static_cast<double>(std::max<qint64>(1, deposit.audioBytes)));
    QByteArray sums;
    for (const auto& [id, place] : places)
        sums += copyAudio(collection.find(id)->path, folder.filePath(place), perByte) + "  " + place.toUtf8() + '\n';
    writeFile(folder.filePath("SHA256SUMS"), sums);

    const QString path = folder.filePath(safeFileName(QFileInfo(original.path()).completeBaseName()) + projectSuffix);
    writeFile(folder.filePath("settings.json"), settingsJson(writeDepositProject(original, places, path, progress)));

    // The rest comes from the deposit's own project, so that anyone can make it again.
    const Project project(path, Project::Access::Read);
    writeFile(folder.filePath("recordings.csv"), recordingsTable(project.collection(), folder));
    deposit.segments = exportAnnotations(folder.filePath("labels.csv"), project,
                                         {.format = &csvFormat(), .relativeTo = folder.path()}, progress.part(0.05))
                           .segments;
    deposit.problems =
        exportAnnotations(folder.filePath("labels"), project, {&audacityFormat()}, progress.part(0.05)).problems;
    const bool measured = writeMeasurements(project, folder, deposit, progress.part(0.2));
    writePlates(project, folder, savePlate, deposit, progress.part(0.1));
    writeFile(folder.filePath("README.txt"), depositReadme(project, deposit, measured).toUtf8());
    return deposit;
}

} // namespace

QString depositSummary(const Deposit& deposit, const QString& folder)
{
    const QString undrawn =
        ' ' + QObject::tr("Its plates are not drawn. For a deposit with them, run tymbal PROJECT --deposit DIR.");
    return QObject::tr("Wrote a deposit of %1 and %2 to %3. Add the authors and a licence to its README.txt.")
               .arg(counted(deposit.recordings, QObject::tr("%1 recording"), QObject::tr("%1 recordings")),
                    counted(deposit.segments, QObject::tr("%1 segment"), QObject::tr("%1 segments")), folder) +
           (deposit.platesUndrawn ? undrawn : QString());
}

Deposit writeDeposit(const QString& projectPath, const QString& folder, const PlateSaver& savePlate,
                     const Progress& progress)
{
    const QDir target(folder);
    const QDir::Filters everything = QDir::AllEntries | QDir::NoDotAndDotDot;
    if (QFileInfo(folder).isFile() || (target.exists() && !target.isEmpty(everything)))
        throw FileError(folder, QObject::tr("is not an empty folder; choose a new one for the deposit"));
    checkCanWriteFolder(folder);
    const Project project(projectPath, Project::Access::Read);
    checkSources(project, progress.part(0));

    target.mkpath(target.absolutePath());
    const QTemporaryDir draft(target.absoluteFilePath(".unfinished-XXXXXX"));
    if (!draft.isValid())
        throw FileError(folder, draft.errorString());
    const QDir drafted(QDir(draft.path()).canonicalPath());
    Deposit deposit = fill(drafted, project, savePlate, progress);
    for (const QString& name : drafted.entryList(everything)) {
        if (!QDir().rename(drafted.filePath(name), target.absoluteFilePath(name)))
            throw FileError(target.filePath(name), QObject::tr("cannot be written"));
    }
    return deposit;
}

} // namespace tymbal
