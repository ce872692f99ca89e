#include "app/gui/capture/CaptureDialog.h"

#include "app/gui/capture/Capture.h"
#include "app/gui/dialogs/Prompts.h"
#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"
#include "widgets/common/SingleClickButton.h"
#include "widgets/listening/LevelMeter.h"
#include "widgets/timeline/painting/Axes.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* microphoneKey = "capture/microphone";
constexpr float clippingPeak = 0.999F;

} // namespace

CaptureDialog::CaptureDialog(QList<Microphone> microphones, const QString& folder, QWidget* parent)
    : QDialog(parent),
      m_microphones(std::move(microphones)),
      m_devices(new QComboBox),
      m_format(hintLabel()),
      m_folder(new QLineEdit(folder)),
      m_browse(new QPushButton(tr("Choose…"))),
      m_meter(new LevelMeter),
      m_level(plainLabel()),
      m_news(headingLabel()),
      m_record(new SingleClickButton),
      m_capture(new Capture)
{
    for (const Microphone& microphone : std::as_const(m_microphones))
        m_devices->addItem(microphone.name);
    m_devices->setCurrentIndex(std::max(0, m_devices->findText(QSettings().value(microphoneKey).toString())));
    layOut();

    m_capture->moveToThread(&m_thread);
    // Deleted on its own thread, and early enough for that thread to carry out the deletion which the input defers.
    connect(&m_thread, &QThread::finished, [capture = m_capture] { delete capture; });
    connect(m_capture, &Capture::opened, this, [this](int sampleRate, int channels) {
        m_listening = true;
        m_format->setText(tr("%1 at %2, which holds sound up to %3")
                              .arg(counted(channels, tr("%1 channel"), tr("%1 channels")), frequencyText(sampleRate),
                                   frequencyText(sampleRate / 2.0)));
        showState();
        m_record->setFocus();
    });
    connect(m_capture, &Capture::heard, this, &CaptureDialog::showLevels);
    connect(m_capture, &Capture::takeEnded, this, &CaptureDialog::endTake);
    connect(m_capture, &Capture::failed, this, [this](const QString& message) {
        m_listening = false;
        m_meter->reset();
        m_format->setText(tr("Choose a microphone to try again."));
        m_level->setText(message);
        showState();
    });
    connect(m_devices, &QComboBox::activated, this, &CaptureDialog::listen);
    connect(m_record, &QPushButton::clicked, this, &CaptureDialog::startOrStop);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = askFolder(this, tr("Choose a Folder for the Recordings")); !chosen.isEmpty())
            m_folder->setText(chosen);
    });
    m_thread.start(QThread::HighestPriority);
    listen();
}

CaptureDialog::~CaptureDialog()
{
    m_thread.quit();
    m_thread.wait();
}

void CaptureDialog::done(int result)
{
    if (m_take) {
        QMetaObject::invokeMethod(m_capture, &Capture::endTake, Qt::BlockingQueuedConnection);
        endTake(QString(m_take->path()));
    }
    QDialog::done(result);
}

void CaptureDialog::layOut()
{
    setWindowTitle(tr("Record"));
    m_devices->setObjectName("microphone");
    m_folder->setObjectName("takeFolder");
    m_folder->setAccessibleName(tr("Folder"));
    m_folder->setReadOnly(true);
    m_level->setObjectName("level");
    m_news->setObjectName("takeNews");
    m_record->setObjectName("record");
    m_browse->setAutoDefault(false);
    m_format->setWordWrap(false);
    for (QLabel* label : {m_level, m_news})
        label->setWordWrap(true);
    m_news->setText(tr("Not recording"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_record, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* place = new QHBoxLayout;
    place->addWidget(m_folder, 1);
    place->addWidget(m_browse);
    auto* form = new QFormLayout;
    form->addRow(tr("&Microphone"), m_devices);
    form->addRow(QString(), m_format);
    form->addRow(tr("Folder"), place);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_meter, m_level, m_news})
        layout->addWidget(widget);
    layout->addStretch();
    layout->addWidget(buttons);
    m_record->setDefault(true);
    resize(34 * fontMetrics().height(), 18 * fontMetrics().height());
}

void CaptureDialog::listen()
{
    const Microphone& microphone = m_microphones[m_devices->currentIndex()];
    QSettings().setValue(microphoneKey, microphone.name);
    m_listening = false;
    m_meter->reset();
    m_format->clear();
    m_level->clear();
    QMetaObject::invokeMethod(m_capture, std::bind_front(&Capture::listen, m_capture, microphone));
    showState();
}

void CaptureDialog::startOrStop()
{
    if (m_take) {
        QMetaObject::invokeMethod(m_capture, &Capture::endTake);
    } else if (attempt(this, [this] { m_take.emplace(m_folder->text()); })) {
        m_meter->reset();
        QMetaObject::invokeMethod(m_capture, std::bind_front(&Capture::startTake, m_capture, m_take->path()));
    }
    showState();
}

void CaptureDialog::endTake(const QString& path)
{
    if (!m_take || m_take->path() != path)
        return;
    const QFileInfo file(path);
    m_news->setText(file.exists() ? tr("Recorded %1.").arg(file.fileName()) : tr("Nothing was recorded."));
    m_take.reset();
    if (file.exists())
        emit recorded(path);
    showState();
}

void CaptureDialog::showLevels(const QList<float>& peaks, double takeSeconds)
{
    m_meter->addPeaks(peaks);
    const float peak = m_meter->highestPeak();
    m_level->setText(peak >= clippingPeak
                         ? tr("The sound has clipped. Turn the microphone's gain down, or move it away.")
                     : peak > 0 ? tr("Highest peak: %1 dB").arg(decibelText(20 * std::log10(peak)))
                                : tr("The microphone is silent. Is it muted?"));
    if (m_take)
        m_news->setText(tr("Recording: %1").arg(durationText(takeSeconds)));
}

void CaptureDialog::showState()
{
    m_record->setText(m_take ? tr("&Stop") : tr("&Record"));
    m_record->setEnabled(m_listening || m_take);
    m_devices->setEnabled(!m_take);
    m_browse->setEnabled(!m_take);
}

} // namespace tymbal
