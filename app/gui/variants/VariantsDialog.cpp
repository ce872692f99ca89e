#include "app/gui/variants/VariantsDialog.h"

#include "app/gui/playback/Player.h"
#include "app/gui/variants/MethodChooser.h"
#include "app/gui/variants/VariantPreview.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/export/VariantSet.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace tymbal {

VariantsDialog::VariantsDialog(Recording recording, const Span& span, const MethodChoice& augmentation, Player& player,
                               QWidget* parent)
    : QDialog(parent),
      m_recording(std::move(recording)),
      m_span(previewedPart(span, m_recording.format)),
      m_player(player),
      m_augmentation(new MethodChooser(tr("&Augmentation"), "augmentation", augmentations(), augmentation)),
      m_list(new QListWidget),
      m_status(hintLabel()),
      m_window(new QSpinBox),
      m_pad(new QCheckBox(tr("&Pad shorter files with silence")))
{
    const double seconds = toSeconds(m_span.range.length(), m_recording.format.sampleRate);
    m_caption = (m_span == span ? tr("%1 of %2.") : tr("The first %1 of the chosen sound in %2."))
                    .arg(durationText(seconds), m_recording.fileName()) +
                ' ' + tr("Variants only train; scores always come from the sound as it was recorded.");
    setWindowTitle(tr("Variants"));
    m_list->setObjectName("variants");
    m_list->setAccessibleName(tr("Variants"));
    m_status->setObjectName("variantStatus");
    QWidget* choices = column({m_augmentation, m_list});
    choices->layout()->setSpacing(8);
    choices->setFixedWidth(fontMetrics().averageCharWidth() * 40);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(choices, 0, 0, 2, 1);
    grid->addWidget(makeSide(m_original, "original"), 0, 1);
    grid->addWidget(makeSide(m_altered, "variant"), 0, 2);
    grid->addWidget(m_status, 1, 1, 1, 2);
    grid->addLayout(makeExportRow(), 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(0, 1);
    resize(1100, 560);

    connect(m_augmentation, &MethodChooser::changed, this, &VariantsDialog::listVariants);
    connect(m_list, &QListWidget::currentRowChanged, this, &VariantsDialog::showVariant);
    connect(m_list, &QListWidget::itemDoubleClicked, m_altered.play, &QPushButton::click);
    new QShortcut(Qt::Key_Space, m_list, m_altered.play, &QPushButton::click, Qt::WidgetShortcut);
    connect(&m_player, &Player::stateChanged, this, &VariantsDialog::showPlaying);
    connect(&m_player, &Player::failed, m_status, &QLabel::setText);
    connect(&m_player, &Player::positionChanged, this, [this](Frame frame) {
        if (m_playing)
            m_playing->view->setPlayhead(frame);
    });
    listVariants();
    showPlaying();
    m_list->setFocus();
}

VariantsDialog::~VariantsDialog()
{
    // A box that loses the focus commits what was typed in it, which must happen while the members exist.
    hide();
    m_player.stop();
}

VariantPlan VariantsDialog::plan() const
{
    return {m_augmentation->choice(), m_window->value() / 1000.0, m_pad->isChecked()};
}

QWidget* VariantsDialog::makeSide(Side& side, const QString& name)
{
    side = {headingLabel(variantText({})), new PreviewView, new QPushButton};
    side.title->setAlignment(Qt::AlignCenter);
    side.view->setObjectName(name + "View");
    side.play->setObjectName(name + "Play");
    side.play->setAutoDefault(false);
    side.play->setEnabled(false);
    connect(side.play, &QPushButton::clicked, this, [this, &side] { playOrStop(side); });
    QWidget* widget = column({side.title, side.view, side.play});
    widget->layout()->setSpacing(6);
    widget->layout()->setAlignment(side.play, Qt::AlignHCenter);
    return widget;
}

QLayout* VariantsDialog::makeExportRow()
{
    m_window->setObjectName("exportWindow");
    m_window->setRange(qRound(1000 * VariantPlan::shortestWindow), qRound(1000 * VariantPlan::longestWindow));
    m_window->setSingleStep(10);
    m_window->setValue(qRound(1000 * VariantPlan().windowSeconds));
    m_window->setSuffix(tr(" ms"));
    m_pad->setChecked(VariantPlan().pad);
    auto* label = new QLabel(tr("Export in &windows of"));
    label->setBuddy(m_window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* exportSet = buttons->addButton(tr("&Export Set…"), QDialogButtonBox::AcceptRole);
    exportSet->setObjectName("exportSet");
    exportSet->setToolTip(toolTipText(
        tr("Cuts all of the project's labelled sound into windows, and writes each and its variants as WAV files.")));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_window, m_pad, buttons})
        row->addWidget(widget);
    return row;
}

void VariantsDialog::listVariants()
{
    m_variants = augmentations().make(m_augmentation->choice())->variants();
    if (m_variants.empty())
        m_variants.emplace_back();
    {
        const QSignalBlocker quiet(m_list);
        const int row = std::clamp<int>(m_list->currentRow(), 0, std::ssize(m_variants) - 1);
        m_list->clear();
        for (const Variant& variant : m_variants)
            m_list->addItem(variantText(variant));
        m_list->setCurrentRow(row);
    }
    showVariant();
}

void VariantsDialog::showVariant()
{
    const int row = std::max(m_list->currentRow(), 0);
    const Variant variant = m_variants[row];
    m_player.stop();
    m_jobs.cancelAll();
    m_altered.play->setEnabled(false);
    m_jobs.start(
        Runner::Visible,
        [recording = m_recording, span = m_span, variant, row](const Progress& progress) {
            return makePreviews(recording, span, variant, row, progress);
        },
        [this, variant](const std::array<Preview, 2>& previews) {
            const double seconds = std::max(previews[0].recording.format, previews[1].recording.format).seconds();
            m_original.view->setPreview(previews[0], seconds);
            m_altered.view->setPreview(previews[1], seconds);
            m_altered.title->setText(variantText(variant));
            m_original.play->setEnabled(true);
            m_altered.play->setEnabled(true);
            m_status->setText(m_caption);
        },
        [this](const QString& message) { m_status->setText(message); });
}

void VariantsDialog::playOrStop(const Side& side)
{
    if (m_playing == &side)
        return m_player.stop();
    const Recording& sound = side.view->preview().recording;
    m_player.play(sound, {sound.format.whole()});
    m_playing = &side;
    showPlaying();
}

void VariantsDialog::showPlaying()
{
    m_playing = m_player.isPlaying() ? m_playing : nullptr;
    for (const auto& [side, text] : {std::pair(&m_original, tr("Play &Original")), {&m_altered, tr("Play &Variant")}}) {
        side->play->setIcon(icon(side == m_playing ? Glyph::Stop : Glyph::Play));
        side->play->setText(text);
        side->view->setPlayhead({});
    }
}

} // namespace tymbal
