#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

class LabelPanel;
class Reviewing;

/// Keeps the label panel in step with the document, and has the commands that give labels and change the tree.
class Labelling : public QObject {
    Q_OBJECT

public:
    Labelling(const AnnotateContext& context, LabelPanel& panel, Reviewing& reviewing, QMenu* menu);

private:
    void addKeys(QMenu* menu);
    void addTreeCommands(QMenu* menu);
    void showLabels(bool treeChanged);
    void showCounts();
    void giveNamed(const QString& name);
    void edit(const Label& label);
    void mergeInto(LabelId leaving, LabelId heir);
    void remove();
    void importList();
    const LabelTree& labels() const { return m_context.document.collection().labels; }
    const Label& active() const { return *labels().find(m_context.document.activeLabel()); }

    AnnotateContext m_context;
    LabelPanel& m_panel;
    Reviewing& m_reviewing;
    std::map<LabelId, qint64> m_recordingsWith;
};

} // namespace tymbal
