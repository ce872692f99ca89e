#include "engine/store/manifest/ManifestTable.h"

#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/store/manifest/LineageColumns.h"
#include "engine/store/manifest/ManifestColumns.h"
#include "engine/store/tables/ListedFiles.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {
namespace {

class TemperatureColumn {
public:
    TemperatureColumn(const Table& table, qsizetype column)
        : m_column(column),
          m_source(column < 0 ? -1 : table.firstColumn({"temperature_source"})),
          m_unit(temperatureUnitIn(table.header().value(column)))
    {
        const auto isWarmer = [](const QString& cell) { return degreesIn(cell) > warmestPlainCelsius; };
        m_takenAsFahrenheit = m_unit.isEmpty() && sampleOf(table, column).most(isWarmer);
    }

    bool uses(qsizetype column) const { return column == m_column || column == m_source; }
    bool isTakenAsFahrenheit() const { return m_takenAsFahrenheit; }
    bool isFilled(const CellRow& row) const { return !isMissing(row[m_column]); }

    std::optional<Temperature> of(const CellRow& row) const
    {
        const std::optional<double> degrees = degreesIn(row[m_column]);
        const QString own = temperatureUnitIn(row[m_column]);
        const QString unit = own.isEmpty() ? m_unit : own;
        if (!degrees || (unit.isEmpty() && !m_takenAsFahrenheit && *degrees > warmestPlainCelsius))
            return std::nullopt;
        const double celsius = unit == "F" || (unit.isEmpty() && m_takenAsFahrenheit) ? celsiusOf(*degrees) : *degrees;
        if (!isBelievable(celsius))
            return std::nullopt;
        return Temperature{celsius, row[m_source].toLower() == "recorder" ? "recorder" : "ambient"};
    }

private:
    qsizetype m_column;
    qsizetype m_source;
    QString m_unit;
    bool m_takenAsFahrenheit = false;
};

class ManifestReader {
public:
    ManifestReader(const Table& table, const ColumnJudge& judge)
        : m_table(table),
          m_judge(judge),
          m_folder(QFileInfo(table.path()).absoluteDir()),
          m_lineages(table, judge.column("label"), judge.verdict("genus")),
          m_temperatures(table, judge.column("temperature")),
          m_file(judge.column("file")),
          m_group(judge.column("group")),
          m_verdicts(verdictsOf(table, judge))
    {
        for (qsizetype column = 0; column < table.header().size(); ++column) {
            if (column != m_file && column != m_group && !m_lineages.uses(column) && !m_temperatures.uses(column) &&
                !table.header()[column].isEmpty())
                m_fields << column;
        }
    }

    ManifestTable read()
    {
        Manifest& manifest = m_result.manifest;
        manifest.hasGroups = m_group >= 0;
        for (const CellRow& row : m_table.rows()) {
            if (const QString file = textIn(row, m_file); file.isEmpty())
                manifest.problems.emplace_back(m_table.path(), QObject::tr("names no file on line %1").arg(row.line));
            else
                manifest.entries.push_back(entryOf(row, file));
        }
        if (manifest.entries.empty())
            throw FileError(m_table.path(), QObject::tr("lists no files"));
        report();
        return std::move(m_result);
    }

private:
    bool isGuess(const CellRow& row) const
    {
        if (!m_verdicts)
            return false;
        Annotation label;
        m_verdicts->apply(row, label);
        return label.status == Status::Proposed;
    }

    ManifestEntry entryOf(const CellRow& row, const QString& file)
    {
        ManifestEntry entry{listedPath(m_folder, file), m_lineages.of(row), textIn(row, m_group)};
        for (const qsizetype column : m_fields) {
            if (const QString cell = textIn(row, column); !cell.isEmpty())
                entry.fields[m_table.header()[column]] = cell;
        }
        if (!entry.labels.lineages.empty() && isGuess(row)) {
            entry.fields[guessField] = std::exchange(entry.labels, {}).text;
            ++m_guesses;
        }
        if (!m_temperatures.isFilled(row))
            return entry;
        if (const std::optional<Temperature> temperature = m_temperatures.of(row)) {
            m_result.temperatures[entry.path] = *temperature;
        } else {
            const qsizetype column = m_judge.column("temperature");
            entry.fields[m_table.header()[column]] = row[column];
            m_unreadLines << row.line;
        }
        return entry;
    }

    void report()
    {
        QStringList sentences = {QFileInfo(m_table.path()).fileName() + ':', m_judge.summary()};
        if (const ColumnJudge::Verdict& label = m_judge.verdict("label"); label.column < 0 && !label.chosen)
            sentences << QObject::tr("It gives no labels.");
        if (m_temperatures.isTakenAsFahrenheit())
            sentences << QObject::tr("Its temperatures name no unit, and were taken as °F.");
        m_result.report = {m_table.path(), m_judge.preview(), sentences.join(' ')};
        if (m_guesses > 0) {
            m_result.report.guesses = QObject::tr("Labels that are a machine's guesses: %L1. They were kept in the "
                                                  "field \"%2\", and nothing trains on them.")
                                          .arg(m_guesses)
                                          .arg(guessField);
        }
        if (!m_unreadLines.empty()) {
            m_result.warnings << m_table.path() + ": " +
                                     QObject::tr("has temperatures that are unclear or not believable: %L1, the first "
                                                 "on line %2")
                                         .arg(m_unreadLines.size())
                                         .arg(m_unreadLines.front());
        }
    }

    const Table& m_table;
    const ColumnJudge& m_judge;
    QDir m_folder;
    LineageColumns m_lineages;
    TemperatureColumn m_temperatures;
    qsizetype m_file;
    qsizetype m_group;
    std::optional<Verdicts> m_verdicts;
    QList<qsizetype> m_fields;
    ManifestTable m_result;
    qsizetype m_guesses = 0;
    QList<int> m_unreadLines;
};

} // namespace

ManifestTable readManifestTable(const TextFile& file, const ChosenColumns& chosen)
{
    const Table table = manifestTable(file);
    if (table.rows().empty())
        throw FileError(file.path, QObject::tr("lists no files"));
    const ColumnJudge judge = judgeManifest(table, chosen);
    if (const QString doubt = judge.doubt(); !doubt.isEmpty())
        throw ManifestQuestion(file.path, doubt, judge.preview());
    return ManifestReader(table, judge).read();
}

} // namespace tymbal
