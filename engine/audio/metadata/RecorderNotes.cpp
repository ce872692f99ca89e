#include "engine/audio/metadata/RecorderNotes.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioStamp.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/audio/metadata/MakerNotes.h"
#include "engine/audio/metadata/NameNotes.h"
#include "engine/audio/metadata/PhoneNotes.h"
#include "engine/audio/metadata/StartTime.h"
#include "engine/core/Error.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// Keeps the first temperature that a recorder could have met; those without a sensor write values such as -999.
void offerTemperature(RecorderNotes& notes, QString text, const char* source)
{
    static const QRegularExpression pattern(R"(^([-+]?[\d.]+) ?°?([CF]?)$)");
    const QRegularExpressionMatch match = pattern.match(text.replace(',', '.'));
    bool isNumber = false;
    const double degrees = match.captured(1).toDouble(&isNumber);
    const double celsius = match.captured(2) == "F" ? celsiusOf(degrees) : degrees;
    if (!notes.temperatureC && isNumber && isBelievable(celsius)) {
        notes.temperatureC = celsius;
        notes.temperatureSource = source;
    }
}

/// Keeps the first place on Earth, from "50.7 -1.8" or "WGS84,50.7,N,1.8,W". A recorder with no fix writes zeros.
void offerPosition(RecorderNotes& notes, const QString& text)
{
    static const QRegularExpression pattern(R"(^(?:WGS\w*)?[ ,]*([-+]?\d+(?:\.\d+)?)(?:[ ,]*([NS]))?[ ,]+)"
                                            R"(([-+]?\d+(?:\.\d+)?)(?![\d.])(?:[ ,]*([EW]))?(?:$|[ ,]))");
    static const QRegularExpression decimalCommas(R"(^(-?\d+),(\d+ +-?\d+),(\d+)$)");
    const QRegularExpressionMatch match = pattern.match(QString(text).replace(decimalCommas, R"(\1.\2.\3)"));
    const auto degrees = [&](int number, const char* negative) {
        const double value = match.captured(number).toDouble();
        return match.captured(number + 1) == negative ? -std::abs(value) : value;
    };
    const double north = degrees(1, "S");
    const double east = degrees(3, "W");
    if (!notes.latitude && (north != 0 || east != 0) && std::abs(north) <= 90 && std::abs(east) <= 180) {
        notes.latitude = north;
        notes.longitude = east;
    }
}

void offerStart(std::vector<NotedTime>& times, const MakerNotes& source)
{
    if (source.start)
        times.push_back(*source.start);
}

} // namespace

RecorderNotes readRecorderNotes(const QString& path)
{
    constexpr qsizetype longestDevice = 200;
    const QString name = QFileInfo(path).fileName();
    const FileMetadata metadata(path);
    std::vector<MakerNotes> sources = {
        openSoundscapeNotes(metadata), guanoNotes(metadata),        wildlifeAcousticsNotes(metadata),
        audioMothNotes(metadata),      frontierLabsNotes(metadata), petterssonNotes(metadata),
        batloggerNotes(path)};
    StartClues clues{.name = startInName(name),
                     .header = startInHeader(metadata),
                     .isCopy = !metadata.isWav() || !metadata.software().isEmpty()};
    for (const MakerNotes& source : sources)
        offerStart(clues.recorders, source);
    offerStart(clues.general, sources.emplace_back(phoneNotes(metadata)));
    offerStart(clues.general, sources.emplace_back(broadcastNotes(metadata)));
    sources.push_back({.device = serialInName(name), .position = positionInName(name)});

    RecorderNotes notes{.timeExpansion = static_cast<double>(metadata.timeExpansion())};
    if (const std::optional<NotedTime> start = chooseStart(clues))
        notes.timestamp = start->text();
    for (const MakerNotes& source : sources) {
        offerTemperature(notes, source.ambientTemperature, "ambient");
        offerPosition(notes, source.position);
        if (notes.device.isEmpty())
            notes.device = source.device.simplified().left(longestDevice);
    }
    for (const MakerNotes& source : sources)
        offerTemperature(notes, source.ownTemperature, "recorder");
    return notes;
}

Recording readRecording(const AudioReader& audio)
{
    Recording recording{.path = audio.path(),
                        .format = audio.format(),
                        .notes = readRecorderNotes(audio.path()),
                        .stamp = readStamp(audio.path()),
                        .cutShort = audio.isCutShort()};
    recording.notes.timeExpansion = static_cast<double>(audio.format().sampleRate) / audio.headerRate();
    return recording;
}

void setTimeExpansion(Recording& recording, double factor)
{
    if (factor < 1 || factor > AudioReader::mostExpansion) {
        throw FileError(recording.path,
                        QObject::tr("can have a time expansion only from 1 to %1").arg(AudioReader::mostExpansion));
    }
    const double rate = std::round(std::round(recording.format.sampleRate / recording.notes.timeExpansion) * factor);
    if (rate > AudioReader::highestRate) {
        throw FileError(recording.path, QObject::tr("would have a true rate of %L1 Hz; Tymbal reads up to %L2 Hz")
                                            .arg(static_cast<qint64>(rate))
                                            .arg(AudioReader::highestRate));
    }
    recording.format.sampleRate = static_cast<int>(rate);
    recording.notes.timeExpansion = factor;
}

} // namespace tymbal
