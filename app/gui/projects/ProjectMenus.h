#pragma once

class QMenu;
class QWidget;

namespace tymbal {

class Document;
class Projects;

/// The menus belong to `window`.
QMenu* makeFileMenu(const Document& document, Projects& projects, QWidget& window);
QMenu* makeEditMenu(Document& document, QWidget& window);

} // namespace tymbal
