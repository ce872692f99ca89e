#include "engine/store/annotations/LabelScale.h"

#include "engine/audio/AudioOpening.h"
#include "engine/audio/decode/TriggerGaps.h"
#include "engine/core/Error.h"

#include <QFileInfo>

namespace tymbal {
namespace {

/// Rounds off the error of the arithmetic, so that 4321.7 Hz is written as 432.17 and comes back as it was.
void scaleBand(Annotation& annotation, double factor, int digits)
{
    for (std::optional<double>* hz : {&annotation.lowHz, &annotation.highHz}) {
        if (*hz && factor != 1)
            *hz = QString::number(**hz * factor, 'g', digits).toDouble();
    }
}

} // namespace

int labelRate(const Recording& recording, Timing timing)
{
    return qRound(recording.format.sampleRate / (timing == Timing::Stored ? recording.notes.timeExpansion : 1));
}

LabelScale::LabelScale(const Recording& recording, Timing timing, const Progress& progress)
    : m_format(recording.format), m_trueRate(recording.format.sampleRate)
{
    if (timing == Timing::True)
        return;
    m_format.sampleRate = labelRate(recording, timing);
    // A true rate is rounded to whole hertz, so it gives the factor that counts.
    if (timing == Timing::Stored)
        m_slowing = m_format.sampleRate > 0 ? 1.0 * m_trueRate / m_format.sampleRate : recording.notes.timeExpansion;
    if (seemsTriggered(recording) && !QFileInfo::exists(recording.path)) {
        throw FileError(recording.path,
                        QObject::tr("is missing, and only a triggered file itself tells where other programs show its "
                                    "labels; locate it, or use CSV"));
    }
    if (auto gaps = triggerGapsOf(recording.path, progress); gaps && gaps->addedFrames() > 0) {
        m_format.frames -= gaps->addedFrames();
        m_gaps = std::move(gaps);
    }
}

Annotation LabelScale::toFile(Annotation annotation) const
{
    for (double* seconds : {&annotation.startSeconds, &annotation.endSeconds}) {
        *seconds = m_gaps ? toSeconds(m_gaps->storedFrame(toFrames(*seconds, m_trueRate)), m_format.sampleRate)
                          : *seconds * m_slowing;
    }
    scaleBand(annotation, 1 / m_slowing, 15);
    return annotation;
}

Annotation LabelScale::toTrue(Annotation annotation) const
{
    if (m_gaps) {
        const FrameRange range = m_gaps->restored({toFrames(annotation.startSeconds, m_format.sampleRate),
                                                   toFrames(annotation.endSeconds, m_format.sampleRate)});
        annotation.startSeconds = toSeconds(range.start, m_trueRate);
        annotation.endSeconds = toSeconds(range.end, m_trueRate);
    } else {
        annotation.startSeconds /= m_slowing;
        annotation.endSeconds /= m_slowing;
    }
    scaleBand(annotation, m_slowing, 13);
    return annotation;
}

} // namespace tymbal
