#pragma once

#include "Desk.h"

namespace tymbal {

class SegmentEditing;

/// The commands that take segments out of the project, as labels, clips and figures, and bring labels in.
class Exchanging : public QObject {
    Q_OBJECT

public:
    Exchanging(const Desk& desk, const SegmentEditing& editing, QMenu* menu, QMenu* importMenu);

    /// Adds the labels in an Audacity file to the current recording. Throws FileError.
    void importLabels(const QString& path);

private:
    void exportSegments();
    void exportClips();
    void exportFigure();
    QString stem() const;

    Desk m_desk;
    const SegmentEditing& m_editing;
};

} // namespace tymbal
