// Milliseconds for each gesture on a map of 32 classes, with the repaint that follows: ExploreBench AUDIO [POINTS]
// Every point is a piece of AUDIO. Each time is the median of 41, in processor time of the GUI thread.
#include "app/gui/explore/SelectionPanel.h"
#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Random.h"
#include "engine/explore/SoundMap.h"
#include "tests/support/ThreadClock.h"
#include "widgets/explore/MapView.h"

#include <QApplication>
#include <QBoxLayout>
#include <QTest>

#include <cstdio>

using namespace tymbal;

namespace {

constexpr int classCount = 32;

void measure(const char* name, const std::function<void(int)>& act)
{
    std::vector<double> times;
    for (int i = 0; i < 41; ++i) {
        const double start = test::threadMilliseconds();
        act(i);
        QApplication::processEvents();
        times.push_back(test::threadMilliseconds() - start);
        QTest::qWait(10);
    }
    std::ranges::sort(times);
    std::printf("%-28s %6.2f ms\n", name, times[times.size() / 2]);
}

/// A class in each of a few hundred clumps.
std::vector<Place> fill(SoundMap& map, Collection& collection, const Recording& recording, int count)
{
    Random random(1);
    std::vector<Place> places;
    Place middle;
    for (int i = 0; i < classCount; ++i)
        collection.labels.apply({.after = {collection.labels.draft(QString("Species %1").arg(i))}});
    for (int i = 0; i < count; ++i) {
        if (i % 150 == 0) {
            middle = {static_cast<float>(random.uniform(0, 100)), static_cast<float>(random.uniform(0, 100))};
            map.dataset.sounds.push_back({recording});
            map.items.push_back({.label = LabelId(1 + random.below(classCount))});
        }
        const Frame length = recording.format.sampleRate / 10;
        const Frame start = random.below(std::max<Frame>(1, recording.format.frames - length));
        map.points.push_back({{{start, start + length}}, i / 150, i / 150});
        places.push_back(
            {static_cast<float>(random.normal(middle.x, 2)), static_cast<float>(random.normal(middle.y, 2))});
    }
    return places;
}

void timeGestures(MapView& view)
{
    QWindow* window = view.window()->windowHandle();
    const auto onCircle = [&](int step) {
        return view.rect().center() + QLineF::fromPolar(280, 9 * step).p2().toPoint();
    };
    measure("hover", [&](int i) { QTest::mouseMove(window, view.positionOf(i).toPoint()); });
    QTest::mousePress(window, Qt::LeftButton, {}, onCircle(-1));
    measure("lasso, drawing", [&](int i) { QTest::mouseMove(window, onCircle(i)); });
    QTest::mouseRelease(window, Qt::LeftButton, {}, onCircle(0));
    std::printf("(%zu points lassoed)\n", view.scene().selection.size());
    measure("lasso, closing, with tiles", [&](int i) {
        view.select(view.scene().pointsIn(QRectF(100 + i, 100, 500, 480), view.size(), view.toPixels()));
    });
    view.select({});
    view.zoomBy(1.3);
    QTest::mousePress(window, Qt::RightButton, {}, view.rect().center());
    measure("pan", [&](int i) { QTest::mouseMove(window, view.rect().center() + QPoint(i, i)); });
    QTest::mouseRelease(window, Qt::RightButton);
    measure("zoom", [&](int) { view.zoomBy(1.03); });
    view.zoomToFit();
    measure("highlight a class", [&](int i) { view.setHighlighted({i % classCount}); });
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        throw UsageError("usage: ExploreBench AUDIO [POINTS]");
    SoundMap map;
    Collection collection;
    const Recording recording{.path = arguments[1], .format = AudioReader(arguments[1]).format()};
    const std::vector<Place> places =
        fill(map, collection, recording, std::max(10'000, arguments.value(2, "50000").toInt()));
    const auto tileOf = [&](int point) { return SoundTile{recording.path, map.points[point].span, "Species"}; };

    QWidget window;
    auto* view = new MapView(tileOf);
    auto* panel = new SelectionPanel(tileOf);
    auto* row = new QHBoxLayout(&window);
    row->setContentsMargins({});
    row->addWidget(view, 1);
    row->addWidget(panel);
    QObject::connect(view, &MapView::selectionChanged, panel, [&] { panel->setPoints(&map, view->scene().selection); });
    window.resize(1100, 700);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw Error("the window was not shown");
    view->reset(keyFor(map, collection, ColourBy::Label, {}));
    view->setPlaces(places, true);
    timeGestures(*view);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
