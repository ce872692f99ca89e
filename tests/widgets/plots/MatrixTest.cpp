#include "tests/widgets/plots/MadeUpComparison.h"
#include "widgets/compare/MatrixDrawing.h"
#include "widgets/compare/MatrixView.h"

#include <QScrollBar>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

class MatrixTest : public QObject {
    Q_OBJECT

private slots:
    void cellsShareOneScaleAndRoundingHidesNoMistake()
    {
        MatrixSheet sheet = madeUpSheet(2);
        Comparison comparison = *sheet.comparison;
        ConfusionMatrix& matrix = comparison.trials[1].perRecording.matrix = ConfusionMatrix(2);
        for (int i = 0; i < 1000; ++i)
            matrix.add(0, i == 0 ? 1 : 0);
        matrix.add(1, 1);
        sheet.comparison = std::make_shared<const Comparison>(comparison);
        const auto cellAt = [&](int trial, int row, int column) {
            return matrixFigure(sheet, {}).heatMaps[trial].cell(row, column);
        };
        QCOMPARE(cellAt(1, 0, 0).text, "999");
        QCOMPARE(cellAt(0, 0, 0).share, sheet.matrix(0).count(0, 0) / 999.0);
        sheet.percentages = true;
        QCOMPARE((QStringList{cellAt(1, 0, 0).text, cellAt(1, 0, 1).text, cellAt(1, 1, 0).text, cellAt(1, 1, 1).text}),
                 (QStringList{"99", "<1", "", "100"}));
    }

    void labelsNeverOverlapAndMatricesFit()
    {
        const QWidget window;
        Random random(5);
        for (const int classes : {2, 4, 9, 32, 105}) {
            MatrixSheet sheet = madeUpSheet(classes);
            for (int round = 0; round < 12; ++round) {
                sheet.trials.resize(1 + random.below(4));
                sheet.whole = random.below(3) == 0;
                const QSize room(500 + random.below(1400), 250 + random.below(700));
                const MatrixLayout paper = MatrixLayout::onPaper(sheet, PageOptions{80.0 + random.below(120)}.room(),
                                                                 PlotStyle::onPaper(6), PanelLetters::Capital);
                QVERIFY(paper.naming < MatrixLayout::Naming::Numbered && paper.shown == QSize(classes, classes));
                const MatrixLayout screen = MatrixLayout::onScreen(sheet, room, PlotStyle::onScreen(window));
                QCOMPARE(screen.size, room);
                for (const MatrixLayout& layout : {paper, screen}) {
                    QVERIFY(layout.naming >= MatrixLayout::Naming::Thinned ? sheet.whole
                                                                           : layout.cell >= layout.style.ems(1));
                    QRegion taken(layout.scale);
                    for (const QRect& frame : layout.frames) {
                        QVERIFY(QRect({}, layout.size).contains(frame) && !taken.intersects(frame));
                        taken += frame;
                    }
                }
            }
        }
    }

    void fittedMatricesNameTheirRowsWithoutHigherTaxa()
    {
        for (const int classes : {32, 105}) {
            MatrixSheet sheet = madeUpSheet(classes);
            Comparison flat = *sheet.comparison;
            std::ranges::fill(flat.dataset.ancestors, QStringList());
            sheet = {.comparison = std::make_shared<const Comparison>(flat), .trials = {0, 1}, .whole = true};
            MatrixView view;
            view.setSheet(sheet);
            view.resize(880, 450);
            view.show();
            QTRY_COMPARE(view.matrixLayout().shown, QSize(classes, classes));
            const MatrixLayout layout = view.matrixLayout();
            const PlotFrame frame = drawMatrices(sheet, layout).heatMaps[0].frame;
            QVERIFY(frame.down.labels.first().plain().startsWith(sheet.classes().first()));
            QVERIFY(classes == 32 ? frame.down.labels.size() == classes : frame.down.labels.size() > 16);
            const QList<double> rows = frame.down.labels.keys();
            QVERIFY((rows[1] - rows[0]) * frame.rect.height() / classes >= layout.style.ems(1));
            QVERIFY(frame.across.labels.size() > 8);
            QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.centreOf({1, 30, 3}));
            QCOMPARE(view.chosen(), (MatrixCell{1, 30, 3}));
        }
    }

    void fourLargeMatricesOpenWhole()
    {
        MatrixView view;
        view.setSheet(madeUpSheet(32));
        view.resize(876, 420);
        view.show();
        QTRY_COMPARE(view.matrixLayout().frames.size(), 4U);
        QCOMPARE(view.matrixLayout().shown, QSize(32, 32));
        QVERIFY(view.viewport()->rect().contains(view.centreOf({3, 31, 31})));
        QCOMPARE(drawMatrices(view.sheet(), view.matrixLayout()).heatMaps[0].frame.down.labels.size(), 32);
    }

    void aLargeMatrixScrollsToTheChosenCell()
    {
        MatrixSheet sheet = madeUpSheet(105);
        sheet.trials = {1};
        sheet.whole = false;
        MatrixView view;
        view.setSheet(sheet);
        view.resize(800, 400);
        view.show();
        QTRY_VERIFY(view.verticalScrollBar()->isVisible());
        for (int step = 0; step < 200; ++step)
            QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(view.chosen(), (MatrixCell{1, 104, 0}));
        QTRY_COMPARE(view.verticalScrollBar()->value(), view.verticalScrollBar()->maximum());
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.centreOf({1, 101, 3}));
        QCOMPARE(view.chosen(), (MatrixCell{1, 101, 3}));
    }
};

QTEST_MAIN(MatrixTest)
#include "MatrixTest.moc"
