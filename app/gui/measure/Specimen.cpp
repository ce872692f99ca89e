#include "app/gui/measure/Specimen.h"

#include "app/gui/document/Document.h"
#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/core/text/Text.h"
#include "engine/measure/SongConventions.h"
#include "engine/measure/SongMeasurement.h"
#include "widgets/measure/MeasureText.h"

namespace tymbal {
namespace {

/// Times are cheap, but each spectrum reads audio.
constexpr std::size_t mostSpectra = 2000;

qint64 countOf(const Summary& summary, Measure duration)
{
    return summary.spread(duration).n;
}

QString unitsText(const Summary& summary)
{
    const qint64 syllables = countOf(summary, Measure::SyllableDuration);
    const qint64 echemes = countOf(summary, Measure::EchemeDuration);
    QStringList parts;
    if (const qint64 pulses = countOf(summary, Measure::PulseDuration); pulses > 0)
        parts << counted(pulses, QObject::tr("%1 pulse"), QObject::tr("%1 pulses"));
    if (syllables > 0)
        parts << counted(syllables, QObject::tr("%1 syllable"), QObject::tr("%1 syllables"));
    if (echemes > 0)
        parts << counted(echemes, QObject::tr("%1 echeme"), QObject::tr("%1 echemes"));
    return parts.join(", ");
}

/// One unit taken out of a song says nothing of the groups that it lies in.
Summary withoutLoneGroups(Summary summary)
{
    using enum Measure;
    for (const auto& [part, count, whole] : {std::tuple(EchemeDuration, EchemesPerSequence, SequenceDuration),
                                             std::tuple(SyllableDuration, SyllablesPerEcheme, EchemeDuration)}) {
        if (countOf(summary, part) != 1)
            continue;
        for (const Measure measure : {count, whole}) {
            summary.values.set(measure, NAN);
            summary.spreads[static_cast<std::size_t>(measure)] = {};
        }
    }
    return summary;
}

} // namespace

TimingRules timingRulesOf(const Document& document)
{
    const LabelId species = speciesOf(*document.current(), document.segments());
    return {Exclusions(document.segments()),
            SongConventions(*document.project()).byLabel(document.collection().labels, species),
            {},
            document.current()->format.frames};
}

Specimen::Specimen(const Document& document, const std::optional<Span>& highlight)
    : m_recording(*document.current()),
      m_labels(document.collection().labels),
      m_highlight(highlight),
      m_rules(timingRulesOf(document))
{
    for (const Segment& segment : document.segments()) {
        if (segment.tier == tiers::syllable && !highlight &&
            (segment.status == Status::Proposed || !document.selection().empty()))
            m_otherSong.push_back(segment.span.range);
    }
    m_selected = !highlight && !document.selection().empty();
    if (m_selected) {
        takeSelected(document);
        return;
    }
    const FrameRange range = highlight ? highlight->range : m_recording.format.whole();
    std::vector<const Segment*> inside;
    document.segments().forEachIn(range, [&](const Segment& segment) {
        if (!highlight || (segment.span.range.within(range) == segment.span.range && segment.span.overlaps(*highlight)))
            inside.push_back(&segment);
    });
    takeBest(inside);
}

void Specimen::takeSelected(const Document& document)
{
    const std::vector<const Segment*> selected = document.selectedSegments();
    std::set<const Segment*> parts;
    for (const Segment* whole : selected) {
        const std::optional<SongLevel> level = levelOf(whole->tier);
        if (level == SongLevel::Pulse)
            continue;
        document.segments().forEachIn(whole->span.range, [&](const Segment& part) {
            const std::optional<SongLevel> own = levelOf(part.tier);
            const bool finer = own && (level ? *own < *level : part.span.range.length() <= whole->span.range.length());
            if (finer && whole->span.range.contains((part.span.range.start + part.span.range.end) / 2) &&
                whole->span.overlaps(part.span) && !document.selection().contains(part.id))
                parts.insert(&part);
        });
    }
    takeBest({parts.begin(), parts.end()});
    for (const Segment* segment : selected)
        m_segments.push_back(*segment);
    std::ranges::stable_sort(m_segments, {}, [](const Segment& segment) { return segment.span.range.start; });
}

void Specimen::takeBest(const std::vector<const Segment*>& segments)
{
    QStringList confirmedTiers;
    for (const Segment* segment : segments) {
        if (segment->status == Status::Confirmed && !confirmedTiers.contains(segment->tier))
            confirmedTiers << segment->tier;
    }
    m_segments.reserve(segments.size());
    for (const Segment* segment : segments) {
        if (segment->status == Status::Confirmed || !confirmedTiers.contains(segment->tier))
            m_segments.push_back(*segment);
        else
            ++m_proposalsLeftOut;
    }
}

MeasureSheet Specimen::measure(const Progress& progress) const
{
    MeasureSheet sheet{.notes = m_recording.notes};
    QStringList remarks;
    const qint64 proposals = std::ranges::count(m_segments, Status::Proposed, &Segment::status);
    if (proposals > 0 && proposals == std::ssize(m_segments))
        remarks << QObject::tr("From proposals, not yet confirmed.");
    else if (proposals > 0)
        remarks << counted(proposals, QObject::tr("Includes %1 proposal."), QObject::tr("Includes %1 proposals."));
    if (m_proposalsLeftOut > 0)
        remarks << counted(m_proposalsLeftOut, QObject::tr("%1 proposal is left out."),
                           QObject::tr("%1 proposals are left out."));
    if (m_highlight)
        measureHighlight(sheet, remarks);
    else
        measureSegments(sheet, remarks, progress);

    if (sheet.singers.size() == 1 && !unitsText(sheet.singers.front().summary).isEmpty())
        remarks.prepend(unitsText(sheet.singers.front().summary) + '.');
    sheet.remark = remarks.join(' ');
    return sheet;
}

void Specimen::measureHighlight(MeasureSheet& sheet, QStringList& remarks) const
{
    AudioReader reader(m_recording);
    const SpanMeasurement measured = measureSpan(reader, *m_highlight, SegmentList(m_segments), m_rules);
    sheet.title = QObject::tr("Highlighted %1")
                      .arg(durationText(toSeconds(m_highlight->range.length(), m_recording.format.sampleRate)));
    sheet.singers = {{{}, withoutLoneGroups(measured.summary)}};
    if (measured.singers > 1)
        remarks << QObject::tr("Of %1 singers, the times are those of the one that sounds longest (%2).")
                       .arg(QString::number(measured.singers), singerName(m_labels, measured.label));
    if (!measured.summary.values[Measure::Peak])
        remarks << QObject::tr("No peak stands out from the background.");
    if (measured.singers == 0)
        remarks << QObject::tr("For times and rates, press Ctrl+D to detect its syllables.");
}

void Specimen::measureSegments(MeasureSheet& sheet, QStringList& remarks, const Progress& progress) const
{
    sheet.title = m_selected ? QObject::tr("Selected segments") : QObject::tr("Whole recording");
    std::vector<MeasuredSinger> singers = timeSingers(m_segments, m_recording.format.sampleRate, m_rules);
    if (singers.empty()) {
        remarks << QObject::tr("It has no segments. Press Ctrl+D to detect the syllables, or highlight a sound.");
        return;
    }
    bool shortened = false;
    for (MeasuredSinger& singer : singers) {
        shortened |= (singer.syllables.empty() ? singer.echemes : singer.syllables).size() > mostSpectra;
        // Only the finest tier's spectra are summarised.
        std::size_t most = mostSpectra;
        for (auto* list : singer.lists()) {
            list->resize(std::min(list->size(), most));
            most = list->empty() ? most : 0;
        }
    }
    try {
        hearSingers(singers, m_recording, progress, m_otherSong);
        if (shortened)
            remarks << QObject::tr("The spectrum is that of the first %L1.").arg(mostSpectra);
    } catch (const FileError& error) {
        remarks << QObject::tr("There is no spectrum. %1: %2.").arg(m_recording.fileName(), error.cause());
    }
    for (const MeasuredSinger& singer : singers) {
        const Summary summary = withoutLoneGroups(singer.summary);
        QStringList name = {singer.label == LabelId::None && singer.band ? bandText(*singer.band)
                                                                         : singerName(m_labels, singer.label)};
        if (singer.channel != allChannels)
            name << QObject::tr("channel %1").arg(singer.channel + 1);
        if (!singer.ownTier.isEmpty() && &singer == &singers.front())
            remarks << QObject::tr("Your tier is \"%1\".").arg(singer.ownTier);
        sheet.singers.push_back({name.join(", "), summary});
    }
    if (singers.size() > 1)
        remarks.prepend(QObject::tr("%L1 singers, the strongest first.").arg(singers.size()));
}

} // namespace tymbal
