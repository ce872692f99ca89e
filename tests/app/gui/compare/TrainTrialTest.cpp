#include "app/gui/compare/CompareWorkspace.h"
#include "app/gui/survey/ModelPanel.h"
#include "tests/support/window/Sitting.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// Changes the ticks of these names in the next dialog, and accepts it.
void toggleWhenAsked(const QStringList& names)
{
    whenOpen<QDialog>([names](QDialog& dialog) {
        auto* list = dialog.findChild<QListWidget*>();
        for (const QString& name : names) {
            list->setCurrentItem(list->findItems(name, Qt::MatchExactly).at(0));
            QTest::keyClick(list, Qt::Key_Space);
        }
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
    });
}

} // namespace

class TrainTrialTest : public QObject {
    Q_OBJECT

private slots:
    void chosenClassesAreTestedOnOneSiteAndTheWinnerIsTrained()
    {
        Scratch home;
        QString manifest = "file,label,site\n";
        for (const auto& [label, hz] : {std::pair("low", 2000), {"<b>mid", 3500}, {"high", 5000}}) {
            for (int i = 0; i < 6; ++i) {
                const QString path = home.sing(QString("%1 %2.wav").arg(QChar('a' + i)).arg(hz), hz + 20 * i);
                manifest += QString("%1,%2,%3\n").arg(path, label, i < 4 ? "Heath" : "Pond");
            }
        }
        const Sitting sitting(home);
        sitting.open({home.write("list.csv", manifest.toUtf8())});
        sitting.press("Alt+3");
        toggleWhenAsked({"low"});
        sitting.click(sitting.find("chooseClasses"));
        sitting.settle();
        QCOMPARE(sitting.find<QPushButton>("chooseClasses")->text(), "2 of 3 Classes…");

        auto* testSet = sitting.find<QComboBox>("testSet");
        toggleWhenAsked({"Pond"});
        testSet->setCurrentIndex(testSet->findText("Test on a chosen site…"));
        emit testSet->activated(testSet->currentIndex());
        sitting.settle();
        QCOMPARE(testSet->currentText(), "Test on site = Pond");

        sitting.click(sitting.find("runComparison"));
        sitting.settle();
        const Comparison& comparison = *sitting.find<CompareWorkspace>()->comparison();
        QCOMPARE(comparison.dataset.classes, (QStringList{"<b>mid", "high"}));
        QCOMPARE(comparison.trials[0].at(Level::Recording).total(), 4);
        VERIFY_HAS(sitting.find<QLabel>("description")->text(), "a test set of 4 recordings (site = Pond)");

        sitting.clickRow("leaderboard", 1);
        sitting.click(sitting.find("trainTrial"));
        sitting.settle();
        const auto* panel = sitting.find<ModelPanel>();
        QVERIFY(panel->isVisible() && panel->model());
        const Pipeline expected = comparison.pipelineToTrain(comparison.trials[1]);
        QVERIFY(panel->model()->card.pipeline == expected);
        QCOMPARE(panel->model()->card.classes.at(1).recordings, 4);
        VERIFY_HAS(sitting.find<QLabel>("trainingOptions")->text(), "without site = Pond");

        // Retraining keeps the settings, until the user lets them go.
        sitting.click(sitting.find("trainModel"));
        sitting.settle();
        QVERIFY(panel->model()->card.pipeline == expected);
        sitting.click(sitting.find("usualSettings"));
        QCoreApplication::processEvents();
        sitting.click(sitting.find("trainModel"));
        sitting.settle();
        QCOMPARE(panel->model()->card.classes.size(), 3U);
    }
};

QTEST_MAIN(TrainTrialTest)
#include "TrainTrialTest.moc"
