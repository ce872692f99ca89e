#include "ModelPanel.h"

#include "ActionButton.h"
#include "BandQuestion.h"
#include "Classifier.h"
#include "KeptFiles.h"
#include "ModelCardDialog.h"
#include "PlainText.h"
#include "Problems.h"
#include "Prompts.h"
#include "SurveyReview.h"
#include "SurveyRun.h"
#include "Text.h"
#include "TrainingCensus.h"

#include <QComboBox>
#include <QDateTime>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace tymbal {
namespace {

constexpr const char* doubtsKey = "survey/doubts";
constexpr const char* learntKey = "survey/learnt";
constexpr double gatheringShare = 0.03;

struct Trained {
    ModelPanel::Loaded model;
    std::vector<Doubt> doubts;
    std::vector<FileError> problems;
    QStringList reviews;
};

/// It changes with the label, since a review that is corrected has something new to teach.
QString keyOf(const Segment& review)
{
    return QString("%1:%2").arg(static_cast<qint64>(review.id)).arg(static_cast<qint64>(review.label));
}

bool teaches(const ReviewNote& note)
{
    return !note.label.isEmpty() && note.segment.certainty != Certainty::Doubtful;
}

/// The keys of a project's reviews that teach.
QStringList reviewKeys(const QString& project, const Progress& progress)
{
    QStringList keys;
    for (const ReviewNote& note : reviewsIn(Project(project, Project::Access::Read), progress)) {
        if (teaches(note))
            keys << keyOf(note.segment);
    }
    return keys;
}

QSet<QString> learntBy(const Project* project)
{
    const QStringList keys = project ? project->value(learntKey).split(' ') : QStringList();
    return {keys.begin(), keys.end()};
}

std::variant<Trained, BandConflict> trainInto(const QString& path, const QString& project, const TrainingPlan& plan,
                                              const Progress& progress)
{
    const QStringList reviews = reviewKeys(project, progress);
    auto prepared = prepareAsAnswered(project, {.everyClass = true}, progress.part(gatheringShare));
    if (const auto* conflict = std::get_if<BandConflict>(&prepared))
        return *conflict;
    const Training training = train(std::get<Dataset>(std::move(prepared)), plan, progress.part(1 - gatheringShare));
    QDir().mkpath(QFileInfo(path).path());
    training.identifier.save(path);
    return Trained{
        {path, modelDigest(path), training.identifier.card()}, doubtsOf(training), training.dataset.problems, reviews};
}

QComboBox* methodBox(const QString& name, const Catalogue& catalogue)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const MethodInfo& method : catalogue.methods()) {
        box->addItem(method.title, method.id);
        box->setItemData(box->count() - 1, toolTipText(method.summary), Qt::ToolTipRole);
    }
    return box;
}

void choose(QComboBox& box, const MethodChoice& method)
{
    box.setCurrentIndex(std::max(0, box.findData(method.id)));
}

QString modelFilter()
{
    return QObject::tr("Tymbal models (*%1)").arg(modelSuffix);
}

} // namespace

ModelPanel::ModelPanel(Workbench& bench, Workspace& workspace, QMenu* menu)
    : m_bench(bench),
      m_workspace(workspace),
      m_train(menu->addAction({}, Qt::CTRL | Qt::Key_T, this, &ModelPanel::train)),
      m_load(
          menu->addAction(tr("&Load Model…"), this,
                          [this] { load(askFilesToOpen(this, tr("Load a Model"), {modelFilter()}, false).value(0)); })),
      m_save(menu->addAction(tr("&Save Model As…"), this, &ModelPanel::save)),
      m_card(menu->addAction(tr("Model &Card"), this, [this] { showModelCard(this, name(), m_model->card); })),
      m_name(plainLabel()),
      m_summary(hintLabel()),
      m_stale(hintLabel()),
      m_recipe(methodBox("surveyRecipe", recipes())),
      m_classifier(methodBox("surveyClassifier", classifiers()))
{
    makeWidgets();
    connect(&bench.document, &Document::changed, this, [this](const Delta& delta) {
        for (const ReviewNote& note : reviewsIn(delta, m_bench.document.collection()))
            m_reviews[keyOf(note.segment)] = teaches(note);
        if (isVisible())
            refresh();
    });
    refresh();
}

void ModelPanel::makeWidgets()
{
    m_name->setWordWrap(true);
    m_name->setMinimumWidth(1);
    m_summary->setObjectName("modelSummary");
    m_stale->setObjectName("newReviews");
    m_summary->setToolTip(toolTipText(tr("Scores are per recording, on groups that the model had not heard.")));
    choose(*m_recipe, TrainingPlan().recipe);
    choose(*m_classifier, TrainingPlan().learner.classifier);
    auto* files = new QHBoxLayout;
    files->setSpacing(6);
    files->addWidget(actionButton(m_card, "showCard", tr("Card")));
    files->addWidget(actionButton(m_load, "loadModel", tr("Load…")));
    files->addWidget(actionButton(m_save, "saveModel", tr("Save…")));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(headingLabel(tr("Model")));
    form->addRow(m_name);
    form->addRow(m_summary);
    form->addRow(files);
    form->addRow(tr("Recipe"), m_recipe);
    form->addRow(tr("Classifier"), m_classifier);
    form->addRow(actionButton(m_train, "trainModel"));
    form->addRow(m_stale);
}

std::vector<Doubt> ModelPanel::doubts() const
{
    const Project* project = m_bench.document.project();
    return doubtsFrom(project ? project->value(doubtsKey) : QString());
}

void ModelPanel::recall()
{
    m_model.reset();
    m_reviews.clear();
    m_learnt = learntBy(m_bench.document.project());
    m_recalled = false;
    if (isVisible())
        showEvent(nullptr);
}

void ModelPanel::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_recalled, true)) {
        load(keptPath(m_bench.document, Kept::Model));
        findReviews();
    }
    refresh();
}

void ModelPanel::findReviews()
{
    if (m_bench.document.tally().counts().empty())
        return;
    m_bench.jobs.start(tr("Counting the reviews"), std::bind_front(reviewKeys, m_bench.document.project()->path()),
                       [this](const QStringList& keys) {
                           // What an edit has said meanwhile is newer, and stays.
                           for (const QString& key : keys)
                               m_reviews.try_emplace(key, true);
                           refresh();
                       });
}

void ModelPanel::load(const QString& path)
{
    if (path.isEmpty())
        return;
    m_bench.jobs.start(
        tr("Loading the model"),
        [path](const Progress&) {
            const Identifier identifier = Identifier::load(path);
            return Loaded{path, modelDigest(path), identifier.card()};
        },
        [this](Loaded model) { adopt(std::move(model)); }, [this](const QString& message) { stopped(message); });
    setBusy(true);
}

void ModelPanel::save()
{
    const QString path = askFileToSave(this, tr("Save Model As"), name() + modelSuffix, {modelFilter()});
    if (path.isEmpty() || !m_model)
        return;
    m_bench.jobs.start(
        tr("Saving the model"),
        [from = m_model->path, path](const Progress&) {
            Identifier::load(from).save(path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& saved) { emit m_workspace.statusChanged(tr("Saved as %1").arg(saved)); });
}

void ModelPanel::train()
{
    const QString project = m_bench.document.project()->path();
    // Earlier models stay, since a survey can be resumed only with its own.
    const QString path = QString("%1/Model %2%3")
                             .arg(keptFolder(m_bench.document),
                                  QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"), modelSuffix);
    const TrainingPlan plan{.recipe = {m_recipe->currentData().toString()},
                            .learner = {{m_classifier->currentData().toString()}},
                            .useCache = true};
    const auto done = [this, project](std::variant<Trained, BandConflict> outcome) {
        if (const auto* conflict = std::get_if<BandConflict>(&outcome)) {
            setBusy(false);
            if (askAboutBand(this, project, *conflict))
                train();
            return;
        }
        auto& [model, doubts, problems, reviews] = std::get<Trained>(outcome);
        m_bench.document.setValue(doubtsKey, doubtsText(doubts));
        m_bench.document.setValue(learntKey, reviews.join(' '));
        m_learnt = learntBy(m_bench.document.project());
        adopt(std::move(model));
        emit trained();
        if (problems.empty() && isVisible())
            emit m_workspace.statusChanged(tr("The model is trained. Run the survey to apply it."));
        else
            emit m_workspace.notice(withProblems(tr("The model is trained, and ready under Survey."), problems));
    };
    m_bench.jobs.start(tr("Training"), std::bind_front(trainInto, path, project, plan), done,
                       [this](const QString& message) { stopped(message); });
    setBusy(true);
}

void ModelPanel::adopt(Loaded model)
{
    m_model = std::move(model);
    keepPath(m_bench.document, Kept::Model, m_model->path);
    choose(*m_recipe, m_model->card.recipe);
    choose(*m_classifier, m_model->card.classifier);
    setBusy(false);
}

void ModelPanel::setBusy(bool busy)
{
    m_busy = busy;
    refresh();
}

void ModelPanel::stopped(const QString& message)
{
    setBusy(false);
    if (const QStringList lines = message.split('\n'); !message.isEmpty())
        emit m_workspace.notice({lines.first(), lines.size() > 1 ? lines : QStringList(), true});
}

QString ModelPanel::name() const
{
    return QFileInfo(m_model->path).completeBaseName();
}

void ModelPanel::refresh()
{
    const Document& document = m_bench.document;
    const bool labelled = isVisible() && takeCensus(document.collection(), document.tally()).recordings > 0;
    m_train->setText(m_model && m_model->path.startsWith(document.project() ? keptFolder(document) : QString())
                         ? tr("Re&train on the Project")
                         : tr("&Train on the Project"));
    m_train->setEnabled(labelled && !m_busy);
    m_load->setEnabled(!m_busy);
    m_save->setEnabled(m_model.has_value());
    m_card->setEnabled(m_model.has_value());
    m_name->setText(m_model ? name() : tr("None yet"));
    m_name->setToolTip(m_model ? toolTipText(QDir::toNativeSeparators(m_model->path)) : QString());
    m_summary->setText(m_model ? cardSummary(m_model->card) : tr("Train one on this project's labels, or load one."));
    const qint64 fresh = std::ranges::count_if(
        m_reviews, [this](const auto& each) { return each.second && !m_learnt.contains(each.first); });
    m_stale->setText(counted(fresh, tr("%1 new review to learn from"), tr("%1 new reviews to learn from")));
    m_stale->setVisible(fresh > 0);
    emit changed();
}

} // namespace tymbal
