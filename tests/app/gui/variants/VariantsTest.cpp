#include "app/gui/variants/VariantPreview.h"
#include "app/gui/variants/VariantsDialog.h"
#include "engine/store/tables/Table.h"
#include "tests/support/sounds/Tones.h"
#include "tests/support/window/Sitting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// The frequency of the brightest pixel in the middle column.
double brightestHz(const Preview& preview)
{
    const QImage& image = preview.image;
    int brightest = 0;
    for (int y = 0; y < image.height(); ++y) {
        if (qGray(image.pixel(image.width() / 2, y)) > qGray(image.pixel(image.width() / 2, brightest)))
            brightest = y;
    }
    return preview.recording.format.fullBand().highHz * (1 - 1.0 * brightest / image.height());
}

void clickOn(const QWidget& dialog, const QString& button)
{
    QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aVariantIsSeenAndHeard()
    {
        Scratch scratch;
        writeWav(scratch.path("tone.wav"), tone(4000, 16000, 1), 16000);
        Sitting sitting(scratch);
        sitting.open({scratch.path("tone.wav")});
        sitting.timeline().setSelection(Span{{1600, 9600}});
        whenOpen<VariantsDialog>([&](VariantsDialog& dialog) {
            const auto close = qScopeGuard([&] { dialog.reject(); });
            auto* list = dialog.findChild<QListWidget*>("variants");
            const Preview& original = dialog.findChild<PreviewView*>("originalView")->preview();
            const Preview& variant = dialog.findChild<PreviewView*>("variantView")->preview();
            const auto* play = dialog.findChild<QPushButton*>("variantPlay");
            QCOMPARE(list->count(), 6);
            QTRY_VERIFY(play->isEnabled());
            QCOMPARE_LT(std::abs(brightestHz(original) - 4000), 100);
            QCOMPARE_LT(std::abs(brightestHz(variant) - 3564), 100);

            QTest::keyClick(dialog.windowHandle(), Qt::Key_Space);
            QVERIFY(sitting.bench().player.isPlaying());
            QTRY_VERIFY(!sitting.bench().player.isPlaying());
            const std::vector<float> heard = sitting.speaker.heard();
            QCOMPARE_GT(amplitudeAt(std::span(heard).subspan(4800, 4800), 3564, FakeSpeaker::rate), 0.2);

            QTest::keyClick(list, Qt::Key_End);
            QTRY_VERIFY(play->isEnabled());
            QCOMPARE(original.recording.format.frames, 8000);
            QCOMPARE(variant.recording.format.frames, 4000);
            QTest::keyClick(dialog.findChild<QComboBox*>("augmentation"), Qt::Key_Down);
            QCOMPARE(list->count(), 21);
        });
        sitting.press("Ctrl+Shift+V");
        QVERIFY(!sitting.speaker.heard().empty());
    }

    void theSetAndTheFeaturesAreExported()
    {
        Scratch scratch;
        scratch.sing("songs/low/a.wav", 2500, 0.3);
        scratch.sing("songs/high/b.wav", 5000, 0.3);
        QDir(scratch.path()).mkdir("set");
        Sitting sitting(scratch);
        sitting.open({scratch.path("songs")});

        QString question;
        whenOpen<VariantsDialog>([](VariantsDialog& dialog) { clickOn(dialog, "exportSet"); });
        answerWhenAsked("Choose a Folder", &question);
        typePathWhenAsked(scratch.path("set"));
        sitting.find<QAction>("showVariants")->trigger();
        QTRY_VERIFY(sitting.banner().contains("Wrote 42 WAV files"));
        VERIFY_HAS(question, "42");
        QVERIFY(QFile::exists(scratch.path("set/low/a#1#3#P+2#1.wav")));

        sitting.settle();
        whenOpen<QDialog>([&](QDialog& dialog) {
            auto* recipe = dialog.findChild<QComboBox*>("recipe");
            recipe->setCurrentText(recipes().info("lfcc").title);
            QTest::keyClick(dialog.findChild<QCheckBox*>("lfcc.cepstrum"), Qt::Key_Space);
            typePathWhenAsked(scratch.path("features.csv"));
            clickOn(dialog, "exportTable");
        });
        sitting.find<QAction>("exportFeatures")->trigger();
        QTRY_VERIFY(sitting.banner().contains("of features"));
        QCOMPARE(Table(scratch.path("features.csv"), {"file"}).header().sliced(5).join(' '),
                 "f_dominant_log2_khz f_duration_log2_ms");
    }
};

QTEST_MAIN(VariantsTest)
#include "VariantsTest.moc"
