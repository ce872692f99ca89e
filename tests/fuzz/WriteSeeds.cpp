#include "engine/core/Files.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/tables/CsvWriter.h"
#include "tests/support/sounds/FfmpegProgram.h"
#include "tests/support/sounds/RecorderBytes.h"

#include <QDir>
#include <QTemporaryDir>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// Each is a file's name, a line break, and its bytes.
QByteArrayList recordings()
{
    const QByteArray format = chunk("fmt ", QByteArray::fromHex("01000100 401f0000 803e0000 02001000"));
    const auto wav = [&](const QByteArray& chunks) { return chunk("RIFF", "WAVE" + format + chunks); };
    const QByteArray sound = QByteArray("sound!").repeated(10);
    const QByteArray data = chunk("data", sound);
    const QByteArray gap = number(1, 2).repeated(3) + number(-1, 2).repeated(29) + QByteArray(448, '\0');
    const QByteArray comment =
        "Recorded at 20:26:15 03/09/2024 (UTC+1) by AudioMoth 24E144055E080032 at low gain while "
        "battery was 4.2V and temperature was 19.3C. Amplitude threshold was 4%.";
    const QByteArray guano = "GUANO|Version: 1.0\nMake: A\nModel: B\nSerial: 1\nTE: 10\nSamplerate: 80000\n"
                             "Timestamp: 2022-08-15T21:34:14.5+01:00\nTemperature Ext: 15.4\nLoc Position: 50.7 -1.7\n";
    const QByteArray wamd = chunk(number(0x0f, 2), number(8, 2)) + chunk(number(0x15, 2), "12.5C") +
                            chunk(number(0x14, 2), "WGS84,45.5,S,73.25,W") + chunk(number(5, 2), "2019-01-02 04:48:02");
    const QByteArray sizes = chunk("ds64", number(200, 8) + number(sound.size(), 8) + QByteArray(12, '\0'));
    return {"20240903_202615T.WAV\n" +
                wav(chunk("LIST", "INFO" + chunk("ICMT", comment)) + chunk("data", sound + gap + sound + gap)),
            "a.wav\n" + wav(data + chunk("guan", guano)),
            "SM304290_0+1_20211001$120004.wav\n" + wav(data + chunk("wamd", wamd)),
            "5B8D3F20.WAV\n" + wav(chunk("data", {})) + sound,
            "a.wav\nRF64" + number(-1, 4) + "WAVE" + sizes + format + "data" + number(-1, 4) + sound,
            "a.aiff\n" +
                QByteArray::fromHex("464f524d0000006a 41494646 434f4d4d00000012 0001 0000001e 0010 "
                                    "400bfa00000000000000 53534e4400000044 0000000000000000") +
                sound,
            "a.mp3\n" + (QByteArray::fromHex("fffb14c0") + QByteArray(92, '\0')).repeated(8)};
}

/// As recordings(), with each maker's way to note a time.
QByteArrayList notedRecordings()
{
    const QByteArray data = chunk("data", ramp(20));
    const QByteArray zoom = bext("ZOOM F3", "2024-07-1422:41:07", 653'338'000);
    const QByteArray xml = "<BWFXML><BWF_ORIGINATION_DATE>2024-07-14</BWF_ORIGINATION_DATE><BWF_ORIGINATION_TIME>"
                           "22:41:07</BWF_ORIGINATION_TIME><BWF_TIME_REFERENCE_LOW>1</BWF_TIME_REFERENCE_LOW>"
                           "<LOCATION_GPS>48.5, -2.25</LOCATION_GPS></BWFXML>";
    const QByteArray comments =
        vorbisComments({"comment=Recorded at 20:00:00 14/07/2024 (UTC-3:30) Amplitude threshold opso_metadata{}",
                        "RecordingStart=2024-07-14T22:00:00+1000", "SensorLocation=[-27.3866+152.8761]",
                        "GUANO=GUANO|Version: 1.0\nTE: 2", "date=2024-07-14", "time_reference=8"});
    const QByteArray wave64 = "riff" + QByteArray(36, 'g') + "bext" + QByteArray(12, 'g') + number(24 + 602, 8);
    return {"240714_224107.wav\n" + riff(zoom + data),
            "14.07.2024 10.41.07 PM UTC-4.wav\n" + riff(data + chunk("iXML", xml)),
            "S20240815T230000.98+1000_E20240816T005955+1000_-12.3456+78.9810.wav\n" + riff(data),
            "20240714_200500_-0330.flac\n" + flac(ramp(20) + gapMarker(3), 8000, {comments, keptChunk(zoom)}),
            "5783.240714224107.w64\n" + wave64 + zoom.mid(8),
            "M00001.wav\n" + riff(chunk("data", d500xBlock() + ramp(20)), 50'000),
            "M00001.flac\n" + flac(d500xBlock() + ramp(20), 500'000)};
}

/// The same, of what phones and cameras write. Each is short enough for the fuzzer to take whole.
QByteArrayList encodedRecordings()
{
    const QTemporaryDir folder;
    const QString tags = "-metadata creation_time=2024-07-14T20:00:00Z -metadata location=+50.7-001.8/ ";
    runFfmpeg(folder.path(), "-f lavfi -i sine=r=8000:d=0.3 -b:a 8k " + tags +
                                 "a.m4a -b:a 8k -movflags use_metadata_tags " + tags +
                                 "a.mov -b:a 8k -movflags delay_moov -frag_duration 100000 a.mp4 -b:a 8k a.aac "
                                 "-t 0.05 -c:a alac alac.m4a -t 0.05 -c:a alac alac.caf -t 0.05 a.caf -t 0.05 a.wv "
                                 "-b:a 8k a.webm a.mp3 -c:a libmp3lame mp3.wav -b:a 8k a.opus a.spx -b:a 24k a.wma");
    runFfmpeg(folder.path(),
              "-f lavfi -i sine=r=8000:d=0.1 -f lavfi -i color=s=16x16:d=0.04 -c:v mpeg4 -b:a 8k video.mov "
              "-vn -b:a 8k -c:a aac a.ts");
    QByteArrayList recordings;
    for (const QFileInfo& entry : QDir(folder.path()).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        const bool joined = entry.suffix() == "mp3" || entry.suffix() == "opus";
        recordings << entry.fileName().toUtf8() + '\n' + file.readAll().repeated(joined ? 2 : 1);
    }
    return recordings;
}

} // namespace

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
    writeTable("AnnotationTableFuzzer", "birdnet-reviewed",
               {"Begin Time (s)|End Time (s)|Common Name|Species Code|Confidence|Species",
                "0|3|Cricket|Gryllus campestris_Cricket|0.5|", "3|6|Cricket|c|0.5|Cicada orni"});
    writeTable("AnnotationTableFuzzer", "birdnet-joined",
               {"input|start_time|end_time|species_name|confidence", "a.wav|0|3|Cicada orni_Cicada|0.5"});
    writeTable(
        "AnnotationTableFuzzer", "kaleidoscope-ids",
        {"IN FILE|OFFSET|DURATION|AUTO ID*|MATCH RATIO|MANUAL ID", "a.wav|0|3|NoID|0.0|x,y", "b.wav|0|3|x|0.5|Noise"});
    writeTable(
        "AnnotationTableFuzzer", "raven-sequence",
        {"Begin Time (s)|End Time (s)|Begin File|File Offset (s)|Occupancy", "1|2|a.wav|1|0.5", "61|62|b.wav|1|0.5"});
    writeTable(
        "AnnotationTableFuzzer", "raven-samples",
        {"Begin Time (s)|End Time (s)|Begin File|Beg File Samp (samples)", "1|2|a.wav|48001", "61|62|b.wav|48001"});
    write("AnnotationTableFuzzer", "birdnet-labels", "0\t3\tCicada orni, Cicada\t0.5\n");
    write("AnnotationTableFuzzer", "scored-labels", "0\t3\tx (0.55)\n3\t6\ty 90%\n");
    write("AnnotationTableFuzzer", "avianz",
          R"([{"Operator":"A","Reviewer":"B","Duration":9},[1,2,10,20,[{"species":"x","certainty":50,)"
          R"("filter":"M","calltype":"c"},{"species":"Don't Know"}]],[3,4,0,0,["y?"]]])");
    write("AnnotationTableFuzzer", "batdetect2",
          R"({"id":"a.wav","annotated":false,"time_exp":1,"annotation":[{"start_time":1,"end_time":2,)"
          R"("low_freq":10,"high_freq":20,"class":"x","class_prob":0.5,"det_prob":0.6,"event":"e"}]})");
    const QList<QStringList> labelTables = {
        {"1.500000000|620|0.250000000|x", "2.500000000|630|0.250000000|y"},
        {"Name|Start|Duration|Time Format|Type|Description", "x|0:01.250|0:00.500|decimal|Cue|0.5"},
        {"Name|Start|Duration|Time Format|Type|Description", "x|8000|400|8000 Hz|Cue|far"},
        {"a.wav|400|800|annotated|x", "a.wav|900|900|predicted|time"},
        {"Filename|CallNum|StTime|Dur|Fmax|Fmin", "a.wav|0|12.5|6.5|42|30"},
        {"File|Detection start|Detection end|Latin name|Confidence|Start (s)",
         "a.wav|2024-06-30 23:59:59|2024-07-01 00:00:02|X y|confirmed|12"},
        {"file|start_time|end_time|X y|Z w", "a.wav|0|3|1|0", "a.wav|3|6|TRUE|1"},
        {"file|start_time|end_time|X y|Z w", "a.wav|0|3|-2.5|0.5", "a.wav|3|6|4.5|1"},
        {"call_start|call_end|genus|species|logit|verified|manual_id", "00:00:01|00:00:02|X|y|7.5|yes|",
         "00:01:01|00:01:02|Z|NA|-1|no|Z w"},
        {"offset|duration|label|annotation|score|low_f|high_f", "48000|2400|x|y|85|4|5", "NA|NA|z"},
        {"1|a.wav|0.5|1.5|x|0.75", "2|a.wav|2.5|3.5|y|0.25"}};
    for (int number = 0; const QStringList& rows : labelTables)
        writeTable("AnnotationTableFuzzer", QString("table-%1").arg(++number), rows);
    writeTable("ManifestFuzzer", "manifest",
               {"Title", "file|label|group|family|genus|species|place",
                "a\\b.wav|Gryllus campestris|1|Gryllidae|Gryllus|campestris|x, y"});
    writeTable("ManifestFuzzer", "darwin-core",
               {"file|class|genus|specificEpithet|infraspecificEpithet|scientificName|temp (°F)|temperature_source",
                "a.wav|Insecta|Acheta|domesticus|NA|Acheta domesticus (Linnaeus, 1758)|70,5|recorder"});
    writeTable("ManifestFuzzer", "guesses",
               {"path|species|Species|predicted|score|status|temp", "a.wav|x;y|z|x|0.5|confirmed|68",
                "b.wav|y|y|y|0.2|proposed|70"});
    writeTable("ManifestFuzzer", "bare", {"a.wav|x|1", "b.wav|y|2"});
    writeTable("LoggerFuzzer", "tomst",
               {"0|2024.06.30 21:15|8|17.5|18|19.5|1250|202|0", "1|2024.07.01|8|17|18|19|1|202|0"});
    writeTable("LoggerFuzzer", "tinytag",
               {"|Time|1|2", "S/N||7|7", "Property||Temperature|Humidity", "1|30.06.24 21h15min00s|19.5 °C|70 %RH"});
    writeTable("LoggerFuzzer", "seasons",
               {"#|Date-Time (CET/CEST)|Ch:1 (°C)|Ch:2 (°C)", "1|10/27/2024 02:30|9|8", "2|10/27/2024 02:30|8|7"});
    writeTable(
        "LoggerFuzzer", "ibutton",
        {"Mission Start: Sun Jun 30 21:00:01 CST 2024", "Date/Time|Unit|Value", "30.06.24 09:15:01 odp.|C|18|5"});
    writeTable("LoggerFuzzer", "hobo",
               {"Plot Title: 1", "#|Date Time, GMT+02:00|Temp, °F (S/N: 1)", "1|06/30/24 11:30:00 PM|68.5",
                "2|07/01/24 12:30:00 AM|66.2"});
    writeTable("LoggerFuzzer", "apart",
               {"Time zone: UTC", "Date|Time|Unit|Value", "1 Jun 2024|21:15|C|18,5", "45444|0.90625|C|NA"});
    writeTable("LoggerFuzzer", "iso", {"timestamp|temperature", "2024-06-30T21:15:00+02:00|18.5 °C", "1719782100|19"});
    for (const QByteArray& recording : recordings() + notedRecordings() + encodedRecordings())
        write("RecordingFuzzer", QString::number(qChecksum(recording)), recording);
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
