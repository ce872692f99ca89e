#include "engine/import/labels/Misfits.h"

#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {
namespace {

/// Tables round their times to as few as two decimals, and their frequencies to whole hertz.
constexpr double roundingSeconds = 0.005;
constexpr double roundingHz = 1;
constexpr qsizetype mostRecordings = 3;

QString wordsFor(Misfit misfit)
{
    switch (misfit) {
    case Misfit::PastEnd:
        return QObject::tr("has %1 past the end of %2, %3");
    case Misfit::BeforeStart:
        return QObject::tr("has %1 before the start of %2, %3");
    case Misfit::AboveBand:
        return QObject::tr("has %1 above the band of %2, %3");
    case Misfit::PartlyPastEnd:
        return QObject::tr("has %1 partly past the end of %2, %3");
    case Misfit::PartlyBeforeStart:
        return QObject::tr("has %1 partly before the start of %2, %3");
    case Misfit::PartlyAboveBand:
        break;
    }
    return QObject::tr("has %1 partly above the band of %2, %3");
}

QString withBound(const Recording& recording, Misfit misfit)
{
    const QString name = recording.path.isEmpty() ? QObject::tr("the audio") : recording.fileName();
    if (misfit == Misfit::AboveBand || misfit == Misfit::PartlyAboveBand)
        return name + " (" + bandText(recording.format.fullBand()) + ')';
    return name + " (" + durationText(recording.format.seconds()) + ')';
}

} // namespace

std::optional<Misfit> misfitOf(const Annotation& annotation, const AudioFormat& format)
{
    if (format.sampleRate <= 0)
        return std::nullopt;
    const bool hasLength = format.frames > 0;
    const double topHz = format.fullBand().highHz;
    const double oneHz = annotation.lowHz.value_or(0);
    const auto [lowHz, highHz] = std::minmax({oneHz, annotation.highHz.value_or(oneHz)});
    if (hasLength &&
        toFrames(std::clamp(annotation.startSeconds, 0.0, format.seconds()), format.sampleRate) >= format.frames)
        return Misfit::PastEnd;
    if (annotation.endSeconds < 0)
        return Misfit::BeforeStart;
    if (lowHz >= topHz)
        return Misfit::AboveBand;
    if (hasLength && annotation.endSeconds > format.seconds() + roundingSeconds)
        return Misfit::PartlyPastEnd;
    if (annotation.startSeconds < -roundingSeconds)
        return Misfit::PartlyBeforeStart;
    if (lowHz > 0 && highHz > topHz + roundingHz)
        return Misfit::PartlyAboveBand;
    return std::nullopt;
}

void Misfits::add(Misfit misfit, const Annotation& annotation, const Recording& recording)
{
    Tally& tally = m_tallies[misfit];
    if (++tally.count == 1) {
        tally.firstPlace = annotation.origin.line > 0 ? QObject::tr("on line %1").arg(annotation.origin.line)
                                                      : QObject::tr("at %L1 s").arg(annotation.startSeconds, 0, 'f', 3);
    }
    if (tally.recordings.size() > mostRecordings)
        return;
    if (const QString name = withBound(recording, misfit); !tally.recordings.contains(name))
        tally.recordings << (tally.recordings.size() < mostRecordings ? name : QString("…"));
}

std::map<Misfit, QString> Misfits::causes() const
{
    std::map<Misfit, QString> causes;
    for (const auto& [misfit, tally] : m_tallies) {
        causes[misfit] = wordsFor(misfit).arg(
            counted(tally.count, QObject::tr("%1 label"), QObject::tr("%1 labels")), tally.recordings.join(", "),
            tally.count == 1 ? tally.firstPlace : QObject::tr("the first %1").arg(tally.firstPlace));
    }
    return causes;
}

} // namespace tymbal
