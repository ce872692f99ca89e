#include "app/gui/annotate/sound/ExcerptDialog.h"
#include "app/gui/capture/CaptureDialog.h"
#include "app/gui/capture/Capturing.h"
#include "engine/core/data/Exclusions.h"
#include "tests/support/sounds/Tones.h"
#include "tests/support/window/Sitting.h"
#include "widgets/listening/LevelMeter.h"
#include "widgets/plots/Legible.h"
#include "widgets/tables/TwoLines.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QPushButton>

#include <cstdlib>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 48000;
constexpr int microphoneRate = 250000;

/// Counts upwards, so that a lost or a doubled sample shows. It breaks after `pieces`.
class FakeMicrophone : public SoundInput {
public:
    explicit FakeMicrophone(int pieces) : m_pieces(pieces) {}

    static void plugInto(const Sitting& sitting, int pieces = 100'000)
    {
        sitting.find<Capturing>()->setMicrophones([pieces] {
            return QList<Microphone>{{"Fake", [pieces] { return std::make_unique<FakeMicrophone>(pieces); }}};
        });
    }

    static bool isUnbroken(const Recording& recording)
    {
        const std::vector<float> samples = AudioReader(recording).read(recording.format.whole());
        return std::ranges::adjacent_find(samples, [](float one, float next) {
                   return std::lround(one * 32768 + 1) % period != std::lround(next * 32768);
               }) == samples.end();
    }

    int sampleRate() const override { return microphoneRate; }
    int channels() const override { return 1; }
    SampleType sampleType() const override { return SampleType::Int16; }

    std::vector<float> take() override
    {
        if (--m_pieces < 0)
            throw Error("unplugged");
        std::vector<float> samples(microphoneRate / 10);
        std::ranges::generate(samples, [this] { return static_cast<float>(m_count++ % period) / 32768; });
        return samples;
    }

private:
    static constexpr int period = 16384;
    int m_pieces;
    Frame m_count = 0;
};

/// A song at 6 kHz under wind at 100 Hz; in a second channel, a song at 9 kHz.
QString writeWindy(const Scratch& home, const QString& name, int channels = 1, double seconds = 4)
{
    const std::vector<float> song = tone(6000, rate, seconds, 0.045);
    const std::vector<float> wind = tone(100, rate, seconds, 0.5);
    const std::vector<float> other = tone(9000, rate, seconds, 0.18);
    std::vector<float> samples;
    for (std::size_t i = 0; i < song.size(); ++i) {
        samples.push_back(song[i] + wind[i]);
        if (channels == 2)
            samples.push_back(other[i]);
    }
    writeWav(home.path(name), samples, rate, {.channels = channels});
    return home.path(name);
}

/// Opens the dialog, and records until it shows some length.
void startTake(const Sitting& sitting)
{
    sitting.press("Ctrl+Shift+R");
    auto* record = sitting.find<QPushButton>("record");
    QTRY_VERIFY(record->isEnabled());
    QTest::mouseClick(record, Qt::LeftButton);
    QTRY_VERIFY(sitting.find<QLabel>("takeNews")->text().contains(QRegularExpression("Recording: [1-9]")));
}

} // namespace

/// The filter, the panels and excluded stretches; sound out to a file, and in from a microphone.
class SeeAndRecordTest : public QObject {
    Q_OBJECT

private slots:
    void aFilterIsSeenHeardExportedAndKept()
    {
        const Scratch home;
        const QString path = writeWindy(home, "windy.wav");
        const QByteArray original = home.read("windy.wav");
        const Sitting sitting(home);
        sitting.open({path});
        TimelineView& timeline = sitting.timeline();
        QTRY_VERIFY(timeline.isComplete());
        QCOMPARE(timeline.amplitudeLimit(), 0.6);

        auto* menu = sitting.find<QMenu>("filterMenu");
        menu->popup({});
        QTest::mouseClick(menu->findChild<QCheckBox*>("highPass"), Qt::LeftButton, {}, {8, 8});
        menu->close();
        sitting.settle();
        QCOMPARE(filterOf(*sitting.document().current()), SoundFilter{1000});
        timeline.setVisibleRange({rate, 3 * rate});
        QTRY_VERIFY(timeline.isComplete());
        QVERIFY(qFuzzyCompare(timeline.amplitudeLimit(), 0.05));
        sitting.press("Ctrl+Shift+Up");
        QCOMPARE(timeline.amplitudeLimit(), 0.025);
        sitting.press("Shift+W W");
        QVERIFY(qFuzzyCompare(timeline.amplitudeLimit(), 0.05));
        QCOMPARE_GT(timeline.waveformArea().height(), timeline.height() * 2 / 3);
        const QSize usual = timeline.size();
        sitting.press("F11");
        QTRY_VERIFY(timeline.width() > sitting.window().width() - 30 && timeline.height() > usual.height());
        sitting.press("F11");
        QTRY_COMPARE(timeline.size(), usual);

        timeline.setSelection(Span{{rate, 2 * rate}});
        sitting.press("Space");
        QTRY_VERIFY(!sitting.bench().player.isPlaying());
        const std::vector<float> heard = sitting.speaker.heard();
        QCOMPARE_LT(amplitudeAt(std::span(heard).first(rate), 100, rate), 1e-4);
        QCOMPARE_GT(amplitudeAt(std::span(heard).first(rate), 6000, rate), 0.044);

        whenOpen<ExcerptDialog>([&](ExcerptDialog& dialog) {
            dialog.findChild<QCheckBox*>("normalise")->click();
            dialog.findChild<QComboBox*>("soundType")->setCurrentText("FLAC");
            QCOMPARE(dialog.suggestedName(), "windy_1000-2000ms.flac");
            typePathWhenAsked(home.path("song.flac"));
            dialog.accept();
        });
        sitting.press("Ctrl+Shift+X");
        QTRY_VERIFY(sitting.banner().contains("song.flac"));
        AudioReader exported(home.path("song.flac"));
        QCOMPARE(exported.format().frames, rate);
        QCOMPARE_GT(amplitudeAt(exported.read({0, rate}), 6000, rate), 0.88);
        QCOMPARE(home.read("windy.wav"), original);

        sitting.settle();
        const Project saved(sitting.document().project()->path(), Project::Access::Read);
        QCOMPARE(filterOf(saved.collection().recordings.begin()->second), SoundFilter{1000});
        sitting.press("Ctrl+Z");
        QTRY_VERIFY(qFuzzyCompare(timeline.amplitudeLimit(), 0.6));
        QCOMPARE(timeline.visibleRange(), (FrameRange{rate, 3 * rate}));
    }

    void channelsStackAndASecondRecordingKeepsTheScale()
    {
        const Scratch home;
        const Sitting sitting(home);
        sitting.open({writeWindy(home, "a.wav", 2), writeWindy(home, "b.wav", 1, 3)});
        TimelineView& timeline = sitting.timeline();
        sitting.press("Shift+C");
        auto* row = sitting.find<TimelineView>("channelRow");
        QVERIFY(row && timeline.channel() == 0 && row->channel() == 1);
        QTRY_VERIFY(row->isVisible() && row->isComplete());
        QCOMPARE(row->amplitudeLimit(), 0.2);
        sitting.press("Ctrl+1");
        QCOMPARE(row->visibleRange(), (FrameRange{rate, 3 * rate}));
        const auto inRow = [&](double seconds) {
            return timeline.mapFromGlobal(row->mapToGlobal(row->positionOf(toFrames(seconds, rate), 9000)));
        };
        sitting.drag(inRow(1.5), inRow(2));
        QCOMPARE(sitting.segments().size(), 1);
        QCOMPARE(sitting.segments()[0].span.channel, 1);
        sitting.press("Shift+C");
        QVERIFY(!sitting.find("channelRow") && timeline.channel() == allChannels);

        sitting.press("Shift+B");
        auto* second = sitting.find<TimelineView>("secondView");
        QCOMPARE(sitting.find<QComboBox>("secondChoice")->currentText(), "b.wav");
        const auto pixelsPerSecond = [](const TimelineView& view) {
            return view.positionOf(2L * rate, 0).x() - view.positionOf(rate, 0).x();
        };
        for (const char* key : {"Ctrl+1", "Ctrl+F"}) {
            sitting.press(key);
            QTRY_VERIFY(std::abs(pixelsPerSecond(*second) - pixelsPerSecond(timeline)) <= 2);
        }
        second->zoomTime(3);
        QVERIFY(std::abs(timeline.visibleRange().length() - rate) <= 1);
        sitting.click(sitting.find("playSecond"));
        QCOMPARE(sitting.bench().player.path(), home.path("b.wav"));
        sitting.press("Shift+B");
        QVERIFY(!sitting.find("secondView"));
    }

    void aStretchIsExcludedOnce()
    {
        const Scratch home;
        const Sitting sitting(home);
        sitting.open({writeWindy(home, "windy.wav")});
        for (const FrameRange range : {FrameRange{rate, 2L * rate}, {0, 3L * rate}, {rate, 2L * rate}}) {
            sitting.timeline().setSelection(Span{range});
            sitting.press("Shift+X");
        }
        QCOMPARE(sitting.segments().size(), 3);
        QCOMPARE(Exclusions(sitting.segments()).leftOf({0, 4L * rate}),
                 (std::vector<FrameRange>{{3L * rate, 4L * rate}}));
    }

    void namesAndColoursCanBeRead()
    {
        const QFontMetrics metrics(QApplication::font());
        const QString name = "Chorthippusbiguttulus_dat001-018.M.flac";
        QCOMPARE(onTwoLines(name, metrics, metrics.horizontalAdvance("Chorthippusbiguttulus_dat"), '\n'),
                 "Chorthippusbiguttulus_\ndat001-018.M.flac");
        for (int hue = 0; hue < 360; hue += 10) {
            const QColor ink = legibleOn(Qt::white, QColor::fromHsv(hue, 30 + hue % 7 * 37, 255));
            const auto linear = [](double value) { return std::pow((value + 0.055) / 1.055, 2.4); };
            const double luminance =
                0.2126 * linear(ink.redF()) + 0.7152 * linear(ink.greenF()) + 0.0722 * linear(ink.blueF());
            QCOMPARE_GE(1.05 / (luminance + 0.05), 3.0);
        }
    }

    void takesGoIntoTheProject()
    {
        const Scratch home;
        const Sitting sitting(home);
        sitting.document().setProject(std::make_unique<Project>(home.path("Field.tymbal"), Project::Access::Create));
        FakeMicrophone::plugInto(sitting);
        startTake(sitting);
        QCOMPARE_LT(std::abs(sitting.find<LevelMeter>()->highestPeak() - 0.5), 0.001);
        sitting.find<CaptureDialog>()->reject();
        QTRY_VERIFY(sitting.document().current() && !sitting.find<CaptureDialog>());
        const Recording first = *sitting.document().current();
        QVERIFY(first.path.startsWith(home.path("Field-recordings/")) && !first.notes.timestamp.isEmpty());
        QVERIFY(first.format.sampleRate == microphoneRate && !first.cutShort && FakeMicrophone::isUnbroken(first));

        sitting.settle();
        FakeMicrophone::plugInto(sitting, 60);
        startTake(sitting);
        QTRY_COMPARE_WITH_TIMEOUT(sitting.find<QLabel>("level")->text(), "unplugged", 20'000);
        QTRY_COMPARE(sitting.document().collection().recordings.size(), 2U);
        QCOMPARE(QDir(home.path("Field-recordings")).entryList(QDir::Files).size(), 2);
        QVERIFY(interruptedTakes().empty());
    }

    void aKilledWindowKeepsItsTake()
    {
        constexpr int killed = 99;
        const Scratch home;
        const Sitting sitting(home);
        if (const QString shared = qEnvironmentVariable("TYMBAL_TEST_CHILD"); !shared.isEmpty()) {
            QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, shared + "/settings");
            sitting.document().setProject(std::make_unique<Project>(shared + "/Field.tymbal", Project::Access::Create));
            FakeMicrophone::plugInto(sitting);
            startTake(sitting);
            QVERIFY(interruptedTakes().empty());
            std::_Exit(killed);
        }
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TYMBAL_TEST_CHILD", home.path());
        environment.insert("TMPDIR", home.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        QVERIFY(child.waitForFinished(60'000));
        QVERIFY2(child.exitCode() == killed, child.readAllStandardOutput());

        QSettings().sync();
        sitting.open({home.path("Field.tymbal")});
        QTRY_VERIFY(sitting.banner().contains("stopped while it was recording"));
        for (QPushButton* button : sitting.window().findChildren<QPushButton*>()) {
            if (button->text() == "Add It to the Project")
                sitting.click(button);
        }
        QTRY_VERIFY(sitting.document().current());
        QVERIFY(FakeMicrophone::isUnbroken(*sitting.document().current()));
        QCOMPARE_GE(sitting.document().current()->format.seconds(), 0.1);
    }
};

QTEST_MAIN(SeeAndRecordTest)
#include "SeeAndRecordTest.moc"
