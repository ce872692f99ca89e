#pragma once

#include <QString>

class QWidget;

namespace tymbal {

struct ModelCard;

/// A model's classes, band and held-out scores, in two or three short lines.
QString cardSummary(const ModelCard& card);
/// Opens a window with the whole card, which stays until it is closed.
void showModelCard(QWidget* parent, const QString& name, const ModelCard& card);

} // namespace tymbal
