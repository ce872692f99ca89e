#include "app/cli/AudioInput.h"
#include "app/cli/ColumnInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/data/SongLevel.h"
#include "engine/core/text/Text.h"
#include "engine/import/labels/Misfits.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/formats/RavenSequence.h"

namespace tymbal::cli {
namespace {

constexpr qint64 highestRate = 100'000'000;

QStringList formatIds()
{
    QStringList ids;
    for (const WritableFormat* format : writableFormats())
        ids << format->id();
    return ids;
}

QStringList audioFilesOf(const std::vector<Annotation>& annotations)
{
    QStringList files;
    for (const Annotation& annotation : annotations)
        files << annotation.file;
    files.removeDuplicates();
    return files;
}

void keepOnly(std::vector<Annotation>& annotations, const QString& audio)
{
    const QStringList files = audioFilesOf(annotations);
    std::erase_if(annotations, [&](const Annotation& annotation) {
        return annotation.file != audio && annotation.fileName().compare(audio, Qt::CaseInsensitive) != 0;
    });
    if (annotations.empty())
        throw UsageError(QObject::tr("no label is for \"%1\"; the table names: %2").arg(audio, listed(files)));
}

void sayWhatIsLost(const std::vector<Annotation>& annotations, Console& console)
{
    if (const qsizetype files = audioFilesOf(annotations).size(); files > 1) {
        console.say(QObject::tr("The labels are for %L1 audio files, which this format cannot tell apart. Each time is "
                                "within its own file; --only NAME takes one file's labels.")
                        .arg(files));
    }
    if (std::ranges::count(annotations, Status::Proposed, &Annotation::status) > 0)
        console.say(QObject::tr("Proposals have [proposed] after their label. Delete that to confirm one."));
}

/// Labels that do not fit the audio are written as they are.
void warnOfMisfits(const QString& path, const std::vector<Annotation>& annotations, const Recording& recording,
                   const LabelScale& scale, Console& console)
{
    if (recording.format.sampleRate == 0)
        return;
    Misfits misfits;
    for (const Annotation& annotation : annotations) {
        const Annotation given = scale.toTrue(annotation);
        if (const std::optional<Misfit> misfit = misfitOf(given, recording.format))
            misfits.add(*misfit, given, recording);
    }
    for (const auto& [misfit, cause] : misfits.causes())
        warn(console, {FileError(path, cause).message()});
}

/// In Audacity's labels a tier is a tag in the text, which is worth it only for a level of the song or to part tiers.
void dropLoneTier(std::vector<Annotation>& annotations)
{
    const QString tier = annotations.empty() ? QString() : annotations.front().tier;
    if (std::ranges::count(annotations, tier, &Annotation::tier) < std::ssize(annotations) || levelOf(tier))
        return;
    for (Annotation& annotation : annotations) {
        if (!annotation.text.isEmpty())
            annotation.tier.clear();
    }
}

/// As much as the options tell of it.
Recording labelledAudio(const Arguments& arguments)
{
    const int factor = timeExpansionOf(arguments);
    if (arguments.has("audio") && arguments.has("rate"))
        throw UsageError(QObject::tr("--audio and --rate exclude each other"));
    if (arguments.has("audio"))
        return readRecording(openAudio(arguments.text("audio"), factor, {}));
    const qint64 rate = arguments.has("rate") ? arguments.wholeNumber("rate", 1, highestRate / factor) : 0;
    return {.format = {.sampleRate = static_cast<int>(rate * factor)}, .notes = {.timeExpansion = 1.0 * factor}};
}

void runConvert(const Arguments& arguments, Console& console)
{
    const QString path = arguments.onlyOperand("LABELS");
    const QString output = arguments.outputBesides(QStringList(path) + arguments.texts("audio"));
    const WritableFormat& format =
        arguments.has("to") ? *writableFormats()[arguments.oneOf("to", formatIds())] : formatOfFileName(output);
    const ColumnChoice choice = labelColumnsOf(arguments);
    const Recording recording = labelledAudio(arguments);
    const AnnotationSource source(readTextFile(path), {});
    const Timing timing = timingOf(source);

    AnnotationList list = readLabels(source, {choice, [&](const QString&) { return labelRate(recording, timing); }});
    if (arguments.has("only"))
        keepOnly(list.annotations, arguments.text("only"));
    if (const QStringList files = audioFilesOf(list.annotations); arguments.has("audio") && files.size() > 1)
        throw UsageError(
            QObject::tr("--audio is for one file's labels; add --only with one of: %1").arg(listed(files)));
    const LabelScale from(recording, timing, {});
    const LabelScale to(recording, format.writtenTiming(), {});
    warnOfMisfits(path, list.annotations, recording, from, console);
    if (timing != format.writtenTiming()) {
        for (Annotation& annotation : list.annotations)
            annotation = to.toFile(from.toTrue(std::move(annotation)));
    }
    if (&format == &audacityFormat() && list.format != format.id())
        dropLoneTier(list.annotations);
    if (&format == &ravenFormat())
        list.notes << joinAsSequence(list.annotations, path);
    writeAnnotations(output, format, list.annotations, to.format());

    if (!list.columnsTaken.isEmpty())
        console.say(list.columnsTaken);
    if (!list.labelDoubt.isEmpty())
        console.say(list.labelDoubt + ' ' + QObject::tr("--column label=COLUMN chooses another, or none."));
    for (const QString& note : list.notes)
        console.say(note);
    if (!format.keepsEverything())
        sayWhatIsLost(list.annotations, console);
    console.say(QObject::tr("%1: %2, from %3 to %4")
                    .arg(path, counted(std::ssize(list.annotations), QObject::tr("%1 label"), QObject::tr("%1 labels")),
                         list.format, format.id()));
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        "LABELS -o OUT",
        QObject::tr("Write labels or detections in another program's format."),
        {options::output("OUT", QObject::tr("The file to write.")),
         {"to", QObject::tr("%1. The default follows OUT's ending.").arg(formatIds().join(", ")), "FORMAT"},
         options::labelColumns(),
         options::timeUnit(),
         options::frequencyUnit(),
         {"rate", QObject::tr("The audio's sample rate, for times in samples and for the top of Raven's boxes."), "HZ"},
         {"audio",
          QObject::tr("The labelled file. Between CSV and another format, the labels of a time-expanded or triggered "
                      "file need it."),
          "FILE"},
         options::timeExpansion(),
         {"only", QObject::tr("Take only the labels of this audio file."), "NAME"},
         options::force()},
        {},
        runConvert};
}

} // namespace tymbal::cli
