#include "tests/support/MadeUpSurvey.h"
#include "tests/support/OtherPrograms.h"
#include "tests/support/sounds/Tones.h"
#include "tests/support/window/Sitting.h"
#include "widgets/closeup/SongView.h"
#include "widgets/tiles/TileGrid.h"

#include <QComboBox>
#include <QLabel>

#include <numeric>

using namespace tymbal;
using namespace tymbal::test;
using namespace tymbal::test::madeUp;

class CloseUpTest : public QObject {
    Q_OBJECT

    Scratch m_home;
    std::optional<Sitting> m_user;

    SongView& view(const char* name = "detectionView") const { return *m_user->find<SongView>(name); }
    QString text(const char* name) const { return m_user->find<QLabel>(name)->text(); }
    static double secondsAcross(const SongView& view)
    {
        return toSeconds(view.scene().range.length(), view.scene().recording->format.sampleRate);
    }
    std::vector<Segment> regions() const
    {
        for (const auto& [id, recording] : m_user->document().collection().recordings) {
            if (recording.fileName() == "duet.wav")
                return m_user->document().project()->segments(id);
        }
        return {};
    }
    static void nameWhenAsked(const QString& name)
    {
        whenOpen<QDialog>([name](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setEditText(name);
            dialog.accept();
        });
    }
    /// The mean square of what `key` plays.
    double powerHeardBy(const QString& key) const
    {
        const std::size_t before = m_user->speaker.heard().size();
        m_user->press(key);
        if (!QTest::qWaitFor([this] { return !m_user->bench().player.isPlaying(); }))
            return NAN;
        const std::vector<float> heard = m_user->speaker.heard();
        return std::inner_product(heard.begin() + before, heard.end(), heard.begin() + before, 0.0);
    }

private slots:
    /// A faint singer at 1.5 kHz from 2 to 3 s, under a loud one at 6.5 kHz throughout.
    void initTestCase()
    {
        std::vector<float> samples = tone(6500, rate, 8);
        const std::vector<float> faint = tone(1500, rate, 1);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = samples[i] / 2 + (i / rate == 2 ? faint[i % rate] / 20 : 0);
        writeWav(m_home.path("duet.wav"), samples, rate);
        SurveyFile::create(m_home.path("s.tymbal-survey"), [&](const SurveyFile& survey) {
            start(survey);
            Detection loud = heard("T c", high, 0, 8);
            loud.answer.confidence = 0.99;
            addFile(survey, m_home.path("duet.wav"), "bog", rate, 8, "2024-06-30T22:00:00",
                    {heard("G a", low, 1, 6), loud});
        });
        m_home.sing("known/G a/first.wav", 1500, 9, 48000);
        m_home.sing("known/G a/second.wav", 1500, 2);
        m_user.emplace(m_home);
        m_user->open({m_home.path("known")});
        m_user->press("Alt+4");
        typePathWhenAsked(m_home.path("s.tymbal-survey"));
        m_user->find<QAction>("openSurvey")->trigger();
        m_user->settle();
        QTRY_COMPARE(m_user->find<TileGrid>("reviewGrid")->currentRow(), 0);
        m_user->press("V");
        QTRY_VERIFY(view().scene().picture && view("confirmedView").scene().picture);
    }

    void cleanupTestCase() { m_user.reset(); }

    void theSingerIsBoxedAndItsOscillogramLeavesOutTheChorus()
    {
        const SongScene& scene = view().scene();
        QVERIFY(scene.song.band == low);
        QVERIFY(scene.spectrogram.width() > 400 && scene.spectrogram.height() > 200);
        QTRY_VERIFY(std::ranges::count(scene.boxes, QString("T c"), &SongBox::name) == 1);
        QTRY_VERIFY(view().isComplete());
        const QImage shown = view().grab().toImage();
        const auto inked = [&](double seconds) {
            return shown.pixelColor(scene.viewport().xOf(seconds * rate), scene.oscillogram.height() * 6 / 10) !=
                   view().palette().base().color();
        };
        QVERIFY(inked(2.5) && !inked(1.5) && !inked(4));
        QVERIFY(powerHeardBy("P") > 100 * powerHeardBy("B"));
    }

    void theConfirmedSongHasTheSameScales()
    {
        const SongView& confirmed = view("confirmedView");
        VERIFY_HAS(text("confirmedViewTitle"), "first.wav");
        m_user->press("+ +");
        QVERIFY(std::abs(secondsAcross(view()) - 6.0 / 9) < 1e-3);
        QVERIFY(std::abs(secondsAcross(confirmed) - 6.0 / 9) < 1e-3);
        QVERIFY(confirmed.scene().band == view().scene().band);
        QVERIFY(std::abs(confirmed.scene().spectrogram.width() - view().scene().spectrogram.width()) <= 1);
        QVERIFY(view().scene().range.overlaps({2 * rate, 3 * rate}));
        m_user->press("N 0");
        QCOMPARE(text("confirmedCount"), "2 of 2");
        QCOMPARE(secondsAcross(confirmed), 6);
        QVERIFY(powerHeardBy("C") > 0);
        QCOMPARE(m_user->bench().player.path(), m_home.path("known/G a/second.wav"));
    }

    void aSecondSpeciesAndAMissedSongAreOneEditEach()
    {
        nameWhenAsked("g  B");
        m_user->press("Shift+A");
        m_user->settle();
        QCOMPARE(regions().size(), 1U);
        const Segment second = regions().front();
        QCOMPARE(m_user->labelOf(second), "G b");
        QVERIFY(second.span == view().scene().song && second.status == Status::Confirmed &&
                second.source.kind == Provenance::Kind::Person);
        QCOMPARE(m_user->document().collection().find(second.recording)->fields.at("place"), "bog");
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->document().collection().recordings.size(), 2U);

        const QRect box = view().scene().viewport().rectOf({4 * rate, 5 * rate}, middle).toRect();
        nameWhenAsked("<b>New</b>");
        QTest::mousePress(&view(), Qt::LeftButton, {}, box.bottomRight());
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, box.topLeft());
        m_user->settle();
        const Segment missed = regions().at(0);
        QCOMPARE(m_user->labelOf(missed), "<b>New</b>");
        QVERIFY(std::abs(missed.span.range.start - 4 * rate) < rate / 30 &&
                std::abs(missed.span.band->lowHz - middle.lowHz) < 100);
        m_user->press("Shift+U");
        QVERIFY(regions().empty());
    }

    void reviewKeysMoveItOnAndItSaysWhenThereIsNothingToCompare()
    {
        m_user->find<TileGrid>("reviewGrid")->setFocus();
        m_user->press("A");
        QTRY_VERIFY(view().scene().song.band == high);
        QTRY_VERIFY(view("confirmedView").scene().message.contains("no other confirmed song of “T c”"));
        // Its own review is nothing to hold it against.
        m_user->press("A");
        QCOMPARE(regions().size(), 2U);
        QTest::qWait(100);
        QVERIFY(!view("confirmedView").scene().recording);

        lose(m_home.path("duet.wav"));
        m_user->press("+");
        QTRY_VERIFY(view().scene().message.contains("duet.wav"));
        m_user->press("P V");
        QVERIFY(!view().isVisible() && !m_user->find<QAction>("addSecondSpecies")->isEnabled());
    }
};

QTEST_MAIN(CloseUpTest)
#include "CloseUpTest.moc"
