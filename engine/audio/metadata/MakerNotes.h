#pragma once

#include "engine/audio/metadata/NotedTime.h"

/// Each maker's way of noting a recording, read into one form; for use inside this module only. What is missing or
/// malformed stays empty, and nothing is thrown.
namespace tymbal {

class FileMetadata;

struct MakerNotes {
    std::optional<NotedTime> start;
    QString device;
    QString position; ///< as "50.7 -1.8" or "WGS84,50.7,N,1.8,W"
    QString ambientTemperature;
    QString ownTemperature; ///< as "19.3", "19.3C" or "66 F"
};

/// Whether a program edits or converts sound, so that the time which it notes is that of saving.
bool isEditor(const QString& program);

MakerNotes guanoNotes(const FileMetadata& metadata);
MakerNotes wildlifeAcousticsNotes(const FileMetadata& metadata);
MakerNotes audioMothNotes(const FileMetadata& metadata);
/// The program moves this time when it cuts a file, and leaves the recorder's comment as it was.
MakerNotes openSoundscapeNotes(const FileMetadata& metadata);
MakerNotes frontierLabsNotes(const FileMetadata& metadata);
MakerNotes petterssonNotes(const FileMetadata& metadata);
/// From the XML file beside the recording at `path`.
MakerNotes batloggerNotes(const QString& path);
/// From the bext, iXML and ICRD chunks of hand-held recorders. A sound editor's are passed over, since they tell when
/// it saved the file.
MakerNotes broadcastNotes(const FileMetadata& metadata);

} // namespace tymbal
