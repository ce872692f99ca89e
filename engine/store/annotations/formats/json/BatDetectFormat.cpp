#include "engine/store/annotations/formats/json/JsonLabels.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

Annotation annotationOfCall(const QJsonValue& call, bool annotated, const QString& path, qsizetype number)
{
    Annotation annotation =
        annotationOfBox({call["start_time"], call["end_time"], call["low_freq"], call["high_freq"]}, path, number);
    annotation.text = call["class"].toString().trimmed();

    annotation.songType = call["event"].toString();
    annotation.source = "BatDetect2";
    // Its annotation tool marks a file as annotated, and leaves the scores on the detections that no one touched.
    const double score = call["class_prob"].toDouble(call["det_prob"].toDouble(1));
    if (!annotated || score < 1) {
        annotation.status = Status::Proposed;
        if (call["class_prob"].isDouble() || call["det_prob"].isDouble())
            annotation.confidence = std::clamp(score, 0.0, 1.0);
    }
    keepOtherKeys(annotation, call.toObject(),
                  {"start_time", "end_time", "low_freq", "high_freq", "class", "class_prob", "event"});
    return annotation;
}

/// An object for one recording, whose "annotation" is an array of calls.
class BatDetectFormat : public AnnotationFormat {
public:
    BatDetectFormat() : AnnotationFormat("batdetect2", QObject::tr("BatDetect2 results")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        static const QRegularExpression start(R"(\A\s*+\{\s*+["}])");
        return source.file().text.contains(start);
    }

    // It undoes the time expansion that it is told of.
    Timing timingOf(const AnnotationSource& source) const override
    {
        return jsonOf(source.file())["time_exp"].toDouble() > 1 ? Timing::Unexpanded : Timing::Stored;
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& /*options*/) const override
    {
        const QString& path = source.file().path;
        const QJsonValue recording = jsonOf(source.file());
        if (!recording["annotation"].isArray())
            throw FileError(path, QObject::tr("is JSON, but neither AviaNZ's nor BatDetect2's"));
        const QJsonArray calls = recording["annotation"].toArray();
        checkAnnotationCount(path, calls.size());
        const QString audio = recording["id"].toString();
        const bool annotated = recording["annotated"].toBool();
        AnnotationList list;
        for (qsizetype number = 1; number <= calls.size(); ++number) {
            source.progress().advance(1.0 / static_cast<double>(calls.size()));
            list.annotations.push_back(annotationOfCall(calls.at(number - 1), annotated, path, number));
            list.annotations.back().file = audio;
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& batDetectFormat()
{
    static const BatDetectFormat format;
    return format;
}

} // namespace tymbal
