#include "app/gui/plates/PlateWindow.h"

#include "app/gui/plates/PlateSaving.h"
#include "engine/colleagues/deposit/Deposit.h"
#include "engine/plate/KeptPlates.h"
#include "engine/plate/PlateEdits.h"
#include "tests/support/window/PrintedFigure.h"
#include "tests/support/window/Sitting.h"
#include "widgets/plate/drawing/PlateCaption.h"
#include "widgets/plate/editor/PlatePreview.h"

#include <QClipboard>
#include <QMimeData>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;

class PlateWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;

    PlateWindow& editor() const { return *m_user->find<PlateWindow>(); }
    PlatePreview& preview() const { return *editor().findChild<PlatePreview*>(); }
    const Plate& plate() const { return *editor().shelf().plate(); }
    QString caption() const { return captionOf(*preview().sheet()).plain().simplified(); }

    void awaitPlate() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(!editor().sources().isBusy() && preview().sheet(), 60'000);
        awaitEdits(m_user->document());
    }
    void openEditor() const
    {
        m_user->press("Ctrl+Shift+P");
        QVERIFY(QTest::qWaitForWindowActive(&editor()));
        awaitPlate();
    }
    void trigger(const char* command) const
    {
        editor().findChild<QAction*>(command)->trigger();
        awaitPlate();
    }
    void press(const QKeySequence& keys) const
    {
        QTest::keySequence(editor().windowHandle(), keys);
        awaitPlate();
    }
    void fill(const char* field, const QString& text) const
    {
        editor().findChild<QWidget*>(field)->setFocus();
        press(QKeySequence::SelectAll);
        m_user->type(text);
        press(Qt::Key_Return);
    }
    void drag(QPoint from, int pixels) const
    {
        const QPoint start = preview().mapTo(&editor(), from);
        QTest::mousePress(editor().windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(editor().windowHandle(), start + QPoint(pixels, 0));
        QTest::mouseRelease(editor().windowHandle(), Qt::LeftButton, {}, start + QPoint(pixels, 0));
        awaitPlate();
    }
    void select(PanelPlace place) const { drag(preview().areaOf(place).center(), 0); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->sing("a.wav", 4000, 3);
        m_scratch->sing("b.wav", 6000, 3);
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->write("list.csv", "file,label,specimen,place\n"
                                                   "a.wav,Gryllus cf. campestris,<b>12,Tom & Jerry's\n"
                                                   "b.wav,Platypleura sp. 4,,\n")});
        openEditor();
    }

    void cleanup() { m_user.reset(); }

    void oneKeyMakesAPlateWithATrueCaption()
    {
        QCOMPARE(plate().places().size(), 6);
        VERIFY_HAS(caption(), "(A–C) Gryllus cf. campestris, specimen <b>12, Tom & Jerry's, a.wav: ");
        VERIFY_HAS(caption(), "Width of panels: 2 s (A, D), 500 ms (B, E), 100 ms (C, F). ");
        VERIFY_HAS(caption(), "Scale bars: 500 ms (A, D), 100 ms (B, E), 20 ms (C, F). ");
        VERIFY_HAS(caption(), "Filter: high-pass 1");
        for (const PlateLayout::Panel& panel : preview().sheet()->layout.panels) {
            QCOMPARE(panel.bar.width() / panel.area.width(), panel.barSeconds / plate().at(panel.place).seconds);
            QCOMPARE(panel.brackets.size(), panel.place.column < 2 ? 1 : 0);
        }
        QTest::mouseClick(editor().findChild<QPushButton*>("copyCaption"), Qt::LeftButton);
        VERIFY_HAS(QApplication::clipboard()->mimeData()->html(),
                   "<i>Gryllus</i> cf. <i>campestris</i>, specimen &lt;b&gt;12");

        trigger("addSpectrogramRow");
        trigger("addOverlaidSpectra");
        VERIFY_HAS(caption(), "oscillograms (A–C, G–I), spectrograms (D–F), power spectra (J)");
        VERIFY_HAS(caption(), "own peak: Hann window of 128 samples, FFT size 128");
        const std::vector<PowerSpectrum>& spectra = preview().sheet()->pictures.back()->spectra;
        QVERIFY(std::abs(spectra.at(0).peakHz - 4000) < 200 && std::abs(spectra.at(1).peakHz - 6000) < 300);
    }

    void panelsAreMovedTypedHeardAndKept()
    {
        select({0, 1});
        const Frame start = plate().at({0, 1}).sounds[0].range.start;
        const QRect area = preview().areaOf({0, 1});
        const int pixels = start > 8000 ? 40 : -40;
        drag(area.center(), pixels);
        QVERIFY(std::abs(start - 8000 * pixels / area.width() - plate().at({0, 1}).sounds[0].range.start) < 30);
        press(QKeySequence::Undo);
        QCOMPARE(plate().at({0, 1}).sounds[0].range.start, start);

        fill("panelLength", "250 ms");
        QCOMPARE(plate().at({1, 1}).seconds, 0.25);
        fill("panelStart", "1,5");
        QCOMPARE(plate().at({0, 1}).sounds[0].range, (FrameRange{24000, 28000}));
        fill("panelName", "Gryllus campestris Linnaeus, 1758");
        QCOMPARE(plate().at({0, 0}).sounds[0].name().markup("<", ">"), "<Gryllus campestris> Linnaeus, 1758");
        select({1, 0});
        press(Qt::Key_Space);
        QTRY_VERIFY(m_user->speaker.heard().size() > 1000);
        QCOMPARE(m_user->bench().player.path(), m_scratch->path("b.wav"));
        press(Qt::CTRL | Qt::Key_Up);
        press(Qt::Key_Delete);
        QCOMPARE(plate().rows[0].panels.size(), 2);

        const QString text = platesText({plate()});
        const QString path = m_user->document().project()->path();
        m_user.reset();
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({path});
        openEditor();
        QCOMPARE(platesText(editor().shelf().state().plates), text);
    }

    void aRemovedRecordingIsStillDrawnAndLostAudioIsNeverSaved()
    {
        const QString before = caption();
        Delta removal;
        removal.recordings.before = {plate().at({0, 0}).sounds[0].recording};
        m_user->document().edit("Remove", removal);
        awaitPlate();
        QCOMPARE(captionOf(PlateSheet::of(plate(), nullptr, Progress())).plain().simplified(), before);

        QVERIFY(QFile::remove(m_scratch->path("a.wav")));
        VERIFY_HAS(errorOf([&] { PlateSheet::of(plate(), nullptr, Progress()).save(m_scratch->path("x.pdf")); }),
                   "a.wav");
        QVERIFY(!QFile::exists(m_scratch->path("x.pdf")));
    }

    void aClickIsDrawnAtItsTimeAndAnOffsetIsNot()
    {
        std::vector<float> samples(32000, 0.25F);
        samples[20000] = 0.5F;
        writeWav(m_scratch->path("click.wav"), samples, 16000);
        const PlateSound sound{.recording = {.path = m_scratch->path("click.wav"), .format = {16000, 1, 32000}},
                               .range = {16000, 32000}};
        const Waveform wave = PanelPicture::of(panelOf(PanelKind::Oscillogram, sound), {100, 40}, Progress()).waveform;
        const auto peak = std::ranges::max_element(wave.extents, {}, &Extent::highest);
        QCOMPARE(4 * (peak - wave.extents.begin()), std::ssize(wave.extents));
        QVERIFY(std::abs(wave.shareOf(0.25) - 0.5) < 0.001 && wave.shareOf(peak->highest) > 0.95);
    }

    void aDepositCarriesThePlate()
    {
        const QString project = m_user->document().project()->path();
        QVERIFY(writeDeposit(project, m_scratch->path("out"), depositPlate, {}).problems.empty());
        QCOMPARE(QString::fromUtf8(m_scratch->read("out/plates/plate_1.txt")).simplified(), caption());
        QCOMPARE(QImage(m_scratch->path("out/plates/plate_1.png")).width(), 4016);
        QVERIFY(m_scratch->read("out/plates/plate_1.pdf").startsWith("%PDF"));
        VERIFY_HAS(m_scratch->read("out/README.txt"), "plates/");
        const Deposit bare = writeDeposit(project, m_scratch->path("bare"), {}, {});
        VERIFY_HAS(depositSummary(bare, "bare"), "not drawn");
    }

    void everyStyleIsLegibleAtBothWidths()
    {
        Plate full = plate();
        addSpectrogramsBelow(full, 0);
        addOverlaidSpectra(full);
        for (const int widthMm : {85, 170}) {
            for (const TimeMarks marks : {TimeMarks::Bars, TimeMarks::BarsByColumn, TimeMarks::Axes}) {
                full.page = {.widthMm = widthMm, .letters = PanelLetters(marks), .timeMarks = marks};
                PlateSheet::of(full, nullptr, Progress()).save(m_scratch->path("plate.svg"));
                const PrintedFigure figure(m_scratch->path("plate.svg"));
                QCOMPARE(figure.fault(), "");
                VERIFY_HAS(QString::fromUtf8(m_scratch->read("plate.svg")), ">−40<");
                QCOMPARE(qRound(figure.sizeMm().width()), widthMm);
                QCOMPARE(figure.textsThat(&PrintedFigure::Text::bold).size(), 10);
                QVERIFY(figure.textsThat(&PrintedFigure::Text::italic).contains("Platypleura"));
                QVERIFY(!figure.textsThat(&PrintedFigure::Text::italic).join(' ').contains("sp."));
            }
        }
        typePathWhenAsked(m_scratch->path("plate.tif"));
        QTest::mouseClick(editor().findChild<QPushButton*>("savePlate"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(editor().isEnabled(), 60'000);
        QCOMPARE(QImage(m_scratch->path("plate.tif")).width(), 4016);
    }
};

QTEST_MAIN(PlateWindowTest)
#include "PlateWindowTest.moc"
