#include "engine/colleagues/merge/MergeTables.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "engine/store/tables/CsvWriter.h"

#include <QObject>

namespace tymbal {
namespace {

using Kind = MarkDifference::Kind;

QString signedMs(double seconds)
{
    return (seconds < 0 ? "−" : "+") + decimalText(std::abs(seconds) * 1000, 'f', std::abs(seconds) < 0.001 ? 2 : 1);
}

QString arrow(const QString& from, const QString& to)
{
    const QString none = QObject::tr("(none)");
    return (from.isEmpty() ? none : from) + " → " + (to.isEmpty() ? none : to);
}

QString certaintyTitle(Certainty certainty)
{
    return QStringList{QObject::tr("certain"), QObject::tr("probable"),
                       QObject::tr("doubtful")}[static_cast<int>(certainty)];
}

/// With an empty name last for all tiers together, where there are several.
std::vector<std::pair<QString, AnnotatorAgreement>> agreementRows(const MergePlan& plan)
{
    std::vector<std::pair<QString, AnnotatorAgreement>> rows(plan.agreementByTier.begin(), plan.agreementByTier.end());
    if (rows.size() > 1)
        rows.emplace_back(QString(), plan.agreement);
    return rows;
}

void writeSide(CsvWriter& csv, const std::optional<Segment>& segment, const std::vector<LabelId>& whole,
               const Recording& recording, const LabelTree& labels)
{
    const double none = std::nan("");
    if (!segment) {
        csv << none << none << none << none << joinNames(namesOf(whole, labels)) << none << none << none << none;
        return;
    }
    const auto& [range, channel, band] = segment->span;
    csv << toSeconds(range.start, recording.format.sampleRate) << toSeconds(range.end, recording.format.sampleRate)
        << (band ? band->lowHz : none) << (band ? band->highHz : none) << labels.nameOf(segment->label)
        << segment->songType << certaintyWords()[static_cast<int>(segment->certainty)]
        << statusWords()[static_cast<int>(segment->status)] << segment->note;
}

void writeTitles(CsvWriter& csv, const QString& titles, const QString& prefix = {})
{
    for (const QString& title : titles.split(' '))
        csv << prefix + title;
}

} // namespace

QString changeTitle(const MarkDifference& difference)
{
    const QStringList titles{QObject::tr("added"),      QObject::tr("deleted"),     QObject::tr("moved"),
                             QObject::tr("relabelled"), QObject::tr("redescribed"), QObject::tr("confirmed"),
                             QObject::tr("only yours")};
    QStringList chosen;
    for (const Kind kind : difference.kinds)
        chosen << titles[static_cast<int>(kind)];
    return chosen.join(", ");
}

QString changeDetails(const MarkDifference& difference, const MergePlan& plan)
{
    const LabelTree& labels = plan.collection.labels;
    const Recording& recording = *plan.collection.find(difference.recording);
    if (!difference.segment())
        return arrow(labelsText(recording, labels), namesOf(difference.wholeLabels, labels).join("; "));
    const auto seconds = [&](Frame frames) { return toSeconds(frames, recording.format.sampleRate); };
    QStringList parts;
    if (!difference.mine || !difference.theirs) {
        const Segment& only = *difference.segment();
        parts << labels.nameOf(only.label) << durationText(seconds(only.span.range.length()))
              << termText(Term::SongType, only.songType) << only.note;
        if (difference.is(Kind::OnlyMine))
            parts << QObject::tr("taking this deletes it");
        parts.removeAll(QString());
        return parts.join("; ").simplified();
    }
    const Segment& mine = *difference.mine;
    const Segment& theirs = *difference.theirs;
    if (mine.label != theirs.label)
        parts << arrow(labels.nameOf(mine.label), labels.nameOf(theirs.label));
    if (const Frame shift = theirs.span.range.start - mine.span.range.start; shift != 0)
        parts << QObject::tr("start %1 ms").arg(signedMs(seconds(shift)));
    if (const Frame shift = theirs.span.range.end - mine.span.range.end; shift != 0)
        parts << QObject::tr("end %1 ms").arg(signedMs(seconds(shift)));
    if (mine.span.band != theirs.span.band) {
        parts << arrow(bandText(mine.span.band.value_or(recording.format.fullBand())),
                       bandText(theirs.span.band.value_or(recording.format.fullBand())));
    }
    if (mine.songType != theirs.songType)
        parts << QObject::tr("song: %1")
                     .arg(arrow(termText(Term::SongType, mine.songType), termText(Term::SongType, theirs.songType)));
    if (mine.certainty != theirs.certainty)
        parts << arrow(certaintyTitle(mine.certainty), certaintyTitle(theirs.certainty));
    if (mine.note != theirs.note)
        parts << QObject::tr("note: %1").arg(arrow(mine.note, theirs.note));
    return parts.join("; ").simplified();
}

TextTable agreementTable(const MergePlan& plan)
{
    const auto number = [](double value, int decimals, const QString& unit = {}) {
        return std::isnan(value) ? QString("–") : decimalText(value, 'f', decimals) + unit;
    };
    // Rounded down, so that only full agreement reads as full.
    const auto percent = [&](double share) { return number(std::floor(share * 1000 + 1e-6) / 10, 1, "%"); };
    const auto edge = [&](const AnnotatorAgreement::Edge& of) {
        return std::isnan(of.mean) ? QString("–")
                                   : QString("%1 (%2)").arg(number(of.meanSize * 1000, 2), signedMs(of.mean));
    };
    TextTable table{{{QObject::tr("Tier"), QObject::tr("Yours"), QObject::tr("Theirs"), QObject::tr("Matched"),
                      QObject::tr("Onsets differ by (ms)"), QObject::tr("Offsets differ by (ms)"),
                      QObject::tr("Same label"), QObject::tr("Cohen's kappa")}},
                    QObject::tr("Two segments match where they share at least a quarter of the time that they cover "
                                "together. Edges and labels are those of matched segments: the mean size of the "
                                "difference, and in brackets the mean of theirs less yours. Kappa needs two labels.")};
    for (const auto& [tier, of] : agreementRows(plan)) {
        table.rows.push_back({tier.isEmpty() ? QObject::tr("All tiers") : termText(Term::Tier, tier),
                              QString::number(of.mine()), QString::number(of.theirs()),
                              QString("%1 (%2)").arg(of.matched()).arg(percent(of.matchedShare())), edge(of.onsets()),
                              edge(of.offsets()), percent(of.sameLabelShare()), number(of.kappa(), 3)});
    }
    return table;
}

QByteArray differencesCsv(const MergePlan& plan)
{
    const QStringList words{"added", "deleted", "moved", "relabelled", "redescribed", "confirmed", "only_mine"};
    const QString side = "start_s end_s low_hz high_hz label song_type certainty status note";
    CsvWriter csv;
    writeTitles(csv, "file change by tier");
    writeTitles(csv, side, "my_");
    writeTitles(csv, side, "their_");
    csv.endRow();
    for (const MarkDifference& difference : plan.differences) {
        const Recording& recording = *plan.collection.find(difference.recording);
        const Segment* segment = difference.segment();
        QStringList kinds;
        for (const Kind kind : difference.kinds)
            kinds << words[static_cast<int>(kind)];
        csv << recording.path << kinds.join(' ') << plan.authorOf(difference) << (segment ? segment->tier : QString());
        writeSide(csv, difference.mine, segment ? std::vector<LabelId>() : recording.labels(), recording,
                  plan.collection.labels);
        writeSide(csv, difference.theirs, difference.wholeLabels, recording, plan.collection.labels);
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray agreementCsv(const MergePlan& plan)
{
    CsvWriter csv;
    writeTitles(csv, "tier mine theirs matched matched_share");
    for (const char* edge : {"onset_", "offset_"})
        writeTitles(csv, "mean_s mean_abs_s max_abs_s", edge);
    writeTitles(csv, "same_label_share kappa");
    csv.endRow();
    for (const auto& [tier, of] : agreementRows(plan)) {
        csv << (tier.isEmpty() ? QString("all") : tier) << of.mine() << of.theirs() << of.matched()
            << of.matchedShare();
        for (const AnnotatorAgreement::Edge& edge : {of.onsets(), of.offsets()})
            csv << edge.mean << edge.meanSize << edge.largest;
        csv.row(of.sameLabelShare(), of.kappa());
    }
    return csv.bytes();
}

} // namespace tymbal
