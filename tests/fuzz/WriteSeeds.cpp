#include "Annotations.h"
#include "CsvWriter.h"
#include "Files.h"

#include <QDir>

using namespace tymbal;

/// Writes small files for the fuzzers to start from, each into the sub-folder of FOLDER that is named for its fuzzer.
int main(int argc, char** argv)
try {
    if (argc != 2)
        throw UsageError("Usage: WriteSeeds FOLDER");
    const QDir folder(QString::fromLocal8Bit(argv[1]));
    const auto write = [&](const QString& fuzzer, const QString& name, const QByteArray& content) {
        folder.mkpath(fuzzer);
        writeFile(folder.filePath(fuzzer + '/' + name), content);
    };

    const std::vector<Annotation> plain = {{0.5, 1.25, 4000, 5000, "a \"b\""}, {1, 1, {}, {}, "=é\t"}, {1, 2}};
    const std::vector<Annotation> full = {{1,
                                           2,
                                           10,
                                           20,
                                           "x",
                                           "site/a.wav",
                                           1,
                                           0.5,
                                           Status::Proposed,
                                           "s",
                                           "echeme",
                                           "n",
                                           "calling",
                                           Certainty::Probable,
                                           {{"RMS", "-3"}}},
                                          {.startSeconds = 3, .endSeconds = 4, .file = "b.wav"}};
    for (const WritableFormat* format : writableFormats()) {
        const QString fuzzer = format == &textGridFormat() ? "TextGridFuzzer" : "AnnotationTableFuzzer";
        write(fuzzer, "plain-" + format->id(), format->write(plain, {}));
        write(fuzzer, "full-" + format->id(), format->write(full, {}));
    }

    const auto writeTable = [&](const QString& fuzzer, const QString& name, const QStringList& rows) {
        CsvWriter csv;
        for (const QString& row : rows) {
            for (const QString& cell : row.split('|'))
                csv << cell;
            csv.endRow();
        }
        write(fuzzer, name, csv.bytes());
    };
    writeTable("AnnotationTableFuzzer", "birdnet", {"Start (s)|End (s)|Common name|Confidence", "0|3|Cricket|0.5"});
    writeTable("AnnotationTableFuzzer", "kaleidoscope",
               {"FOLDER|IN FILE|OFFSET|DURATION|AUTO ID*|MANUAL ID", "f|a.wav|0|3|x|y"});
    writeTable("AnnotationTableFuzzer", "sonic-visualiser", {"FRAME|VALUE|DURATION|LABEL", "400|6,5|80|x"});
    writeTable("ManifestFuzzer", "manifest",
               {"Title", "file|label|group|family|genus|species|place",
                "a\\b.wav|Gryllus campestris|1|Gryllidae|Gryllus|campestris|x, y"});
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
