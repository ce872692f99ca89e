#include "engine/dataset/pipeline/CachedFeatures.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/store/Cbor.h"
#include "engine/store/FeatureCache.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace tymbal {

/// Only the build that wrote them reads them, so the numbers go as they lie in memory.
template <>
QCborValue toCbor(const arma::fmat& value)
{
    const auto bytes = static_cast<qsizetype>(value.n_elem * sizeof(float));
    return QCborArray{toCbor(value.n_rows), toCbor(value.n_cols),
                      QByteArray(reinterpret_cast<const char*>(value.memptr()), bytes)};
}

template <>
void fromCbor(const QCborValue& cbor, arma::fmat& value)
{
    const auto rows = fromCbor<std::size_t>(cbor[0]);
    const auto columns = fromCbor<std::size_t>(cbor[1]);
    const auto bytes = fromCbor<QByteArray>(cbor[2]);
    DamagedData::unless(std::cmp_equal(bytes.size(), rows * columns * sizeof(float)));
    value.set_size(rows, columns);
    std::ranges::copy(bytes, reinterpret_cast<char*>(value.memptr()));
}

template <>
QCborValue toCbor(const QFileInfo& value)
{
    return QCborArray{value.absoluteFilePath(), value.size(), value.lastModified().toMSecsSinceEpoch(),
                      value.metadataChangeTime().toMSecsSinceEpoch()};
}

void listFields(Material& material, const auto& field)
{
    field("file", QFileInfo(material.path));
    field("rate", material.format.sampleRate);
    field("spans", material.spans);
    field("others", material.others);
    std::vector<Span> excluded;
    for (const FrameRange range : material.excluded.ranges())
        excluded.push_back({range});
    field("excluded", excluded);
}

void listFields(Variant& variant, const auto& field)
{
    field("semitones", variant.semitones);
    field("speed", variant.speed);
    field("noise_snr_db", variant.noiseSnrDb);
}

void listFields(Instances& instances, const auto& field)
{
    field("spans", instances.spans);
    field("features", instances.features);
    field("powers", instances.powers);
    field("variants", instances.variants);
    field("copies", instances.copies);
}

void listFields(CachedFeatures::Cut& cut, const auto& field)
{
    field("count", cut.count);
    field("sample", cut.sample);
}

CachedFeatures::CachedFeatures(bool enabled, const Analysis& analysis)
    : m_cache(enabled ? std::make_unique<FeatureCache>(FeatureCache::usualPath()) : nullptr), m_analysis(analysis)
{
}

CachedFeatures::~CachedFeatures() = default;

template <class Result, class... Parts>
Result CachedFeatures::fetch(const std::function<Result()>& compute, const Parts&... parts)
{
    if (!m_cache)
        return compute();
    static const QByteArray build = toCbor(QFileInfo(QCoreApplication::applicationFilePath())).toCbor();
    const QCborValue inputs = QCborArray{build, m_analysis.sampleRate, toCbor(m_analysis.band), toCbor(parts)...};
    const QByteArray key = QCryptographicHash::hash(inputs.toCbor(), QCryptographicHash::Sha256);
    if (const std::optional<QByteArray> kept = m_cache->find(key))
        return fromCbor<Result>(parseCbor(*kept));
    Result result = compute();
    m_cache->keep(key, toCbor(result).toCbor());
    return result;
}

std::vector<Settings> CachedFeatures::suited(const MethodChoice& recipe, std::span<const Material> collection,
                                             std::span<const Selection> selections,
                                             const std::function<std::vector<Settings>()>& compute)
{
    return fetch(compute, 's', recipe, collection, selections);
}

CachedFeatures::Cut CachedFeatures::cut(const MethodChoice& recipe, const Material& material, Marks marks,
                                        std::size_t most, const std::function<Cut()>& compute)
{
    return fetch(compute, 'c', recipe, material, marks, most);
}

Instances CachedFeatures::instances(const MethodChoice& recipe, const Material& material, Marks marks,
                                    std::span<const Span> spans, std::span<const Variant> variants,
                                    std::span<const std::size_t> copies, std::uint64_t seed,
                                    const std::function<Instances()>& compute)
{
    const bool seeded = std::ranges::any_of(variants, [](const Variant& each) { return each.noiseSnrDb.has_value(); });
    return fetch(compute, 'i', recipe, QFileInfo(material.path), material.format.sampleRate, marks, spans, variants,
                 copies, seeded ? seed : 0);
}

} // namespace tymbal
