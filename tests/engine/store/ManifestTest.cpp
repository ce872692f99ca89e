#include "engine/core/numeric/Random.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/manifest/ManifestTable.h"
#include "engine/store/tables/TextFile.h"
#include "tests/support/Scratch.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

QString onHeath(const QString& name)
{
    return QDir::root().filePath("heath/" + name);
}

ManifestTable read(const QString& text, const ChosenColumns& chosen = {})
{
    return readManifestTable({onHeath("m.csv"), text}, chosen);
}

/// Each row's lineage, with bars between the rows.
QString lineagesOf(const ManifestTable& table)
{
    QStringList rows;
    for (const ManifestEntry& entry : table.manifest.entries) {
        QStringList names;
        for (const Taxon& taxon : entry.labels.lineages.empty() ? Lineage() : entry.labels.lineages.front())
            names << taxon.name;
        rows << names.join('/');
    }
    return rows.join('|');
}

/// The headings that are offered for a role in doubt.
QStringList offered(const QString& text, const QString& role)
{
    QStringList headings;
    try {
        read(text);
    } catch (const ManifestQuestion& question) {
        const ColumnPreview& columns = question.columns();
        for (const qsizetype column : std::ranges::find(columns.offers, role, &ColumnPreview::Offer::id)->candidates)
            headings << columns.headings[column];
    }
    return headings;
}

} // namespace

class ManifestTest : public QObject {
    Q_OBJECT

private slots:
    void readsManifestsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QString plain = "file,label,group\nsub/a.wav,Grille ä,g1\nb.wav,\"x, y\",\n";
        QTest::newRow("plain") << plain.toUtf8();
        QTest::newRow("mark and CRLF") << "\xef\xbb\xbf" + QString(plain).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
        QTest::newRow("semicolons, title, gaps")
            << QByteArray("My files;;\n\n Group ;LABEL;File Name;\ng1; Grille ä ;sub\\a.wav;\n;;\n;x, y;b.wav");
        QTest::newRow("tabs, header twice")
            << QByteArray("file\tlabel\tgroup\nsub/a.wav\tGrille ä\tg1\nfile\tlabel\tgroup\n./b.wav\tx, y\n");
    }

    void readsManifestsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        const Scratch scratch;
        const Manifest manifest = readManifest(scratch.write("m.csv", content));
        QCOMPARE(manifest.entries.size(), 2U);
        QCOMPARE(manifest.entries[0].path, scratch.path("sub/a.wav"));
        QCOMPARE(manifest.entries[0].labels.lineages.at(0).back().name, "Grille ä");
        QCOMPARE(manifest.entries[0].group, "g1");
        QCOMPARE(manifest.entries[1].path, scratch.path("b.wav"));
        QCOMPARE(manifest.entries[1].labels.lineages.at(0).back().name, "x, y");
        QCOMPARE(manifest.entries[1].group, "");
    }

    void namesWhatIsWrongWithAManifest()
    {
        const Scratch scratch;
        const auto errorFor = [&](const QByteArray& content) {
            return errorOf([&] { readManifest(scratch.write("m.csv", content)); });
        };
        VERIFY_HAS(errorFor(""), "m.csv: is empty");
        VERIFY_HAS(errorFor("name,label\na,x\n"), "the one for \"Audio file\"");
        VERIFY_HAS(errorFor("file,kind\na.wav,x\n"), "the one for \"Label\"");
        VERIFY_HAS(errorFor("file,label,Label\na.wav,x,y\n"), "several columns");
        VERIFY_HAS(errorFor("file,label\n"), "lists no files");
        VERIFY_HAS(errorFor("file,label\na.wav,x\n\nb.wav,x,y\n"), "line 4");
        VERIFY_HAS(errorFor("file,label\na.wav,\"x\nb.wav,y\n"), "never closed");
        VERIFY_HAS(errorFor("file,label\na.wav,Gr\xf6\xdf\n"), "UTF-8");
    }

    void buildsLineagesFromRanks()
    {
        const Scratch scratch;
        const std::vector<Lineage> lineages = readLabelList(scratch.write(
            "l.csv",
            "Species,Genus,Family\ncampestris,Gryllus,Gryllidae\nOecanthus pellucens,NA,Gryllidae\n,Acheta,\n"));
        QVERIFY(lineages[0] ==
                (Lineage{{"Gryllidae", "family"}, {"Gryllus", "genus"}, {"Gryllus campestris", "species"}}));
        QVERIFY(lineages[1] == (Lineage{{"Gryllidae", "family"}, {"Oecanthus pellucens", "species"}}));
        QVERIFY(lineages[2] == (Lineage{{"Acheta", "genus"}}));
        const QString pasted = scratch.write("p.csv", "label,genus\nGryllus\u00a0campestris,Gryllus\n");
        QCOMPARE(readLabelList(scratch.write("counts.csv", "label,n\nrain,2\nTotal,2\n")).size(), 1U);
        QCOMPARE(readManifest(scratch.write("sums.csv", "file,label,n\na.wav,rain,2\nTotal,,2\n")).entries.size(), 1U);
        QVERIFY(readLabelList(pasted)[0].back() == (Taxon{"Gryllus campestris", "species"}));
    }

    void takesTheSpecies_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("lineages");
        const auto row = [](const char* name, const QString& table, const QString& lineages) {
            QTest::newRow(name) << table << lineages;
        };
        row("Darwin Core",
            "file,class,family,genus,specificEpithet,scientificName\n"
            "a.wav,Insecta,Gryllidae,Acheta,domesticus,Acheta domesticus\nb.wav,Insecta,Gryllidae,Acheta,,Acheta\n"
            "c.wav,Insecta,,,,Ensifera\n",
            "Gryllidae/Acheta/Acheta domesticus|Gryllidae/Acheta|Ensifera");
        row("authors",
            "file;scientificName\na.wav;Acheta domesticus (Linnaeus, 1758)\nb.wav;Cicada orni L.\n"
            "c.wav;Gryllus bimaculatus de Geer, 1773\nd.wav;Acheta Fabricius, 1775\ne.wav;Acheta sp. A\n",
            "Acheta domesticus|Cicada orni|Gryllus bimaculatus|Acheta|Acheta sp. A");
        row("a subspecies",
            "file,specificEpithet,infraspecificEpithet,scientificName\na.wav,mollis,ignifer,Chorthippus mollis "
            "ignifer\n",
            "Chorthippus mollis/Chorthippus mollis ignifer");
        row("genus and epithet", "file,class,genus,specificEpithet\na.wav,Insecta,Cicada,orni\n", "Cicada/Cicada orni");
        row("no species", "file,class,order,genus,type\na.wav,Insecta,Hemiptera,Cicada,Sound\n", "Hemiptera/Cicada");
        row("only a common name", "file,class,vernacularName\na.wav,Insecta,Ash cicada\n", "Ash cicada");
        row("only classes", "file,class\na.wav,Insecta\nb.wav,Aves\n", "Insecta|Aves");
        row("a classifier's classes", "file,class,genus,annotation\na.wav,shrill,Cicada,far off\n", "Cicada/shrill");
        row("numbered classes", "file,label,type\na.wav,1,field\n", "1");
        row("numbers beside names", "primary_label,filename,scientific_name,class_name\n7,a.ogg,Cicada orni,Insecta\n",
            "Cicada orni");
        row("a long heading", "clip_id,clip_file_name,genus,true_species\n1,a.wav,Cicada,Cicada orni\n",
            "Cicada/Cicada orni");
        row("xeno-canto", "gen,sp,type,file,file-name\nCicada,orni,song,https://x/1,a.mp3\n", "Cicada/Cicada orni");
        row("German", "Aufnahme;Gattung;Art\na.wav;Cicada;orni\n", "Cicada/Cicada orni");
        row("the order of the rows", "order,file,label\n1,a.wav,x\n", "x");
        row("no header", "a.wav,species one\nb.wav,species two\n", "species one|species two");
        row("no labels", "file,place,group\na.wav,heath,g\n", "");
        row("R's write.table", "\"file\"\t\"label\"\n\"1\"\t\"a.wav\"\t\"x\"\n\"2\"\t\"b.wav\"\tNA\n", "x|");
    }

    void takesTheSpecies()
    {
        QFETCH(const QString, table);
        const ManifestTable manifest = read(table);
        QTEST(lineagesOf(manifest), "lineages");
        VERIFY_HAS(manifest.manifest.entries.front().path, "/heath/a.");
    }

    void commasPartOnlyListsOfSpecies()
    {
        const auto firstCount = [](const QString& rows) {
            return read("file,species\n" + rows).manifest.entries.front().labels.lineages.size();
        };
        QCOMPARE(firstCount("a.wav,\"Cicada orni, Acheta domesticus, Gryllus sp.\"\nb.wav,Acheta domesticus\n"), 3U);
        QCOMPARE(firstCount("a.wav,\"Cicada orni, Ash cicada\"\nb.wav,Cicada orni\n"), 1U);
        QCOMPARE(firstCount("a.wav,\"Cicada orni, male\"\nb.wav,male\n"), 1U);
    }

    void aLetterMayStandForTheDegreeSign()
    {
        QCOMPARE(temperatureUnitIn("Temperature [oF]"), "F");
        QCOMPARE(temperatureUnitIn("Air (oC)"), "C");
        QCOMPARE(temperatureUnitIn("Temperature (of the air)"), "");
    }

    void missingValuesAreEmpty()
    {
        const Manifest manifest = read("\"\",file,label,group,place\n1,a.wav,NA,NA,#N/A\n2,NA,x,g,p\n").manifest;
        const ManifestEntry& entry = manifest.entries.at(0);
        QVERIFY(entry.labels.lineages.empty() && entry.group.isEmpty() && entry.fields.empty());
        VERIFY_HAS(manifest.problems.at(0).message(), "no file on line 3");
    }

    void asksWhereItCannotKnow()
    {
        const QString unnamed = "sound,who,country,size,predicted\na.wav,cricket,Peru,3,frog\n";
        QCOMPARE(offered(unnamed, "label"), (QStringList{"who", "country"}));
        QCOMPARE(offered("file,country\na.wav,Peru\n", "label"), QStringList("country"));
        QCOMPARE(offered("file,label,temp,Temp\na.wav,x,20,25\n", "temperature"), (QStringList{"temp", "Temp"}));
        const ManifestTable chosen = read(unnamed, {{"label", "2"}, {"group", "Country"}});
        QCOMPARE(lineagesOf(chosen), "cricket");
        QCOMPARE(chosen.manifest.entries[0].group, "Peru");
        VERIFY_HAS(chosen.report.summary, "Label = \"who\"");
        QCOMPARE(lineagesOf(read("file,g,e\na.wav,Cicada,orni\n", {{"genus", "g"}, {"label", "e"}})),
                 "Cicada/Cicada orni");
        QVERIFY_THROWS_EXCEPTION(UsageError, read(unnamed, {{"label", "6"}}));
    }

    void takesTheFilesThatExist()
    {
        const Scratch scratch;
        const QString audio = scratch.write("sub/a.wav", {});
        for (const QByteArray header : {"filename,path", "file,filepath"})
            QCOMPARE(readManifest(scratch.write("m.csv", header + ",label\na.wav,sub/a.wav,x\n")).entries[0].path,
                     audio);
    }

    void aMachinesGuessIsNoLabel()
    {
        const QString scored = "file,label,confidence,status\na.wav,x,0.9,\nb.wav,y,0.9,confirmed\nc.wav,z,,\n"
                               "d.wav,w,,rejected\ne.wav,v,1,alive\n";
        const ManifestTable table = read(scored);
        QCOMPARE(lineagesOf(table), "|y|||");
        QCOMPARE(table.manifest.entries[0].fields.at(guessField), "x");
        VERIFY_HAS(table.report.guesses, "guesses: 4");
        QCOMPARE(lineagesOf(read(scored, {{"confidence", "none"}, {"status", "none"}})), "x|y|z|w|v");
        QCOMPARE(lineagesOf(read("file,species,class_prob,model\na.wav,x,87,birdnet\n")), "");
        QCOMPARE(lineagesOf(read("file,predicted_label\na.wav,x\n")), "");
        QCOMPARE(lineagesOf(read("file,predicted\na.wav,x\n", {{"label", "2"}})), "");
        QCOMPARE(lineagesOf(read("file,label,status\na.wav,x,proposed\nb.wav,y,\n")), "|y");
        QCOMPARE(lineagesOf(read("file,label,verified,method\na.wav,x,yes,manual\nb.wav,y,no,automatic\n")), "x|y");
        // A person's marks, and the scores of another column.
        QCOMPARE(lineagesOf(read("file,label,confidence,quality_score\na.wav,x,4,0.5\n")), "x");
        const QString both = "file,label,prediction,score\na.wav,x,y,0.9\n";
        QCOMPARE(lineagesOf(read(both)), "x");
        QCOMPARE(lineagesOf(read(both, {{"label", "prediction"}})), "");
    }

    void readsTemperatures()
    {
        for (const QString column : {"temperature_c\na.wav;20", "Temp (°F)\na.wav;68", "Lufttemperatur\na.wav;20,0 °C",
                                     "temp\na.wav;68", "temp_f;temp_c\na.wav;69;20"}) {
            const Temperature temperature = read("file;" + column).temperatures.value(onHeath("a.wav"));
            QVERIFY2(temperature.celsius == 20 && temperature.source == "ambient", qPrintable(column));
        }
        const ManifestTable table =
            read("file,temp,temperature_source,rearing_temp\na.wav,20,recorder,30\nb.wav,NA,,30\n"
                 "c.wav,ca. 20,,30\nd.wav,70,,30\ne.wav,21,,30\n");
        QCOMPARE(table.temperatures.size(), 2);
        QCOMPARE(table.temperatures[onHeath("a.wav")].source, "recorder");
        QCOMPARE(table.manifest.entries[2].fields.at("temp"), "ca. 20");
        VERIFY_HAS(table.warnings.value(0), "2, the first on line 4");
    }

    void neitherOrderNorOtherColumnsChangeWhatIsRead()
    {
        const QList<QStringList> headings = {{"file", "File Name", "audio_path", "recording_file_name"},
                                             {"label", "Species", "scientificName", "latin_name"},
                                             {"Temperature (°C)", "air_temp"}};
        const QList<QStringList> others = {{"class", "Insecta"},   {"order", "Hemiptera"},        {"id", "17"},
                                           {"site_name", "heath"}, {"common_name", "Ash cicada"}, {"notes", "NA"},
                                           {"duration", "21.5"},   {"recordedBy", "A. B."},       {"type", "song"}};
        Random random(18);
        for (int trial = 0; trial < 200; ++trial) {
            QList<QStringList> columns;
            for (const auto& [role, value] : {std::pair(0, "a.wav"), {1, "Cicada orni"}, {2, "27.5"}})
                columns.insert(random.below(columns.size() + 1),
                               {headings[role][random.below(headings[role].size())], value});
            for (const QStringList& other : others) {
                if (random.below(2) == 0)
                    columns.insert(random.below(columns.size() + 1), other);
            }
            const QChar delimiter(",;\t"[random.below(3)]);
            QStringList lines(2);
            for (const QStringList& column : std::as_const(columns)) {
                lines[0] += column[0] + delimiter;
                lines[1] += column[1] + delimiter;
            }
            const ManifestTable table = read(lines.join('\n'));
            QVERIFY2(lineagesOf(table).endsWith("Cicada orni") && table.temperatures[onHeath("a.wav")].celsius == 27.5,
                     qPrintable(lines[0]));
        }
    }

    void aChecklistGivesItsSpecies()
    {
        const std::vector<Lineage> lineages =
            readLabelList(TextFile{"l.csv", "class,genus,scientificName\nInsecta,Cicada,Cicada orni\n"});
        QVERIFY(lineages.at(0) == (Lineage{{"Cicada", "genus"}, {"Cicada orni", "species"}}));
    }
};

QTEST_GUILESS_MAIN(ManifestTest)
#include "ManifestTest.moc"
