#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/RowWriter.h"
#include "engine/store/annotations/formats/PraatTokens.h"
#include "engine/store/annotations/formats/ProposalTag.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>
#include <QSet>
#include <queue>

#include <set>

namespace tymbal {
namespace {

/// The tier of annotations that have none.
constexpr QLatin1StringView plainTier("labels");

/// What a TextGrid has no place for, in comments after the last tier, which Praat passes over.
constexpr QLatin1StringView remarkStart("! Tymbal: ");

/// A tier's number and an item's number in it, from 1.
using ItemNumber = std::pair<qsizetype, qsizetype>;

/// One of Praat's tiers, in which nothing overlaps.
struct Lane {
    QString name;
    bool points = false;
    std::vector<const Annotation*> items;
};

/// Each tier gets as many lanes as its overlaps need: "syllable", "syllable (2)" and so on.
std::vector<Lane> lanesOf(std::span<const Annotation> annotations)
{
    QStringList names;
    QHash<QString, std::vector<const Annotation*>> tiers;
    for (const Annotation& annotation : annotations) {
        const QString name = annotation.tier.isEmpty() ? plainTier : annotation.tier;
        if (!tiers.contains(name))
            names << name;
        tiers[name].push_back(&annotation);
    }

    std::vector<Lane> lanes;
    for (const QString& name : names) {
        std::vector<const Annotation*>& items = tiers[name];
        std::ranges::stable_sort(items, {}, &Annotation::startSeconds);
        const std::size_t first = lanes.size();
        for (const bool points : {false, true}) {
            using Ending = std::pair<double, std::size_t>;
            std::priority_queue<Ending, std::vector<Ending>, std::greater<>> busy;
            std::set<std::size_t> free;
            for (const Annotation* item : items) {
                const double start = toNanosecond(item->startSeconds);
                if ((toNanosecond(item->endSeconds) == start) != points)
                    continue;
                for (; !busy.empty() && (points ? busy.top().first < start : busy.top().first <= start); busy.pop())
                    free.insert(busy.top().second);
                if (free.empty()) {
                    free.insert(lanes.size());
                    const std::size_t number = lanes.size() - first + 1;
                    lanes.push_back({number == 1 ? name : name + QString(" (%1)").arg(number), points});
                }
                const std::size_t lane = free.extract(free.begin()).value();
                lanes[lane].items.push_back(item);
                busy.emplace(toNanosecond(item->endSeconds), lane);
            }
        }
    }
    if (lanes.empty())
        lanes.push_back({plainTier}); // Praat wants one
    return lanes;
}

QString inQuotes(QString text)
{
    return '"' + text.replace('"', "\"\"") + '"';
}

/// Writes Praat's long form, which more programs read than its short one.
class GridWriter {
public:
    GridWriter(double start, double end) : m_start(start), m_end(end) {}

    QByteArray write(const std::vector<Lane>& lanes, const Progress& progress)
    {
        m_text = "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n" + limits("", m_start, m_end) +
                 "tiers? <exists> \nsize = " + QString::number(lanes.size()) + " \nitem []: \n";
        for (const Lane& lane : lanes)
            add(lane, progress);
        return (m_text + m_remarks).toUtf8();
    }

private:
    static QString limits(const QString& indent, double start, double end)
    {
        return indent + "xmin = " + secondsText(start) + " \n" + indent + "xmax = " + secondsText(end) + " \n";
    }

    void add(const Lane& lane, const Progress& progress)
    {
        m_number = {m_number.first + 1, 0};
        QString items;
        double reached = m_start;
        for (const Annotation* item : lane.items) {
            progress.check();
            if (!lane.points && toNanosecond(item->startSeconds) > reached)
                items += interval(reached, toNanosecond(item->startSeconds), {});
            reached = toNanosecond(item->endSeconds);
            // A blank interval is a gap.
            const bool blank = item->text.trimmed().isEmpty();
            const QString name = !blank || lane.points ? item->text : (namesTier(item->tier) ? item->tier : "?");
            const QString text = withProposalTag(name, *item);
            items += lane.points ? point(reached, text) : interval(toNanosecond(item->startSeconds), reached, text);
            if (blank && !lane.points)
                remark("unlabelled");
            if (item->lowHz || item->highHz)
                remark("band " + exactText(item->lowHz.value_or(-1)) + ' ' + exactText(item->highHz.value_or(-1)));
        }
        if (!lane.points && reached < m_end)
            items += interval(reached, m_end, {});
        m_text += QString("    item [%1]:\n        class = \"%2\" \n        name = %3 \n%4        %5: size = %6 \n")
                      .arg(QString::number(m_number.first), lane.points ? "TextTier" : "IntervalTier",
                           inQuotes(lane.name), limits("        ", m_start, m_end),
                           lane.points ? "points" : "intervals", QString::number(m_number.second)) +
                  items;
    }

    QString interval(double start, double end, const QString& text)
    {
        return "        intervals [" + QString::number(++m_number.second) + "]:\n" +
               limits("            ", start, end) + "            text = " + inQuotes(text) + " \n";
    }

    QString point(double time, const QString& text)
    {
        return "        points [" + QString::number(++m_number.second) +
               "]:\n            number = " + secondsText(time) + " \n            mark = " + inQuotes(text) + " \n";
    }

    void remark(const QString& fact)
    {
        m_remarks +=
            remarkStart + QString::number(m_number.first) + ' ' + QString::number(m_number.second) + ' ' + fact + '\n';
    }

    double m_start;
    double m_end;
    ItemNumber m_number;
    QString m_text;
    QString m_remarks;
};

/// The name of the tier that a lane belongs to.
QString tierOfLane(const QString& name, QSet<QString>& seen)
{
    static const QRegularExpression number(R"( \(\d+\)\z)");
    const QString base = QString(name).remove(number);
    const QString tier = seen.contains(base) ? base : name;
    seen << tier;
    return tier == plainTier ? QString() : tier;
}

void applyRemarks(QStringView text, const std::map<ItemNumber, std::size_t>& places,
                  std::vector<Annotation>& annotations)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        if (!line.startsWith(remarkStart))
            continue;
        const QList<QStringView> words = line.sliced(remarkStart.size()).trimmed().split(u' ');
        const auto place = places.find({words.value(0).toLongLong(), words.value(1).toLongLong()});
        if (place == places.end())
            continue;
        Annotation& annotation = annotations[place->second];
        const auto bound = [&](qsizetype word) {
            const std::optional<double> hz = numberIn(words.value(word));
            return hz >= 0.0 && hz <= highestHz ? hz : std::nullopt;
        };
        if (words.value(2) == u"unlabelled")
            annotation.text.clear();
        else if (words.value(2) == u"band")
            std::tie(annotation.lowHz, annotation.highHz) = std::pair(bound(3), bound(4));
    }
}

class TextGridFormat : public WritableFormat {
public:
    TextGridFormat() : WritableFormat("textgrid", QObject::tr("Praat TextGrid")) {}

    QString ending() const override { return ".TextGrid"; }
    bool keepsEverything() const override { return false; }

    bool recognises(const AnnotationSource& source) const override
    {
        static const QRegularExpression start(R"(\A\s*(File type *= *"ooTextFile|"ooTextFile|"Praat chronological))");
        return source.file().text.left(200).contains(start);
    }

    AnnotationList read(const AnnotationSource& source, const ReadOptions& /*options*/) const override
    {
        PraatTokens tokens(source.file());
        if (!tokens.string().startsWith("ooTextFile") || tokens.string() != "TextGrid") {
            throw FileError(source.file().path, QObject::tr("is a Praat file, but not a TextGrid as \"Save as text "
                                                            "file\" writes it"));
        }
        tokens.seconds();
        tokens.seconds();
        AnnotationList list;
        std::map<ItemNumber, std::size_t> places;
        QSet<QString> tiers;
        const qsizetype tierCount = tokens.exists() ? tokens.count() : 0;
        for (qsizetype tierNumber = 1; tierNumber <= tierCount; ++tierNumber) {
            source.progress().advance(1.0 / static_cast<double>(tierCount));
            const QString kind = tokens.string();
            const bool points = kind == "TextTier";
            if (!points && kind != "IntervalTier")
                tokens.refuse(QObject::tr("\"IntervalTier\" or \"TextTier\""));
            const QString tier = tierOfLane(tokens.string(), tiers);
            tokens.seconds();
            tokens.seconds();
            for (qsizetype item = 1, count = tokens.count(); item <= count; ++item) {
                source.progress().check();
                const double start = tokens.seconds();
                const double end = points ? start : tokens.seconds();
                if (end < start)
                    tokens.refuse(QObject::tr("an end after its start"));
                const QString text = tokens.string();
                if (!points && QStringView(text).trimmed().empty())
                    continue;
                places.emplace_hint(places.end(), ItemNumber(tierNumber, item), list.annotations.size());
                list.annotations.push_back({.startSeconds = start, .endSeconds = end, .text = text, .tier = tier});
                checkAnnotationCount(source.file().path, list.annotations.size());
            }
        }
        takeProposalTags(list);
        applyRemarks(tokens.rest(), places, list.annotations);
        tokens.expectEnd();
        std::ranges::stable_sort(list.annotations, {}, &Annotation::startSeconds);
        return list;
    }

    QByteArray compose(std::span<const Annotation> annotations, const AudioFormat& audio,
                       const Progress& progress) const override
    {
        double start = 0;
        double end = audio.sampleRate > 0 ? audio.seconds() : 0;
        for (const Annotation& annotation : annotations) {
            start = std::min(start, annotation.startSeconds);
            end = std::max(end, annotation.endSeconds);
        }
        return GridWriter(toNanosecond(start), toNanosecond(end) > toNanosecond(start) ? toNanosecond(end) : 1)
            .write(lanesOf(annotations), progress);
    }
};

} // namespace

const WritableFormat& textGridFormat()
{
    static const TextGridFormat format;
    return format;
}

} // namespace tymbal
