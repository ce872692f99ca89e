#pragma once

#include "widgets/common/EmptyState.h"

class QListWidget;

namespace tymbal {

class Document;
class Projects;

/// What Annotate shows while there is no recording: the ways to get some, and the recent projects.
class Welcome : public EmptyState {
    Q_OBJECT

public:
    Welcome(const Document& document, Projects& projects);

signals:
    void tutorialRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    QPushButton* m_demo;
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace tymbal
