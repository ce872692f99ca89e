#include "app/gui/compare/setup/DataChooser.h"

#include "app/gui/dialogs/TickDialog.h"
#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace tymbal {
namespace {

QComboBox* narrowChoice(const QString& name, const QString& title, const QString& help)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(toolTipText(help));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

DataChooser::DataChooser(QWidget* parent)
    : QWidget(parent),
      m_census(plainLabel()),
      m_hint(hintLabel()),
      m_rank(narrowChoice("rank", tr("Rank"), tr("Train and score at a higher rank of the label tree."))),
      m_classes(new QPushButton),
      m_testSet(narrowChoice("testSet", tr("Test set"),
                             tr("Test every group in turn, or set some recordings aside, such as those of one site, "
                                "and train on the rest.")))
{
    m_census->setObjectName("census");
    m_census->setWordWrap(true);
    m_classes->setObjectName("chooseClasses");
    m_classes->setToolTip(toolTipText(tr("Leave some classes out of the run.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_census, m_hint, m_rank, m_classes, m_testSet})
        column->addWidget(widget);

    connect(m_rank, &QComboBox::activated, this, [this] {
        if (std::exchange(m_request.rank, m_rank->currentData().toString()) != m_request.rank)
            m_request.classes.clear();
        emit changed();
    });
    connect(m_classes, &QPushButton::clicked, this, &DataChooser::chooseClasses);
    connect(m_testSet, &QComboBox::activated, this, &DataChooser::chooseTestSet);
}

void DataChooser::setRequest(const DatasetRequest& request)
{
    m_request = {.rank = request.rank, .classes = request.classes, .testSet = request.testSet};
    emit changed();
}

TrainingCensus DataChooser::showProject(const Collection& collection, const SegmentTally& tally)
{
    offerRanks(ranksOf(collection.labels));
    m_fields = testSetFields(collection);
    dropMissingTestValues();
    TrainingCensus census = takeCensus(collection, tally, m_request);
    m_allClasses = census.allClasses;
    if (m_request.classes.removeIf([this](const QString& name) { return !m_allClasses.contains(name); }) > 0)
        census = takeCensus(collection, tally, m_request);
    offerTestSets(census.hasTestSplit);

    m_census->setText(m_allClasses.empty()
                          ? tr("Nothing is labelled yet.")
                          : tr("%1, %2, %3")
                                .arg(counted(census.classes, tr("%1 class"), tr("%1 classes")),
                                     counted(census.recordings, tr("%1 recording"), tr("%1 recordings")),
                                     counted(census.groups, tr("%1 group"), tr("%1 groups"))));
    if (census.tested > 0)
        m_hint->setText(tr("%L1 to train on, %L2 to test").arg(census.recordings - census.tested).arg(census.tested));
    else
        m_hint->setText(tr("Only one group, so not testable: %1").arg(listed(census.loneClasses)));
    m_hint->setHidden(census.tested == 0 && census.loneClasses.empty());
    m_classes->setText(m_request.classes.empty()
                           ? tr("All Classes…")
                           : tr("%L1 of %L2 Classes…").arg(m_request.classes.size()).arg(m_allClasses.size()));
    m_classes->setHidden(m_allClasses.size() <= 2 && m_request.classes.empty());
    m_testSet->setHidden(m_allClasses.empty() || m_testSet->count() < 2);
    return census;
}

void DataChooser::offerRanks(const QStringList& ranks)
{
    m_rank->clear();
    m_rank->addItem(tr("The labels as they are"), QString());
    for (const QString& rank : ranks)
        m_rank->addItem(
            (rank.toInt() > 0 ? tr("By level %1 of the tree") : tr("By %1")).arg(termText(Term::Rank, rank)), rank);
    m_rank->setCurrentIndex(std::max(0, m_rank->findData(m_request.rank)));
    m_rank->setHidden(ranks.empty());
    m_request.rank = m_rank->currentData().toString();
}

void DataChooser::dropMissingTestValues()
{
    TestSet& set = m_request.testSet;
    const auto field = m_fields.find(set.field);
    set.values.removeIf(
        [&](const QString& value) { return field == m_fields.end() || !field->second.contains(value); });
    if (set.kind != TestSet::Kind::None && set.values.empty())
        set = {};
}

void DataChooser::offerTestSets(bool hasTestSplit)
{
    TestSet& set = m_request.testSet;
    m_testSet->clear();
    if (hasTestSplit) {
        m_testSet->addItem(tr("Test on %1").arg(TestSet().text()), static_cast<int>(TestSet::Kind::Split));
        m_testSet->addItem(tr("Test in folds, without the test split"), static_cast<int>(TestSet::Kind::None));
    } else {
        m_testSet->addItem(tr("Test in folds of whole groups"), static_cast<int>(TestSet::Kind::Split));
        set = set.kind == TestSet::Kind::None ? TestSet() : set;
    }
    m_testSet->setCurrentIndex(set.kind == TestSet::Kind::None ? 1 : 0);
    for (const auto& [name, values] : m_fields) {
        const bool chosen = set.kind == TestSet::Kind::Field && set.field == name;
        m_testSet->addItem(chosen ? tr("Test on %1").arg(set.text()) : tr("Test on a chosen %1…").arg(name), name);
        if (chosen)
            m_testSet->setCurrentIndex(m_testSet->count() - 1);
    }
}

void DataChooser::chooseClasses()
{
    // A copy, since the project may change while the dialog is open.
    const QStringList all = m_allClasses;
    const auto ticked = askToTick(this, tr("Classes"), tr("Which classes take part in the run?"), all,
                                  m_request.classes.empty() ? all : m_request.classes, 2);
    if (ticked)
        m_request.classes = ticked->size() == all.size() ? QStringList() : *ticked;
    emit changed();
}

void DataChooser::chooseTestSet()
{
    TestSet& set = m_request.testSet;
    if (const QVariant choice = m_testSet->currentData(); choice.typeId() != QMetaType::QString) {
        set = {static_cast<TestSet::Kind>(choice.toInt())};
    } else {
        const QString field = choice.toString();
        const auto ticked = askToTick(this, tr("Test Set"),
                                      tr("Which recordings are tested, by their %1? All the others train.").arg(field),
                                      m_fields.at(field), set.field == field ? set.values : QStringList(), 1);
        if (ticked)
            set = {TestSet::Kind::Field, field, *ticked};
    }
    emit changed();
}

} // namespace tymbal
