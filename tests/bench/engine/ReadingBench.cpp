// The processor time that reading takes: ReadingBench AUDIO...
#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"

#include <cstdio>
#include <ctime>
#include <functional>

using namespace tymbal;

int main(int argc, char** argv)
{
    const std::span<char*> paths(argv + 1, argc - 1);
    std::vector<float> samples(65536);
    const auto measure = [&](const char* name, const std::function<void(AudioReader&)>& work) {
        const std::clock_t start = std::clock();
        for (const char* path : paths) {
            AudioReader reader(path);
            work(reader);
        }
        std::printf("%-36s %8.3f s\n", name, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    };
    const auto readWindow = [&](AudioReader& reader, Frame start) {
        samples.resize(reader.format().sampleRate / 10);
        reader.read(start, allChannels, samples);
    };

    measure("open", [](AudioReader&) {});
    measure("read everything", [&](AudioReader& reader) {
        for (Frame start = 0; start < reader.format().frames; start += std::ssize(samples))
            reader.read(start, allChannels, samples);
    });
    measure("read 0.1 s of every 0.25 s", [&](AudioReader& reader) {
        for (Frame start = 0; start < reader.format().frames; start += reader.format().sampleRate / 4)
            readWindow(reader, start);
    });
    measure("read 0.1 s at 20 random places", [&](AudioReader& reader) {
        Random random(1);
        for (int i = 0; i < 20; ++i)
            readWindow(reader, random.below(reader.format().frames));
    });
}
