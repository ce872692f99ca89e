#include "engine/store/tables/Manifest.h"
#include "tests/fuzz/Fuzzing.h"

using namespace tymbal;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    fuzz::allowingRefusal([&] { readManifest(fuzz::textOf(data, size)); });
    return fuzz::allowingRefusal([&] { readLabelList(fuzz::textOf(data, size)); });
}
