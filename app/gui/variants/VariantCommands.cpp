#include "app/gui/variants/VariantCommands.h"

#include "app/gui/dialogs/BandQuestion.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/variants/MethodChooser.h"
#include "app/gui/variants/VariantsDialog.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/export/FeatureFiles.h"
#include "engine/dataset/export/VariantSet.h"
#include "engine/features/augment/Augmentation.h"
#include "widgets/common/PlainText.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tymbal {
namespace {

struct Written {
    std::size_t count = 0;
    Dataset dataset;
};

/// Gathers the project's labelled sound in a job, and asks which band is meant where that is in doubt.
void withDataset(Workspace& workspace, Workbench& bench, std::optional<Band> band,
                 const std::function<void(Dataset)>& use)
{
    const QString path = bench.document.project()->path();
    const auto gather = [path, band](const Progress& progress) {
        return prepareAsAnswered(path, {.band = band, .purpose = Purpose::Describe}, progress);
    };
    const auto done = [&workspace, &bench, band, use](std::variant<Dataset, BandConflict> prepared) {
        if (auto* dataset = std::get_if<Dataset>(&prepared))
            use(std::move(*dataset));
        else
            askAboutBand(&workspace, bench.document, std::get<BandConflict>(prepared),
                         [&workspace, &bench, band, use] { withDataset(workspace, bench, band, use); });
    };
    bench.jobs.start(Workspace::tr("Gathering labelled sound"), gather, done);
}

/// Runs `write` as a job, and posts what `report` says of the count that it returns.
void startWriting(Workspace& workspace, Jobs& jobs, const QString& title, Dataset dataset,
                  std::function<std::size_t(Dataset&, const Progress&)> write, std::function<QString(qint64)> report)
{
    const auto work = [dataset = std::move(dataset), write = std::move(write)](const Progress& progress) mutable {
        const std::size_t count = write(dataset, progress);
        return Written{count, std::move(dataset)};
    };
    jobs.start(title, work, [&workspace, report = std::move(report)](const Written& written) {
        Notice notice = withProblems(report(static_cast<qint64>(written.count)), written.dataset.problems);
        notice.details += written.dataset.notes;
        emit workspace.notice(notice);
    });
}

QString filesText(qint64 count)
{
    return counted(count, Workspace::tr("%1 WAV file"), Workspace::tr("%1 WAV files"));
}

void exportSet(Workspace& workspace, Workbench& bench, const VariantPlan& plan, Dataset dataset)
{
    const QString files = filesText(static_cast<qint64>(countVariantFiles(dataset, plan)));
    const QString explanation = Workspace::tr(
        "Each class gets a folder, with files named recording#segment#window#variant#copy.wav. Each file remembers its "
        "recording, so that importing the set keeps a sound and its variants in one group.");
    if (ask(&workspace, Workspace::tr("Write %1?").arg(files), explanation, {Workspace::tr("Choose a Folder…")}) < 0)
        return;
    const QString folder = askFolder(&workspace, Workspace::tr("Choose a New or Empty Folder for the Set"));
    if (folder.isEmpty())
        return;
    startWriting(
        workspace, bench.jobs, Workspace::tr("Writing variants"), std::move(dataset),
        [folder, plan](Dataset& data, const Progress& progress) {
            return exportVariants(folder, data, plan, progress);
        },
        [folder](qint64 count) {
            return Workspace::tr("Wrote %1 and their manifest to %2.").arg(filesText(count), folder);
        });
}

Span exampleIn(const Document& document)
{
    if (const std::vector<const Segment*> selected = document.selectedSegments(); !selected.empty())
        return selected.front()->span;
    for (const Segment& segment : document.segments()) {
        if (segment.label != LabelId::None && segment.status == Status::Confirmed)
            return segment.span;
    }
    return {document.current()->format.whole()};
}

std::optional<FeaturePlan> askFeaturePlan(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setObjectName("featuresDialog");
    dialog.setWindowTitle(Workspace::tr("Export Features"));
    auto* recipe = new MethodChooser(Workspace::tr("&Recipe"), "recipe", recipes(), {});
    auto* augmentation = new MethodChooser(Workspace::tr("&Augmentation"), "augmentation", augmentations(), {"none"});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Workspace::tr("&Export…"), QDialogButtonBox::AcceptRole)->setObjectName("exportTable");
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (attempt(&dialog, [&] { recipes().make(recipe->choice()); }))
            dialog.accept();
    });

    auto* grid = new QGridLayout(&dialog);
    grid->setSpacing(16);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(
        plainLabel(Workspace::tr("The table gets a row for each instance of the project's labelled sound.")), 0, 0, 1,
        2);
    for (const auto& [place, chooser] : {std::pair(0, recipe), {1, augmentation}}) {
        chooser->setFixedWidth(dialog.fontMetrics().averageCharWidth() * 44);
        grid->addWidget(chooser, 1, place, Qt::AlignTop);
    }
    grid->addWidget(buttons, 2, 0, 1, 2);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return FeaturePlan{.recipe = recipe->choice(),
                       .augmentation = augmentation->choice(),
                       .mostPerSound = everyInstance,
                       .useCache = true};
}

std::optional<VariantPlan> askVariantPlan(Workspace& workspace, Workbench& bench, const MethodChoice& augmentation,
                                          const Span& span)
{
    VariantsDialog dialog(*bench.document.current(), span, augmentation, bench.player, &workspace);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan()) : std::nullopt;
}

} // namespace

void showVariants(Workspace& workspace, Workbench& bench, const MethodChoice& augmentation, std::optional<Band> band,
                  std::optional<Span> span)
{
    if (!bench.document.current())
        return showError(&workspace, Workspace::tr("There is no sound to alter. Add a recording first."));
    if (const auto plan = askVariantPlan(workspace, bench, augmentation, span.value_or(exampleIn(bench.document)))) {
        withDataset(workspace, bench, band, [&workspace, &bench, plan](Dataset dataset) {
            exportSet(workspace, bench, *plan, std::move(dataset));
        });
    }
}

void askToExportFeatures(Workspace& workspace, Workbench& bench, std::optional<Band> band)
{
    const std::optional<FeaturePlan> plan = askFeaturePlan(&workspace);
    if (!plan)
        return;
    const QString path = askFileToSave(&workspace, Workspace::tr("Export Features"), "features-" + plan->recipe.id,
                                       {Workspace::tr("Table (*.csv)")});
    if (path.isEmpty())
        return;
    withDataset(workspace, bench, band, [&workspace, &bench, plan, path](Dataset dataset) {
        startWriting(
            workspace, bench.jobs, Workspace::tr("Writing features"), std::move(dataset),
            [path, plan](Dataset& data, const Progress& progress) {
                return exportFeatures(path, data, *plan, progress);
            },
            [path](qint64 count) {
                return Workspace::tr("Wrote %1 of features to %2.")
                    .arg(counted(count, Workspace::tr("%1 row"), Workspace::tr("%1 rows")), path);
            });
    });
}

} // namespace tymbal
