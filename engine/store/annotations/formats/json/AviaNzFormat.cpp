#include "engine/store/annotations/formats/json/JsonLabels.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

constexpr QLatin1StringView unknownSpecies("Don't Know");
constexpr double fullCertainty = 100;
/// The earliest files give a band as shares of the spectrogram's height, at a rate that they do not name.
constexpr double highestShare = 1.1;

struct People {
    QString operatorName; ///< "Auto" after batch processing
    QString reviewer;
    QString operatorSource = Provenance{Provenance::Kind::Person, operatorName}.text();
    QString reviewerSource = Provenance{Provenance::Kind::Person, reviewer}.text();
};

/// Takes the file's metadata off the front, if it has any. Old files have a segment that starts at -1 in its place.
People takePeople(QJsonArray& entries)
{
    const QJsonValue first = entries.at(0);
    if (!first.isObject() && first[0] != -1)
        return {};
    entries.removeFirst();
    if (first.isObject())
        return {first["Operator"].toString().trimmed(), first["Reviewer"].toString().trimmed()};
    return {first[2].toString().trimmed(), first[3].toString().trimmed()};
}

/// Old files have only the species, with a question mark where it is in doubt.
QJsonObject labelOf(const QJsonValue& entry)
{
    if (!entry.isString())
        return entry.toObject();
    const QString name = entry.toString();
    const bool doubted = name.endsWith('?');
    return {{"species", doubted ? name.chopped(1) : name}, {"certainty", fullCertainty / (doubted ? 2 : 1)}};
}

QJsonArray labelsOf(const QJsonValue& labels)
{
    if (!labels.isArray())
        return {labels};
    return labels.toArray().empty() ? QJsonArray{unknownSpecies} : labels.toArray();
}

/// A label's filter is "M" where a person made it. Reviewing a filter's label only raises its certainty to 100, which
/// some filters also give by themselves. A label that names no filter may be either's, unless it is certain.
void judge(Annotation& annotation, const QJsonObject& label, const People& people)
{
    const QString filter = label["filter"].toString();
    const double certainty = annotation.text.isEmpty() ? 0 : label["certainty"].toDouble();
    const bool certain = certainty >= fullCertainty;
    const bool automatic = people.operatorName == u"Auto";
    const bool manual = filter == u"M" || (filter.isEmpty() && certain && !automatic);
    if (manual || (certain && !people.reviewer.isEmpty())) {
        annotation.source = manual && !automatic ? people.operatorSource : people.reviewerSource;
        annotation.certainty = certain ? Certainty::Certain : Certainty::Doubtful;
        return;
    }
    annotation.status = Status::Proposed;
    annotation.source = "AviaNZ";
    if (certainty > 0)
        annotation.confidence = std::min(1.0, certainty / fullCertainty);
}

Annotation labelled(Annotation box, const QJsonObject& label, const People& people)
{
    if (const QString species = label["species"].toString().trimmed(); species != unknownSpecies)
        box.text = species;
    if (const QString callType = label["calltype"].toString(); callType != u"Not Specified")
        box.songType = callType;
    judge(box, label, people);
    if (!people.reviewer.isEmpty())
        box.otherColumns.emplace_back("Reviewer", people.reviewer);
    keepOtherKeys(box, label, {"species", "certainty", "calltype"});
    return box;
}

/// An array of metadata and then segments, each [start, end, low, high, labels], as in the "Specification of file
/// formats used by AviaNZ" that comes with its source.
class AviaNzFormat : public AnnotationFormat {
public:
    AviaNzFormat() : AnnotationFormat("avianz", QObject::tr("AviaNZ annotations")) {}

    bool recognises(const AnnotationSource& source) const override
    {
        static const QRegularExpression start(R"(\A\s*+\[\s*+(\{|\[\s*+[-0-9]|\]\s*+\z))");
        return source.file().text.contains(start);
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& /*options*/) const override
    {
        const QString& path = source.file().path;
        QJsonArray entries = jsonOf(source.file()).toArray();
        if (const QJsonValue first = entries.at(0); first.isObject() && !entries.at(1).isArray() &&
                                                    first["Duration"].isUndefined() && first["Operator"].isUndefined())
            throw FileError(path, QObject::tr("is JSON, but neither AviaNZ's nor BatDetect2's"));
        const People people = takePeople(entries);

        AnnotationList list;
        for (qsizetype number = 1; number <= entries.size(); ++number) {
            source.progress().advance(1.0 / static_cast<double>(entries.size()));
            const QJsonValue segment = entries.at(number - 1);
            Annotation box = annotationOfBox({segment[0], segment[1], segment[2], segment[3]}, path, number);
            if (box.highHz < highestShare)
                box.lowHz = box.highHz = std::nullopt;
            const QJsonArray labels = labelsOf(segment[4]);
            checkAnnotationCount(path, list.annotations.size() + labels.size());
            for (const auto& entry : labels) {
                const QJsonObject label = labelOf(entry);
                if (!label["species"].isString())
                    throw FileError(path, QObject::tr("has a label with no species in segment %1").arg(number));
                list.annotations.push_back(labelled(box, label, people));
            }
        }
        return list;
    }
};

} // namespace

const AnnotationFormat& aviaNzFormat()
{
    static const AviaNzFormat format;
    return format;
}

} // namespace tymbal
