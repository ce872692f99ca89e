#pragma once

#include <QString>

#include <map>
#include <vector>

namespace tymbal {

/// One number that the user can set. Forms, command-line options and saved settings all come from this.
struct Parameter {
    QString key;   ///< lower_case, as typed on the command line
    QString title; ///< as shown in a form
    QString unit;
    QString help;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;
    int decimals = 0;                ///< with 0, only whole numbers are valid
    bool minimumIsAutomatic = false; ///< the minimum stands for "chosen from the data"
};

/// Values by Parameter::key.
using Settings = std::map<QString, double>;

/// What a detector, recipe or classifier says about itself.
struct MethodInfo {
    QString id;      ///< lower case, as typed on the command line and stored in files
    QString title;   ///< as shown in the window and in figures
    QString summary; ///< one sentence for someone who knows insects, not algorithms
    std::vector<Parameter> parameters;
    /// Goes up whenever the same input and settings give another result, so that a saved model can tell.
    int revision = 1;

    /// `given` with the default for each missing parameter. Throws UsageError for an unknown key or a bad value.
    Settings complete(const Settings& given) const;
};

/// A method, by id, and the settings in which it differs from its defaults.
struct MethodChoice {
    QString id;
    Settings settings;

    bool operator==(const MethodChoice&) const = default;
};

} // namespace tymbal
