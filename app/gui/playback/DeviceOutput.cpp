#include "app/gui/playback/DeviceOutput.h"

#include "engine/core/Error.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace tymbal {
namespace {

// Short enough for a change of options to seem immediate, long enough to ride out a busy processor.
constexpr qint64 bufferMicroseconds = 100'000;

class DeviceOutput : public AudioOutput {
public:
    explicit DeviceOutput(const QAudioDevice& device) : m_name(device.description())
    {
        m_format.setSampleRate(device.preferredFormat().sampleRate());
        m_format.setChannelCount(std::clamp(2, device.minimumChannelCount(), device.maximumChannelCount()));
        m_format.setSampleFormat(QAudioFormat::Int16); // the one format that every device takes
        m_sink.reset(new QAudioSink(device, m_format));
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_stream = m_sink->start();
        if (!m_stream || m_sink->state() == QAudio::StoppedState)
            throw Error(QObject::tr("The sound device “%1” cannot be opened.").arg(m_name));
    }

    ~DeviceOutput() override { m_sink->stop(); }

    int sampleRate() const override { return m_format.sampleRate(); }
    int channels() const override { return m_format.channelCount(); }

    Frame room() override
    {
        send();
        return m_unsent.isEmpty() ? m_format.framesForBytes(static_cast<qint32>(m_sink->bytesFree())) : 0;
    }

    void write(std::span<const float> samples) override
    {
        for (const float sample : samples) {
            const auto value = static_cast<qint16>(std::lrint(sample * 32767));
            m_unsent.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        send();
    }

    Frame played() override { return m_sink->processedUSecs() * sampleRate() / 1'000'000; }

private:
    // A sink may take less than it said it had room for.
    void send()
    {
        if (m_sink->state() == QAudio::StoppedState)
            throw Error(QObject::tr("The sound device “%1” has stopped working.").arg(m_name));
        if (!m_unsent.isEmpty())
            m_unsent.remove(0, m_stream->write(m_unsent));
    }

    QString m_name;
    QAudioFormat m_format;
    // Deleted later, because the PulseAudio sink's destructor runs the event loop and would re-enter our caller.
    QScopedPointer<QAudioSink, QScopedPointerDeleteLater> m_sink;
    QIODevice* m_stream = nullptr;
    QByteArray m_unsent;
};

} // namespace

std::unique_ptr<AudioOutput> openDeviceOutput()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        throw Error(QObject::tr("There is no sound device to play on."));
    return std::make_unique<DeviceOutput>(device);
}

} // namespace tymbal
