#include "engine/core/data/SegmentList.h"

#include "engine/core/numeric/Random.h"

#include <QTest>

#include <map>

using namespace tymbal;

class SegmentListTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsAgreeWithAPlainMap()
    {
        Random random(1);
        SegmentList list;
        std::map<SegmentId, Segment> truth;
        const auto anyRange = [&] {
            const Frame start = random.below(1000);
            return FrameRange{start, start + random.below(random.below(10) == 0 ? 600 : 20)};
        };
        for (int step = 0; step < 300; ++step) {
            SegmentIds touched;
            for (int count = step % 5 == 0 ? 40 : 2; count > 0; --count)
                touched.insert(SegmentId(1 + random.below(150)));
            Changes<Segment> changes;
            for (const SegmentId id : touched) {
                if (step % 3 == 0 && truth.contains(id)) {
                    changes.remove(truth[id]);
                    truth[id].label = LabelId(step);
                    changes.add(truth[id]);
                    continue;
                }
                if (auto old = truth.extract(id))
                    changes.remove(old.mapped());
                if (random.below(3) > 0)
                    changes.add(truth[id] = {.id = id, .span = {anyRange()}});
            }
            list.apply(changes);

            QCOMPARE(list.size(), std::ssize(truth));
            QVERIFY(std::ranges::is_sorted(list, {}, [](const Segment& s) { return s.span.range.start; }));
            const FrameRange view = anyRange();
            SegmentIds expected;
            for (const auto& [id, segment] : truth) {
                QVERIFY(list.find(id) && *list.find(id) == segment);
                if (segment.span.range.start <= view.end && segment.span.range.end >= view.start)
                    expected.insert(id);
            }
            SegmentIds visited;
            list.forEachIn(view, [&](const Segment& segment) { visited.insert(segment.id); });
            QVERIFY(visited == expected);
        }
        QCOMPARE(list.indexOf(SegmentId(999)), -1);
    }
};

QTEST_GUILESS_MAIN(SegmentListTest)
#include "SegmentListTest.moc"
