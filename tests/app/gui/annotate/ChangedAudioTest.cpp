#include "app/gui/dialogs/ColumnsDialog.h"
#include "engine/audio/AudioReader.h"
#include "tests/support/OtherPrograms.h"
#include "tests/support/window/Sitting.h"

#include <QAction>
#include <QInputDialog>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;

/// The window, with audio that is flawed, slowed, copied, replaced or gone.
class ChangedAudioTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;

    const Recording& current() const { return *m_user->document().current(); }
    const Segment& segment() const { return *m_user->segments().begin(); }

    void trigger(const char* action) const
    {
        m_user->find<QAction>(action)->trigger();
        m_user->settle();
    }

    void reopen(const QString& folder) const { m_user->open({m_scratch->path(folder + "/p.tymbal")}); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->sing("in/20240602_211459.wav", 4000, 2)});
        Document& document = m_user->document();
        document.saveAs(m_scratch->path("in/p.tymbal"), [] {}, [](const QString& why) { QFAIL(qPrintable(why)); });
        awaitEdits(document);
        document.edit("Draw", {.segments = {.after = {{.id = document.newId<SegmentId>(),
                                                       .recording = document.currentId(),
                                                       .span = {{8000, 16000}, allChannels, Band{3000, 5000}},
                                                       .tier = tiers::echeme}}}});
    }

    void cleanup() { m_user.reset(); }

    void aCutFileIsSaidToBeSo()
    {
        const QString cut = m_scratch->write("cut.wav", m_scratch->read("in/20240602_211459.wav").left(32044));
        m_user->window().projects().add({cut});
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "cut.wav: was cut short");
        QVERIFY(current().cutShort && current().format.frames == 16000);
    }

    void segmentsStayOnTheirSoundsWhenTheFactorIsSet()
    {
        whenOpen<QInputDialog>([](QInputDialog& dialog) {
            dialog.setIntValue(10);
            dialog.accept();
        });
        trigger("timeExpansion");
        QCOMPARE(AudioReader(current()).format().seconds(), 0.2);
        QVERIFY(segment().span == (Span{{8000, 16000}, allChannels, Band{30000, 50000}}));
        QCOMPARE(m_user->timeline().visibleBand().highHz, 80000);
        m_user->press("Ctrl+Z");
        QVERIFY(segment().span.band == (Band{3000, 5000}));
        QCOMPARE(m_user->timeline().visibleBand().highHz, 8000);
    }

    void aLoggersTableIsMatchedAfterAQuestion()
    {
        typePathWhenAsked(m_scratch->write("log.csv", "Time,Temp (°C)\n06/02/2024 21:00,19\n06/02/2024 22:00,23\n"));
        whenOpen<QInputDialog>([](QInputDialog& dialog) {
            QCOMPARE(dialog.comboBoxItems(), (QStringList{"6 February 2024", "2 June 2024"}));
            dialog.setTextValue("2 June 2024");
            dialog.accept();
        });
        trigger("importTemperatures");
        QTRY_VERIFY(m_user->banner().contains("1 of 1 recordings got an ambient temperature"));
        QVERIFY(current().notes.temperatureC == 20 && current().notes.temperatureSource == "ambient");
    }

    void aLoggersColumnIsChosen()
    {
        typePathWhenAsked(m_scratch->write("log.csv", "Time,Air (°C),Soil (°C)\n2024-06-02 21:15,20,12\n"));
        whenOpen<ColumnsDialog>([](ColumnsDialog& dialog) {
            QCOMPARE(dialog.column("temperature"), -1);
            dialog.setColumn("temperature", 2);
            dialog.accept();
        });
        trigger("importTemperatures");
        QTRY_VERIFY(m_user->banner().contains("Temperature = \"Soil (°C)\""));
        QVERIFY(current().notes.temperatureC == 12);
    }

    void aManifestsColumnsAreChosenAndChosenAgain()
    {
        const auto choose = [](const QString& role, qsizetype column) {
            whenOpen<ColumnsDialog>([=](ColumnsDialog& dialog) {
                dialog.setColumn(role, column);
                dialog.accept();
            });
        };
        choose("label", 2);
        m_user->window().projects().add(
            {m_scratch->write("in/list.csv", "file,where,who,temp,p1\n20240602_211459.wav,heath,cricket,17,0.4\n")});
        QTRY_VERIFY(m_user->banner().contains("Label = \"who\""));
        QVERIFY(current().label != LabelId::None && current().notes.temperatureC == 17);

        choose("confidence", 4);
        for (QPushButton* button : m_user->window().findChildren<QPushButton*>()) {
            if (button->text().startsWith("Choose Columns"))
                button->click();
        }
        QTRY_VERIFY(m_user->banner().contains("a machine's guesses: 1"));
        QVERIFY(current().label == LabelId::None && current().fields.at("proposed_label") == "cricket");
    }

    void aCopyRaisesNoAlarm()
    {
        QVERIFY(m_user->window().projects().close());
        m_scratch->write("copy/p.tymbal", m_scratch->read("in/p.tymbal"));
        QFile audio(m_scratch->write("copy/20240602_211459.wav", m_scratch->read("in/20240602_211459.wav")));
        QVERIFY(audio.open(QIODevice::ReadWrite));
        QVERIFY(audio.setFileTime(QDateTime::fromMSecsSinceEpoch(5000), QFile::FileModificationTime));
        reopen("copy");
        QTRY_COMPARE(current().stamp.modifiedMs, 5000);
        QCOMPARE(current().path, audio.fileName());
        QVERIFY(m_user->banner().isEmpty() && m_user->document().undoText().isEmpty());
    }

    void otherSoundOfTheSameSizeIsNoticedOnComingBack()
    {
        Recording grouped = current();
        grouped.group = "heath";
        m_user->document().edit("Group", {.recordings = {{current()}, {grouped}}});
        m_scratch->sing("other.wav", 6000, 2);
        overwrite(grouped.path, m_scratch->read("other.wav"));
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QTRY_VERIFY(m_user->banner().contains("Audio has changed on disk: 20240602_211459.wav"));
        const FileStamp stamp = current().stamp;
        m_user->document().undo();
        QVERIFY(current().group.isEmpty() && current().stamp == stamp && stamp != grouped.stamp);
        QCOMPARE(m_user->segments().size(), 1);
    }

    void segmentsKeepTheirTimesInAResampledFile()
    {
        QVERIFY(m_user->window().projects().close());
        m_scratch->sing("in/20240602_211459.wav", 4000, 2, 48000);
        reopen("in");
        QTRY_VERIFY(m_user->banner().contains("has changed on disk"));
        QCOMPARE(segment().span.range, (FrameRange{24000, 48000}));
        QCOMPARE(m_user->timeline().visibleBand().highHz, 24000);
    }

    void missingAudioIsToldFromItsNamesakes()
    {
        QVERIFY(m_user->window().projects().close());
        m_scratch->sing("sites/a/20240602_211459.wav", 4000, 2);
        const QString moved =
            m_scratch->write("sites/b/20240602_211459.wav", m_scratch->read("in/20240602_211459.wav"));
        QVERIFY(QFile::remove(m_scratch->path("in/20240602_211459.wav")));
        reopen("in");
        QTRY_VERIFY(m_user->banner().contains("is not where it was"));
        typePathWhenAsked(m_scratch->path("sites"));
        trigger("locateAudio");
        QCOMPARE(current().path, moved);
        QCOMPARE(m_user->segments().size(), 1);
    }
};

QTEST_MAIN(ChangedAudioTest)
#include "ChangedAudioTest.moc"
