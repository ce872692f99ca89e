#include "widgets/timeline/TimelineView.h"

#include "engine/audio/AudioWriter.h"
#include "engine/core/data/LabelTree.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/sounds/Tones.h"

#include <QShortcut>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace tymbal;
using Tool = TimelineView::Tool;

namespace {

constexpr int rate = 48000;
constexpr SegmentId region{1}, echeme{2}, first{3}, second{4}, third{5}, box{6};
constexpr int regionLane = 0, echemeLane = 1, syllableLane = 2;

Frame framesOf(double seconds)
{
    return toFrames(seconds, rate);
}

FrameRange rangeOf(double start, double end)
{
    return {framesOf(start), framesOf(end)};
}

} // namespace

class TimelineViewTest : public QObject {
    Q_OBJECT

    Recording record(const QString& name, const std::vector<float>& samples, int sampleRate = rate, int channels = 1)
    {
        writeWav(m_folder.filePath(name), samples, sampleRate, {.channels = channels});
        return {.path = m_folder.filePath(name), .format = {sampleRate, channels, std::ssize(samples) / channels}};
    }

    QImage finishedPicture()
    {
        return m_view->isComplete() || QSignalSpy(m_view.get(), &TimelineView::completed).wait(30000)
                   ? m_view->grab().toImage()
                   : QImage();
    }

    QImage pictureOf(const Recording& recording)
    {
        m_view->setSegments(nullptr, nullptr);
        m_view->setRecording(&recording);
        return finishedPicture();
    }

    QPoint at(double seconds, double hz = 20000) const { return m_view->positionOf(framesOf(seconds), hz); }
    QPoint inLane(double seconds, int lane) const { return {at(seconds).x(), m_view->laneArea(lane).center().y()}; }
    void click(QPoint point, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(m_view.get(), Qt::LeftButton, keys, point);
    }

    void hold(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mousePress(m_view.get(), button, {}, from);
        QTest::mouseMove(m_view.get(), (from + to) / 2);
        QTest::mouseMove(m_view.get(), to);
    }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        hold(from, to, button);
        QTest::mouseRelease(m_view.get(), button, {}, to);
    }

    void turnWheel(QPoint point, int notches, Qt::KeyboardModifiers keys)
    {
        QWheelEvent event(point, point, {}, {0, 120 * notches}, {}, keys, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_view.get(), &event);
    }

    /// To within a pixel and a half.
    bool near(FrameRange range, double start, double end) const
    {
        const double slack = 1.5 * m_view->visibleRange().length() / m_view->spectrogramArea().width();
        return std::abs(range.start - framesOf(start)) <= slack && std::abs(range.end - framesOf(end)) <= slack;
    }

    static bool near(const std::optional<Band>& band, double lowHz, double highHz)
    {
        return band && std::abs(band->lowHz - lowHz) < 120 && std::abs(band->highHz - highHz) < 120;
    }

    QTemporaryDir m_folder;
    Recording m_recording;
    LabelTree m_labels;
    SegmentList m_segments;
    std::unique_ptr<TimelineView> m_view;
    std::vector<Span> m_drawn;
    std::vector<std::vector<std::pair<SegmentId, Span>>> m_reshaped;
    SegmentIds m_picked;
    QString m_readout;

private slots:
    /// Ten seconds with a 6 kHz tone from 8 s to 9 s.
    void initTestCase()
    {
        std::vector<float> samples(10 * rate);
        std::ranges::copy(test::tone(6000, rate, 1, 0.1), &samples[8 * rate]);
        m_recording = record("tone.wav", samples);
        m_labels.apply({.after = {{.id = LabelId{1}, .name = "Gryllus campestris", .colour = 0x2080f0}}});
    }

    void init()
    {
        m_segments =
            SegmentList({{.id = region, .span = {rangeOf(1, 5)}, .tier = tiers::region},
                         {.id = echeme, .span = {rangeOf(2, 4)}, .tier = tiers::echeme, .label = LabelId{1}},
                         {.id = first, .span = {rangeOf(2, 2.4)}, .label = LabelId{1}},
                         {.id = second, .span = {rangeOf(2.8, 3.2)}, .label = LabelId{1}, .status = Status::Proposed},
                         {.id = third, .span = {rangeOf(3.6, 4)}},
                         {.id = box, .span = {rangeOf(6, 7), allChannels, Band{4000, 10000}}}});
        m_view = std::make_unique<TimelineView>();
        m_view->resize(750, 480);
        m_view->setRecording(&m_recording);
        m_view->setSegments(&m_segments, &m_labels);
        m_drawn.clear();
        m_reshaped.clear();
        m_picked.clear();
        connect(m_view.get(), &TimelineView::spanDrawn, this, [this](const Span& span) { m_drawn.push_back(span); });
        connect(m_view.get(), &TimelineView::segmentsReshaped, this,
                [this](const auto& all) { m_reshaped.push_back(all); });
        connect(m_view.get(), &TimelineView::segmentsPicked, this, [this](const SegmentIds& ids) { m_picked = ids; });
        connect(m_view.get(), &TimelineView::readoutChanged, this, [this](const QString& text) { m_readout = text; });
        m_view->show();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
    }

    void cleanup() { m_view.reset(); }

    void aToneShowsWhereItIsOnEitherAxis()
    {
        for (const bool logarithmic : {false, true}) {
            m_view->setDisplaySettings({.logFrequency = logarithmic});
            const QImage picture = finishedPicture();
            QVERIFY(qGray(picture.pixel(at(8.5, 6000))) > 200);
            QVERIFY(qGray(picture.pixel(at(8.5, 9000))) < 60);
            QVERIFY(qGray(picture.pixel(at(7.5, 6000))) < 20);
        }
        QTest::mouseMove(m_view->windowHandle(), at(8.5, 6000));
        QVERIFY2(m_readout.contains(QRegularExpression("^8\\.[45]\\d s +[56]\\.\\d+ kHz +−2[0-3] dB$")),
                 qPrintable(m_readout));
    }

    void aManualRangeSetsTheShades()
    {
        m_view->setVisibleBand({5000, 7000});
        m_view->setDisplaySettings({.windowSize = 256,
                                    .automaticRange = false,
                                    .floorDb = -30,
                                    .ceilingDb = -10,
                                    .colourMap = ColourMap::Chalk});
        // Half-way from a lightness of 0.1 to 1 is this grey.
        QVERIFY(std::abs(qGray(finishedPicture().pixel(at(8.5, 6000))) - 113) < 4);
    }

    void everyClickInALongRecordingIsVisible()
    {
        std::vector<float> samples(120 * rate);
        std::vector<Frame> clicks{0, std::ssize(samples) - 96};
        Random random(1);
        for (int i = 1; i < 40; ++i)
            clicks.push_back(i * 3 * rate + random.below(rate));
        for (const Frame frame : clicks)
            std::ranges::copy(test::tone(9000, rate, 0.002), &samples[frame]);
        const Recording recording = record("clicks.wav", samples);
        pictureOf(recording);
        m_view->setCursorFrame(2 * rate);
        const QImage picture = finishedPicture();
        const QRect area = m_view->spectrogramArea();
        for (const Frame frame : clicks) {
            const QPoint point = m_view->positionOf(frame, 9000);
            int brightest = 0;
            for (int x = std::max(point.x() - 1, area.left()); x <= std::min(point.x() + 1, area.right()); ++x)
                brightest = std::max(brightest, qGray(picture.pixel(x, point.y())));
            QVERIFY2(brightest > 180, qPrintable(QString::number(frame)));
        }
    }

    void aHundredPulsesASecondStayApartAtAnyRate()
    {
        for (const int sampleRate : {8000, 44100, 500000}) {
            std::vector<float> samples = test::tone(sampleRate / 5.0, sampleRate, 1);
            Random random(1);
            for (int i = 0; i < sampleRate; ++i)
                samples[i] = samples[i] * (i % (sampleRate / 100) < sampleRate / 300) + random.uniform(-0.01, 0.01);
            const QImage picture = pictureOf(record(QString("pulses-%1.wav").arg(sampleRate), samples, sampleRate));
            QCOMPARE(m_view->visibleBand(), (Band{0, sampleRate / 2.0}));
            const auto greyAt = [&](double seconds) {
                return qGray(picture.pixel(m_view->positionOf(toFrames(seconds, sampleRate), sampleRate / 5.0)));
            };
            for (int pulse = 10; pulse < 90; ++pulse)
                QVERIFY(greyAt(pulse * 0.01 + 0.0017) > greyAt(pulse * 0.01 + 0.006) + 40);
        }
    }

    void flatteningDimsAHumButNotASong()
    {
        std::vector<float> samples = test::tone(3000, rate, 2, 0.1);
        Random random(1);
        for (float& sample : samples)
            sample += static_cast<float>(random.uniform(-0.001, 0.001));
        std::ranges::transform(test::tone(12000, rate, 0.3, 0.05), samples, samples.begin(), std::plus());
        QVERIFY(qGray(pictureOf(record("hum.wav", samples)).pixel(at(1, 3000))) > 200);
        m_view->setDisplaySettings({.flattenNoise = true});
        const QImage picture = finishedPicture();
        QVERIFY(qGray(picture.pixel(at(1, 3000))) < 40);
        QVERIFY(qGray(picture.pixel(at(0.15, 12000))) > 200);
    }

    void aChannelShowsItsOwnSoundAndSegments()
    {
        std::vector<float> samples;
        for (const float sample : test::tone(6000, rate, 3))
            samples.insert(samples.end(), {0, sample});
        pictureOf(record("stereo.wav", samples, rate, 2));
        m_segments = SegmentList({{.id = first, .span = {rangeOf(2, 2.5), 1}}});
        m_view->setSegments(&m_segments, nullptr);
        for (const int channel : {0, 1}) {
            m_view->setChannel(channel);
            QCOMPARE(qGray(finishedPicture().pixel(at(1, 6000))) > 200, channel == 1);
            click(at(2.2));
            QCOMPARE(m_picked.contains(first), channel == 1);
            drag(at(0.5), at(1));
            QCOMPARE(m_drawn.back().channel, channel);
        }
    }

    void oldTilesStandInWhileNewOnesCome()
    {
        finishedPicture();
        m_view->setVisibleRange(rangeOf(8.4, 8.6));
        QVERIFY(!m_view->isComplete());
        QVERIFY(qGray(m_view->grab().toImage().pixel(at(8.5, 6000))) > 200);
    }

    void theSamePictureComesWhateverWentBefore()
    {
        m_view->setVisibleRange(rangeOf(7.9, 8.2));
        const QImage direct = finishedPicture();
        const Recording other = record("other.wav", test::tone(15000, rate, 0.01));
        Random random(5);
        for (int step = 0; step < 150; ++step) {
            if (step % 25 == 0)
                m_view->setRecording(step % 50 == 0 ? &other : &m_recording);
            turnWheel({random.below(750), random.below(480)}, random.below(21) - 8,
                      Qt::KeyboardModifiers::fromInt(random.below(4) * Qt::ShiftModifier));
            m_view->setDisplaySettings(
                {.windowSize = step % 3 ? 0 : 32 << random.below(8), .logFrequency = step % 4 == 0});
            QApplication::processEvents();
            QVERIFY(m_view->visibleRange().length() >= 16 && m_view->visibleBand().widthHz() > 0);
        }
        m_view->setDisplaySettings({});
        m_view->fitAmplitude();
        m_view->setVisibleBand({0, 1e6});
        m_view->setVisibleRange(rangeOf(7.9, 8.2));
        QCOMPARE(finishedPicture(), direct);
    }

    void aRecordingOfOneFrameShows()
    {
        QVERIFY(!pictureOf(record("one.wav", {0.5})).isNull());
        m_view->zoomTime(2);
        QCOMPARE(m_view->visibleRange(), (FrameRange{0, 1}));
        m_view->setRecording(nullptr);
        drag({200, 300}, {400, 300});
        QVERIFY(m_drawn.empty() && !finishedPicture().isNull());
    }

    void missingAudioIsReportedOnceAndSegmentsStillShow()
    {
        const QSignalSpy failed(m_view.get(), &TimelineView::failed);
        const Recording missing{.path = m_folder.filePath("gone.wav"), .format = m_recording.format};
        m_view->setRecording(&missing);
        QCOMPARE(finishedPicture().pixel(inLane(3.9, echemeLane)), 0xff2080f0);
        QCOMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("gone.wav"));
    }

    void proposedAndUnlabelledSegmentsLookDifferent()
    {
        const QImage picture = finishedPicture();
        QCOMPARE(picture.pixel(inLane(2.2, syllableLane)), 0xff2080f0);
        QVERIFY(picture.pixelColor(inLane(3, syllableLane)).lightness() > 200);
        QVERIFY(picture.pixelColor(inLane(3.8, syllableLane)).saturation() < 40);
    }

    void aBoxIsNamedWhereAnotherSingerSharesItsTime()
    {
        const Segment cricket{.id = box, .span = {rangeOf(2, 6), allChannels, Band{4000, 6000}}, .label = LabelId{1}};
        const auto aboveItWith = [&](FrameRange other) {
            m_segments = SegmentList({cricket, {.id = region, .span = {other, allChannels, Band{14000, 16000}}}});
            m_view->segmentsChanged();
            return finishedPicture().pixel(at(2, 6000) + QPoint(2, -5));
        };
        QCOMPARE(aboveItWith(rangeOf(3, 7)), 0xff2080f0);
        QCOMPARE_LT(qGray(aboveItWith(rangeOf(6, 7))), 20);
    }

    void oneShortSegmentAmongThousandsKeepsItsPixel()
    {
        std::vector<Segment> many{{.id = first, .span = {{framesOf(7), framesOf(7) + 1}}, .label = LabelId{1}}};
        for (int i = 0; i < 20000; ++i)
            many.push_back({.id = static_cast<SegmentId>(10 + i), .span = {{i * 10, i * 10 + 5}}});
        m_segments = SegmentList(many);
        m_view->segmentsChanged();
        const QImage picture = finishedPicture();
        QCOMPARE(picture.pixel(inLane(7, 0)), 0xff2080f0);
        QVERIFY(qGray(picture.pixel(at(2))) < 20);
        click(at(7) + QPoint(2, 0));
        QCOMPARE(m_picked, SegmentIds{first});
    }

    void aDragDrawsEvenInsideASelectedSegment()
    {
        m_view->setSelectedSegments({region});
        drag(at(1.8), at(1.3, 8000));
        QCOMPARE(m_drawn.size(), 1U);
        QVERIFY(near(m_drawn[0].range, 1.3, 1.8) && !m_drawn[0].band && m_reshaped.empty());

        m_view->setTool(Tool::DrawBox);
        drag(at(4.2, 12000), at(4.7, 3000));
        QVERIFY(near(m_drawn.at(1).range, 4.2, 4.7) && near(m_drawn[1].band, 3000, 12000));
        QVERIFY(m_readout.contains("ms") && m_readout.contains("kHz"));
    }

    void escapeAbandonsADragBeforeAnyShortcut()
    {
        const QShortcut shortcut(Qt::Key_Escape, m_view.get());
        const QSignalSpy activated(&shortcut, &QShortcut::activated);
        for (const Tool tool : {Tool::Draw, Tool::Select}) {
            m_view->setTool(tool);
            hold(at(7.5), at(9));
            QTest::keyClick(m_view->windowHandle(), Qt::Key_Escape);
            QTest::mouseRelease(m_view.get(), Qt::LeftButton, {}, at(9));
        }
        QVERIFY(m_drawn.empty() && !m_view->selection() && activated.empty());
        QTest::keyClick(m_view->windowHandle(), Qt::Key_Escape);
        QCOMPARE(activated.size(), 1);
    }

    void clicksPickEveryTier()
    {
        for (const auto& [point, id] : {std::pair(at(2.2), first),
                                        {at(2.6), echeme},
                                        {at(1.5), region},
                                        {inLane(2.2, regionLane), region},
                                        {inLane(2.2, echemeLane), echeme},
                                        {at(6.5, 7000), box}}) {
            click(point);
            QCOMPARE(m_picked, SegmentIds{id});
        }
        click(at(6.5));
        QVERIFY(m_picked.empty() && near({m_view->cursorFrame(), 0}, 6.5, 0));

        click(at(2.2));
        click(at(3.8), Qt::ShiftModifier);
        QCOMPARE(m_picked, (SegmentIds{first, second, third}));
        click(at(3), Qt::ControlModifier);
        click(at(1.5), Qt::ControlModifier);
        QCOMPARE(m_picked, (SegmentIds{region, first, third}));
    }

    void aDoubleClickActivatesAndAMenuPicks()
    {
        const QSignalSpy activated(m_view.get(), &TimelineView::segmentActivated);
        const QSignalSpy menus(m_view.get(), &TimelineView::contextMenuRequested);
        QTest::mouseDClick(m_view.get(), Qt::LeftButton, {}, at(3));
        QCOMPARE(activated.at(0).at(0).value<SegmentId>(), second);
        QContextMenuEvent event(QContextMenuEvent::Mouse, at(2.2), {11, 22});
        QApplication::sendEvent(m_view.get(), &event);
        QCOMPARE(m_picked, SegmentIds{first});
        QCOMPARE(menus.at(0).at(0).toPoint(), QPoint(11, 22));
    }

    void aSelectingDragPicksWhatIsInsideAndShiftExtendsIt()
    {
        m_view->setTool(Tool::Select);
        m_view->setSelectedSegments({region});
        drag(at(1.8), at(3.4));
        QVERIFY(near(m_view->selection()->range, 1.8, 3.4) && !m_view->selection()->band && m_reshaped.empty());
        QCOMPARE(m_picked, (SegmentIds{first, second}));
        click(at(4.5), Qt::ShiftModifier);
        QVERIFY(near(m_view->selection()->range, 1.8, 4.5));
        QCOMPARE(m_picked, (SegmentIds{echeme, first, second, third}));
        drag(at(5.5, 22000), at(7.5, 14000));
        QVERIFY(near(m_view->selection()->band, 14000, 22000) && m_picked.empty());
    }

    void theRulerSelectsWithAnyTool()
    {
        const int y = m_view->overviewArea().bottom() + 10;
        drag({at(8).x(), y}, {at(9).x(), y});
        QVERIFY(near(m_view->selection()->range, 8, 9) && m_drawn.empty());
    }

    void barsMoveTogetherAndStopAtTheStart()
    {
        m_view->setSelectedSegments({first, third});
        drag(inLane(3.8, syllableLane), inLane(0.2, syllableLane));
        QCOMPARE(m_reshaped.size(), 1U);
        QCOMPARE(m_reshaped[0],
                 (decltype(m_reshaped)::value_type{{third, {rangeOf(1.6, 2)}}, {first, {rangeOf(0, 0.4)}}}));
        QCOMPARE(m_segments.find(first)->span.range, rangeOf(2, 2.4));
    }

    void edgesAndCornersResize()
    {
        drag(inLane(5, regionLane), inLane(5.5, regionLane));
        QVERIFY(near(m_reshaped.at(0).at(0).second.range, 1, 5.5));
        drag(at(1), at(9));
        QCOMPARE(m_reshaped.at(1).at(0).second.range, (FrameRange{framesOf(5) - 1, framesOf(5)}));

        m_view->setSelectedSegments({box});
        drag(at(7, 10000), at(7.5, 15000));
        const Span resized = m_reshaped.at(2).at(0).second;
        QVERIFY(near(resized.range, 6, 7.5) && near(resized.band, 4000, 15000));
        m_view->setTool(Tool::Select);
        drag(at(6.5, 7000), at(7.5, 500));
        const Span moved = m_reshaped.at(3).at(0).second;
        QVERIFY(near(moved.range, 7, 8) && near(moved.band, 0, 6000));
    }

    void aChangeOfSegmentsAbandonsTheirDrag()
    {
        hold(inLane(3, regionLane), inLane(4, regionLane));
        m_segments = {};
        m_view->segmentsChanged();
        QTest::mouseRelease(m_view.get(), Qt::LeftButton, {}, at(4));
        QVERIFY(m_reshaped.empty() && m_drawn.empty());
    }

    void drawnEdgesSnapToTheSound()
    {
        m_view->setSnapping(true);
        drag(at(7.9), at(8.92));
        QTRY_COMPARE(m_drawn.size(), 1U);
        // The rule's envelope of a long sound is averaged over 3 ms.
        QCOMPARE_LE(std::abs(m_drawn[0].range.start - framesOf(8)), framesOf(0.002));
        QCOMPARE_LE(std::abs(m_drawn[0].range.end - framesOf(9)), framesOf(0.002));
    }

    void draggingPastAnEdgeScrolls()
    {
        m_view->setVisibleRange(rangeOf(7.5, 8.5));
        const QPoint outside = at(8.5) + QPoint(80, 0);
        hold(at(8), outside);
        QTRY_VERIFY(m_view->visibleRange().end > framesOf(8.7));
        QTest::mouseRelease(m_view.get(), Qt::LeftButton, {}, outside);
        QVERIFY(near(m_drawn.at(0).range, 8, toSeconds(m_view->visibleRange().end, rate)));
    }

    void theWheelZoomsAboutThePointerAndScrolls()
    {
        const QPoint pointer = at(3, 6000);
        turnWheel(pointer, 4, Qt::ControlModifier);
        turnWheel(pointer, 3, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(m_view->visibleRange().length() < 3 * rate && m_view->visibleBand().widthHz() < 10000);
        QVERIFY((at(3, 6000) - pointer).manhattanLength() <= 4);
        for (const Qt::KeyboardModifier key : {Qt::NoModifier, Qt::ShiftModifier}) {
            const FrameRange before = m_view->visibleRange();
            turnWheel(pointer, -1, key);
            QVERIFY(m_view->visibleRange().start > before.start && m_view->visibleRange().length() == before.length());
        }
        turnWheel({5, pointer.y()}, -20, {});
        QCOMPARE(m_view->visibleBand(), m_recording.format.fullBand());
        turnWheel(pointer, 60, Qt::ControlModifier);
        QCOMPARE(m_view->visibleRange().length(), 16);
        turnWheel(pointer, -60, Qt::ControlModifier);
        QCOMPARE(m_view->visibleRange(), m_recording.format.whole());
    }

    void theOverviewAndTheMiddleButtonMoveTheView()
    {
        const QRect strip = m_view->overviewArea();
        const auto over = [&](double seconds) {
            return QPoint(strip.left() + qRound(seconds / 10 * strip.width()), strip.center().y());
        };
        const auto shows = [this](double start, double end) {
            const FrameRange range = m_view->visibleRange();
            return std::abs(range.start - framesOf(start)) < 1500 && std::abs(range.end - framesOf(end)) < 1500;
        };
        m_view->setVisibleRange(rangeOf(1, 3));
        drag(over(1.5), over(2.5));
        QVERIFY(shows(2, 4));
        click(over(7));
        QVERIFY(shows(6, 8));
        drag(over(6), over(5));
        QVERIFY(shows(5, 8));
        drag(at(6), at(7), Qt::MiddleButton);
        QVERIFY(shows(4, 7) && m_drawn.empty());
    }

    void revealAndThePlayheadTurnThePage()
    {
        m_view->setVisibleRange(rangeOf(1, 3));
        m_view->reveal(rangeOf(2, 2.5));
        QCOMPARE(m_view->visibleRange(), rangeOf(1, 3));
        m_view->reveal(rangeOf(6, 7));
        QCOMPARE(m_view->visibleRange(), rangeOf(5.5, 7.5));
        m_view->reveal(rangeOf(2, 6));
        QCOMPARE(m_view->visibleRange(), rangeOf(1.5, 6.5));
        m_view->setPlayhead(framesOf(0.5));
        QVERIFY(m_view->visibleRange().contains(framesOf(0.5)));
        m_view->setFollowPlayhead(false);
        m_view->setPlayhead(framesOf(9));
        QVERIFY(!m_view->visibleRange().contains(framesOf(9)));
    }
};

QTEST_MAIN(TimelineViewTest)
#include "TimelineViewTest.moc"
