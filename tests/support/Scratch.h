#pragma once

#include "engine/audio/AudioWriter.h"
#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/Error.h"
#include "engine/core/Files.h"

#include <QDir>
#include <QTemporaryDir>

#include <functional>

namespace tymbal::test {

/// A folder for a test's files, which go when it does. Each writer makes sub-folders as needed, and returns the path.
class Scratch {
public:
    QString path(const QString& name = {}) const
    {
        return QDir::cleanPath(QDir(m_folder.path()).canonicalPath() + '/' + name);
    }

    QString write(const QString& name, const QByteArray& content) const
    {
        writeFile(prepare(name), content);
        return path(name);
    }

    /// A cricket's chirps at `carrierHz`, in noise that differs from one call to the next.
    QString sing(const QString& name, double carrierHz = 4000, double seconds = 1, int rate = 16000)
    {
        Song song = Song::chirp();
        song.voice.carrierHz = carrierHz;
        song.voice.harmonicsDb.clear();
        song.rhythm.pauseSeconds = 0.1;
        lastSong = synthesise(song, rate, seconds, ++m_seed);
        addNoise(lastSong.samples, rate, {0, m_seed}, {0, rate / 2.0}, 1e-5);
        writeWav(prepare(name), lastSong.samples, rate);
        return path(name);
    }

    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    SynthesisedSong lastSong;

private:
    QString prepare(const QString& name) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        return path(name);
    }

    QTemporaryDir m_folder;
    std::uint64_t m_seed = 0;
};

/// The message of the Error that `action` throws; empty if it throws none.
inline QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace tymbal::test

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
