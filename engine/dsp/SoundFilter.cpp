#include "engine/dsp/SoundFilter.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/text/Text.h"
#include "engine/dsp/BandFilter.h"
#include "engine/dsp/FilteredReader.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

Band passedBand(const SoundFilter& filter, int sampleRate)
{
    return {std::max(filter.lowHz, SoundFilter::leastHz), filter.highHz > 0 ? filter.highHz : sampleRate / 2.0};
}

/// How long the filter takes to forget, by 100 dB. Its slowest pole decays at 2.4 times the narrowest of its features.
Frame ringingFrames(Band band, int sampleRate)
{
    const double nyquistHz = sampleRate / 2.0;
    const double narrowestHz = band.highHz < nyquistHz
                                   ? std::min({band.lowHz, band.widthHz() / 2, nyquistHz - band.highHz})
                                   : std::min(band.lowHz, band.widthHz());
    const double periods = band.highHz < nyquistHz ? 8 : 5; // two edges slow each other's poles
    return toFrames(periods / std::max(narrowestHz, SoundFilter::leastHz / 2), sampleRate) + 64;
}

/// Past the recording's ends its mirror image goes on, since a step to silence would ring like a click.
std::vector<float> readMirrored(AudioReader& reader, FrameRange range, int channel)
{
    std::vector<float> samples = reader.read(range, channel);
    const FrameRange real = range.within(reader.format().whole());
    const Frame first = real.start - range.start;
    const Frame last = real.end - 1 - range.start;
    const Frame period = std::max<Frame>(1, 2 * (last - first));
    const auto mirror = [&](Frame index) {
        const Frame phase = std::abs(index - first) % period;
        samples[index] = samples[first + std::min(phase, period - phase)];
    };
    for (Frame index = 0; index < first; ++index)
        mirror(index);
    for (Frame index = last + 1; index < range.length(); ++index)
        mirror(index);
    return samples;
}

} // namespace

SoundFilter SoundFilter::at(int sampleRate) const
{
    const double topHz = sampleRate / 2.0 - leastHz;
    return {lowHz <= topHz ? lowHz : 0, highHz <= topHz ? highHz : 0};
}

QString SoundFilter::title() const
{
    if (lowHz > 0 && highHz > 0)
        return QObject::tr("band-pass %1").arg(bandText({lowHz, highHz}));
    if (lowHz > 0)
        return QObject::tr("high-pass %1").arg(frequencyText(lowHz));
    return highHz > 0 ? QObject::tr("low-pass %1").arg(frequencyText(highHz)) : QString();
}

QString SoundFilter::caption() const
{
    return isOn() ? QObject::tr("%1 (fourth-order Butterworth, zero phase, DC removed)").arg(title()) : QString();
}

QString SoundFilter::toText() const
{
    const auto text = [](double hz) { return QString::number(hz, 'g', 10); };
    return isOn() ? text(lowHz) + '-' + (highHz > 0 ? text(highHz) : QString()) : QString();
}

std::optional<SoundFilter> SoundFilter::fromText(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,7}(?:\.\d+)?)?\s*[-\x{2013}]\s*(\d{1,7}(?:\.\d+)?)?$)");
    if (text.trimmed().isEmpty())
        return SoundFilter{};
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const SoundFilter filter{match.captured(1).toDouble(), match.captured(2).toDouble()};
    const bool lowFits = filter.lowHz == 0 || filter.lowHz >= leastHz;
    const bool highFits = filter.highHz == 0 || filter.highHz >= std::max(filter.lowHz, leastHz) + leastHz;
    return match.hasMatch() && lowFits && highFits ? std::optional(filter) : std::nullopt;
}

SoundFilter filterOf(const Recording& recording)
{
    const auto field = recording.fields.find(filterField);
    if (field == recording.fields.end())
        return {};
    return SoundFilter::fromText(field->second).value_or(SoundFilter{}).at(recording.format.sampleRate);
}

void setFilterOf(Recording& recording, const SoundFilter& filter)
{
    if (filter.isOn())
        recording.fields[filterField] = filter.toText();
    else
        recording.fields.erase(filterField);
}

void readFiltered(AudioReader& reader, const SoundFilter& filter, Frame start, int channel, std::span<float> samples)
{
    const int rate = reader.format().sampleRate;
    const SoundFilter acting = filter.at(rate);
    const FrameRange real = FrameRange{start, start + std::ssize(samples)}.within(reader.format().whole());
    if (!acting.isOn() || real.empty()) {
        reader.read(start, channel, samples);
        return;
    }
    const Band band = passedBand(acting, rate);
    const Frame margin = ringingFrames(band, rate);
    std::vector<float> padded = readMirrored(reader, {real.start - margin, real.end + margin}, channel);
    BandFilter(band, rate).process(padded);
    std::ranges::reverse(padded);
    const std::span<float> backwards = std::span(padded).first(margin + real.length());
    BandFilter(band, rate).process(backwards);
    std::ranges::fill(samples, 0.0F);
    std::ranges::reverse_copy(backwards.subspan(margin), samples.begin() + (real.start - start));
}

std::vector<float> readFiltered(AudioReader& reader, const SoundFilter& filter, FrameRange range, int channel)
{
    std::vector<float> samples(std::max<Frame>(0, range.length()));
    readFiltered(reader, filter, range.start, channel, samples);
    return samples;
}

FilteredReader::FilteredReader(AudioReader& reader, const SoundFilter& filter, int channel, Frame end)
    : m_reader(reader), m_filter(filter.at(reader.format().sampleRate)), m_channel(channel), m_end(end)
{
}

void FilteredReader::read(Frame start, std::span<float> samples)
{
    if (!m_filter.isOn())
        return m_reader.read(start, m_channel, samples);
    constexpr Frame shortestBlock = 1 << 16;
    const int rate = m_reader.format().sampleRate;
    while (!samples.empty()) {
        if (!m_held.contains(start)) {
            const Frame block = std::max(shortestBlock, 6 * ringingFrames(passedBand(m_filter, rate), rate));
            m_held = {};
            m_block.resize(std::max<Frame>(std::ssize(samples), std::min(block, m_end - start)));
            readFiltered(m_reader, m_filter, start, m_channel, m_block);
            m_held = {start, start + std::ssize(m_block)};
        }
        const Frame count = std::min<Frame>(std::ssize(samples), m_held.end - start);
        std::copy_n(m_block.begin() + (start - m_held.start), count, samples.begin());
        samples = samples.subspan(count);
        start += count;
    }
}

} // namespace tymbal
