#include "engine/store/annotations/RowWriter.h"

#include "engine/store/tables/Cells.h"
#include "engine/store/tables/Numbers.h"

#include <QHash>

namespace tymbal {
namespace {

QString cellOf(const Annotation& annotation, Role role)
{
    const auto exact = [](std::optional<double> number) { return number ? exactText(*number) : QString(); };
    switch (role) {
    case Role::Start:
        return secondsText(annotation.startSeconds);
    case Role::End:
        return secondsText(annotation.endSeconds);
    case Role::Duration:
        return secondsText(annotation.endSeconds - annotation.startSeconds);
    case Role::Low:
        return exact(annotation.lowHz);
    case Role::High:
        return exact(annotation.highHz);
    case Role::Label:
        return withFormulaGuard(annotation.text);
    case Role::File:
        return withFormulaGuard(annotation.file);
    case Role::Channel:
        return annotation.channel == allChannels ? QString() : QString::number(annotation.channel + 1);
    case Role::Confidence:
        return annotation.confidence ? secondsText(*annotation.confidence) : QString();
    case Role::Status:
        return statusWords().value(static_cast<int>(annotation.status));
    case Role::Source:
        return withFormulaGuard(annotation.source);
    case Role::Tier:
        return withFormulaGuard(annotation.tier);
    case Role::Note:
        return withFormulaGuard(annotation.note);
    case Role::SongType:
        return withFormulaGuard(annotation.songType);
    case Role::Certainty:
        return certaintyWords().value(static_cast<int>(annotation.certainty));
    case Role::Genus:
    case Role::ManualLabel:
        break;
    }
    return {};
}

/// Gives each heading of the annotations' other columns a place, and one more for each time that a row repeats it.
class OtherPlaces {
public:
    explicit OtherPlaces(QStringList header) : m_header(std::move(header)) {}

    const QList<qsizetype>& of(const Annotation& annotation)
    {
        const auto heading = &std::pair<QString, QString>::first;
        if (std::ranges::equal(annotation.otherColumns, m_last, {}, heading, heading))
            return m_lastPlaces;
        m_last = annotation.otherColumns;
        m_lastPlaces.clear();
        QHash<QString, qsizetype> uses;
        for (const auto& [name, cell] : annotation.otherColumns) {
            QList<qsizetype>& places = m_places[name];
            const qsizetype use = uses[name]++;
            if (use == places.size()) {
                places << m_header.size();
                m_header << withFormulaGuard(name);
            }
            m_lastPlaces << places[use];
        }
        return m_lastPlaces;
    }
    const QStringList& header() const { return m_header; }

private:
    QStringList m_header;
    QHash<QString, QList<qsizetype>> m_places;
    QList<std::pair<QString, QString>> m_last;
    QList<qsizetype> m_lastPlaces;
};

} // namespace

WrittenColumn writtenColumn(const QString& heading, Role role)
{
    return {heading, [role](const Annotation& annotation, std::size_t) { return cellOf(annotation, role); }};
}

void writeRows(std::span<const Annotation> annotations, const std::vector<WrittenColumn>& columns,
               const Progress& progress, const std::function<void(const QStringList&)>& writeRow)
{
    QStringList cells;
    for (const WrittenColumn& column : columns)
        cells << column.heading;
    OtherPlaces others(cells);
    for (const Annotation& annotation : annotations)
        others.of(annotation);
    writeRow(others.header());

    for (std::size_t index = 0; index < annotations.size(); ++index) {
        progress.check();
        const Annotation& annotation = annotations[index];
        cells.clear();
        for (const WrittenColumn& column : columns)
            cells << column.cell(annotation, index);
        cells.resize(others.header().size());
        const QList<qsizetype>& places = others.of(annotation);
        for (qsizetype i = 0; i < places.size(); ++i) {
            // A level of -45.3 dB is a number to a spreadsheet, and must stay one.
            const QString& cell = annotation.otherColumns[i].second;
            cells[places[i]] = cell.startsWith('-') && numberIn(cell) ? cell : withFormulaGuard(cell);
        }
        writeRow(cells);
    }
}

} // namespace tymbal
