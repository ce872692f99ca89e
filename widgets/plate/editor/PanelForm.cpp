#include "widgets/plate/editor/PanelForm.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/core/text/Text.h"
#include "engine/plate/PlateEdits.h"
#include "widgets/common/DecimalBox.h"
#include "widgets/common/NumberBox.h"
#include "widgets/common/PlainText.h"
#include "widgets/plate/editor/SecondsBox.h"
#include "widgets/timeline/DisplaySettings.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tymbal {
namespace {

constexpr double narrowestKhz = 0.1;
constexpr int listWidth = 520;

QDoubleSpinBox* kilohertzBox()
{
    auto* box = new DecimalBox;
    box->setSuffix(QObject::tr(" kHz"));
    box->setKeyboardTracking(false);
    return box;
}

/// For names of any length, which must not widen the form.
QComboBox* namesBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    box->view()->setMinimumWidth(listWidth);
    return box;
}

} // namespace

PanelForm::PanelForm()
    : m_kind(new QComboBox),
      m_curve(namesBox()),
      m_addCurve(new QPushButton(tr("Add a Curve"))),
      m_removeCurve(new QPushButton(tr("Remove It"))),
      m_curveButtons(new QHBoxLayout),
      m_recording(namesBox()),
      m_channel(new QComboBox),
      m_name(new QLineEdit),
      m_start(new SecondsBox),
      m_length(new SecondsBox),
      m_highPass(kilohertzBox()),
      m_filter(hintLabel()),
      m_low(kilohertzBox()),
      m_high(kilohertzBox()),
      m_window(new QComboBox),
      m_range(numberBox(PlatePanel::leastRangeDb, PlatePanel::mostRangeDb, 5, tr(" dB"))),
      m_inColour(new QCheckBox(tr("In colour"))),
      m_width(numberBox(1, PlatePanel::mostWidth, 1, {})),
      m_height(numberBox(0, PlatePage::heightsMm.second, 5, tr(" mm"))),
      m_wholeColumn(new QCheckBox(tr("The same down the column")))
{
    m_kind->addItems({tr("Oscillogram"), tr("Spectrogram"), tr("Power spectrum")});
    m_window->addItem(tr("Automatic"), 0);
    for (int size = DisplaySettings::smallestWindow; size <= DisplaySettings::largestWindow; size *= 2)
        m_window->addItem(QString::number(size), size);
    m_length->setRange(PlatePanel::shortestSeconds, PlatePanel::longestSeconds);
    m_length->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_length->setToolTip(tr("From edge to edge. Type it as 2 s or as 250 ms."));
    m_highPass->setSpecialValueText(tr("None"));
    m_highPass->setSingleStep(0.5);
    m_highPass->setToolTip(tr("For every panel of this recording on the plate"));
    m_name->setToolTip(tr("Type the name in full, with any author. Its italics are set for you."));
    m_width->setToolTip(tr("Against the other panels of its row"));
    m_height->setSpecialValueText(tr("As the page's"));
    m_wholeColumn->setObjectName("wholeColumn");
    m_wholeColumn->setChecked(true);
    m_wholeColumn->setToolTip(tr("Whether the settings below change the panels above and beneath this one too"));
    arrange();
    watchSound();
    watchLook();
}

void PanelForm::arrange()
{
    m_curveButtons->addWidget(m_addCurve);
    m_curveButtons->addWidget(m_removeCurve);
    m_form->addRow(tr("Shows"), m_kind);
    m_form->addRow(tr("Curve"), m_curve);
    m_form->addRow(m_curveButtons);
    // A file's name needs the form's whole width.
    auto* title = new QLabel(tr("Recording"));
    title->setBuddy(m_recording);
    m_form->addRow(title);
    m_form->addRow(m_recording);
    m_form->addRow(tr("Channel"), m_channel);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("High-pass"), m_highPass);
    m_form->addRow(m_filter);
    m_form->addRow(tr("Start"), m_start);
    m_form->addRow(m_wholeColumn);
    m_form->addRow(tr("Length"), m_length);
    m_form->addRow(tr("From"), m_low);
    m_form->addRow(tr("Up to"), m_high);
    m_form->addRow(tr("FFT window"), m_window);
    m_form->addRow(tr("Range"), m_range);
    m_form->addRow(m_inColour);
    m_form->addRow(tr("Share of width"), m_width);
    m_form->addRow(tr("Height of row"), m_height);
}

void PanelForm::watchSound()
{
    const auto forSinger = [this](const std::function<void(PlateSound&)>& change) {
        return [this, change](Plate& plate) {
            plate.forEachSound([&, chosen = soundIn(plate)](PlateSound& each) {
                if (each.sharesSinger(chosen))
                    change(each);
            });
        };
    };
    watch(m_kind, "panelKind", &QComboBox::activated,
          [this](Plate& plate) { changeKind(plate.at(m_place), PanelKind(m_kind->currentIndex())); });
    watch(m_addCurve, "addCurve", &QPushButton::clicked,
          [this](Plate& plate) { plate.at(m_place).sounds.push_back(PlateSound(soundIn(plate))); });
    connect(m_addCurve, &QPushButton::clicked, this, [this] { m_curve->setCurrentIndex(m_curve->count() - 1); });
    watch(m_removeCurve, "removeCurve", &QPushButton::clicked,
          [this](Plate& plate) { plate.at(m_place).sounds.erase(plate.at(m_place).sounds.begin() + sound()); });
    m_curve->setObjectName("panelCurve");
    connect(m_curve, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_showing)
            showSound();
    });
    m_recording->setObjectName("panelRecording");
    connect(m_recording, &QComboBox::activated, this,
            [this] { emit recordingChosen(RecordingId(m_recording->currentData().toLongLong())); });
    watch(m_channel, "panelChannel", &QComboBox::activated, [this](Plate& plate) {
        const PlateSound chosen = soundIn(plate);
        for (PlatePanel& panel : plate.rows[m_place.row].panels) {
            for (PlateSound& each : panel.sounds)
                each.channel = each.sharesSinger(chosen) ? m_channel->currentIndex() - 1 : each.channel;
        }
    });
    watch(m_name, "panelName", &QLineEdit::textEdited,
          forSinger([this](PlateSound& each) { each.typedName = m_name->text(); }));
    watch(m_highPass, "panelHighPass", &QDoubleSpinBox::valueChanged,
          forSinger([this](PlateSound& each) { each.highPassHz = std::round(1000 * m_highPass->value()); }));
    watch(m_start, "panelStart", &QDoubleSpinBox::valueChanged, [this](Plate& plate) {
        moveSound(plate, m_place, sound(), toFrames(m_start->value(), soundIn(plate).recording.format.sampleRate));
    });
    watch(m_length, "panelLength", &QDoubleSpinBox::valueChanged, [this](Plate& plate) {
        for (const PanelPlace place : scope(plate))
            resizeSound(plate, place, place == m_place ? sound() : 0, m_length->value());
    });
}

void PanelForm::watchLook()
{
    const auto inScope = [this](const std::function<void(PlatePanel&)>& change) {
        return [this, change](Plate& plate) {
            for (const PanelPlace place : scope(plate))
                change(plate.at(place));
        };
    };
    const auto setBand =
        inScope([this](PlatePanel& panel) { panel.band = Band{1000 * m_low->value(), 1000 * m_high->value()}; });
    watch(m_low, "panelLow", &QDoubleSpinBox::valueChanged, setBand);
    watch(m_high, "panelHigh", &QDoubleSpinBox::valueChanged, setBand);
    watch(m_window, "panelWindow", &QComboBox::activated,
          inScope([this](PlatePanel& panel) { panel.window = m_window->currentData().toInt(); }));
    watch(m_range, "panelRange", &QSpinBox::valueChanged,
          inScope([this](PlatePanel& panel) { panel.rangeDb = m_range->value(); }));
    watch(m_inColour, "panelInColour", &QCheckBox::clicked,
          inScope([this](PlatePanel& panel) { panel.inColour = m_inColour->isChecked(); }));
    watch(m_width, "panelWidth", &QSpinBox::valueChanged,
          inScope([this](PlatePanel& panel) { panel.width = m_width->value(); }));
    watch(m_height, "rowHeight", &QSpinBox::valueChanged, [this](Plate& plate) {
        for (const PanelPlace place : scope(plate))
            plate.rows[place.row].heightMm = m_height->value();
    });
}

std::vector<PanelPlace> PanelForm::scope(const Plate& plate) const
{
    return m_wholeColumn->isChecked() ? columnOf(plate, m_place) : std::vector{m_place};
}

int PanelForm::sound() const
{
    return std::max(0, m_curve->currentIndex());
}

void PanelForm::setRecordings(const Collection& collection)
{
    std::vector<std::pair<QString, const Recording*>> labelled;
    labelled.reserve(collection.recordings.size());
    for (const auto& [id, recording] : collection.recordings)
        labelled.emplace_back(labelsText(recording, collection.labels), &recording);
    std::ranges::stable_sort(labelled, [](const auto& one, const auto& other) {
        return one.first != other.first ? naturalLess(one.first, other.first)
                                        : naturalLess(one.second->fileName(), other.second->fileName());
    });
    m_recording->clear();
    m_recording->setPlaceholderText(tr("No longer in the project"));
    for (const auto& [labels, recording] : labelled) {
        const auto specimen = recording->fields.find("specimen");
        QStringList parts{specimen == recording->fields.end() ? QString() : specimen->second, recording->fileName(),
                          labels};
        parts.removeAll(QString());
        m_recording->addItem(parts.join(" · "), static_cast<qlonglong>(recording->id));
    }
}

void PanelForm::setPanel(const Plate& plate, PanelPlace place)
{
    const QScopedValueRollback showing(m_showing, true);
    const int curve = std::exchange(m_place, place) == place ? sound() : 0;
    m_panel = plate.at(place);
    m_kind->setCurrentIndex(static_cast<int>(m_panel.kind));
    m_curve->clear();
    for (const PlateSound& each : m_panel.sounds)
        m_curve->addItem(each.name().plain());
    m_curve->setCurrentIndex(std::min(curve, m_curve->count() - 1));
    m_removeCurve->setEnabled(m_curve->count() > 1);
    m_form->setRowVisible(m_curve, !m_panel.isTimed());
    m_form->setRowVisible(m_curveButtons, !m_panel.isTimed());
    for (QWidget* field : QList<QWidget*>{m_low, m_high, m_window, m_range, m_inColour})
        m_form->setRowVisible(field, m_panel.kind != PanelKind::Oscillogram);

    const Band band = m_panel.shownBand();
    m_low->setMaximum(std::max(0.0, band.highHz / 1000 - narrowestKhz));
    m_high->setRange(band.lowHz / 1000 + narrowestKhz, PlatePanel{.sounds = m_panel.sounds}.shownBand().highHz / 1000);
    m_low->setValue(band.lowHz / 1000);
    m_high->setValue(band.highHz / 1000);
    m_window->setCurrentIndex(m_window->findData(m_panel.window));
    m_range->setValue(m_panel.rangeDb);
    m_inColour->setChecked(m_panel.inColour);
    m_width->setValue(m_panel.width);
    m_height->setValue(plate.rows[place.row].heightMm);
    showSound();
}

void PanelForm::showSound()
{
    const QScopedValueRollback showing(m_showing, true);
    const PlateSound& shown = m_panel.sounds[sound()];
    const AudioFormat& format = shown.recording.format;
    m_recording->setCurrentIndex(m_recording->findData(static_cast<qlonglong>(shown.recording.id)));
    m_recording->setToolTip(toolTipText(shown.recording.path));
    m_channel->clear();
    m_channel->addItem(tr("All, mixed"));
    for (int channel = 1; channel <= format.channels; ++channel)
        m_channel->addItem(QString::number(channel));
    m_channel->setCurrentIndex(shown.channel + 1);
    m_form->setRowVisible(m_channel, format.channels > 1);
    if (m_name->text() != shown.typedName)
        m_name->setText(shown.typedName);
    m_name->setPlaceholderText(shown.label.name);
    m_highPass->setMaximum(format.fullBand().highHz / 1000 - narrowestKhz);
    m_highPass->setValue(shown.highPassHz / 1000);
    const SoundFilter own = filterOf(shown.recording);
    m_filter->setText(tr("The recording's own filter applies too: %1.").arg(own.title()));
    m_form->setRowVisible(m_filter, own.isOn());
    m_start->setMaximum(format.seconds() - shown.seconds());
    m_start->setSingleStep(shown.seconds() / 20);
    m_start->setValue(shown.startSeconds());
    m_length->setValue(m_panel.isTimed() ? m_panel.seconds : shown.seconds());
}

} // namespace tymbal
