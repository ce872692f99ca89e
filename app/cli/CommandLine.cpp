#include "app/cli/CommandLine.h"

#include "app/cli/ColumnInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/Parallel.h"
#include "engine/core/Version.h"
#include "engine/store/manifest/ManifestReport.h"

namespace tymbal::cli {
namespace {

constexpr int mostThreads = 1024;

QString overview(const std::vector<Command>& commands)
{
    QString text = QObject::tr("Tymbal's workflows for insect sound, without a window.\n\n"
                               "Usage: tymbal-cli COMMAND [OPTION...]\n\n");
    for (const Command& command : commands)
        text += QString("  %1 %2\n").arg(command.name.leftJustified(12), command.summary);
    return text + QObject::tr("\n\"tymbal-cli COMMAND --help\" lists a command's options.\n"
                              "Exit status: 0 done, 1 some input failed, 2 wrong usage.");
}

void runCommand(const Command& command, const QStringList& arguments, Console& console)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions({{"threads", QObject::tr("Use this many threads. The default is one a core."), "N"},
                       {"no-cache", QObject::tr("Compute everything anew, as every run does.")},
                       {{"h", "help"}, QObject::tr("Show this help.")}});
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    if (parser.isSet("help")) {
        QString help = QObject::tr("Usage: tymbal-cli %1 %2 [OPTION...]\n%3\n\n")
                           .arg(command.name, command.operands, command.summary) +
                       parser.helpText().section('\n', 1).trimmed();
        if (!command.settingsHelp.isEmpty())
            help += QObject::tr("\n\nSettings, with their defaults:\n") + command.settingsHelp.chopped(1);
        console.print(help);
        return;
    }
    const Arguments checked(parser);
    if (checked.has("threads"))
        setThreadCount(checked.wholeNumber("threads", 1, mostThreads));
    command.run(checked, console);
}

} // namespace

ExitStatus run(const QStringList& arguments, Console& console)
{
    const std::vector<Command> commands = {
        infoCommand(),        segmentCommand(), measureCommand(),  convertCommand(),  excerptCommand(),
        differencesCommand(), depositCommand(), featuresCommand(), augmentCommand(),  mapCommand(),
        compareCommand(),     trainCommand(),   cardCommand(),     classifyCommand(), evaluateCommand(),
        surveyCommand(),      mergeCommand(),   validateCommand(), reportCommand(),   discoverCommand()};
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        console.print(name == "--version" ? QString("Tymbal ") + version() : overview(commands));
        return ExitStatus::Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        if (!name.isEmpty())
            console.say(QObject::tr("There is no command \"%1\".\n").arg(name));
        console.say(overview(commands));
        return ExitStatus::WrongUsage;
    }

    try {
        runCommand(*command, arguments, console);
    } catch (const UsageError& error) {
        console.say(QObject::tr("tymbal-cli %1: %2\nSee \"tymbal-cli %1 --help\".").arg(name, error.message()));
        return ExitStatus::WrongUsage;
    } catch (const ManifestQuestion& question) {
        const auto takesColumns = [](const QCommandLineOption& option) { return option.names().contains("column"); };
        console.fail(std::ranges::any_of(command->options, takesColumns) ? columnAdvice(question, "column")
                                                                         : Error(question.message()));
    } catch (const Error& error) {
        console.fail(error);
    } catch (const std::bad_alloc&) {
        console.fail(Error(QObject::tr("There is not enough memory.")));
    }
    return console.status();
}

} // namespace tymbal::cli
