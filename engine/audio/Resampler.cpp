#include "engine/audio/Resampler.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"

#include <QObject>

#include <soxr.h>

#include <mutex>
#include <numeric>

namespace tymbal {
namespace {

constexpr Frame filterReach = 160; // frames at the lower of the two rates
constexpr Frame fewestFed = 512;
constexpr Frame mostFed = 16384;

soxr_t createSoxr(double fromRate, double toRate)
{
    if (fromRate <= 0 || toRate <= 0)
        throw Error(QObject::tr("A sample rate must be above zero."));
    if (fromRate == toRate)
        return nullptr;
    // libsoxr sets up tables that all resamplers share without a lock of its own.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    soxr_error_t error = nullptr;
    soxr_t created = soxr_create(fromRate, toRate, 1, &error, nullptr, nullptr, nullptr);
    if (error)
        throw Error(QObject::tr("The sample rate cannot be changed (%1).").arg(error));
    return created;
}

Frame floorDivide(Frame value, Frame divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

} // namespace

Resampler::Resampler(double fromRate, double toRate)
    : m_ratio(toRate / fromRate), m_soxr(createSoxr(fromRate, toRate), soxr_delete)
{
}

void Resampler::process(std::span<const float> input, std::vector<float>& output)
{
    if (!m_soxr)
        output.insert(output.end(), input.begin(), input.end());
    else if (!input.empty())
        run(input.data(), input.size(), output);
}

void Resampler::finish(std::vector<float>& output)
{
    if (m_soxr)
        run(nullptr, 0, output);
}

void Resampler::run(const float* input, std::size_t size, std::vector<float>& output)
{
    const std::size_t before = output.size();
    const auto room = static_cast<std::size_t>(size * m_ratio + soxr_delay(m_soxr.get())) + 2;
    output.resize(before + room);
    std::size_t made = 0;
    soxr_process(m_soxr.get(), input, size, nullptr, output.data() + before, room, &made);
    output.resize(before + made);
}

ResampledReader::ResampledReader(AudioReader& reader, int targetRate)
    : m_reader(reader),
      m_format(reader.format()),
      m_resampler(m_format.sampleRate, targetRate),
      m_sourcePeriod(m_format.sampleRate / std::gcd(m_format.sampleRate, targetRate)),
      m_targetPeriod(targetRate / std::gcd(m_format.sampleRate, targetRate)),
      m_settling(std::max(filterReach, filterReach * m_targetPeriod / m_sourcePeriod))
{
    m_format.sampleRate = targetRate;
    m_format.frames = (m_format.frames * m_targetPeriod + m_sourcePeriod - 1) / m_sourcePeriod;
}

void ResampledReader::read(Frame start, int channel, std::span<float> samples)
{
    if (m_sourcePeriod == m_targetPeriod) {
        m_reader.read(start, channel, samples);
        return;
    }
    std::ranges::fill(samples, 0.0F);
    FrameRange rest = FrameRange{start, start + std::ssize(samples)}.within(m_format.whole());
    if (rest.empty())
        return;
    const Frame fedUpTo = m_nextSource * m_targetPeriod / m_sourcePeriod;
    if (channel != m_channel || rest.start < std::max(m_validFrom, m_readyStart) ||
        rest.start > fedUpTo + m_settling + m_targetPeriod)
        jumpTo(rest.start, channel);
    while (true) {
        const FrameRange part = rest.within({m_readyStart, m_readyStart + std::ssize(m_ready)});
        if (!part.empty()) {
            std::copy_n(m_ready.begin() + (part.start - m_readyStart), part.length(),
                        samples.begin() + (part.start - start));
            rest.start = part.end;
        }
        if (rest.empty())
            return;
        m_readyStart += std::ssize(m_ready);
        m_ready.clear();
        feed(rest.end - m_readyStart);
    }
}

std::vector<float> ResampledReader::read(FrameRange range, int channel)
{
    std::vector<float> samples(std::max<Frame>(range.length(), 0));
    read(range.start, channel, samples);
    return samples;
}

// Restarting libsoxr would design its filters again. Instead the stream runs on, padded to a whole number of periods
// so that it keeps its phase, and is spliced to a point far enough before `start` for the filter to settle.
void ResampledReader::jumpTo(Frame start, int channel)
{
    const Frame periodsFed = floorDivide(m_nextSource + m_sourcePeriod - 1, m_sourcePeriod);
    m_input.assign(periodsFed * m_sourcePeriod - m_nextSource, 0.0F);
    m_resampler.process(m_input, m_ready);

    const Frame period = floorDivide(start - m_settling, m_targetPeriod);
    m_nextSource = period * m_sourcePeriod;
    m_readyStart += (period - periodsFed) * m_targetPeriod;
    m_validFrom = start;
    m_channel = channel;
}

void ResampledReader::feed(Frame wanted)
{
    m_input.resize(std::clamp(wanted * m_sourcePeriod / m_targetPeriod, fewestFed, mostFed));
    m_reader.read(m_nextSource, *m_channel, m_input);
    m_nextSource += std::ssize(m_input);
    m_resampler.process(m_input, m_ready);
}

} // namespace tymbal
