#pragma once

#include "engine/store/columns/ColumnQuestion.h"

namespace tymbal::fuzz {

/// Gives a column to the first role that is open. `pick` chooses which. Ends the program where none is, or where that
/// role was answered before.
inline void answer(const ColumnQuestion& question, ChosenColumns& chosen, std::size_t pick)
{
    const ColumnPreview& columns = question.columns();
    const auto open = std::ranges::find_if(columns.offers, &ColumnPreview::Offer::open);
    if (open == columns.offers.end() || chosen.contains(open->id))
        qFatal("Asked twice, or about nothing: %s", question.what());
    const qsizetype column = open->candidates.empty() ? static_cast<qsizetype>(pick % columns.headings.size())
                                                      : open->candidates[pick % open->candidates.size()];
    chosen[open->id] = QString::number(column + 1);
}

} // namespace tymbal::fuzz
