#pragma once

#include "app/gui/annotate/AnnotateContext.h"

class QComboBox;
class QToolBar;

namespace tymbal {

/// Where QSettings holds the DisplaySettings.
inline constexpr const char* displayKey = "annotate/display";

/// Keeps the timeline in step with the document, and has the commands that zoom, scroll and choose how it looks.
class Viewing : public QObject {
    Q_OBJECT

public:
    Viewing(const AnnotateContext& context, QMenu* menu);

    void fillToolBar(QToolBar& bar);

private:
    void followDocument();
    void addZooming(QMenu* menu);
    void addMoving(QMenu* menu);
    void addAppearance(QMenu* menu);
    void showRecording();
    void showActiveColour();
    void showChannel();
    void setDisplay(const DisplaySettings& settings);
    void moveCursorTo(Frame frame, bool extend);

    AnnotateContext m_context;
    QMenu* m_displayMenu = nullptr;
    QComboBox* m_channels;
    QAction* m_channelsInBar = nullptr;
};

} // namespace tymbal
