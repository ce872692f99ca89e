#include "app/gui/plates/PlateSaving.h"

#include "engine/colleagues/deposit/Deposit.h"
#include "engine/core/Files.h"
#include "engine/plate/KeptPlates.h"
#include "engine/plate/UsualPlate.h"
#include "engine/store/project/Project.h"
#include "widgets/plate/drawing/PlateCaption.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>

namespace tymbal {
namespace {

/// By its title, or else by its number from 1.
Plate chosenPlate(const Project& project, const QString& wanted)
{
    std::vector<Plate> plates = platesOf(project);
    if (plates.empty()) {
        UsualPlates usual = usualPlates(project, speciesForPlates(project), Progress());
        for (const FileError& problem : usual.problems)
            QTextStream(stderr) << problem.message() << '\n';
        plates = std::move(usual.plates);
    }
    if (const auto named = std::ranges::find(plates, wanted, &Plate::name); !wanted.isEmpty() && named != plates.end())
        return *named;
    const int number = wanted.isEmpty() && plates.size() == 1 ? 1 : wanted.toInt();
    if (number >= 1 && number <= std::ssize(plates))
        return plates[number - 1];
    QStringList choices;
    for (const Plate& plate : plates)
        choices << QString::number(choices.size() + 1) + (plate.name.isEmpty() ? QString() : " (" + plate.name + ')');
    throw UsageError(QObject::tr("Choose a plate with --plate: %1.").arg(choices.join(", ")));
}

void savePlate(const QCommandLineParser& parser)
{
    const QString path = parser.value(savePlateOption);
    if (parser.positionalArguments().size() != 1)
        throw UsageError(QObject::tr("Name one project to take the plate from."));
    if (QFileInfo::exists(path) && !parser.isSet("force"))
        throw UsageError(QObject::tr("%1 exists already. Add --force to replace it.").arg(path));
    const auto [least, most] = PlatePage::widthsMm;
    const int widthMm = parser.value("width").toInt();
    if (parser.isSet("width") && (widthMm < least || widthMm > most))
        throw UsageError(
            QObject::tr("--width takes a whole number of millimetres from %1 to %2.").arg(least).arg(most));
    checkCanWriteFile(path);

    Plate plate = chosenPlate(Project(parser.positionalArguments()[0], Project::Access::Read), parser.value("plate"));
    if (parser.isSet("width"))
        plate.page.widthMm = widthMm;
    const PlateSheet sheet = PlateSheet::of(plate, nullptr, Progress());
    sheet.save(path);
    QTextStream(stdout) << captionOf(sheet).plain() << '\n';
}

/// False where a part had to be left out.
bool saveDeposit(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 1 || parser.optionNames().size() != 1)
        throw UsageError(QObject::tr("--deposit takes one project and no other option."));
    const QString folder = parser.value(depositOption);
    const Deposit deposit = writeDeposit(parser.positionalArguments()[0], folder, depositPlate, Progress());
    for (const FileError& problem : deposit.problems)
        QTextStream(stderr) << problem.message() << '\n';
    QTextStream(stderr) << depositSummary(deposit, folder) << '\n';
    return deposit.problems.empty();
}

} // namespace

void depositPlate(const Plate& plate, const QString& stem, const Progress& progress)
{
    const PlateSheet sheet = PlateSheet::of(plate, nullptr, progress);
    sheet.save(stem + ".pdf");
    sheet.save(stem + ".png");
    writeFile(stem + ".txt", captionOf(sheet).plain().toUtf8() + '\n');
}

void addPlateOptions(QCommandLineParser& parser)
{
    parser.addOptions(
        {{savePlateOption, QObject::tr("Save a plate of the project as PDF, SVG, PNG or TIFF, with no window."),
          "FILE"},
         {"plate", QObject::tr("The title or the number of that plate."), "PLATE"},
         {"width", QObject::tr("Its width in millimetres."), "MM"},
         {"force", QObject::tr("Replace the plate's file if it exists.")},
         {depositOption, QObject::tr("Write the project's deposit, with its plates, and open no window."), "DIR"}});
}

int saveAsAsked(const QCommandLineParser& parser)
{
    try {
        if (parser.isSet(depositOption))
            return saveDeposit(parser) ? 0 : 1;
        savePlate(parser);
        return 0;
    } catch (const Error& error) {
        QTextStream(stderr) << error.message() << '\n';
        return dynamic_cast<const UsageError*>(&error) ? 2 : 1;
    }
}

} // namespace tymbal
