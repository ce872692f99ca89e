#include "engine/audio/AudioWriter.h"
#include "engine/core/Error.h"
#include "engine/core/data/LabelTree.h"
#include "tests/support/sounds/Tones.h"
#include "tests/support/window/PrintedFigure.h"
#include "widgets/timeline/DisplayOptions.h"
#include "widgets/timeline/figure/Figure.h"
#include "widgets/timeline/figure/FigureDialog.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/painting/ColourMaps.h"
#include "widgets/timeline/spectrum/SpectrumView.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace tymbal;

namespace {

constexpr int rate = 48000;

QString textsOf(const Ticks& ticks)
{
    QStringList texts;
    for (const Tick& tick : ticks)
        texts << tick.text;
    return texts.join(' ').simplified();
}

template <class Button>
void press(QWidget& parent, const QString& text)
{
    for (Button* button : parent.findChildren<Button*>()) {
        if (button->text().remove('&').startsWith(text))
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Empty where it was saved.
QString failureToSave(FigureDialog& dialog, const QString& path)
{
    std::optional<QString> failure;
    dialog.save(path, [&] { failure = QString(); }, [&](const QString& message) { failure = message; });
    return QTest::qWaitFor([&] { return failure.has_value(); }, 60'000) ? *failure : "no answer";
}

} // namespace

class TimelinePanelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Recording m_recording{.path = m_folder.filePath("two tones.wav"), .format = {rate, 1, 2 * rate}};
    const Recording m_missing{.path = m_folder.filePath("gone.wav"), .format = m_recording.format};
    const Span m_whole{m_recording.format.whole()};

private slots:
    /// A second at 4 kHz, then one at 18 kHz.
    void initTestCase()
    {
        std::vector<float> samples = test::tone(4000, rate, 1);
        std::ranges::copy(test::tone(18000, rate, 1), std::back_inserter(samples));
        writeWav(m_recording.path, samples, rate);
    }

    void axesHaveRoundNumbers()
    {
        QCOMPARE(textsOf(numberTicks(-0.25, 0.45, 4)), "−0.2 0.0 0.2 0.4");
        QCOMPARE(textsOf(clockTicks(0, 7200, 4)), "0:00 30:00 1:00:00 1:30:00 2:00:00");
        QCOMPARE(textsOf(clockTicks(59.9985, 60.0012, 3)), "59.999 1:00.000 1:00.001");
        QCOMPARE(textsOf(withKilohertz(frequencyTicks({{0, 250000}}, 3))), "0 100 200 kHz");
        QCOMPARE(textsOf(frequencyTicks({{400, 24000}, true}, 8)), "0.5 1 2 5 10 20");
        QCOMPARE(clockText(3599.9996, 0.001), "1:00:00.000");
    }

    void colourMapsChangeSteadilyInBrightness()
    {
        for (const ColourMap map : {ColourMap::Ember, ColourMap::Lagoon, ColourMap::Ink, ColourMap::Chalk}) {
            const auto brightness = [&](int index) {
                const QColor colour(colourTable(map)[index]);
                const double luminance = 0.2126 * std::pow(colour.redF(), 2.2) +
                                         0.7152 * std::pow(colour.greenF(), 2.2) +
                                         0.0722 * std::pow(colour.blueF(), 2.2);
                return std::cbrt(luminance) * (map == ColourMap::Ink ? -1 : 1);
            };
            for (int index = 17; index < 256; index += 17) {
                const double step = brightness(index) - brightness(index - 17);
                QVERIFY2(step > 0.04 && step < 0.09, qPrintable(QString::number(step)));
            }
        }
    }

    void settingsSurviveTheFormAndTheMap()
    {
        const DisplaySettings odd{WindowShape::Hamming, 2048, false, -15, -5, ColourMap::Lagoon, true, true};
        const DisplaySettings low{.floorDb = -170, .ceilingDb = -120};
        DisplayOptions form;
        form.show();
        const QSignalSpy changed(&form, &DisplayOptions::changed);
        for (const DisplaySettings& settings : {odd, low, odd}) {
            form.setSettings(settings);
            QCOMPARE(form.settings(), settings);
            QCOMPARE(DisplaySettings::fromMap(settings.toMap()), settings);
        }
        QVERIFY(changed.empty());
        press<QCheckBox>(form, "Flatten");
        QVERIFY(!changed.at(0).at(0).value<DisplaySettings>().flattenNoise);
        press<QPushButton>(form, "Defaults");
        QCOMPARE(changed.size(), 2);
        QCOMPARE(form.settings(), DisplaySettings());

        const DisplaySettings mended =
            DisplaySettings::fromMap({{"windowSize", 300}, {"colourMap", 99}, {"ceilingDb", -999}});
        QCOMPARE(mended, (DisplaySettings{.windowSize = 256, .ceilingDb = -99, .colourMap = ColourMap::Chalk}));
    }

    void theSpectrumFollowsTheNewestSpan()
    {
        SpectrumView view;
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QSignalSpy completed(&view, &SpectrumView::completed);
        view.setSpan(&m_recording, Span{{0, rate}});
        view.setSpan(&m_recording, Span{{rate, 2 * rate}});
        QVERIFY(completed.wait());
        QCOMPARE(view.readout(), "Peak 18 kHz, −12 dB");
        QTest::mouseMove(view.windowHandle(), view.rect().center());
        QVERIFY(!view.readout().contains("Peak") && view.readout().contains("kHz"));
        QVERIFY(!view.grab().isNull());

        view.setSpan(&m_missing, m_whole);
        QVERIFY(completed.wait());
        QVERIFY(!view.spectrum() && view.readout().contains("gone.wav"));
        view.setSpan(&m_recording, m_whole);
        view.setSpan(nullptr, {});
        QVERIFY(view.isComplete() && !view.spectrum());
    }

    void theFigureIsBlackOnWhiteAtItsSize()
    {
        FigureDialog dialog(m_recording, m_whole, {}, nullptr, nullptr);
        dialog.setOptions({.oscillogram = false, .spectrum = false, .sizeMm = {127, 127}, .dpi = 100});
        QTRY_VERIFY(dialog.isReady());
        QCOMPARE(failureToSave(dialog, m_folder.filePath("figure.png")), "");
        const QImage picture(m_folder.filePath("figure.png"));
        QCOMPARE(picture.size(), QSize(500, 500));
        QVERIFY(picture.allGray());
        const auto darkestRow = [&](int x) {
            int best = 20;
            for (int y = best; y < 440; ++y)
                best = qGray(picture.pixel(x, y)) < qGray(picture.pixel(x, best)) ? y : best;
            return best;
        };
        // The axis runs from 0 kHz at row 462 to 24 kHz at row 8.
        QVERIFY(std::abs(darkestRow(150) - 386) <= 3);
        QVERIFY(std::abs(darkestRow(350) - 121) <= 3);
        QVERIFY(failureToSave(dialog, m_folder.filePath("no folder/figure.bmp")).contains("figure.bmp"));
    }

    void theFigureHasTheChosenPanels()
    {
        LabelTree labels;
        labels.apply({.after = {labels.draft("Tom & <Jerry>")}});
        const SegmentList segments({{.id = SegmentId{1}, .span = {{0, rate}}, .label = labels.inOrder().front()}});
        FigureDialog dialog(m_recording, m_whole, {}, &segments, &labels);
        for (int panels = 0; panels < 16; ++panels) {
            const FigureOptions options{(panels & 1) != 0, (panels & 2) != 0, (panels & 4) != 0, (panels & 8) != 0};
            dialog.setOptions(options);
            if (panels % 8 == 0) {
                QVERIFY(!dialog.isReady());
                continue;
            }
            QVERIFY(QTest::qWaitFor([&] { return dialog.isReady(); }));
            QCOMPARE(failureToSave(dialog, m_folder.filePath("figure.svg")), "");
            const QByteArray svg = contentsOf(m_folder.filePath("figure.svg"));
            QCOMPARE(svg.contains("<image"), options.spectrogram);
            QCOMPARE(svg.contains("Amplitude"), options.oscillogram);
            QCOMPARE(svg.contains("Mean (dB FS)"), options.spectrum);
            QCOMPARE(svg.contains("Tom &amp; &lt;Jerry&gt;"), options.segments);
        }
    }

    void theFigureIsLegibleWithAnyNumberOfLabels()
    {
        using test::PrintedFigure;
        for (const int count : {4, 32, 105}) {
            LabelTree labels;
            std::vector<Segment> all;
            const Frame step = m_whole.range.length() / count;
            for (int i = 0; i < count; ++i) {
                const Label label = labels.draft(QString("Pseudochorthippus parallelus %1").arg(i));
                labels.apply({.after = {label}});
                all.push_back({.id = SegmentId(i + 1), .span = {{i * step, (i + 1) * step}}, .label = label.id});
            }
            const SegmentList segments(all);
            FigureDialog dialog(m_recording, {m_whole.range, 0, Band{2000, 9000}}, {}, &segments, &labels);
            for (const double widthMm : {85, 170}) {
                dialog.setOptions({.sizeMm = {widthMm, 110}, .caption = true});
                QTRY_VERIFY(dialog.isReady());
                const QString path = QDir(qEnvironmentVariable("TYMBAL_KEEP_EXPORTS", m_folder.path()))
                                         .filePath(QString("sound-%1-%2.svg").arg(count).arg(widthMm));
                QCOMPARE(failureToSave(dialog, path), "");
                const PrintedFigure figure(path);
                QCOMPARE(figure.fault(), "");
                QCOMPARE(figure.textsThat(&PrintedFigure::Text::bold), (QStringList{"A", "B", "C"}));
                QVERIFY(figure.textsThat(&PrintedFigure::Text::italic).contains("Pseudochorthippus parallelus"));
                QVERIFY(figure.words().contains("(A) Spectrogram, 2–9 kHz"));
                QCOMPARE(figure.words().contains(" more "), count > 4);
            }
        }
    }

    void theFigureRemembersItsPanelsAndStatesEachWindow()
    {
        QCoreApplication::setOrganizationName("tymbal");
        QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, m_folder.path());
        Recording filtered = m_recording;
        setFilterOf(filtered, {2000});
        const auto captionFor = [&](const Span& span, bool untick) {
            FigureDialog dialog(filtered, span, {.windowShape = WindowShape::Hamming, .windowSize = 128}, nullptr,
                                nullptr);
            dialog.show();
            if (untick)
                press<QCheckBox>(dialog, "Oscillogram");
            QString words;
            for (const QLabel* label :
                 QTest::qWaitFor([&] { return dialog.isReady(); }) ? dialog.findChildren<QLabel*>() : QList<QLabel*>())
                words += label->text();
            return words;
        };
        const QString first = captionFor(m_whole, true);
        QVERIFY(first.contains("Hamming window of 128 samples, FFT size 512") && first.contains("Filter: high-pass 2"));
        QVERIFY(first.contains("Hann window of 1024 samples, FFT size 1024"));
        const QString second = captionFor({{1000, 1300}}, false);
        QVERIFY(second.contains("Hann window of 300 samples, FFT size 1024") && !second.contains("Oscillogram."));
        QSettings().clear();
    }

    void saveIsOnlyARequest()
    {
        FigureDialog dialog(m_recording, {{1000, 1100}, 0, Band{2000, 9000}}, {.logFrequency = true}, nullptr, nullptr);
        const QSignalSpy requests(&dialog, &FigureDialog::saveRequested);
        dialog.show();
        QTRY_VERIFY(dialog.isReady());
        press<QPushButton>(dialog, "Save");
        QVERIFY(requests.size() == 1 && dialog.isVisible());
        QCOMPARE(failureToSave(dialog, m_folder.filePath("short.png")), "");
        QVERIFY(contentsOf(m_folder.filePath("short.png")).startsWith("\x89PNG"));
    }

    void aFigureOfMissingAudioSaysSo()
    {
        const FigureDialog dialog(m_missing, m_whole, {}, nullptr, nullptr);
        QTRY_VERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(),
                                        [](const QLabel* label) { return label->text().contains("gone.wav"); }));
        QVERIFY(!dialog.isReady());
    }
};

QTEST_MAIN(TimelinePanelsTest)
#include "TimelinePanelsTest.moc"
