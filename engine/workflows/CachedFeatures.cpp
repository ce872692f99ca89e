#include "CachedFeatures.h"

#include "FeatureCache.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace tymbal {
namespace {

/// Writes or reads values, by one description of their parts. Only the build that wrote them reads them, so numbers
/// go as they lie in memory.
template <bool Reading>
class Archive {
public:
    explicit Archive(QDataStream& stream) : m_stream(stream) {}

    template <class... Values>
    void operator()(Values&... values)
    {
        (pass(values), ...);
    }

private:
    template <class Number>
    void passRaw(Number* numbers, std::size_t count)
    {
        const auto bytes = static_cast<int>(count * sizeof(Number));
        if constexpr (Reading)
            m_stream.readRawData(reinterpret_cast<char*>(numbers), bytes);
        else
            m_stream.writeRawData(reinterpret_cast<const char*>(numbers), bytes);
    }

    template <class Items>
    void passItems(Items& items)
    {
        std::size_t size = items.size();
        pass(size);
        if constexpr (Reading)
            items.resize(size);
        for (auto& item : items)
            pass(item);
    }

    template <class Optional>
    void passOptional(Optional& optional)
    {
        bool present = optional.has_value();
        auto value = optional.value_or(typename Optional::value_type());
        (*this)(present, value);
        if constexpr (Reading)
            optional = present ? Optional(value) : std::nullopt;
    }

    template <class Rows>
    void passMatrix(Rows& matrix)
    {
        std::size_t rows = matrix.rows();
        std::size_t columns = matrix.columns();
        (*this)(rows, columns);
        if constexpr (Reading)
            matrix = Matrix(rows, columns);
        passRaw(matrix.data(), rows * columns);
    }

    template <class Map>
    void passSettings(Map& settings)
    {
        QMap<QString, double> map(settings);
        if constexpr (Reading) {
            m_stream >> map;
            settings = map.toStdMap();
        } else {
            m_stream << map;
        }
    }

    template <class Value>
    void pass(Value& value)
    {
        using Type = std::remove_const_t<Value>;
        if constexpr (std::is_arithmetic_v<Type>)
            passRaw(&value, 1);
        else if constexpr (std::is_same_v<Type, QString>)
            m_stream << value;
        else if constexpr (std::is_same_v<Type, QFileInfo>)
            m_stream << value.absoluteFilePath() << value.size() << value.lastModified().toMSecsSinceEpoch()
                     << value.metadataChangeTime().toMSecsSinceEpoch();
        else if constexpr (std::is_same_v<Type, Settings>)
            passSettings(value);
        else if constexpr (std::is_same_v<Type, Matrix>)
            passMatrix(value);
        else if constexpr (std::is_same_v<Type, Band>)
            (*this)(value.lowHz, value.highHz);
        else if constexpr (std::is_same_v<Type, Span>)
            (*this)(value.range.start, value.range.end, value.channel, value.band);
        else if constexpr (std::is_same_v<Type, Variant>)
            (*this)(value.semitones, value.speed, value.noiseSnrDb);
        else if constexpr (std::is_same_v<Type, Instances>)
            (*this)(value.spans, value.rows, value.powers, value.variants);
        else if constexpr (std::is_same_v<Type, CachedFeatures::Cut>)
            (*this)(value.count, value.sample);
        else if constexpr (std::is_same_v<Type, Material>)
            (*this)(static_cast<const QFileInfo&>(QFileInfo(value.path)), value.format.sampleRate, value.spans,
                    value.others);
        else if constexpr (std::ranges::range<Type>)
            passItems(value);
        else
            passOptional(value);
    }

    QDataStream& m_stream;
};

template <class... Values>
QByteArray bytesOf(const Values&... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    Archive<false>{stream}(values...);
    return bytes;
}

} // namespace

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
    static const QByteArray build = bytesOf(QFileInfo(QCoreApplication::applicationFilePath()));
    const QByteArray key = QCryptographicHash::hash(build + bytesOf(m_analysis.sampleRate, m_analysis.band, parts...),
                                                    QCryptographicHash::Sha256);
    Result result;
    if (const std::optional<QByteArray> kept = m_cache->find(key)) {
        QDataStream stream(*kept);
        Archive<true>{stream}(result);
    } else {
        result = compute();
        m_cache->keep(key, bytesOf(result));
    }
    return result;
}

Settings CachedFeatures::suited(const MethodChoice& recipe, std::span<const Material> collection,
                                const std::function<Settings()>& compute)
{
    return fetch(compute, 's', recipe.id, recipe.settings, collection);
}

CachedFeatures::Cut CachedFeatures::cut(const MethodChoice& recipe, const Material& material, std::size_t most,
                                        const std::function<Cut()>& compute)
{
    return fetch(compute, 'c', recipe.id, recipe.settings, material, most);
}

Instances CachedFeatures::instances(const MethodChoice& recipe, const Material& material, std::span<const Span> spans,
                                    std::span<const Variant> variants, std::uint64_t seed,
                                    const std::function<Instances()>& compute)
{
    const bool seeded = std::ranges::any_of(variants, [](const Variant& each) { return each.noiseSnrDb.has_value(); });
    return fetch(compute, 'i', recipe.id, recipe.settings, QFileInfo(material.path), material.format.sampleRate, spans,
                 variants, seeded ? seed : 0);
}

} // namespace tymbal
