#include "engine/import/IdenticalAudio.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/core/Parallel.h"

#include <QHashFunctions>

#include <map>
#include <numeric>

namespace tymbal {
namespace {

using Sets = std::vector<std::vector<std::size_t>>;
using Key = std::optional<std::size_t>;

constexpr Frame blockFrames = 4096;

/// A hash of the block in the middle, or of every block.
Key hashSamples(const QString& path, bool whole, const Progress& progress)
{
    try {
        AudioReader audio(path);
        const Frame frames = audio.format().frames;
        const Frame middle = std::max<Frame>(0, (frames - blockFrames) / 2);
        std::vector<float> block(blockFrames);
        std::size_t hash = 0;
        for (Frame start = whole ? 0 : middle; start < (whole ? frames : middle + 1); start += blockFrames) {
            progress.check();
            audio.read(start, allChannels, block);
            hash = qHashBits(block.data(), block.size() * sizeof(float), hash);
        }
        return hash;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

/// Splits each set by its members' keys, and drops what is left alone or has no key.
Sets refine(const Sets& sets, const std::function<Key(std::size_t)>& keyOf)
{
    std::vector<std::pair<std::size_t, std::size_t>> members;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        for (const std::size_t index : sets[set])
            members.emplace_back(set, index);
    }
    std::vector<Key> keys(members.size());
    parallelFor(members.size(), [&](std::size_t i) { keys[i] = keyOf(members[i].second); });

    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> parts;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (keys[i])
            parts[{members[i].first, *keys[i]}].push_back(members[i].second);
    }
    Sets refined;
    for (auto& [key, part] : parts) {
        if (part.size() > 1)
            refined.push_back(std::move(part));
    }
    return refined;
}

} // namespace

Sets findIdenticalAudio(std::span<const Recording* const> recordings, const Progress& progress)
{
    Sets sets(1, std::vector<std::size_t>(recordings.size()));
    std::iota(sets[0].begin(), sets[0].end(), 0);
    sets = refine(sets, [&](std::size_t i) {
        return Key(qHashMulti(0, recordings[i]->format.sampleRate, recordings[i]->format.frames));
    });
    for (const bool whole : {false, true})
        sets = refine(sets, [&](std::size_t i) { return hashSamples(recordings[i]->path, whole, progress); });
    std::ranges::sort(sets);
    progress.advance(1);
    return sets;
}

} // namespace tymbal
