// Times the whole window, from a key or a drag to the repainted screen: EditorBench AUDIO
// AUDIO gets 100,000 segments, in a project of 10,000 recordings and 1,000,000 segments.

#include "engine/audio/AudioReader.h"
#include "engine/compare/Comparison.h"
#include "engine/import/Demo.h"
#include "tests/support/PeakMemory.h"
#include "tests/support/window/Sitting.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int segmentsInAudio = 100'000;
constexpr int recordings = 10'000;
constexpr int segmentsInEachOther = 90;

void makeProject(const QString& path, const QString& audio)
{
    Project project(path, Project::Access::Create);
    const AudioFormat format = AudioReader(audio).format();
    Delta delta;
    for (int i = 1; i <= 9; ++i)
        delta.labels.add({LabelId(i), {}, QString("Species %1").arg(i), {}, 0x30a0e0U + 0x180000U * i, i});
    for (int i = 0; i < recordings; ++i) {
        const auto id = project.newId<RecordingId>();
        delta.recordings.add({.id = id, .path = audio, .format = format, .group = QString::number(i / 20)});
        const int count = i == 0 ? segmentsInAudio : segmentsInEachOther;
        for (Frame step = format.frames / count, n = 0; n < count; ++n) {
            delta.segments.add({.id = project.newId<SegmentId>(),
                                .recording = id,
                                .span = {{n * step, n * step + step / 2}},
                                .label = LabelId(1 + n % 9)});
        }
        if (i % 500 == 0 || i + 1 == recordings)
            project.commit(std::exchange(delta, {}));
    }
}

double millisecondsFor(const std::function<void()>& action)
{
    QElapsedTimer clock;
    clock.start();
    action();
    QCoreApplication::processEvents();
    QGuiApplication::sync();
    return 1e-6 * clock.nsecsElapsed();
}

/// `prepare` is not timed.
void report(const char* name, int repeats, const std::function<void(int)>& action,
            const std::function<void(int)>& prepare = {})
{
    std::vector<double> times;
    for (int i = 0; i < repeats; ++i) {
        if (prepare)
            prepare(i);
        QTest::qWait(40);
        times.push_back(millisecondsFor([&] { action(i); }));
    }
    std::ranges::sort(times);
    std::printf("%-34s %8.1f %8.1f %8.1f\n", name, times[times.size() / 2], times[times.size() * 9 / 10], times.back());
}

void timeSingleSteps(const Sitting& user)
{
    constexpr int repeats = 40;
    const QRect area = user.timeline().spectrogramArea();
    user.press("Ctrl+F");
    report("zoom, all in view", repeats, [&](int i) { user.press(i % 2 == 0 ? "Ctrl+1" : "Ctrl+3"); });
    QWindow* window = user.window().windowHandle();
    const auto at = [&](int x) { return user.timeline().mapTo(&user.window(), area.center() + QPoint(x, 0)); };
    report(
        "end of a drag, all in view", repeats,
        [&](int i) { QTest::mouseRelease(window, Qt::LeftButton, {}, at(9 * i + 8)); },
        [&](int i) {
            QTest::mousePress(window, Qt::LeftButton, {}, at(9 * i));
            QTest::mouseMove(window, at(9 * i + 8));
        });
    report("undo, all in view", repeats, [&](int) { user.press("Ctrl+Z"); });
    user.press("Tab Ctrl+2");
    report("next segment", repeats, [&](int) { user.press("Tab"); });
    report("label by key", repeats, [&](int i) { user.press(QString::number(1 + i % 9)); });
    report("delete, undo", repeats, [&](int i) { user.press(i % 2 == 0 ? "Del" : "Ctrl+Z"); });
    report("scroll", repeats, [&](int) { user.press("PgDown"); });
    report("zoom", repeats, [&](int i) { user.press(i % 8 < 4 ? "Ctrl+3" : "Ctrl+1"); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: EditorBench AUDIO\n", stderr);
        return 2;
    }
    const Scratch scratch;
    const QString path = scratch.path("big.tymbal");
    makeProject(path, QFileInfo(QApplication::arguments()[1]).absoluteFilePath());
    const Sitting user(scratch, {1600, 860});

    std::printf("%-34s %8s %8s %8s\n", "milliseconds", "median", "90%", "worst");
    report("open the project", 1, [&](int) {
        user.window().projects().open({path});
        awaitEdits(user.document());
    });
    std::ignore = QTest::qWaitFor([&] { return user.timeline().isComplete(); }, 120'000);
    timeSingleSteps(user);

    std::puts("While models train:");
    const auto train = [demo = ensureDemoProject(scratch.path("demo"), {})](const Progress& progress) {
        const Dataset dataset = prepareDataset(demo, {}, progress);
        while (!progress.cancelled())
            compare(dataset, {{{"mfcc"}}, {{"rf", {{"trees", 2000}}}, {"svm"}}}, progress.part(0));
        return 0;
    };
    const Progress training = user.bench().jobs.start("Training", train, [](int) {});
    timeSingleSteps(user);
    training.cancel();
    user.settle();

    std::puts("On all 100,000 at once:");
    report("select all, select none", 4, [&](int i) { user.press(i % 2 == 0 ? "Ctrl+A" : "Esc"); });
    user.press("Ctrl+A");
    report("label all", 3, [&](int i) { user.press(QString::number(1 + i)); });
    report("undo that", 3, [&](int) { user.press("Ctrl+Z"); });
    report("leave the recording, come back", 4, [&](int i) { user.press(i % 2 == 0 ? "Alt+Down" : "Alt+Up"); });
    std::puts("Among 10,000 recordings:");
    report("next recording", 20, [&](int) { user.press("Alt+Down"); });
    report("mark as finished, go on", 20, [&](int) { user.press("Ctrl+Return"); });
    user.press("Ctrl+K");
    report("search, a letter", 3, [&](int) { user.type("1"); });

    std::printf("Peak memory: %d MB\n", test::peakMegabytes());
}
