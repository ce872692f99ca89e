#include "engine/store/annotations/formats/RavenColumns.h"

#include "engine/store/annotations/formats/RavenSequence.h"
#include "engine/store/tables/Numbers.h"

namespace tymbal {
namespace {

using Need = bool (*)(const Annotation&);

struct OwnColumn {
    const char* heading;
    std::optional<Role> role;
    Need isNeededBy = nullptr; ///< null for those that Raven needs, and the label
};

template <QString Annotation::* text>
bool has(const Annotation& row)
{
    return !(row.*text).isEmpty();
}

bool hasStatus(const Annotation& row)
{
    return row.confidence || row.status == Status::Proposed;
}

/// The column also marks a table as Tymbal's, where its other columns or a label such as NA would be misread.
bool needsTier(const Annotation& row)
{
    return !row.tier.isEmpty() || !row.otherColumns.empty() || (!row.text.isEmpty() && marksMissing(row.text));
}

/// Whether a table with none but Tymbal's headings means by them what Tymbal does.
bool holdsOwnCells(const Table& table, const ColumnRoles& found)
{
    const auto holdsOnly = [&](Role role, const QStringList& words) {
        return !found.contains(role) || std::ranges::all_of(table.rows(), [&](const Table::Row& row) {
            return words.contains(row[found.at(role)]);
        });
    };
    const auto isGap = [label = found.at(Role::Label)](const Table::Row& row) {
        return !row[label].isEmpty() && marksMissing(row[label]);
    };
    return found.contains(Role::Confidence) == found.contains(Role::Status) && holdsOnly(Role::Status, statusWords()) &&
           holdsOnly(Role::Certainty, certaintyWords()) && std::ranges::none_of(table.rows(), isGap);
}

const std::vector<OwnColumn>& ownColumns()
{
    static const std::vector<OwnColumn> columns = {
        {"Selection"},
        {"View"},
        {"Channel", Role::Channel},
        {"Begin Time (s)", Role::Start},
        {"End Time (s)", Role::End},
        {"Low Freq (Hz)", Role::Low},
        {"High Freq (Hz)", Role::High},
        {"Annotation", Role::Label},
        {"Begin File", Role::File, has<&Annotation::file>},
        {"Begin Path", Role::File, [](const Annotation& row) { return row.file != row.fileName(); }},
        {"File Offset (s)", {}, has<&Annotation::file>},
        {"Confidence", Role::Confidence, hasStatus},
        {"Status", Role::Status, hasStatus},
        {"Certainty", Role::Certainty, [](const Annotation& row) { return row.certainty != Certainty::Certain; }},
        {"Tier", Role::Tier, needsTier},
        {"Song Type", Role::SongType, has<&Annotation::songType>},
        {"Source", Role::Source, has<&Annotation::source>},
        {"Notes", Role::Note, has<&Annotation::note>}};
    return columns;
}

} // namespace

std::vector<WrittenColumn> ravenColumnsFor(std::span<const Annotation> annotations, double topHz)
{
    using Cell = decltype(WrittenColumn::cell);
    const auto running = [inSequence = formSequence(annotations)](double Annotation::* seconds) -> Cell {
        return [=](const Annotation& row, std::size_t) {
            return secondsText(inSequence ? toNanosecond(*row.origin.fileStartSeconds) + toNanosecond(row.*seconds)
                                          : row.*seconds);
        };
    };
    const std::map<QString, Cell> ravens = {
        {"Selection", [](const Annotation&, std::size_t index) { return QString::number(index + 1); }},
        {"View", [](const Annotation&, std::size_t) { return QStringLiteral("Spectrogram 1"); }},
        {"Channel", [](const Annotation& row, std::size_t) { return QString::number(std::max(row.channel, 0) + 1); }},
        {"Begin Time (s)", running(&Annotation::startSeconds)},
        {"End Time (s)", running(&Annotation::endSeconds)},
        {"Low Freq (Hz)", [](const Annotation& row, std::size_t) { return exactText(row.lowHz.value_or(0)); }},
        {"High Freq (Hz)",
         [topHz](const Annotation& row, std::size_t) { return exactText(row.highHz.value_or(topHz)); }},
        {"Begin File", [](const Annotation& row, std::size_t) { return withFormulaGuard(row.fileName()); }},
        {"File Offset (s)", [](const Annotation& row, std::size_t) { return secondsText(row.startSeconds); }}};

    std::vector<WrittenColumn> columns;
    for (const auto& [heading, role, isNeededBy] : ownColumns()) {
        if (isNeededBy && std::ranges::none_of(annotations, isNeededBy))
            continue;
        const auto raven = ravens.find(heading);
        columns.push_back(raven == ravens.end() ? writtenColumn(heading, *role)
                                                : WrittenColumn{heading, raven->second});
    }
    return columns;
}

ColumnRoles ownRavenRoles(const Table& table)
{
    ColumnRoles found;
    qsizetype column = 0;
    for (const auto& [heading, role, isNeededBy] : ownColumns()) {
        if (table.header().value(column) == heading) {
            if (role)
                found[*role] = column;
            ++column;
        } else if (!isNeededBy) {
            return {};
        }
    }
    const bool missesFile = !found.contains(Role::File) && table.firstColumn({"Begin File", "Begin Path"}) >= 0;
    const bool isOwn = found.contains(Role::Tier) || (column == table.header().size() && holdsOwnCells(table, found));
    return isOwn && !missesFile ? found : ColumnRoles();
}

} // namespace tymbal
