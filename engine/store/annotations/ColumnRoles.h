#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

/// What the columns of a table of annotations can mean, and the headings that they go by.
namespace tymbal {

enum class Role {
    Start,
    End,
    Duration,
    Low,
    High,
    Label,
    File,
    Channel,
    Confidence,
    Status,
    Source,
    Tier,
    Note,
    SongType,
    Certainty
};

enum class TimeUnit { Seconds, Milliseconds, Samples };
enum class FrequencyUnit { Hertz, Kilohertz };

/// Columns count from 0. A role with no column is left out.
using ColumnRoles = std::map<Role, qsizetype>;

struct RoleInfo {
    Role role = Role::Start;
    QString id;       ///< as typed on the command line
    QString title;    ///< as shown in the window
    QStringList keys; ///< the headingKey() of each heading that it goes by, likeliest first
};

/// In the order of Role.
const std::vector<RoleInfo>& roles();
const RoleInfo& infoOf(Role role);
/// The keys that mark a row as the header.
const QStringList& headerKeys();

/// The unit that a heading's key names, if any.
std::optional<TimeUnit> timeUnitIn(const QString& key);
std::optional<FrequencyUnit> frequencyUnitIn(const QString& key);

/// The words for Status and for Certainty in tables, in the order of their values.
const QStringList& statusWords();
const QStringList& certaintyWords();

} // namespace tymbal
