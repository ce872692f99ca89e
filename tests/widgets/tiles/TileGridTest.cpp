#include "widgets/tiles/TileGrid.h"

#include "engine/audio/AudioWriter.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/Tones.h"
#include "widgets/tiles/TileModel.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

class TileGridTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 16000;
    Scratch m_scratch;
    QString m_path = m_scratch.path("tone.wav");

    SoundTile tileAt(int row) const { return {m_path, {{row % 20000, row % 20000 + 800}}, QString::number(row)}; }

private slots:
    /// Silent but for 6 kHz from 1 to 1.5 s.
    void initTestCase()
    {
        std::vector<float> samples(std::size_t{30} * rate);
        std::ranges::copy(tone(6000, rate, 0.5), samples.begin() + rate);
        writeWav(m_path, samples, rate);
    }

    void aToneShowsAtItsTimeAndPitch()
    {
        const Thumbnail made = makeThumbnail({m_path, {{rate, 2 * rate}}, {124, 80}, {}, ColourMap::Chalk}, {});
        QCOMPARE(made.image.size(), QSize(124, 80));
        QCOMPARE(qRound(made.span.left() * 124), 12);
        QCOMPARE(qRound(made.span.right() * 124), 112);
        QVERIFY(std::max(qGray(made.image.pixel(40, 19)), qGray(made.image.pixel(40, 20))) > 230);
        for (const QPoint quiet : {QPoint(5, 20), QPoint(90, 20), QPoint(40, 60)})
            QVERIFY(qGray(made.image.pixel(quiet)) < 20);
    }

    void oddSpansAndBandsStillGiveAPicture()
    {
        QCOMPARE(makeThumbnail({m_path, {{0, 1}}, {60, 30}, Band{20000, 40000}}, {}).band, (Band{0, 8000}));
        QCOMPARE(makeThumbnail({m_path, {{0, 99}}, {60, 30}, Band{2000, 40000}}, {}).band, (Band{2000, 8000}));
        QVERIFY(makeThumbnail({m_path, {{0, 30 * rate}}, {60, 30}}, {}).seconds < 1.2 * Thumbnail::longestSeconds);
        VERIFY_HAS(errorOf([&] { makeThumbnail({m_path, {{40 * rate, 41 * rate}}, {60, 30}}, {}); }), "ends before");
    }

    void theStoreIsBoundedAndRemembersFailures()
    {
        int arrivals = 0;
        ThumbnailStore store([&] { ++arrivals; }, 50'000);
        for (int row = 0; row < 20; ++row)
            QVERIFY(!store.find({m_path, tileAt(row).span, {60, 30}}));
        QTRY_COMPARE(arrivals, 20);
        QVERIFY(store.bytes() > 30'000 && store.bytes() <= 50'000);

        const ThumbnailRequest missing{m_scratch.path("gone.wav"), {{0, 99}}, {60, 30}};
        QTRY_VERIFY(store.find(missing));
        VERIFY_HAS(store.find(missing)->problem, "gone.wav");
    }

    void onlyTilesInViewAreMade()
    {
        TileModel model;
        model.setTiles(50'000, [this](int row) { return tileAt(row); });
        TileGrid grid(model);
        grid.resize(600, 300);
        grid.show();
        QVERIFY(QTest::qWaitForWindowExposed(&grid));
        for (int step = 1; step <= 20; ++step) {
            grid.verticalScrollBar()->setValue(step * 5000);
            grid.viewport()->repaint();
            QVERIFY(grid.thumbnails().waiting() > 0 && grid.thumbnails().waiting() <= 16);
        }
        QTRY_COMPARE(grid.thumbnails().waiting(), 0);
        QVERIFY(grid.thumbnails().bytes() > 0 && grid.thumbnails().bytes() < 1'500'000);
    }

    void mouseAndKeysSelectPlayAndOpen()
    {
        TileModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTiles(30, [this](int row) { return tileAt(row); });
        TileGrid grid(model);
        grid.resize(600, 300);
        grid.show();
        QVERIFY(QTest::qWaitForWindowExposed(&grid));
        QSignalSpy played(&grid, &TileGrid::playRequested);
        QSignalSpy opened(&grid, &TileGrid::openRequested);

        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(model.index(3)).center());
        QCOMPARE(played.takeFirst().first().toInt(), 3);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_2, Qt::Key_Space, Qt::Key_Return})
            QTest::keyClick(&grid, key);
        QCOMPARE(played.takeFirst().first().toInt(), 8);
        QCOMPARE(opened.takeFirst().first().toInt(), 8);
        QTest::keyClick(&grid, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(grid.selectedRows(), (std::vector{8, 9}));
        QTest::keyClick(&grid, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(grid.selectedRows().size(), 30U);
    }
};

QTEST_MAIN(TileGridTest)
#include "TileGridTest.moc"
