#include "engine/discover/naming/TypesFile.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/system/Paths.h"
#include "engine/store/Cbor.h"
#include "engine/store/Sqlite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QtEndian>

namespace tymbal {

static void listFields(SortedType& sorted, const auto& field)
{
    field("number", sorted.number);
    field("hidden", sorted.hidden);
    field("songs", sorted.type.songs);
}

static void listFields(SearchedRecording& searched, const auto& field)
{
    Recording& recording = searched.recording;
    field("id", recording.id);
    field("path", recording.path);
    field("sample_rate", recording.format.sampleRate);
    field("channels", recording.format.channels);
    field("frames", recording.format.frames);
    field("timestamp", recording.notes.timestamp);
    field("latitude", recording.notes.latitude);
    field("longitude", recording.notes.longitude);
    field("time_expansion", recording.notes.timeExpansion);
    field("site", searched.site);
}

namespace {

/// The application id is "Tyty".
constexpr const char* schema = R"(
    PRAGMA application_id = 0x54797479;
    PRAGMA user_version = 1;
    CREATE TABLE search(id INTEGER, folder TEXT, recordings BLOB);
    CREATE TABLE sorting(search INTEGER, types BLOB);
    CREATE TABLE song(recording INTEGER, channel INTEGER, start_frame INTEGER, end_frame INTEGER, low_hz REAL, high_hz REAL,
        excerpt_start INTEGER, excerpt_end INTEGER, excerpt_low_hz REAL, excerpt_high_hz REAL, carrier_hz REAL,
        syllable_rate_hz REAL, echeme_rate_hz REAL, above_noise_db REAL, description BLOB))";

void writeSongs(const Database& database, const FoundSongs& found, const Progress& progress)
{
    Statement put(database, "INSERT INTO song VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [recording, span, excerpt, outline, description] : found.songs) {
        progress.check();
        QByteArray numbers(description.size() * sizeof(float), 0);
        qToLittleEndian<float>(description.data(), std::ssize(description), numbers.data());
        const Band band = excerpt.band.value_or(*span.band);
        put.with(recording, span.channel, span.range.start, span.range.end, span.band->lowHz, span.band->highHz,
                 excerpt.range.start, excerpt.range.end, band.lowHz, band.highHz, outline.carrierHz,
                 outline.syllableRateHz, outline.echemeRateHz, outline.aboveNoiseDb, numbers)
            .step();
    }
}

void readSongs(const Database& database, FoundSongs& found, const Progress& progress)
{
    for (Statement row(database, "SELECT * FROM song ORDER BY rowid"); row.step();) {
        progress.check();
        const auto number = [&](int column) { return row.real(column).value_or(0); };
        const auto spanAt = [&](int column) {
            return Span{{row.integer(column), row.integer(column + 1)},
                        row.integer<int>(1),
                        Band{number(column + 2), number(column + 3)}};
        };
        const QByteArray numbers = row.bytes(14);
        FoundSong song{row.integer<std::size_t>(0),
                       spanAt(2),
                       spanAt(6),
                       {number(10), row.real(11), row.real(12), number(13)},
                       Values(numbers.size() / sizeof(float))};
        qFromLittleEndian<float>(numbers.data(), std::ssize(song.description), song.description.data());
        const FoundSong& last = found.songs.empty() ? song : found.songs.back();
        DamagedData::unless(song.recording < found.recordings.size() && song.recording >= last.recording &&
                            song.description.size() == last.description.size());
        for (const Span& span : {song.span, song.excerpt}) {
            DamagedData::unless(!span.range.empty() && span.band->lowHz >= 0 && span.band->widthHz() > 0 &&
                                span.range.overlaps(found.recordingOf(song).format.whole()));
        }
        found.songs.push_back(std::move(song));
    }
}

void checkSorting(const SortedTypes& types, std::size_t songs)
{
    std::vector<bool> seen(songs);
    for (const SortedType& sorted : types) {
        DamagedData::unless((sorted.number == SortedType::strays) == (&sorted == &types.back()) &&
                            typeNumbered(types, sorted.number) == &sorted);
        for (const std::size_t song : sorted.type.songs) {
            DamagedData::unless(song < songs && !seen[song]);
            seen[song] = true;
        }
    }
    DamagedData::unless(!types.empty() && std::ranges::count(seen, false) == 0);
}

KeptTypes readAll(const QString& path, const Progress& progress)
{
    const Database database(path);
    DamagedData::unless(database.number("PRAGMA application_id") == 0x54797479 &&
                        database.number("PRAGMA user_version") == 1);
    Statement row(database, "SELECT id, folder, recordings, types FROM search JOIN sorting ON search = id");
    DamagedData::unless(row.step());
    KeptTypes kept{row.integer(0)};
    fromCbor(parseCbor(row.bytes(2)), kept.found.recordings);
    fromCbor(parseCbor(row.bytes(3)), kept.types);
    const QString then = row.text(1);
    const QString now = QFileInfo(path).absolutePath();
    for (SearchedRecording& searched : kept.found.recordings) {
        Recording& recording = searched.recording;
        DamagedData::unless(recording.format.sampleRate >= AudioReader::lowestRate &&
                            recording.notes.timeExpansion > 0);
        if (then == now)
            continue;
        if (const QString moved = pathIn(now, pathFrom(then, recording.path)); QFileInfo::exists(moved))
            recording.path = moved;
    }
    readSongs(database, kept.found, progress);
    checkSorting(kept.types, kept.found.songs.size());
    return kept;
}

} // namespace

void writeTypesFile(const QString& path, KeptTypes& kept, const Progress& progress)
{
    kept.search = static_cast<qint64>(QRandomGenerator::global()->generate64());
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    writeDatabase(path, [&](const QString& draft) {
        const Database database(draft);
        Transaction transaction(database);
        database.run(schema);
        const QByteArray recordings = toCbor(kept.found.recordings).toCbor();
        Statement(database, "INSERT INTO search VALUES(?, ?, ?)").with(kept.search, folder, recordings).step();
        const QByteArray types = toCbor(kept.types).toCbor();
        Statement(database, "INSERT INTO sorting VALUES(?, ?)").with(kept.search, types).step();
        writeSongs(database, kept.found, progress);
        transaction.commit();
    });
}

KeptTypes readTypesFile(const QString& path, const Progress& progress)
{
    const auto unreadable = [&] {
        return FileError(path, QObject::tr("is damaged, or is not a file of song types that this version can read"));
    };
    try {
        return readAll(path, progress);
    } catch (const DamagedData&) {
        throw unreadable();
    } catch (const DatabaseError& error) {
        if (error.kind() == DatabaseError::Kind::Content)
            throw unreadable();
        throw;
    }
}

void keepSorting(const QString& path, qint64 search, const SortedTypes& types)
{
    const Database database(path);
    const QByteArray bytes = toCbor(types).toCbor();
    Statement(database, "UPDATE sorting SET types = ? WHERE search = ?").with(bytes, search).step();
    if (database.number("SELECT changes()") != 1)
        throw FileError(path,
                        QObject::tr("has been replaced by another search; open the project again to see that one"));
}

} // namespace tymbal
