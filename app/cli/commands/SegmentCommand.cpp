#include "app/cli/AudioInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/audio/AudioFlaw.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/text/Text.h"
#include "engine/segment/Detector.h"
#include "engine/segment/Segmentation.h"
#include "engine/store/annotations/Annotations.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

void runSegment(const Arguments& arguments, Console& console)
{
    const QString path = arguments.onlyOperand("AUDIO");
    const QString output = arguments.outputBesides({path});
    const SegmentationPlan plan{arguments.detector(), arguments.oneOf("level", {tiers::syllable, tiers::echeme}) == 1};
    const std::optional<Band> band = arguments.band();
    formatOfFileName(output); // refuses an unknown ending before the work

    AudioReader audio = openAudio(path, timeExpansionOf(arguments), {});
    warn(console, {flawOf(audio, {})});
    Recording recording = readRecording(audio);
    recording.path = QFileInfo(path).absoluteFilePath();
    Span where = searchedSpan(recording, band);
    if (arguments.has("channel"))
        where.channel = arguments.wholeNumber("channel", 1, recording.format.channels) - 1;

    std::vector<Segment> segments;
    console.showProgress([&](const Progress& progress) {
        progress.setStage(QObject::tr("Detecting"));
        segments = proposeSegments(recording, where, plan, progress);
    });
    writeSegments(output, recording, segments, {});
    const qint64 count = std::ssize(segments);
    console.say(path + ": " +
                (plan.echemes ? counted(count, QObject::tr("%1 echeme"), QObject::tr("%1 echemes"))
                              : counted(count, QObject::tr("%1 syllable"), QObject::tr("%1 syllables"))));
}

} // namespace

Command segmentCommand()
{
    return {
        "segment",
        "AUDIO -o OUT",
        QObject::tr("Find the syllables or echemes in a recording."),
        {options::output("OUT", QObject::tr("Audacity's labels (.txt), Raven's (.selections.txt), .TextGrid or .csv.")),
         {"level", QObject::tr("syllable (the default) or echeme."), "LEVEL", tiers::syllable},
         options::detector(),
         {"channel", QObject::tr("Use this channel, from 1, and not the mean of all."), "N"},
         options::band(),
         options::timeExpansion(),
         options::settings(),
         options::force()},
        settingsHelp(detectors()),
        runSegment};
}

} // namespace tymbal::cli
