#include "engine/core/text/TaxonNames.h"

#include "engine/core/numeric/Random.h"

#include <QTest>

using namespace tymbal;

class TaxonNamesTest : public QObject {
    Q_OBJECT

private slots:
    void italicsFollowConvention_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("rank");
        for (const char* rank : {"", "species"}) {
            for (const char* marked : {"[Gryllus campestris]",
                                       "[Cicada orni]",
                                       "[Tibicen plebejus]",
                                       "[G. campestris]",
                                       "[Gryllus_campestris]",
                                       "[Roeseliana roeselii]",
                                       "[Pholidoptera griseoaptera]",
                                       "[Bicolorana bicolor]",
                                       "[Platycleis affinis]",
                                       "[Platypleura] sp.",
                                       "[Platypleura] spp.",
                                       "[Platypleura] sp04",
                                       "[Platypleura] sp. nova",
                                       "[Platypleura] cf. [catenata]",
                                       "[Platypleura] cf[catenata]",
                                       "[Platypleura] sp11cf[hirtipennis]",
                                       "[Platypleura] aff. [capensis]",
                                       "[Chorthippus ]([Glyptobothrus])[ biguttulus]",
                                       "[Chorthippus mollis ignifera]",
                                       "[Chorthippus mollis] ssp. [ignifer]",
                                       "[Chorthippus biguttulus] group",
                                       "[Gryllus campestris] Linnaeus, 1758",
                                       "[Gryllus campestris] (Linnaeus, 1758)",
                                       "[Gryllus campestris] male",
                                       "[Gryllus campestris] courtship song",
                                       "cf. [Gryllus campestris]",
                                       "[Gryllus campestris]; [Oecanthus pellucens]",
                                       "Gryllidae sp.",
                                       "Orthoptera indet.",
                                       "background",
                                       "Background",
                                       "Field cricket",
                                       "Green cicada",
                                       "Bark beetle",
                                       "Mole cricket",
                                       "Wind noise",
                                       "Feldgrille",
                                       "Grillo campestre",
                                       "Grillon champêtre",
                                       "Gemeiner Grashüpfer",
                                       "Great Green Bush-cricket",
                                       "Large green grasshopper",
                                       "[Gryllus campestris] field cricket",
                                       "dog",
                                       "<i>x</i>",
                                       ""})
                QTest::addRow("%s as %s", marked, rank) << marked << rank;
        }
        QTest::newRow("run together") << "[Grylluscampestris]" << "species";
        QTest::newRow("a genus") << "[Pholidoptera]" << "genus";
        QTest::newRow("an epithet of no Latin form") << "[Myopsalta coolahensk]" << "species";
        QTest::newRow("one word of no rank") << "Cicada" << "";
        QTest::newRow("a family") << "Tettigoniidae" << "family";
        QTest::newRow("an order") << "Orthoptera varia" << "order";
    }

    void italicsFollowConvention()
    {
        QFETCH(QString, marked);
        QFETCH(QString, rank);
        const QString name = QString(marked).remove('[').remove(']');
        QCOMPARE(styledName(name, rank).markup("[", "]"), marked.toHtmlEscaped());
    }

    void aGenusIsKnownByItsSpecies()
    {
        const std::vector<StyledText> names = styledNames({"Gryllidae", "Gryllus", "Gryllus campestris"});
        QVERIFY(names[0] == StyledText("Gryllidae") && names[1] == StyledText("Gryllus", true));
    }

    void noCharacterIsLostOrAdded()
    {
        const QStringList parts = {"Gryllus", "campestris", "sp", "cf", ".",  " ",   "  ", "_", "(",
                                   ")",       "(Acheta)",   ";",  ",",  "%1", "<i>", "4",  "é", "\n"};
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            QString name;
            for (auto count = random.below(8); count > 0; --count)
                name += parts[random.below(parts.size())];
            QCOMPARE(styledName(name, round % 2 == 0 ? "species" : "").plain(), name);
        }
    }
};

QTEST_GUILESS_MAIN(TaxonNamesTest)
#include "TaxonNamesTest.moc"
