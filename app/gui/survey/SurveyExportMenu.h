#pragma once

class QMenu;

namespace tymbal {

class ActivityPanel;
class Jobs;
class OpenSurvey;
class Workspace;

/// Fills `menu` with the commands that export the open survey, as `activity` counts it. They are enabled while one is
/// open.
void addSurveyExports(QMenu& menu, Workspace& workspace, Jobs& jobs, const OpenSurvey& survey,
                      const ActivityPanel& activity);

} // namespace tymbal
