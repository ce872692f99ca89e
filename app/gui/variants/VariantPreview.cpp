#include "app/gui/variants/VariantPreview.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioWriter.h"
#include "engine/core/Error.h"
#include "engine/dataset/export/VariantSet.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/painting/ColourMaps.h"
#include "widgets/timeline/painting/SpectrogramPainter.h"

#include <QPainter>
#include <QTemporaryDir>

namespace tymbal {
namespace {

constexpr double longestSeconds = 5;
constexpr Frame mostFrames = 500'000;
constexpr QSize pixels(1000, 600);

} // namespace

Span previewedPart(Span span, const AudioFormat& format)
{
    const Frame longest = std::min(toFrames(longestSeconds, format.sampleRate), mostFrames);
    span.range = span.range.within({span.range.start, span.range.start + longest});
    return span;
}

std::array<Preview, 2> makePreviews(const Recording& recording, const Span& span, const Variant& variant,
                                    std::uint64_t seed, const Progress& progress)
{
    AudioReader source(recording);
    const int rate = source.format().sampleRate;
    const Band band = source.format().fullBand();
    ResampledReader audio(source, rate);
    const auto sounds = renderVariants(audio, rate, span, std::array{Variant(), variant}, {rate, band}, seed, progress);
    const auto folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        throw FileError(QDir::tempPath(), folder->errorString());

    // The original decides the window and the contrast, so that only the sound differs.
    const LevelSurvey survey = surveyLevels(source, span.channel, progress);
    const TilePlan plan = planFor({{0, span.range.length()}, {band}, QRectF({}, pixels / 2)}, source.format(), {});
    std::array<Preview, 2> previews;
    DisplaySettings settings;
    for (std::size_t i = 0; i < previews.size(); ++i) {
        const QString path = folder->filePath(QString("%1.wav").arg(i));
        writeWav(path, sounds[i], rate, {.floating = true});
        AudioReader reader(path);
        const FrameRange whole = reader.format().whole();
        auto tile = std::make_shared<SpectrogramTile>(TileAnalyser(plan).analyse(reader, allChannels, whole, progress));
        const TileRun run = TileRun::stretching(std::move(tile), whole.length(), plan);
        const Viewport viewport{whole, {band}, QRectF({}, pixels)};
        const auto [floorDb, ceilingDb] = contrastFor(run, viewport, survey, settings);
        settings = {.automaticRange = false, .floorDb = qRound(floorDb), .ceilingDb = qRound(ceilingDb)};
        previews[i] = {{.path = path, .format = reader.format()}, QImage(pixels, QImage::Format_RGB32), folder};
        colourSpectrogram(previews[i].image, viewport, rate, std::array{&run}, survey, settings);
    }
    return previews;
}

PreviewView::PreviewView()
{
    setMinimumSize(260, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PreviewView::setPreview(Preview preview, double axisSeconds)
{
    m_preview = std::move(preview);
    m_axisSeconds = axisSeconds;
    update();
}

void PreviewView::setPlayhead(std::optional<Frame> frame)
{
    m_playhead = frame;
    update();
}

void PreviewView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setFont(captionFont(font()));
    const double line = painter.fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(3.8 * line, line / 2, -line, -2.8 * line);
    painter.fillRect(plot, palette().base());
    if (m_preview.image.isNull())
        return;

    const AudioFormat& format = m_preview.recording.format;
    const auto widthOf = [&](Frame frames) {
        return plot.width() * toSeconds(frames, format.sampleRate) / m_axisSeconds;
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(plot.topLeft(), QSizeF(widthOf(format.frames), plot.height())), m_preview.image);
    paintAxis(painter, plot, Qt::LeftEdge,
              withKilohertz(frequencyTicks({format.fullBand()}, plot.height() / (2.5 * line))));
    const bool brief = m_axisSeconds < 1;
    paintAxis(painter, plot, Qt::BottomEdge,
              numberTicks(0, m_axisSeconds * (brief ? 1000 : 1), plot.width() / (4 * line)));
    painter.drawText(QRectF(plot.bottomLeft(), QPointF(plot.right(), height())), Qt::AlignHCenter | Qt::AlignBottom,
                     brief ? tr("Time (ms)") : tr("Time (s)"));
    if (m_playhead)
        painter.fillRect(QRectF(plot.left() + widthOf(*m_playhead), plot.top(), 1, plot.height()),
                         inkOn(ColourMap::Ember));
}

} // namespace tymbal
