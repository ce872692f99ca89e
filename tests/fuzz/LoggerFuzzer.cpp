#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/store/logger/TemperatureLog.h"
#include "tests/fuzz/Answering.h"
#include "tests/fuzz/Fuzzing.h"

using namespace tymbal;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzz::allowingRefusal([&] {
        const TextFile file = fuzz::textOf(data, size);
        for (LoggerAnswers answers{.years = {2024}};;) {
            try {
                const std::vector<TemperatureLog::Reading> readings = readTemperatureLog(file, answers).readings;
                if (readings.empty() || !std::ranges::is_sorted(readings, {}, &TemperatureLog::Reading::seconds) ||
                    !std::ranges::all_of(readings, isBelievable, &TemperatureLog::Reading::celsius))
                    qFatal("Readings that are missing, out of order or impossible");
                return;
            } catch (const LoggerQuestion& question) {
                if (!(answers.*question.topic()).isEmpty())
                    qFatal("Asked twice: %s", question.what());
                answers.*question.topic() = question.choices().at(size % question.choices().size()).answer;
            } catch (const ColumnQuestion& question) {
                fuzz::answer(question, answers.columns, size);
            }
        }
    });
}
