#include "widgets/plate/drawing/PanelPicture.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "widgets/timeline/figure/SoundPanels.h"

namespace tymbal {
namespace {

/// Each column is as wide as the line that outlines it, so more would not show.
constexpr double columnsPerPoint = 4;
/// With up to this many samples in a column, the wave is drawn through each of them.
constexpr Frame mostSamplesTraced = 3;
constexpr Frame framesInARead = 1 << 18;
/// What journals ask of pictures in shades.
constexpr int spectrogramDpi = 300;

QSizeF filledPart(const PlatePanel& panel, QSizeF area)
{
    const double share = panel.isTimed() ? panel.sounds.front().seconds() / panel.seconds : 1;
    return {area.width() * share, area.height()};
}

Waveform waveformOf(const PlateSound& sound, double widthPoints, const Progress& progress)
{
    AudioReader reader(sound.recording);
    const FrameRange range = sound.range;
    const auto columns = static_cast<Frame>(std::ceil(widthPoints * columnsPerPoint));
    Waveform waveform;
    Extent all;
    double sum = 0;
    const bool traced = range.length() <= mostSamplesTraced * columns;
    for (Frame start = range.start; start < range.end; start += framesInARead) {
        progress.check();
        Frame frame = start - range.start;
        for (const float sample :
             readFiltered(reader, sound.filter(), {start, std::min(start + framesInARead, range.end)}, sound.channel)) {
            all.include({sample, sample}, frame);
            sum += sample;
            if (traced)
                waveform.samples.push_back(sample);
            else if (frame * columns >= std::ssize(waveform.extents) * range.length())
                waveform.extents.push_back({sample, sample});
            else
                waveform.extents.back().include({sample, sample}, 1);
            ++frame;
        }
    }
    // About its mean, since a sound with no filter may have an offset.
    waveform.centre = sum / range.length();
    waveform.limit = std::max<double>(
        {all.highest - waveform.centre, waveform.centre - all.lowest, std::numeric_limits<float>::min()});
    return waveform;
}

void addSpectrogram(PanelPicture& picture, const Progress& progress)
{
    const PlatePanel& panel = picture.panel;
    const PlateSound& sound = panel.sounds.front();
    const AudioFormat& format = sound.recording.format;
    const Viewport raster{sound.range, {panel.shownBand()}, rasterOf(picture.sizePoints, spectrogramDpi)};
    DisplaySettings settings{.windowSize = panel.window, .automaticRange = false, .colourMap = picture.colourMap()};
    picture.plan = planFor(raster, format, settings);

    AudioReader reader(sound.recording);
    TileAnalyser analyser(picture.plan);
    TileRun run = TileRun::covering(sound.range, format.frames, picture.plan);
    for (std::size_t i = 0; i < run.tiles.size(); ++i) {
        run.tiles[i] = std::make_shared<SpectrogramTile>(
            analyser.analyse(reader, sound.channel, run.rangeOf(i, format.frames), progress, sound.filter()));
    }
    const auto binOf = [&](double hz) {
        return std::lround(hz / format.fullBand().highHz * (picture.plan.bins() - 1));
    };
    const long first = binOf(raster.scale.band.lowHz);
    const long count = binOf(raster.scale.band.highHz) - first + 1;
    TileLevel loudest = DisplaySettings::lowestDb * levelsPerDb / 2;
    for (int x = 0; x < raster.area.width(); ++x) {
        run.forEachColumn(raster, x, [&](const SpectrogramTile& tile, std::int64_t column) {
            loudest = std::max(loudest, std::ranges::max(tile.column(column).subspan(first, count)));
        });
    }
    settings.ceilingDb = qRound(static_cast<double>(loudest) / levelsPerDb);
    settings.floorDb = settings.ceilingDb - panel.rangeDb;
    picture.spectrogram = spectrogramImage(raster, format.sampleRate, run, {}, settings);
    if (!panel.inColour)
        picture.spectrogram.convertTo(QImage::Format_Grayscale8);
}

PowerSpectrum spectrumOf(const PlatePanel& panel, const PlateSound& sound, const Progress& progress)
{
    AudioReader reader(sound.recording);
    PowerSpectrum spectrum = powerSpectrum(reader, sound.span(), progress, sound.filter(), panel.window);
    const Band band = panel.shownBand();
    const float peakDb = *std::max_element(spectrum.db.begin() + spectrum.binOf(band.lowHz),
                                           spectrum.db.begin() + spectrum.binOf(band.highHz) + 1);
    for (float& db : spectrum.db)
        db -= peakDb;
    return spectrum;
}

} // namespace

PanelPicture PanelPicture::of(const PlatePanel& panel, QSizeF areaPoints, const Progress& progress)
{
    PanelPicture picture{panel, filledPart(panel, areaPoints)};
    try {
        if (panel.kind == PanelKind::Oscillogram)
            picture.waveform = waveformOf(panel.sounds.front(), picture.sizePoints.width(), progress);
        if (panel.kind == PanelKind::Spectrogram)
            addSpectrogram(picture, progress);
        for (std::size_t i = 0; !panel.isTimed() && i < panel.sounds.size(); ++i)
            picture.spectra.push_back(spectrumOf(panel, panel.sounds[i], progress));
    } catch (const FileError& error) {
        picture.failure = error.message();
    }
    return picture;
}

ColourMap PanelPicture::colourMap() const
{
    return panel.inColour ? ColourMap::Ember : ColourMap::Ink;
}

bool PanelPicture::isOf(const PlatePanel& other, QSizeF areaPoints) const
{
    return failure.isEmpty() && panel == other && sizePoints == filledPart(other, areaPoints);
}

} // namespace tymbal
