#include "tests/fuzz/Fuzzing.h"

using namespace tymbal;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzz::allowingRefusal(
        [&] { fuzz::checkRoundTrip(textGridFormat().read({fuzz::textOf(data, size), {}}, {}).annotations, size); });
}
