#pragma once

#include "app/gui/annotate/AnnotateContext.h"

class QTabWidget;

namespace tymbal {

class LabelImporting;
class Listening;
class SegmentPane;
class SpectrumView;

/// Where recordings are seen, heard, segmented and labelled. It only puts its parts together.
class AnnotateWorkspace : public Workspace {
    Q_OBJECT

public:
    /// `welcome` is shown while there is no recording.
    AnnotateWorkspace(Workbench& bench, QWidget* welcome, QWidget* parent = nullptr);

    void play() override;
    QList<QMenu*> menus() const override { return m_menus; }

    /// Puts the window's action for Space at the top of the Listen menu.
    void listPlayAction(QAction* play);
    /// Opens a recording, with `span` highlighted and in view.
    void open(RecordingId recording, const Span& span);
    /// Adds the labels in these files to the recordings that they are for.
    void importLabels(const QStringList& paths);
    /// Tells the user of label files that came with the audio.
    void offerLabels(const QStringList& paths);

signals:
    /// What is under the pointer.
    void readoutChanged(const QString& text);

private:
    QMenu* addMenu(const QString& title);
    void addFieldCommands(QMenu* menu, SegmentPane& segments);
    void addVariantCommands(Workbench& bench, QMenu* exportMenu);
    void addContextMenus(SegmentPane& segments);
    void addPaneCycling(QMenu* menu, const QList<QWidget*>& panes);
    void showSpectrum();

    TimelineView* m_timeline;
    MenuActions* m_actions;
    AnnotateContext m_context;
    SpectrumView* m_spectrum;
    QTabWidget* m_tabs;
    QMenu* m_listenMenu = nullptr;
    Listening* m_listening = nullptr;
    LabelImporting* m_importing = nullptr;
    QList<QMenu*> m_menus;
};

} // namespace tymbal
