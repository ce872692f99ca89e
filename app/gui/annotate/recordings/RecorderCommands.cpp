#include "app/gui/annotate/recordings/RecorderCommands.h"

#include "app/gui/annotate/recordings/RecordingPane.h"
#include "app/gui/dialogs/ColumnsDialog.h"
#include "app/gui/dialogs/Prompts.h"
#include "engine/audio/AudioReader.h"
#include "engine/core/text/Text.h"
#include "engine/import/ChangedAudio.h"
#include "engine/measure/Temperatures.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>

#include <variant>

namespace tymbal {
namespace {

/// QInputDialog makes its label only when it is laid out, and would take a file's name for HTML.
bool execPlain(QInputDialog& dialog, const QString& title, const QString& text)
{
    dialog.setWindowTitle(title);
    dialog.setLabelText(text);
    dialog.setOkButtonText(QObject::tr("OK"));
    auto* label = dialog.findChild<QLabel*>();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(60 * label->fontMetrics().averageCharWidth());
    return dialog.exec() == QDialog::Accepted;
}

/// Empty where the user cancels.
QString answerTo(const LoggerQuestion& question, const QString& path, QWidget* parent)
{
    const bool zone = question.topic() == &LoggerAnswers::zone;
    QStringList texts;
    for (const LoggerQuestion::Choice& choice : question.choices())
        texts << (zone ? QObject::tr("%1 for %2").arg(choice.answer, choice.text) : choice.text);
    QInputDialog dialog(parent);
    // No zone is given beforehand, as a wrong one would pass unnoticed.
    dialog.setComboBoxItems(zone ? QStringList(QString()) + texts : texts);
    dialog.setComboBoxEditable(zone);
    const QString request = zone ? QObject::tr("Which zone is missing? Choose it, or type one "
                                               "such as +02:00 or Europe/Berlin.")
                                 : QObject::tr("Which is meant?");
    if (!execPlain(dialog, QObject::tr("Import Temperatures"),
                   QString("%1 %2.\n\n%3").arg(QFileInfo(path).fileName(), question.cause(), request)))
        return {};
    const qsizetype chosen = texts.indexOf(dialog.textValue());
    return chosen < 0 ? dialog.textValue() : question.choices()[chosen].answer;
}

/// Empty where the user cancels.
ChosenColumns askLoggerColumns(const QString& question, const ColumnPreview& columns, QWidget* parent)
{
    ColumnsDialog dialog(question, columns,
                         QObject::tr("A date and a temperature are needed. The time of day may be in the date's "
                                     "column. Take the temperature that was measured nearest to the singer."),
                         parent);
    dialog.forgetGuesses();
    return dialog.exec() == QDialog::Accepted ? dialog.chosen() : ChosenColumns();
}

void applyTemperatures(const AnnotateContext& context, const TemperatureMatch& match,
                       const std::vector<Recording>& before, const std::function<void()>& chooseColumns)
{
    Delta delta;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const RecorderNotes& notes = match.recordings[i].notes;
        if (const Recording* old = context.document.collection().find(before[i].id); old && notes != before[i].notes) {
            Recording changed = *old;
            changed.notes.temperatureC = notes.temperatureC;
            changed.notes.temperatureSource = notes.temperatureSource;
            delta.recordings.replace(*old, std::move(changed));
        }
    }
    const Notice outcome{.text = match.summary,
                         .details = match.unmatched,
                         .warning = match.matched == 0,
                         .actionText = QObject::tr("Choose Columns…"),
                         .action = chooseColumns};
    context.document.edit(QObject::tr("Import Temperatures"), std::move(delta),
                          [context, outcome] { context.tell(outcome); });
}

void importTemperatures(const AnnotateContext& context, const QString& path, const std::vector<Recording>& recordings,
                        const LoggerAnswers& answers)
{
    using Outcome = std::variant<TemperatureMatch, LoggerQuestion, ColumnQuestion>;
    const auto work = [=](const Progress& progress) -> Outcome {
        try {
            return matchTemperatures(path, answers, recordings, progress);
        } catch (const LoggerQuestion& question) {
            return question;
        } catch (const ColumnQuestion& question) {
            return question;
        }
    };
    const QString name = QFileInfo(path).fileName();
    const auto chooseColumns = [=](const QString& question, const ColumnPreview& columns) {
        LoggerAnswers more = answers;
        more.columns = askLoggerColumns(question, columns, &context.workspace);
        if (!more.columns.empty())
            importTemperatures(context, path, recordings, more);
    };
    context.jobs.start(QObject::tr("Reading temperatures"), work, [=](const Outcome& outcome) {
        if (const auto* match = std::get_if<TemperatureMatch>(&outcome)) {
            const QString question = QObject::tr("What do the columns of %1 hold?").arg(name);
            return applyTemperatures(context, *match, recordings,
                                     std::bind_front(chooseColumns, question, match->columns));
        }
        if (const auto* question = std::get_if<ColumnQuestion>(&outcome))
            return chooseColumns(QString("%1 %2.").arg(name, question->cause()), question->columns());
        const auto& question = std::get<LoggerQuestion>(outcome);
        LoggerAnswers more = answers;
        more.*question.topic() = answerTo(question, path, &context.workspace);
        if (!(more.*question.topic()).isEmpty())
            importTemperatures(context, path, recordings, more);
    });
}

void askForTemperatures(const AnnotateContext& context, const RecordingPane& pane)
{
    const bool several = pane.selected().size() > 1;
    std::vector<Recording> recordings;
    for (const Recording* recording : several ? pane.selected() : pane.shown())
        recordings.push_back(*recording);
    const QString title = several ? QObject::tr("Temperatures for the %L1 Selected Recordings")
                                  : QObject::tr("Temperatures for All Recordings in the List (%L1)");
    const QStringList paths = askFilesToOpen(
        &context.workspace, title.arg(recordings.size()),
        {QObject::tr("Logger tables (*.csv *.CSV *.tsv *.txt *.TXT)"), QObject::tr("All files (*)")}, false);
    if (!paths.empty())
        importTemperatures(context, paths.first(), recordings, {});
}

void askForTimeExpansion(const AnnotateContext& context, const RecordingPane& pane)
{
    const QString title = QObject::tr("Time Expansion");
    const QString count =
        counted(std::ssize(pane.selected()), QObject::tr("%1 recording"), QObject::tr("%1 recordings"));
    QInputDialog dialog(&context.workspace);
    dialog.setIntRange(1, AudioReader::mostExpansion);
    dialog.setIntValue(qRound(context.document.current()->notes.timeExpansion));
    if (!execPlain(dialog, title,
                   QObject::tr("How many times slower than life do the selected files (%1) play? Tymbal then shows "
                               "true seconds and frequencies, and segments stay on their sounds.")
                       .arg(count)))
        return;
    const auto plan = [context, recordings = pane.selected(), factor = dialog.intValue()] {
        return changeTimeExpansion(*context.document.project(), recordings, factor);
    };
    context.document.editByPlan(title, manyItems, plan);
}

} // namespace

void addRecorderCommands(const AnnotateContext& context, RecordingPane& pane, QMenu* menu)
{
    context.actions.add(menu, "importTemperatures", QObject::tr("Import &Temperatures from a Logger…"), {},
                        Need::Recording, [=, &pane] { askForTemperatures(context, pane); });
    context.actions.add(menu, "timeExpansion", QObject::tr("Set Time E&xpansion…"), {}, Need::Recording,
                        [=, &pane] { askForTimeExpansion(context, pane); });
}

} // namespace tymbal
