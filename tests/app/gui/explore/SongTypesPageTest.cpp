#include "app/gui/explore/discovery/TypeCard.h"
#include "tests/support/MadeUpSurvey.h"
#include "tests/support/sounds/Meadow.h"
#include "tests/support/window/Sitting.h"
#include "widgets/tiles/TileGrid.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;

/// From a folder of sites to a training set.
class SongTypesPageTest : public QObject {
    Q_OBJECT

    Scratch m_home;
    Meadow m_meadow{m_home};
    std::optional<Sitting> m_user;

    const Collection& collection() const { return m_user->document().collection(); }
    const Recording& newest() const { return collection().recordings.rbegin()->second; }
    qint64 confirmed(const QString& name) const
    {
        const Label* label = collection().labels.find(name);
        return label ? m_user->document().tally().of(label->id).confirmed : 0;
    }
    QList<TypeCard*> cards() const
    {
        QList<TypeCard*> shown = m_user->window().findChildren<TypeCard*>();
        shown.removeIf([](const TypeCard* card) { return !card->isVisible() || card->number() == SortedType::strays; });
        return shown;
    }
    static QString textOf(const TypeCard& card)
    {
        QStringList texts;
        for (const QLabel* label : card.findChildren<QLabel*>())
            texts << label->text();
        return texts.join('\n');
    }
    /// Makes current the card whose text holds `words`.
    TypeCard& turnTo(const QString& words) const
    {
        for (TypeCard* card : cards()) {
            if (textOf(*card).contains(words)) {
                card->setFocus();
                return *card;
            }
        }
        qFatal("No card says \"%s\"", qPrintable(words));
    }
    void press(const QString& keys) const
    {
        m_user->press(keys);
        m_user->settle();
    }
    static void confirmWhenAsked(const QString& name, int leftOut = -1)
    {
        whenOpen<QDialog>([=](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setEditText(name);
            if (leftOut >= 0) {
                dialog.findChild<TileGrid*>()->setCurrentRow(leftOut);
                dialog.findChild<QPushButton*>("leaveOut")->click();
            }
            dialog.accept();
        });
    }

private slots:
    void initTestCase()
    {
        for (const char* site : {"north", "south"}) {
            for (const char* time : {"20240630/20240630_210000", "20240630/20240630_230000", "20240701/20240701_220000",
                                     "20240702/20240702_220000"})
                m_meadow.record(QString("season/%1/%2.wav").arg(site, time), 10,
                                {{Meadow::low, 1, 5}, {Meadow::high, 4, 5}});
        }
        m_user.emplace(m_home);
    }

    void cleanupTestCase() { m_user.reset(); }

    void subFoldersAreAskedAboutAndSitesGiveNoLabels()
    {
        m_user->subFolders.clear();
        QString said;
        whenOpen<QDialog>([&](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                said += label->text();
            dialog.reject();
        });
        m_user->open({m_home.path("season")});
        VERIFY_HAS(said, "The sites would be: north, south.");
        QVERIFY(!m_user->document().project());

        m_user->subFolders = "foldersAreSites";
        m_user->open({m_home.path("season")});
        QCOMPARE(collection().recordings.size(), 8U);
        QCOMPARE(collection().labels.size(), 0U);
        QCOMPARE(newest().fields.at("place"), "south");
        QCOMPARE(newest().group, "south");
    }

    void addingAsksTooUnlessAManifestSaysOrNothingIsNew()
    {
        const auto add = [this](const QString& folder, const QString& answer) {
            m_user->subFolders = answer.isEmpty() ? "foldersAreSpecies" : answer;
            m_user->window().projects().add({m_home.path(folder)});
            m_user->settle();
            const Recording added = newest();
            const QString place = added.fields.contains("place") ? added.fields.at("place") : QString();
            const QString label = collection().labels.nameOf(added.label);
            press("Ctrl+Z");
            return QStringList{label, place, added.group}.join('|');
        };
        m_home.sing("more/east/plot/a.wav");
        QCOMPARE(add("more", "foldersAreNeither"), "||");
        QCOMPARE(add("more", "foldersAreSpecies"), "east||plot");
        QCOMPARE(add("more", "foldersAreSites"), "|east/plot|east/plot");
        // Were these asked about, the answer would be species.
        m_home.write("more/manifest.csv", "file,label,place\neast/plot/a.wav,,East\n");
        QCOMPARE(add("more", {}), "|East|East");
        m_home.write("more/manifest.csv", "file,label,group\neast/plot/a.wav,Gryllus,male 1\n");
        QCOMPARE(add("more", {}), "Gryllus||male 1");

        m_user->subFolders.clear();
        m_user->open({m_home.path("season")});
        QCOMPARE(collection().recordings.size(), 8U);
    }

    void withNoLabelsExploreLeadsToTheTypes()
    {
        press("Alt+2");
        // The second click of a double click lands on Cancel, which has taken the button's place.
        m_user->click(m_user->find("findTypesButton"));
        QWidget* cancel = m_user->find("cancelFinding");
        QTest::mouseDClick(cancel, Qt::LeftButton);
        QTest::mouseRelease(cancel, Qt::LeftButton);
        m_user->settle();
        QCOMPARE(cards().size(), 2);
        const TypeCard& low = turnTo("Carrier 2.");
        VERIFY_HAS(textOf(low), "8 songs in 8 files");
        VERIFY_HAS(textOf(low), "2 sites:\nnorth (4)");
        QVERIFY(low.grid().model()->rowCount() < 8);
        press("E Space");
        QCOMPARE(low.grid().model()->rowCount(), 8);
        QTRY_VERIFY(!m_user->speaker.heard().empty());
        QVERIFY(!m_user->find("trainOnTypesButton")->isEnabled());
    }

    void typesAreMergedSplitAndHidden()
    {
        turnTo("Carrier 2.");
        QTimer::singleShot(0, this, [] { QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return); });
        press("M");
        QCOMPARE(cards().size(), 1);
        turnTo("16 songs in 8 files");
        press("S");
        turnTo("Carrier 5.");
        press("H");
        QCOMPARE(cards().size(), 1);
        press("Backspace");
        QCOMPARE(cards().size(), 2);
    }

    void namingIsOneEditAndWrongSongsComeOut()
    {
        turnTo("Carrier 2.");
        confirmWhenAsked(Meadow::low, 3);
        press("N");
        QCOMPARE(confirmed(Meadow::low), 7);
        press("Ctrl+Z");
        QCOMPARE(collection().labels.size(), 0U);
        QVERIFY(turnTo("Carrier 2.").names().names.empty());
        press("Ctrl+Shift+Z");

        turnTo(Meadow::low).grid().setCurrentRow(0);
        press("Delete");
        QCOMPARE(confirmed(Meadow::low), 6);
        VERIFY_HAS(textOf(turnTo(Meadow::low)), "6 songs in 6 files");
        press("Ctrl+Z");
        VERIFY_HAS(textOf(turnTo(Meadow::low)), "7 songs in 7 files");

        turnTo("Carrier 5.");
        confirmWhenAsked({});
        press("R");
        QCOMPARE(confirmed(backgroundLabel), 8);
        QCOMPARE(cards().size(), 1);
        m_user->click(m_user->find("showDismissed"));
        turnTo("Not an insect");
        press("U");
        QCOMPARE(confirmed(backgroundLabel), 0);
        QVERIFY(m_user->find("trainOnTypesButton")->isEnabled());
    }

    void theWorkSurvivesTheWindowAndNamesSurviveANewSearch()
    {
        m_user.reset();
        m_user.emplace(m_home);
        m_user->subFolders.clear();
        m_user->open({m_home.path("season")});
        press("Alt+2");
        VERIFY_HAS(textOf(turnTo(Meadow::low)), "7 songs in 7 files");
        answerWhenAsked("Find Again");
        press("Ctrl+D");
        VERIFY_HAS(textOf(turnTo(Meadow::low)), "8 songs in 8 files");
        VERIFY_HAS(textOf(turnTo(Meadow::low)), "7 songs are confirmed");
    }

    void aSurveysUnknownSongsAreSortedAndBringTheirRecordings()
    {
        SurveyFile::create(m_home.path("s.tymbal-survey"), [&](const SurveyFile& survey) {
            madeUp::start(survey);
            for (int night = 1; night <= 6; ++night) {
                madeUp::addFile(
                    survey, m_meadow.record(QString("bog/%1.wav").arg(night), 6, {{Meadow::low, 0}, {Meadow::high, 0}}),
                    "bog", Meadow::rate, 6, QString("2024-07-0%1T22:00:00").arg(night),
                    {madeUp::heard("G a", {2300, 2900}), madeUp::heard(unknownLabel, {5200, 6000})});
            }
        });
        press("Alt+4");
        typePathWhenAsked(m_home.path("s.tymbal-survey"));
        m_user->find<QAction>("openSurvey")->trigger();
        m_user->settle();
        QTRY_VERIFY(m_user->find("sortUnknownSongs")->isVisible());
        m_user->click(m_user->find("sortUnknownSongs"));
        m_user->settle();
        QCOMPARE(cards().size(), 1);
        turnTo("Carrier 5.");
        confirmWhenAsked(Meadow::high);
        press("N");
        QCOMPARE(confirmed(Meadow::high), 6);
        QCOMPARE(collection().recordings.size(), 14U);
        QCOMPARE(newest().fields.at("place"), "bog");
    }
};

QTEST_MAIN(SongTypesPageTest)
#include "SongTypesPageTest.moc"
