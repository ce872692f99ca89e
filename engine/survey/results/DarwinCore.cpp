#include "engine/survey/results/DarwinCore.h"

#include "engine/core/Files.h"
#include "engine/core/system/Paths.h"
#include "engine/core/text/Text.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/survey/SurveyDetections.h"
#include "engine/survey/results/Taxa.h"
#include "engine/survey/sites/SurveySites.h"
#include "engine/survey/validation/Thresholds.h"

#include <QDir>
#include <QUuid>
#include <QXmlStreamWriter>

#include <set>

namespace tymbal {
namespace {

constexpr QLatin1StringView termsUri("http://rs.tdwg.org/dwc/terms/");
constexpr QLatin1StringView coreFile("occurrence.csv");
constexpr QLatin1StringView metaFile("meta.xml");
/// Published identifiers are made from it, so it never changes.
constexpr QUuid idSpace(0x7c1f6a52, 0x93be, 0x4d0a, 0xa1, 0x57, 0x2e, 0x8b, 0x64, 0xd9, 0x0c, 0x33);

const QStringList& higherTerms()
{
    static const QStringList ranks = {"class", "order", "family", "genus"};
    return ranks;
}

QStringList terms()
{
    return QStringList{"occurrenceID", "basisOfRecord",          "occurrenceStatus",        "scientificName",
                       "taxonRank",    "verbatimIdentification", "identificationQualifier", "kingdom"} +
           higherTerms() +
           QString("eventDate eventID samplingProtocol sampleSizeValue sampleSizeUnit locality decimalLatitude "
                   "decimalLongitude geodeticDatum organismQuantity organismQuantityType identifiedBy dateIdentified "
                   "identificationVerificationStatus identificationRemarks occurrenceRemarks")
               .split(' ');
}

/// The records of one label in one recording.
struct Occurrence {
    const SurveyEntry* first = nullptr; ///< of the verified ones, if there are any
    qint64 songs = 0;
    qint64 verified = 0;
    std::optional<double> confidence; ///< the highest
    QStringList people;
    QString lastVerified;

    void add(const SurveyEntry& entry)
    {
        if (!first || (entry.verified() && verified == 0))
            first = &entry;
        ++songs;
        confidence = std::max(confidence, entry.confidence());
        if (!entry.verified())
            return;
        ++verified;
        lastVerified = std::max(lastVerified, entry.verifiedAt);
        if (!entry.verifiedBy.isEmpty() && !people.contains(entry.verifiedBy))
            people << entry.verifiedBy;
    }
};

class OccurrenceWriter {
public:
    OccurrenceWriter(const SurveyFile& survey, const ResultOptions& options, QIODevice& file)
        : m_file(file),
          m_filter(options.filterFor(survey)),
          m_taxa(survey, options.ranks),
          m_sites(sitesOf(survey, options.sites)),
          m_positions(filePositions(survey)),
          m_root(survey.root()),
          m_model(QString("Tymbal %1, model %2").arg(survey.terms().version, survey.terms().modelDigest.left(12)))
    {
        for (const ValidatedThreshold& each : validatedThresholds(survey)) {
            if (options.records == Records::Passing && each.reached())
                m_validated[each.label] = each;
        }
        m_file.write(terms().join(',').toUtf8() + '\n');
    }

    void add(const Recording& recording, const QString& site, std::span<const SurveyEntry> entries)
    {
        const QUuid event = eventOf(recording, site);
        std::map<QString, Occurrence> occurrences;
        for (const SurveyEntry& entry : entries) {
            if (entry.counts(m_filter))
                occurrences[entry.label()].add(entry);
        }
        const std::optional<Stamp> stamp = Stamp::of(recording.notes.timestamp);
        CsvWriter table;
        for (const auto& [label, occurrence] : occurrences) {
            if (m_taxa.of(label).taxa.empty()) {
                m_noTaxa.insert(label);
            } else if (!stamp) {
                ++m_undated;
            } else {
                table << "urn:uuid:" + QUuid::createUuidV5(event, label).toString(QUuid::WithoutBraces)
                      << QString("MachineObservation") << QString("present");
                addTaxon(table, label);
                addEvent(table, *occurrence.first, *stamp, event);
                addIdentification(table, label, occurrence);
                table.row(
                    QString("Sound recording %1, from %2 s.")
                        .arg(pathFrom(m_root, recording.path), QString::number(startOf(*occurrence.first), 'f', 1)));
                ++m_rows;
            }
        }
        m_file.write(table.bytes());
    }

    QStringList notes() const
    {
        QStringList notes = {
            counted(m_rows, QObject::tr("%1 occurrence was written."), QObject::tr("%1 occurrences were written."))};
        const auto name = [&](const QString& sentence, const std::set<QString>& names, qsizetype most) {
            if (!names.empty())
                notes << sentence.arg(listed({names.begin(), names.end()}, most));
        };
        name(QObject::tr("These were taken for scientific names by their form or rank, so check them: %1."), m_names,
             30);
        name(QObject::tr("Left out, since they are no scientific names and lie under none: %1."), m_noTaxa, 30);
        if (m_undated > 0)
            notes << QObject::tr("Occurrences left out, for want of a date: %L1.").arg(m_undated);
        name(QObject::tr("No position is known for %1."), m_unplaced, 3);
        name(QObject::tr("No time zone is known for %1, so times there have no offset from UTC."), m_unzoned, 3);
        return notes;
    }

private:
    static double startOf(const SurveyEntry& entry)
    {
        return toSeconds(entry.detection.span.range.start, entry.recording.format.sampleRate);
    }

    /// By its audio and its time, which outlast a move, a renamed site and a new model. A copy gets the next in a
    /// series.
    QUuid eventOf(const Recording& recording, const QString& site)
    {
        const qint64 digest = recording.stamp.digest;
        const QString audio = digest != 0 ? QString::number(digest) : site + '/' + recording.fileName();
        const QUuid event = QUuid::createUuidV5(idSpace, QString(audio + ' ' + recording.notes.timestamp));
        const int copies = m_events[event]++;
        return copies == 0 ? event : QUuid::createUuidV5(event, QString::number(copies));
    }

    void addTaxon(CsvWriter& table, const QString& label)
    {
        const TaxonOfLabel& taxon = m_taxa.of(label);
        m_names.insert(taxon.taxa.back().name);
        table << taxon.taxa.back().name << taxon.taxa.back().rank << label << taxon.qualifier << QString("Animalia");
        for (const QString& rank : higherTerms())
            table << taxon.at(rank);
    }

    void addEvent(CsvWriter& table, const SurveyEntry& entry, const Stamp& stamp, QUuid event)
    {
        const SiteClock& clock = m_sites[entry.site].clock;
        const Stamp time = clock.at(stamp, startOf(entry)).stamp();
        const auto own = m_positions.constFind(entry.recording.path);
        const std::optional<Position> at = clock.said().position || own == m_positions.cend() ? clock.position() : *own;
        if (!time.offset)
            m_unzoned.insert(entry.site);
        if (!at)
            m_unplaced.insert(entry.site);
        table << time.text() << "urn:uuid:" + event.toString(QUuid::WithoutBraces) << QString("sound recording")
              << std::round(entry.recording.format.seconds() * 1000) / 1000 << QString("second") << entry.site
              << (at ? at->latitude : qQNaN()) << (at ? at->longitude : qQNaN()) << QString(at ? "EPSG:4326" : "");
    }

    /// In English, like the terms.
    void addIdentification(CsvWriter& table, const QString& label, const Occurrence& occurrence) const
    {
        const bool verified = occurrence.verified > 0;
        const auto number = [](double value) { return QString::number(value, 'g', 3); };
        QStringList remarks;
        if (occurrence.confidence)
            remarks << QString("Detected by %1, with a confidence of up to %2.")
                           .arg(m_model, number(*occurrence.confidence));
        if (verified) {
            remarks << QString("Songs verified by a person: %1.").arg(occurrence.verified);
        } else if (const auto found = m_validated.find(label); found != m_validated.end()) {
            const ValidatedThreshold& each = found->second;
            remarks << QString("Validated precision at a threshold of %1: %2 (95% interval %3 to %4).")
                           .arg(number(each.threshold), number(each.precision), number(each.lowPrecision),
                                number(each.highPrecision));
        } else {
            remarks << "Precision not validated.";
        }
        table << occurrence.songs << QString("detections") << (verified ? occurrence.people.join(" | ") : m_model)
              << occurrence.lastVerified.left(10) << QString(verified ? "verified" : "unverified") << remarks.join(' ');
    }

    QIODevice& m_file;
    RecordFilter m_filter;
    SurveyTaxa m_taxa;
    std::map<QString, SurveySite> m_sites;
    QHash<QString, Position> m_positions;
    QString m_root;
    QString m_model;
    std::map<QString, ValidatedThreshold> m_validated;
    std::map<QUuid, int> m_events;
    qint64 m_rows = 0;
    qint64 m_undated = 0;
    std::set<QString> m_names;
    std::set<QString> m_noTaxa;
    std::set<QString> m_unplaced;
    std::set<QString> m_unzoned;
};

/// As the Darwin Core text guide describes it.
void writeMeta(QIODevice& file)
{
    QXmlStreamWriter xml(&file);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("archive");
    xml.writeDefaultNamespace("http://rs.tdwg.org/dwc/text/");
    xml.writeStartElement("core");
    for (const auto& [name, value] : {std::pair<QString, QString>("rowType", termsUri + QString("Occurrence")),
                                      {"encoding", "UTF-8"},
                                      {"fieldsTerminatedBy", ","},
                                      {"linesTerminatedBy", R"(\n)"},
                                      {"fieldsEnclosedBy", "\""},
                                      {"ignoreHeaderLines", "1"}})
        xml.writeAttribute(name, value);
    xml.writeStartElement("files");
    xml.writeTextElement("location", coreFile);
    xml.writeEndElement();
    xml.writeEmptyElement("id");
    xml.writeAttribute("index", "0");
    int index = 0;
    for (const QString& term : terms()) {
        xml.writeEmptyElement("field");
        xml.writeAttribute("index", QString::number(index++));
        xml.writeAttribute("term", termsUri + term);
    }
    xml.writeEndDocument();
}

} // namespace

QStringList writeOccurrences(const SurveyFile& survey, const QString& path, const ResultOptions& options,
                             const Progress& progress)
{
    QStringList notes;
    writeFile(path, [&](QIODevice& file) {
        OccurrenceWriter writer(survey, options, file);
        forEachSurveyed(survey, progress, std::bind_front(&OccurrenceWriter::add, &writer));
        notes = writer.notes();
    });
    return notes;
}

QStringList writeOccurrenceArchive(const SurveyFile& survey, const QString& folder, const ResultOptions& options,
                                   const Progress& progress)
{
    QDir().mkpath(folder);
    QStringList notes = writeOccurrences(survey, QDir(folder).filePath(coreFile), options, progress);
    writeFile(QDir(folder).filePath(metaFile), writeMeta);
    return notes;
}

QString firstEarlierArchiveFile(const QString& folder)
{
    for (const QLatin1StringView name : {coreFile, metaFile}) {
        if (QDir(folder).exists(name))
            return QDir(folder).filePath(name);
    }
    return {};
}

} // namespace tymbal
