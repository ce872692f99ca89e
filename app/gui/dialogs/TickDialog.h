#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace tymbal {

/// Asks for at least `fewest` of `names`, which are plain text, and gives them in the same order. Empty after Cancel.
std::optional<QStringList> askToTick(QWidget* parent, const QString& title, const QString& question,
                                     const QStringList& names, const QStringList& ticked, qsizetype fewest);

} // namespace tymbal
