#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/store/manifest/ManifestTable.h"
#include "tests/fuzz/Answering.h"
#include "tests/fuzz/Fuzzing.h"

using namespace tymbal;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    fuzz::allowingRefusal([&] {
        const TextFile file = fuzz::textOf(data, size);
        for (ChosenColumns chosen;;) {
            try {
                const ManifestTable table = readManifestTable(file, chosen);
                const auto isEmpty = [](const Lineage& lineage) {
                    return lineage.empty() || lineage.back().name.isEmpty();
                };
                for (const ManifestEntry& entry : table.manifest.entries) {
                    if (std::ranges::any_of(entry.labels.lineages, isEmpty))
                        qFatal("A label with no name");
                }
                if (!std::ranges::all_of(table.temperatures, isBelievable, &Temperature::celsius))
                    qFatal("An impossible temperature");
                return;
            } catch (const ManifestQuestion& question) {
                fuzz::answer(question, chosen, size);
            }
        }
    });
    return fuzz::allowingRefusal([&] { readLabelList(fuzz::textOf(data, size)); });
}
