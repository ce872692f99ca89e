#pragma once

#include "Desk.h"

namespace tymbal {

/// The commands that take segments out of the project, as labels, clips and figures.
class Exchanging : public QObject {
    Q_OBJECT

public:
    Exchanging(const Desk& desk, QMenu* menu);

private:
    void exportSegments();
    void exportClips();
    void exportFigure();

    Desk m_desk;
};

} // namespace tymbal
