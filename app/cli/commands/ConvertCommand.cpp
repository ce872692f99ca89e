#include "app/cli/AudioInput.h"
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

QStringList roleIds()
{
    QStringList ids;
    for (const RoleInfo& info : roles())
        ids << info.id;
    return ids;
}

ColumnChoice columnChoice(const Arguments& arguments)
{
    ColumnChoice choice;
    for (const QString& assignment : arguments.texts("column")) {
        const qsizetype role = roleIds().indexOf(assignment.section('=', 0, 0));
        const QString column = assignment.section('=', 1);
        if (role < 0 || column.isEmpty()) {
            throw UsageError(QObject::tr("--column takes ROLE=COLUMN, not \"%1\"; the roles are: %2")
                                 .arg(assignment, roleIds().join(", ")));
        }
        choice.columns[Role(role)] = column;
    }
    if (arguments.has("time-unit"))
        choice.timeUnit = TimeUnit(arguments.oneOf("time-unit", {"s", "ms", "samples", "min"}));
    if (arguments.has("frequency-unit"))
        choice.frequencyUnit = FrequencyUnit(arguments.oneOf("frequency-unit", {"hz", "khz"}));
    return choice;
}

/// The options that settle what is open. Only what the table leaves no doubt about is filled in.
QString optionsFor(const TablePreview& preview)
{
    QStringList options;
    for (const ColumnPreview::Offer& offer : preview.offers) {
        if (offer.open)
            options << QString("--column %1=N").arg(offer.id);
        else if (!offer.candidates.empty())
            options << QString("--column %1=%2").arg(offer.id).arg(offer.column + 1);
    }
    if (!preview.timeUnit)
        options << "--time-unit s|ms|samples";
    if (preview.timeUnit == TimeUnit::Samples)
        options << "--rate HZ";
    if (preview.frequencyUnitIsOpen)
        options << "--frequency-unit hz|khz";
    return options.join(' ');
}

/// The table's columns, and the options that would read it.
QString advice(const TablePreview& preview)
{
    constexpr qsizetype mostColumns = 60;
    constexpr qsizetype longest = 40;
    QString text = QObject::tr("Its columns, with their first cells:\n");
    for (qsizetype column = 0; column < std::min(preview.headings.size(), mostColumns); ++column) {
        text +=
            QString("  %1  %2: %3\n")
                .arg(QString::number(column + 1).rightJustified(2), preview.headings[column].left(longest).simplified(),
                     preview.rows.value(0).value(column).left(longest).simplified());
    }
    const QString options = optionsFor(preview);
    text += QObject::tr("Say what they mean, with options such as:") + ' ' +
            (options.isEmpty() ? "--column start=N" : options);
    if (preview.offers[static_cast<std::size_t>(Role::End)].open)
        text +=
            '\n' +
            QObject::tr("In place of an end, --column duration=N gives lengths, and --column end=none makes points.");
    return text;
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
    const ColumnChoice choice = columnChoice(arguments);
    const Recording recording = labelledAudio(arguments);
    const AnnotationSource source(readTextFile(path), {});
    const Timing timing = timingOf(source);

    AnnotationList list;
    try {
        list = readAnnotations(source, {choice, [&](const QString&) { return labelRate(recording, timing); }});
    } catch (const AmbiguousTable& table) {
        throw Error(table.message() + ".\n" + advice(table.preview()));
    }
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
         {"column",
          QObject::tr(
              "Say what a column holds, by its heading, its number from 1, or \"none\". May be repeated. Roles: %1.")
              .arg(roleIds().join(", ")),
          "ROLE=COLUMN"},
         {"time-unit", QObject::tr("s, ms, min or samples, where the headings do not say."), "UNIT"},
         {"frequency-unit", QObject::tr("hz or khz, where the headings do not say."), "UNIT"},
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
