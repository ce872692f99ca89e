#pragma once

#include <array>

class QCommandLineParser;
class QString;

/// `tymbal PROJECT --save-plate FILE` and `--deposit DIR`. They belong to this program because drawing needs fonts,
/// which tymbal-cli lacks.
namespace tymbal {

class Progress;
struct Plate;

inline constexpr const char* savePlateOption = "save-plate";
inline constexpr const char* depositOption = "deposit";
inline constexpr std::array windowlessOptions{savePlateOption, depositOption};

/// The PlateSaver of Deposit.h. It is safe on any thread.
void depositPlate(const Plate& plate, const QString& stem, const Progress& progress);

void addPlateOptions(QCommandLineParser& parser);
/// Writes the deposit, or else saves the plate and prints its caption; a project with none gets the usual plate, which
/// is not kept. Gives the exit status: 1 where it failed and 2 for wrong usage, with the cause on standard error.
int saveAsAsked(const QCommandLineParser& parser);

} // namespace tymbal
