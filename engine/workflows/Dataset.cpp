#include "Dataset.h"

#include "AnalysisBand.h"
#include "AudioOpening.h"
#include "Folds.h"
#include "IdenticalAudio.h"
#include "LabelPlanner.h"
#include "NumberText.h"
#include "Parallel.h"
#include "Project.h"
#include "Text.h"
#include "TrainingSpans.h"

#include <QCryptographicHash>
#include <QObject>
#include <QtEndian>

#include <array>
#include <numeric>
#include <set>

namespace tymbal {
namespace {

/// From the top of the tree down to `id`.
std::vector<const Label*> lineageOf(const LabelTree& labels, LabelId id)
{
    std::vector<const Label*> lineage;
    for (const Label* label = labels.find(id); label; label = labels.find(label->parent))
        lineage.insert(lineage.begin(), label);
    return lineage;
}

bool hasRank(const LabelTree& labels, const QString& rank)
{
    // Where a table gives a genus and a label, the label is the species, though nothing says so.
    return rank.isEmpty() || rank == "species" || ranksOf(labels).contains(rank);
}

/// Makes a class of each label that has sound. Classes without any are dropped later.
void gatherSounds(const Collection& collection, const SegmentSource& segmentsOf, Dataset& dataset,
                  const Progress& progress)
{
    std::map<LabelId, int> classOf;
    for (const LabelId label : collection.labels.inOrder()) {
        classOf[label] = dataset.classes.size();
        dataset.classes << collection.labels.nameOf(label);
        dataset.ancestors.emplace_back();
        for (const Label* above : lineageOf(collection.labels, collection.labels.find(label)->parent))
            dataset.ancestors.back() << above->name;
    }
    const auto ownBackground = std::ranges::find(dataset.classes, "background", spellingKey);
    classOf[LabelId::None] = ownBackground - dataset.classes.begin();
    if (ownBackground == dataset.classes.end())
        dataset.classes << "background";
    dataset.ancestors.resize(dataset.classes.size());

    std::map<LabelId, LabelId> raised = raisedLabels(collection.labels, dataset.request.rank);
    std::set<LabelId> used;
    QStringList unlabelled;
    for (const auto& [id, recording] : collection.recordings) {
        progress.check();
        std::map<int, std::vector<Span>> byClass;
        Recording ranked = recording;
        ranked.label = raised[recording.label];
        std::vector<Segment> segments = segmentsOf(id);
        for (Segment& segment : segments)
            segment.label = raised[segment.label];
        for (const auto& [label, spans] : trainingSpans(ranked, segments)) {
            used.insert(label);
            std::vector<Span>& all = byClass[classOf.at(label)];
            all.insert(all.end(), spans.begin(), spans.end());
            std::ranges::inplace_merge(all, all.end() - std::ssize(spans), {}, &Span::range);
        }
        if (byClass.empty())
            unlabelled << recording.fileName();
        for (auto& [classIndex, spans] : byClass)
            dataset.sounds.push_back({recording, classIndex, 0, std::move(spans)});
    }
    if (!unlabelled.empty())
        dataset.notes
            << QObject::tr("Left out, having no label and no confirmed, labelled segment: %1.").arg(listed(unlabelled));

    // Sound that is known only to its genus is neither right nor wrong when it is called one of the species.
    for (const LabelId label : used) {
        const auto isUsed = [&](LabelId below) { return used.contains(below); };
        if (label == LabelId::None || std::ranges::none_of(collection.labels.inOrder(label), isUsed))
            continue;
        std::erase_if(dataset.sounds, [&](const Sound& sound) { return sound.classIndex == classOf[label]; });
        dataset.notes << QObject::tr("\"%1\" is left out, because labels below it are classes too. Give its sound one "
                                     "of those labels to include it.")
                             .arg(collection.labels.nameOf(label));
    }
}

/// Classes and groups are numbered as they first appear, so that their names do not count.
QByteArray fingerprintOf(const std::vector<Sound>& sounds)
{
    std::vector<const Sound*> ordered;
    ordered.reserve(sounds.size());
    for (const Sound& sound : sounds)
        ordered.push_back(&sound);
    std::ranges::stable_sort(
        ordered, {}, [](const Sound* sound) { return std::pair(sound->recording.id, sound->spans.front().range); });

    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](auto... numbers) {
        const std::array values{qToLittleEndian(static_cast<qint64>(numbers))...};
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(values.data()), sizeof(values)));
    };
    std::map<int, std::size_t> classes;
    std::map<QString, std::size_t> groups;
    const auto numberIn = [](auto& numbers, const auto& key) {
        return numbers.try_emplace(key, numbers.size()).first->second;
    };
    for (const Sound* sound : ordered) {
        const Recording& recording = sound->recording;
        add(recording.id, recording.format.sampleRate, recording.format.frames, numberIn(classes, sound->classIndex),
            numberIn(groups, recording.group.isEmpty() ? recording.path : spellingKey(recording.group)),
            sound->spans.size());
        for (const Span& span : sound->spans) {
            const Band band = span.band.value_or(Band());
            add(span.range.start, span.range.end, span.channel, band.lowHz, band.highHz);
        }
    }
    return hash.result();
}

void dropUnreadable(Dataset& dataset, const Progress& progress)
{
    std::vector<std::optional<FileError>> failures(dataset.sounds.size());
    parallelFor(failures.size(), [&](std::size_t i) {
        const Recording& recording = dataset.sounds[i].recording;
        try {
            if (openAudio(recording, progress).format() != recording.format)
                throw FileError(recording.path, QObject::tr("has changed in length or rate since it was added"));
        } catch (const FileError& error) {
            failures[i] = error;
        }
        progress.advance(1.0 / failures.size());
    });
    dropFailed(dataset, failures);
}

/// Joins sounds that share a recording, a group's name, a source or their audio.
void assignGroups(Dataset& dataset, const Progress& progress)
{
    std::vector<Sound>& sounds = dataset.sounds;
    std::vector<std::size_t> leaders(sounds.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t index) {
        while (leaders[index] != index)
            index = leaders[index] = leaders[leaders[index]];
        return index;
    };
    const auto join = [&](std::size_t one, std::size_t other) {
        const auto [first, second] = std::minmax<std::size_t>({leaderOf(one), leaderOf(other)});
        leaders[second] = first;
        return first != second;
    };

    std::map<QString, std::size_t> firstWith;
    for (std::size_t i = 0; i < sounds.size(); ++i) {
        const Recording& recording = sounds[i].recording;
        for (const QString& key : {recording.path, recording.cutFrom, spellingKey(recording.group)}) {
            if (!key.isEmpty())
                join(i, firstWith.try_emplace(key, i).first->second);
        }
    }

    std::vector<const Recording*> recordings;
    for (const Sound& sound : sounds) {
        if (recordings.empty() || recordings.back()->id != sound.recording.id)
            recordings.push_back(&sound.recording);
    }
    QStringList copies;
    for (const std::vector<std::size_t>& same : findIdenticalAudio(recordings, progress)) {
        const Recording& first = *recordings[same.front()];
        for (const std::size_t index : same) {
            if (join(firstWith[first.path], firstWith[recordings[index]->path]))
                copies << QObject::tr("%1 and %2").arg(first.fileName(), recordings[index]->fileName());
        }
    }
    if (!copies.empty())
        dataset.notes
            << QObject::tr("These hold identical audio, so their groups count as one: %1.").arg(listed(copies));

    for (std::size_t i = 0; i < sounds.size(); ++i) {
        const Recording& recording = sounds[i].recording;
        const std::size_t leader = leaderOf(i);
        sounds[i].group = leader == i ? dataset.groups.size() : sounds[leader].group;
        if (leader == i)
            dataset.groups << (recording.group.isEmpty() ? recording.fileName() : recording.group);
    }
}

/// Keeps, in each of `lists`, the entries that some sound refers to by `index`.
void renumber(std::vector<Sound>& sounds, int Sound::* index, auto&... lists)
{
    std::map<int, int> numbers;
    for (const Sound& sound : sounds)
        numbers[sound.*index];
    int kept = 0;
    for (auto& [old, number] : numbers) {
        number = kept++;
        (std::swap(lists[number], lists[old]), ...);
    }
    (lists.resize(kept), ...);
    for (Sound& sound : sounds)
        sound.*index = numbers[sound.*index];
}

QString whyNothing(const Dataset& dataset)
{
    if (dataset.request.everyClass)
        return (QStringList(QObject::tr("There is no labelled sound here.")) + dataset.notes).join('\n');
    const QString need = QObject::tr("A comparison needs two or more classes, each recorded in two or more groups "
                                     "(individuals, sites or nights).");
    const QString have = dataset.classes.empty() ? QObject::tr("There is no such class here.")
                                                 : QObject::tr("Here only \"%1\" is.").arg(dataset.classes.first());
    return (QStringList(need + ' ' + have) + dataset.notes).join('\n');
}

} // namespace

NothingToCompare::NothingToCompare(const Dataset& dataset) : Error(whyNothing(dataset)), m_problems(dataset.problems) {}

void dropFailed(Dataset& dataset, std::span<const std::optional<FileError>> failures)
{
    std::set<RecordingId> failed;
    for (std::size_t i = 0; i < failures.size(); ++i) {
        if (failures[i] && failed.insert(dataset.sounds[i].recording.id).second)
            dataset.problems.push_back(*failures[i]);
    }
    std::erase_if(dataset.sounds, [&](const Sound& sound) { return failed.contains(sound.recording.id); });
}

void dropUntestableClasses(Dataset& dataset)
{
    const std::size_t fewest = dataset.request.everyClass ? 1 : 2;
    std::map<int, std::set<int>> groupsOfClass;
    for (const Sound& sound : dataset.sounds)
        groupsOfClass[sound.classIndex].insert(sound.group);
    for (const auto& [classIndex, groups] : groupsOfClass) {
        if (groups.size() >= fewest)
            continue;
        dataset.notes << QObject::tr("\"%1\" cannot be tested and is left out: all of its sound is from one group "
                                     "(%2). Add a recording of it from another individual, site or night.")
                             .arg(dataset.classes[classIndex], dataset.groups[*groups.begin()]);
    }
    std::erase_if(dataset.sounds, [&](const Sound& sound) { return groupsOfClass[sound.classIndex].size() < fewest; });
    renumber(dataset.sounds, &Sound::classIndex, dataset.classes, dataset.ancestors);
    renumber(dataset.sounds, &Sound::group, dataset.groups);
    if (std::cmp_less(dataset.classes.size(), fewest))
        throw NothingToCompare(dataset);
}

std::vector<int> groupedFolds(const Dataset& dataset, int foldCount, std::uint64_t seed)
{
    std::vector<Member> members;
    members.reserve(dataset.sounds.size());
    for (const Sound& sound : dataset.sounds)
        members.push_back({sound.classIndex, sound.group});
    return assignFolds(members, foldCount, seed);
}

std::map<LabelId, LabelId> raisedLabels(const LabelTree& labels, const QString& rank)
{
    if (!hasRank(labels, rank)) {
        const QStringList ranks = ranksOf(labels);
        throw UsageError(
            ranks.empty()
                ? QObject::tr("These labels form no tree, so they have no rank \"%1\". A manifest with "
                              "columns such as family and genus gives them one.")
                      .arg(rank)
                : QObject::tr("No label has the rank \"%1\". The ranks here are: %2.").arg(rank, ranks.join(", ")));
    }
    std::map<LabelId, LabelId> raised = {{LabelId::None, LabelId::None}};
    for (const LabelId id : labels.inOrder()) {
        raised[id] = id;
        int depth = 0;
        for (const Label* above : lineageOf(labels, id)) {
            if (++depth == rank.toInt() || (!rank.isEmpty() && above->rank.toLower() == rank))
                raised[id] = above->id;
        }
    }
    return raised;
}

QStringList ranksOf(const LabelTree& labels)
{
    std::map<QString, std::size_t> deepest;
    QStringList depths;
    for (const LabelId id : labels.inOrder()) {
        const std::size_t depth = lineageOf(labels, id).size();
        if (const QString rank = labels.find(id)->rank.toLower(); !rank.isEmpty())
            deepest[rank] = std::max(deepest[rank], depth);
        if (std::cmp_greater(depth, depths.size() + 1))
            depths << QString::number(depths.size() + 1);
    }
    QStringList ranks;
    for (const auto& [rank, depth] : deepest)
        ranks << rank;
    std::ranges::sort(ranks, {}, [&](const QString& rank) {
        return std::tuple(deepest[rank], taxonomicRanks().indexOf(rank), rank);
    });
    return ranks.empty() ? depths : ranks;
}

QByteArray trainingFingerprint(const QString& projectPath, const QString& rank, const Progress& progress)
{
    const Project project(projectPath, Project::Access::Read);
    if (!hasRank(project.collection().labels, rank))
        return {};
    Dataset dataset{{.rank = rank}};
    gatherSounds(project.collection(), [&](RecordingId id) { return project.segments(id); }, dataset, progress);
    return fingerprintOf(dataset.sounds);
}

Dataset prepareDataset(const Collection& collection, const SegmentSource& segmentsOf, const DatasetRequest& request,
                       const Progress& progress)
{
    const PlainNumbers plain; // runs and models keep the notes
    progress.setStage(QObject::tr("Gathering labelled sound"));
    Dataset dataset{request};
    gatherSounds(collection, segmentsOf, dataset, progress);
    dataset.fingerprint = fingerprintOf(dataset.sounds);
    dropUnreadable(dataset, progress.part(0.5));
    if (request.band)
        dropSoundsWithout(*request.band, dataset);
    // The order of the files in a list must not decide the folds.
    std::ranges::stable_sort(dataset.sounds, naturalLess,
                             [](const Sound& sound) -> const QString& { return sound.recording.path; });
    assignGroups(dataset, progress.part(0.3));
    dropUntestableClasses(dataset);
    chooseAnalysis(dataset, request.band, progress.part(0.2));
    return dataset;
}

Dataset prepareDataset(const QString& projectPath, const DatasetRequest& request, const Progress& progress)
{
    const Project project(projectPath, Project::Access::Read);
    return prepareDataset(
        project.collection(), [&](RecordingId id) { return project.segments(id); }, request, progress);
}

} // namespace tymbal
