#include "DetectorPanel.h"

#include "PlainText.h"
#include "SettingsForm.h"
#include "SimilarSounds.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace tymbal {
namespace {

void bind(QPushButton* button, QAction* action)
{
    const auto refresh = [button, action] { button->setEnabled(action->isEnabled()); };
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, refresh);
    refresh();
}

} // namespace

DetectorPanel::DetectorPanel(QWidget* parent)
    : QWidget(parent),
      m_method(new QComboBox),
      m_level(new QComboBox),
      m_summary(hintLabel()),
      m_run(new QPushButton),
      m_more(new QPushButton(tr("More"))),
      m_similarity(new QSpinBox),
      m_similarButtons{new QPushButton(tr("In Recording")), new QPushButton(tr("In Project"))}
{
    m_method->setObjectName("detectorMethod");
    m_method->setAccessibleName(tr("Detector"));
    m_level->setObjectName("detectorLevel");
    m_level->setAccessibleName(tr("What to find"));
    m_level->addItems({tr("Syllables"), tr("Echemes")});
    m_run->setObjectName("runDetector");
    m_more->setFocusPolicy(Qt::TabFocus);
    setHasSelection(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    const auto addRow = [layout](QWidget* wide, QWidget* other, int otherStretch) {
        auto* row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(other, otherStretch);
        layout->addLayout(row);
    };
    addRow(m_method, m_level, 1);
    addRow(m_run, m_more, 0);
    layout->addWidget(m_summary);
    for (const MethodInfo& method : detectors().methods()) {
        m_method->addItem(method.title, method.id);
        layout->addWidget(m_forms.emplace_back(new SettingsForm(method)));
    }

    m_similarity->setRange(10, 99);
    m_similarity->setSingleStep(5);
    m_similarity->setValue(qRound(100 * defaultLeastSimilarity));
    m_similarity->setPrefix(tr("at least") + ' ');
    m_similarity->setSuffix(" %");
    m_similarity->setAccessibleName(tr("Least similarity"));
    m_similarity->setToolTip(toolTipText(tr("How like the selected segments a sound must be. Lower it to find more.")));
    layout->addSpacing(6);
    addRow(headingLabel(tr("Find similar")), m_similarity, 0);
    addRow(m_similarButtons[0], m_similarButtons[1], 1);

    connect(m_method, &QComboBox::currentIndexChanged, this, &DetectorPanel::showMethod);
    showMethod();
}

SegmentationPlan DetectorPanel::plan() const
{
    return {{m_method->currentData().toString(), m_forms[m_method->currentIndex()]->settings()},
            m_level->currentIndex() == 1};
}

double DetectorPanel::leastSimilarity() const
{
    return m_similarity->value() / 100.0;
}

void DetectorPanel::setCommands(const QList<QAction*>& commands)
{
    bind(m_run, commands.first());
    m_more->setMenu(new QMenu(m_more));
    m_more->menu()->addActions(commands.mid(1));
}

void DetectorPanel::setSimilarCommands(const QList<QAction*>& commands)
{
    for (qsizetype i = 0; i < m_similarButtons.size(); ++i)
        bind(m_similarButtons[i], commands[i]);
}

void DetectorPanel::setHasSelection(bool hasSelection)
{
    m_run->setText(hasSelection ? tr("Detect in Selection") : tr("Detect in Recording"));
}

void DetectorPanel::showMethod()
{
    m_summary->setText(detectors().methods()[m_method->currentIndex()].summary);
    for (qsizetype i = 0; i < m_forms.size(); ++i)
        m_forms[i]->setVisible(i == m_method->currentIndex());
}

} // namespace tymbal
