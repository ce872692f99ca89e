#include "engine/colleagues/deposit/DepositReadme.h"

#include "engine/core/Version.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "engine/measure/Measurements.h"
#include "engine/store/project/Project.h"

#include <QDate>
#include <QFileInfo>

#include <set>

namespace tymbal {
namespace {

constexpr const char* opening = R"(%1

Insect sound recordings with their labels, exported from Tymbal %2 on %3.
Recordings: %4 (%5). Confirmed segments: %6.

To be filled in by the depositor
  Authors:
  Licence:
  Publication:
  Recording equipment and conditions:

Files
  All paths are relative to this folder. Tables are UTF-8, with commas and decimal points.

  %7
      The project. Open it in Tymbal, and keep it beside the folder audio.
  audio/
      The recordings, exactly as they were made.
  recordings.csv
      A row for each recording: its label, group, format, time, temperature, position and specimen data.
      Recordings of one group are of one individual, site or night. sample_rate is the true rate, which is
      time_expansion times that in the file's header.
  labels.csv
      A row for each segment. start_s and end_s are true seconds from the start of its file, and low_hz and high_hz
      its band, if it has one. tier is the level of the song, and source says who or what marked it.
  labels/
      The same segments for Audacity (File > Import > Labels), in a file for each recording that has any.
  settings.json
      The project's settings.
  SHA256SUMS
      Checksums of the audio. To check them: sha256sum -c SHA256SUMS
)";

constexpr const char* drawn = R"(  plates/
      Each plate as PDF and PNG, with its caption as text. To draw the first again, run in this folder:
      tymbal PROJECT --save-plate OUT.pdf --plate 1
)";

constexpr const char* measured = R"(  measurements/
      Song measurements. To make each again, run its command in this folder:
      segments.csv     tymbal-cli measure PROJECT --per segment -o OUT.csv
      singers.csv      tymbal-cli measure PROJECT --per singer -o OUT.csv
      species.csv      tymbal-cli measure PROJECT --table species -o OUT.csv
      individuals.csv  tymbal-cli measure PROJECT --table individual -o OUT.csv
      The last two end with a note on what their mean, SD, range and n are.

Measurements
  Times are in seconds and frequencies in Hz. An empty cell could not be measured. Columns that end in _mean, _sd,
  _min, _max and _n describe a singer's segments.

)";

} // namespace

QString depositReadme(const Project& project, const Deposit& deposit, bool hasMeasurements)
{
    const PlainNumbers plainNumbers;
    const auto& [labels, recordings] = project.collection();
    double seconds = 0;
    std::map<LabelId, std::set<RecordingId>> recordingsOf;
    std::map<QString, qint64> sources;
    for (const auto& [id, recording] : recordings) {
        seconds += recording.format.seconds();
        for (const LabelId label : recording.labels())
            recordingsOf[label].insert(id);
        for (const Segment& segment : project.segments(id)) {
            recordingsOf[segment.label].insert(id);
            ++sources[segment.source.text()];
        }
    }

    const QFileInfo file(project.path());
    QString text = QString(opening).arg(file.completeBaseName(), version(), QDate::currentDate().toString(Qt::ISODate),
                                        QString::number(deposit.recordings), durationText(seconds),
                                        QString::number(deposit.segments), file.fileName());
    if (!deposit.plates.empty())
        text += drawn;
    if (hasMeasurements) {
        text += measured;
        for (const MeasureInfo& info : measures())
            text += "  " + info.id.leftJustified(24) + ' ' + info.help + '\n';
    }
    text += "\nLabels, with the number of their recordings\n";
    for (const LabelId label : labels.inOrder()) {
        if (recordingsOf.contains(label))
            text +=
                "  " + labels.nameOf(label).simplified() + ": " + QString::number(recordingsOf[label].size()) + '\n';
    }
    if (!sources.empty())
        text += "\nWho or what marked the segments, with their number\n";
    for (const auto& [source, count] : sources)
        text += "  " + (source.isEmpty() ? "not recorded" : source.simplified()) + ": " + QString::number(count) + '\n';
    return text;
}

} // namespace tymbal
