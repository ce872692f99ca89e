#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <utility>

namespace tymbal {

/// Seeded random numbers that are the same on every platform, which those of <random>'s distributions are not.
/// The generator is SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// A seed for the `stream`th of several pieces of work, unrelated to the others and to `seed`.
    static std::uint64_t derive(std::uint64_t seed, std::uint64_t stream)
    {
        return Random(Random(seed).next() ^ stream).next();
    }

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but without, `limit`.
    template <class Integer>
    Integer below(Integer limit)
    {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(limit));
    }

    double uniform(double low = 0, double high = 1)
    {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    double normal(double mean = 0, double deviation = 1)
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Items>
    void shuffle(Items& items)
    {
        for (auto size = std::size(items); size > 1; --size)
            std::swap(items[size - 1], items[below(size)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace tymbal
