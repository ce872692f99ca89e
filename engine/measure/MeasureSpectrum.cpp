#include "engine/measure/MeasureSpectrum.h"

#include "engine/audio/AudioReader.h"

#include <bit>
#include <numeric>

namespace tymbal {
namespace {

constexpr double pieceSeconds = 0.02;
constexpr Frame shortestPiece = 8;
constexpr Frame mostPiecesInStretch = 18;
constexpr Frame fewestPiecesInStretch = 4;
constexpr float mostOverMedian = 4;
constexpr Frame mostQuietPieces = 48;
constexpr Frame fewestQuietPieces = 12;
/// The lower quartile of the power in a bin of Gaussian noise, as a share of its mean: ln(4/3).
constexpr float quartileOfNoise = 0.2877F;

Frame taperOf(Frame piece)
{
    return piece / 4;
}

Frame windowOf(Frame piece)
{
    return piece + 2 * taperOf(piece);
}

/// Padding with zeros lets peaks and their flanks be interpolated. Short windows, which are cheap, get more.
std::size_t paddedSize(std::size_t window)
{
    return std::bit_ceil(std::max(window * 7 / 5, std::clamp<std::size_t>(4 * window, 512, 2048)));
}

/// Over a short window, hum and rumble are a slope, which would leak far up the spectrum.
void removeTrend(std::span<float> samples)
{
    const int count = static_cast<int>(samples.size());
    const int half = count / 2;
    const float first = std::reduce(samples.begin(), samples.begin() + half) / static_cast<float>(half);
    const float second = std::reduce(samples.end() - half, samples.end()) / static_cast<float>(half);
    const float slope = (second - first) / static_cast<float>(count - half);
    const float start = first - slope * static_cast<float>(half - 1) / 2;
    for (int i = 0; i < count; ++i)
        samples[i] -= start + slope * static_cast<float>(i);
}

std::vector<FrameRange> gapsBetween(std::span<const FrameRange> sounds, FrameRange limits)
{
    std::vector<FrameRange> gaps;
    Frame from = limits.start;
    for (const FrameRange sound : sounds) {
        if (const FrameRange gap = FrameRange{from, sound.start}.within(limits); !gap.empty())
            gaps.push_back(gap);
        from = std::max(from, sound.end);
    }
    if (from < limits.end)
        gaps.push_back({from, limits.end});
    return gaps;
}

/// The starts of windows that lie wholly in the gaps, spread evenly over them.
std::vector<Frame> placeWindows(std::span<const FrameRange> gaps, Frame window)
{
    Frame room = 0;
    for (const FrameRange gap : gaps)
        room += gap.length() / window;
    const Frame count = std::min(room, mostQuietPieces);
    std::vector<Frame> starts;
    Frame passed = 0;
    for (const FrameRange gap : gaps) {
        const Frame fitting = gap.length() / window;
        while (std::ssize(starts) < count && std::ssize(starts) * room / count < passed + fitting) {
            const Frame place = std::ssize(starts) * room / count - passed;
            starts.push_back(gap.start + gap.length() % window / 2 + place * window);
        }
        passed += fitting;
    }
    return starts;
}

} // namespace

void SongSpectrum::include(const SongSpectrum& other)
{
    if (other.pieces == 0)
        return;
    binHz = other.binHz;
    power.resize(other.power.size());
    background.resize(other.power.size());
    pieces += other.pieces;
    const auto share = static_cast<float>(other.pieces / pieces);
    resolutionHz += share * (other.resolutionHz - resolutionHz);
    seconds += share * (other.seconds - seconds);
    const auto blend = [share](float mean, float value) { return mean + share * (value - mean); };
    std::ranges::transform(power, other.power, power.begin(), blend);
    std::ranges::transform(background, other.background, background.begin(), blend);
}

SongSpectrum steadyMean(std::vector<SongSpectrum> parts)
{
    std::erase_if(parts, [](const SongSpectrum& part) { return part.pieces == 0; });
    std::vector<float> column(parts.size());
    for (std::size_t bin = 0; parts.size() > 2 && bin < parts.front().power.size(); ++bin) {
        std::ranges::transform(parts, column.begin(), [bin](const SongSpectrum& part) { return part.power[bin]; });
        const auto median = column.begin() + std::ssize(column) / 2;
        std::ranges::nth_element(column, median);
        for (SongSpectrum& part : parts)
            part.power[bin] = std::min(part.power[bin], mostOverMedian * *median);
    }
    SongSpectrum mean;
    for (const SongSpectrum& part : parts)
        mean.include(part);
    return mean;
}

SpectrumMeter::SpectrumMeter(AudioReader& reader, int channel, Frame longest)
    : m_reader(reader),
      m_channel(channel),
      m_longestPiece(std::max(shortestPiece, std::min(longest, toFrames(pieceSeconds, reader.format().sampleRate)))),
      m_fft(paddedSize(windowOf(m_longestPiece))),
      m_power(m_fft.bins()),
      m_spectrum{.binHz = reader.format().sampleRate / static_cast<double>(m_fft.size()),
                 .power = m_power,
                 .background = m_power}
{
}

void SpectrumMeter::analyse(Frame start, Frame length, std::span<float> power)
{
    const Frame taper = taperOf(length);
    if (std::ssize(m_window) != windowOf(length)) {
        // Scaled so that steady noise has the same level whatever the length.
        const float height = 1 / std::sqrt(static_cast<float>(length) + 0.75F * static_cast<float>(taper));
        m_window.assign(windowOf(length), height);
        for (Frame i = 0; i < taper; ++i) {
            const float x = (static_cast<float>(i) + 0.5F) / static_cast<float>(taper);
            m_window[i] = m_window[m_window.size() - 1 - i] = height * x * x * (3 - 2 * x);
        }
        m_samples.resize(m_window.size());
    }
    // Kept within the recording, whose cut ends would sound like clicks.
    const Frame last = m_reader.format().frames - std::ssize(m_window);
    m_reader.read(std::max<Frame>(0, std::min(start - taper, last)), m_channel, m_samples);
    removeTrend(m_samples);
    m_fft.power(m_samples.data(), m_window, power);
}

void SpectrumMeter::measureBackground(FrameRange around, std::span<const FrameRange> sounds, Frame typical)
{
    const AudioFormat& format = m_reader.format();
    const Frame reach = toFrames(quietReachSeconds, format.sampleRate);
    const std::vector<FrameRange> gaps =
        gapsBetween(sounds, FrameRange{around.start - reach, around.end + reach}.within(format.whole()));
    const Frame wanted = std::clamp(typical, shortestPiece, m_longestPiece);
    Frame piece = wanted;
    std::vector<Frame> starts = placeWindows(gaps, windowOf(piece));
    while (std::ssize(starts) < fewestQuietPieces && piece / 2 >= std::max(shortestPiece, wanted / 8)) {
        piece /= 2;
        starts = placeWindows(gaps, windowOf(piece));
    }
    std::ranges::fill(m_spectrum.background, 0.0F);
    if (std::ssize(starts) < fewestQuietPieces)
        return;

    std::vector<std::vector<float>> powers(starts.size(), std::vector<float>(m_fft.bins()));
    for (std::size_t i = 0; i < starts.size(); ++i)
        analyse(starts[i] + taperOf(piece), piece, powers[i]);
    // Neighbouring bins hold nearly the same, so one in each half of the resolution is enough.
    const std::size_t step = std::max<std::size_t>(1, m_fft.size() / piece / 2);
    std::vector<float> quartiles;
    std::vector<float> column(starts.size());
    for (std::size_t bin = 0; bin < m_fft.bins(); bin += step) {
        for (std::size_t i = 0; i < column.size(); ++i)
            column[i] = powers[i][bin];
        const auto quartile = column.begin() + std::ssize(column) / 4;
        std::ranges::nth_element(column, quartile);
        quartiles.push_back(*quartile / quartileOfNoise);
    }
    constexpr std::size_t smoothing = 3;
    for (std::size_t bin = 0; bin < m_fft.bins(); ++bin) {
        const std::size_t first = std::max(bin / step, smoothing) - smoothing;
        const auto near = std::span(quartiles).subspan(first, std::min(2 * smoothing + 1, quartiles.size() - first));
        const float mean = std::reduce(near.begin(), near.end()) / static_cast<float>(near.size());
        // Smoothing steadies the estimate, but must not flatten a hum.
        const float own = quartiles[bin / step];
        m_spectrum.background[bin] = own > 1.5F * mean ? own : mean;
    }
}

const SongSpectrum& SpectrumMeter::measure(FrameRange range, Frame mostPieces)
{
    range = range.within(m_reader.format().whole());
    const Frame piece = std::min(range.length(), m_longestPiece);
    const Frame count = piece < shortestPiece ? 0 : std::min((range.length() + piece - 1) / piece, mostPieces);
    std::ranges::fill(m_spectrum.power, 0.0F);
    for (Frame i = 0; i < count; ++i) {
        analyse(range.start + i * (range.length() - piece) / std::max<Frame>(count - 1, 1), piece, m_power);
        const float share = 1 / static_cast<float>(count);
        for (std::size_t bin = 0; bin < m_power.size(); ++bin)
            m_spectrum.power[bin] += share * m_power[bin];
    }
    const auto frames = static_cast<double>(std::max<Frame>(piece, 1));
    m_spectrum.pieces = std::min(static_cast<double>(count), static_cast<double>(range.length()) / frames);
    m_spectrum.seconds = toSeconds(range.length(), m_reader.format().sampleRate);
    m_spectrum.resolutionHz = m_reader.format().sampleRate / frames;
    return m_spectrum;
}

SongSpectrum SpectrumMeter::measureSteadily(FrameRange range)
{
    constexpr auto count = static_cast<Frame>(SongSpectrum::stretches);
    if (range.length() < count * fewestPiecesInStretch * m_longestPiece)
        return measure(range);
    std::vector<SongSpectrum> parts;
    parts.reserve(count);
    for (Frame i = 0; i < count; ++i) {
        const FrameRange part{range.start + range.length() * i / count, range.start + range.length() * (i + 1) / count};
        parts.push_back(measure(part, mostPiecesInStretch));
    }
    SongSpectrum mean = steadyMean(std::move(parts));
    mean.seconds = toSeconds(range.length(), m_reader.format().sampleRate);
    return mean;
}

SongSpectrum spectrumOf(AudioReader& reader, const Span& span, std::vector<FrameRange> excluded)
{
    excluded.insert(std::ranges::upper_bound(excluded, span.range), span.range);
    SpectrumMeter meter(reader, span.channel, span.range.length());
    meter.measureBackground(span.range, excluded, span.range.length());
    return meter.measure(span.range);
}

} // namespace tymbal
