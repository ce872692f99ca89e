#include "AudioWriter.h"

#include "Error.h"
#include "Files.h"

#include <QFileDevice>

#include <sndfile.h>

namespace tymbal {

void writeWav(const QString& path, std::span<const float> samples, int sampleRate, const WavOptions& options)
{
    writeFile(path, [&](QIODevice& device) {
        SF_INFO info{.samplerate = sampleRate,
                     .channels = options.channels,
                     .format = SF_FORMAT_WAV | (options.floating ? SF_FORMAT_FLOAT : SF_FORMAT_PCM_16)};
        SNDFILE* file = sf_open_fd(static_cast<QFileDevice&>(device).handle(), SFM_WRITE, &info, SF_FALSE);
        if (!file)
            throw FileError(path, QString::fromUtf8(sf_strerror(nullptr)));
        sf_command(file, SFC_SET_CLIPPING, nullptr, SF_TRUE);
        if (!options.comment.isEmpty())
            sf_set_string(file, SF_STR_COMMENT, options.comment.toUtf8().constData());
        const bool written = sf_write_float(file, samples.data(), std::ssize(samples)) == std::ssize(samples);
        const QString cause = QString::fromUtf8(sf_strerror(file));
        if (sf_close(file) != 0 || !written)
            throw FileError(path, cause);
    });
}

} // namespace tymbal
