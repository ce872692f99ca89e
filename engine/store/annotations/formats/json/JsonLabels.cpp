#include "engine/store/annotations/formats/json/JsonLabels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>
#include <QVariant>

namespace tymbal {

QJsonValue jsonOf(const TextFile& file)
{
    const QByteArray bytes = file.text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw FileError(file.path, QObject::tr("is damaged JSON, on line %1 (%2)")
                                       .arg(bytes.left(error.offset).count('\n') + 1)
                                       .arg(error.errorString()));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Annotation annotationOfBox(const JsonBox& box, const QString& path, qsizetype number)
{
    if (!std::ranges::all_of(box, &QJsonValue::isDouble))
        throw FileError(path, QObject::tr("lacks a start, an end or a frequency in segment %1").arg(number));
    // A box that was drawn backwards is saved so.
    const auto [start, end] = std::minmax({box[0].toDouble(), box[1].toDouble()});
    const auto [low, high] = std::minmax({box[2].toDouble(), box[3].toDouble()});
    if (std::max(-start, end) > latestSeconds) {
        throw FileError(path, QObject::tr("has a time in segment %1 that is over the limit of %L2 seconds")
                                  .arg(number)
                                  .arg(static_cast<qint64>(latestSeconds)));
    }
    if (high > highestHz) {
        throw FileError(path, QObject::tr("has a frequency in segment %1 that is over the limit of %L2 Hz")
                                  .arg(number)
                                  .arg(static_cast<qint64>(highestHz)));
    }
    if (high <= 0)
        return {start, end};
    return {start, end, std::max(low, 0.0), high};
}

void keepOtherKeys(Annotation& annotation, const QJsonObject& object, const QStringList& spent)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString text = entry.value().toVariant().toString();
        if (!text.isEmpty() && !entry.key().isEmpty() && !spent.contains(entry.key()))
            annotation.otherColumns.emplace_back(entry.key(), text);
    }
}

} // namespace tymbal
