#include "app/gui/compare/results/PlotExportDialog.h"

#include "app/gui/compare/setup/RememberedBox.h"
#include "app/gui/dialogs/Prompts.h"
#include "engine/core/text/NumberText.h"
#include "widgets/common/PlainText.h"
#include "widgets/export/FigureFile.h"
#include "widgets/export/Saving.h"
#include "widgets/plots/PlotView.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace tymbal {
namespace {

constexpr const char* lettersKey = "compare/figureLetters";
constexpr const char* captionKey = "compare/figureCaption";

} // namespace

PlotExportDialog::PlotExportDialog(std::vector<PlotOffer> offers, int first, QWidget* parent)
    : QDialog(parent),
      m_offers(std::move(offers)),
      m_figure(new QComboBox),
      m_widthMm(rememberedBox("compare/figureWidthMm", 60, 600, qRound(PageOptions().widthMm), tr(" mm"))),
      m_textPoints(rememberedBox("compare/figureTextPoints", 5, 24, qRound(PageOptions().textPoints), tr(" pt"))),
      m_dpi(rememberedBox("compare/figureDpi", 72, 1200, 300, tr(" dpi"))),
      m_letters(panelLettersBox()),
      m_caption(new QCheckBox(tr("With a &caption"))),
      m_preview(new QLabel),
      m_size(hintLabel())
{
    setWindowTitle(tr("Export Figure"));
    m_figure->setObjectName("figure");
    for (const PlotOffer& offer : m_offers)
        m_figure->addItem(offer.title);
    m_figure->setCurrentIndex(first);
    m_widthMm->setSingleStep(5);
    m_dpi->setSingleStep(100);
    m_letters->setCurrentIndex(std::clamp(QSettings().value(lettersKey).toInt(), 0, m_letters->count() - 1));
    m_caption->setObjectName("withCaption");
    m_caption->setChecked(QSettings().value(captionKey, true).toBool());
    auto* copy = new QPushButton(tr("C&opy Caption"));
    copy->setObjectName("copyCaption");
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(drawing().caption); });
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAutoFillBackground(true);
    m_preview->setMinimumSize(420, 300);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // Longer text would otherwise take room from a preview that is already drawn.
    m_size->setFixedWidth(fontMetrics().averageCharWidth() * 50);

    auto* form = new QFormLayout;
    form->addRow(tr("&Figure"), m_figure);
    form->addRow(tr("&Width"), m_widthMm);
    form->addRow(tr("&Text"), m_textPoints);
    form->addRow(tr("&Resolution"), m_dpi);
    form->addRow(tr("&Panels"), m_letters);
    form->addRow(m_caption, copy);
    form->addRow(m_size);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole)->setObjectName("saveFigure");
    auto* side = new QVBoxLayout;
    side->addLayout(form, 1);
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_preview, 1);
    row->addLayout(side);
    resize(1040, 580);

    connect(m_figure, &QComboBox::currentIndexChanged, this, &PlotExportDialog::preview);
    connect(m_letters, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue(lettersKey, index);
        preview();
    });
    connect(m_caption, &QCheckBox::toggled, this, [this](bool checked) {
        QSettings().setValue(captionKey, checked);
        preview();
    });
    for (QSpinBox* box : {m_widthMm, m_textPoints, m_dpi})
        connect(box, &QSpinBox::valueChanged, this, &PlotExportDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlotExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PlotExportDialog::resizeEvent(QResizeEvent* /*event*/)
{
    preview();
}

Drawing PlotExportDialog::drawing() const
{
    const PlainNumbers plain;
    return m_offers[m_figure->currentIndex()].draw({1.0 * m_widthMm->value(), 1.0 * m_textPoints->value(),
                                                    m_caption->isChecked(), PanelLetters(m_letters->currentIndex())});
}

void PlotExportDialog::preview()
{
    const Drawing figure = drawing();
    const QSizeF fitted = QSizeF(figure.size).scaled(m_preview->size() - QSize(24, 24), Qt::KeepAspectRatio);
    // At twice the size, since cells and hairlines are not smoothed.
    const QImage large = imageOf(figure, 2 * devicePixelRatioF() * fitted.width() / figure.size.width());
    QPixmap picture =
        QPixmap::fromImage(large.scaled(large.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);

    const QSizeF mm = QSizeF(figure.size) / PlotStyle::unitsPerMm;
    const QSize pixels = (mm * m_dpi->value() / 25.4).toSize();
    const double points = 1.0 * figure.style.ems(1) / PlotStyle::unitsPerPoint;
    QStringList lines = {tr("%1 × %2 mm").arg(qRound(mm.width())).arg(qRound(mm.height())),
                         tr("%1 × %2 pixels as PNG or TIFF").arg(pixels.width()).arg(pixels.height()),
                         tr("PDF and SVG stay sharp at any size.")};
    if (points < m_textPoints->value())
        lines << tr("The text is %1 pt, so that the figure fits a page.").arg(decimalText(points));
    if (qRound(mm.width()) > m_widthMm->value())
        lines << tr("It is wider than you asked, to stay legible.");
    m_size->setText(lines.join('\n'));
}

void PlotExportDialog::save()
{
    for (QSpinBox* box : {m_widthMm, m_textPoints, m_dpi})
        box->interpretText();
    const QString path =
        askFileToSave(this, tr("Save Figure"), m_offers[m_figure->currentIndex()].fileName, figureNameFilters());
    const auto saved = [this, path] {
        m_savedPath = path;
        accept();
    };
    if (!path.isEmpty()) {
        attempt(this, [&] {
            saveWhileDisabled(*this, m_saving, paintForFile(path, drawing(), m_dpi->value()), saved,
                              std::bind_front(showError, this));
        });
    }
}

} // namespace tymbal
