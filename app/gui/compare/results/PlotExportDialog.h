#pragma once

#include "widgets/jobs/Runner.h"
#include "widgets/plots/Drawing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace tymbal {

/// A figure that can be exported.
struct PlotOffer {
    QString title;
    QString fileName; ///< without an ending
    std::function<Drawing(const PageOptions&)> draw;
};

/// Previews one of several figures at a size for a journal, and saves it as saveFigure() does. The choices are
/// remembered in QSettings.
class PlotExportDialog : public QDialog {
    Q_OBJECT

public:
    PlotExportDialog(std::vector<PlotOffer> offers, int first, QWidget* parent = nullptr);

    /// Once it is accepted.
    const QString& savedPath() const { return m_savedPath; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Drawing drawing() const;
    void preview();
    void save();

    std::vector<PlotOffer> m_offers;
    QComboBox* m_figure;
    QSpinBox* m_widthMm;
    QSpinBox* m_textPoints;
    QSpinBox* m_dpi;
    QComboBox* m_letters;
    QCheckBox* m_caption;
    QLabel* m_preview;
    QLabel* m_size;
    QString m_savedPath;
    Runner m_saving{WorkQueue::Figures};
};

} // namespace tymbal
