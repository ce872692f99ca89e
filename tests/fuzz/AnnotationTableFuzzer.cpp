#include "tests/fuzz/Fuzzing.h"

using namespace tymbal;

namespace {

/// An unclear table is read again as the window would on a press of Enter.
AnnotationList readAsGuessed(const AnnotationSource& source)
{
    ReadOptions options{.rateOf = [](const QString&) { return 48000; }};
    try {
        return readAnnotations(source, options);
    } catch (const AmbiguousTable& table) {
        for (const auto& [role, column] : table.preview().roles)
            options.choice.columns[role] = QString::number(column + 1);
        options.choice.timeUnit = table.preview().timeUnit.value_or(TimeUnit::Samples);
        options.choice.frequencyUnit = table.preview().frequencyUnit;
        return readAnnotations(source, options);
    }
}

} // namespace

/// Every format of labels but TextGrid: the tables, which share one parser, and AviaNZ's and BatDetect2's JSON.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzz::allowingRefusal(
        [&] { fuzz::checkRoundTrip(readAsGuessed({fuzz::textOf(data, size), {}}).annotations, size); });
}
