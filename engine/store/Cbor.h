#pragma once

#include "engine/core/Error.h"
#include "engine/core/Method.h"
#include "engine/core/Units.h"

#include <QCborArray>
#include <QCborMap>
#include <QObject>

#include <utility>

/// Between the engine's values and Qt's CBOR. A struct is a map of the members that its `listFields(value, field)`
/// names, so a reader passes over a field that it does not know, and leaves one that is missing at its default.
namespace tymbal {

class DamagedData : public Error {
public:
    DamagedData() : Error(QObject::tr("the data are damaged")) {}

    static void unless(bool sound)
    {
        if (!sound)
            throw DamagedData();
    }
};

template <class Value>
QCborValue toCbor(const Value& value);
/// Throws DamagedData where `cbor` holds another type, or a number that does not fit or is not finite.
template <class Value>
void fromCbor(const QCborValue& cbor, Value& value);

template <class Value>
Value fromCbor(const QCborValue& cbor)
{
    Value value{};
    fromCbor(cbor, value);
    return value;
}

/// Throws DamagedData unless `bytes` are whole.
inline QCborValue parseCbor(const QByteArray& bytes)
{
    QCborParserError problem;
    QCborValue cbor = QCborValue::fromCbor(bytes, &problem);
    DamagedData::unless(problem.error == QCborError::NoError);
    return cbor;
}

void listFields(Band& band, const auto& field)
{
    field("low_hz", band.lowHz);
    field("high_hz", band.highHz);
}

void listFields(Span& span, const auto& field)
{
    field("start", span.range.start);
    field("end", span.range.end);
    field("channel", span.channel);
    field("band", span.band);
}

void listFields(MethodChoice& choice, const auto& field)
{
    field("id", choice.id);
    field("settings", choice.settings);
}

namespace cbor {

template <class Value>
concept Whole = (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) || std::is_enum_v<Value>;
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept Map = requires { typename Value::mapped_type; };
template <class Value>
concept Simple = std::is_same_v<Value, bool> || std::is_same_v<Value, QString> || std::is_same_v<Value, QByteArray>;

} // namespace cbor

template <class Value>
QCborValue toCbor(const Value& value)
{
    if constexpr (cbor::Simple<Value> || std::is_floating_point_v<Value>) {
        return value;
    } else if constexpr (cbor::Whole<Value>) {
        return static_cast<qint64>(value);
    } else if constexpr (cbor::Optional<Value>) {
        return value ? toCbor(*value) : QCborValue(nullptr);
    } else if constexpr (cbor::Map<Value>) {
        QCborMap map;
        for (const auto& [key, item] : value)
            map.insert(key, toCbor(item));
        return map;
    } else if constexpr (std::ranges::range<Value>) {
        QCborArray array;
        for (const auto& item : value)
            array.append(toCbor(item));
        return array;
    } else {
        QCborMap map;
        // One list of fields serves both ways, and writing changes none.
        listFields(const_cast<Value&>(value),
                   [&](const char* name, const auto& member) { map.insert(QLatin1StringView(name), toCbor(member)); });
        return map;
    }
}

template <class Value>
void fromCbor(const QCborValue& cbor, Value& value)
{
    if constexpr (std::is_same_v<Value, bool>) {
        DamagedData::unless(cbor.isBool());
        value = cbor.toBool();
    } else if constexpr (std::is_same_v<Value, QString>) {
        DamagedData::unless(cbor.isString());
        value = cbor.toString();
    } else if constexpr (std::is_same_v<Value, QByteArray>) {
        DamagedData::unless(cbor.isByteArray());
        value = cbor.toByteArray();
    } else if constexpr (std::is_floating_point_v<Value>) {
        DamagedData::unless(std::abs(cbor.toDouble(NAN)) <= std::numeric_limits<Value>::max());
        value = static_cast<Value>(cbor.toDouble());
    } else if constexpr (cbor::Whole<Value>) {
        value = static_cast<Value>(cbor.toInteger());
        DamagedData::unless(cbor.isInteger() && static_cast<qint64>(value) == cbor.toInteger());
    } else if constexpr (cbor::Optional<Value>) {
        value = cbor.isNull() ? Value() : fromCbor<typename Value::value_type>(cbor);
    } else if constexpr (cbor::Map<Value>) {
        DamagedData::unless(cbor.isMap());
        value.clear();
        for (const auto [key, item] : cbor.toMap())
            fromCbor(item, value[fromCbor<QString>(key)]);
    } else if constexpr (std::ranges::range<Value>) {
        DamagedData::unless(cbor.isArray());
        value.clear();
        for (const auto item : cbor.toArray())
            fromCbor(item, value.emplace_back());
    } else {
        DamagedData::unless(cbor.isMap());
        listFields(value, [&](const char* name, auto& member) {
            if (const QCborValue item = cbor[QLatin1StringView(name)]; !item.isUndefined())
                fromCbor(item, member);
        });
    }
}

} // namespace tymbal
