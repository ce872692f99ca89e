#pragma once

#include "engine/store/columns/ColumnRole.h"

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
    Certainty,
    Genus,
    ManualLabel ///< a person's, beside a machine's
};

enum class TimeUnit { Seconds, Milliseconds, Samples, Minutes };
enum class FrequencyUnit { Hertz, Kilohertz };

/// Columns count from 0. A role with no column is left out.
using ColumnRoles = std::map<Role, qsizetype>;

struct RoleInfo : ColumnRole {
    Role role = Role::Start;
};

/// -1 where the role has none.
qsizetype columnOf(const ColumnRoles& taken, Role role);
bool isTaken(const ColumnRoles& taken, qsizetype column);

/// In the order of Role.
const std::vector<RoleInfo>& roles();
const RoleInfo& infoOf(Role role);
/// The role whose name is all of a heading.
std::optional<Role> roleNamedBy(const QString& heading);
/// The keys that mark a row as the header.
const QStringList& headerKeys();

/// The unit that a heading names, if any.
std::optional<TimeUnit> timeUnitIn(const Heading& heading);
std::optional<FrequencyUnit> frequencyUnitIn(const Heading& heading);

/// The words for Status and for Certainty in tables, in the order of their values.
const QStringList& statusWords();
const QStringList& certaintyWords();

} // namespace tymbal
