#include "engine/core/numeric/Random.h"
#include "engine/dsp/BandEnvelopes.h"
#include "engine/dsp/BandFilter.h"
#include "engine/dsp/spectra/MelBank.h"
#include "tests/support/sounds/SoundFiles.h"

#include <QTest>

using namespace tymbal;
using test::withTone;

namespace {

double gainDb(Band band, int sampleRate, double hz)
{
    std::vector<float> samples = withTone(std::vector<float>(sampleRate / 5), sampleRate, hz, std::numbers::sqrt2);
    BandFilter(band, sampleRate).process(samples);
    const auto half = samples.begin() + sampleRate / 10;
    return 10 * std::log10(std::inner_product(half, samples.end(), half, 0.0) / (samples.end() - half));
}

} // namespace

class FiltersTest : public QObject {
    Q_OBJECT

private slots:
    void aBandFilterPassesItsBand()
    {
        for (const int rate : {16000, 44100, 500000}) {
            for (const Band band : {Band{1000, rate / 2.0}, Band{0, 3000}, Band{1000, 3000}, Band{1600, 1800}}) {
                QVERIFY(std::abs(gainDb(band, rate, 1700)) < 0.1);
                if (band.lowHz > 0) {
                    QVERIFY(std::abs(gainDb(band, rate, band.lowHz) + 3) < 0.1);
                    QVERIFY(gainDb(band, rate, band.lowHz / 2) < -24);
                }
                if (band.highHz < rate / 2.0) {
                    QVERIFY(std::abs(gainDb(band, rate, band.highHz) + 3) < 0.1);
                    QVERIFY(gainDb(band, rate, band.highHz * 2) < -24);
                }
            }
        }
        QVERIFY(std::abs(gainDb({10, 250000}, 500000, 1000)) < 0.1);
    }

    void blocksOfAnyLengthGiveTheSameOutput()
    {
        Random random(1);
        std::vector<float> whole(5000);
        std::ranges::generate(whole, [&] { return random.uniform(-1, 1); });
        std::vector<float> pieces = whole;
        BandFilter({2000, 9000}, 48000).process(whole);
        BandFilter filter({2000, 9000}, 48000);
        for (std::span rest(pieces); !rest.empty();) {
            const std::size_t length = std::min(random.below<std::size_t>(40), rest.size());
            filter.process(rest.first(length));
            rest = rest.subspan(length);
        }
        QVERIFY(std::ranges::equal(whole, pieces, [](float a, float b) { return std::abs(a - b) < 1e-6; }));
    }

    void aSettledFilterDoesNotRing()
    {
        std::vector<float> samples = withTone(std::vector(4800, 0.4F), 48000, 30, 0.4);
        BandFilter filter({1000, 24000}, 48000);
        filter.settle(samples);
        filter.process(samples);
        QVERIFY(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 1e-3; }));
    }

    void aBandEnvelopeHasTheTonesPowerAndNoDelay()
    {
        Random random(6);
        for (const int rate : {8000, 44100, 192000}) {
            const double hz = rate * random.uniform(0.15, 0.3);
            const Frame onset = rate / 4 + random.below(rate / 2);
            std::vector<float> samples = withTone(std::vector<float>(rate), rate, hz, 0.01);
            std::fill_n(samples.begin(), onset, 0.0F);
            Passband passband{hz / 10, std::vector<float>(14)};
            std::fill_n(&passband.gains[8], 5, 1.0F);
            BandEnvelopes sound;
            sound.load(withTone(samples, rate, 60, 0.9), rate);
            const PowerCurve envelope = sound.envelope(passband, 0.0002);
            constexpr float power = 0.01F * 0.01F / 2;
            for (int i = 0; i < envelope.size(); ++i) {
                const double frame = envelope.frameAt(i);
                if (std::abs(frame - onset) > 0.01 * rate && frame < 0.99 * rate)
                    QCOMPARE_LT(std::abs(envelope.values[i] - (frame > onset ? power : 0)), power / 100);
            }
            QCOMPARE_LT(envelope.at(onset - 0.0003 * rate), power / 4);
            QCOMPARE_GT(envelope.at(onset + 0.0003 * rate), power / 4);
        }
    }

    void melFiltersHaveEqualAreaAndStayInTheirBand()
    {
        const MelBank bank(20, {2000, 10000}, 40960, 4096);
        std::vector<float> power(2049, 1e9F);
        std::fill(power.begin() + 200, power.begin() + 1001, 10.0F); // 1 a hertz
        std::vector<float> energies(bank.size());
        bank.apply(power, energies);
        QVERIFY(std::ranges::all_of(energies, [](float energy) { return std::abs(energy - 1) < 0.01; }));
    }

    void noMelFilterIsEmpty()
    {
        Random random(2);
        const std::vector flat(1025, 1.0F);
        std::vector<float> energies(128);
        for (int trial = 0; trial < 200; ++trial) {
            const int rate = 8000 + random.below(492001);
            const double high = trial % 2 ? rate / 2.0 : random.uniform(1, rate / 2.0);
            const double low = trial % 3 ? high * (1 - std::pow(10, random.uniform(-4, 0))) : 0;
            MelBank(128, {low, high}, rate, 2048).apply(flat, energies);
            QVERIFY(std::ranges::all_of(energies, [](float energy) { return energy > 0 && std::isfinite(energy); }));
        }
    }
};

QTEST_GUILESS_MAIN(FiltersTest)
#include "FiltersTest.moc"
