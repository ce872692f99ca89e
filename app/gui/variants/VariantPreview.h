#pragma once

#include "engine/features/augment/Augmentation.h"

#include <QImage>
#include <QWidget>

class QTemporaryDir;

namespace tymbal {

/// A sound that was made to be seen and heard: a file for the player, and its spectrogram.
struct Preview {
    Recording recording;
    QImage image;
    std::shared_ptr<QTemporaryDir> folder; ///< holds the file for as long as any copy lives
};

/// As much of `span`, from its start, as is quick to alter and to draw.
Span previewedPart(Span span, const AudioFormat& format);

/// `span` as it is, then as `variant` makes it, at the recording's own rate and on one scale of colours. It belongs on
/// a worker. Throws FileError and Cancelled.
std::array<Preview, 2> makePreviews(const Recording& recording, const Span& span, const Variant& variant,
                                    std::uint64_t seed, const Progress& progress);

/// A Preview's spectrogram between axes.
class PreviewView : public QWidget {
    Q_OBJECT

public:
    PreviewView();

    /// The time axis runs to `axisSeconds`, so that two views can share one.
    void setPreview(Preview preview, double axisSeconds);
    const Preview& preview() const { return m_preview; }
    void setPlayhead(std::optional<Frame> frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Preview m_preview;
    double m_axisSeconds = 1;
    std::optional<Frame> m_playhead;
};

} // namespace tymbal
