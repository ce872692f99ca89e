#pragma once

#include "AudioReader.h"
#include "Error.h"

#include <QObject>

namespace tymbal {

/// Opens a recording's file. Throws FileError if it cannot, or if its frames and channels no longer mean the same.
inline AudioReader openRecording(const Recording& recording)
{
    AudioReader reader(recording.path);
    if (reader.format().sampleRate != recording.format.sampleRate ||
        reader.format().channels != recording.format.channels)
        throw FileError(recording.path,
                        QObject::tr("has another sample rate or other channels than when it was added"));
    return reader;
}

} // namespace tymbal
