#include "engine/dataset/DatasetGroups.h"

#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/IdenticalAudio.h"

#include <QObject>
#include <QSet>

#include <numeric>

namespace tymbal {
namespace {

/// Each once. A recording's sounds lie together.
std::vector<const Recording*> recordingsOf(const std::vector<Sound>& sounds)
{
    std::vector<const Recording*> recordings;
    for (const Sound& sound : sounds) {
        if (recordings.empty() || recordings.back()->id != sound.recording.id)
            recordings.push_back(&sound.recording);
    }
    return recordings;
}

} // namespace

QString groupKey(const Recording& recording)
{
    if (!recording.group.isEmpty())
        return spellingKey(recording.group);
    return recording.cutFrom.isEmpty() ? recording.path : recording.cutFrom;
}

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

    const std::vector<const Recording*> recordings = recordingsOf(sounds);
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

void dropCopiesOfTestSet(Dataset& dataset, const Progress& progress)
{
    QSet<QString> tested;
    for (const Sound& sound : dataset.sounds) {
        if (sound.inTestSet)
            tested << sound.recording.path;
    }
    if (tested.empty())
        return;
    const std::vector<const Recording*> recordings = recordingsOf(dataset.sounds);
    for (const std::vector<std::size_t>& same : findIdenticalAudio(recordings, progress)) {
        if (std::ranges::any_of(same, [&](std::size_t index) { return tested.contains(recordings[index]->path); })) {
            for (const std::size_t index : same)
                tested << recordings[index]->path;
        }
    }
    QStringList names;
    std::erase_if(dataset.sounds, [&](const Sound& sound) {
        const Recording& recording = sound.recording;
        if (sound.inTestSet || (!tested.contains(recording.path) && !tested.contains(recording.cutFrom)))
            return false;
        names << recording.fileName() + (recording.group.isEmpty() ? QString() : " (" + recording.group + ')');
        return true;
    });
    names.removeDuplicates();
    if (!names.empty())
        dataset.notes
            << QObject::tr("These do not train, because their audio is in the test set too: %1.").arg(listed(names));
}

} // namespace tymbal
