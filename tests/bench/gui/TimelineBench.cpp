// How fast the timeline shows a recording, and repaints with 100,000 segments: TimelineBench AUDIO [FILTER]
// "GUI" is the processor time of the GUI thread, which other load on the machine disturbs less than it does wall time.
#include "engine/audio/AudioReader.h"
#include "engine/core/data/LabelTree.h"
#include "engine/dsp/SoundFilter.h"
#include "tests/support/PeakMemory.h"
#include "tests/support/ThreadClock.h"
#include "widgets/timeline/TimelineView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>

using namespace tymbal;
using test::threadMilliseconds;

namespace {

constexpr int segmentCount = 100'000;

void waitUntilComplete(TimelineView& view)
{
    while (!view.isComplete())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

/// Echemes of nine syllables each, in runs of one label, with some proposed and some boxed.
SegmentList manySegments(Frame frames, const LabelTree& labels)
{
    const std::vector<LabelId> ids = labels.inOrder();
    std::vector<Segment> segments;
    const Frame step = frames / segmentCount;
    for (int i = 0; i < segmentCount; ++i) {
        const bool echeme = i % 10 == 0;
        const Frame start = (i + echeme) * step;
        segments.push_back({.id = static_cast<SegmentId>(i + 1),
                            .span = {{start, start + (echeme ? 9 * step : step) - step / 3},
                                     allChannels,
                                     i % 30 == 0 ? std::optional(Band{2000, 3500}) : std::nullopt},
                            .tier = echeme ? tiers::echeme : tiers::syllable,
                            .label = ids[i / 20 % ids.size()],
                            .status = i / 70 % 3 == 0 ? Status::Proposed : Status::Confirmed});
    }
    return SegmentList(std::move(segments));
}

/// Times `act` and the repaint that follows. Before each, `prepare` runs and the picture is left to finish.
void measure(
    TimelineView& view, const char* name, const std::function<void(int)>& act,
    const std::function<void(int)>& prepare = [](int) {})
{
    constexpr int repeats = 30;
    std::vector<double> wall;
    std::vector<double> gui;
    for (int i = 0; i < repeats; ++i) {
        waitUntilComplete(view);
        prepare(i);
        QElapsedTimer timer;
        timer.start();
        const double before = threadMilliseconds();
        act(i);
        QApplication::sendPostedEvents(&view, QEvent::UpdateRequest);
        gui.push_back(threadMilliseconds() - before);
        wall.push_back(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(wall);
    std::ranges::sort(gui);
    std::printf("  %-22s wall %6.2f ms median %6.2f worst   GUI %6.2f ms median %6.2f worst\n", name, wall[repeats / 2],
                wall.back(), gui[repeats / 2], gui.back());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc < 2 || argc > 3 || !SoundFilter::fromText(argv[2])) {
        std::fputs("Usage: TimelineBench AUDIO [FILTER, such as 2000-]\n", stderr);
        return 2;
    }
    Recording recording{.path = argv[1], .format = AudioReader(argv[1]).format()};
    setFilterOf(recording, SoundFilter::fromText(argv[2]).value_or(SoundFilter()));
    TimelineView view;
    view.resize(1400, 700);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        return 1;

    QElapsedTimer timer;
    timer.start();
    const std::clock_t before = std::clock();
    view.setRecording(&recording);
    waitUntilComplete(view);
    std::printf("Finished picture of %.0f s at %d Hz: %.3f s wall, %.3f s of processor time\n",
                recording.format.seconds(), recording.format.sampleRate, timer.nsecsElapsed() / 1e9,
                static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);

    LabelTree labels;
    for (const char* name : {"Gryllus campestris", "Tettigonia viridissima", "Nemobius sylvestris"})
        labels.apply({.after = {labels.draft(name)}});
    const Frame frames = recording.format.frames;
    SegmentList segments = manySegments(frames, labels);
    view.setSegments(&segments, &labels);
    SegmentIds all;
    for (const Segment& segment : segments)
        all.insert(segment.id);

    for (const int inView : {segmentCount * 19 / 20, 5000, 400, 100, 10}) {
        std::printf("%d of %d segments in view\n", inView, segmentCount);
        const Frame length = frames / segmentCount * inView;
        view.setVisibleRange({(frames - length) / 2, (frames + length) / 2});
        measure(view, "scroll", [&](int i) { view.scrollBy(inView > 5000 && i % 2 ? -0.02 : 0.02); });
        measure(view, "zoom", [&](int i) { view.zoomTime(i % 2 ? 1 / 1.4 : 1.4); });
        const auto moveOne = [&](int i) {
            Segment moved = segments[segmentCount / 2];
            moved.span.range.end += i % 2 ? -1 : 1;
            segments.apply({{segments[segmentCount / 2]}, {moved}});
        };
        measure(view, "edit", [&](int) { view.segmentsChanged(); }, moveOne);
        measure(view, "select all or none",
                [&, none = SegmentIds()](int i) { view.setSelectedSegments(i % 2 ? none : all); });
        measure(view, "move the playhead",
                [&](int i) { view.setPlayhead(view.visibleRange().start + i * length / 100); });
    }

    timer.restart();
    view.setRecording(nullptr);
    std::printf("Closing the recording: %.2f ms. Peak memory: %d MB\n", timer.nsecsElapsed() / 1e6,
                test::peakMegabytes());
}
