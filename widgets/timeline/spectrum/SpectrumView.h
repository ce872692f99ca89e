#pragma once

#include "engine/core/data/Recording.h"
#include "engine/dsp/spectra/PowerSpectrum.h"
#include "widgets/jobs/Runner.h"

#include <QWidget>

namespace tymbal {

/// A small panel with the power spectrum of a span, its peak marked, and a read-out under the pointer.
/// The spectrum is computed in the background in bounded time, and the old one stays until the new one comes.
class SpectrumView : public QWidget {
    Q_OBJECT

public:
    explicit SpectrumView(QWidget* parent = nullptr);

    /// Copies both. Without either, the panel says what to do. Cheap enough to call at each step of a drag.
    void setSpan(const Recording* recording, const std::optional<Span>& span);
    void setLogFrequency(bool logarithmic);

    bool isComplete() const { return !m_working; }
    /// Nothing without a span, or if it could not be read.
    const std::optional<PowerSpectrum>& spectrum() const { return m_spectrum; }
    /// The line above the plot: the peak, or what is under the pointer.
    QString readout() const;

    QSize sizeHint() const override { return {280, 150}; }
    QSize minimumSizeHint() const override { return {160, 96}; }

signals:
    void completed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    using Request = std::pair<Recording, Span>;

    void start();
    void finish(const Request& request, std::optional<PowerSpectrum> spectrum, const QString& failure);
    QRect plotArea() const;
    /// The bin under the pointer.
    std::optional<std::size_t> pointedBin() const;

    std::optional<Request> m_request;
    bool m_working = false;
    std::optional<PowerSpectrum> m_spectrum;
    std::optional<Band> m_band;
    QString m_failure;
    bool m_logarithmic = false;
    std::optional<int> m_pointerX;
    Runner m_jobs{WorkQueue::Display};
};

} // namespace tymbal
