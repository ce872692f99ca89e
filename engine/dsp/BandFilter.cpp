#include "engine/dsp/BandFilter.h"

#include "engine/core/numeric/Vectorised.h"

#include <array>
#include <complex>
#include <numbers>

namespace tymbal {
namespace {

/// Two poles and two zeros.
struct Section {
    double b0, b1, b2, a1, a2;

    /// One step of the transposed direct form II, whose state is two numbers.
    double next(double x, double* state) const
    {
        const double y = b0 * x + state[0];
        state[0] = b1 * x - a1 * y + state[1];
        state[1] = b2 * x - a2 * y;
        return y;
    }
};

constexpr std::size_t strideSamples = 8;
constexpr std::size_t stateSize = 4;
using State = std::array<double, stateSize>;
/// The samples of one stride, followed by the state.
using Stride = std::array<double, strideSamples + stateSize>;
using Responses = std::array<Stride, strideSamples + stateSize>;

constexpr Vectorised runStrides = [](const Responses& responses, State state, float* samples,
                                     std::size_t strides) -> State {
    // Without it the state would decay, in digital silence, into subnormal numbers, which are many times slower.
    constexpr double whisper = 1e-18;
    for (; strides > 0; --strides, samples += strideSamples) {
        Stride result;
        // Left to itself the compiler unrolls this loop, and then no longer sees the vectors in it.
#pragma GCC unroll 1
        for (std::size_t to = 0; to < result.size(); ++to) {
            double ofSamples = whisper;
            for (std::size_t from = 0; from < strideSamples; ++from)
                ofSamples += responses[from][to] * samples[from];
            const auto of = [&](std::size_t from) { return responses[strideSamples + from][to] * state[from]; };
            result[to] = ofSamples + ((of(0) + of(1)) + (of(2) + of(3)));
        }
        std::copy_n(result.begin(), strideSamples, samples);
        std::copy_n(result.begin() + strideSamples, stateSize, state.begin());
    }
    return state;
};

} // namespace

/// Two sections in a row. Sample by sample, each output would wait for the one before. But a stride's outputs and final
/// state are linear in its inputs and first state, so they come from one small matrix product, which vectorises.
class BandFilter::Stage {
public:
    Stage(const Section& first, const Section& second) : m_first(first), m_second(second)
    {
        for (std::size_t from = 0; from < m_responses.size(); ++from) {
            Stride& response = m_responses[from];
            response[from] = 1;
            for (std::size_t i = 0; i < strideSamples; ++i)
                response[i] = next(response[i], &response[strideSamples]);
        }
    }

    void process(std::span<float> samples)
    {
        m_state = runStrides(m_responses, m_state, samples.data(), samples.size() / strideSamples);
        for (float& sample : samples.last(samples.size() % strideSamples))
            sample = static_cast<float>(next(sample, m_state.data()));
    }

private:
    double next(double x, double* state) const { return m_second.next(m_first.next(x, state), state + 2); }

    Section m_first;
    Section m_second;
    Responses m_responses{}; ///< what a stride makes of a 1 in each of its places
    State m_state{};
};

BandFilter::BandFilter(Band band, int sampleRate)
{
    using Complex = std::complex<double>;
    constexpr double pi = std::numbers::pi;
    const bool cutsLow = band.lowHz > 0;
    const bool cutsHigh = band.highHz < sampleRate / 2.0;
    const double low = std::tan(pi * band.lowHz / sampleRate);
    const double high = std::tan(pi * band.highHz / sampleRate);

    // An analogue pole and its conjugate through the bilinear transform, with a gain of 1 at the point `passed`.
    const auto section = [](Complex analogue, double b1, double b2, Complex passed) {
        const Complex pole = (1.0 + analogue) / (1.0 - analogue);
        const double gain = std::abs((passed - pole) * (passed - std::conj(pole)) / ((passed + b1) * passed + b2));
        return Section{gain, gain * b1, gain * b2, -2 * pole.real(), std::norm(pole)};
    };
    const std::array prototype{std::polar(1.0, 5 * pi / 8), std::polar(1.0, 7 * pi / 8)};
    if (cutsLow && cutsHigh) {
        const Complex centre = std::polar(1.0, 2 * std::atan(std::sqrt(low * high)));
        for (const Complex pole : prototype) {
            const Complex middle = pole * (high - low) / 2.0;
            const Complex spread = std::sqrt(middle * middle - low * high);
            m_stages.emplace_back(section(middle + spread, 0, -1, centre), section(middle - spread, 0, -1, centre));
        }
    } else if (cutsLow) {
        m_stages.emplace_back(section(low * prototype[0], -2, 1, -1), section(low * prototype[1], -2, 1, -1));
    } else if (cutsHigh) {
        m_stages.emplace_back(section(high * prototype[0], 2, 1, 1), section(high * prototype[1], 2, 1, 1));
    }
}

BandFilter::~BandFilter() = default;

void BandFilter::settle(std::span<const float> opening)
{
    // The opening turned about its first sample leads into it with no jump in level or slope.
    std::vector<float> leadIn;
    for (std::size_t i = opening.size(); i-- > 1;)
        leadIn.push_back(2 * opening[0] - opening[i]);
    process(leadIn);
}

void BandFilter::process(std::span<float> samples)
{
    for (Stage& stage : m_stages)
        stage.process(samples);
}

} // namespace tymbal
