#include "engine/learn/network/BandNetwork.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/ModelStream.h"

namespace tymbal {
namespace {

constexpr std::size_t bandUnits = 96;
constexpr std::size_t zoneUnits = 128;
/// A zone is a band with its two neighbours.
constexpr std::size_t bandsRead = 3;
constexpr float firstLogOdds = -6;
/// Training turns off these shares of the last units and of the features, so that no answer hangs on one cue.
/// Neighbouring features say much the same, so they go in runs.
constexpr double droppedUnits = 0.1;
constexpr double droppedFeatures = 0.15;
constexpr std::size_t longestDroppedRun = 16;

enum Part : std::size_t {
    OfBand,
    OfZone,
    OfOwn,
    OfWhole,
    OfOutput,
    BandOffsets,
    ZoneOffsets,
    OwnOffsets,
    OutputOffsets
};

BandNetwork::Weights zeroWeights(std::size_t features, std::size_t outputs)
{
    BandNetwork::Weights weights;
    for (const auto& [rows, columns] : {std::pair<std::size_t, std::size_t>(bandUnits, features),
                                        {zoneUnits, bandsRead * bandUnits},
                                        {zoneUnits, zoneUnits},
                                        {zoneUnits, zoneUnits},
                                        {outputs, zoneUnits},
                                        {bandUnits, networkBandCount},
                                        {zoneUnits, networkBandCount},
                                        {zoneUnits, networkBandCount},
                                        {outputs, networkBandCount}})
        weights.emplace_back(rows, columns, arma::fill::zeros);
    return weights;
}

/// Adds one scene's `offsets` to every scene, and raises what lies below `least`.
constexpr Vectorised offset = [](arma::fmat& values, const arma::fmat& offsets, float least) {
    const float* __restrict added = offsets.memptr();
    const std::size_t size = offsets.n_elem;
    for (float* __restrict scene = values.memptr(); scene != values.end(); scene += size) {
        for (std::size_t i = 0; i < size; ++i)
            scene[i] = std::max(scene[i] + added[i], least);
    }
};

/// Clears the slopes of units that were off, and sums the rest over the scenes, as the slopes of their offsets.
constexpr Vectorised passBack = [](arma::fmat& slopes, const arma::fmat& values, arma::fmat& ofOffsets) {
    ofOffsets.zeros();
    float* __restrict sums = ofOffsets.memptr();
    const std::size_t size = ofOffsets.n_elem;
    const float* __restrict value = values.memptr();
    for (float* __restrict scene = slopes.memptr(); scene != slopes.end(); scene += size, value += size) {
        for (std::size_t i = 0; i < size; ++i) {
            scene[i] = value[i] > 0 ? scene[i] : 0;
            sums[i] += scene[i];
        }
    }
};

constexpr Vectorised add = [](float* __restrict sums, const float* __restrict values, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        sums[i] += values[i];
};

/// Calls `link(zone's value, bands' value, count)` with the offsets of the values that each zone reads.
void forEachReading(std::size_t zones, const auto& link)
{
    for (std::size_t zone = 0; zone < zones; ++zone) {
        const std::size_t below = zone % networkBandCount == 0 ? 1 : 0;
        const std::size_t above = zone % networkBandCount == networkBandCount - 1 ? 1 : 0;
        link((zone * bandsRead + below) * bandUnits, (zone + below - 1) * bandUnits,
             (bandsRead - below - above) * bandUnits);
    }
}

arma::fmat meanOfZones(const arma::fmat& zones)
{
    arma::fmat means(zones.n_rows, zones.n_cols / networkBandCount, arma::fill::zeros);
    for (std::size_t zone = 0; zone < zones.n_cols; ++zone)
        add(means.colptr(zone / networkBandCount), zones.colptr(zone), zones.n_rows);
    return means / networkBandCount;
}

void addToZones(arma::fmat& zones, const arma::fmat& scenes)
{
    for (std::size_t zone = 0; zone < zones.n_cols; ++zone)
        add(zones.colptr(zone), scenes.colptr(zone / networkBandCount), zones.n_rows);
}

/// `gains` has a column for each scene, which holds for all its bands.
constexpr Vectorised scaleUnits = [](arma::fmat& values, const arma::fmat& gains) {
    const std::size_t each = values.n_cols / gains.n_cols;
    const std::size_t units = values.n_rows;
    for (std::size_t column = 0; column < values.n_cols; ++column) {
        float* __restrict value = values.colptr(column);
        const float* __restrict gain = gains.colptr(column / each);
        for (std::size_t i = 0; i < units; ++i)
            value[i] *= gain[i];
    }
};

/// Gains that turn off `share` of the units, in runs of up to `run` (dropout: Srivastava and others, 2014).
arma::fmat dropped(std::size_t units, std::size_t scenes, double share, std::size_t run, Random& random)
{
    arma::fmat gains(units, scenes, arma::fill::none);
    for (std::size_t first = 0; first < gains.n_elem;) {
        const std::size_t length = std::min<std::size_t>(1 + random.below(run), gains.n_elem - first);
        std::fill_n(gains.begin() + first, length, random.uniform() < share ? 0 : static_cast<float>(1 / (1 - share)));
        first += length;
    }
    return gains;
}

} // namespace

struct BandNetwork::Activity {
    arma::fmat bands;
    arma::fmat readings; ///< the bands that each zone reads
    arma::fmat zones;
    arma::fmat wholes; ///< the mean of each scene's zones
    arma::fmat added;
    arma::fmat gains;
    arma::fmat last;
    arma::fmat logOdds;
};

BandNetwork::BandNetwork(const arma::fmat& sample, std::size_t outputs, std::uint64_t seed)
    : m_means(arma::mean(sample, 1)),
      m_units(1 / (arma::stddev(sample, 1, 1) + 1e-3F)),
      m_weights(zeroWeights(sample.n_rows, outputs))
{
    Random random(seed);
    for (const Part part : {OfBand, OfZone, OfOwn, OfWhole, OfOutput}) {
        const double spread = (part <= OfZone ? 1.2 : 0.4) / std::sqrt(m_weights[part].n_cols);
        m_weights[part].imbue([&] { return random.normal(0, spread); });
    }
    m_weights[OutputOffsets].fill(firstLogOdds);
}

BandNetwork::BandNetwork(ModelReader& in, std::size_t features, std::size_t outputs)
    : m_means(in.matrix(features, 1)), m_units(in.matrix(features, 1)), m_weights(zeroWeights(features, outputs))
{
    for (arma::fmat& part : m_weights) {
        part = in.matrix(part.n_rows, part.n_cols);
        // So that no sum overflows.
        ModelReader::require(arma::abs(part).max() < 1e3F);
    }
}

void BandNetwork::save(ModelWriter& out) const
{
    out.matrix(m_means);
    out.matrix(m_units);
    for (const arma::fmat& part : m_weights)
        out.matrix(part);
}

void BandNetwork::rearrangeOutputs(std::span<const int> sources)
{
    for (const Part part : {OfOutput, OutputOffsets}) {
        arma::fmat rows(sources.size(), m_weights[part].n_cols, arma::fill::value(part == OfOutput ? 0 : firstLogOdds));
        for (std::size_t output = 0; output < sources.size(); ++output) {
            if (sources[output] >= 0)
                rows.row(output) = m_weights[part].row(sources[output]);
        }
        m_weights[part] = std::move(rows);
    }
}

BandNetwork::Role BandNetwork::roleOf(std::size_t index)
{
    if (index == OfOutput)
        return Role::Last;
    return index < OfOutput ? Role::Inner : Role::Offsets;
}

void BandNetwork::standardise(arma::fmat& features) const
{
    features.each_col() -= m_means;
    features.each_col() %= m_units;
    features.clamp(-widestScore, widestScore);
}

BandNetwork::Activity BandNetwork::forward(const arma::fmat& features, Random* dropping) const
{
    Activity now;
    now.bands = m_weights[OfBand] * features;
    offset(now.bands, m_weights[BandOffsets], 0);
    now.readings.zeros(bandsRead * bandUnits, features.n_cols);
    forEachReading(now.readings.n_cols, [&](std::size_t ofZone, std::size_t ofBands, std::size_t count) {
        std::copy_n(now.bands.memptr() + ofBands, count, now.readings.memptr() + ofZone);
    });
    now.zones = m_weights[OfZone] * now.readings;
    offset(now.zones, m_weights[ZoneOffsets], 0);
    now.wholes = meanOfZones(now.zones);
    now.added = m_weights[OfOwn] * now.zones;
    addToZones(now.added, m_weights[OfWhole] * now.wholes);
    offset(now.added, m_weights[OwnOffsets], 0);
    now.last = now.zones + now.added;
    if (dropping) {
        now.gains = dropped(zoneUnits, now.wholes.n_cols, droppedUnits, 1, *dropping);
        scaleUnits(now.last, now.gains);
    }
    now.logOdds = m_weights[OfOutput] * now.last;
    offset(now.logOdds, m_weights[OutputOffsets], std::numeric_limits<float>::lowest());
    return now;
}

arma::fmat BandNetwork::logOdds(const arma::fmat& features) const
{
    return forward(features, nullptr).logOdds;
}

double BandNetwork::gradient(arma::fmat& features, std::span<const SceneTruth* const> truths, Random& random,
                             Weights& slopes) const
{
    scaleUnits(features, dropped(features.n_rows, truths.size(), droppedFeatures, longestDroppedRun, random));
    Activity now = forward(features, &random);
    if (slopes.empty())
        slopes = m_weights;
    double loss = 0;
    arma::fmat& ofOutputs = now.logOdds;
    slopes[OutputOffsets].zeros();
    for (std::size_t scene = 0; scene < truths.size(); ++scene) {
        float* own = ofOutputs.colptr(scene * networkBandCount);
        loss += lossOf(*truths[scene], own, ofOutputs.n_rows);
        add(slopes[OutputOffsets].memptr(), own, slopes[OutputOffsets].n_elem);
    }
    slopes[OfOutput] = ofOutputs * now.last.t();

    arma::fmat ofZones = m_weights[OfOutput].t() * ofOutputs;
    scaleUnits(ofZones, now.gains);
    arma::fmat ofAdded = ofZones;
    passBack(ofAdded, now.added, slopes[OwnOffsets]);
    const arma::fmat meanOfAdded = meanOfZones(ofAdded);
    slopes[OfOwn] = ofAdded * now.zones.t();
    slopes[OfWhole] = networkBandCount * meanOfAdded * now.wholes.t();
    ofZones += m_weights[OfOwn].t() * ofAdded;
    addToZones(ofZones, m_weights[OfWhole].t() * meanOfAdded);
    passBack(ofZones, now.zones, slopes[ZoneOffsets]);
    slopes[OfZone] = ofZones * now.readings.t();

    now.readings = m_weights[OfZone].t() * ofZones;
    arma::fmat ofBands(arma::size(now.bands), arma::fill::zeros);
    forEachReading(ofZones.n_cols, [&](std::size_t ofZone, std::size_t ofBand, std::size_t count) {
        add(ofBands.memptr() + ofBand, now.readings.memptr() + ofZone, count);
    });
    passBack(ofBands, now.bands, slopes[BandOffsets]);
    slopes[OfBand] = ofBands * features.t();
    return loss;
}

float pooledLogOdds(const arma::fmat& logOdds, std::size_t output, std::size_t scene, NetworkBands bands)
{
    float sum = 0;
    for (int band = 0; band < networkBandCount; ++band)
        sum +=
            bands[band] ? std::exp(std::clamp(logOdds.at(output, scene * networkBandCount + band), -40.0F, 40.0F)) : 0;
    return std::log(sum + 1e-20F);
}

} // namespace tymbal
